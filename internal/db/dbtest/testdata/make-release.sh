#!/usr/bin/env bash
# Prints a dump of a small database that a release's programs have filled with made-up data.
# The schema "recorded" holds the answers that those programs gave.
#
#   make-release.sh FOLDER-WITH-CTL-AND-WORKER > f7eabaa.sql
set -euo pipefail
PATH=$(realpath "$1"):$PATH
scratch=$(mktemp -d)
chmod a+rx "$scratch"
cd "$scratch"
unset DATABASE_URL
export PERCEPTRAIL_HOME=$scratch/home
trap 'ctl db stop; rm -rf "$scratch"' EXIT
exec 3>&1 >&2
url=$(ctl db url)
sql() { psql "$url" --no-psqlrc --quiet --no-align --tuples-only --set ON_ERROR_STOP=1 "$@"; }

# blobs CLASSES csv|libsvm prints overlapping classes, with a third of the values 0.
blobs() {
	awk -v classes="$1" -v format="$2" 'BEGIN {
		if (format == "csv") print "id,f1,f2,f3,f4,label"
		for (i = 0; i < 24; i++) {
			row = format == "csv" ? "k" i : i % classes
			for (j = 1; j <= 4; j++) {
				x = (i + j * j) % 3 ? j * ((i * i * 37 + j * 53 + i * j * 11) % 101 / 40 + (i + j) % classes - 1.3) : 0
				if (format == "csv") row = row "," x; else if (x) row = row " " j ":" x
			}
			print row (format == "csv" ? "," i % classes : "")
		}
	}'
}
blobs 2 csv >two
blobs 3 csv >three
blobs 2 libsvm >two.svm
blobs 3 libsvm >three.svm
printf 'x,label\n1e200,a\n-1e200,b\n' >huge
awk 'BEGIN { print "x,label\n1,a"; for (i = 0; i < 1500; i++) print (i % 2 ? 1 : -1) * (1 + i % 7) "," (i % 2 ? "b" : "a") }' >long
for file in two three two.svm three.svm huge long; do
	ctl dataset import "$file"
done
sql <<'SQL'
CREATE TABLE public.customers AS
SELECT n AS id, ('{basic,plus,café,NULL}'::text[])[1 + n * n % 7 % 4] AS plan, nullif(n * 7 % 11, 3) * 1.5 AS spend, n % 3 = 0 AS autopay,
  CASE WHEN n * 7 % 11 + n % 4 > 6 THEN 'yes' ELSE 'no' END AS churned
FROM generate_series(1, 24) n;
SQL
ctl dataset import --query 'SELECT * FROM customers ORDER BY id' --name customers --id id --missing mean

while read -ra flags; do
	ctl train "${flags[@]}" --epochs 6 </dev/null
done <<'JOBS'
two --order cyclic --learning-rate 0.1 --scale standard --name base
two --order shuffle --keep best --margin 2 --holdout 0.25 --seed 7
two --order restart --mistake sign --no-bias --keep average
two --order random --init random --init-bias 0.3 --class-weight balanced --holdout 0.2
two --init 0.5,-1,0,2 --max-updates 10
two --form dual --learning-rate 0.3
two --kernel poly --degree 3 --scale maxabs --keep best
two --from base --keep last --name base
two.svm --learning-rate 0.7 --scale maxabs --init random --name sparse
two.svm --from sparse --keep average
two.svm --kernel rbf --gamma 0.01
three --order shuffle --scale standard --class-weight balanced --holdout 0.2
three --mistake rival --margin 3 --keep best
three --kernel rbf --scale standard --keep average
three.svm --mistake rival --kernel poly --order shuffle
three.svm --scale maxabs --learning-rate 0.1
customers --scale standard --name churn
JOBS
ctl model rollback base
ctl sweep two --margin 0,1 --scale none,standard --epochs 4 --folds 3 --name swept
ctl train huge && exit 1
ctl job cancel "$(ctl train two --detach)"
ctl job delete "$(ctl train two --epochs 1 --name gone >&2 && sql --command "SELECT perceptron.model_id('gone')")" --named --yes

sql <<'SQL'
CREATE ROLE released_reader;
CREATE ROLE released_submitter;
CREATE ROLE released_worker;
SELECT perceptron.grant_rights(rights, 'released_' || rights) FROM unnest('{reader,submitter,worker}'::text[]) rights;

CREATE VIEW public.predictions AS
SELECT j.id AS job, s.sample, perceptron.predict(j.id, s.features, s.indices), perceptron.score(j.id, s.features, s.indices)
FROM perceptron.jobs j JOIN perceptron.samples s USING (dataset_id) WHERE j.state = 'succeeded' AND j.kernel = 'linear';
CREATE VIEW public.churn AS
SELECT id, perceptron.predict_row('churn', to_jsonb(c)), perceptron.score_row('churn', to_jsonb(c)),
  perceptron.predict('churn', (perceptron.encode_row(17, to_jsonb(c))).features)
FROM public.customers c;

CREATE SCHEMA recorded;
CREATE TABLE recorded.predictions AS TABLE public.predictions;
CREATE TABLE recorded.churn AS TABLE public.churn;
CREATE TABLE recorded.digests AS SELECT job_id AS job, digest FROM perceptron.models;
CREATE TABLE recorded.commands (arguments text[], output text);
SQL
record() {
	sql --set arguments="$(printf '%s\n' "$@")" --set output="$(ctl "$@")" \
		<<<"INSERT INTO recorded.commands VALUES (string_to_array(:'arguments', E'\n'), :'output' || E'\n')"
}
for pair in $(sql --command "SELECT id || ':' || dataset_id FROM perceptron.jobs WHERE state = 'succeeded' ORDER BY id"); do
	record predict "${pair%:*}" "${pair#*:}" --scores
done
record predict base two
record predict churn --query 'SELECT * FROM customers ORDER BY id' --scores

# unfinished FLAG… queues a job, and records the digest of an undisturbed run, which it deletes.
unfinished() {
	local twin job
	ctl train "$@" --name twin >&2
	twin=$(sql --command "SELECT perceptron.model_id('twin')")
	job=$(ctl train "$@" --detach)
	sql --command "INSERT INTO recorded.digests SELECT $job, digest FROM perceptron.models WHERE job_id = $twin"
	ctl job delete "$twin" --named --yes >&2
	echo "$job"
}
stopped=$(unfinished long --order shuffle --keep average --scale standard --epochs 3000 --queue stopped)
# The first checkpoint lasts until the worker has been told to stop.
sql <<'SQL'
CREATE FUNCTION public.linger() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(2); RETURN NULL; END';
CREATE TRIGGER linger AFTER INSERT ON perceptron.checkpoints EXECUTE FUNCTION public.linger();
SQL
worker --queue stopped --checkpoint-every 1ms &
until [[ $(sql --command "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'") == 1 ]]; do sleep 0.05; done
kill $! && wait $!
sql --command 'DROP TRIGGER linger ON perceptron.checkpoints' --command 'DROP FUNCTION public.linger'
[[ $(sql --command "SELECT state FROM perceptron.jobs WHERE id = $stopped AND updates > 0") == queued ]]
unfinished three --order shuffle --epochs 5 --queue waiting

# The dump does not describe the machine that made it, and its jobs are due by any clock.
sql <<'SQL'
UPDATE perceptron.workers SET host = 'example', pid = 1, memory = 1 << 30;
UPDATE perceptron_queue.river_job SET attempted_by = NULL, scheduled_at = '2000-01-01';
DELETE FROM perceptron_queue.river_leader;
SQL
pg_dump --no-owner --rows-per-insert=1000 "$url" | grep -Ev '^\\(un)?restrict ' >&3
