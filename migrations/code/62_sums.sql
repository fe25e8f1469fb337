CREATE OR REPLACE FUNCTION perceptron.check_sample(width integer, features float8[], indices integer[]) RETURNS void
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  i integer;
  last integer := 0;
BEGIN
  -- Most samples are sound, and one expression tells that sooner than the checks that name a fault.
  IF array_dims(features) = '[1:' || coalesce(cardinality(indices), width) || ']' AND 'infinity' > ALL (features) AND '-infinity' < ALL (features)
    AND (indices IS NULL OR array_dims(indices) = array_dims(features))
  THEN
    FOREACH i IN ARRAY coalesce(indices, '{}') LOOP
      last := CASE WHEN i > last THEN i END;
    END LOOP;
    IF last IS NOT NULL THEN
      RETURN;
    END IF;
  END IF;
  PERFORM perceptron.require(features = '{}' OR array_ndims(features) = 1 AND array_lower(features, 1) = 1, 'features', 'must be a plain list of numbers, with subscripts from 1');
  PERFORM perceptron.require(cardinality(features) = coalesce(cardinality(indices), width), 'features',
    format('has a length of %s, where %s', cardinality(features),
      CASE WHEN indices IS NULL THEN format('the model takes %s', width) ELSE format('indices has %s', cardinality(indices)) END),
    CASE WHEN indices IS NULL THEN 'for a sparse sample, pass its indices too' ELSE '' END);
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(features) x WHERE (abs(x) < 'infinity') IS NOT TRUE), 'features',
    'holds a null or a value that is not finite');
  PERFORM perceptron.require(coalesce(array_ndims(indices) = 1 AND array_lower(indices, 1) = 1, true), 'indices',
    'must be a plain list of numbers, with subscripts from 1');
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(indices) WITH ORDINALITY e(number, k) WHERE (number > coalesce(indices[k - 1], 0)) IS NOT TRUE),
    'indices', 'must ascend from 1');
END $$;
COMMENT ON FUNCTION perceptron.check_sample IS 'Internal: refuses a feature vector that a model of that width cannot score.';

CREATE OR REPLACE FUNCTION perceptron.checked(width integer, x perceptron.encoded) RETURNS perceptron.encoded
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  known integer;
BEGIN
  IF x.features IS NULL THEN
    RETURN NULL;
  END IF;
  PERFORM perceptron.check_sample(width, x.features, x.indices);
  known := coalesce(width_bucket(width, x.indices), width);
  RETURN (x.features[:known], x.indices[:known]);
END $$;
COMMENT ON FUNCTION perceptron.checked IS 'Internal: a caller''s sample, checked, and without the indices past a dataset''s features.';

-- Setting search_path would take a third of the time of predict (`bench/run serving`). So dense_sum does not, and
-- names the schema of every function, operator and type. PL/pgSQL plans a function again whenever search_path differs
-- from its last call. So quick_scores, which a query may call in turn with dense_sum, is written in the same way.
CREATE OR REPLACE FUNCTION perceptron.dense_sum(w float8[], x float8[], width integer, offsets float8[], scales float8[]) RETURNS float8
LANGUAGE plpgsql STABLE AS $$
DECLARE
  s pg_catalog.float8 := 0;
BEGIN
  IF pg_catalog.cardinality(x) OPERATOR(pg_catalog.<>) width THEN
    RETURN NULL;
  ELSIF scales IS NULL THEN
    FOR k IN 1 .. width LOOP
      s := s OPERATOR(pg_catalog.+) (w[k] OPERATOR(pg_catalog.*) x[k]);
    END LOOP;
  ELSE
    FOR k IN 1 .. width LOOP
      s := s OPERATOR(pg_catalog.+) (w[k] OPERATOR(pg_catalog.*) ((x[k] OPERATOR(pg_catalog.-) offsets[k]) OPERATOR(pg_catalog./) scales[k]));
    END LOOP;
  END IF;
  RETURN CASE WHEN pg_catalog.abs(s) OPERATOR(pg_catalog.<) 'infinity' THEN s END;
EXCEPTION WHEN numeric_value_out_of_range THEN
  RETURN NULL;
END $$;
COMMENT ON FUNCTION perceptron.dense_sum IS 'Internal: w·x for dense vectors, or null if x needs the care that careful_sum takes.';

CREATE OR REPLACE FUNCTION perceptron.careful_sum(w float8[], width integer, x float8[], indices integer[])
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
COMMENT ON FUNCTION perceptron.careful_sum IS 'Internal: w·x from left to right, given the weight for each value. It refuses a bad sample, and lets a product underflow.';

CREATE OR REPLACE FUNCTION perceptron.weights_for(w float8[], w_indices integer[], x float8[], indices integer[]) RETURNS float8[] IMMUTABLE
RETURN ARRAY(SELECT perceptron.weight_of(w, w_indices, coalesce(i, k)) FROM (SELECT generate_series(1, cardinality(x)) k, unnest(indices) i) places);
COMMENT ON FUNCTION perceptron.weights_for IS 'Internal: the weight for each value of a sample. Pass stored weights as w[:], or they are read out of line at every subscript.';

CREATE OR REPLACE FUNCTION perceptron.plane_score(w float8[], w_indices integer[], bias float8, width integer, x float8[], indices integer[])
RETURNS float8 STABLE
RETURN bias + CASE WHEN w_indices IS NULL AND indices IS NULL
  THEN coalesce(perceptron.dense_sum(w, x, width, NULL, NULL), perceptron.careful_sum(w, width, x, NULL))
  ELSE perceptron.careful_sum(perceptron.weights_for(w, w_indices, x, indices), width, x, indices) END;
COMMENT ON FUNCTION perceptron.plane_score IS 'Internal: the plain score of scaled features: left to right, bias last.';

CREATE OR REPLACE FUNCTION perceptron.is_list_of(x float8[], width integer) RETURNS boolean IMMUTABLE
RETURN coalesce(array_ndims(x) = 1 AND array_lower(x, 1) = 1 AND cardinality(x) = width, false);
COMMENT ON FUNCTION perceptron.is_list_of IS 'Internal: whether an array has just the subscripts from 1 to width.';

CREATE OR REPLACE FUNCTION perceptron.dense_score(weights float8[], biases float8[], plane integer, x float8[], width integer) RETURNS float8 STABLE
RETURN biases[plane] + perceptron.dense_sum(weights[(plane - 1) * width + 1 : plane * width], x, width, NULL, NULL);
COMMENT ON FUNCTION perceptron.dense_score IS 'Internal: one of quick_scores, for a scaled sample.';

CREATE OR REPLACE FUNCTION perceptron.quick_scores(weights float8[], biases float8[], x float8[], width integer, offsets float8[], scales float8[])
RETURNS float8[] LANGUAGE plpgsql STABLE AS $$
BEGIN
  IF NOT perceptron.is_list_of(x, width) THEN
    RETURN NULL;
  ELSIF scales IS NOT NULL THEN
    x := perceptron.dense_scaled(x, offsets, scales);
  END IF;
  FOR k IN 1 .. pg_catalog.cardinality(biases) LOOP
    biases[k] := perceptron.dense_score(weights, biases, k, x, width);
  END LOOP;
  RETURN CASE WHEN pg_catalog.array_position(biases, NULL) IS NULL THEN biases END;
END $$;
COMMENT ON FUNCTION perceptron.quick_scores IS 'Internal: the scores of an unscaled dense sample, given dense weight vectors end to end; or null, as for dense_sum.';
