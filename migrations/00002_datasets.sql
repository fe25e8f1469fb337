-- +goose Up
COMMENT ON SCHEMA perceptron IS 'Perceptrail: datasets, jobs, every update, and models.';
COMMENT ON SCHEMA perceptron_queue IS 'River''s queue. Nothing here is kept for long.';
COMMENT ON TABLE perceptron.migrations IS 'Internal: the migrations that goose has applied.';
COMMENT ON COLUMN perceptron.migrations.id IS 'The order of application.';
COMMENT ON COLUMN perceptron.migrations.version_id IS 'The migration''s number.';
COMMENT ON COLUMN perceptron.migrations.is_applied IS 'Whether it is in force.';
COMMENT ON COLUMN perceptron.migrations.tstamp IS 'When it was applied.';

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

-- The default of samples.dataset_id. code/ explains it and holds its current text.
CREATE FUNCTION perceptron.importing() RETURNS bigint IMMUTABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp
RETURN (SELECT id FROM perceptron.datasets WHERE id = (SELECT currval('perceptron.datasets_id_seq')) AND imported_at = now());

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
