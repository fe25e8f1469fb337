CREATE OR REPLACE FUNCTION perceptron.enqueue(task bigint, queue text, priority integer, due timestamptz) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  river_job bigint;
BEGIN
  INSERT INTO perceptron_queue.river_job (kind, args, queue, priority, max_attempts, scheduled_at)
  VALUES ('train', jsonb_build_object('job_id', task), queue, priority, 25, due) RETURNING id INTO river_job;
  PERFORM pg_notify('perceptron_queue.river_insert', json_build_object('queue', queue)::text);
  RETURN river_job;
END $$;
COMMENT ON FUNCTION perceptron.enqueue IS 'Internal: inserts a River job for a task, and wakes the workers of its queue.';

CREATE OR REPLACE FUNCTION perceptron.add_task(task perceptron.tasks) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  -- The foreign key would refuse a dataset that has just been deleted too, but not in plain words.
  PERFORM FROM perceptron.datasets WHERE id = task.dataset_id FOR KEY SHARE;
  PERFORM perceptron.dataset_id(task.dataset_id::text);
  task := jsonb_populate_record(task, '{"state": "queued", "search_id": null, "started_at": null, "finished_at": null,
                                        "epochs": 0, "updates": 0, "checkpoints": 0, "takeovers": 0, "stalls": 0}');
  task.id := nextval('perceptron.tasks_id_seq');
  task.river_job_id := perceptron.enqueue(task.id, task.queue, task.priority, least(task.submitted_at, now()));
  INSERT INTO perceptron.tasks SELECT task.*;
  RETURN task.id;
END $$;
COMMENT ON FUNCTION perceptron.add_task IS 'Internal: queues a new job with the settings and the submitter in a row of tasks, and returns its id.';
