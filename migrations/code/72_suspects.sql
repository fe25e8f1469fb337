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
  m perceptron.predictor;
  planes perceptron.vector[];
  first integer;
  threshold float8;
  fits_all boolean;
BEGIN
  SELECT CASE r.kept WHEN 'average' THEN r.threshold ELSE 0 END, r.train_accuracy = 1 INTO threshold, fits_all FROM perceptron.results r WHERE r.job_id = job;
  IF j.kernel <> 'linear' THEN
    RETURN QUERY
    SELECT t.sample, t.key, t.line, t.label, NULL::text, NULL::float8, u.updates
    FROM (SELECT l.sample, count(*) AS updates FROM perceptron.updates l WHERE l.job_id = job GROUP BY 1) u
    JOIN perceptron.samples t ON t.dataset_id = j.dataset_id AND t.sample = u.sample
    WHERE NOT fits_all AND u.updates > 1 ORDER BY u.updates DESC, t.sample;
    RETURN;
  END IF;
  m := perceptron.predictor(job);
  first := 1 + (cardinality(m.classes) = 2)::integer;
  planes := ARRAY(SELECT (a.indices, a.weights, a.bias)::perceptron.vector FROM perceptron.averaged(job) a ORDER BY a.class);
  RETURN QUERY
  WITH doubted AS MATERIALIZED (
    SELECT t.sample, t.key, t.line, t.label, t.x, v.margin
    FROM (SELECT t.*, x FROM perceptron.samples t, perceptron.transformed(m, (t.features, t.indices)) x WHERE t.dataset_id = j.dataset_id OFFSET 0) t
    CROSS JOIN LATERAL (
      SELECT max(score) FILTER (WHERE name = t.label) - max(score) FILTER (WHERE name <> t.label) AS margin
      -- A subscript copies nothing, where a row for each class would be read again for each sample.
      FROM (SELECT m.classes[k + first - 1] AS name,
              perceptron.plane_score((planes[k]).weights, (planes[k]).indices, (planes[k]).bias, cardinality((t.x).features), (t.x).features, (t.x).indices) AS score
            FROM (SELECT generate_series(1, cardinality(planes)) k) places
            UNION ALL SELECT m.classes[1], threshold WHERE cardinality(planes) = 1 OFFSET 0) by_class) v
    WHERE v.margin < 0)
  SELECT t.sample, t.key, t.line, t.label, p.prediction, t.margin, coalesce(u.updates, 0)
  FROM doubted t
  CROSS JOIN LATERAL (SELECT m.classes[perceptron.decide(s.scores, m.threshold)] AS prediction FROM perceptron.sums(m, t.x) s OFFSET 0) p
  LEFT JOIN (SELECT l.sample, count(*) AS updates FROM perceptron.updates l WHERE l.job_id = job GROUP BY 1) u ON u.sample = t.sample
  WHERE p.prediction <> t.label OR NOT fits_all
  ORDER BY t.margin, u.updates DESC NULLS LAST, t.sample;
END $$;
COMMENT ON FUNCTION perceptron.suspects IS 'The samples whose labels the averaged weights contradict, the likeliest wrong label first. prediction is the model''s own. margin is how far those weights score the label above the best other class, but for rounding. A model that fits all its training samples accuses none of them. A kernel model has neither column, and lists the samples that caused several updates.';
