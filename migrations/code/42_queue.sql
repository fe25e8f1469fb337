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

CREATE OR REPLACE FUNCTION perceptron.inherit(job bigint, dataset bigint, model bigint) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  source perceptron.datasets;
  target perceptron.datasets;
BEGIN
  -- The lock keeps the model from being deleted while it is copied.
  PERFORM FROM perceptron.tasks WHERE id = model FOR KEY SHARE;
  SELECT * INTO source FROM perceptron.datasets WHERE id = (perceptron.job(model)).dataset_id;
  SELECT * INTO target FROM perceptron.datasets WHERE id = dataset;
  PERFORM perceptron.require(
    source.classes = target.classes OR cardinality(source.classes) > 2 AND cardinality(target.classes) > 2 AND source.classes && target.classes,
    'from_model', format('has the classes %s, but the dataset has %s', to_json(source.classes[:10]), to_json(target.classes[:10])));
  WITH listed AS (
    -- Class 0 stands for the scaling.
    SELECT array_position(target.classes, class) AS class, feature, weight AS value, NULL::float8 AS scale
    FROM perceptron.coefficients WHERE job_id = model AND weight <> 0
    UNION ALL
    SELECT 0, s.* FROM perceptron.setups p, unnest(perceptron.feature_names(source.id, p.indices), p.offsets, p.scales) s
    WHERE p.job_id = model AND p.scales IS NOT NULL
  ), matched AS (
    SELECT class, array_agg(number ORDER BY number) AS indices, array_agg(value ORDER BY number) AS vals,
      array_agg(scale ORDER BY number) AS scales
    FROM (SELECT listed.*, coalesce(named.number, CASE WHEN target.feature_names IS NULL AND feature ~ '^(0|[1-9][0-9]{0,8})$'
            THEN feature::integer + 1 - (target.encoding ->> 'index_base')::integer END)::integer AS number
          FROM listed LEFT JOIN unnest(target.feature_names) WITH ORDINALITY named(feature, number) USING (feature)) numbered
    WHERE number BETWEEN 1 AND target.features GROUP BY class
  ), scaling AS (
    INSERT INTO perceptron.start_scalings SELECT job, indices, vals, scales FROM matched WHERE class = 0
  )
  INSERT INTO perceptron.starts
  SELECT job, c.class, coalesce(m.indices, '{}'), coalesce(m.vals, '{}'), w.bias
  FROM perceptron.weights w
  JOIN unnest(target.classes) WITH ORDINALITY c(label, class) ON c.label = w.class
  LEFT JOIN matched m ON m.class = c.class
  WHERE w.job_id = model;
  PERFORM perceptron.require(EXISTS (SELECT FROM perceptron.starts WHERE job_id = job AND indices <> '{}'),
    'from_model', 'has no weight for any feature of the dataset', 'features are matched by name');
END $$;
COMMENT ON FUNCTION perceptron.inherit IS 'Internal: copies a model''s weights and scaling into a new job, matching features and classes by name.';
