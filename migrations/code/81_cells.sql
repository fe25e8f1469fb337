-- The columns that give a run of features, by the rules of internal/dataset. The argument c is the column's entry in the encoding.

CREATE OR REPLACE FUNCTION perceptron.cell_features(c jsonb, cell jsonb) RETURNS float8[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  features float8[];
  missing boolean;
BEGIN
  CASE c ->> 'kind'
    WHEN 'number' THEN features := nullif(ARRAY[perceptron.number_in(c ->> 'name', cell, 'NaN')], '{NaN}');
    ELSE RAISE feature_not_supported USING MESSAGE = format('column %s is of the unknown kind %s', c -> 'name', c -> 'kind');
  END CASE;
  missing := features IS NULL;
  IF missing THEN
    features := ARRAY[(c -> 'fill')::float8];
  END IF;
  RETURN CASE WHEN c ? 'marked' THEN features || missing::integer::float8 ELSE features END;
END $$;
COMMENT ON FUNCTION perceptron.cell_features IS 'Internal: the features of a raw cell, with a gap filled in and marked.';
