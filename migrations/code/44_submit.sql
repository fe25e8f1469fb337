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

CREATE OR REPLACE FUNCTION perceptron.inherit(job bigint, dataset bigint, model bigint) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  source perceptron.datasets;
  target perceptron.datasets;
BEGIN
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

-- Every setting has its default in this signature or under "Resolve", and its
-- rule under "Check". ctl passes on only what the user typed.
CREATE OR REPLACE FUNCTION perceptron.submit(
  dataset       text,
  learning_rate float8 DEFAULT 1,
  max_epochs    integer DEFAULT 1000,
  max_updates   bigint DEFAULT 1000000,
  sample_order  text DEFAULT 'auto',
  seed          bigint DEFAULT 0,
  mistake       text DEFAULT 'margin',
  margin        float8 DEFAULT 0,
  no_bias       boolean DEFAULT false,
  init          text DEFAULT NULL,
  init_weights  float8[] DEFAULT NULL,
  init_bias     float8 DEFAULT 0,
  from_model    text DEFAULT NULL,
  form          text DEFAULT NULL,
  kernel        text DEFAULT 'linear',
  degree        integer DEFAULT NULL,
  gamma         float8 DEFAULT NULL,
  keep          text DEFAULT 'auto',
  scale         text DEFAULT NULL,
  class_weight  text DEFAULT 'none',
  holdout       float8 DEFAULT 0,
  name          text DEFAULT NULL,
  priority      integer DEFAULT 2,
  queue         text DEFAULT 'default',
  timeout       interval DEFAULT NULL
) RETURNS bigint LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
  d record;
  source perceptron.jobs;
  job bigint;
BEGIN
  SELECT id, samples, features, classes, class_counts, sparse, label_runs INTO d
  FROM perceptron.datasets WHERE id = (SELECT perceptron.dataset_id(dataset));
  IF cardinality(d.classes) < 2 THEN
    RAISE data_exception USING MESSAGE = format('the dataset has one class, %s, and training needs two or more', to_json(d.classes[1])),
      HINT = 'check which column is the label';
  END IF;

  -- Resolve. Adding 0 turns −0 into 0.
  IF from_model IS NOT NULL THEN
    source := perceptron.job(perceptron.model_id(from_model));
  END IF;
  PERFORM perceptron.require_choice('sample_order', sample_order, 'auto', 'cyclic', 'shuffle', 'restart', 'random');
  IF sample_order = 'auto' THEN
    sample_order := CASE WHEN d.samples >= 10 * d.label_runs::bigint THEN 'shuffle' ELSE 'cyclic' END;
  END IF;
  init := coalesce(init, CASE WHEN from_model IS NOT NULL THEN 'model' WHEN init_weights IS NOT NULL THEN 'given' ELSE 'zero' END);
  form := coalesce(form, CASE kernel WHEN 'linear' THEN 'primal' ELSE 'dual' END);
  degree := coalesce(degree, CASE kernel WHEN 'poly' THEN 2 END);
  gamma := coalesce(gamma, CASE WHEN kernel <> 'linear' THEN 1 / d.features::float8 END);
  scale := coalesce(scale, source.scale, 'none');
  margin := margin + 0;
  holdout := holdout + 0;
  init_bias := init_bias + 0;
  init_weights := CASE WHEN init_weights IS NOT NULL THEN ARRAY(SELECT unnest(init_weights) + 0) END;

  -- Check. NaN sorts above infinity, so "< infinity" refuses both.
  PERFORM perceptron.require(learning_rate > 0 AND learning_rate <= 1, 'learning_rate', format('must be above 0 and at most 1, not %s', learning_rate));
  PERFORM perceptron.require(max_epochs >= 1, 'max_epochs', format('must be 1 or more, not %s', max_epochs));
  PERFORM perceptron.require(max_updates >= 0, 'max_updates', format('must be 0 (no limit) or more, not %s', max_updates));
  PERFORM perceptron.require(sample_order IN ('cyclic', 'shuffle') OR cardinality(d.classes) = 2, 'sample_order',
    format('%s takes two classes, and the dataset has %s', sample_order, cardinality(d.classes)), 'use cyclic or shuffle');
  PERFORM perceptron.require_choice('mistake', mistake, 'margin', 'sign', 'rival');
  PERFORM perceptron.require(mistake <> 'rival' OR cardinality(d.classes) > 2, 'mistake', 'rival takes three or more classes, and the dataset has 2',
    'with two classes, margin is the same rule');
  PERFORM perceptron.require(margin >= 0 AND margin < 'infinity', 'margin', format('must be a finite number, 0 or more, not %s', margin));
  PERFORM perceptron.require(margin = 0 OR mistake <> 'sign', 'margin', 'has no meaning under the sign rule');
  PERFORM perceptron.require_choice('kernel', kernel, 'linear', 'poly', 'rbf');
  PERFORM perceptron.require_choice('form', form, 'primal', 'dual');
  PERFORM perceptron.require(form = 'dual' OR kernel = 'linear', 'form', format('must be dual with the %s kernel', kernel));
  PERFORM perceptron.require(degree IS NULL OR kernel = 'poly', 'degree', 'applies only to the poly kernel');
  PERFORM perceptron.require(degree IS NULL OR degree BETWEEN 1 AND 100, 'degree', format('must be from 1 to 100, not %s', degree));
  PERFORM perceptron.require(gamma IS NULL OR kernel <> 'linear', 'gamma', 'applies only to the poly and rbf kernels');
  PERFORM perceptron.require(gamma IS NULL OR gamma > 0 AND gamma < 'infinity', 'gamma', format('must be a finite number above 0, not %s', gamma));
  PERFORM perceptron.require(from_model IS NULL OR init = 'model' AND init_weights IS NULL AND init_bias = 0, 'from_model', 'cannot go with other start weights');
  PERFORM perceptron.require(from_model IS NULL OR form = 'primal', 'from_model', 'cannot go with the dual form, which starts from zero');
  PERFORM perceptron.require(from_model IS NULL OR source.form = 'primal', 'from_model', 'must be a model trained in the primal form');
  PERFORM perceptron.require(from_model IS NULL OR scale = source.scale, 'scale', format('must stay %s, as in the model that the job starts from', source.scale));
  PERFORM perceptron.require(from_model IS NULL OR NOT no_bias OR source.no_bias, 'no_bias', 'cannot go with a start model that has a bias');
  PERFORM perceptron.require(CASE init WHEN 'model' THEN from_model IS NOT NULL WHEN 'given' THEN init_weights IS NOT NULL
                     ELSE init IN ('zero', 'random') AND init_weights IS NULL END,
    'init', format('must be zero, random or a list of weights, not %s', to_json(init)));
  PERFORM perceptron.require(init = 'zero' OR form = 'primal', 'init', 'cannot go with the dual form, which starts from zero');
  PERFORM perceptron.require(init_weights IS NULL OR cardinality(d.classes) = 2, 'init_weights',
    format('takes two classes, and the dataset has %s', cardinality(d.classes)));
  PERFORM perceptron.require(init_weights IS NULL OR cardinality(init_weights) = d.features, 'init_weights',
    format('has %s weights, and the dataset has %s features', cardinality(init_weights), d.features));
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(init_weights) w WHERE (abs(w) < 'infinity') IS NOT TRUE), 'init_weights', 'must be finite numbers');
  PERFORM perceptron.require(abs(init_bias) < 'infinity', 'init_bias', format('must be a finite number, not %s', init_bias));
  PERFORM perceptron.require(init_bias = 0 OR NOT no_bias, 'init_bias', 'cannot go with no bias');
  PERFORM perceptron.require(init_bias = 0 OR form = 'primal', 'init_bias', 'cannot go with the dual form, which starts from zero');
  PERFORM perceptron.require_choice('keep', keep, 'auto', 'last', 'average', 'best');
  PERFORM perceptron.require_choice('scale', scale, 'none', 'standard', 'maxabs');
  PERFORM perceptron.require(scale <> 'standard' OR NOT d.sparse, 'scale', 'standard would fill a sparse dataset with values', 'use maxabs');
  PERFORM perceptron.require_choice('class_weight', class_weight, 'none', 'balanced');
  PERFORM perceptron.require(holdout >= 0 AND holdout < 1, 'holdout', format('must be a share from 0 to below 1, such as 0.2, not %s', holdout));
  PERFORM perceptron.require(holdout = 0 OR EXISTS (SELECT FROM unnest(d.class_counts) n WHERE n > 1 AND floor(holdout * n + 0.5::float8) > 0),
    'holdout', format('%s holds out no sample of this small dataset', holdout));
  PERFORM perceptron.require(priority BETWEEN 1 AND 4, 'priority', format('must be from 1 (first) to 4 (last), not %s', priority));
  PERFORM perceptron.require(queue ~ '^[a-z0-9]+([_-][a-z0-9]+)*$' AND length(queue) <= 64, 'queue',
    format('must be up to 64 lower-case letters and digits, with single - or _ between them, not %s', to_json(queue)));
  PERFORM perceptron.require(timeout IS NULL OR timeout > '0', 'timeout', format('must be above 0, not %s', timeout));
  IF name IS NOT NULL THEN
    PERFORM perceptron.require_name(name);
  END IF;

  job := nextval('perceptron.tasks_id_seq');
  INSERT INTO perceptron.tasks (id, dataset_id, learning_rate, max_epochs, max_updates, sample_order, seed, mistake, margin,
    no_bias, init, init_weights, init_bias, from_job, form, kernel, degree, gamma, keep, scale, class_weight, holdout,
    name, priority, queue, timeout, deadline, river_job_id)
  VALUES (job, d.id, learning_rate, max_epochs, max_updates, sample_order, seed, mistake, margin,
    no_bias, init, init_weights, init_bias, source.id, form, kernel, degree, gamma, keep, scale, class_weight, holdout,
    name, priority, queue, timeout, clock_timestamp() + timeout, perceptron.enqueue(job, queue, priority, now()));
  IF from_model IS NOT NULL THEN
    PERFORM perceptron.inherit(job, d.id, source.id);
  END IF;
  RETURN job;
END $$;
COMMENT ON FUNCTION perceptron.submit IS 'Queues a training job and returns its id. Pass settings by name; the columns of jobs describe them.';
