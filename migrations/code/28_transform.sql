-- A job's transform turns a sample into the features that its weights apply to: it scales the dataset's
-- features, and adds the bins and the pairs. Scoring, replay and every explanation go through transformed.
--
-- transformed returns a set of one row, so that it is inlined into its caller's plan and copies no scaling. Pass it
-- values and not calls, which it would repeat. Call it with jit off: the planner takes its arrays for thousands of rows.

CALL pg_temp.create_or_extend_type('perceptron.predictor', $$
  job_id bigint, features integer, classes text[],
  weights float8[], indices integer[], ends integer[], biases float8[],
  scale_indices integer[], offsets float8[], scales float8[], keys bigint[],
  centred integer[], derived perceptron.derived, threshold float8, slope float8, intercept float8$$);
COMMENT ON TYPE perceptron.predictor IS 'A linear model, ready to score with. The weights of class k end at weights[ends[k]]. With three or more classes, keys holds k × 2³² + index, which ascends. centred lists the features whose offset is not 0.';

CREATE OR REPLACE FUNCTION perceptron.transform_of(job bigint) RETURNS perceptron.predictor
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
  m perceptron.predictor;
  derived jsonb;
BEGIN
  -- A slice or an empty path reads a long value out of line once, and not at every use.
  SELECT t.id, d.features, d.classes[:], p.indices[:], p.offsets[:], p.scales[:], p.derived #> '{}',
    CASE WHEN 0 <> ANY (p.offsets) THEN ARRAY(
      SELECT coalesce(i, k) FROM (SELECT unnest(p.offsets) o, unnest(p.indices) i, generate_subscripts(p.offsets, 1) k) e WHERE o <> 0) END
  INTO m.job_id, m.features, m.classes, m.scale_indices, m.offsets, m.scales, derived, m.centred
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id JOIN perceptron.setups p ON p.job_id = t.id
  WHERE t.id = job;
  m.derived := perceptron.read_derived(derived, m.features);
  RETURN m;
END $$;
COMMENT ON FUNCTION perceptron.transform_of IS 'Internal: a predictor with a job''s classes and transform, and no weights.';

CREATE OR REPLACE FUNCTION perceptron.listing(x perceptron.encoded, centred integer[]) RETURNS perceptron.encoded
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
  RETURN (SELECT (array_agg(v), array_agg(i))::perceptron.encoded FROM (
    SELECT unnest(x.features) v, unnest(x.indices) i
    UNION ALL SELECT 0, i FROM unnest(centred) i WHERE x.indices[width_bucket(i, x.indices)] IS DISTINCT FROM i ORDER BY i) entries);
END $$;
COMMENT ON FUNCTION perceptron.listing IS 'Internal: a sparse sample that also lists the centred features, with 0 for those that it left out.';

CREATE OR REPLACE FUNCTION perceptron.dense_scaled(x float8[], offsets float8[], scales float8[]) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  FOR k IN 1 .. cardinality(x) LOOP
    x[k] := perceptron.divide(x[k] - offsets[k], scales[k]);
  END LOOP;
  RETURN x;
END $$;
COMMENT ON FUNCTION perceptron.dense_scaled IS 'Internal: (x − offset) / scale, for each value.';

CREATE OR REPLACE FUNCTION perceptron.transformed(m perceptron.predictor, x perceptron.encoded) RETURNS SETOF perceptron.encoded STABLE BEGIN ATOMIC
  SELECT (whole).features, (whole).indices FROM (
    SELECT CASE WHEN (m.derived).bin_features IS NULL THEN scaled ELSE perceptron.with_derived(m.derived, m.features, x, scaled) END AS whole
    FROM (SELECT CASE
      WHEN m.scales IS NULL THEN x
      WHEN x.indices IS NULL AND m.scale_indices IS NULL THEN (perceptron.dense_scaled(x.features, m.offsets, m.scales), NULL)::perceptron.encoded
      ELSE (
        SELECT (ARRAY(
          SELECT CASE WHEN m.scale_indices IS NULL OR m.scale_indices[place] = i THEN perceptron.divide(v - m.offsets[place], m.scales[place]) ELSE v END
          FROM (SELECT v, coalesce(i, k) AS i, coalesce(width_bucket(coalesce(i, k), m.scale_indices), i) AS place
                FROM (SELECT unnest((y).features) v, unnest((y).indices) i, generate_subscripts((y).features, 1) k) entries OFFSET 0) placed),
          (y).indices)::perceptron.encoded
        FROM (SELECT CASE WHEN x.indices IS NULL OR m.centred IS NULL THEN x ELSE perceptron.listing(x, m.centred) END AS y OFFSET 0) listed)
      END AS scaled WHERE x.features IS NOT NULL OFFSET 0) s OFFSET 0) w;
END;
COMMENT ON FUNCTION perceptron.transformed IS 'Internal: a sample as a job''s weights see it, or no row for a null one. x must have no index past the dataset''s features. The result is sparse if x is, or if there are pairs.';
