-- +goose Up
-- A model never changes, so predictor(job) is immutable: for a constant job id
-- the planner loads the model once, inlines the small functions below, and
-- leaves one call of a sum for each row. A name can change, so each row also
-- checks that it still means the model that the planner loaded.
--
-- What takes a sample is only stable. Otherwise it could make a generated column,
-- whose table no dump could restore before the models are back.
--
-- PL/pgSQL copies the arrays that it is given, and an SQL function does not. So SQL
-- functions pick the weights that a sparse sample needs.

CREATE TYPE perceptron.predictor AS (
  job_id bigint, features integer, classes text[],
  weights float8[], indices integer[], ends integer[], biases float8[],
  scale_indices integer[], offsets float8[], scales float8[], keys bigint[]);
COMMENT ON TYPE perceptron.predictor IS 'A linear model, ready to score with. The weights of class k end at weights[ends[k]]. With three or more classes, keys holds k × 2³² + index, which ascends.';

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
    IF w.indices IS NOT NULL AND cardinality(m.classes) > 2 THEN
      m.keys := m.keys || ARRAY(SELECT (cardinality(ends)::bigint << 32) + unnest(w.indices));
    END IF;
  END LOOP;
  IF NOT FOUND THEN
    PERFORM perceptron.require_linear(perceptron.job(perceptron.model_id(model::text)), 'ctl predict %s FILE');
  END IF;
  RETURN (m.job_id, m.features, m.classes, weights, indices, ends, biases, m.scale_indices, m.offsets, m.scales, m.keys);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.predictor(bigint) IS 'The model of a job, loaded for predict and score.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.planned_job(model text) RETURNS bigint
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  job bigint := perceptron.model_id(model, missing_ok => true);
BEGIN
  RETURN (SELECT id FROM perceptron.tasks WHERE id = job AND kernel = 'linear');
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.planned_job IS 'Internal: the job whose linear model, if any, had this name when the statement was planned. Use it only if still_means agrees.';

CREATE FUNCTION perceptron.predictor(model text) RETURNS perceptron.predictor STABLE
RETURN CASE WHEN perceptron.still_means(model, perceptron.planned_job(model)) THEN perceptron.predictor(perceptron.planned_job(model))
            WHEN model IS NOT NULL THEN perceptron.predictor(perceptron.model_id(model)) END;
COMMENT ON FUNCTION perceptron.predictor(text) IS 'The model that a name means now.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.check_sample(width integer, features float8[], indices integer[]) RETURNS void
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  PERFORM perceptron.require(features = '{}' OR array_ndims(features) = 1 AND array_lower(features, 1) = 1, 'features', 'must be a plain list of numbers, with subscripts from 1');
  PERFORM perceptron.require(cardinality(features) = coalesce(cardinality(indices), width), 'features',
    format('has a length of %s, where %s', cardinality(features),
      CASE WHEN indices IS NULL THEN format('the model takes %s', width) ELSE format('indices has %s', cardinality(indices)) END),
    CASE WHEN indices IS NULL THEN 'for a sparse sample, pass its indices too' ELSE '' END);
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(features) x WHERE (abs(x) < 'infinity') IS NOT TRUE), 'features',
    'holds a null or a value that is not finite');
  PERFORM perceptron.require(coalesce(array_ndims(indices) = 1 AND array_lower(indices, 1) = 1, true), 'indices',
    'must be a plain list of numbers, with subscripts from 1');
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(indices) WITH ORDINALITY e(i, k) WHERE (i > coalesce(indices[k - 1], 0)) IS NOT TRUE),
    'indices', 'must ascend from 1');
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.check_sample IS 'Internal: refuses a feature vector that a model of that width cannot score.';

-- The sums that nearly every dense sample takes. In PL/pgSQL a statement, a loop
-- and a computed subscript each cost about as much as a term, and setting
-- search_path as much as fifteen. So narrow sums are written out, eight widths to
-- a function so that each stays quick to prepare, and operators name their schema.
--
-- A function is planned again whenever search_path differs from its last call. So
-- functions that set it use sum_within alone, and the others never do.
-- +goose StatementBegin
DO $do$
DECLARE
  f record;
  plain CONSTANT text := '(w[j + %1$s] * x[j + %1$s])';
  looped CONSTANT text := '
    FOR j IN 0 .. width - 10 BY 10 LOOP s := s + %s; END LOOP;
    FOR j IN (width / 10) * 10 .. width - 1 LOOP s := s + %s; END LOOP;
    RETURN s;';
BEGIN
  FOR f IN
    SELECT 'sum_up_to_' || most AS name, '' AS scaling, '' AS variables,
      format('RETURN CASE %s END;', string_agg(format('WHEN width <= %s THEN 0 + %s', width, terms), ' ' ORDER BY width)) AS body
    FROM generate_series(8, 32, 8) most, generate_series(most - 7, most) width,
      LATERAL (SELECT string_agg(format('(w[%1$s] * x[%1$s])', k), ' + ' ORDER BY k) AS terms FROM generate_series(1, width) k) t
    GROUP BY most
    UNION ALL
    SELECT name, scaling, 'DECLARE s pg_catalog.float8 := 0;', format(looped, string_agg(format(term, k), ' + ' ORDER BY k), format(term, 1))
    FROM (VALUES ('sum_wide', '', plain), ('sum_within', '', plain),
                 ('sum_scaled', ', offsets float8[], scales float8[]', '(w[j + %1$s] * ((x[j + %1$s] - offsets[j + %1$s]) / scales[j + %1$s]))')
         ) kind(name, scaling, term), generate_series(1, 10) k
    GROUP BY name, scaling, term
  LOOP
    EXECUTE format('CREATE FUNCTION perceptron.%s(w float8[], x float8[], width integer%s) RETURNS float8 LANGUAGE plpgsql STABLE AS %L',
      f.name, f.scaling, format('%s BEGIN %s EXCEPTION WHEN numeric_value_out_of_range THEN RETURN NULL; END',
        f.variables, regexp_replace(f.body, ' ([-+*/]|<=) ', ' OPERATOR(pg_catalog.\1) ', 'g')));
    EXECUTE format('COMMENT ON FUNCTION perceptron.%s IS %L', f.name, 'Internal: w·x from left to right, or null if anything is out of range.');
  END LOOP;
END $do$;
-- +goose StatementEnd

CREATE FUNCTION perceptron.if_finite(x float8) RETURNS float8 IMMUTABLE RETURN nullif(nullif(nullif(x, 'NaN'), 'infinity'), '-infinity');
COMMENT ON FUNCTION perceptron.if_finite IS 'Internal: a number if it is finite, else null.';

CREATE FUNCTION perceptron.dense_sum(w float8[], x float8[], width integer, offsets float8[], scales float8[]) RETURNS float8 STABLE
RETURN CASE WHEN cardinality(x) = width THEN perceptron.if_finite(CASE
  WHEN scales IS NOT NULL THEN perceptron.sum_scaled(w, x, width, offsets, scales)
  WHEN width <= 8 THEN perceptron.sum_up_to_8(w, x, width)
  WHEN width <= 16 THEN perceptron.sum_up_to_16(w, x, width)
  WHEN width <= 24 THEN perceptron.sum_up_to_24(w, x, width)
  WHEN width <= 32 THEN perceptron.sum_up_to_32(w, x, width)
  ELSE perceptron.sum_wide(w, x, width) END) END;
COMMENT ON FUNCTION perceptron.dense_sum IS 'Internal: w·x for dense vectors, or null if x needs the care that careful_sum takes.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.careful_sum(w float8[], width integer, x float8[], indices integer[])
RETURNS float8 LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  s float8 := 0;
BEGIN
  IF x IS NULL THEN
    RETURN NULL;
  END IF;
  PERFORM perceptron.check_sample(width, x, indices);
  FOR k IN 1 .. cardinality(x) LOOP
    s := s + perceptron.times(w[k], x[k]);
  END LOOP;
  RETURN s;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.careful_sum IS 'Internal: w·x from left to right, given the weight for each value. It refuses a bad sample, and lets a product underflow.';

CREATE FUNCTION perceptron.weight_of(w float8[], w_indices integer[], feature integer) RETURNS float8 IMMUTABLE
RETURN coalesce(CASE WHEN w_indices IS NULL THEN w[feature]
                     WHEN w_indices[width_bucket(feature, w_indices)] = feature THEN w[width_bucket(feature, w_indices)] END, 0);
COMMENT ON FUNCTION perceptron.weight_of IS 'Internal: one feature''s value in a dense or sparse vector; 0 if it is not listed.';

CREATE FUNCTION perceptron.weights_for(w float8[], w_indices integer[], x float8[], indices integer[]) RETURNS float8[] IMMUTABLE
RETURN ARRAY(SELECT perceptron.weight_of(w, w_indices, coalesce(i, k)) FROM (SELECT generate_series(1, cardinality(x)) k, unnest(indices) i) places);
COMMENT ON FUNCTION perceptron.weights_for IS 'Internal: the weight for each value of a sample. Pass stored weights as w[:], as for scaled.';

CREATE FUNCTION perceptron.plane_score(w float8[], w_indices integer[], bias float8, width integer, x float8[], indices integer[])
RETURNS float8 STABLE
RETURN bias + CASE WHEN w_indices IS NULL AND indices IS NULL
  THEN coalesce(CASE WHEN cardinality(x) = width THEN perceptron.if_finite(perceptron.sum_within(w, x, width)) END, perceptron.careful_sum(w, width, x, NULL))
  ELSE perceptron.careful_sum(perceptron.weights_for(w, w_indices, x, indices), width, x, indices) END;
COMMENT ON FUNCTION perceptron.plane_score IS 'Internal: the plain score of scaled features: left to right, bias last. It is for functions that set search_path.';

CREATE FUNCTION perceptron.narrowed(m perceptron.predictor, wanted integer[]) RETURNS perceptron.predictor IMMUTABLE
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
  IF indices IS NULL AND m.scale_indices IS NOT NULL THEN
    indices := ARRAY(SELECT generate_series(1, m.features));
  END IF;
  -- With no subquery, this expression is prepared once for a transaction.
  RETURN CASE WHEN m.scales IS NULL THEN features ELSE perceptron.scaled(features, indices, m.scale_indices, m.offsets, m.scales) END;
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
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.winner IS 'Internal: the highest score of a model''s weight vectors and, of three or more classes, the first that has it.';

CREATE FUNCTION perceptron.score(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL) RETURNS float8 STABLE
RETURN CASE
  WHEN model.indices IS NOT NULL THEN (perceptron.winner(perceptron.narrowed(model, indices), features, indices)).score
  WHEN cardinality(model.classes) > 2 THEN (perceptron.winner(model, features, indices)).score
  WHEN model.job_id IS NOT NULL THEN coalesce(
    CASE WHEN indices IS NULL THEN perceptron.dense_sum(model.weights, features, model.features, model.offsets, model.scales) END + model.biases[1],
    (perceptron.winner(model, features, indices)).score) END;
COMMENT ON FUNCTION perceptron.score(perceptron.predictor, float8[], integer[]) IS 'score, for a model that is loaded already.';

CREATE FUNCTION perceptron.predict(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL) RETURNS text STABLE
RETURN CASE
  WHEN cardinality(model.classes) > 2 THEN (perceptron.winner(
    CASE WHEN model.indices IS NULL THEN model ELSE perceptron.narrowed(model, indices) END, features, indices)).class
  ELSE CASE perceptron.score(model, features, indices) >= 0 WHEN true THEN model.classes[2] WHEN false THEN model.classes[1] END END;
COMMENT ON FUNCTION perceptron.predict(perceptron.predictor, float8[], integer[]) IS 'predict, for a model that is loaded already.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.terms(model perceptron.predictor, features float8[], indices integer[])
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
COMMENT ON FUNCTION perceptron.terms IS 'Internal: the rows of explain.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.explain(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.terms(perceptron.narrowed(model, indices), features, indices);
END;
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
