CREATE OR REPLACE FUNCTION perceptron.averaged(job bigint) RETURNS TABLE (class integer, weights float8[], indices integer[], bias float8)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
BEGIN
  IF (SELECT kept FROM perceptron.results WHERE job_id = job) = 'average' THEN
    RETURN QUERY SELECT array_position(m.classes, p.class), p.weights, p.indices, p.bias FROM perceptron.predictor(job) m, perceptron.planes(m) p;
    RETURN;
  END IF;
  -- The bias is feature 0.
  RETURN QUERY
  SELECT sums.class, coalesce(array_agg(w ORDER BY i) FILTER (WHERE i > 0), '{}'),
    CASE WHEN bool_or(sparse) THEN coalesce(array_agg(i ORDER BY i) FILTER (WHERE i > 0), '{}') END,
    CASE WHEN (perceptron.job(job)).no_bias THEN 0 ELSE sum(w) FILTER (WHERE i = 0) END
  FROM (
    SELECT terms.class, i, bool_or(sparse) AS sparse, sum(perceptron.times(share, x)) AS w
    FROM (SELECT v.class, v.share, v.indices IS NOT NULL AS sparse, unnest(v.bias || v.features) AS x,
            unnest(0 || coalesce(v.indices, ARRAY(SELECT generate_subscripts(v.features, 1)))) AS i
          FROM (SELECT h.class, h.share, h.indices, h.features, 1::float8 AS bias FROM perceptron.shares(job, 'average') h
                UNION ALL
                SELECT z.class, 1, z.indices, z.weights, z.bias FROM perceptron.snapshots z WHERE z.job_id = job AND z.step = 0) v) terms
    GROUP BY 1, 2) sums
  GROUP BY 1;
END $$;
COMMENT ON FUNCTION perceptron.averaged IS 'Internal: a linear model''s averaged weights, from its log unless it kept them.';

CREATE OR REPLACE FUNCTION perceptron.suspects(job bigint)
RETURNS TABLE (sample integer, key text, line bigint, label text, prediction text, margin float8, updates bigint)
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  j perceptron.jobs := perceptron.job(perceptron.model_id(job::text));
  d perceptron.predictor := perceptron.transform_of(j.id);
  planes perceptron.vector[];
  first integer;
BEGIN
  first := 1 + (cardinality(d.classes) = 2)::integer;
  IF j.kernel = 'linear' THEN
    planes := ARRAY(SELECT (a.indices, a.weights, a.bias)::perceptron.vector FROM perceptron.averaged(job) a ORDER BY a.class);
  END IF;
  RETURN QUERY
  SELECT t.sample, t.key, t.line, t.label, v.prediction, v.margin, coalesce(u.updates, 0)
  FROM (SELECT t.*, x
        FROM perceptron.samples t, perceptron.transformed(d, (t.features, t.indices)) x WHERE t.dataset_id = j.dataset_id OFFSET 0) t
  LEFT JOIN (SELECT l.sample, count(*) AS updates FROM perceptron.updates l WHERE l.job_id = job GROUP BY 1) u USING (sample)
  CROSS JOIN LATERAL (
    -- Of two classes, the negative one scores 0, and loses a tie.
    SELECT (array_agg(name ORDER BY score DESC, CASE cardinality(d.classes) WHEN 2 THEN -class ELSE class END))[1] AS prediction,
      max(score) FILTER (WHERE name = t.label) - max(score) FILTER (WHERE name <> t.label) AS margin
    -- A subscript copies nothing, where a row for each class would be read again for each sample.
    FROM (SELECT k + first - 1 AS class, d.classes[k + first - 1] AS name,
            perceptron.plane_score((planes[k]).weights, (planes[k]).indices, (planes[k]).bias, cardinality((t.x).features), (t.x).features, (t.x).indices) AS score
          FROM (SELECT generate_series(1, cardinality(planes)) k) places
          UNION ALL SELECT 1, d.classes[1], 0 WHERE cardinality(planes) = 1 OFFSET 0) by_class) v
  ORDER BY v.margin, u.updates DESC NULLS LAST, t.sample;
END $$;
COMMENT ON FUNCTION perceptron.suspects IS 'Every sample, the likeliest wrong label first. margin is how far the averaged weights score its label above the best other class, but for rounding. A kernel model has no margin, and ranks by updates.';
