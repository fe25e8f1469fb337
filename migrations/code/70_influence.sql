CREATE OR REPLACE FUNCTION perceptron.counted_updates(job bigint, kept text) RETURNS TABLE (class integer, sample integer, updates bigint, counted float8)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  j record;
BEGIN
  SELECT CASE counted_updates.kept WHEN 'best' THEN r.kept_epoch ELSE t.epochs END AS last_epoch, n.trained,
    CASE WHEN t.sample_order IN ('restart', 'random') THEN t.updates ELSE t.epochs * n.trained END AS visits
  INTO j
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id
  JOIN perceptron.setups p ON p.job_id = t.id JOIN perceptron.results r ON r.job_id = t.id,
  LATERAL (SELECT (d.samples - cardinality(p.held_out))::bigint AS trained) n
  WHERE t.id = job;
  -- In the average, an update counts for the share of visits from its own onwards.
  RETURN QUERY
  SELECT l.class::integer, l.sample, count(*),
    count(*) - CASE counted_updates.kept WHEN 'average' THEN sum(((l.epoch - 1) * j.trained + l.visit - 1)::float8) / j.visits ELSE 0 END
  FROM perceptron.updates l WHERE l.job_id = job AND l.epoch <= j.last_epoch GROUP BY l.class, l.sample;
END $$;
COMMENT ON FUNCTION perceptron.counted_updates IS 'Internal: each sample''s updates of each class, and how many they count for in the last, average or best weights.';

CREATE OR REPLACE FUNCTION perceptron.shares(job bigint, kept text)
RETURNS TABLE (class integer, sample integer, updates bigint, share float8, indices integer[], features float8[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  dataset bigint := (perceptron.job(job)).dataset_id;
  rates float8[] := (SELECT p.class_rates[:] FROM perceptron.setups p WHERE p.job_id = job);
  m perceptron.predictor := perceptron.transform_of(job);
BEGIN
  RETURN QUERY
  SELECT u.class, u.sample, u.updates,
    perceptron.times(rates[array_position(m.classes, s.label)], u.counted) * CASE s.label WHEN m.classes[u.class] THEN 1 ELSE -1 END,
    s.indices, s.features
  FROM perceptron.counted_updates(job, kept) u,
  LATERAL (SELECT t.label, x.features, x.indices FROM perceptron.samples t, perceptron.transformed(m, (t.features, t.indices)) x
           WHERE t.dataset_id = dataset AND t.sample = u.sample OFFSET 0) s;
END $$;
COMMENT ON FUNCTION perceptron.shares IS 'Internal: the last, average or best weights as the start plus Σ share × transformed sample.';

CREATE OR REPLACE FUNCTION perceptron.inner_product(a float8[], a_indices integer[], b float8[], b_indices integer[]) RETURNS float8 STABLE
RETURN perceptron.plane_score(a, a_indices, 0, cardinality(b), b, b_indices);
COMMENT ON FUNCTION perceptron.inner_product IS 'Internal: a · b, each dense or sparse.';

CREATE OR REPLACE FUNCTION perceptron.influence(model bigint, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, sample integer, key text, line bigint, label text, updates bigint, contribution float8)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
#variable_conflict use_variable
DECLARE
  j perceptron.jobs := perceptron.job(perceptron.model_id(model::text));
  m perceptron.predictor := perceptron.transform_of(j.id);
  x float8[];
BEGIN
  IF features IS NULL THEN
    RETURN;
  END IF;
  SELECT t.features, t.indices INTO x, indices FROM perceptron.checked(m.features, (features, indices)) c, perceptron.transformed(m, c) t;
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
COMMENT ON FUNCTION perceptron.influence(bigint, float8[], integer[]) IS 'One score, split by the training samples whose updates made it, the largest part first. The parts add up to the score but for rounding. A row with no sample is the start weights'' part.';

CREATE OR REPLACE FUNCTION perceptron.influence(model text, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, sample integer, key text, line bigint, label text, updates bigint, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.influence(perceptron.model_id(model), features, indices);
END;
COMMENT ON FUNCTION perceptron.influence(text, float8[], integer[]) IS 'influence, for a model given by name.';
