CREATE OR REPLACE VIEW perceptron.current_names AS
SELECT id, name, job_id, previous_id, set_by, set_at, evaluation_id, note FROM perceptron.model_names n
WHERE NOT EXISTS (SELECT FROM perceptron.model_names later WHERE later.name = n.name AND later.id > n.id);
COMMENT ON VIEW perceptron.current_names IS 'The last row of model_names for each name.';

CREATE OR REPLACE VIEW perceptron.models AS
SELECT r.job_id, (SELECT n.name FROM perceptron.current_names n WHERE n.job_id = r.job_id ORDER BY n.id DESC LIMIT 1) AS name,
  r.kept, r.kept_epoch, r.train_accuracy, r.holdout_accuracy, r.loss, r.digest,
  r.threshold, r.slope, r.intercept, r.out_of_fold_accuracy, r.auc, r.average_precision, r.log_loss
FROM perceptron.results r;
COMMENT ON VIEW perceptron.models IS 'One row for each job that succeeded.';
COMMENT ON COLUMN perceptron.models.name IS 'The newest name that means this model now.';

CREATE OR REPLACE FUNCTION perceptron.feature_names(dataset bigint, indices integer[]) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  names text[];
  base integer;
BEGIN
  SELECT feature_names, encoding ->> 'index_base' INTO names, base FROM perceptron.datasets WHERE id = dataset;
  IF indices IS NULL THEN
    RETURN names;
  ELSIF names IS NULL THEN
    RETURN ARRAY(SELECT (unnest(indices) - 1 + base)::text);
  END IF;
  -- A subscript of a stored text array costs time in its position. One of a variable does not, unless a custom plan makes it a constant.
  RETURN ARRAY(SELECT names[i] FROM unnest(indices) i WHERE i BETWEEN 1 AND cardinality(names));
END $$;
COMMENT ON FUNCTION perceptron.feature_names IS 'The names of the features that an indices column lists; of all, if it is null.';

CREATE OR REPLACE FUNCTION perceptron.weight_names(job bigint, indices integer[]) RETURNS text[]
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
  SELECT perceptron.feature_names(d.id, weight_names.indices[:width_bucket(d.features, weight_names.indices)])
    || CASE WHEN p.derived IS NOT NULL THEN perceptron.derived_names(p.derived, d.features, weight_names.indices) END
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id JOIN perceptron.setups p ON p.job_id = t.id WHERE t.id = job
$$;
COMMENT ON FUNCTION perceptron.weight_names IS 'The names of the features that a job''s weights apply to, bins and pairs included, given the weights'' indices column.';

CREATE OR REPLACE VIEW perceptron.coefficients AS
SELECT w.job_id, w.class, c.feature, c.weight, coalesce(c.number, c.place)::integer AS number
FROM perceptron.weights w
CROSS JOIN LATERAL unnest(perceptron.weight_names(w.job_id, w.indices), w.weights, w.indices)
  WITH ORDINALITY c(feature, weight, number, place)
WHERE w.weights IS NOT NULL;
COMMENT ON VIEW perceptron.coefficients IS 'The kept weights, a row for each. For a sparse dataset or a job with pairs, a feature with no row has weight 0.';
COMMENT ON COLUMN perceptron.coefficients.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.coefficients.class IS 'The class that a high score stands for.';
COMMENT ON COLUMN perceptron.coefficients.feature IS 'The feature''s name.';
COMMENT ON COLUMN perceptron.coefficients.weight IS 'Its weight, which applies to the scaled value.';
COMMENT ON COLUMN perceptron.coefficients.number IS 'The feature''s number, from 1. Bins and pairs follow the dataset''s features.';
