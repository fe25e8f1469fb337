-- This is the default of dataset_id in an import's rows. Anybody can change the setting, so 93_insert_guards.sql checks it.
CREATE OR REPLACE FUNCTION perceptron.importing() RETURNS bigint STABLE
RETURN nullif(current_setting('perceptron.importing', true), '')::bigint;
COMMENT ON FUNCTION perceptron.importing IS 'Internal: the dataset that this transaction''s begin_import made.';
GRANT EXECUTE ON FUNCTION perceptron.importing TO PUBLIC; -- A table's default keeps it, and so its rights, through an upgrade.

CREATE OR REPLACE FUNCTION perceptron.dataset_id(dataset text, missing_ok boolean DEFAULT false) RETURNS bigint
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
COMMENT ON FUNCTION perceptron.dataset_id IS 'The id of the dataset that a name, name@version or id refers to. If there is none, that is an error, or with missing_ok null.';

CREATE OR REPLACE FUNCTION perceptron.begin_import(
  name text, samples integer, features integer, feature_names text[], classes text[], class_counts integer[],
  sparse boolean, stored_values bigint, label_runs integer, encoding jsonb, source text, digest text,
  grouped_by text[] DEFAULT NULL, groups integer DEFAULT NULL,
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
    SELECT FROM unnest('{columns,index_base,positive,described_class,label_map,na}'::text[]) rule
    WHERE latest.encoding -> rule IS DISTINCT FROM encoding -> rule);
  IF NOT created THEN
    id := latest.id;
    RETURN;
  END IF;
  INSERT INTO perceptron.dataset_names AS n VALUES (name, 1)
  ON CONFLICT ON CONSTRAINT dataset_names_pkey DO UPDATE SET last_version = n.last_version + 1
  RETURNING n.last_version INTO version;
  INSERT INTO perceptron.datasets AS d (name, version, samples, features, feature_names, classes, class_counts,
    sparse, stored_values, label_runs, encoding, source, digest, grouped_by, groups)
  VALUES (name, version, samples, features, feature_names, classes, class_counts,
    sparse, stored_values, label_runs, encoding, source, digest, grouped_by, groups)
  RETURNING d.id INTO id;
  PERFORM set_config('perceptron.importing', id::text, true);
END $$;
COMMENT ON FUNCTION perceptron.begin_import IS 'Internal: adds the next version of a dataset unless the latest has this content. The caller copies the samples in the same transaction.';

CREATE OR REPLACE FUNCTION perceptron.check_import() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_seqscan = off AS $$
BEGIN
  -- The new rows have no statistics yet, so a plain max(sample) might read them all.
  IF (SELECT max(sample) FROM perceptron.samples WHERE dataset_id = NEW.id AND sample >= NEW.samples) IS DISTINCT FROM NEW.samples THEN
    RAISE integrity_constraint_violation USING MESSAGE = format('dataset %s was committed without its samples', to_json(NEW.name));
  END IF;
  RETURN NULL;
END $$;
COMMENT ON FUNCTION perceptron.check_import IS 'Internal: the trigger that refuses, at commit, an import that did not copy its samples.';
CREATE CONSTRAINT TRIGGER has_its_samples AFTER INSERT ON perceptron.datasets DEFERRABLE INITIALLY DEFERRED
FOR EACH ROW EXECUTE FUNCTION perceptron.check_import();
