CREATE OR REPLACE FUNCTION perceptron.terms(model perceptron.predictor, features float8[], indices integer[])
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
#variable_conflict use_variable
DECLARE
  known integer;
  x float8[];
  names text[];
BEGIN
  IF features IS NULL OR model.job_id IS NULL THEN
    RETURN;
  END IF;
  PERFORM perceptron.check_sample(model.features, features, indices);
  x := perceptron.as_seen(model, features, indices);
  known := coalesce(width_bucket(model.features, indices), model.features);
  indices := coalesce(indices[:known], ARRAY(SELECT generate_series(1, known)));
  names := perceptron.feature_names((perceptron.job(model.job_id)).dataset_id, indices);
  RETURN QUERY
  SELECT p.class, t.name, t.x, t.w, perceptron.times(t.w, t.x) + 0
  FROM perceptron.planes(model) p, LATERAL (
    SELECT f.place, f.name, f.x, perceptron.weight_of(p.weights, p.indices, f.number) AS w
    FROM unnest(names, x[:known], indices) WITH ORDINALITY f(name, x, number, place)
    UNION ALL SELECT NULL, NULL, 1, p.bias) t
  ORDER BY p.place, t.place NULLS LAST;
END $$;
COMMENT ON FUNCTION perceptron.terms IS 'Internal: the rows of explain.';

CREATE OR REPLACE FUNCTION perceptron.explain(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.terms(perceptron.narrowed(model, indices), features, indices);
END;
COMMENT ON FUNCTION perceptron.explain(perceptron.predictor, float8[], integer[]) IS 'explain, for a model that is loaded already.';

CREATE OR REPLACE FUNCTION perceptron.explain(model bigint, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.explain(perceptron.predictor(model), features, indices);
END;
COMMENT ON FUNCTION perceptron.explain(bigint, float8[], integer[]) IS 'One score, split by feature: the scaled value times its weight. The last row of a class, with no feature, is the bias. Added in order, they give the score.';

CREATE OR REPLACE FUNCTION perceptron.explain(model text, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.explain(perceptron.predictor(model), features, indices);
END;
COMMENT ON FUNCTION perceptron.explain(text, float8[], integer[]) IS 'One score, split by feature: the scaled value times its weight. The last row of a class, with no feature, is the bias. Added in order, they give the score.';
