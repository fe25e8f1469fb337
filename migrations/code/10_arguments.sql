CREATE OR REPLACE FUNCTION perceptron.require(holds boolean, setting text, problem text, hint text DEFAULT '') RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF holds THEN
    RETURN;
  ELSIF hint = '' THEN
    RAISE invalid_parameter_value USING MESSAGE = setting || ' ' || problem, COLUMN = setting;
  END IF;
  RAISE invalid_parameter_value USING MESSAGE = setting || ' ' || problem, COLUMN = setting, HINT = hint;
END $$;
COMMENT ON FUNCTION perceptron.require IS 'Internal: refuses an argument unless a condition is true.';

CREATE OR REPLACE FUNCTION perceptron.require_name(name text) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT perceptron.require(
    length(name) BETWEEN 1 AND 255 AND name !~ '[@\x01-\x1f\x7f]|^[0-9]+$|^\s|\s$', 'name',
    format('%s cannot be used: a name has 1 to 255 characters, is not all digits, holds no @ or control character, '
           'and neither starts nor ends with a space', to_json(name)))
$$;
COMMENT ON FUNCTION perceptron.require_name IS 'Internal: the rule for the names of datasets and models.';

CREATE OR REPLACE FUNCTION perceptron.require_choice(setting text, value text, VARIADIC choices text[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF (value = ANY (choices)) IS NOT TRUE THEN
    PERFORM perceptron.require(false, setting,
      format('must be one of %s, not %s', array_to_string(choices, ', '), coalesce(to_json(value), 'null')));
  END IF;
END $$;
COMMENT ON FUNCTION perceptron.require_choice IS 'Internal: refuses a setting that is none of its choices.';
