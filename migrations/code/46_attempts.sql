-- A task's row says which attempt owns it. Every function here changes that row
-- under its lock, in one statement from the client, so a frozen client never
-- holds the lock and cancelling never waits.

CREATE OR REPLACE FUNCTION perceptron.silence_limit() RETURNS interval IMMUTABLE RETURN interval '6 seconds';
COMMENT ON FUNCTION perceptron.silence_limit IS 'How long a worker, which reports every second, may be silent before it counts as dead.';

CREATE OR REPLACE FUNCTION perceptron.alive(worker perceptron.workers) RETURNS boolean STABLE
RETURN worker.stopped_at IS NULL AND worker.heartbeat_at > statement_timestamp() - perceptron.silence_limit();
COMMENT ON FUNCTION perceptron.alive IS 'Whether a worker is running and has reported lately.';

CREATE OR REPLACE FUNCTION perceptron.move(
  task perceptron.tasks, new_state text, outcome text, reason text DEFAULT NULL, delay interval DEFAULT NULL, kind text DEFAULT 'other')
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
    error_kind = CASE new_state WHEN 'failed' THEN kind END,
    waiting_for = CASE WHEN delay IS NOT NULL THEN reason END,
    finished_at = CASE WHEN new_state <> 'queued' THEN clock_timestamp() END,
    -- Unless it is delayed, the task keeps its place in the queue.
    river_job_id = CASE new_state WHEN 'queued' THEN perceptron.enqueue(id, queue, priority, coalesce(now() + delay, submitted_at)) END
  WHERE id = task.id;
  IF task.search_id IS NOT NULL AND new_state <> 'queued' THEN
    -- A trial that overflows loses on every run. Passing over one that failed for
    -- any other reason would let a fault choose the winner.
    PERFORM perceptron.settle_search(task.search_id,
      CASE WHEN new_state = 'failed' AND kind <> 'overflow' THEN format('trial %s: %s', task.id, reason) END);
  END IF;
END $$;
COMMENT ON FUNCTION perceptron.move IS 'Internal: ends the attempt on a task that the caller has locked, and gives the task a new state.';

CREATE OR REPLACE FUNCTION perceptron.cancel(job bigint) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  SELECT * INTO task FROM perceptron.tasks WHERE id = job FOR NO KEY UPDATE;
  PERFORM perceptron.job(job);
  IF task.finished_at IS NULL THEN
    PERFORM perceptron.move(task, 'cancelled', 'cancelled');
  ELSIF task.state <> 'cancelled' THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format('job %s has already %s', job, task.state);
  END IF;
  RETURN job;
END $$;
COMMENT ON FUNCTION perceptron.cancel IS 'Cancels a queued or running job at once, and returns its id. Its stored updates stay, and no more are added.';

CREATE OR REPLACE FUNCTION perceptron.retry(job bigint) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  SELECT * INTO task FROM perceptron.tasks WHERE id = job FOR NO KEY UPDATE;
  PERFORM perceptron.job(job);
  IF task.state NOT IN ('failed', 'cancelled') THEN
    RAISE object_not_in_prerequisite_state USING
      MESSAGE = format('job %s is in the state %s, and only a failed or cancelled job can be retried', job, task.state);
  ELSIF task.imported_from IS NOT NULL THEN
    RAISE object_not_in_prerequisite_state USING
      MESSAGE = format('job %s was imported from an archive, which holds no checkpoint to go on from', job), HINT = 'train a new job with its settings';
  END IF;
  PERFORM perceptron.move(task, 'queued', NULL);
  UPDATE perceptron.tasks SET takeovers = 0, stalls = 0, deadline = clock_timestamp() + timeout WHERE id = job;
  RETURN job;
END $$;
COMMENT ON FUNCTION perceptron.retry IS 'Queues a failed or cancelled job again, to go on from its last checkpoint. Returns its id.';

CREATE OR REPLACE FUNCTION perceptron.expire(job bigint) RETURNS boolean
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
COMMENT ON FUNCTION perceptron.expire IS 'Internal: fails a task if it is past its deadline, and says whether it did.';

CREATE OR REPLACE FUNCTION perceptron.claim(job bigint, river_job bigint, worker bigint) RETURNS bigint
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
COMMENT ON FUNCTION perceptron.claim IS 'Internal: starts an attempt and returns its id, or null if this River job no longer stands for the task. Safe to repeat.';

CREATE OR REPLACE FUNCTION perceptron.fence(job bigint, attempt bigint, checkpoints bigint) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM perceptron.tasks t WHERE t.id = job AND t.attempt_id = attempt
                 AND t.checkpoints = fence.checkpoints AND (t.deadline IS NULL OR t.deadline > clock_timestamp())) THEN
    RAISE SQLSTATE 'PT001' USING MESSAGE = format('attempt %s may not write checkpoint %s of job %s', attempt, checkpoints + 1, job);
  END IF;
  PERFORM set_config('perceptron.fenced', job::text, true);
END $$;
COMMENT ON FUNCTION perceptron.fence IS 'Internal: an error unless the attempt owns the task and has seen all its checkpoints. A worker may then insert the task''s rows.';

CREATE OR REPLACE FUNCTION perceptron.close_checkpoint(
  job bigint, attempt bigint, checkpoints bigint, epochs integer, updates bigint, state bytea, finished boolean, stop_reason text)
RETURNS void LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
  task perceptron.tasks;
BEGIN
  -- This can take seconds, so it comes before the lock. If the fence then fails, it is undone.
  IF checkpoints > 0 THEN
    DELETE FROM perceptron.checkpoint_parts p WHERE p.job_id = job AND p.checkpoint <= checkpoints;
  END IF;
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
COMMENT ON FUNCTION perceptron.close_checkpoint IS 'Internal: the last statement of a checkpoint. It fails the transaction unless the attempt still owns the task.';

CREATE OR REPLACE FUNCTION perceptron.end_attempt(job bigint, attempt bigint, outcome text, reason text, delay interval) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  SELECT * INTO task FROM perceptron.tasks WHERE id = job AND attempt_id = attempt FOR NO KEY UPDATE;
  IF FOUND AND outcome = 'handed_back' THEN
    PERFORM perceptron.move(task, 'queued', outcome, reason, delay);
  ELSIF FOUND THEN
    PERFORM perceptron.move(task, 'failed', 'failed', reason, kind => CASE outcome WHEN 'overflowed' THEN 'overflow' WHEN 'forgot' THEN 'forgetting' ELSE 'other' END);
  END IF;
END $$;
COMMENT ON FUNCTION perceptron.end_attempt IS 'Internal: ends an attempt that still owns its task, as handed_back, failed, overflowed or forgot. The last two are failures with an error_kind of their own.';

CREATE OR REPLACE FUNCTION perceptron.note_wait(job bigint, attempt bigint, reason text, fault text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  UPDATE perceptron.tasks SET waiting_for = reason WHERE id = job AND attempt_id = attempt;
  IF FOUND AND fault IS NOT NULL THEN
    UPDATE perceptron.attempts SET error = fault WHERE id = attempt;
  END IF;
END $$;
COMMENT ON FUNCTION perceptron.note_wait IS 'Internal: tells users what a running attempt is waiting for.';
