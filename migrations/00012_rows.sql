-- +goose Up
-- Raw rows are encoded here by the rules of internal/dataset; a test holds the two together.

-- +goose StatementBegin
CREATE FUNCTION perceptron.canonical(cell text) RETURNS text
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp SET extra_float_digits = 3 AS $$
DECLARE
  space text;
BEGIN
  cell := btrim(cell, E' \t\n\r\f\x0b');
  IF cell ~ '[^ -~]' THEN
    -- Unicode's other white space, spelled in UTF-8 so that it suits an SQL_ASCII database too.
    space := convert_from('( |\302\205|\302\240|\341\232\200|'
      '\342\200\200|\342\200\201|\342\200\202|\342\200\203|\342\200\204|\342\200\205|'
      '\342\200\206|\342\200\207|\342\200\210|\342\200\211|\342\200\212|'
      '\342\200\250|\342\200\251|\342\200\257|\342\201\237|\343\200\200)+', 'UTF8');
    cell := regexp_replace(cell, '^' || space || '|' || space || '$', '', 'g');
    cell := CASE getdatabaseencoding() WHEN 'UTF8' THEN normalize(cell) ELSE cell END;
  END IF;
  RETURN CASE
    WHEN cell IS NULL OR lower(cell COLLATE "C") IN ('', 'na', 'n/a', 'nan', 'null', '?') THEN NULL
    WHEN lower(cell COLLATE "C") IN ('true', 'false') THEN lower(cell COLLATE "C")
    WHEN cell ~ '^[+-]?[0-9]+$' THEN cell::numeric::text
    WHEN cell !~ '^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,4})?$' THEN cell
    WHEN abs(cell::numeric) < 2.4703282292062328e-324 THEN '0'
    WHEN abs(cell::numeric) > 1.7976931348623158e308 THEN cell
    ELSE cell::float8::text::numeric::text END;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.canonical IS 'Internal: the one spelling of a cell, or null if it is missing.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.cell_number(name text, cell jsonb, fill float8) RETURNS float8
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  word text := perceptron.canonical(cell #>> '{}');
BEGIN
  IF word IS NULL AND fill IS NULL THEN
    RAISE data_exception USING MESSAGE = format('column %s: the cell is missing, and the dataset has no value to put there', to_json(name)),
      HINT = 'fill the cell, or use a dataset imported with --missing mean or --missing zero';
  ELSIF word !~ '^(-?[0-9]+(\.[0-9]+)?|true|false)$' THEN
    RAISE data_exception USING MESSAGE = format('column %s: %s is not a number', to_json(name), to_json(word));
  END IF;
  RETURN coalesce(CASE word WHEN 'true' THEN 1 WHEN 'false' THEN 0 ELSE word::float8 END, fill);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.cell_number IS 'Internal: the number in a raw cell.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.cell_of(raw jsonb, name text) RETURNS jsonb
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  cells jsonb[] := ARRAY(SELECT value FROM jsonb_each(raw) WHERE lower(btrim(key)) = lower(name));
BEGIN
  IF cardinality(cells) <> 1 THEN
    RAISE data_exception USING MESSAGE = format('the row has no column %s', to_json(name)), HINT = 'columns match by name';
  END IF;
  RETURN cells[1];
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.cell_of IS 'Internal: the one cell whose name matches but for letter case.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.encode_row(job bigint, raw jsonb, OUT features float8[], OUT indices integer[])
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  d record;
  c jsonb;
  cell jsonb;
  feature integer;
  value float8;
BEGIN
  IF job IS NULL OR raw IS NULL THEN
    RETURN;
  ELSIF jsonb_typeof(raw) <> 'object' THEN
    RAISE data_exception USING MESSAGE = 'a raw row is a JSON object, such as to_jsonb(t)';
  END IF;
  SELECT s.features, s.sparse, s.encoding -> 'columns' AS columns, s.encoding ->> 'format' AS format, (s.encoding -> 'index_base')::integer AS base
  INTO d FROM perceptron.tasks t JOIN perceptron.datasets s ON s.id = t.dataset_id WHERE t.id = job;
  IF NOT FOUND THEN
    PERFORM perceptron.job(job);
  ELSIF d.format = 'libsvm' THEN
    SELECT array_agg(x ORDER BY i) FILTER (WHERE x <> 0 AND i BETWEEN 1 AND d.features),
      array_agg(i ORDER BY i) FILTER (WHERE x <> 0 AND i BETWEEN 1 AND d.features), count(*) INTO features, indices, feature
    FROM (SELECT e.key::integer + 1 - d.base AS i, perceptron.cell_number(e.key, e.value, 0) AS x
          FROM jsonb_each(raw) e WHERE e.key ~ '^(0|[1-9][0-9]{0,8})$' OFFSET 0) entries;
    IF feature = 0 AND raw <> '{}' THEN
      RAISE data_exception USING MESSAGE = 'the row has no feature', HINT = 'the dataset was LIBSVM, so features are named by their index: {"3": 0.5}';
    END IF;
    features := coalesce(features, '{}');
    indices := coalesce(indices, '{}');
    RETURN;
  END IF;

  features := CASE WHEN d.sparse THEN '{}' ELSE array_fill(0::float8, ARRAY[d.features]) END;
  indices := CASE WHEN d.sparse THEN '{}'::integer[] END;
  FOR place IN 0 .. jsonb_array_length(d.columns) - 1 LOOP
    c := d.columns -> place;
    feature := c -> 'feature';
    CONTINUE WHEN feature IS NULL;
    cell := coalesce(raw -> (c ->> 'name'), perceptron.cell_of(raw, c ->> 'name'));
    IF c ->> 'kind' = 'category' THEN
      feature := feature - 1 + (SELECT n FROM jsonb_array_elements_text(c -> 'categories') WITH ORDINALITY known(word, n)
                                WHERE word = (SELECT coalesce(perceptron.canonical(cell #>> '{}'), '?')));
      value := 1;
    ELSE
      value := CASE jsonb_typeof(cell) WHEN 'number' THEN cell::float8 ELSE perceptron.cell_number(c ->> 'name', cell, (c -> 'fill')::float8) END;
    END IF;
    -- A category never seen has no feature.
    CONTINUE WHEN feature IS NULL OR value = 0;
    IF d.sparse THEN
      features := features || value;
      indices := indices || feature;
    ELSE
      features[feature] := value;
    END IF;
  END LOOP;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.encode_row IS 'A raw row as the features that a job''s dataset would have given it.';

CREATE FUNCTION perceptron.predict_row(model perceptron.predictor, raw jsonb) RETURNS text STABLE
RETURN (SELECT perceptron.predict(model, x.features, x.indices) FROM perceptron.encode_row(model.job_id, raw) x);
COMMENT ON FUNCTION perceptron.predict_row(perceptron.predictor, jsonb) IS 'predict_row, for a model that is loaded already.';

CREATE FUNCTION perceptron.score_row(model perceptron.predictor, raw jsonb) RETURNS float8 STABLE
RETURN (SELECT perceptron.score(model, x.features, x.indices) FROM perceptron.encode_row(model.job_id, raw) x);
COMMENT ON FUNCTION perceptron.score_row(perceptron.predictor, jsonb) IS 'score_row, for a model that is loaded already.';

-- Each function below exists for a model given by its job's id, and by its name. One with no body here calls its namesake above.
-- +goose StatementBegin
DO $$
DECLARE
  f record;
  kind text;
  parameters text;
  arguments text;
  body text;
  explained CONSTANT text := 'TABLE (class text, feature text, value float8, weight float8, contribution float8)';
  influenced CONSTANT text := 'TABLE (class text, sample integer, key text, line bigint, label text, updates bigint, contribution float8)';
BEGIN
  FOR f IN SELECT * FROM (VALUES
    ('predict', 'text', NULL,
     'The label that a model predicts for unscaled features, as in samples.'),
    ('score', 'float8', NULL,
     'The exact score of unscaled features; with more than two classes, the highest.'),
    ('explain', explained, 'SELECT * FROM perceptron.explain(perceptron.predictor(model), features, indices)',
     'One score, split by feature: the scaled value times its weight. The last row of a class, with no feature, is the bias. Added in order, they give the score.'),
    ('influence', influenced, 'SELECT * FROM perceptron.influence(perceptron.model_id(model), features, indices)',
     'influence, for a model given by name.'),
    ('predict_row', 'text', NULL,
     'The label that a model predicts for a raw row, such as to_jsonb(t).'),
    ('score_row', 'float8', NULL, 'score, for a raw row.'),
    ('explain_row', explained,
     'SELECT e.* FROM perceptron.model_id(model::text) job, perceptron.encode_row(job, raw) x, perceptron.explain(job, x.features, x.indices) e',
     'explain, for a raw row.'),
    ('influence_row', influenced,
     'SELECT e.* FROM perceptron.model_id(model::text) job, perceptron.encode_row(job, raw) x, perceptron.influence(job, x.features, x.indices) e',
     'influence, for a raw row.')) wrapper(name, result, body, comment)
  LOOP
    parameters := CASE WHEN f.name ~ '_row' THEN 'raw jsonb' ELSE 'features float8[], indices integer[] DEFAULT NULL' END;
    arguments := CASE WHEN f.name ~ '_row' THEN 'raw' ELSE 'features, indices' END;
    FOREACH kind IN ARRAY CASE f.name WHEN 'influence' THEN '{text}' ELSE '{bigint, text}' END::text[] LOOP
      body := coalesce(f.body, format('SELECT perceptron.%s(perceptron.predictor(model), %s)', f.name, arguments));
      IF f.body IS NULL AND kind = 'text' THEN
        -- This one is inlined only if the sample is cheap to repeat. Its caller always is, so the planner loads the model either way.
        EXECUTE format('CREATE FUNCTION perceptron.%1$s_named(model text, planned perceptron.predictor, %2$s) RETURNS %3$s STABLE
          RETURN CASE WHEN perceptron.named_now(model) = planned.job_id THEN perceptron.%1$s(planned, %4$s)
                      ELSE perceptron.%1$s(perceptron.predictor(model), %4$s) END', f.name, parameters, f.result, arguments);
        EXECUTE format('COMMENT ON FUNCTION perceptron.%s_named IS %L', f.name, 'Internal: uses the planned model if the name still means it.');
        body := format('SELECT perceptron.%s_named(model, perceptron.planned_predictor(model), %s)', f.name, arguments);
      END IF;
      EXECUTE format('CREATE FUNCTION perceptron.%s(model %s, %s) RETURNS %s STABLE BEGIN ATOMIC %s; END', f.name, kind, parameters, f.result, body);
      EXECUTE format('COMMENT ON FUNCTION perceptron.%s(%s, %s) IS %L', f.name, kind,
        CASE WHEN f.name ~ '_row' THEN 'jsonb' ELSE 'float8[], integer[]' END, f.comment);
    END LOOP;
  END LOOP;
END $$;
-- +goose StatementEnd
