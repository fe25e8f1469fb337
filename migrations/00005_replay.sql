-- +goose Up
-- PostgreSQL raises an error where IEEE 754 rounds a tiny product or quotient
-- to zero. times and divide give the IEEE result, and pay for an exception
-- block only near that edge. Their bodies are bound when they are created, so
-- they need no search_path, and without one the planner inlines them.

-- +goose StatementBegin
CREATE FUNCTION perceptron.rounded(a float8, operator text, b float8) RETURNS float8
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  RETURN CASE operator WHEN '*' THEN a * b ELSE a / b END;
EXCEPTION WHEN numeric_value_out_of_range THEN
  IF ln(abs(a)) + (CASE operator WHEN '*' THEN 1 ELSE -1 END) * ln(abs(b)) > 0 THEN
    RAISE;
  END IF;
  RETURN 0;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.rounded IS 'Internal: a product or quotient that may underflow to 0.';

CREATE FUNCTION perceptron.times(a float8, b float8) RETURNS float8 IMMUTABLE
RETURN CASE WHEN abs(b) > 1e-150::float8 AND abs(a) > 1e-150::float8 OR b = 0 OR a = 0 THEN a * b
            ELSE perceptron.rounded(a, '*', b) END;
COMMENT ON FUNCTION perceptron.times IS 'Internal: a × b as IEEE 754 has it: 0, and no error, on underflow.';

CREATE FUNCTION perceptron.divide(a float8, b float8) RETURNS float8 IMMUTABLE
RETURN CASE WHEN abs(a) > 1e-150::float8 AND abs(b) < 1e150::float8 OR a = 0 THEN a / b
            ELSE perceptron.rounded(a, '/', b) END;
COMMENT ON FUNCTION perceptron.divide IS 'Internal: a / b as IEEE 754 has it: 0, and no error, on underflow.';

CREATE TYPE perceptron.vector AS (indices integer[], weights float8[], bias float8);
COMMENT ON TYPE perceptron.vector IS 'Weights and a bias. indices is null if the weights are dense.';

-- PL/pgSQL would copy the whole scaling for each sample, and again for each binary search that width_bucket makes.
-- Pass a stored scaling as scales[:], or it is read out of line at every subscript.
CREATE FUNCTION perceptron.scaled(features float8[], indices integer[], scale_indices integer[], offsets float8[], scales float8[])
RETURNS float8[] IMMUTABLE
RETURN CASE
  WHEN scales IS NULL THEN features
  WHEN indices IS NULL THEN ARRAY(SELECT perceptron.divide(x - o, s) FROM (SELECT unnest(features) x, unnest(offsets) o, unnest(scales) s) v)
  ELSE ARRAY(SELECT CASE WHEN scale_indices[place] = i THEN perceptron.divide(x, scales[place]) ELSE x END
             FROM (SELECT x, i, width_bucket(i, scale_indices) AS place FROM (SELECT unnest(features) x, unnest(indices) i) f OFFSET 0) v) END;
COMMENT ON FUNCTION perceptron.scaled IS 'Internal: a sample''s values under the scaling in a row of setups.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.changes(job bigint, class_index integer, steps bigint[])
RETURNS TABLE (step bigint, epoch integer, sample integer, label text, score float8, indices integer[], change float8[], bias_change float8)
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE
  j record;
BEGIN
  -- Slicing reads each long array out of line once, and not once per update.
  SELECT t.dataset_id, t.no_bias, t.kernel, d.classes[:], p.class_rates[:], p.indices[:], p.offsets[:], p.scales[:] INTO j
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id JOIN perceptron.setups p ON p.job_id = t.id
  WHERE t.id = job;
  RETURN QUERY
  SELECT u.step, u.epoch, u.sample, s.label, u.score, s.indices,
    CASE WHEN j.kernel <> 'linear' THEN NULL
         WHEN s.rate = 1 THEN s.features
         ELSE ARRAY(SELECT perceptron.times(s.rate, x) FROM (SELECT unnest(s.features) x) v) END,
    CASE WHEN j.no_bias THEN 0 ELSE s.rate END
  FROM unnest(steps) wanted(step)
  CROSS JOIN LATERAL (SELECT * FROM perceptron.updates u WHERE u.job_id = job AND u.step = wanted.step OFFSET 0) u
  CROSS JOIN LATERAL (
    SELECT s.label, s.indices,
      CASE WHEN j.scales IS NULL THEN s.features
           ELSE perceptron.scaled(s.features, s.indices, j.indices, j.offsets, j.scales) END AS features,
      j.class_rates[array_position(j.classes, s.label)] * CASE s.label WHEN j.classes[class_index] THEN 1 ELSE -1 END AS rate
    FROM perceptron.samples s WHERE s.dataset_id = j.dataset_id AND s.sample = u.sample OFFSET 0) s;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.changes IS 'Internal: what the updates at those steps added to one class''s weights, in the order given.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.steps_by_class(job bigint, after_step bigint, to_step bigint)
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
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.steps_by_class IS 'Internal: each class''s steps, from the last snapshot as of after_step up to to_step.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.replay(job bigint, class_index integer, to_step bigint, steps bigint[]) RETURNS perceptron.vector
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
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.replay IS 'Internal: one class''s weights after a step, rebuilt from the snapshot before it and the class''s steps since.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.require_linear(j perceptron.jobs, instead text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF j.kernel <> 'linear' THEN
    RAISE feature_not_supported USING
      MESSAGE = format('job %s uses the %s kernel, so it has no weight for each feature', j.id, j.kernel),
      HINT = format('use `%s`', format(instead, j.id));
  END IF;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.require_linear IS 'Internal: refuses a kernel job, and names the command that serves instead.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.weights_at(job bigint, step bigint)
RETURNS TABLE (class text, weights float8[], bias float8, indices integer[])
LANGUAGE plpgsql STABLE STRICT ROWS 1 SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  j perceptron.jobs := perceptron.job(job);
BEGIN
  PERFORM perceptron.require_linear(j, 'ctl job updates %s');
  PERFORM perceptron.require(step BETWEEN 0 AND j.updates, 'step',
    format('%s is not stored: job %s has steps 0 to %s', step, job, j.updates));
  RETURN QUERY
  SELECT c.label, r.weights, r.bias, r.indices
  FROM unnest((SELECT classes FROM perceptron.datasets WHERE id = j.dataset_id)) WITH ORDINALITY c(label, class)
  LEFT JOIN perceptron.steps_by_class(job, step, step) s ON s.class = c.class
  CROSS JOIN perceptron.replay(job, c.class::integer, step, s.steps) r
  WHERE r.bias IS NOT NULL
  ORDER BY c.class;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.weights_at IS 'The exact weights after a step, one row for each weight vector. Step 0 is the start.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.class_trajectory(job bigint, class_index integer, after_step bigint, steps bigint[])
RETURNS TABLE (step bigint, epoch integer, sample integer, label text, score float8, weights float8[], bias float8, indices integer[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  c record;
  earlier integer := width_bucket(after_step, steps);
BEGIN
  FOR c IN SELECT * FROM perceptron.changes(job, class_index, steps[earlier + 1:]) LOOP
    IF step IS NULL THEN
      SELECT r.indices, r.weights, r.bias INTO indices, weights, bias FROM perceptron.replay(job, class_index, after_step, steps[:earlier]) r;
    END IF;
    IF indices IS NOT NULL THEN
      -- A sum of two terms is the same in either order.
      SELECT coalesce(array_agg(i ORDER BY i), '{}'), coalesce(array_agg(w ORDER BY i), '{}') INTO indices, weights
      FROM (SELECT i, sum(x) AS w FROM unnest(indices || c.indices, weights || c.change) terms(i, x) GROUP BY i) sums
      WHERE w <> 0;
    ELSIF weights IS NOT NULL THEN
      weights := ARRAY(SELECT unnest(weights) + unnest(c.change));
    END IF;
    step := c.step; epoch := c.epoch; sample := c.sample; label := c.label; score := c.score;
    bias := bias + c.bias_change;
    RETURN NEXT;
  END LOOP;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.class_trajectory IS 'Internal: the rows of trajectory for one class.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.trajectory(job bigint, from_step bigint DEFAULT NULL, to_step bigint DEFAULT NULL)
RETURNS TABLE (step bigint, epoch integer, sample integer, label text, class text, score float8, weights float8[], bias float8, indices integer[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  j perceptron.jobs := perceptron.job(job);
  after_step bigint := greatest(from_step, 1) - 1;
BEGIN
  RETURN QUERY
  SELECT t.step, t.epoch, t.sample, t.label, c.label, t.score, t.weights, t.bias, t.indices
  FROM unnest((SELECT classes FROM perceptron.datasets WHERE id = j.dataset_id)) WITH ORDINALITY c(label, class)
  JOIN perceptron.steps_by_class(job, after_step, least(to_step, j.updates)) s ON s.class = c.class
  CROSS JOIN perceptron.class_trajectory(job, s.class, after_step, s.steps) t
  ORDER BY t.step;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.trajectory IS 'A row for each update from from_step to to_step, with the exact weights after it. With a kernel the weights are null.';

-- Each row is rebuilt by itself, and only if the query uses its weights or its
-- bias. So filters and limits are cheap on a log of any length.
CREATE VIEW perceptron.steps AS
SELECT u.job_id, u.step, u.epoch, u.sample, s.label, d.classes[u.class] AS class, u.score,
  (r.after).weights, (r.after).bias, (r.after).indices
FROM perceptron.updates u
JOIN perceptron.tasks j ON j.id = u.job_id
JOIN perceptron.datasets d ON d.id = j.dataset_id
LEFT JOIN perceptron.samples s ON s.dataset_id = d.id AND s.sample = u.sample
LEFT JOIN LATERAL (SELECT DISTINCT ON (1) true AS one, perceptron.replay(u.job_id, u.class, u.step,
  (SELECT c.steps FROM perceptron.steps_by_class(u.job_id, u.step, u.step) c WHERE c.class = u.class)) AS after) r ON r.one;
COMMENT ON VIEW perceptron.steps IS 'Every update with its label and the weights after it. For the weights of many steps in a row, trajectory is faster.';
COMMENT ON COLUMN perceptron.steps.job_id IS 'The job.';
COMMENT ON COLUMN perceptron.steps.step IS 'The update''s number, from 1.';
COMMENT ON COLUMN perceptron.steps.epoch IS 'The epoch, from 1.';
COMMENT ON COLUMN perceptron.steps.sample IS 'The sample that was a mistake.';
COMMENT ON COLUMN perceptron.steps.label IS 'That sample''s label.';
COMMENT ON COLUMN perceptron.steps.class IS 'The class whose weights changed; the positive one if there are two.';
COMMENT ON COLUMN perceptron.steps.score IS 'The sample''s score before the update.';
COMMENT ON COLUMN perceptron.steps.weights IS 'The weights after it; only the non-zero ones if the dataset is sparse. Null with a kernel.';
COMMENT ON COLUMN perceptron.steps.bias IS 'The bias after it.';
COMMENT ON COLUMN perceptron.steps.indices IS 'The feature numbers of the weights. Null if the dataset is dense.';
