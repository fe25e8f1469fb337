-- Text is encoded here by the rules of internal/dataset/text; a test holds the two together. Nothing
-- here depends on the locale: classes and lower case come from 76_characters.sql, and terms compare as bytes.

CREATE OR REPLACE FUNCTION perceptron.tokens(body text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
  IF body COLLATE "C" ~ '[^\x01-\x7f]' THEN
    SELECT normalize(string_agg(c, '' ORDER BY place), NFKC) INTO body FROM string_to_table(body, NULL) WITH ORDINALITY t(c, place)
    WHERE (perceptron.span_classes())[width_bucket(ascii(c), perceptron.span_starts())] <> 0;
  END IF;
  SELECT string_agg(CASE (perceptron.span_classes())[span]
      WHEN 1 THEN ' '
      WHEN 2 THEN chr(code + (perceptron.span_shifts())[span])
      WHEN 3 THEN ' ' || chr(code + (perceptron.span_shifts())[span]) || ' ' END, '' ORDER BY place) INTO body
  FROM (SELECT place, ascii(c) AS code, width_bucket(ascii(c), perceptron.span_starts()) AS span
        FROM string_to_table(body, NULL) WITH ORDINALITY t(c, place) OFFSET 0) characters;
  RETURN coalesce(array_remove(string_to_array(body COLLATE "C", ' '), ''), '{}');
END $$;
COMMENT ON FUNCTION perceptron.tokens IS 'Internal: the tokens of a text, normalised and in lower case.';

CREATE OR REPLACE FUNCTION perceptron.text_terms(tokens text[]) RETURNS TABLE (term text) LANGUAGE sql IMMUTABLE BEGIN ATOMIC
  SELECT token FROM unnest(tokens) token WHERE length(token) <= 64
  UNION ALL
  SELECT token || ' ' || next FROM unnest(tokens, tokens[2:]) pairs(token, next) WHERE length(token) <= 64 AND length(next) <= 64
  UNION ALL
  -- A window, because substr takes time in proportion to its position.
  SELECT '[' || gram || ']' FROM (
    SELECT c || lead(c) OVER w || lead(c, 2) OVER w || lead(c, 3) OVER w AS gram
    FROM string_to_table('<' || array_to_string(tokens, '> <') || '>', NULL) WITH ORDINALITY t(c, place) WINDOW w AS (ORDER BY place)) grams
  WHERE strpos(gram, ' ') = 0;
END;
COMMENT ON FUNCTION perceptron.text_terms IS 'Internal: every occurrence of a term: the tokens, their adjacent pairs, and their 4-grams.';

CREATE OR REPLACE FUNCTION perceptron.text_in(entry jsonb, cell jsonb, na text[], OUT features float8[], OUT indices integer[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
DECLARE
  body text := perceptron.canonical(CASE WHEN entry ? 'braces' AND jsonb_typeof(cell) = 'array' THEN perceptron.array_literal(cell) ELSE cell #>> '{}' END, na);
  dataset bigint := entry -> 'dataset';
  first integer := entry -> 'feature';
  unseen_idf float8 := entry -> 'unseen_idf';
  tokens text[];
  unseen float8;
  squares float8 := 0;
  value float8;
BEGIN
  IF octet_length(body) > 4 << 20 THEN
    RAISE program_limit_exceeded USING MESSAGE = format('column %s: the text is longer than the limit of 4 MiB', entry -> 'name');
  END IF;
  tokens := perceptron.tokens(body);
  SELECT coalesce(array_agg(sqrt(occurrences::float8) * idf ORDER BY number) FILTER (WHERE number IS NOT NULL), '{}'),
    coalesce(array_agg(number ORDER BY number) FILTER (WHERE number IS NOT NULL), '{}'),
    coalesce(sum(occurrences) FILTER (WHERE number IS NULL), 0) INTO features, indices, unseen
  FROM (SELECT term COLLATE "C", count(*) AS occurrences FROM perceptron.text_terms(tokens) GROUP BY 1) t
  LEFT JOIN LATERAL (
    SELECT v.feature - 1 + array_position(v.terms, t.term) AS number, v.idf[array_position(v.terms, t.term)] AS idf
    FROM perceptron.vocabularies v WHERE v.dataset_id = dataset AND v.column_feature = first AND v.first_term <= t.term
    ORDER BY v.first_term DESC LIMIT 1) page ON true;
  FOREACH value IN ARRAY features LOOP
    squares := squares + value * value;
  END LOOP;
  value := sqrt(squares + unseen * (unseen_idf * unseen_idf));
  FOR k IN 1 .. cardinality(features) LOOP
    features[k] := features[k] / value;
  END LOOP;
END $$;
COMMENT ON FUNCTION perceptron.text_in IS 'Internal: the features that a raw cell sets in a text column, given the column''s entry in the encoding and, in that, the dataset''s id. Each term is one lookup in an index.';
