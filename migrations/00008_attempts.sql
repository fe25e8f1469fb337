-- +goose Up
-- A task's row says which attempt owns it. Every function here changes that row
-- under its lock, in one statement from the client, so a frozen client never
-- holds the lock and cancelling never waits.

CREATE FUNCTION perceptron.silence_limit() RETURNS interval IMMUTABLE RETURN interval '6 seconds';
COMMENT ON FUNCTION perceptron.silence_limit IS 'How long a worker, which reports every second, may be silent before it counts as dead.';

CREATE FUNCTION perceptron.alive(worker perceptron.workers) RETURNS boolean STABLE
RETURN worker.stopped_at IS NULL AND worker.heartbeat_at > statement_timestamp() - perceptron.silence_limit();
COMMENT ON FUNCTION perceptron.alive IS 'Whether a worker is running and has reported lately.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.move(
  task perceptron.tasks, new_state text, outcome text, reason text DEFAULT NULL, delay interval DEFAULT NULL, overflowed boolean DEFAULT false)
RETURNS void LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  UPDATE perceptron.attempts SET ended_at = clock_timestamp(), outcome = move.outcome, error = coalesce(reason, error)
  WHERE id = task.attempt_id;
  -- River has no fencing: whatever a stale worker returns overwrites its River
  -- job. So that job is abandoned, and a task that is queued again gets a new one.
  IF outcome IS DISTINCT FROM 'succeeded' THEN
    UPDATE perceptron_queue.river_job SET state = 'cancelled', finalized_at = now()
    WHERE id = (SELECT id FROM perceptron_queue.river_job WHERE id = task.river_job_id AND finalized_at IS NULL FOR UPDATE SKIP LOCKED);
  END IF;
  UPDATE perceptron.tasks SET state = new_state, attempt_id = NULL,
    error = CASE new_state WHEN 'failed' THEN reason END,
    waiting_for = CASE WHEN delay IS NOT NULL THEN reason END,
    finished_at = CASE WHEN new_state <> 'queued' THEN clock_timestamp() END,
    -- Unless it is delayed, the task keeps its place in the queue.
    river_job_id = CASE new_state WHEN 'queued' THEN perceptron.enqueue(id, queue, priority, coalesce(now() + delay, submitted_at)) END
  WHERE id = task.id;
  IF task.search_id IS NOT NULL AND new_state <> 'queued' THEN
    -- A trial that overflows loses on every run. Passing over one that failed for
    -- any other reason would let a fault choose the winner.
    PERFORM perceptron.settle_search(task.search_id,
      CASE WHEN new_state = 'failed' AND NOT overflowed THEN format('trial %s: %s', task.id, reason) END);
  END IF;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.move IS 'Internal: ends the attempt on a task that the caller has locked, and gives the task a new state.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.cancel(job bigint) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  PERFORM perceptron.job(job);
  SELECT * INTO task FROM perceptron.tasks WHERE id = job FOR NO KEY UPDATE;
  IF task.finished_at IS NULL THEN
    PERFORM perceptron.move(task, 'cancelled', 'cancelled');
  ELSIF task.state <> 'cancelled' THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format('job %s has already %s', job, task.state);
  END IF;
  RETURN job;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.cancel IS 'Cancels a queued or running job at once, and returns its id. Its stored updates stay, and no more are added.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.retry(job bigint) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  PERFORM perceptron.job(job);
  SELECT * INTO task FROM perceptron.tasks WHERE id = job FOR NO KEY UPDATE;
  IF task.state NOT IN ('failed', 'cancelled') THEN
    RAISE object_not_in_prerequisite_state USING
      MESSAGE = format('job %s is in the state %s, and only a failed or cancelled job can be retried', job, task.state);
  END IF;
  PERFORM perceptron.move(task, 'queued', NULL);
  UPDATE perceptron.tasks SET takeovers = 0, stalls = 0, deadline = clock_timestamp() + timeout WHERE id = job;
  RETURN job;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.retry IS 'Queues a failed or cancelled job again, to go on from its last checkpoint. Returns its id.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.expire(job bigint) RETURNS boolean
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  SELECT * INTO task FROM perceptron.tasks WHERE id = job AND finished_at IS NULL AND deadline <= clock_timestamp()
  FOR NO KEY UPDATE SKIP LOCKED;
  IF NOT FOUND THEN
    RETURN false;
  END IF;
  PERFORM perceptron.move(task, 'failed', 'failed', format('timed out: its timeout was %s', task.timeout));
  RETURN true;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.expire IS 'Internal: fails a task if it is past its deadline, and says whether it did.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.claim(job bigint, river_job bigint, worker bigint) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  task record;
  attempt bigint;
BEGIN
  SELECT state, attempt_id, deadline INTO task FROM perceptron.tasks WHERE id = job AND river_job_id = river_job FOR NO KEY UPDATE;
  IF NOT FOUND OR task.deadline IS NOT NULL AND perceptron.expire(job) THEN
    RETURN NULL;
  ELSIF task.state = 'running' THEN
    -- The answer to this worker's first call was lost.
    RETURN (SELECT id FROM perceptron.attempts WHERE id = task.attempt_id AND worker_id = worker);
  END IF;
  INSERT INTO perceptron.attempts (job_id, worker_id, build)
  VALUES (job, worker, (SELECT build FROM perceptron.workers WHERE id = worker)) RETURNING id INTO attempt;
  UPDATE perceptron.tasks SET state = 'running', attempt_id = attempt, waiting_for = NULL,
    started_at = coalesce(started_at, clock_timestamp())
  WHERE id = job;
  RETURN attempt;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.claim IS 'Internal: starts an attempt and returns its id, or null if this River job no longer stands for the task. Safe to repeat.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.fence(job bigint, attempt bigint, checkpoints bigint) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM perceptron.tasks t WHERE t.id = job AND t.attempt_id = attempt
                 AND t.checkpoints = fence.checkpoints AND (t.deadline IS NULL OR t.deadline > clock_timestamp())) THEN
    RAISE SQLSTATE 'PT001' USING MESSAGE = format('attempt %s may not write checkpoint %s of job %s', attempt, checkpoints + 1, job);
  END IF;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.fence IS 'Internal: an error unless the attempt owns the task and has seen all its checkpoints.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.close_checkpoint(
  job bigint, attempt bigint, checkpoints bigint, epochs integer, updates bigint, state bytea, finished boolean, stop_reason text)
RETURNS void LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
  task perceptron.tasks;
BEGIN
  SELECT * INTO task FROM perceptron.tasks WHERE id = job FOR NO KEY UPDATE;
  PERFORM perceptron.fence(job, attempt, checkpoints);
  IF updates > task.updates THEN
    UPDATE perceptron.attempts SET first_step = coalesce(first_step, task.updates + 1), last_step = updates WHERE id = attempt;
  END IF;
  UPDATE perceptron.tasks SET checkpoints = checkpoints + 1, epochs = epochs, updates = updates, stop_reason = stop_reason,
    stalls = 0, waiting_for = NULL
  WHERE id = job;
  IF NOT finished THEN
    INSERT INTO perceptron.checkpoints VALUES (job, state) ON CONFLICT (job_id) DO UPDATE SET state = excluded.state;
    RETURN;
  END IF;
  IF checkpoints > 0 THEN
    DELETE FROM perceptron.checkpoints WHERE job_id = job;
  END IF;
  IF task.name IS NOT NULL AND task.search_id IS NULL THEN
    PERFORM perceptron.record_name(task.name, job, task.submitted_by);
  END IF;
  PERFORM perceptron.move(task, 'succeeded', 'succeeded');
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.close_checkpoint IS 'Internal: the last statement of a checkpoint. It fails the transaction unless the attempt still owns the task.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.end_attempt(job bigint, attempt bigint, outcome text, reason text, delay interval) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  SELECT * INTO task FROM perceptron.tasks WHERE id = job AND attempt_id = attempt FOR NO KEY UPDATE;
  IF FOUND AND outcome = 'handed_back' THEN
    PERFORM perceptron.move(task, 'queued', outcome, reason, delay);
  ELSIF FOUND THEN
    PERFORM perceptron.move(task, 'failed', 'failed', reason, overflowed => outcome = 'overflowed');
  END IF;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.end_attempt IS 'Internal: ends an attempt that still owns its task, as handed_back, failed, or overflowed, which is a failure of the task''s own arithmetic.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.note_wait(job bigint, attempt bigint, reason text, fault text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  UPDATE perceptron.tasks SET waiting_for = reason WHERE id = job AND attempt_id = attempt;
  IF FOUND AND fault IS NOT NULL THEN
    UPDATE perceptron.attempts SET error = fault WHERE id = attempt;
  END IF;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.note_wait IS 'Internal: tells users what a running attempt is waiting for.';

CREATE INDEX attempts_running ON perceptron.attempts (worker_id) WHERE outcome IS NULL;

CREATE TABLE perceptron.watch (
  only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  looked_at    timestamptz NOT NULL,
  steady_since timestamptz NOT NULL
);
INSERT INTO perceptron.watch VALUES (true, '-infinity', '-infinity');
COMMENT ON TABLE perceptron.watch IS 'Internal: one row, by which workers take turns at looking for stranded tasks.';
COMMENT ON COLUMN perceptron.watch.only_row IS 'Always true.';
COMMENT ON COLUMN perceptron.watch.looked_at IS 'When a worker last looked.';
COMMENT ON COLUMN perceptron.watch.steady_since IS 'Since when workers have looked without a gap.';

CREATE FUNCTION perceptron.steady_since() RETURNS timestamptz
RETURN (SELECT steady_since FROM perceptron.watch WHERE steady_since >= pg_postmaster_start_time()
        AND looked_at BETWEEN now() - perceptron.silence_limit() / 2 AND clock_timestamp());
COMMENT ON FUNCTION perceptron.steady_since IS 'Internal: since when workers have kept watch, or null if there is a gap up to now.';

CREATE FUNCTION perceptron.steady() RETURNS boolean
RETURN (perceptron.steady_since() <= now() - perceptron.silence_limit()) IS TRUE;
COMMENT ON FUNCTION perceptron.steady IS 'Internal: whether silence means anything. After a gap the database may have been away, and every worker gets time to report again.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.take_over(task perceptron.tasks) RETURNS void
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
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.take_over IS 'Internal: queues a silent worker''s task again, or gives it up at the 5th takeover without a checkpoint or the 20th in all.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.rescue() RETURNS SETOF bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  task perceptron.tasks;
  -- The caller gives up after 3 seconds, and a look that never ends would free nothing.
  most CONSTANT integer := 500;
BEGIN
  PERFORM FROM perceptron.watch WHERE looked_at NOT BETWEEN now() - interval '0.5 seconds' AND clock_timestamp()
  FOR UPDATE SKIP LOCKED;
  IF NOT FOUND THEN
    RETURN;
  END IF;
  UPDATE perceptron.watch SET looked_at = now(), steady_since = coalesce(perceptron.steady_since(), now());
  PERFORM perceptron.expire(id) FROM perceptron.tasks WHERE finished_at IS NULL AND deadline <= now() LIMIT most;
  IF NOT perceptron.steady() THEN
    RETURN;
  END IF;

  FOR task IN
    SELECT t.* FROM perceptron.tasks t
    JOIN perceptron.attempts a ON a.id = t.attempt_id
    LEFT JOIN perceptron.workers owner ON owner.id = a.worker_id
    WHERE t.finished_at IS NULL AND perceptron.alive(owner) IS NOT TRUE
    LIMIT most FOR NO KEY UPDATE OF t SKIP LOCKED
  LOOP
    PERFORM perceptron.take_over(task);
    RETURN NEXT task.id;
  END LOOP;

  -- River handed these out and nobody claimed them, or it has lost them.
  FOR task IN
    SELECT t.* FROM perceptron.tasks t
    WHERE t.finished_at IS NULL AND t.state = 'queued' AND NOT EXISTS (
      SELECT FROM perceptron_queue.river_job r WHERE r.id = t.river_job_id AND r.finalized_at IS NULL
      AND (r.state <> 'running' OR r.attempted_at BETWEEN now() - perceptron.silence_limit() AND now() + perceptron.silence_limit()))
    LIMIT most FOR NO KEY UPDATE OF t SKIP LOCKED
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
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.rescue IS 'Internal: fails overdue tasks, and frees those that a silent worker or River has stranded. Returns the freed ones.';
