CREATE OR REPLACE VIEW perceptron.alphas AS
SELECT p.job_id, a.class, a.sample, a.updates, a.alpha
FROM perceptron.setups p
JOIN perceptron.jobs j ON j.id = p.job_id
JOIN perceptron.datasets d ON d.id = j.dataset_id
CROSS JOIN LATERAL (
  SELECT d.classes[c.class] AS class, s.sample, coalesce(u.updates, 0) AS updates,
    p.class_rates[array_position(d.classes, s.label)] * coalesce(u.updates, 0) AS alpha
  FROM perceptron.samples s
  CROSS JOIN generate_series(CASE cardinality(d.classes) WHEN 2 THEN 2 ELSE 1 END, cardinality(d.classes)) c(class)
  LEFT JOIN (SELECT sample, class::integer, count(*) AS updates FROM perceptron.updates
             WHERE job_id = j.id GROUP BY 1, 2) u USING (sample, class)
  WHERE s.dataset_id = d.id
  OFFSET 0) a;
COMMENT ON VIEW perceptron.alphas IS 'The dual form''s α for every sample and class, of a job in either form.';
COMMENT ON COLUMN perceptron.alphas.job_id IS 'The job.';
COMMENT ON COLUMN perceptron.alphas.class IS 'The class whose weights the sample changed.';
COMMENT ON COLUMN perceptron.alphas.sample IS 'The sample.';
COMMENT ON COLUMN perceptron.alphas.updates IS 'How many updates it caused.';
COMMENT ON COLUMN perceptron.alphas.alpha IS 'That count times η, and times the sample''s class weight.';

CREATE OR REPLACE FUNCTION perceptron.class_alphas(job bigint, first_class integer, last_class integer, to_step bigint)
RETURNS TABLE (class text, alpha float8[])
LANGUAGE plpgsql STABLE ROWS 1 SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  j record;
  samples integer[];
  alphas float8[];
BEGIN
  SELECT d.id AS dataset_id, d.samples, d.classes[:], p.class_rates[:] INTO j
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id LEFT JOIN perceptron.setups p ON p.job_id = t.id WHERE t.id = job;
  FOR class, samples, alphas IN
    SELECT j.classes[k], array_agg(u.sample) FILTER (WHERE u.sample IS NOT NULL), array_agg(u.alpha) FILTER (WHERE u.sample IS NOT NULL)
    FROM (SELECT generate_series(first_class, last_class) AS k, NULL::integer AS sample, NULL::float8 AS alpha
          UNION ALL
          SELECT l.class, l.sample, l.updates * (
            SELECT j.class_rates[array_position(j.classes, s.label)] FROM perceptron.samples s WHERE s.dataset_id = j.dataset_id AND s.sample = l.sample)
          FROM (SELECT l.class, l.sample, count(*) AS updates FROM perceptron.updates l
                WHERE l.job_id = job AND l.step <= to_step AND l.class BETWEEN first_class AND last_class GROUP BY 1, 2) l) u
    GROUP BY k ORDER BY k
  LOOP
    alpha := CASE WHEN j.class_rates IS NOT NULL THEN array_fill(0::float8, ARRAY[j.samples]) END;
    FOR k IN 1 .. coalesce(cardinality(samples), 0) LOOP
      alpha[samples[k]] := alphas[k];
    END LOOP;
    RETURN NEXT;
  END LOOP;
END $$;
COMMENT ON FUNCTION perceptron.class_alphas IS 'Internal: the α of a run of classes after a step, with an element for each sample. It is null until the job has begun.';

CREATE OR REPLACE FUNCTION perceptron.alpha_at(job bigint, step bigint) RETURNS TABLE (class text, alpha float8[])
LANGUAGE plpgsql STABLE STRICT ROWS 1 SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  j perceptron.jobs := perceptron.job(job);
  classes integer := (SELECT cardinality(d.classes) FROM perceptron.datasets d WHERE d.id = j.dataset_id);
BEGIN
  PERFORM perceptron.require_step(j, step);
  RETURN QUERY SELECT * FROM perceptron.class_alphas(job, 1 + (classes = 2)::integer, classes, step);
END $$;
COMMENT ON FUNCTION perceptron.alpha_at IS 'The dual form''s α after a step, of a job in either form: a row for each weight vector, with an element for each sample.';

CREATE OR REPLACE FUNCTION perceptron.require_step(j perceptron.jobs, step bigint) RETURNS void
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
  SELECT perceptron.require(step BETWEEN 0 AND j.updates, 'step', format('%s is not stored: job %s has steps 0 to %s', step, j.id, j.updates))
$$;
COMMENT ON FUNCTION perceptron.require_step IS 'Internal: refuses a step that a job has not stored.';

CREATE OR REPLACE FUNCTION perceptron.require_linear(j perceptron.jobs, instead text) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF j.kernel <> 'linear' THEN
    RAISE feature_not_supported USING
      MESSAGE = format('job %s uses the %s kernel, so it has no weight for each feature', j.id, j.kernel),
      HINT = format('use `%s`', format(instead, j.id));
  END IF;
END $$;
COMMENT ON FUNCTION perceptron.require_linear IS 'Internal: refuses a kernel job, and names the command that serves instead.';

CREATE OR REPLACE FUNCTION perceptron.weights_at(job bigint, step bigint)
RETURNS TABLE (class text, weights float8[], bias float8, indices integer[])
LANGUAGE plpgsql STABLE STRICT ROWS 1 SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  j perceptron.jobs := perceptron.job(job);
BEGIN
  PERFORM perceptron.require_linear(j, 'ctl job updates %s');
  PERFORM perceptron.require_step(j, step);
  RETURN QUERY
  SELECT c.label, r.weights, r.bias, r.indices
  FROM unnest((SELECT classes FROM perceptron.datasets WHERE id = j.dataset_id)) WITH ORDINALITY c(label, class)
  LEFT JOIN perceptron.steps_by_class(job, step, step) s ON s.class = c.class
  CROSS JOIN perceptron.replay(job, c.class::integer, step, s.steps) r
  WHERE r.bias IS NOT NULL
  ORDER BY c.class;
END $$;
COMMENT ON FUNCTION perceptron.weights_at IS 'The exact weights after a step, one row for each weight vector. Step 0 is the start.';

CREATE OR REPLACE FUNCTION perceptron.class_trajectory(job bigint, class_index integer, after_step bigint, steps bigint[])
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
COMMENT ON FUNCTION perceptron.class_trajectory IS 'Internal: the rows of trajectory for one class.';

CREATE OR REPLACE FUNCTION perceptron.trajectory(job bigint, from_step bigint DEFAULT NULL, to_step bigint DEFAULT NULL)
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
COMMENT ON FUNCTION perceptron.trajectory IS 'A row for each update from from_step to to_step, with the exact weights after it. With a kernel the weights are null.';

-- Each row is rebuilt by itself, and only if the query uses its weights or its
-- bias. So filters and limits are cheap on a log of any length.
CREATE OR REPLACE VIEW perceptron.steps AS
SELECT u.job_id, u.step, u.epoch, u.sample, s.label, d.classes[u.class] AS class, u.score,
  (r.after).weights, (r.after).bias, (r.after).indices,
  CASE WHEN j.form = 'dual' THEN (SELECT a.alpha FROM perceptron.class_alphas(u.job_id, u.class, u.class, u.step) a) END AS alpha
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
COMMENT ON COLUMN perceptron.steps.weights IS 'The weights after it; only the non-zero ones if the dataset is sparse or the job has pairs. Null with a kernel.';
COMMENT ON COLUMN perceptron.steps.bias IS 'The bias after it.';
COMMENT ON COLUMN perceptron.steps.indices IS 'The feature numbers of the weights. Null if every weight is listed.';
COMMENT ON COLUMN perceptron.steps.alpha IS 'That class''s α after it, with an element for each sample. Null unless the job is in the dual form.';
