CREATE OR REPLACE FUNCTION perceptron.steady_since() RETURNS timestamptz
RETURN (SELECT steady_since FROM perceptron.watch WHERE steady_since >= pg_postmaster_start_time()
        AND looked_at BETWEEN now() - perceptron.silence_limit() / 2 AND clock_timestamp());
COMMENT ON FUNCTION perceptron.steady_since IS 'Internal: since when workers have kept watch, or null if there is a gap up to now.';

CREATE OR REPLACE FUNCTION perceptron.steady() RETURNS boolean
RETURN (perceptron.steady_since() <= now() - perceptron.silence_limit()) IS TRUE;
COMMENT ON FUNCTION perceptron.steady IS 'Internal: whether silence means anything. After a gap the database may have been away, and every worker gets time to report again.';

CREATE OR REPLACE FUNCTION perceptron.take_over(task perceptron.tasks) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  UPDATE perceptron.tasks SET takeovers = takeovers + 1, stalls = stalls + 1 WHERE id = task.id;
  IF task.stalls + 1 >= 5 OR task.takeovers + 1 >= 20 THEN
    PERFORM perceptron.move(task, 'failed', 'taken_over',
      format('given up: %s workers died or went silent while running it', task.takeovers + 1));
  ELSIF task.stalls = 0 THEN
    PERFORM perceptron.move(task, 'queued', 'taken_over');
  ELSE
    -- Tasks that lost a worker together would start together again, and be given up
    -- with the one that kills it. Up to 10, 20 and then 40 seconds part them.
    PERFORM perceptron.move(task, 'queued', 'taken_over',
      format('a pause to end, after losing %s workers in a row', task.stalls + 1), random() * 2 ^ task.stalls * interval '5 seconds');
  END IF;
END $$;
COMMENT ON FUNCTION perceptron.take_over IS 'Internal: queues a silent worker''s task again, or gives it up at the 5th takeover without a checkpoint or the 20th in all.';

CREATE OR REPLACE FUNCTION perceptron.on_its_way(river_job bigint) RETURNS boolean STABLE
RETURN EXISTS (SELECT FROM perceptron_queue.river_job r WHERE r.id = river_job AND r.finalized_at IS NULL
  AND (r.state <> 'running' OR r.attempted_at BETWEEN now() - perceptron.silence_limit() AND now() + perceptron.silence_limit()));
COMMENT ON FUNCTION perceptron.on_its_way IS 'Internal: whether a River job still waits for a worker, or has only just been handed to one.';

CREATE OR REPLACE FUNCTION perceptron.next_lost_tasks() RETURNS bigint[]
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  -- With this many, a long queue takes under a hundredth of a core (bench/run backlog).
  slice CONSTANT integer := 1000;
  lost bigint[];
  next_start bigint;
BEGIN
  SELECT array_agg(t.id) FILTER (WHERE t.state = 'queued' AND NOT EXISTS (
      SELECT FROM perceptron_queue.river_job r WHERE r.id = t.river_job_id AND r.finalized_at IS NULL)),
    CASE count(*) WHEN slice THEN max(t.id) ELSE 0 END
  INTO lost, next_start
  FROM (SELECT id, state, river_job_id FROM perceptron.tasks
        WHERE finished_at IS NULL AND id > (SELECT checked_task FROM perceptron.watch) ORDER BY id LIMIT slice) t;
  UPDATE perceptron.watch SET checked_task = next_start WHERE checked_task <> next_start;
  RETURN lost;
END $$;
COMMENT ON FUNCTION perceptron.next_lost_tasks IS 'Internal: the queued tasks that River has lost, in the next slice of the backlog. After the last slice comes the first.';

-- No query here may read the whole backlog. Each starts from what is running, overdue or in
-- one slice, and the settings hold the planner to that, whatever its statistics say.
CREATE OR REPLACE FUNCTION perceptron.rescue() RETURNS SETOF bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off SET enable_mergejoin = off AS $$
DECLARE
  task perceptron.tasks;
  suspects bigint[];
  -- The caller gives up after 3 seconds, and a look that never ends would free nothing.
  most CONSTANT integer := 500;
BEGIN
  PERFORM FROM perceptron.watch WHERE looked_at NOT BETWEEN now() - interval '0.5 seconds' AND clock_timestamp()
  FOR UPDATE SKIP LOCKED;
  IF NOT FOUND THEN
    RETURN;
  END IF;
  UPDATE perceptron.watch SET looked_at = now(), steady_since = coalesce(perceptron.steady_since(), now());
  PERFORM perceptron.expire(id) FROM (
    SELECT id FROM perceptron.tasks WHERE finished_at IS NULL AND deadline <= now() ORDER BY deadline LIMIT most) overdue;
  IF NOT perceptron.steady() THEN
    RETURN;
  END IF;

  FOR task IN
    SELECT t.* FROM (
      SELECT a.id, a.job_id FROM perceptron.attempts a LEFT JOIN perceptron.workers owner ON owner.id = a.worker_id
      WHERE a.outcome IS NULL AND perceptron.alive(owner) IS NOT TRUE) silent,
    LATERAL (SELECT * FROM perceptron.tasks WHERE id = silent.job_id AND attempt_id = silent.id FOR NO KEY UPDATE SKIP LOCKED) t
    LIMIT most
  LOOP
    PERFORM perceptron.take_over(task);
    RETURN NEXT task.id;
  END LOOP;

  -- River handed these out and nobody claimed them, or it has lost them.
  suspects := ARRAY(SELECT (args ->> 'job_id')::bigint FROM perceptron_queue.river_job WHERE state = 'running') || perceptron.next_lost_tasks();
  FOR task IN
    SELECT t.* FROM perceptron.tasks t WHERE t.id = ANY (suspects) AND t.state = 'queued' AND NOT perceptron.on_its_way(t.river_job_id)
    LIMIT most FOR NO KEY UPDATE SKIP LOCKED
  LOOP
    PERFORM perceptron.move(task, 'queued', NULL);
    RETURN NEXT task.id;
  END LOOP;

  -- These stand for no task any more, and their worker died before it told River.
  UPDATE perceptron_queue.river_job SET state = 'completed', finalized_at = now() WHERE id = ANY (ARRAY(
    SELECT id FROM perceptron_queue.river_job r WHERE state = 'running' AND attempted_at < now() - perceptron.silence_limit()
    AND NOT EXISTS (SELECT FROM perceptron.tasks t WHERE t.id = (r.args ->> 'job_id')::bigint AND t.river_job_id = r.id)
    LIMIT most FOR UPDATE SKIP LOCKED));
END $$;
COMMENT ON FUNCTION perceptron.rescue IS 'Internal: fails overdue tasks, and frees those that a silent worker or River has stranded. Returns the freed ones.';
