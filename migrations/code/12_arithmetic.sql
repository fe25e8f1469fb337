-- PostgreSQL raises an error where IEEE 754 rounds a tiny product or quotient
-- to zero. times and divide give the IEEE result, and pay for an exception
-- block only near that edge. Their bodies are bound when they are created, so
-- they need no search_path, and without one the planner inlines them.

CREATE OR REPLACE FUNCTION perceptron.rounded(a float8, operator text, b float8) RETURNS float8
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  RETURN CASE operator WHEN '*' THEN a * b ELSE a / b END;
EXCEPTION WHEN numeric_value_out_of_range THEN
  IF ln(abs(a)) + (CASE operator WHEN '*' THEN 1 ELSE -1 END) * ln(abs(b)) > 0 THEN
    RAISE;
  END IF;
  RETURN 0;
END $$;
COMMENT ON FUNCTION perceptron.rounded IS 'Internal: a product or quotient that may underflow to 0.';

CREATE OR REPLACE FUNCTION perceptron.times(a float8, b float8) RETURNS float8 IMMUTABLE
RETURN CASE WHEN abs(b) > 1e-150::float8 AND abs(a) > 1e-150::float8 OR b = 0 OR a = 0 THEN a * b
            ELSE perceptron.rounded(a, '*', b) END;
COMMENT ON FUNCTION perceptron.times IS 'Internal: a × b as IEEE 754 has it: 0, and no error, on underflow.';

CREATE OR REPLACE FUNCTION perceptron.divide(a float8, b float8) RETURNS float8 IMMUTABLE
RETURN CASE WHEN abs(a) > 1e-150::float8 AND abs(b) < 1e150::float8 OR a = 0 THEN a / b
            ELSE perceptron.rounded(a, '/', b) END;
COMMENT ON FUNCTION perceptron.divide IS 'Internal: a / b as IEEE 754 has it: 0, and no error, on underflow.';

CALL pg_temp.create_or_extend_type('perceptron.vector', $$indices integer[], weights float8[], bias float8$$);
COMMENT ON TYPE perceptron.vector IS 'Weights and a bias. indices is null if the weights are dense.';

CALL pg_temp.create_or_extend_type('perceptron.encoded', $$features float8[], indices integer[]$$);
COMMENT ON TYPE perceptron.encoded IS 'Features as in samples.';

CREATE OR REPLACE FUNCTION perceptron.weight_of(w float8[], w_indices integer[], feature integer) RETURNS float8 IMMUTABLE
RETURN coalesce(CASE WHEN w_indices IS NULL THEN w[feature]
                     WHEN w_indices[width_bucket(feature, w_indices)] = feature THEN w[width_bucket(feature, w_indices)] END, 0);
COMMENT ON FUNCTION perceptron.weight_of IS 'Internal: one feature''s value in a dense or sparse vector; 0 if it is not listed.';
