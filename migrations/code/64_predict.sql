-- An SQL function is inlined only if it uses each costly argument once, and only then is a constant model loaded once.
-- So the functions that take a model's id or name pass the sample on in a single call.

CREATE OR REPLACE FUNCTION perceptron.planes(m perceptron.predictor) RETURNS TABLE (place integer, class text, weights float8[], indices integer[], bias float8)
LANGUAGE sql STABLE BEGIN ATOMIC
  SELECT k, class, coalesce(m.weights[coalesce(m.ends[k - 1], 0) + 1 : m.ends[k]], stored.weights[:],
      -- A prepared statement can outlive its model, and model_id then raises the error.
      CASE WHEN perceptron.model_id(m.job_id::text) IS NULL THEN NULL::float8[] END),
    coalesce(m.indices[coalesce(m.ends[k - 1], 0) + 1 : m.ends[k]], stored.indices[:]), m.biases[k]
  FROM (SELECT k, m.classes[k + (cardinality(m.classes) = 2)::integer] AS class FROM generate_subscripts(m.biases, 1) k) places
  LEFT JOIN LATERAL (
    SELECT w.weights, w.indices FROM perceptron.weights w -- Its unique index holds the class's hash.
    WHERE m.weights IS NULL AND w.job_id = m.job_id AND hashtextextended(w.class, 0) = hashtextextended(places.class, 0) OFFSET 0) stored ON true;
END;
COMMENT ON FUNCTION perceptron.planes IS 'Internal: a model''s weight vectors, a row for each. It reads those that row_predictor left unloaded.';

CREATE OR REPLACE FUNCTION perceptron.weight_place(m perceptron.predictor, plane integer, feature integer) RETURNS integer IMMUTABLE
RETURN CASE WHEN m.indices IS NULL THEN (plane - 1) * m.ends[1] + feature
            WHEN m.keys IS NULL THEN width_bucket(feature, m.indices)
            ELSE width_bucket((plane::bigint << 32) + feature, m.keys) END;
COMMENT ON FUNCTION perceptron.weight_place IS 'Internal: where weight_at looks for a weight.';

CREATE OR REPLACE FUNCTION perceptron.weight_at(m perceptron.predictor, plane integer, feature integer, place integer) RETURNS float8 IMMUTABLE
RETURN CASE WHEN m.indices IS NULL OR m.indices[place] = feature AND (plane = 1 OR place > m.ends[plane - 1]) THEN m.weights[place] ELSE 0 END;
COMMENT ON FUNCTION perceptron.weight_at IS 'Internal: a feature''s weight in one weight vector, given its weight_place.';

CREATE OR REPLACE FUNCTION perceptron.sums(m perceptron.predictor, x perceptron.encoded) RETURNS TABLE (scores float8[]) STABLE BEGIN ATOMIC
  SELECT ARRAY(
    SELECT m.biases[plane] + (
      SELECT coalesce(sum(perceptron.times(w, v)), 0)
      FROM (SELECT v, perceptron.weight_at(m, plane, i, place) AS w
            FROM (SELECT v, coalesce(i, k) AS i, perceptron.weight_place(m, plane, coalesce(i, k)) AS place
                  FROM (SELECT unnest(x.features) v, unnest(x.indices) i, generate_subscripts(x.features, 1) k) entries OFFSET 0) placed OFFSET 0) terms)
    FROM (SELECT generate_series(1, cardinality(m.ends)) plane) planes) OFFSET 0;
END;
COMMENT ON FUNCTION perceptron.sums IS 'Internal: the score of a transformed sample for each weight vector: left to right, bias last. It is inlined, as transformed is.';

-- PL/pgSQL keeps its plan from one statement to the next, but copies the model at each call. An SQL function copies
-- nothing, but is planned for each statement, and for each row if another SQL function calls it.
CREATE OR REPLACE FUNCTION perceptron.small_scores(m perceptron.predictor, x perceptron.encoded) RETURNS float8[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
  x := perceptron.checked(m.features, x);
  RETURN (SELECT s.scores FROM perceptron.transformed(m, x) y, perceptron.sums(m, y) s);
END $$;
COMMENT ON FUNCTION perceptron.small_scores IS 'Internal: scores, for a model that is quick to copy.';

CREATE OR REPLACE FUNCTION perceptron.large_scores(m perceptron.predictor, x perceptron.encoded) RETURNS float8[] STABLE SET jit = off
RETURN (SELECT s.scores FROM perceptron.checked(m.features, x) c, perceptron.transformed(m, c) y, perceptron.sums(m, y) s);
COMMENT ON FUNCTION perceptron.large_scores IS 'Internal: scores, for a model that is slow to copy.';

CREATE OR REPLACE FUNCTION perceptron.scores(m perceptron.predictor, x perceptron.encoded) RETURNS float8[] STABLE
RETURN coalesce(
  CASE WHEN m.indices IS NULL AND m.ends[1] = m.features AND x.indices IS NULL
    THEN perceptron.quick_scores(m.weights, m.biases, x.features, m.features, m.offsets, m.scales) END,
  CASE WHEN m.weights IS NULL AND m.job_id IS NOT NULL THEN perceptron.paged_scores(m, x)
       WHEN cardinality(m.weights) + coalesce(cardinality(m.scales), 0) <= 100000 THEN perceptron.small_scores(m, x)
       WHEN m.job_id IS NOT NULL THEN perceptron.large_scores(m, x) END);
COMMENT ON FUNCTION perceptron.scores IS 'Internal: the score of a caller''s sample for each weight vector.';

CREATE OR REPLACE FUNCTION perceptron.highest(scores float8[]) RETURNS float8
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  top float8;
  score float8;
BEGIN
  FOREACH score IN ARRAY scores LOOP
    top := greatest(top, score);
  END LOOP;
  RETURN top;
END $$;
COMMENT ON FUNCTION perceptron.highest IS 'Internal: the highest of some scores.';

CREATE OR REPLACE FUNCTION perceptron.decide(scores float8[], threshold float8) RETURNS integer
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  RETURN CASE cardinality(scores) WHEN 1 THEN 1 + (scores[1] >= threshold)::integer ELSE array_position(scores, perceptron.highest(scores)) END;
END $$;
COMMENT ON FUNCTION perceptron.decide IS 'Internal: the number of the class that some scores predict.';

CREATE OR REPLACE FUNCTION perceptron.is_plain(m perceptron.predictor) RETURNS boolean IMMUTABLE
RETURN m.indices IS NULL AND cardinality(m.weights) = m.features;
COMMENT ON FUNCTION perceptron.is_plain IS 'Internal: whether a model is one dense weight vector with no derived feature, which dense_sum scales and scores in one pass.';

CREATE OR REPLACE FUNCTION perceptron.score(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL) RETURNS float8 STABLE
RETURN coalesce(
  CASE WHEN perceptron.is_plain(model) AND indices IS NULL
    THEN perceptron.dense_sum(model.weights, features, model.features, model.offsets, model.scales) + model.biases[1] END,
  perceptron.highest(perceptron.scores(model, (features, indices))));
COMMENT ON FUNCTION perceptron.score(perceptron.predictor, float8[], integer[]) IS 'score, for a model that is loaded already.';

CREATE OR REPLACE FUNCTION perceptron.predict(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL) RETURNS text STABLE
RETURN CASE
  WHEN cardinality(model.classes) > 2 THEN model.classes[perceptron.decide(perceptron.scores(model, (features, indices)), 0)]
  ELSE CASE perceptron.score(model, features, indices) >= model.threshold WHEN true THEN model.classes[2] WHEN false THEN model.classes[1] END END;
COMMENT ON FUNCTION perceptron.predict(perceptron.predictor, float8[], integer[]) IS 'predict, for a model that is loaded already.';

CREATE OR REPLACE FUNCTION perceptron.predict(model bigint, features float8[], indices integer[] DEFAULT NULL) RETURNS text STABLE
RETURN perceptron.predict(perceptron.row_predictor(model, load_binary => true), features, indices);
COMMENT ON FUNCTION perceptron.predict(bigint, float8[], integer[]) IS 'The label that a model predicts for unscaled features, as in samples.';

-- Given predictor(name), which is no constant, predict could not be inlined, and would take three times as long.
CREATE OR REPLACE FUNCTION perceptron.predict_named(model text, planned perceptron.predictor, features float8[], indices integer[]) RETURNS text STABLE
RETURN CASE WHEN perceptron.still_means(model, planned.job_id) THEN perceptron.predict(planned, features, indices)
            WHEN model IS NOT NULL THEN perceptron.predict(perceptron.model_id(model), features, indices) END;
COMMENT ON FUNCTION perceptron.predict_named IS 'Internal: predict, given a name and the model of its planned_job.';

CREATE OR REPLACE FUNCTION perceptron.predict(model text, features float8[], indices integer[] DEFAULT NULL) RETURNS text STABLE
RETURN perceptron.predict_named(model, perceptron.row_predictor(perceptron.planned_job(model), load_binary => true), features, indices);
COMMENT ON FUNCTION perceptron.predict(text, float8[], integer[]) IS 'The label that a model predicts for unscaled features, as in samples.';

CREATE OR REPLACE FUNCTION perceptron.score(model bigint, features float8[], indices integer[] DEFAULT NULL) RETURNS float8 STABLE
RETURN perceptron.score(perceptron.row_predictor(model, load_binary => true), features, indices);
COMMENT ON FUNCTION perceptron.score(bigint, float8[], integer[]) IS 'The exact score of unscaled features; with more than two classes, the highest.';

CREATE OR REPLACE FUNCTION perceptron.score_named(model text, planned perceptron.predictor, features float8[], indices integer[]) RETURNS float8 STABLE
RETURN CASE WHEN perceptron.still_means(model, planned.job_id) THEN perceptron.score(planned, features, indices)
            WHEN model IS NOT NULL THEN perceptron.score(perceptron.model_id(model), features, indices) END;
COMMENT ON FUNCTION perceptron.score_named IS 'Internal: score, given a name and the model of its planned_job.';

CREATE OR REPLACE FUNCTION perceptron.score(model text, features float8[], indices integer[] DEFAULT NULL) RETURNS float8 STABLE
RETURN perceptron.score_named(model, perceptron.row_predictor(perceptron.planned_job(model), load_binary => true), features, indices);
COMMENT ON FUNCTION perceptron.score(text, float8[], integer[]) IS 'The exact score of unscaled features; with more than two classes, the highest.';
