-- The second phase of deleting; see 92_removals.sql. Rows go from the last to the first, in ranges
-- of their key, so no batch has to step over the index entries that earlier ones left dead.

CREATE OR REPLACE FUNCTION perceptron.last_row(removed perceptron.removals, at_most bigint) RETURNS bigint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off AS $$
DECLARE
  object CONSTANT bigint := removed.object_id;
BEGIN
  at_most := coalesce(at_most, 9223372036854775807);
  IF removed.kind = 'dataset' THEN
    RETURN (SELECT sample FROM perceptron.samples WHERE dataset_id = object AND sample <= at_most ORDER BY sample DESC LIMIT 1);
  ELSIF removed.kind = 'job' THEN
    RETURN greatest(
      (SELECT step FROM perceptron.updates WHERE job_id = object AND step <= at_most ORDER BY step DESC LIMIT 1),
      (SELECT epoch FROM perceptron.epochs WHERE job_id = object AND epoch <= at_most ORDER BY epoch DESC LIMIT 1),
      (SELECT 0 FROM perceptron.snapshots WHERE job_id = object LIMIT 1));
  END IF;
  RETURN NULL;
END $$;
COMMENT ON FUNCTION perceptron.last_row IS 'Internal: the highest step, epoch or sample, up to a limit, that a deleted object has left. Null if there is none.';

CREATE OR REPLACE FUNCTION perceptron.purge_batch(removed perceptron.removals) RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_seqscan = off SET jit = off AS $$
DECLARE
  object CONSTANT bigint := removed.object_id;
  -- Either limit takes about a tenth of a second (bench/run deleting).
  most_rows CONSTANT bigint := 100000;
  most_values CONSTANT bigint := 5000000;
  last bigint;
  first bigint;
  next_last bigint;
BEGIN
  SELECT last_row INTO last FROM perceptron.leftovers WHERE removal_id = removed.id FOR UPDATE;
  IF NOT FOUND THEN
    RETURN 0;
  END IF;
  PERFORM set_config('perceptron.removing', 'on', true);
  IF removed.kind = 'dataset' THEN
    first := last - least(most_rows, most_values * (removed.details -> 'samples')::bigint / greatest((removed.details -> 'stored_values')::bigint, 1));
    DELETE FROM perceptron.samples WHERE dataset_id = object AND sample BETWEEN first AND last;
  ELSE
    first := last - most_rows;
    DELETE FROM perceptron.updates WHERE job_id = object AND step BETWEEN first AND last;
    DELETE FROM perceptron.epochs WHERE job_id = object AND epoch BETWEEN first AND last;
    IF first <= 0 THEN
      DELETE FROM perceptron.snapshots WHERE job_id = object;
    ELSE
      -- The key has the class before the step.
      DELETE FROM perceptron.snapshots WHERE job_id = object AND step BETWEEN first AND last
      AND class = ANY (ARRAY(SELECT generate_series(1, (SELECT class FROM perceptron.snapshots WHERE job_id = object ORDER BY class DESC LIMIT 1))));
    END IF;
  END IF;
  PERFORM set_config('perceptron.removing', 'off', true);
  next_last := perceptron.last_row(removed, first - 1);
  IF next_last IS NULL THEN
    DELETE FROM perceptron.leftovers WHERE removal_id = removed.id;
  ELSE
    UPDATE perceptron.leftovers SET last_row = next_last WHERE removal_id = removed.id;
  END IF;
  RETURN greatest(last - coalesce(next_last, -1), 1);
END $$;
COMMENT ON FUNCTION perceptron.purge_batch IS 'Internal: deletes a batch of a deleted object''s log or samples. Returns about how many rows, and 0 if none were left.';

CREATE OR REPLACE FUNCTION perceptron.purge() RETURNS bigint
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  removed perceptron.removals;
  purged bigint := 0;
  began CONSTANT timestamptz := clock_timestamp();
BEGIN
  -- A second caller waits its turn here, and then sees what is left.
  PERFORM pg_advisory_xact_lock(hashtextextended('perceptron purge', 0));
  FOR removed IN SELECT r.* FROM perceptron.leftovers l JOIN perceptron.removals r ON r.id = l.removal_id ORDER BY l.removal_id LIMIT 100 LOOP
    purged := purged + perceptron.purge_batch(removed);
    EXIT WHEN clock_timestamp() - began > interval '0.1 seconds';
  END LOOP;
  RETURN purged;
END $$;
COMMENT ON FUNCTION perceptron.purge IS 'Internal: purges for a short while. Returns about how many rows it deleted, and 0 if none were left.';
