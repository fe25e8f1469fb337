-- The columns that give a run of features, by the rules of internal/dataset. The argument c is the column's entry in the encoding.

-- The patterns are those of package dates, where they are explained.
CREATE OR REPLACE FUNCTION perceptron.day_fields(day text, field_order text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  f text[] := regexp_match(day COLLATE "C", '^(\d{4})[-/.\u5e74] ?(\d\d?|[a-z]{3,9})[-/.\u6708] ?(\d\d?)[.\u65e5]?$');
BEGIN
  IF f IS NOT NULL THEN
    RETURN f;
  END IF;
  f := regexp_match(day COLLATE "C", '^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d?)$');
  IF f IS NOT NULL THEN
    field_order := coalesce(field_order, CASE WHEN length(f[3]) < 4 THEN NULL WHEN f[1]::integer > 12 THEN 'dmy' WHEN f[2]::integer > 12 THEN 'mdy' END);
    RETURN CASE WHEN field_order = 'ymd' AND length(f[1]) = 2 AND length(f[3]) < 4 THEN f WHEN length(f[3]) = 1 THEN NULL
      WHEN field_order = 'dmy' THEN ARRAY[f[3], f[2], f[1]] WHEN field_order = 'mdy' THEN ARRAY[f[3], f[1], f[2]] END;
  END IF;
  f := regexp_match(day COLLATE "C", '^(\d\d?)(?:(?:st|nd|rd|th)(?: of)? |[-/. ]*)([a-z]{3,9})[-/., ]*(\d{4}|\d\d)$');
  IF f IS NOT NULL THEN
    RETURN ARRAY[f[3], f[2], f[1]];
  END IF;
  f := regexp_match(day COLLATE "C", '^([a-z]{3,9})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)$');
  IF f IS NOT NULL THEN
    RETURN ARRAY[f[3], f[1], f[2]];
  END IF;
  RETURN regexp_match(day COLLATE "C", '^((?:19|20)\d\d)-(0[1-9]|1[0-2])$');
END $$;
COMMENT ON FUNCTION perceptron.day_fields IS 'Internal: the year, the month and any day as they are written, or null.';

CREATE OR REPLACE FUNCTION perceptron.date_parts(word text, field_order text) RETURNS integer[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  -- The spellings of to_jsonb for a date and a timestamp need no groups, which take most of the time.
  plain boolean := word COLLATE "C" ~ '^\d{4}-\d\d-\d\d(t\d\d:\d\d:\d\d(\.\d+)?([+-]\d\d:[0-5]\d)?)?$';
  clock text[];
  day text;
  ymd text[];
  year integer;
  month integer;
  hour integer;
  east integer;
  hhmmss integer;
  t timestamp;
BEGIN
  IF plain THEN
    ymd := string_to_array(left(word, 10), '-');
    clock := CASE WHEN length(word) > 10 THEN string_to_array(substr(word, 12, 8), ':')
      || ARRAY[NULL, NULL, CASE WHEN left(right(word, 6), 1) IN ('+', '-') THEN right(word, 6) END] END;
  ELSE
    clock := regexp_match(word COLLATE "C", '((?:^|[t ,:\u65e5])(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?:[ \u00a0\u202f]?([ap])\.?m\.?)?'
      '(?: ?(z|[a-z]{3,4}))?(?: ?([+-]\d\d(?::?[0-5]\d(?::[0-5]\d)?)?)(?: [a-z]{3,4}| \([a-z ]+\))?)?( \d{4})?)$');
    day := regexp_replace(coalesce(left(word, -length(clock[1])) || coalesce(clock[8], ''), word) COLLATE "C",
      '^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +|[ ,]+(at)?$', '', 'g');
    ymd := perceptron.day_fields(day, field_order);
    clock := clock[2:];
    IF ymd IS NULL AND (day <> '' OR clock IS NULL OR clock[6] IS NOT NULL AND clock[3] IS NULL) THEN
      RETURN NULL;
    END IF;
  END IF;
  year := CASE length(ymd[1]) WHEN 2 THEN 1969 + (ymd[1]::integer + 31) % 100 ELSE coalesce(ymd[1]::integer, 2000) END;
  month := CASE WHEN ymd[2] COLLATE "C" >= 'a' THEN (strpos(' january   february  march     april     may       june      july      august    '
    'september october   november  december ', ' ' || ymd[2]) + 9) / 10 ELSE coalesce(ymd[2]::integer, 1) END;
  hour := coalesce(clock[1]::integer, 0);
  east := ('{"z": 0, "utc": 0, "gmt": 0, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "jst": 9, "aest": 10, "aedt": 11,
    "edt": -4, "est": -5, "cdt": -5, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8}'::jsonb -> coalesce(clock[5], 'z'))::integer;
  hhmmss := coalesce(rpad(replace(clock[6], ':', ''), 7, '0')::integer, 0);
  IF year = 0 OR month NOT BETWEEN 1 AND 12 OR hour > 23 OR clock[4] = 'a' AND hour > 12 OR clock[2]::integer > 59 OR clock[3]::integer > 59 OR east IS NULL THEN
    RETURN NULL;
  END IF;
  t := make_date(year, month, 1) + (coalesce(ymd[3]::integer, 1) - 1);
  IF date_part('month', t) <> month THEN
    RETURN NULL;
  END IF;
  t := t + make_interval(hours => CASE clock[4] WHEN 'a' THEN hour % 12 WHEN 'p' THEN hour % 12 + 12 ELSE hour END - east - hhmmss / 10000,
    mins => coalesce(clock[2]::integer, 0) - hhmmss / 100 % 100, secs => coalesce(clock[3]::integer, 0) - hhmmss % 100);
  RETURN ARRAY[CASE WHEN ymd IS NOT NULL THEN date_part('month', t) END, CASE WHEN ymd[3] IS NOT NULL THEN date_part('isodow', t) END, date_part('hour', t) + 1];
END $$;
COMMENT ON FUNCTION perceptron.date_parts IS 'Internal: the month, the weekday and the hour, each from 1 or null, of a text in lower case; null if it is no date.';

CREATE OR REPLACE FUNCTION perceptron.date_in(c jsonb, cell jsonb) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  word text := lower(perceptron.canonical(cell #>> '{}') COLLATE "C");
  missing boolean := coalesce(word IN ('infinity', '-infinity', 'nat', '0000-00-00', '0000-00-00 00:00:00'), true);
  parts integer[] := CASE WHEN NOT missing THEN perceptron.date_parts(word, c #>> '{date,order}') END;
  features float8[] := '{}';
  shares jsonb;
  one_hot float8[];
BEGIN
  FOR part IN 1 .. 3 LOOP
    shares := c -> 'date' -> (ARRAY['month', 'weekday', 'hour'])[part];
    CONTINUE WHEN shares IS NULL;
    IF parts[part] IS NULL AND NOT missing THEN
      RAISE data_exception USING HINT = 'write it as 2024-01-31 or 2024-01-31 09:30', MESSAGE = format(
        CASE WHEN parts IS NULL AND coalesce(perceptron.date_parts(word, 'dmy'), perceptron.date_parts(word, 'mdy')) IS NOT NULL
          THEN 'column %s: cannot tell the day from the month in %s' ELSE 'column %s: %s is not a date' END, c -> 'name', cell);
    ELSIF (shares -> parts[part] - 1)::float8 > 0 THEN
      one_hot := array_fill(0::float8, ARRAY[jsonb_array_length(shares)]);
      one_hot[parts[part]] := 1;
      features := features || one_hot;
    ELSE
      features := features || translate(shares::text, '[]', '{}')::float8[];
    END IF;
  END LOOP;
  RETURN features || missing::integer::float8;
END $$;
COMMENT ON FUNCTION perceptron.date_in IS 'Internal: the features of a raw date, and then 1 if it is missing or else 0.';

CREATE OR REPLACE FUNCTION perceptron.instant_in(categories text[], cell jsonb) RETURNS integer
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  word text COLLATE "C" := perceptron.canonical(cell #>> '{}');
BEGIN
  IF word ~ ('^[1-9]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])'
    '([T ]([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,6})?(Z|[+-](0\d|1[0-5])(:[0-5]\d){0,2})?)?$') IS NOT TRUE THEN
    RETURN NULL;
  END IF;
  word := rtrim(rtrim(to_char((left(word, 8) || '01' || substr(word, 11) || CASE WHEN word ~ ':.*[-+Z]' THEN '' ELSE ' Z' END)::timestamptz AT TIME ZONE 'UTC'
    + (substr(word, 9, 2)::integer - 1) * interval '1 day', 'YYYY-MM-DD HH24:MI:SS.US'), '0'), '.');
  RETURN coalesce(array_position(categories, regexp_replace(word, ' 00:00:00$', '')), array_position(categories, word));
END $$;
COMMENT ON FUNCTION perceptron.instant_in IS 'Internal: the position of the category that spells a raw timestamp as an import does, or null.';

CREATE OR REPLACE FUNCTION perceptron.array_in(c jsonb, cell jsonb) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
DECLARE
  word text := perceptron.canonical(cell #>> '{}');
  fills jsonb := c -> 'fills';
  body text;
  features float8[];
BEGIN
  IF word IS NULL THEN
    RETURN translate(fills::text, '[]', '{}')::float8[] || 1::float8;
  END IF;
  word := CASE right(word, 1) WHEN '}' THEN regexp_replace(word COLLATE "C", '^\[-?\d+:-?\d+\]=', '') ELSE word END;
  IF left(word, 1) || right(word, 1) NOT IN ('[]', '{}') THEN
    RAISE data_exception USING MESSAGE = format('column %s: %s is not an array', c -> 'name', to_json(left(word, 60)));
  END IF;
  body := btrim(left(substr(word, 2), -1), E' \t\n\r\f\x0b');
  IF body COLLATE "C" ~ '^(-?\d+(\.\d+)?(e[+-]?\d\d?)?, ?)*-?\d+(\.\d+)?(e[+-]?\d\d?)?$' AND body COLLATE "C" !~ '\d{200}' THEN
    -- Plain numbers that cannot underflow are cast at once.
    features := ARRAY(SELECT x + 0 FROM unnest(string_to_array(body, ',')::float8[]) x);
  ELSE
    features := ARRAY(
      SELECT CASE WHEN x ~ '^([+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?|null|nan)$' THEN perceptron.cell_number(c ->> 'name', to_jsonb(x), coalesce((fills -> i::integer - 1)::float8, 0))
        ELSE perceptron.cell_number(c ->> 'name', to_jsonb('[' || x || ']'), NULL) END
      FROM unnest(CASE WHEN body = '' THEN '{}' WHEN strpos(body, ',') > 0 THEN string_to_array(body, ',') ELSE regexp_split_to_array(body COLLATE "C", '\s+') END)
        WITH ORDINALITY e(element, i), lower(btrim(element, E' \t\n\r\f\x0b"') COLLATE "C") x ORDER BY i);
  END IF;
  IF cardinality(features) <> jsonb_array_length(fills) THEN
    RAISE data_exception USING MESSAGE = format('column %s: the array has %s numbers, but the column''s length is %s',
      c -> 'name', cardinality(features), jsonb_array_length(fills));
  END IF;
  RETURN features || 0::float8;
END $$;
COMMENT ON FUNCTION perceptron.array_in IS 'Internal: the numbers of a raw array, and then 1 if it is missing or else 0.';

CREATE OR REPLACE FUNCTION perceptron.money_as_number(cell jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  word text := perceptron.canonical(cell #>> '{}');
  -- What an amount has beside its digits, its sign and its separators.
  symbol text := translate(1::money::text, '0123456789-()., ', '');
BEGIN
  IF word ~ '^-?[$]([0-9]{1,3}(,[0-9]{3})+|[0-9]{1,20})[.][0-9][0-9]$' THEN
    RETURN to_jsonb(translate(word, '$,', ''));
  ELSIF word !~ '^-?[0-9]+(\.[0-9]+)?$' AND strpos(word, symbol) > 0 THEN
    -- to_jsonb spells money as the session's lc_monetary says.
    RETURN CASE WHEN (cell #>> '{}')::money::text = cell #>> '{}' THEN to_jsonb((cell #>> '{}')::money::numeric) ELSE cell END;
  END IF;
  RETURN cell;
END $$;
COMMENT ON FUNCTION perceptron.money_as_number IS 'Internal: a raw cell as a number if it is spelled as money, and otherwise as it is.';

CREATE OR REPLACE FUNCTION perceptron.marked_number_in(c jsonb, cell jsonb) RETURNS float8[]
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  value float8 := perceptron.number_in(c ->> 'name', cell, CASE WHEN c ? 'fill' THEN 'NaN'::float8 END);
BEGIN
  RETURN CASE value WHEN 'NaN' THEN ARRAY[(c -> 'fill')::float8, 1] ELSE ARRAY[value, 0] END;
END $$;
COMMENT ON FUNCTION perceptron.marked_number_in IS 'Internal: the number in a raw cell, and then 1 if it is missing or else 0.';

CREATE OR REPLACE FUNCTION perceptron.cell_features(c jsonb, cell jsonb) RETURNS float8[] STABLE
RETURN trim_array(CASE c ->> 'kind' WHEN 'date' THEN perceptron.date_in(c, cell) WHEN 'array' THEN perceptron.array_in(c, cell)
    WHEN 'money' THEN perceptron.marked_number_in(c, perceptron.money_as_number(cell)) ELSE perceptron.marked_number_in(c, cell) END,
  CASE WHEN c ? 'marked' THEN 0 ELSE 1 END);
COMMENT ON FUNCTION perceptron.cell_features IS 'Internal: the features of a raw cell, with its gap marker if the column has one.';
