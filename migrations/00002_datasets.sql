-- +goose Up
COMMENT ON SCHEMA perceptron IS 'Perceptrail: datasets, jobs, every update, and models.';
COMMENT ON SCHEMA perceptron_queue IS 'River''s queue. Nothing here is kept for long.';
COMMENT ON TABLE perceptron.migrations IS 'Internal: the migrations that goose has applied.';
COMMENT ON COLUMN perceptron.migrations.id IS 'The order of application.';
COMMENT ON COLUMN perceptron.migrations.version_id IS 'The migration''s number.';
COMMENT ON COLUMN perceptron.migrations.is_applied IS 'Whether it is in force.';
COMMENT ON COLUMN perceptron.migrations.tstamp IS 'When it was applied.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.require(holds boolean, setting text, problem text, hint text DEFAULT '') RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF holds THEN
    RETURN;
  ELSIF hint = '' THEN
    RAISE invalid_parameter_value USING MESSAGE = setting || ' ' || problem, COLUMN = setting;
  END IF;
  RAISE invalid_parameter_value USING MESSAGE = setting || ' ' || problem, COLUMN = setting, HINT = hint;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.require IS 'Internal: refuses an argument unless a condition is true.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.require_name(name text) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT perceptron.require(
    length(name) BETWEEN 1 AND 255 AND name !~ '[@\x01-\x1f\x7f]|^[0-9]+$|^\s|\s$', 'name',
    format('%s cannot be used: a name has 1 to 255 characters, is not all digits, holds no @ or control character, '
           'and neither starts nor ends with a space', to_json(name)))
$$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.require_name IS 'Internal: the rule for the names of datasets and models.';

CREATE TABLE perceptron.dataset_names (
  name         text PRIMARY KEY,
  last_version integer NOT NULL
);
COMMENT ON TABLE perceptron.dataset_names IS 'Internal: outlives deleted datasets, so that no version number is used twice.';
COMMENT ON COLUMN perceptron.dataset_names.name IS 'A dataset''s name.';
COMMENT ON COLUMN perceptron.dataset_names.last_version IS 'The highest version ever given out.';

CREATE TABLE perceptron.datasets (
  id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  name          text NOT NULL,
  version       integer NOT NULL,
  samples       integer NOT NULL CONSTRAINT has_samples CHECK (samples > 0),
  features      integer NOT NULL CONSTRAINT has_features CHECK (features > 0),
  feature_names text[],
  classes       text[] NOT NULL,
  class_counts  integer[] NOT NULL,
  sparse        boolean NOT NULL,
  stored_values bigint NOT NULL,
  label_runs    integer NOT NULL,
  encoding      jsonb NOT NULL,
  source        text NOT NULL,
  imported_by   text NOT NULL DEFAULT session_user,
  imported_at   timestamptz NOT NULL DEFAULT now(),
  digest        text NOT NULL,
  UNIQUE (name, version),
  CONSTRAINT a_count_for_each_class CHECK (cardinality(class_counts) = cardinality(classes))
);
COMMENT ON TABLE perceptron.datasets IS 'One row for each version of each dataset. A dataset never changes.';
COMMENT ON COLUMN perceptron.datasets.id IS 'The dataset''s number.';
COMMENT ON COLUMN perceptron.datasets.name IS 'Alone it means the latest version; name@2 means version 2.';
COMMENT ON COLUMN perceptron.datasets.version IS 'Counts from 1 for each name.';
COMMENT ON COLUMN perceptron.datasets.samples IS 'How many samples it has.';
COMMENT ON COLUMN perceptron.datasets.features IS 'How many features each sample has.';
COMMENT ON COLUMN perceptron.datasets.feature_names IS 'In feature order. Null for LIBSVM data, whose features are named by their index in the file.';
COMMENT ON COLUMN perceptron.datasets.classes IS 'The labels in class order. Of two, the second is y = +1.';
COMMENT ON COLUMN perceptron.datasets.class_counts IS 'The samples of each class.';
COMMENT ON COLUMN perceptron.datasets.sparse IS 'Whether samples hold only their non-zero values.';
COMMENT ON COLUMN perceptron.datasets.stored_values IS 'The total length of the samples'' features arrays.';
COMMENT ON COLUMN perceptron.datasets.label_runs IS 'Runs of equal labels in file order, which decides sample_order auto.';
COMMENT ON COLUMN perceptron.datasets.encoding IS 'How raw columns became features. Predictions use it again.';
COMMENT ON COLUMN perceptron.datasets.source IS 'The file or query that it came from.';
COMMENT ON COLUMN perceptron.datasets.imported_by IS 'The role that imported it.';
COMMENT ON COLUMN perceptron.datasets.imported_at IS 'When it was imported.';
COMMENT ON COLUMN perceptron.datasets.digest IS 'SHA-256 of its values, labels, keys and feature names, in hex.';

-- Importers may not name samples.dataset_id, so they can add rows only to the
-- dataset that their own transaction made. The function is marked immutable so
-- that a COPY calls it once.
CREATE FUNCTION perceptron.importing() RETURNS bigint IMMUTABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp
RETURN (SELECT id FROM perceptron.datasets WHERE id = (SELECT currval('perceptron.datasets_id_seq')) AND imported_at = now());
COMMENT ON FUNCTION perceptron.importing IS 'Internal: the dataset that this transaction''s begin_import made.';

-- No foreign key: its row trigger would take most of an import's time. One
-- transaction writes a dataset and its samples, and every load checks the digest.
CREATE TABLE perceptron.samples (
  dataset_id bigint NOT NULL DEFAULT perceptron.importing(),
  line       bigint NOT NULL,
  sample     integer NOT NULL,
  label      text NOT NULL,
  key        text,
  features   float8[] NOT NULL,
  indices    integer[],
  PRIMARY KEY (dataset_id, sample)
) WITH (toast_tuple_target = 8160);
-- A prefix, because an index entry has a size limit and a key has none.
CREATE INDEX samples_key ON perceptron.samples (left(key, 100)) WHERE key IS NOT NULL;
-- Measurements hardly compress, and trying is slower than writing them.
ALTER TABLE perceptron.samples ALTER features SET STORAGE EXTERNAL, ALTER indices SET STORAGE EXTERNAL;
COMMENT ON TABLE perceptron.samples IS 'Every sample of every dataset, encoded but not scaled.';
COMMENT ON COLUMN perceptron.samples.dataset_id IS 'The dataset.';
COMMENT ON COLUMN perceptron.samples.line IS 'Its line or row in the source.';
COMMENT ON COLUMN perceptron.samples.sample IS 'Its number, from 1, in file order.';
COMMENT ON COLUMN perceptron.samples.label IS 'Its class.';
COMMENT ON COLUMN perceptron.samples.key IS 'The value of the key column, if there is one. It is never trained on.';
COMMENT ON COLUMN perceptron.samples.features IS 'Its values: all of them, or the non-zero ones if the dataset is sparse.';
COMMENT ON COLUMN perceptron.samples.indices IS 'The feature numbers of those values, from 1. Null if the dataset is dense.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.dataset_id(dataset text, missing_ok boolean DEFAULT false) RETURNS bigint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  found_id bigint;
BEGIN
  IF dataset ~ '^[0-9]{1,18}$' THEN
    SELECT id INTO found_id FROM perceptron.datasets WHERE id = dataset::bigint;
  ELSE
    SELECT id INTO found_id FROM perceptron.datasets
    WHERE name = split_part(dataset, '@', 1) AND dataset IN (name, name || '@' || version)
    ORDER BY version DESC LIMIT 1;
  END IF;
  IF found_id IS NULL AND missing_ok IS NOT TRUE THEN
    RAISE no_data_found USING MESSAGE = format('there is no dataset %s', to_json(dataset)),
      HINT = '`ctl dataset list` shows what there is';
  END IF;
  RETURN found_id;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.dataset_id IS 'The id of the dataset that a name, name@version or id refers to. If there is none, that is an error, or with missing_ok null.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.begin_import(
  name text, samples integer, features integer, feature_names text[], classes text[], class_counts integer[],
  sparse boolean, stored_values bigint, label_runs integer, encoding jsonb, source text, digest text,
  OUT id bigint, OUT created boolean)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
  latest record;
  version integer;
BEGIN
  PERFORM perceptron.require_name(name);
  -- A second import of the name waits here, and then sees the first one's version.
  PERFORM pg_advisory_xact_lock(hashtextextended('perceptron dataset ' || name, 0));
  SELECT d.id, d.digest, d.encoding INTO latest FROM perceptron.datasets d
  WHERE d.name = name ORDER BY d.version DESC LIMIT 1;
  -- Equal samples can come from rules that would encode new rows differently.
  created := NOT FOUND OR latest.digest <> digest OR EXISTS (
    SELECT FROM unnest('{columns,index_base,positive,label_map}'::text[]) rule
    WHERE latest.encoding -> rule IS DISTINCT FROM encoding -> rule);
  IF NOT created THEN
    id := latest.id;
    RETURN;
  END IF;
  INSERT INTO perceptron.dataset_names AS n VALUES (name, 1)
  ON CONFLICT ON CONSTRAINT dataset_names_pkey DO UPDATE SET last_version = n.last_version + 1
  RETURNING n.last_version INTO version;
  INSERT INTO perceptron.datasets AS d (name, version, samples, features, feature_names, classes, class_counts,
    sparse, stored_values, label_runs, encoding, source, digest)
  VALUES (name, version, samples, features, feature_names, classes, class_counts,
    sparse, stored_values, label_runs, encoding, source, digest)
  RETURNING d.id INTO id;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.begin_import IS 'Internal: adds the next version of a dataset unless the latest has this content. The caller copies the samples in the same transaction.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.check_import() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_seqscan = off AS $$
BEGIN
  -- The new rows have no statistics yet, so a plain max(sample) might read them all.
  IF (SELECT max(sample) FROM perceptron.samples WHERE dataset_id = NEW.id AND sample >= NEW.samples) IS DISTINCT FROM NEW.samples THEN
    RAISE integrity_constraint_violation USING MESSAGE = format('dataset %s was committed without its samples', to_json(NEW.name));
  END IF;
  RETURN NULL;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.check_import IS 'Internal: the trigger that refuses, at commit, an import that did not copy its samples.';
CREATE CONSTRAINT TRIGGER has_its_samples AFTER INSERT ON perceptron.datasets DEFERRABLE INITIALLY DEFERRED
FOR EACH ROW EXECUTE FUNCTION perceptron.check_import();
