//go:build unix

package soak

import (
	"fmt"
	"strings"

	"perceptrail/test/harness"
)

// witness records, for every checkpoint that commits, who wrote it and who owned
// the job then. The row stays locked from this trigger until COMMIT.
const witness = `
	CREATE TABLE public.commits (job_id bigint, writer text, owner bigint, state text);
	CREATE FUNCTION public.witness() RETURNS trigger LANGUAGE plpgsql AS $$
	BEGIN
		INSERT INTO public.commits VALUES (OLD.id, current_setting('application_name'), OLD.attempt_id, OLD.state);
		RETURN NULL;
	END $$;
	CREATE TRIGGER witness AFTER UPDATE OF checkpoints ON perceptron.tasks FOR EACH ROW EXECUTE FUNCTION public.witness()`

const (
	// The guard on insertions would stop a checkpoint of a cancelled job, just as the fence does.
	noFence = `CREATE OR REPLACE FUNCTION perceptron.fence(job bigint, attempt bigint, checkpoints bigint) RETURNS void
		LANGUAGE sql AS $$ SELECT set_config('perceptron.fenced', job::text, true) $$;
		CREATE OR REPLACE FUNCTION perceptron.open_task() RETURNS bigint IMMUTABLE RETURN current_setting('perceptron.fenced')::bigint;`
	// These two guards of the audit trail refuse changes to an attempt or a job that
	// has ended. So they stop most stale checkpoints that get past the fence.
	noGuards = `DROP TRIGGER guard_ended ON perceptron.attempts; DROP TRIGGER guard_finished ON perceptron.tasks;`
)

// invariants each select a line for every violation.
var invariants = []string{
	`SELECT format('job %s: %s committed after it lost the job, which was %s', job_id, writer, state)
	 FROM public.commits WHERE writer IS DISTINCT FROM 'perceptrail attempt ' || owner`,

	`SELECT format('job %s counts %s checkpoints, and %s were committed', id, checkpoints, coalesce(seen, 0))
	 FROM perceptron.tasks LEFT JOIN (SELECT job_id AS id, count(*) AS seen FROM public.commits GROUP BY 1) c USING (id)
	 WHERE checkpoints IS DISTINCT FROM seen`,

	`SELECT format('job %s: attempt %s starts at step %s, and the one before ended at %s', job_id, id, first_step, before)
	 FROM (SELECT *, lag(last_step, 1, 0) OVER (PARTITION BY job_id ORDER BY id) AS before FROM perceptron.attempts WHERE first_step > 0) a
	 WHERE first_step <> before + 1`,

	`SELECT format('job %s has %s attempts that succeeded and %s that never ended', job_id, count(*) FILTER (WHERE outcome = 'succeeded'), count(*) - count(outcome))
	 FROM perceptron.attempts GROUP BY job_id HAVING count(*) FILTER (WHERE outcome = 'succeeded') <> 1 OR count(*) > count(outcome)`,

	`SELECT format('job %s: attempt %s failed: %s', job_id, id, error) FROM perceptron.attempts WHERE outcome = 'failed'`,

	// Counted from the attempts and the witness, since the last retry, and not by the job's own counters.
	`SELECT format('job %s was given up after only %s takeovers, %s of them since a checkpoint', job_id, takeovers, stalls)
	 FROM perceptron.attempts g, LATERAL (
		SELECT count(*) AS takeovers,
			count(*) FILTER (WHERE a.id >= ALL (SELECT owner FROM public.commits WHERE job_id = g.job_id AND owner <= g.id)) AS stalls
		FROM perceptron.attempts a WHERE a.job_id = g.job_id AND a.outcome = 'taken_over' AND a.id <= g.id AND a.id > ALL (
			SELECT id FROM perceptron.attempts WHERE job_id = g.job_id AND id < g.id AND (outcome = 'cancelled' OR error LIKE 'given up%'))) n
	 WHERE g.error LIKE 'given up%' AND stalls < 5 AND takeovers < 20`,

	`SELECT format('search %s is %s', id, state) FROM perceptron.searches WHERE state <> 'succeeded'`,

	`SELECT format('job %s named its model %s times', j.id, count(n.id))
	 FROM perceptron.jobs j LEFT JOIN perceptron.model_names n ON n.job_id = j.id GROUP BY j.id HAVING count(n.id) <> 1`,
}

// kinds tells for each job and trial which others must have the same result.
func (s *soak) kinds() map[int64]string {
	return harness.Value[map[int64]string](s.server.Database, `
		SELECT jsonb_object_agg(id, name || CASE WHEN search_id IS NULL THEN '' ELSE ', trial ' || place END)
		FROM (SELECT id, name, search_id, rank() OVER (PARTITION BY search_id ORDER BY id) AS place FROM perceptron.tasks) t`)
}

// violations returns all that is wrong after a run.
func (s *soak) violations() (found []string) {
	for _, invariant := range invariants {
		found = append(found, harness.Values[string](s.server.Database, invariant)...)
	}
	// Rows are inserted before the last look at the fence, so only a refused update has got past it.
	if refusals := strings.Count(s.server.Read("postgres.log"), "ERROR:  UPDATE on perceptron."); refusals > 0 {
		found = append(found, fmt.Sprintf("%d stale checkpoints got past the fence, and only a guard stopped them", refusals))
	}
	for _, c := range s.commands {
		if violation := s.violation(c); violation != "" {
			found = append(found, violation)
		}
	}
	for job, kind := range s.kinds() {
		if got, want := s.server.Result(job), s.undisturbed[kind]; got != want {
			found = append(found, fmt.Sprintf("job %d (%s) differs from the undisturbed one\n got: %s\nwant: %s", job, kind, got, want))
		}
	}
	return found
}
