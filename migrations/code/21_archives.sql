CREATE OR REPLACE FUNCTION perceptron.place_dataset(
  INOUT name text, INOUT version integer, imported_at timestamptz, digest text, encoding jsonb, sparse boolean, grouped_by text[], OUT id bigint)
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
  aside CONSTANT text := left(name, 240) || '-archived';
BEGIN
  PERFORM perceptron.require_name(name);
  -- These are the locks of begin_import. A second import of the archive waits here, and then finds its jobs.
  PERFORM pg_advisory_xact_lock(hashtextextended('perceptron dataset ' || locked, 0)) FROM unnest(ARRAY[name, aside]) locked;
  SELECT d.id INTO id FROM perceptron.datasets d
  WHERE d.name IN (name, aside) AND d.digest = digest AND d.encoding = encoding AND d.sparse = sparse AND d.grouped_by IS NOT DISTINCT FROM grouped_by
  ORDER BY d.imported_at = imported_at DESC, d.id LIMIT 1 FOR KEY SHARE;
  IF FOUND THEN
    RETURN;
  END IF;
  -- A name alone means its latest version, which old data must not become.
  IF EXISTS (SELECT FROM perceptron.datasets d WHERE d.name = name AND d.imported_at > imported_at) THEN
    name := aside;
  END IF;
  INSERT INTO perceptron.dataset_names AS n VALUES (name, greatest(version, 1))
  ON CONFLICT ON CONSTRAINT dataset_names_pkey DO UPDATE SET last_version = greatest(n.last_version + 1, excluded.last_version)
  RETURNING n.last_version INTO version;
END $$;
COMMENT ON FUNCTION perceptron.place_dataset IS 'Internal: the id of an archive''s dataset if it is here already, and otherwise the name and version to store it under.';
