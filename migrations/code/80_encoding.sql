-- Raw rows are encoded here by the rules of internal/dataset; a test holds the two together.

-- A decimal that lies halfway between two doubles reads as the even one. Go prints
-- it if it is the shortest, as 1e23 is, and PostgreSQL never does. Only whole
-- numbers from 2⁵³ to 10⁴⁰ can be both halfway and short enough.
CREATE OR REPLACE FUNCTION perceptron.shortest(x float8) RETURNS numeric
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp SET extra_float_digits = 3 AS $$
DECLARE
  printed numeric := x::text;
  place integer := length(printed::text) - length(rtrim(printed::text, '0')) + 1;
BEGIN
  IF abs(x) BETWEEN 2 ^ 53 AND 1e40 THEN
    RETURN coalesce((SELECT shorter FROM unnest(ARRAY[0, sign(printed)]) step, LATERAL (
      SELECT trunc(printed, -place) + step * ('1e' || place)::numeric AS shorter) s WHERE shorter::float8 = x), printed);
  END IF;
  RETURN printed;
END $$;
COMMENT ON FUNCTION perceptron.shortest IS 'Internal: the shortest decimal that reads back as x.';

CREATE OR REPLACE FUNCTION perceptron.canonical(cell text, na text[] DEFAULT NULL) RETURNS text
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  space text;
BEGIN
  cell := btrim(cell, E' \t\n\r\f\x0b');
  IF cell ~ '[^ -~]' THEN
    -- Unicode's other white space, spelled in UTF-8 so that it suits an SQL_ASCII database too.
    space := convert_from('([ \011-\015]|\302\205|\302\240|\341\232\200|'
      '\342\200\200|\342\200\201|\342\200\202|\342\200\203|\342\200\204|\342\200\205|'
      '\342\200\206|\342\200\207|\342\200\210|\342\200\211|\342\200\212|'
      '\342\200\250|\342\200\251|\342\200\257|\342\201\237|\343\200\200)+', 'UTF8');
    cell := regexp_replace(cell, '^' || space || '|' || space || '$', '', 'g');
    cell := CASE getdatabaseencoding() WHEN 'UTF8' THEN normalize(cell) ELSE cell END;
  END IF;
  cell := CASE
    WHEN cell IS NULL OR na IS NULL AND lower(cell COLLATE "C") IN ('', 'na', 'n/a', 'nan', 'null', '?') THEN NULL
    WHEN lower(cell COLLATE "C") IN ('true', 'false') THEN lower(cell COLLATE "C")
    WHEN cell !~ '^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$' THEN cell
    -- An exponent that not even numeric can take.
    WHEN cell ~ '[eE][+-]?0*[1-9][0-9]{4}' THEN CASE WHEN cell ~ '^[-+0.]+[eE]|[eE]-' THEN '0' ELSE cell END
    WHEN abs(cell::numeric) < 2.4703282292062328e-324 THEN '0'
    WHEN abs(cell::numeric) > 1.7976931348623158e308 THEN cell
    WHEN cell !~ '[.eE]' THEN cell::numeric::text
    ELSE perceptron.shortest(cell::float8)::text END;
  RETURN CASE WHEN cell = ANY (na) THEN NULL ELSE cell END;
END $$;
COMMENT ON FUNCTION perceptron.canonical IS 'Internal: the one spelling of a cell, or null if it is missing. na lists the marks for that, unless they are the usual ones.';

CREATE OR REPLACE FUNCTION perceptron.unmarked(name text, cell jsonb, na text[]) RETURNS jsonb
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  word text := perceptron.canonical(cell #>> '{}', na);
BEGIN
  IF word IS NULL THEN
    RETURN 'null';
  ELSIF perceptron.canonical(word) IS NULL THEN
    RAISE data_exception USING MESSAGE = format('column %s: %s is not among the dataset''s marks for a missing cell', to_json(name), to_json(word)),
      HINT = 'give null instead';
  END IF;
  RETURN cell;
END $$;
COMMENT ON FUNCTION perceptron.unmarked IS 'Internal: a raw cell, or a JSON null if it is one of the marks in na, for a column that holds no words.';

CREATE OR REPLACE FUNCTION perceptron.cell_number(name text, cell jsonb, fill float8) RETURNS float8
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  word text := perceptron.canonical(cell #>> '{}');
BEGIN
  IF word IS NULL AND fill IS NULL THEN
    RAISE data_exception USING MESSAGE = format('column %s: the cell is missing, and the dataset has no value to put there', to_json(name)),
      HINT = 'fill the cell, or import the training data again without --missing drop';
  ELSIF word !~ '^(-?[0-9]+(\.[0-9]+)?|true|false)$' THEN
    RAISE data_exception USING MESSAGE = format('column %s: %s is not a number', to_json(name), to_json(word));
  END IF;
  RETURN coalesce(CASE word WHEN 'true' THEN 1 WHEN 'false' THEN 0 ELSE word::float8 END, fill);
END $$;
COMMENT ON FUNCTION perceptron.cell_number IS 'Internal: the number in a raw cell.';

CREATE OR REPLACE FUNCTION perceptron.number_in(name text, cell jsonb, fill float8) RETURNS float8 IMMUTABLE
RETURN coalesce(CASE WHEN jsonb_typeof(cell) <> 'number' THEN NULL WHEN scale(cell::numeric) < 300 THEN cell::float8 END,
                perceptron.cell_number(name, cell, fill));
COMMENT ON FUNCTION perceptron.number_in IS 'Internal: cell_number, at once for a JSON number that cannot underflow.';

CREATE OR REPLACE FUNCTION perceptron.category_in(categories text[], cell jsonb, na text[]) RETURNS integer IMMUTABLE
RETURN coalesce(array_position(categories, cell #>> '{}'), array_position(categories, coalesce(perceptron.canonical(cell #>> '{}', na), '?')));
COMMENT ON FUNCTION perceptron.category_in IS 'Internal: the position of a raw cell''s category, or null if it has none in that letter case. Most cells are spelled as their category is, so that is tried first.';

CREATE OR REPLACE FUNCTION perceptron.array_literal(cell jsonb) RETURNS text
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  RETURN '{' || array_to_string(ARRAY(
    SELECT CASE jsonb_typeof(element) WHEN 'array' THEN perceptron.array_literal(element) WHEN 'boolean' THEN left(element::text, 1)
      ELSE left(substr(ARRAY[element #>> '{}']::text, 2), -1) END
    FROM jsonb_array_elements(cell) WITH ORDINALITY e(element, place) ORDER BY place), ',') || '}';
END $$;
COMMENT ON FUNCTION perceptron.array_literal IS 'Internal: the text of the PostgreSQL array that to_jsonb has turned into this JSON array, which is what an import reads.';

CREATE OR REPLACE FUNCTION perceptron.search_categories(categories jsonb, word text) RETURNS integer
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  low integer := 0;
  high integer := jsonb_array_length(categories);
BEGIN
  WHILE low < high LOOP
    IF (categories ->> (low + high) / 2) COLLATE "C" < word THEN
      low := (low + high) / 2 + 1;
    ELSE
      high := (low + high) / 2;
    END IF;
  END LOOP;
  RETURN CASE WHEN categories ->> low = word THEN low + 1 END;
END $$;
COMMENT ON FUNCTION perceptron.search_categories IS 'Internal: the position of a word among categories in byte order, or null.';

CREATE OR REPLACE FUNCTION perceptron.cell_of(raw jsonb, name text, names text[]) RETURNS jsonb
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  keys text[] := ARRAY(SELECT key FROM jsonb_object_keys(raw) key WHERE perceptron.fold_name(key) = perceptron.fold_name(name) AND key <> ALL (names));
BEGIN
  IF cardinality(keys) > 1 THEN
    keys := ARRAY(SELECT key FROM unnest(keys) key WHERE perceptron.fold_case(btrim(key)) = perceptron.fold_case(name));
  END IF;
  IF cardinality(keys) <> 1 THEN
    RAISE data_exception USING MESSAGE = format('the row has no column %s', to_json(name)), HINT = 'columns match by name';
  END IF;
  RETURN raw -> keys[1];
END $$;
COMMENT ON FUNCTION perceptron.cell_of IS 'Internal: the one cell whose name matches but for letter case, spaces and underscores, and is not another of the model''s names.';

CALL pg_temp.create_or_extend_type('perceptron.encoder', $$
  features integer, sparse boolean, index_base integer, names text[], firsts integer[], lasts integer[], fills float8[], words text[],
  kinds text[], details jsonb[], folded_words text[], share_features integer[], shares float8[], na text[], job_id bigint$$);
COMMENT ON TYPE perceptron.encoder IS 'A dataset''s encoding, ready to use. Each input column has a name, a kind and a first feature. words holds the categories of all columns, and lasts says where each column''s end. folded_words holds the same under fold_case. shares holds each category''s share that is not 0, for the feature in share_features. details holds the whole entry of a column that gives a run of features, and the categories of one that has too many to list. na holds the dataset''s own marks for a missing cell, if it has any. LIBSVM has an index_base instead.';

CREATE OR REPLACE FUNCTION perceptron.read_encoder(job bigint, most_listed integer) RETURNS perceptron.encoder
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
  e perceptron.encoder;
  d record;
BEGIN
  -- The empty path reads the encoding out of line once.
  SELECT s.id, s.features, s.sparse, s.encoding #> '{}' AS encoding INTO d
  FROM perceptron.tasks t JOIN perceptron.datasets s ON s.id = t.dataset_id WHERE t.id = job;
  IF NOT FOUND THEN
    PERFORM perceptron.job(job);
  END IF;
  SELECT d.features, d.sparse, CASE d.encoding ->> 'format' WHEN 'libsvm' THEN (d.encoding -> 'index_base')::integer END, inputs.*, job INTO e
  FROM (
    -- Categories that are not listed stay out of c, because every step would copy them.
    WITH c AS MATERIALIZED (
      SELECT c.*, sum(coalesce(jsonb_array_length(categories), 0)) OVER (ORDER BY feature)::integer AS last
      FROM (
        SELECT entry ->> 'name' AS name, entry ->> 'kind' AS kind, (entry -> 'feature')::integer AS feature, (entry -> 'fill')::float8 AS fill,
          entry -> 'categories' AS categories, entry -> 'shares' AS shares, entry ->> 'unlisted' AS unlisted,
          CASE WHEN entry ? 'marked' OR entry ->> 'kind' IN ('money', 'date', 'array') THEN entry
            WHEN entry ->> 'kind' = 'text' THEN entry || jsonb_build_object('dataset', d.id) END AS detail
        FROM (
          SELECT CASE WHEN d.encoding #> ARRAY['columns', k, 'categories', most_listed::text] IS NULL THEN d.encoding #> ARRAY['columns', k]
            ELSE jsonb_build_object('name', d.encoding #> ARRAY['columns', k, 'name'], 'kind', 'category',
              'feature', d.encoding #> ARRAY['columns', k, 'feature'], 'unlisted', k) END AS entry
          FROM (SELECT generate_series(0, jsonb_path_query_first(d.encoding, '$.columns.size() - 1')::integer)::text k) places OFFSET 0) entries OFFSET 0) c
      WHERE feature IS NOT NULL ORDER BY feature),
    w AS (SELECT jsonb_array_elements_text(categories) AS word FROM c),
    s AS (
      SELECT feature, share::float8
      FROM (SELECT generate_series(feature, feature + jsonb_array_length(shares) - 1) AS feature, jsonb_array_elements(shares) AS share
            FROM c WHERE shares @? '$[*] ? (@ != 0)') listed WHERE share <> '0')
    SELECT array_agg(name), array_agg(feature), array_agg(last), array_agg(fill),
      ARRAY(SELECT word FROM w), array_agg(kind),
      array_agg(coalesce(detail, d.encoding #> ARRAY['columns', unlisted, 'categories'])),
      ARRAY(SELECT perceptron.fold_case(word) FROM w), ARRAY(SELECT feature FROM s), ARRAY(SELECT share FROM s),
      nullif(ARRAY(SELECT jsonb_array_elements_text(d.encoding -> 'na')), '{}')
    FROM c) inputs;
  RETURN e;
END $$;
COMMENT ON FUNCTION perceptron.read_encoder IS 'Internal: the encoding of a job''s dataset. It lists the categories of the columns that have at most that many, or for null of all.';

CREATE OR REPLACE FUNCTION perceptron.encoder(job bigint) RETURNS perceptron.encoder
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  -- Listing takes a millisecond for each 600 categories.
  RETURN perceptron.read_encoder(job, 500);
END $$;
COMMENT ON FUNCTION perceptron.encoder(bigint) IS 'Internal: the encoding of a job''s dataset. Like a predictor, it is loaded when a query is planned.';

CREATE OR REPLACE FUNCTION perceptron.encoder(model text) RETURNS perceptron.encoder STABLE
RETURN CASE WHEN perceptron.as_planned(model) THEN perceptron.encoder(perceptron.planned_job(model))
            WHEN model IS NOT NULL THEN perceptron.encoder(perceptron.model_id(model)) END;
COMMENT ON FUNCTION perceptron.encoder(text) IS 'Internal: encoder, for the model that a name means now.';

CREATE OR REPLACE FUNCTION perceptron.encode_indexed(width integer, index_base integer, raw jsonb) RETURNS perceptron.encoded
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  kept record;
BEGIN
  SELECT array_agg(x ORDER BY i) FILTER (WHERE x <> 0 AND i BETWEEN 1 AND width) AS features,
    array_agg(i::integer ORDER BY i) FILTER (WHERE x <> 0 AND i BETWEEN 1 AND width) AS indices, count(*) AS given INTO kept
  FROM (SELECT e.key::bigint + 1 - index_base AS i, perceptron.number_in(e.key, e.value, 0) AS x
        FROM jsonb_each(raw) e WHERE e.key ~ '^[0-9]{1,14}$' OFFSET 0) entries;
  IF kept.given = 0 AND raw <> '{}' THEN
    RAISE data_exception USING MESSAGE = 'the row has no feature', HINT = 'the dataset was LIBSVM, so features are named by their index: {"3": 0.5}';
  END IF;
  RETURN (coalesce(kept.features, '{}'), coalesce(kept.indices, '{}'));
END $$;
COMMENT ON FUNCTION perceptron.encode_indexed IS 'Internal: encode_with, for a row whose keys are LIBSVM indices.';

CREATE OR REPLACE FUNCTION perceptron.encode_with(e perceptron.encoder, raw jsonb) RETURNS perceptron.encoded
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  features float8[] := array_fill(0::float8, ARRAY[CASE WHEN e.sparse THEN 0 ELSE e.features END]);
  indices integer[] := CASE WHEN e.sparse THEN '{}'::integer[] END;
  place integer := 0;
  name text;
  cell jsonb;
  feature integer;
  earlier integer; -- the words of the columns before this one
  alike integer[];
  value float8;
  run float8[];
  terms record;
BEGIN
  IF jsonb_typeof(raw) <> 'object' THEN
    RAISE data_exception USING MESSAGE = 'a raw row is a JSON object, such as to_jsonb(t)';
  ELSIF e.index_base IS NOT NULL THEN
    RETURN perceptron.encode_indexed(e.features, e.index_base, raw);
  END IF;
  FOREACH name IN ARRAY e.names LOOP
    place := place + 1;
    feature := e.firsts[place];
    cell := coalesce(raw -> name, perceptron.cell_of(raw, name, e.names));
    IF e.na IS NOT NULL AND e.kinds[place] NOT IN ('text', 'category') THEN
      cell := perceptron.unmarked(name, cell, e.na);
    END IF;
    -- Each kind of column has a branch here, and a function named KIND_in.
    IF e.kinds[place] = 'text' THEN
      -- A dataset with text is sparse.
      terms := perceptron.text_in(e.details[place], cell, e.na);
      features := features || terms.features;
      indices := indices || terms.indices;
      CONTINUE;
    ELSIF e.kinds[place] = 'category' AND e.details[place] IS NOT NULL THEN
      feature := feature - 1 + coalesce(perceptron.search_categories(e.details[place], cell #>> '{}'),
        perceptron.search_categories(e.details[place], coalesce(perceptron.canonical(cell #>> '{}', e.na), '?')));
      value := 1;
      -- Another letter case, or no category at all, takes the lists.
      IF feature IS NULL THEN
        RETURN perceptron.encode_with(perceptron.read_encoder(e.job_id, NULL), raw);
      END IF;
    ELSIF e.details[place] IS NOT NULL THEN
      run := perceptron.cell_features(e.details[place], cell);
      IF indices IS NULL THEN
        features[feature : feature + cardinality(run) - 1] := run;
      ELSE
        SELECT features || array_agg(x), indices || array_agg(feature - 1 + i::integer) INTO features, indices
        FROM unnest(run) WITH ORDINALITY r(x, i) WHERE x <> 0;
      END IF;
      CONTINUE;
    ELSIF e.kinds[place] = 'number' THEN
      value := perceptron.number_in(name, cell, e.fills[place]);
    ELSIF e.kinds[place] = 'category' THEN
      earlier := coalesce(e.lasts[place - 1], 0);
      feature := feature - 1 + perceptron.category_in(e.words[earlier + 1 : e.lasts[place]], cell, e.na);
      IF feature IS NULL THEN
        -- Another letter case counts only if it fits one category.
        alike := array_positions(e.folded_words[earlier + 1 : e.lasts[place]], coalesce(perceptron.fold_case(perceptron.canonical(cell #>> '{}', e.na)), ''));
        feature := e.firsts[place] - 1 + coalesce(CASE cardinality(alike) WHEN 1 THEN alike[1] END,
          perceptron.instant_in(e.words[earlier + 1 : e.lasts[place]], cell),
          CASE jsonb_typeof(cell) WHEN 'array' THEN array_position(e.words[earlier + 1 : e.lasts[place]], perceptron.canonical(perceptron.array_literal(cell))) END);
      END IF;
      value := 1;
      -- A cell of no category becomes the column's average.
      IF feature IS NULL THEN
        FOR k IN width_bucket(e.firsts[place] - 1, e.share_features) + 1
          .. width_bucket(e.firsts[place] - 1 + e.lasts[place] - earlier, e.share_features)
        LOOP
          IF indices IS NULL THEN
            features[e.share_features[k]] := e.shares[k];
          ELSE
            features := array_append(features, e.shares[k]);
            indices := array_append(indices, e.share_features[k]);
          END IF;
        END LOOP;
      END IF;
    ELSE
      RAISE feature_not_supported USING MESSAGE = format('column %s is of the unknown kind %s', to_json(name), to_json(e.kinds[place]));
    END IF;
    CONTINUE WHEN feature IS NULL OR value = 0;
    IF indices IS NULL THEN
      features[feature] := value;
    ELSE
      features := array_append(features, value);
      indices := array_append(indices, feature);
    END IF;
  END LOOP;
  RETURN (features, indices);
END $$;
COMMENT ON FUNCTION perceptron.encode_with IS 'Internal: a raw row as features.';

CREATE OR REPLACE FUNCTION perceptron.encode_row(job bigint, raw jsonb) RETURNS perceptron.encoded STABLE
RETURN perceptron.encode_with(perceptron.encoder(job), raw);
COMMENT ON FUNCTION perceptron.encode_row IS 'A raw row as the features and indices that a job''s dataset would have given it.';
