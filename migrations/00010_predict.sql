-- +goose Up
-- A model never changes, so predictor(job) is immutable: for a constant job id
-- the planner loads the model once, inlines the small functions below, and
-- leaves one call of plane_score for each row. A name can change, and is looked
-- up for each row unless the query says (SELECT perceptron.predictor('name')).

CREATE TYPE perceptron.predictor AS (
  job_id bigint, features integer, classes text[],
  weights float8[], indices integer[], ends integer[], biases float8[],
  scale_indices integer[], offsets float8[], scales float8[]);
COMMENT ON TYPE perceptron.predictor IS 'A linear model, ready to score with. The weights of class k end at weights[ends[k]].';

-- +goose StatementBegin
CREATE FUNCTION perceptron.predictor(model bigint) RETURNS perceptron.predictor
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  m perceptron.predictor;
  weights float8[] := '{}';
  indices integer[];
  ends integer[];
  biases float8[];
  w record;
BEGIN
  SELECT t.id, d.features, d.classes, p.indices, p.offsets, p.scales INTO m.job_id, m.features, m.classes, m.scale_indices, m.offsets, m.scales
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id JOIN perceptron.setups p ON p.job_id = t.id
  WHERE t.id = model AND t.kernel = 'linear';
  FOR w IN
    SELECT k.weights, k.indices, k.bias FROM unnest(m.classes) c(class),
      LATERAL (SELECT * FROM perceptron.weights k WHERE k.job_id = model AND k.class = c.class OFFSET 0) k
  LOOP
    weights := weights || w.weights;
    indices := indices || w.indices;
    ends := ends || cardinality(weights);
    biases := biases || w.bias;
  END LOOP;
  IF NOT FOUND THEN
    PERFORM perceptron.require_linear(perceptron.job(perceptron.model_id(model::text)), 'ctl predict %s FILE');
  END IF;
  RETURN (m.job_id, m.features, m.classes, weights, indices, ends, biases, m.scale_indices, m.offsets, m.scales);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.predictor(bigint) IS 'The model of a job, loaded for predict and score.';

CREATE FUNCTION perceptron.predictor(model text) RETURNS perceptron.predictor STABLE STRICT
RETURN perceptron.predictor(perceptron.model_id(model));
COMMENT ON FUNCTION perceptron.predictor(text) IS 'The model that a name means now. Pass (SELECT perceptron.predictor(name)) as the model to load it once for a whole query.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.check_sample(width integer, features float8[], indices integer[]) RETURNS void
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  PERFORM perceptron.require(features = '{}' OR array_ndims(features) = 1 AND array_lower(features, 1) = 1, 'features', 'must be a plain list of numbers');
  PERFORM perceptron.require(cardinality(features) = coalesce(cardinality(indices), width), 'features',
    format('has %s values, where %s', cardinality(features),
      CASE WHEN indices IS NULL THEN format('the model takes %s', width) ELSE format('indices has %s', cardinality(indices)) END),
    CASE WHEN indices IS NULL THEN 'for a sparse sample, pass its indices too' ELSE '' END);
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(features) x WHERE (abs(x) < 'infinity') IS NOT TRUE), 'features',
    'holds a null or a value that is not finite');
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(indices) WITH ORDINALITY e(i, k) WHERE (i > coalesce(indices[k - 1], 0)) IS NOT TRUE),
    'indices', 'must ascend from 1');
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.check_sample IS 'Internal: refuses a feature vector that a model of that width cannot score.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.plane_score(w float8[], w_indices integer[], bias float8, width integer, x float8[], indices integer[])
RETURNS float8 LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  s float8 := 0;
  j integer;
BEGIN
  IF w_indices IS NULL AND indices IS NULL AND cardinality(x) = width THEN
    -- Nearly every call ends here. Long expressions cost less than many statements.
    BEGIN
      FOR j IN 1 .. width - 9 BY 10 LOOP
        s := s + w[j] * x[j] + w[j + 1] * x[j + 1] + w[j + 2] * x[j + 2] + w[j + 3] * x[j + 3] + w[j + 4] * x[j + 4]
          + w[j + 5] * x[j + 5] + w[j + 6] * x[j + 6] + w[j + 7] * x[j + 7] + w[j + 8] * x[j + 8] + w[j + 9] * x[j + 9];
      END LOOP;
      FOR j IN width / 10 * 10 + 1 .. width LOOP
        s := s + w[j] * x[j];
      END LOOP;
      IF abs(s) < 'infinity' THEN
        RETURN s + bias;
      END IF;
    EXCEPTION WHEN numeric_value_out_of_range THEN
      NULL; -- The loop below lets a product underflow.
    END;
  ELSIF x IS NULL THEN
    RETURN NULL;
  END IF;
  PERFORM perceptron.check_sample(width, x, indices);
  s := 0;
  FOR k IN 1 .. cardinality(x) LOOP
    s := s + perceptron.times(perceptron.weight_of(w, w_indices, coalesce(indices[k], k)), x[k]);
  END LOOP;
  RETURN s + bias;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.plane_score IS 'Internal: the plain score of scaled features: left to right, bias last.';

CREATE FUNCTION perceptron.weight_of(w float8[], w_indices integer[], feature integer) RETURNS float8 IMMUTABLE
RETURN coalesce(CASE WHEN w_indices IS NULL THEN w[feature]
                     WHEN w_indices[width_bucket(feature, w_indices)] = feature THEN w[width_bucket(feature, w_indices)] END, 0);
COMMENT ON FUNCTION perceptron.weight_of IS 'Internal: one feature''s value in a dense or sparse vector; 0 if it is not listed.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.as_seen(m perceptron.predictor, features float8[], indices integer[]) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF features IS NULL THEN
    RETURN NULL;
  ELSIF indices IS NOT NULL OR array_dims(features) IS DISTINCT FROM format('[1:%s]', m.features) THEN
    PERFORM perceptron.check_sample(m.features, features, indices),
      perceptron.require(m.scale_indices IS NOT NULL OR m.scales IS NULL, 'indices', 'cannot go with a model that scales dense features');
  END IF;
  RETURN perceptron.scaled(features, coalesce(indices, CASE WHEN m.scale_indices IS NOT NULL THEN ARRAY(SELECT generate_series(1, m.features)) END),
    m.scale_indices, m.offsets, m.scales);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.as_seen IS 'Internal: a sample''s values under a model''s scaling.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.planes(m perceptron.predictor) RETURNS TABLE (place integer, class text, weights float8[], indices integer[], bias float8)
LANGUAGE sql IMMUTABLE BEGIN ATOMIC
  SELECT k, m.classes[k + (cardinality(m.classes) = 2)::integer], m.weights[coalesce(m.ends[k - 1], 0) + 1 : m.ends[k]],
    m.indices[coalesce(m.ends[k - 1], 0) + 1 : m.ends[k]], m.biases[k]
  FROM generate_subscripts(m.ends, 1) k;
END;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.planes IS 'Internal: a model''s weight vectors, a row for each.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.winner(m perceptron.predictor, features float8[], indices integer[], OUT class text, OUT score float8)
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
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
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.winner IS 'Internal: of three or more classes, the first with the highest score.';

CREATE FUNCTION perceptron.score(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL) RETURNS float8 IMMUTABLE
RETURN CASE
  WHEN cardinality(model.classes) > 2 THEN (perceptron.winner(model, features, indices)).score
  WHEN model.job_id IS NOT NULL THEN perceptron.plane_score(model.weights, model.indices, model.biases[1], model.features,
    CASE WHEN model.scales IS NULL THEN features ELSE perceptron.as_seen(model, features, indices) END, indices) END;
COMMENT ON FUNCTION perceptron.score(perceptron.predictor, float8[], integer[]) IS 'score, for a model that is loaded already.';

CREATE FUNCTION perceptron.predict(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL) RETURNS text IMMUTABLE
RETURN CASE
  WHEN cardinality(model.classes) > 2 THEN (perceptron.winner(model, features, indices)).class
  ELSE model.classes[1 + (perceptron.score(model, features, indices) >= 0)::integer] END;
COMMENT ON FUNCTION perceptron.predict(perceptron.predictor, float8[], integer[]) IS 'predict, for a model that is loaded already.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.explain(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL)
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
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.explain(perceptron.predictor, float8[], integer[]) IS 'explain, for a model that is loaded already.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.holdout(job bigint)
RETURNS TABLE (sample integer, key text, line bigint, label text, features float8[], indices integer[])
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT s.sample, s.key, s.line, s.label, s.features, s.indices
  FROM perceptron.job(job) j LEFT JOIN perceptron.setups p ON p.job_id = j.id, unnest(p.held_out) h(sample)
  JOIN LATERAL (SELECT * FROM perceptron.samples WHERE dataset_id = j.dataset_id AND sample = h.sample) s ON true
  ORDER BY s.sample
$$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.holdout IS 'The samples that a job kept out of training.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.confusion(job bigint) RETURNS TABLE (label text, prediction text, samples integer, held_out boolean)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT a.label, b.label, coalesce(c.samples, 0), j.holdout > 0
  FROM perceptron.job(perceptron.model_id(job::text)) j
  JOIN perceptron.datasets d ON d.id = j.dataset_id
  CROSS JOIN unnest(d.classes) WITH ORDINALITY a(label, class)
  CROSS JOIN unnest(d.classes) WITH ORDINALITY b(label, class)
  LEFT JOIN perceptron.confusions c ON c.job_id = j.id AND c.held_out = (j.holdout > 0) AND c.class = a.class AND c.prediction = b.class
  ORDER BY a.class, b.class
$$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.confusion IS 'A model''s confusion matrix, a row for each cell: on its held-out samples if it has any, else on its training samples.';
