-- A model never changes, so predictor(job) is immutable: for a constant job id
-- the planner loads the model once, inlines the small functions that score, and
-- leaves one call of a sum for each row. A name can change, so each row also
-- checks that it still means the model that the planner loaded.
--
-- What takes a sample is only stable. Otherwise it could make a generated column,
-- whose table no dump could restore before the models are back.

CREATE OR REPLACE FUNCTION perceptron.predictor(model bigint) RETURNS perceptron.predictor
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  m perceptron.predictor := perceptron.transform_of(model);
BEGIN
  SELECT r.threshold, r.slope, r.intercept INTO m.threshold, m.slope, m.intercept
  FROM perceptron.results r JOIN perceptron.tasks t ON t.id = r.job_id WHERE t.id = model AND t.kernel = 'linear';
  IF NOT FOUND THEN
    PERFORM perceptron.require_linear(perceptron.job(perceptron.model_id(model::text)), 'ctl predict %s FILE');
  END IF;
  IF cardinality(m.classes) = 2 THEN
    SELECT w.weights[:], w.indices[:], ARRAY[cardinality(w.weights)], ARRAY[w.bias] INTO m.weights, m.indices, m.ends, m.biases
    FROM perceptron.weights w WHERE w.job_id = model;
    RETURN m;
  END IF;
  WITH planes AS MATERIALIZED (
    SELECT k, w.weights, w.indices, w.bias, sum(cardinality(w.weights)) OVER (ORDER BY k)::integer AS last
    FROM unnest(m.classes) WITH ORDINALITY c(class, k) JOIN perceptron.weights w ON w.job_id = model AND w.class = c.class ORDER BY k)
  SELECT ARRAY(SELECT unnest(weights) FROM planes), array_agg(last), array_agg(bias),
    CASE WHEN count(indices) > 0 THEN ARRAY(SELECT unnest(indices) FROM planes) END,
    CASE WHEN count(indices) > 0 THEN ARRAY(SELECT (k << 32) + unnest(indices) FROM planes) END
  INTO m.weights, m.ends, m.biases, m.indices, m.keys FROM planes;
  RETURN m;
END $$;
COMMENT ON FUNCTION perceptron.predictor(bigint) IS 'The model of a job, loaded for predict and score.';

CREATE OR REPLACE FUNCTION perceptron.planned_job(model text) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  job bigint := perceptron.model_id(model, missing_ok => true);
BEGIN
  RETURN (SELECT id FROM perceptron.tasks WHERE id = job AND kernel = 'linear');
END $$;
COMMENT ON FUNCTION perceptron.planned_job IS 'Internal: the job whose linear model, if any, had this name when the statement was planned. Use it only if still_means agrees.';

CREATE OR REPLACE FUNCTION perceptron.as_planned(model text) RETURNS boolean STABLE
RETURN perceptron.still_means(model, perceptron.planned_job(model));
COMMENT ON FUNCTION perceptron.as_planned IS 'Internal: whether a name still means its planned_job.';

CREATE OR REPLACE FUNCTION perceptron.predictor(model text) RETURNS perceptron.predictor STABLE
RETURN CASE WHEN perceptron.as_planned(model) THEN perceptron.predictor(perceptron.planned_job(model))
            WHEN model IS NOT NULL THEN perceptron.predictor(perceptron.model_id(model)) END;
COMMENT ON FUNCTION perceptron.predictor(text) IS 'The model that a name means now.';
