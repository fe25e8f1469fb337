#!/bin/sh
# Entry point of the stand-in PostgreSQL image. Like the official one, it sets up
# an empty PGDATA from POSTGRES_USER, POSTGRES_PASSWORD and POSTGRES_DB, runs the
# server as the user postgres, and runs any other command as it is.
set -eu

case $1 in -*) set -- postgres "$@" ;; esac
[ "$1" = postgres ] || exec "$@"

if [ "$(id -u)" = 0 ]; then
	mkdir -p "$PGDATA"
	chown -R postgres:postgres "$PGDATA"
	chmod 700 "$PGDATA"
	exec setpriv --reuid=postgres --regid=postgres --clear-groups "$0" "$@"
fi

if [ ! -s "$PGDATA/PG_VERSION" ]; then
	user=${POSTGRES_USER:-postgres}
	database=${POSTGRES_DB:-$user}
	printf '%s\n' "${POSTGRES_PASSWORD:?must be set for a new database}" |
		initdb --username="$user" --pwfile=/dev/stdin --auth=trust
	echo "listen_addresses = '*'" >>"$PGDATA/postgresql.conf"
	echo 'host all all all scram-sha-256' >>"$PGDATA/pg_hba.conf"

	# The official image also has a first server that answers only on the socket.
	pg_ctl start --wait --options="-c listen_addresses=''"
	[ "$database" = postgres ] || createdb --username="$user" "$database"
	pg_ctl stop --wait
fi

exec "$@"
