-- Loading a large sparse model takes far longer than scoring one row. So its weights are left in weight_pages, and a row
-- looks up those that it needs. The functions that score encoded samples pass load_binary: a model of two classes
-- loads in milliseconds, and then scores each sample in half the time.

CREATE OR REPLACE FUNCTION perceptron.row_predictor(model bigint, load_binary boolean DEFAULT false) RETURNS perceptron.predictor
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
DECLARE
  m perceptron.predictor;
BEGIN
  IF NOT EXISTS (SELECT FROM perceptron.weight_pages WHERE job_id = model)
    OR load_binary AND (SELECT count(*) FROM perceptron.weights WHERE job_id = model) = 1
  THEN
    RETURN perceptron.predictor(model);
  END IF;
  m := perceptron.transform_of(model);
  SELECT r.threshold, r.slope, r.intercept INTO STRICT m.threshold, m.slope, m.intercept FROM perceptron.results r WHERE r.job_id = model;
  m.biases := array_remove(ARRAY( -- A full join cannot be a nested loop, which would take time in the square of the classes.
    SELECT w.bias FROM unnest(m.classes) WITH ORDINALITY c(class, k)
    FULL JOIN (SELECT class, bias FROM perceptron.weights WHERE job_id = model) w USING (class) ORDER BY c.k), NULL);
  RETURN m;
END $$;
COMMENT ON FUNCTION perceptron.row_predictor(bigint, boolean) IS 'Internal: predictor, but with null weights if the model has pages.';

CREATE OR REPLACE FUNCTION perceptron.row_predictor(model text, load_binary boolean DEFAULT false) RETURNS perceptron.predictor STABLE
RETURN CASE WHEN perceptron.as_planned(model) THEN perceptron.row_predictor(perceptron.planned_job(model), load_binary)
            WHEN model IS NOT NULL THEN perceptron.row_predictor(perceptron.model_id(model), load_binary) END;
COMMENT ON FUNCTION perceptron.row_predictor(text, boolean) IS 'Internal: row_predictor, for the model that a name means now.';

CREATE OR REPLACE FUNCTION perceptron.paged_scores(m perceptron.predictor, x perceptron.encoded) RETURNS float8[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
  sums float8[] := array_fill(0::float8, ARRAY[cardinality(m.biases)]);
  value float8;
  class integer;
  k integer;
  own_classes integer[];
  own_weights float8[];
BEGIN
  IF x.features IS NULL THEN
    RETURN NULL;
  ELSIF NOT EXISTS (SELECT FROM perceptron.results WHERE job_id = m.job_id) THEN
    -- A prepared statement can outlive its model.
    PERFORM perceptron.model_id(m.job_id::text);
  END IF;
  x := perceptron.checked(m.features, x);
  FOR value, own_classes, own_weights IN
    SELECT entry.v, p.classes[coalesce(p.ends[place - 1], 0) + 1 : p.ends[place]], p.weights[coalesce(p.ends[place - 1], 0) + 1 : p.ends[place]]
    FROM (SELECT unnest(y.features) v, unnest(coalesce(y.indices, ARRAY(SELECT generate_subscripts(y.features, 1)))) i FROM perceptron.transformed(m, x) y) entry,
      LATERAL (SELECT *, width_bucket(i, features) AS place FROM perceptron.weight_pages
               WHERE job_id = m.job_id AND first_feature <= i ORDER BY first_feature DESC LIMIT 1) p
    WHERE p.features[place] = i
  LOOP
    k := 0;
    FOREACH class IN ARRAY own_classes LOOP
      k := k + 1;
      sums[class] := sums[class] + perceptron.times(own_weights[k], value);
    END LOOP;
  END LOOP;
  FOR k IN 1 .. cardinality(sums) LOOP
    sums[k] := sums[k] + m.biases[k];
  END LOOP;
  RETURN sums;
END $$;
COMMENT ON FUNCTION perceptron.paged_scores IS 'Internal: the scores of a caller''s sample, from a model''s pages.';
