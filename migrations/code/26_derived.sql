-- Bins and pairs are computed here by the rules of docs/arithmetic.md; a test holds them to the bits of internal/perceptron.

CALL pg_temp.create_or_extend_type('perceptron.derived', $$
  bin_features integer[], lows float8[], highs float8[], offsets float8[], scales float8[],
  knot_features integer[], ats float8[], laters integer[], starts integer[], pair_scale float8$$);
COMMENT ON TYPE perceptron.derived IS 'Internal: a job''s bins and knots. Knot p is crossed with the knots from laters[p] on, and the first of those pairs is feature starts[p].';

CREATE OR REPLACE FUNCTION perceptron.read_derived(stored jsonb, width integer) RETURNS perceptron.derived
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
  d perceptron.derived;
  columns integer[];
  laters integer[];
  starts integer[];
  start integer;
BEGIN
  SELECT coalesce(array_agg((b -> 'feature')::integer), '{}'), array_agg((b -> 'low')::float8), array_agg((b -> 'high')::float8),
    array_agg((b -> 'offset')::float8), array_agg((b -> 'scale')::float8) INTO d.bin_features, d.lows, d.highs, d.offsets, d.scales
  FROM (SELECT jsonb_array_elements(stored -> 'bins') b) bins;
  SELECT array_agg((k -> 'column')::integer), array_agg((k -> 'feature')::integer), array_agg(nullif(k -> 'at', 'null')::float8)
  INTO columns, d.knot_features, d.ats
  FROM (SELECT jsonb_array_elements(stored -> 'knots') k) knots;
  start := width + cardinality(d.bin_features) + 1;
  FOR p IN 1 .. coalesce(cardinality(columns), 0) LOOP
    laters[p] := width_bucket(columns[p], columns) + 1;
    starts[p] := start;
    start := start + cardinality(columns) + 1 - laters[p];
  END LOOP;
  d.laters := laters;
  d.starts := starts;
  d.pair_scale := stored -> 'pair_scale';
  RETURN d;
END $$;
COMMENT ON FUNCTION perceptron.read_derived IS 'Internal: setups.derived, ready to use on a dataset of that many features.';

CREATE OR REPLACE FUNCTION perceptron.ramp(x float8, low float8, high float8) RETURNS float8 IMMUTABLE
RETURN CASE WHEN x <= low THEN 0 WHEN x >= high THEN 1 ELSE perceptron.divide(x - low, high - low) END;
COMMENT ON FUNCTION perceptron.ramp IS 'Internal: 0 up to low, 1 from high on, and a straight line between.';

CREATE OR REPLACE FUNCTION perceptron.with_derived(d perceptron.derived, width integer, x perceptron.encoded, scaled perceptron.encoded)
RETURNS perceptron.encoded LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
  features float8[] := scaled.features;
  indices integer[] := scaled.indices;
  knots integer[] := '{}'; -- those in which the sample has a share
  shares float8[] := '{}';
  value float8;
BEGIN
  FOR k IN 1 .. cardinality(d.bin_features) LOOP
    value := perceptron.weight_of(x.features, x.indices, d.bin_features[k]);
    value := perceptron.ramp(value, d.lows[k], d.highs[k]) - d.offsets[k];
    features := array_append(features, perceptron.divide(value, d.scales[k]));
  END LOOP;
  IF indices IS NULL AND d.starts IS NULL THEN
    RETURN (features, indices);
  END IF;
  indices := coalesce(indices, '{}') || ARRAY(SELECT generate_series(CASE WHEN indices IS NULL THEN 1 ELSE width + 1 END, width + cardinality(d.bin_features)));
  FOR p IN 1 .. coalesce(cardinality(d.starts), 0) LOOP
    value := perceptron.weight_of(x.features, x.indices, d.knot_features[p]);
    IF d.ats[p] IS NOT NULL THEN
      value := CASE WHEN d.laters[p - 1] = d.laters[p] THEN perceptron.ramp(value, d.ats[p - 1], d.ats[p]) ELSE 1 END
             - CASE WHEN p + 1 < d.laters[p] THEN perceptron.ramp(value, d.ats[p], d.ats[p + 1]) ELSE 0 END;
    END IF;
    CONTINUE WHEN value = 0;
    knots := array_append(knots, p);
    shares := array_append(shares, value);
  END LOOP;
  SELECT features || array_agg(perceptron.times(scaled_share, other_share)), indices || array_agg(base + other) INTO features, indices
  FROM (SELECT scaled_share, base, unnest(shares[first:]) AS other_share, unnest(knots[first:]) AS other
        FROM (SELECT perceptron.divide(share, d.pair_scale) AS scaled_share, d.starts[p] - d.laters[p] AS base, width_bucket(d.laters[p] - 1, knots) + 1 AS first
              FROM (SELECT unnest(knots) p, unnest(shares) share) own OFFSET 0) firsts) pairs;
  RETURN (features, indices);
END $$;
COMMENT ON FUNCTION perceptron.with_derived IS 'Internal: a scaled sample, followed by the bins and the pairs of its unscaled values x. With pairs it is sparse.';

CREATE OR REPLACE FUNCTION perceptron.knots_of(d perceptron.derived, pair integer) RETURNS integer[] IMMUTABLE
RETURN ARRAY[width_bucket(pair, d.starts), pair - d.starts[width_bucket(pair, d.starts)] + d.laters[width_bucket(pair, d.starts)]];
COMMENT ON FUNCTION perceptron.knots_of IS 'Internal: the two knots of the pair with that feature number.';

CREATE OR REPLACE FUNCTION perceptron.sources(d perceptron.derived, width integer, feature integer) RETURNS integer[] IMMUTABLE
RETURN CASE WHEN feature <= width THEN ARRAY[feature]
            WHEN feature <= width + cardinality(d.bin_features) THEN ARRAY[d.bin_features[feature - width]]
            ELSE ARRAY[d.knot_features[(perceptron.knots_of(d, feature))[1]], d.knot_features[(perceptron.knots_of(d, feature))[2]]] END;
COMMENT ON FUNCTION perceptron.sources IS 'Internal: the features of the dataset that one of a job''s features comes from: two for a pair, and else one.';

CREATE OR REPLACE FUNCTION perceptron.derived_names(stored jsonb, width integer, numbers integer[]) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
  d perceptron.derived := perceptron.read_derived(stored, width);
  bins jsonb := stored -> 'bins';
  knots jsonb := stored -> 'knots';
  last_bin integer := width + cardinality(d.bin_features);
BEGIN
  RETURN ARRAY(
    SELECT CASE WHEN i <= last_bin THEN bins -> (i - width - 1) ->> 'name'
      ELSE (knots -> ((perceptron.knots_of(d, i))[1] - 1) ->> 'name') || ' × ' || (knots -> ((perceptron.knots_of(d, i))[2] - 1) ->> 'name') END
    FROM unnest(coalesce(numbers, ARRAY(SELECT generate_series(width + 1, last_bin)))) i WHERE i > width);
END $$;
COMMENT ON FUNCTION perceptron.derived_names IS 'Internal: the names of the bins and pairs among some feature numbers, given setups.derived. Null stands for a dense vector, which has every bin.';
