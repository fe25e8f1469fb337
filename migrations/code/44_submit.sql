-- Every setting has its default and its rule here. ctl passes on only what the user typed.
CREATE OR REPLACE FUNCTION perceptron.resolve_settings(dataset text, given jsonb) RETURNS perceptron.tasks
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  t perceptron.tasks := jsonb_populate_record(NULL::perceptron.tasks, given);
  from_model text := given ->> 'from_model';
  source perceptron.tasks;
  d perceptron.datasets;
  goal text[];
BEGIN
  t.dataset_id := perceptron.dataset_id(dataset);
  SELECT * INTO d FROM perceptron.datasets WHERE id = t.dataset_id;
  IF cardinality(d.classes) < 2 THEN
    RAISE data_exception USING MESSAGE = format('the dataset has one class, %s, and training needs two or more', to_json(d.classes[1])),
      HINT = 'check which column is the label';
  END IF;

  -- A setting that was not given comes from the start model, else from the practical preset, else from the textbook.
  t.preset := nullif(t.preset, 'auto');
  t.sample_order := nullif(t.sample_order, 'auto');
  t.holdout := coalesce(t.holdout + 0, 0);
  IF from_model IS NOT NULL THEN
    SELECT * INTO source FROM perceptron.tasks WHERE id = (SELECT perceptron.model_id(from_model));
  END IF;
  -- Rows stay in time order from batch to batch, but each batch has groups of its own.
  t.split := coalesce(nullif(t.split, 'auto'), CASE WHEN t.split IS NULL AND source.split = 'last' THEN 'last' END, perceptron.default_split(d));
  IF from_model IS NOT NULL THEN
    t := perceptron.with_inherited(t, source, d);
  END IF;
  t.preset := coalesce(t.preset, CASE
    WHEN d.samples <= 100 OR t.sample_order <> 'shuffle' OR t.form = 'dual' OR t.mistake = 'sign' OR t.no_bias
      OR num_nonnulls(t.init, t.init_weights, t.init_bias) > 0 THEN 'textbook' ELSE 'practical' END);
  IF t.preset = 'practical' THEN
    t := perceptron.with_practical(t, d);
  END IF;

  -- The textbook's defaults. Adding 0 turns −0 into 0.
  t.format := 2;
  t.from_job := source.id;
  t.learning_rate := coalesce(t.learning_rate, 1);
  t.max_epochs := coalesce(t.max_epochs, 1000);
  t.max_updates := coalesce(t.max_updates, 1000000);
  t.sample_order := coalesce(t.sample_order, CASE WHEN d.samples >= 10 * d.label_runs::bigint THEN 'shuffle' ELSE 'cyclic' END);
  t.seed := coalesce(t.seed, 0);
  t.mistake := coalesce(t.mistake, 'margin');
  t.margin := coalesce(t.margin + 0, 0);
  t.no_bias := coalesce(t.no_bias, false);
  t.init := coalesce(t.init, CASE WHEN from_model IS NOT NULL THEN 'model' WHEN t.init_weights IS NOT NULL THEN 'given' ELSE 'zero' END);
  t.init_weights := CASE WHEN t.init_weights IS NOT NULL THEN ARRAY(SELECT unnest(t.init_weights) + 0) END;
  t.init_bias := coalesce(t.init_bias + 0, 0);
  t.kernel := coalesce(t.kernel, 'linear');
  t.form := coalesce(t.form, CASE t.kernel WHEN 'linear' THEN 'primal' ELSE 'dual' END);
  t.degree := coalesce(t.degree, CASE t.kernel WHEN 'poly' THEN 2 END);
  t.gamma := coalesce(t.gamma, CASE WHEN t.kernel <> 'linear' THEN 1 / d.features::float8 END);
  t.keep := coalesce(t.keep, 'auto');
  t.scale := coalesce(t.scale, 'none');
  t.class_weight := coalesce(t.class_weight, 'none');
  t.relative_margin := coalesce(t.relative_margin + 0, 0);
  t.bins := coalesce(t.bins, 0);
  t.pairs := coalesce(t.pairs, false);
  t.calibration_folds := coalesce(t.calibration_folds, 0);
  t.threshold := regexp_replace(coalesce(t.threshold, 'none'), '^balanced-accuracy', 'balanced_accuracy');
  t.allow_forgetting := coalesce(t.allow_forgetting, false);
  t.priority := coalesce(t.priority, 2);
  t.queue := coalesce(t.queue, 'default');

  -- Rules. NaN sorts above infinity, so "< infinity" refuses both.
  PERFORM perceptron.require_choice('preset', t.preset, 'auto', 'textbook', 'practical');
  PERFORM perceptron.require(t.learning_rate > 0 AND t.learning_rate <= 1, 'learning_rate', format('must be above 0 and at most 1, not %s', t.learning_rate));
  PERFORM perceptron.require(t.max_epochs >= 1, 'max_epochs', format('must be 1 or more, not %s', t.max_epochs));
  PERFORM perceptron.require(t.max_updates >= 0, 'max_updates', format('must be 0 (no limit) or more, not %s', t.max_updates));
  PERFORM perceptron.require_choice('sample_order', t.sample_order, 'auto', 'cyclic', 'shuffle', 'restart', 'random');
  PERFORM perceptron.require(t.sample_order IN ('cyclic', 'shuffle') OR cardinality(d.classes) = 2, 'sample_order',
    format('%s takes two classes, and the dataset has %s', t.sample_order, cardinality(d.classes)), 'use cyclic or shuffle');
  PERFORM perceptron.require_choice('mistake', t.mistake, 'margin', 'sign', 'rival');
  PERFORM perceptron.require(t.mistake <> 'rival' OR cardinality(d.classes) > 2, 'mistake', 'rival takes three or more classes, and the dataset has 2',
    'with two classes, margin is the same rule');
  PERFORM perceptron.require(t.margin >= 0 AND t.margin < 'infinity', 'margin', format('must be a finite number, 0 or more, not %s', t.margin));
  PERFORM perceptron.require(t.margin = 0 OR t.mistake <> 'sign', 'margin', 'has no meaning under the sign rule');
  PERFORM perceptron.require(t.relative_margin >= 0 AND t.relative_margin < 'infinity', 'relative_margin',
    format('must be a finite number, 0 or more, not %s', t.relative_margin));
  PERFORM perceptron.require(t.relative_margin = 0 OR t.mistake <> 'sign', 'relative_margin', 'has no meaning under the sign rule');
  PERFORM perceptron.require(t.relative_margin = 0 OR t.margin = 0, 'relative_margin', 'cannot go with a margin given as a number');
  PERFORM perceptron.require_choice('kernel', t.kernel, 'linear', 'poly', 'rbf');
  PERFORM perceptron.require_choice('form', t.form, 'primal', 'dual');
  PERFORM perceptron.require(t.form = 'dual' OR t.kernel = 'linear', 'form', format('must be dual with the %s kernel', t.kernel));
  PERFORM perceptron.require(t.degree IS NULL OR t.kernel = 'poly', 'degree', 'applies only to the poly kernel');
  PERFORM perceptron.require(t.degree IS NULL OR t.degree BETWEEN 1 AND 100, 'degree', format('must be from 1 to 100, not %s', t.degree));
  PERFORM perceptron.require(t.gamma IS NULL OR t.kernel <> 'linear', 'gamma', 'applies only to the poly and rbf kernels');
  PERFORM perceptron.require(t.gamma IS NULL OR t.gamma > 0 AND t.gamma < 'infinity', 'gamma', format('must be a finite number above 0, not %s', t.gamma));
  PERFORM perceptron.require(from_model IS NULL OR t.init = 'model' AND t.init_weights IS NULL AND t.init_bias = 0, 'from_model', 'cannot go with other start weights');
  PERFORM perceptron.require(from_model IS NULL OR t.form = 'primal', 'from_model', 'cannot go with the dual form, which starts from zero');
  PERFORM perceptron.require(from_model IS NULL OR source.form = 'primal', 'from_model', 'must be a model trained in the primal form');
  PERFORM perceptron.require(from_model IS NULL OR t.scale = source.scale, 'scale', format('must stay %s, as in the model that the job starts from', source.scale));
  PERFORM perceptron.require(from_model IS NULL OR t.bins = source.bins, 'bins', format('must stay %s, as in the model that the job starts from', source.bins));
  PERFORM perceptron.require(from_model IS NULL OR t.pairs = source.pairs, 'pairs', 'must stay as in the model that the job starts from');
  PERFORM perceptron.require(from_model IS NULL OR NOT t.no_bias OR source.no_bias, 'no_bias', 'cannot go with a start model that has a bias');
  PERFORM perceptron.require(from_model IS NOT NULL OR NOT t.allow_forgetting, 'allow_forgetting', 'applies only to a job that starts from a model');
  PERFORM perceptron.require(CASE t.init WHEN 'model' THEN from_model IS NOT NULL WHEN 'given' THEN t.init_weights IS NOT NULL
                     ELSE t.init IN ('zero', 'random') AND t.init_weights IS NULL END,
    'init', format('must be zero, random or a list of weights, not %s', to_json(t.init)));
  PERFORM perceptron.require(t.init = 'zero' OR t.form = 'primal', 'init', 'cannot go with the dual form, which starts from zero');
  PERFORM perceptron.require(t.init_weights IS NULL OR cardinality(d.classes) = 2, 'init_weights',
    format('takes two classes, and the dataset has %s', cardinality(d.classes)));
  PERFORM perceptron.require(t.init_weights IS NULL OR cardinality(t.init_weights) = d.features, 'init_weights',
    format('has %s weights, and the dataset has %s features', cardinality(t.init_weights), d.features));
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(t.init_weights) w WHERE (abs(w) < 'infinity') IS NOT TRUE), 'init_weights', 'must be finite numbers');
  PERFORM perceptron.require(abs(t.init_bias) < 'infinity', 'init_bias', format('must be a finite number, not %s', t.init_bias));
  PERFORM perceptron.require(t.init_bias = 0 OR NOT t.no_bias, 'init_bias', 'cannot go with no bias');
  PERFORM perceptron.require(t.init_bias = 0 OR t.form = 'primal', 'init_bias', 'cannot go with the dual form, which starts from zero');
  PERFORM perceptron.require_choice('keep', t.keep, 'auto', 'last', 'average', 'best');
  PERFORM perceptron.require_choice('scale', t.scale, 'none', 'standard', 'maxabs', 'numbers');
  PERFORM perceptron.require(t.scale <> 'standard' OR NOT d.sparse OR perceptron.mostly_dense(d) OR cardinality(d.feature_names) <= 1000, 'scale',
    'standard would fill a sparse dataset with values', CASE WHEN d.feature_names IS NULL THEN 'use maxabs' ELSE 'use numbers or maxabs' END);
  PERFORM perceptron.require(t.bins = 0 OR t.bins BETWEEN 2 AND 256, 'bins', format('must be 0 (none), or from 2 to 256, not %s', t.bins));
  PERFORM perceptron.require(t.init_weights IS NULL OR t.bins = 0 AND NOT t.pairs, 'init_weights', 'cannot go with bins or pairs');
  IF t.pairs THEN
    PERFORM perceptron.require(t.form = 'primal', 'pairs', 'cannot go with the dual form or a kernel');
    PERFORM perceptron.require(n <= 40, 'pairs', format('takes up to 40 columns of numbers and categories, and the dataset has %s', n))
    FROM (SELECT CASE WHEN d.feature_names IS NULL THEN d.features ELSE count(*) END AS n
          FROM jsonb_array_elements(jsonb_path_query_array(d.encoding, '$.columns[*] ? (@.kind == "number" || @.kind == "money" || @.kind == "category")')
            || jsonb_path_query_array(d.encoding, '$.columns[*].date.keyvalue() ? (@.key != "order")'))) crossed;
  END IF;
  PERFORM perceptron.require_choice('class_weight', t.class_weight, 'none', 'balanced');
  PERFORM perceptron.require(t.holdout >= 0 AND t.holdout < 1, 'holdout', format('must be a share from 0 to below 1, such as 0.2, not %s', t.holdout));
  PERFORM perceptron.require(t.holdout = 0 OR EXISTS (SELECT FROM unnest(d.class_counts) n WHERE n > 1 AND floor(t.holdout * n + 0.5::float8) > 0),
    'holdout', format('%s holds out no sample of this small dataset', t.holdout));
  PERFORM perceptron.require_choice('split', t.split, 'auto', 'random', 'group', 'last');
  PERFORM perceptron.require(t.calibration_folds = 0 OR t.calibration_folds BETWEEN 2 AND 100, 'calibration_folds',
    format('must be 0 (none), or from 2 to 100, not %s', t.calibration_folds));
  PERFORM perceptron.require_groups(d, t, t.calibration_folds, 'calibration_folds');
  PERFORM perceptron.require(t.calibration_folds = 0 OR perceptron.enough_for_folds(d, t), 'calibration_folds',
    'needs 30 training samples, 3 in each of two classes, and 3 groups if it splits by group');
  IF t.threshold <> 'none' THEN
    goal := regexp_match(t.threshold, '^(?:(?:accuracy|balanced_accuracy|f1)(?::(.+))?|(?:recall|precision)(?::(.+))?=(0?\.[0-9]{1,17}|1(?:\.0*)?))$');
    PERFORM perceptron.require(goal IS NOT NULL AND coalesce(goal[3]::numeric, 1) > 0, 'threshold',
      format('must be accuracy, balanced_accuracy, f1, recall=R, precision=P or none, with R and P above 0 and at most 1, not %s', to_json(t.threshold)));
    PERFORM perceptron.require(cardinality(d.classes) = 2, 'threshold', format('takes two classes, and the dataset has %s', cardinality(d.classes)));
    PERFORM perceptron.require(coalesce(goal[1], goal[2], d.classes[1]) = ANY (d.classes), 'threshold',
      format('names the class %s, and the dataset has %s', to_json(coalesce(goal[1], goal[2])), to_json(d.classes)));
    PERFORM perceptron.require(t.calibration_folds > 0 OR t.threshold IS NOT DISTINCT FROM source.threshold, 'threshold',
      'is chosen on out-of-fold scores, and this job has no folds',
      CASE WHEN NOT perceptron.enough_for_folds(d, t) THEN 'folds need 30 training samples, 3 in each class, and 3 groups if they split by group'
           WHEN t.preset = 'textbook' THEN 'the textbook preset has none; pass --preset practical' ELSE 'leave --calibration-folds out' END);
  END IF;
  PERFORM perceptron.require(t.priority BETWEEN 1 AND 4, 'priority', format('must be from 1 (first) to 4 (last), not %s', t.priority));
  PERFORM perceptron.require(t.queue ~ '^[a-z0-9]+([_-][a-z0-9]+)*$' AND length(t.queue) <= 64, 'queue',
    format('must be up to 64 lower-case letters and digits, with single - or _ between them, not %s', to_json(t.queue)));
  PERFORM perceptron.require(t.timeout IS NULL OR t.timeout > '0', 'timeout', format('must be above 0, not %s', t.timeout));
  IF t.name IS NOT NULL THEN
    PERFORM perceptron.require_name(t.name);
  END IF;
  RETURN t;
END $$;
COMMENT ON FUNCTION perceptron.resolve_settings IS 'Internal: the settings that submit gives a job, or its refusal. given holds submit''s arguments by name, and null means not given. It changes nothing.';

-- A new argument goes last, because callers may pass these by position. extra_float_digits keeps numbers exact in JSON.
CREATE OR REPLACE FUNCTION perceptron.submit(
  dataset       text,
  learning_rate float8 DEFAULT NULL,
  max_epochs    integer DEFAULT NULL,
  max_updates   bigint DEFAULT NULL,
  sample_order  text DEFAULT NULL,
  seed          bigint DEFAULT NULL,
  mistake       text DEFAULT NULL,
  margin        float8 DEFAULT NULL,
  no_bias       boolean DEFAULT NULL,
  init          text DEFAULT NULL,
  init_weights  float8[] DEFAULT NULL,
  init_bias     float8 DEFAULT NULL,
  from_model    text DEFAULT NULL,
  form          text DEFAULT NULL,
  kernel        text DEFAULT NULL,
  degree        integer DEFAULT NULL,
  gamma         float8 DEFAULT NULL,
  keep          text DEFAULT NULL,
  scale         text DEFAULT NULL,
  class_weight  text DEFAULT NULL,
  holdout       float8 DEFAULT NULL,
  name          text DEFAULT NULL,
  priority      integer DEFAULT NULL,
  queue         text DEFAULT NULL,
  timeout       interval DEFAULT NULL,
  split         text DEFAULT NULL,
  preset        text DEFAULT NULL,
  relative_margin float8 DEFAULT NULL,
  bins          integer DEFAULT NULL,
  pairs         boolean DEFAULT NULL,
  calibration_folds integer DEFAULT NULL,
  threshold     text DEFAULT NULL,
  split_seed    bigint DEFAULT NULL,
  allow_forgetting boolean DEFAULT NULL
) RETURNS bigint LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET extra_float_digits = 3 AS $$
DECLARE
  task perceptron.tasks := perceptron.resolve_settings(dataset, (SELECT to_jsonb(given) FROM (
    SELECT learning_rate, max_epochs, max_updates, sample_order, seed, mistake, margin, no_bias, init, init_weights, init_bias,
      from_model, form, kernel, degree, gamma, keep, scale, class_weight, holdout, name, priority, queue, timeout,
      split, preset, relative_margin, bins, pairs, calibration_folds, threshold, split_seed, allow_forgetting) given));
BEGIN
  task.submitted_by := session_user;
  task.submitted_at := clock_timestamp();
  task.submitted_in := pg_current_xact_id();
  task.deadline := task.submitted_at + task.timeout;
  task.id := perceptron.add_task(task);
  IF task.from_job IS NOT NULL THEN
    PERFORM perceptron.inherit(task);
  END IF;
  RETURN task.id;
END $$;
COMMENT ON FUNCTION perceptron.submit IS 'Queues a training job and returns its id. Pass settings by name; the columns of jobs describe them. One that is null or left out has the default that `ctl train --help` shows.';
