CREATE OR REPLACE FUNCTION perceptron.rare_class(d perceptron.datasets) RETURNS text STABLE
RETURN (SELECT class FROM unnest(d.classes, d.class_counts) c(class, samples)
        WHERE cardinality(d.classes) = 2 AND c.samples > 0 AND 10 * c.samples::bigint < d.samples);
COMMENT ON FUNCTION perceptron.rare_class IS 'Internal: the rarer of two classes, if it has under a tenth of the samples.';

-- dataset.NewSchema has the same rule.
CREATE OR REPLACE FUNCTION perceptron.mostly_dense(d perceptron.datasets) RETURNS boolean IMMUTABLE
RETURN d.feature_names IS NULL AND (d.features <= 64 OR 4 * d.stored_values >= d.samples::bigint * d.features);
COMMENT ON FUNCTION perceptron.mostly_dense IS 'Internal: whether a dataset is LIBSVM data whose features count as columns of numbers.';

-- The import's report has the same rule.
CREATE OR REPLACE FUNCTION perceptron.default_split(d perceptron.datasets) RETURNS text IMMUTABLE
RETURN CASE WHEN d.groups >= 20 OR d.groups > 0 AND d.encoding @> '{"columns": [{"named_group": true}]}' THEN 'group' ELSE 'random' END;
COMMENT ON FUNCTION perceptron.default_split IS 'Internal: the split that auto stands for.';

CREATE OR REPLACE FUNCTION perceptron.require_groups(d perceptron.datasets, t perceptron.tasks, folds integer, setting text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  has text := format('the dataset has %s by %s', d.groups, (SELECT string_agg(to_json(c)::text, ' and ') FROM unnest(d.grouped_by) c));
  training integer := d.groups - CASE WHEN t.holdout > 0 THEN greatest(floor(t.holdout * d.groups + 0.5::float8), 1) ELSE 0 END;
BEGIN
  IF t.split <> 'group' THEN
    RETURN;
  END IF;
  PERFORM perceptron.require(d.groups IS NOT NULL, 'split', 'group needs groups, and no two samples of the dataset share a key or a group value',
    'import the file with --group COLUMN');
  PERFORM perceptron.require(t.holdout = 0 OR d.groups >= 2, 'holdout', 'needs 2 groups, and ' || has, 'group by another column, or pass --split random');
  PERFORM perceptron.require(folds = 0 OR folds <= training, setting,
    format('%s needs as many groups, and %s', folds, has) || CASE WHEN t.holdout > 0 THEN format(', of which the holdout leaves about %s', training) ELSE '' END,
    CASE WHEN training >= 2 THEN format('pass --%s %s', replace(setting, '_', '-'), training) ELSE 'group by another column, or pass --split random' END);
END $$;
COMMENT ON FUNCTION perceptron.require_groups IS 'Internal: refuses a split by group unless there are enough groups for the holdout and for so many folds, which setting gives.';

CREATE OR REPLACE FUNCTION perceptron.enough_for_folds(d perceptron.datasets, t perceptron.tasks) RETURNS boolean STABLE
RETURN d.samples * (1 - t.holdout) >= 30 AND (SELECT count(*) FROM unnest(d.class_counts) n WHERE n * (1 - t.holdout) >= 3) >= 2
  AND (t.split <> 'group' OR coalesce(d.groups, 0) * (1 - t.holdout) >= 3);
COMMENT ON FUNCTION perceptron.enough_for_folds IS 'Internal: whether a job trains on enough samples to fit probabilities and a threshold.';

CREATE OR REPLACE FUNCTION perceptron.with_inherited(t perceptron.tasks, source perceptron.tasks, d perceptron.datasets) RETURNS perceptron.tasks
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  two_classes boolean := cardinality(d.classes) = 2;
BEGIN
  -- The start weights apply to the same features only.
  t.scale := coalesce(t.scale, source.scale);
  t.bins := coalesce(t.bins, source.bins);
  t.pairs := coalesce(t.pairs, source.pairs);
  t.preset := coalesce(t.preset, source.preset);
  IF t.preset <> source.preset THEN
    RETURN t;
  END IF;
  t.learning_rate := coalesce(t.learning_rate, source.learning_rate);
  t.max_epochs := coalesce(t.max_epochs, source.max_epochs);
  t.max_updates := coalesce(t.max_updates, source.max_updates);
  t.split_seed := coalesce(t.split_seed, CASE WHEN t.seed IS NULL THEN source.split_seed END);
  t.seed := coalesce(t.seed, source.seed);
  t.no_bias := coalesce(t.no_bias, source.no_bias);
  t.keep := coalesce(t.keep, source.keep);
  t.class_weight := coalesce(t.class_weight, source.class_weight);
  IF t.margin IS NULL AND t.relative_margin IS NULL AND t.mistake IS DISTINCT FROM 'sign' THEN
    t.margin := source.margin;
    t.relative_margin := source.relative_margin;
  END IF;
  -- A third class leaves to the preset what was chosen for two.
  IF two_classes OR (SELECT cardinality(classes) > 2 FROM perceptron.datasets WHERE id = source.dataset_id) THEN
    t.mistake := coalesce(t.mistake, CASE WHEN source.mistake <> 'sign' OR greatest(t.margin, t.relative_margin, 0) = 0 THEN source.mistake END);
  END IF;
  t.sample_order := coalesce(t.sample_order, CASE WHEN two_classes OR source.sample_order IN ('cyclic', 'shuffle') THEN source.sample_order END);
  t.threshold := coalesce(t.threshold, CASE WHEN two_classes THEN source.threshold END);
  -- Every fold starts from the model, so on rows that it knows, their scores would give overconfident probabilities.
  -- The model's own stay valid only under the settings that decide the size of its scores.
  IF t.calibration_folds IS NULL AND perceptron.enough_for_folds(d, t) AND coalesce(t.threshold, 'none') IN ('none', source.threshold)
    AND (t.learning_rate, t.margin, t.relative_margin, t.keep, t.class_weight)
      IS NOT DISTINCT FROM (source.learning_rate, source.margin, source.relative_margin, source.keep, source.class_weight)
    AND EXISTS (SELECT FROM perceptron.results WHERE job_id = source.id AND slope IS NOT NULL) THEN
    t.calibration_folds := CASE WHEN perceptron.repeats_rows(d.id, source.dataset_id) THEN 0 END;
  END IF;
  t.calibration_folds := coalesce(t.calibration_folds, CASE WHEN perceptron.enough_for_folds(d, t) THEN nullif(source.calibration_folds, 0) END);
  RETURN t;
END $$;
COMMENT ON FUNCTION perceptron.with_inherited IS 'Internal: fills the settings that were not given from the job that a new one starts from.';

CREATE OR REPLACE FUNCTION perceptron.with_practical(t perceptron.tasks, d perceptron.datasets) RETURNS perceptron.tasks
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  has_text boolean := d.encoding @> '{"columns": [{"kind": "text"}]}';
  rare text := perceptron.rare_class(d);
BEGIN
  t.max_epochs := coalesce(t.max_epochs, CASE WHEN has_text THEN 30 ELSE least(greatest(200000 / d.samples, 10), 50) END);
  t.sample_order := coalesce(t.sample_order, 'shuffle');
  t.mistake := coalesce(t.mistake, CASE WHEN cardinality(d.classes) > 2 THEN 'rival' END);
  t.relative_margin := coalesce(t.relative_margin, CASE WHEN t.margin IS NOT NULL OR t.mistake = 'sign' THEN 0 WHEN has_text THEN 10 ELSE 1 END);
  t.keep := coalesce(t.keep, 'average');
  t.scale := coalesce(t.scale, CASE WHEN d.feature_names IS NULL AND NOT perceptron.mostly_dense(d) THEN 'maxabs' ELSE 'numbers' END);
  t.class_weight := coalesce(t.class_weight, CASE WHEN rare IS NOT NULL THEN 'balanced' END);
  t.calibration_folds := coalesce(t.calibration_folds, CASE WHEN perceptron.enough_for_folds(d, t) THEN 3 END);
  t.threshold := coalesce(t.threshold, CASE WHEN t.calibration_folds > 0 THEN 'f1:' || rare END);
  RETURN t;
END $$;
COMMENT ON FUNCTION perceptron.with_practical IS 'Internal: fills the settings in which the practical preset differs from the textbook one.';
