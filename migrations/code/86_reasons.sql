-- A reason is what one source column adds to a score, compared with the average training sample.
-- Nothing here reads a sample or the log.

CREATE OR REPLACE FUNCTION perceptron.average_sample(job bigint) RETURNS perceptron.encoded
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
  m perceptron.predictor := perceptron.transform_of(job);
  means perceptron.encoded := (SELECT (p.means[:], p.mean_indices[:])::perceptron.encoded FROM perceptron.setups p WHERE p.job_id = job);
BEGIN
  RETURN (SELECT x FROM perceptron.transformed(m, means) x);
END $$;
COMMENT ON FUNCTION perceptron.average_sample IS 'Internal: a job''s average training sample, as its weights see it. Like a predictor, it is loaded when a query is planned.';

-- The updates of the rival rule add up to 0 over the classes. So the predicted class's score is its
-- lead over the mean of all scores, and its reasons have a meaning without those of any other class.
CREATE OR REPLACE FUNCTION perceptron.column_terms(m perceptron.predictor, firsts integer[], average perceptron.encoded, x perceptron.encoded)
RETURNS TABLE (place integer, contribution float8) STABLE BEGIN ATOMIC
  WITH chosen AS MATERIALIZED (
    SELECT y.features AS own, y.indices AS own_indices, p.*
    FROM perceptron.transformed(m, x) y, perceptron.planes(m) p
    WHERE p.place = (SELECT array_position(scores, perceptron.highest(scores)) FROM (SELECT perceptron.scores(m, x) AS scores OFFSET 0) s)),
  terms AS MATERIALIZED (
    SELECT i, w, perceptron.weight_of(own, own_indices, i) AS own, perceptron.weight_of(average.features, average.indices, i) AS usual
    FROM chosen, LATERAL (SELECT unnest(weights) w, unnest(coalesce(indices, ARRAY(SELECT generate_subscripts(weights, 1)))) i) entries
    WHERE w <> 0)
  SELECT coalesce(width_bucket(source, firsts), source), sum(part ORDER BY i) + 0
  FROM (SELECT i, unnest(sources) AS source, perceptron.divide(term, cardinality(sources)) AS part
        FROM (SELECT i, perceptron.sources(m.derived, m.features, i) AS sources, perceptron.times(w, own - usual) AS term
              FROM terms OFFSET 0) sourced) parts
  GROUP BY 1
  UNION ALL
  SELECT NULL, bias + (SELECT coalesce(sum(perceptron.times(w, usual)), 0) FROM terms) FROM chosen;
END;
COMMENT ON FUNCTION perceptron.column_terms IS 'Internal: the highest score of a checked sample, split by the columns that start at the features in firsts, or by feature if that is null. A pair counts half for each of its columns. The row with no place is the score of the average sample.';

CREATE OR REPLACE FUNCTION perceptron.split_score(m perceptron.predictor, e perceptron.encoder, average perceptron.encoded, x perceptron.encoded)
RETURNS TABLE (column_name text, value text, contribution float8)
LANGUAGE plpgsql STABLE ROWS 20 SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan SET jit = off AS $$
#variable_conflict use_column
BEGIN
  RETURN QUERY
  WITH terms AS MATERIALIZED (SELECT * FROM perceptron.column_terms(m, e.firsts, average, x)),
  columns AS (
    SELECT place::integer, name, CASE
      WHEN kind IN ('number', 'money') AND (detail ? 'marked' AND perceptron.weight_of(x.features, x.indices, first + 1) = 1) IS NOT TRUE
        THEN perceptron.shortest(perceptron.weight_of(x.features, x.indices, first))::text
      WHEN kind = 'category' THEN (
        SELECT nullif(word, '?') FROM unnest(e.words[coalesce(e.lasts[place - 1], 0) + 1 : e.lasts[place]]) WITH ORDINALITY w(word, k)
        WHERE perceptron.weight_of(x.features, x.indices, first - 1 + k::integer) = 1 LIMIT 1) END AS value
    FROM unnest(e.names, e.kinds, e.firsts, e.details) WITH ORDINALITY c(name, kind, first, detail, place)
    UNION ALL
    SELECT i, (i - 1 + e.index_base)::text, perceptron.shortest(perceptron.weight_of(x.features, x.indices, i))::text
    FROM (SELECT place FROM terms UNION SELECT unnest(x.indices)) listed(i) WHERE e.index_base IS NOT NULL AND i IS NOT NULL)
  SELECT c.name, c.value, coalesce(t.contribution, 0) FROM columns c FULL JOIN terms t USING (place) WHERE EXISTS (SELECT FROM terms)
  ORDER BY place IS NULL, abs(t.contribution) DESC NULLS LAST, place;
END $$;
COMMENT ON FUNCTION perceptron.split_score IS 'Internal: the rows of reasons for a checked sample.';

CREATE OR REPLACE FUNCTION perceptron.reasons(model bigint, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (column_name text, value text, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.split_score(perceptron.row_predictor(model), CASE WHEN model IS NOT NULL THEN perceptron.read_encoder(model, NULL) END, perceptron.average_sample(model),
    perceptron.checked((perceptron.encoder(model)).features, (features, indices)));
END;
COMMENT ON FUNCTION perceptron.reasons(bigint, float8[], integer[]) IS 'reasons_row, for unscaled features. value is the number or the category that they stand for, and null for other kinds of column.';

CREATE OR REPLACE FUNCTION perceptron.reasons(model text, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (column_name text, value text, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.reasons(CASE WHEN model IS NOT NULL THEN perceptron.model_id(model) END, features, indices);
END;
COMMENT ON FUNCTION perceptron.reasons(text, float8[], integer[]) IS 'reasons, for a model given by name.';

CREATE OR REPLACE FUNCTION perceptron.row_reasons(m perceptron.predictor, e perceptron.encoder, average perceptron.encoded, raw jsonb)
RETURNS TABLE (column_name text, value text, contribution float8) STABLE ROWS 20 BEGIN ATOMIC
  SELECT r.column_name,
    CASE WHEN e.index_base IS NOT NULL OR r.column_name IS NULL THEN r.value
         ELSE coalesce(raw -> r.column_name, perceptron.cell_of(raw, r.column_name, e.names)) #>> '{}' END, r.contribution
  FROM perceptron.split_score(m, e, average, perceptron.encode_with(e, raw)) r;
END;
COMMENT ON FUNCTION perceptron.row_reasons IS 'Internal: reasons_row, for a model that is loaded already.';

CREATE OR REPLACE FUNCTION perceptron.reasons_row(model bigint, raw jsonb)
RETURNS TABLE (column_name text, value text, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.row_reasons(perceptron.row_predictor(model), perceptron.encoder(model), perceptron.average_sample(model), raw);
END;
COMMENT ON FUNCTION perceptron.reasons_row(bigint, jsonb) IS 'The score of a raw row, split by source column, the largest part first: the cell, and what it adds compared with the average training sample. The last row, with no column, is that sample''s score. The rows add up to score_row, but for rounding.';

CREATE OR REPLACE FUNCTION perceptron.reasons_row(model text, raw jsonb)
RETURNS TABLE (column_name text, value text, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.row_reasons(perceptron.row_predictor(model), perceptron.encoder(model),
    CASE WHEN perceptron.as_planned(model) THEN perceptron.average_sample(perceptron.planned_job(model))
         ELSE perceptron.average_sample(perceptron.model_id(model, missing_ok => true)) END, raw);
END;
COMMENT ON FUNCTION perceptron.reasons_row(text, jsonb) IS 'reasons_row, for a model given by name.';
