# Run with: go tool -modfile=tools/go.mod golangci-lint run
version: "2"

run:
  build-tags: [browser, containers, platforms]
  allow-parallel-runners: true

formatters:
  enable: [gofumpt]
  settings:
    gofumpt:
      # Without a dot in the module's name, its packages would pass for the standard library's.
      module-path: perceptrail

linters:
  default: none
  enable: [depguard, errcheck, errorlint, govet, ineffassign, staticcheck, unused]

  settings:
    # Imports run one way: cmd → jobs, web → db → dataset → perceptron.
    # Each rule denies all of our packages, then allows those further down.
    depguard:
      rules:
        perceptron:
          list-mode: lax
          files: ["**/internal/perceptron/**"]
          allow: [perceptrail/internal/perceptron]
          deny:
            - { pkg: perceptrail/, desc: the algorithm depends on nothing else of ours }
        perceptron-is-pure:
          list-mode: lax
          files: ["**/internal/perceptron/**", "!$test"]
          deny:
            - { pkg: os, desc: the algorithm opens no files }
            - { pkg: time, desc: the algorithm reads no clock }
            - { pkg: log, desc: the algorithm writes no log }
        dataset:
          list-mode: lax
          files: ["**/internal/dataset/**"]
          allow: [perceptrail/internal/dataset, perceptrail/internal/perceptron, perceptrail/internal/phrase]
          deny:
            - { pkg: perceptrail/, desc: dataset may import only perceptron and phrase }
        no-sql:
          list-mode: lax
          files: ["**/internal/perceptron/**", "**/internal/dataset/**"]
          deny:
            - { pkg: database/sql, desc: queries belong in internal/db }
            - { pkg: github.com/jackc/pgx, desc: queries belong in internal/db }
        db:
          list-mode: lax
          files: ["**/internal/db/**"]
          allow:
            - perceptrail/internal/dataset
            - perceptrail/internal/db
            - perceptrail/internal/perceptron
            - perceptrail/migrations
          deny:
            - { pkg: perceptrail/, desc: "db may import only migrations, dataset and perceptron" }
        embedded-and-migrations:
          list-mode: lax
          files: ["**/internal/db/embedded/**", "**/migrations/**", "!$test"]
          deny:
            - { pkg: perceptrail/, desc: "dbtest imports this package, so it must stand alone" }
        plot:
          list-mode: lax
          files: ["**/internal/plot/**"]
          allow: [perceptrail/internal/perceptron, perceptrail/internal/phrase]
          deny:
            - { pkg: perceptrail/, desc: "plot draws the values that it is given, and internal/picture reads them" }
            - { pkg: database/sql, desc: queries belong in internal/db }
            - { pkg: github.com/jackc/pgx, desc: queries belong in internal/db }
        jobs:
          list-mode: lax
          files: ["**/internal/jobs/**"]
          deny:
            - { pkg: perceptrail/internal/web, desc: workers serve no pages }
        web:
          list-mode: lax
          files: ["**/internal/web/**", "!$test"]
          deny:
            - { pkg: perceptrail/internal/jobs, desc: the page runs no jobs }
        programs:
          list-mode: lax
          files: ["**/cmd/**", "**/internal/**", "!**/dbtest/**", "!$test"]
          deny:
            - { pkg: perceptrail/internal/db/dbtest, desc: it is for tests only }

    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln

  exclusions:
    rules:
      # A deferred Close only releases. Code that writes must also check a Close of its own.
      - linters: [errcheck]
        source: '^\s*defer [\w.]+\.Close\('

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
