CREATE OR REPLACE FUNCTION perceptron.changes(job bigint, class_index integer, steps bigint[])
RETURNS TABLE (step bigint, epoch integer, sample integer, label text, score float8, indices integer[], change float8[], bias_change float8)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
  j record;
  m perceptron.predictor := perceptron.transform_of(job);
BEGIN
  -- Slicing reads a long array out of line once, and not once per update.
  SELECT t.dataset_id, t.no_bias, t.kernel, p.class_rates[:] INTO j
  FROM perceptron.tasks t JOIN perceptron.setups p ON p.job_id = t.id
  WHERE t.id = job;
  RETURN QUERY
  SELECT u.step, u.epoch, u.sample, s.label, u.score, s.indices,
    CASE WHEN j.kernel <> 'linear' THEN NULL
         WHEN s.rate = 1 THEN s.features
         ELSE ARRAY(SELECT perceptron.times(s.rate, v) FROM (SELECT unnest(s.features) v) entries) END,
    CASE WHEN j.no_bias THEN 0 ELSE s.rate END
  FROM unnest(steps) wanted(step)
  CROSS JOIN LATERAL (SELECT * FROM perceptron.updates u WHERE u.job_id = job AND u.step = wanted.step OFFSET 0) u
  CROSS JOIN LATERAL (
    SELECT s.label, x.features, x.indices,
      j.class_rates[array_position(m.classes, s.label)] * CASE s.label WHEN m.classes[class_index] THEN 1 ELSE -1 END AS rate
    FROM perceptron.samples s, perceptron.transformed(m, (s.features, s.indices)) x
    WHERE s.dataset_id = j.dataset_id AND s.sample = u.sample OFFSET 0) s;
END $$;
COMMENT ON FUNCTION perceptron.changes IS 'Internal: what the updates at those steps added to one class''s weights, in the order given.';

CREATE OR REPLACE FUNCTION perceptron.steps_by_class(job bigint, after_step bigint, to_step bigint)
RETURNS TABLE (class integer, steps bigint[])
LANGUAGE plpgsql STABLE ROWS 2 SET search_path = pg_catalog, pg_temp SET jit = off
SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE
  -- Every job has a class 2, and all classes have their snapshots at the same steps.
  since bigint := (SELECT max(s.step) FROM perceptron.snapshots s WHERE s.job_id = job AND s.class = 2 AND s.step <= after_step);
BEGIN
  RETURN QUERY
  SELECT u.class::integer, array_agg(u.step ORDER BY u.step) FROM perceptron.updates u
  WHERE u.job_id = job AND u.step > since AND u.step <= to_step GROUP BY u.class;
END $$;
COMMENT ON FUNCTION perceptron.steps_by_class IS 'Internal: each class''s steps, from the last snapshot as of after_step up to to_step.';

CREATE OR REPLACE FUNCTION perceptron.replay(job bigint, class_index integer, to_step bigint, steps bigint[]) RETURNS perceptron.vector
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  indices integer[];
  weights float8[];
  bias float8;
  c record;
BEGIN
  SELECT s.indices, s.weights, s.bias INTO indices, weights, bias FROM perceptron.snapshots s
  WHERE s.job_id = job AND s.class = class_index AND s.step <= to_step ORDER BY s.step DESC LIMIT 1;
  IF coalesce(steps, '{}') = '{}' THEN
    RETURN (indices, weights, bias);
  ELSIF indices IS NULL THEN
    FOR c IN SELECT change, bias_change FROM perceptron.changes(job, class_index, steps) LOOP
      weights := CASE WHEN weights IS NOT NULL THEN ARRAY(SELECT unnest(weights) + unnest(c.change)) END;
      bias := bias + c.bias_change;
    END LOOP;
    RETURN (indices, weights, bias);
  END IF;
  -- Summing by feature costs time for the values that changed, where merging
  -- update by update would cost it for every weight. The bias is feature 0.
  RETURN (
    SELECT ROW(coalesce(array_agg(i ORDER BY i) FILTER (WHERE i > 0 AND w <> 0), '{}'),
               coalesce(array_agg(w ORDER BY i) FILTER (WHERE i > 0 AND w <> 0), '{}'),
               sum(w) FILTER (WHERE i = 0))::perceptron.vector
    FROM (SELECT i, sum(x ORDER BY step) AS w
          FROM (SELECT 0::bigint AS step, unnest(0 || indices) i, unnest(bias || weights) x
                UNION ALL
                SELECT m.step, unnest(0 || m.indices), unnest(m.bias_change || m.change)
                FROM perceptron.changes(job, class_index, steps) m) terms
          GROUP BY i) sums);
END $$;
COMMENT ON FUNCTION perceptron.replay IS 'Internal: one class''s weights after a step, rebuilt from the snapshot before it and the class''s steps since.';
