-- +goose Up
-- +goose StatementBegin
CREATE FUNCTION perceptron.shares(job bigint, kept text)
RETURNS TABLE (class integer, sample integer, updates bigint, share float8, indices integer[], features float8[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  j record;
BEGIN
  SELECT t.dataset_id, d.classes[:], p.class_rates[:], p.indices[:], p.offsets[:], p.scales[:],
    CASE shares.kept WHEN 'best' THEN r.kept_epoch ELSE t.epochs END AS last_epoch, n.trained,
    CASE WHEN t.sample_order IN ('restart', 'random') THEN t.updates ELSE t.epochs * n.trained END AS visits
  INTO j
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id
  JOIN perceptron.setups p ON p.job_id = t.id JOIN perceptron.results r ON r.job_id = t.id,
  LATERAL (SELECT (d.samples - cardinality(p.held_out))::bigint AS trained) n
  WHERE t.id = job;
  -- In the average, an update counts for the share of visits from its own onwards.
  RETURN QUERY
  SELECT u.class::integer, u.sample, u.updates,
    perceptron.times(j.class_rates[array_position(j.classes, s.label)], u.counted) * CASE s.label WHEN j.classes[u.class] THEN 1 ELSE -1 END,
    s.indices, CASE WHEN j.scales IS NULL THEN s.features ELSE perceptron.scaled(s.features, s.indices, j.indices, j.offsets, j.scales) END
  FROM (SELECT l.class, l.sample, count(*) AS updates,
          count(*) - CASE shares.kept WHEN 'average' THEN sum(((l.epoch - 1) * j.trained + l.visit - 1)::float8) / j.visits ELSE 0 END AS counted
        FROM perceptron.updates l WHERE l.job_id = job AND l.epoch <= j.last_epoch GROUP BY 1, 2) u,
  LATERAL (SELECT * FROM perceptron.samples x WHERE x.dataset_id = j.dataset_id AND x.sample = u.sample OFFSET 0) s;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.shares IS 'Internal: the last, average or best weights as the start plus Σ share × scaled sample.';

CREATE FUNCTION perceptron.inner_product(a float8[], a_indices integer[], b float8[], b_indices integer[]) RETURNS float8 STABLE
RETURN perceptron.plane_score(a, a_indices, 0, cardinality(b), b, b_indices);
COMMENT ON FUNCTION perceptron.inner_product IS 'Internal: a · b, each dense or sparse.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.influence(model bigint, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, sample integer, key text, line bigint, label text, updates bigint, contribution float8)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
#variable_conflict use_variable
DECLARE
  j perceptron.jobs := perceptron.job(perceptron.model_id(model::text));
  m perceptron.predictor;
  x float8[];
BEGIN
  IF features IS NULL THEN
    RETURN;
  END IF;
  SELECT d.features, d.classes, p.indices[:], p.offsets[:], p.scales[:] INTO m.features, m.classes, m.scale_indices, m.offsets, m.scales
  FROM perceptron.datasets d, perceptron.setups p WHERE d.id = j.dataset_id AND p.job_id = j.id;
  PERFORM perceptron.check_sample(m.features, features, indices);
  x := perceptron.as_seen(m, features, indices);
  RETURN QUERY
  SELECT m.classes[c.class], c.sample, s.key, s.line, s.label, c.updates, c.contribution + 0
  FROM (
    SELECT h.class, h.sample, h.updates, perceptron.times(h.share, (NOT j.no_bias)::integer + CASE j.kernel
      WHEN 'linear' THEN h.dot
      WHEN 'poly' THEN (perceptron.times(j.gamma, h.dot) + 1) ^ j.degree
      -- exp, too, raises an error on underflow.
      ELSE exp(greatest(-700, -perceptron.times(j.gamma, (
        SELECT coalesce(sum(perceptron.times(gap, gap)), 0) FROM (
          SELECT coalesce(a.v, 0) - coalesce(b.v, 0) AS gap
          FROM (SELECT v, coalesce(i, place) AS i FROM unnest(x, indices) WITH ORDINALITY e(v, i, place)) a
          FULL JOIN (SELECT v, coalesce(i, place) AS i FROM unnest(h.features, h.indices) WITH ORDINALITY e(v, i, place)) b USING (i)) g))))
      END) AS contribution
    FROM (SELECT t.*, perceptron.inner_product(x, indices, t.features, t.indices) AS dot
          FROM perceptron.shares(j.id, (SELECT r.kept FROM perceptron.results r WHERE r.job_id = j.id)) t OFFSET 0) h
    UNION ALL
    SELECT z.class, NULL, 0, z.bias + perceptron.inner_product(coalesce(z.weights[:], '{0}'), z.indices[:], x, coalesce(indices, ARRAY(SELECT generate_subscripts(x, 1))))
    FROM perceptron.snapshots z WHERE z.job_id = j.id AND z.step = 0 AND (j.init <> 'zero' OR z.bias <> 0)
    OFFSET 0) c
  LEFT JOIN LATERAL (SELECT * FROM perceptron.samples t WHERE t.dataset_id = j.dataset_id AND t.sample = c.sample OFFSET 0) s ON true
  ORDER BY c.class, abs(c.contribution) DESC, c.sample;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.influence(bigint, float8[], integer[]) IS 'One score, split by the training samples whose updates made it, the largest part first. The parts add up to the score but for rounding. A row with no sample is the start weights'' part.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.averaged(job bigint) RETURNS TABLE (class integer, weights float8[], indices integer[], bias float8)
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
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.averaged IS 'Internal: a linear model''s averaged weights, from its log unless it kept them.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.suspects(job bigint)
RETURNS TABLE (sample integer, key text, line bigint, label text, prediction text, margin float8, updates bigint)
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  j perceptron.jobs := perceptron.job(perceptron.model_id(job::text));
  d record;
  planes perceptron.vector[];
  first integer;
BEGIN
  SELECT t.features, t.classes[:], p.indices[:], p.offsets[:], p.scales[:] INTO d
  FROM perceptron.datasets t, perceptron.setups p WHERE t.id = j.dataset_id AND p.job_id = job;
  first := 1 + (cardinality(d.classes) = 2)::integer;
  IF j.kernel = 'linear' THEN
    planes := ARRAY(SELECT (a.indices, a.weights, a.bias)::perceptron.vector FROM perceptron.averaged(job) a ORDER BY a.class);
  END IF;
  RETURN QUERY
  SELECT t.sample, t.key, t.line, t.label, v.prediction, v.margin, coalesce(u.updates, 0)
  FROM (SELECT t.*, CASE WHEN d.scales IS NULL THEN t.features ELSE perceptron.scaled(t.features, t.indices, d.indices, d.offsets, d.scales) END AS x
        FROM perceptron.samples t WHERE t.dataset_id = j.dataset_id OFFSET 0) t
  LEFT JOIN (SELECT l.sample, count(*) AS updates FROM perceptron.updates l WHERE l.job_id = job GROUP BY 1) u USING (sample)
  CROSS JOIN LATERAL (
    -- Of two classes, the negative one scores 0, and loses a tie.
    SELECT (array_agg(name ORDER BY score DESC, CASE cardinality(d.classes) WHEN 2 THEN -class ELSE class END))[1] AS prediction,
      max(score) FILTER (WHERE name = t.label) - max(score) FILTER (WHERE name <> t.label) AS margin
    -- A subscript copies nothing, where a row for each class would be read again for each sample.
    FROM (SELECT k + first - 1 AS class, d.classes[k + first - 1] AS name,
            perceptron.plane_score((planes[k]).weights, (planes[k]).indices, (planes[k]).bias, d.features, t.x, t.indices) AS score
          FROM (SELECT generate_series(1, cardinality(planes)) k) places
          UNION ALL SELECT 1, d.classes[1], 0 WHERE cardinality(planes) = 1 OFFSET 0) by_class) v
  ORDER BY v.margin, u.updates DESC NULLS LAST, t.sample;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.suspects IS 'Every sample, the likeliest wrong label first. margin is how far the averaged weights score its label above the best other class, but for rounding. A kernel model has no margin, and ranks by updates.';
