# PostgreSQL, its migration, and as many workers as you ask for:
#
#   echo "PERCEPTRAIL_POSTGRES_PASSWORD=$(openssl rand -hex 16)" >> .env
#   docker compose up --detach --scale worker=4
#   docker compose run --rm ctl train examples/lihang.csv
#   psql postgres://perceptrail@localhost:15432/perceptrail
#
# The data survives `down`; `down --volumes` deletes it. The password has no
# default, since every local user can reach the port. It is fixed when the volume is created.

x-perceptrail: &perceptrail
  build:
    context: .
    args:
      PERCEPTRAIL_GO_IMAGE: ${PERCEPTRAIL_GO_IMAGE:-golang:1.26}
  environment:
    DATABASE_URL: postgres://perceptrail@postgres/perceptrail?sslmode=disable
    # Outside the URL, where it would need escaping.
    PGPASSWORD: &password ${PERCEPTRAIL_POSTGRES_PASSWORD:?choose a password for the database, and set it in the environment or in .env}
  depends_on:
    migrate:
      condition: service_completed_successfully
    # Named as well, so that `down` stops the workers before their database.
    postgres:
      condition: service_healthy

services:
  postgres:
    image: ${PERCEPTRAIL_POSTGRES_IMAGE:-postgres:17}
    # Room for bulk COPY between checkpoints.
    command: postgres -c shared_buffers=256MB -c max_wal_size=2GB -c jit=off
    environment:
      POSTGRES_USER: perceptrail
      POSTGRES_PASSWORD: *password
      # Spelled out, since the image's default moves in version 18.
      PGDATA: /var/lib/postgresql/data
    volumes:
      - postgres:/var/lib/postgresql/data
    ports:
      - 127.0.0.1:${PERCEPTRAIL_POSTGRES_PORT:-15432}:5432
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=perceptrail]
      interval: 2s
      start_period: 2m
    shm_size: 256mb
    restart: unless-stopped
    stop_grace_period: 1m

  migrate:
    <<: *perceptrail
    command: [ctl, db, migrate]
    depends_on:
      postgres:
        condition: service_healthy

  worker:
    <<: *perceptrail
    command: [worker, --listen, ":8080"]
    # A worker books three quarters of this. Without it, each would count on the whole machine.
    mem_limit: ${PERCEPTRAIL_WORKER_MEMORY:-2g}
    restart: unless-stopped
    # Time to hand running jobs back at a checkpoint.
    stop_grace_period: 30s

  ctl:
    <<: *perceptrail
    entrypoint: [ctl]
    # `up` starts none of these, but builds the image with the others, which a profile would prevent.
    deploy:
      replicas: 0
    # It runs as user 65532, so files must be readable by others.
    volumes:
      - ${PWD:-.}:/files:ro
    working_dir: /files

volumes:
  postgres:
