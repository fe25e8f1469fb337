CREATE OR REPLACE FUNCTION perceptron.narrowed(m perceptron.predictor, wanted integer[]) RETURNS perceptron.predictor IMMUTABLE
RETURN CASE WHEN m.indices IS NULL OR wanted IS NULL THEN m ELSE (
  SELECT (m.job_id, m.features, m.classes, coalesce(array_agg(weight ORDER BY k, i), '{}'), coalesce(array_agg(i ORDER BY k, i), '{}'),
    ARRAY(SELECT generate_subscripts(m.ends, 1) * cardinality(wanted)), m.biases,
    CASE WHEN m.scales IS NOT NULL THEN wanted END, NULL,
    CASE WHEN m.scales IS NOT NULL THEN ARRAY(SELECT coalesce(nullif(perceptron.weight_of(m.scales, m.scale_indices, i), 0), 1) FROM unnest(wanted) i) END,
    NULL)::perceptron.predictor
  FROM generate_subscripts(m.ends, 1) k, unnest(wanted) i,
    LATERAL (SELECT CASE WHEN m.keys IS NULL THEN width_bucket(i, m.indices) ELSE width_bucket((k::bigint << 32) + i, m.keys) END AS place) found,
    LATERAL (SELECT CASE WHEN m.indices[place] = i AND place > coalesce(m.ends[k - 1], 0) THEN m.weights[place] ELSE 0 END AS weight) picked) END;
COMMENT ON FUNCTION perceptron.narrowed IS 'Internal: a sparse model with only the features that a sparse sample sets. Any other is left as it is.';

CREATE OR REPLACE FUNCTION perceptron.as_seen(m perceptron.predictor, features float8[], indices integer[]) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF features IS NULL THEN
    RETURN NULL;
  ELSIF indices IS NOT NULL OR array_dims(features) IS DISTINCT FROM format('[1:%s]', m.features) THEN
    PERFORM perceptron.check_sample(m.features, features, indices),
      perceptron.require(m.scale_indices IS NOT NULL OR m.scales IS NULL, 'indices', 'cannot go with a model that scales dense features');
  END IF;
  IF indices IS NULL AND m.scale_indices IS NOT NULL THEN
    indices := ARRAY(SELECT generate_series(1, m.features));
  END IF;
  -- With no subquery, this expression is prepared once for a transaction.
  RETURN CASE WHEN m.scales IS NULL THEN features ELSE perceptron.scaled(features, indices, m.scale_indices, m.offsets, m.scales) END;
END $$;
COMMENT ON FUNCTION perceptron.as_seen IS 'Internal: a sample''s values under a model''s scaling.';

CREATE OR REPLACE FUNCTION perceptron.planes(m perceptron.predictor) RETURNS TABLE (place integer, class text, weights float8[], indices integer[], bias float8)
LANGUAGE sql IMMUTABLE BEGIN ATOMIC
  SELECT k, m.classes[k + (cardinality(m.classes) = 2)::integer], m.weights[coalesce(m.ends[k - 1], 0) + 1 : m.ends[k]],
    m.indices[coalesce(m.ends[k - 1], 0) + 1 : m.ends[k]], m.biases[k]
  FROM generate_subscripts(m.ends, 1) k;
END;
COMMENT ON FUNCTION perceptron.planes IS 'Internal: a model''s weight vectors, a row for each.';

CREATE OR REPLACE FUNCTION perceptron.winner(m perceptron.predictor, features float8[], indices integer[], OUT class text, OUT score float8)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  x float8[] := perceptron.as_seen(m, features, indices);
  s float8;
  first integer := 1;
BEGIN
  FOR k IN 1 .. cardinality(m.ends) LOOP
    s := perceptron.plane_score(m.weights[first : m.ends[k]], m.indices[first : m.ends[k]], m.biases[k], m.features, x, indices);
    IF s > coalesce(score, '-infinity') THEN
      class := m.classes[k];
      score := s;
    END IF;
    first := m.ends[k] + 1;
  END LOOP;
END $$;
COMMENT ON FUNCTION perceptron.winner IS 'Internal: the highest score of a model''s weight vectors and, of three or more classes, the first that has it.';

CREATE OR REPLACE FUNCTION perceptron.score(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL) RETURNS float8 STABLE
RETURN CASE
  WHEN model.indices IS NOT NULL THEN (perceptron.winner(perceptron.narrowed(model, indices), features, indices)).score
  WHEN cardinality(model.classes) > 2 THEN (perceptron.winner(model, features, indices)).score
  WHEN model.job_id IS NOT NULL THEN coalesce(
    CASE WHEN indices IS NULL THEN perceptron.dense_sum(model.weights, features, model.features, model.offsets, model.scales) END + model.biases[1],
    (perceptron.winner(model, features, indices)).score) END;
COMMENT ON FUNCTION perceptron.score(perceptron.predictor, float8[], integer[]) IS 'score, for a model that is loaded already.';

CREATE OR REPLACE FUNCTION perceptron.predict(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL) RETURNS text STABLE
RETURN CASE
  WHEN cardinality(model.classes) > 2 THEN (perceptron.winner(
    CASE WHEN model.indices IS NULL THEN model ELSE perceptron.narrowed(model, indices) END, features, indices)).class
  ELSE CASE perceptron.score(model, features, indices) >= 0 WHEN true THEN model.classes[2] WHEN false THEN model.classes[1] END END;
COMMENT ON FUNCTION perceptron.predict(perceptron.predictor, float8[], integer[]) IS 'predict, for a model that is loaded already.';

CREATE OR REPLACE FUNCTION perceptron.predict(model bigint, features float8[], indices integer[] DEFAULT NULL) RETURNS text STABLE
RETURN perceptron.predict(perceptron.predictor(model), features, indices);
COMMENT ON FUNCTION perceptron.predict(bigint, float8[], integer[]) IS 'The label that a model predicts for unscaled features, as in samples.';

CREATE OR REPLACE FUNCTION perceptron.predict(model text, features float8[], indices integer[] DEFAULT NULL) RETURNS text STABLE
RETURN perceptron.predict(perceptron.predictor(model), features, indices);
COMMENT ON FUNCTION perceptron.predict(text, float8[], integer[]) IS 'The label that a model predicts for unscaled features, as in samples.';

CREATE OR REPLACE FUNCTION perceptron.score(model bigint, features float8[], indices integer[] DEFAULT NULL) RETURNS float8 STABLE
RETURN perceptron.score(perceptron.predictor(model), features, indices);
COMMENT ON FUNCTION perceptron.score(bigint, float8[], integer[]) IS 'The exact score of unscaled features; with more than two classes, the highest.';

CREATE OR REPLACE FUNCTION perceptron.score(model text, features float8[], indices integer[] DEFAULT NULL) RETURNS float8 STABLE
RETURN perceptron.score(perceptron.predictor(model), features, indices);
COMMENT ON FUNCTION perceptron.score(text, float8[], integer[]) IS 'The exact score of unscaled features; with more than two classes, the highest.';
