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
    # Imports run one way: cmd → web → picture → audit, model, jobs, display → db → dataset → perceptron.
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
          files: ["**/internal/db/**", "!$test"]
          allow:
            - perceptrail/internal/dataset
            - perceptrail/internal/db
            - perceptrail/internal/perceptron
            - perceptrail/internal/phrase
            - perceptrail/migrations
          deny:
            - { pkg: perceptrail/, desc: "db may import only migrations, dataset, perceptron and phrase" }
        standalone:
          list-mode: lax
          files: ["**/internal/db/embedded/**", "**/internal/db/pgcopy/**", "**/migrations/**", "!$test"]
          deny:
            - { pkg: perceptrail/, desc: db and dbtest build on this package }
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
          files: ["**/internal/jobs/**", "!**/jobstest/**", "!$test"]
          allow: [perceptrail/internal/dataset, perceptrail/internal/db, perceptrail/internal/perceptron, perceptrail/internal/phrase, perceptrail/internal/version, perceptrail/migrations]
          deny:
            - { pkg: perceptrail/, desc: "jobs is the worker only" }
        audit-and-model:
          list-mode: lax
          files: ["**/internal/audit/**", "**/internal/model/**", "!$test"]
          allow: [perceptrail/internal/dataset, perceptrail/internal/db, perceptrail/internal/perceptron, perceptrail/internal/phrase]
          deny:
            - { pkg: perceptrail/, desc: "audit and model neither run jobs nor show anything" }
        display:
          list-mode: lax
          files: ["**/internal/display/**", "!$test"]
          allow: [perceptrail/internal/db, perceptrail/internal/perceptron, perceptrail/internal/phrase]
          deny:
            - { pkg: perceptrail/, desc: "display only formats rows" }
        picture:
          list-mode: lax
          files: ["**/internal/picture/**", "!$test"]
          allow: [perceptrail/internal/audit, perceptrail/internal/dataset, perceptrail/internal/db, perceptrail/internal/model, perceptrail/internal/perceptron, perceptrail/internal/phrase, perceptrail/internal/plot]
          deny:
            - { pkg: perceptrail/, desc: "picture reads values for plot" }
        report:
          list-mode: lax
          files: ["**/internal/report/**", "!$test"]
          allow: [perceptrail/internal/db, perceptrail/internal/display, perceptrail/internal/model, perceptrail/internal/perceptron, perceptrail/internal/phrase]
          deny:
            - { pkg: perceptrail/, desc: "report shows what db and model read" }
        web:
          list-mode: lax
          files: ["**/internal/web/**", "!$test"]
          deny:
            - { pkg: perceptrail/internal/jobs, desc: the page runs no jobs }
        queries:
          list-mode: lax
          files: ["**/cmd/**", "**/internal/{audit,display,model,picture,report,web}/**", "!$test"]
          deny:
            - { pkg: github.com/jackc/pgx, desc: queries belong in internal/db }
        programs:
          list-mode: lax
          files: ["**/cmd/**", "**/internal/**", "!**/*test/**", "!$test"]
          deny:
            - { pkg: perceptrail/internal/db/dbtest, desc: it is for tests only }
            - { pkg: perceptrail/internal/dataset/datasettest, desc: it is for tests only }
            - { pkg: perceptrail/internal/jobs/jobstest, desc: it is for tests only }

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
