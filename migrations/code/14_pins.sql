CREATE OR REPLACE FUNCTION perceptron.require_row(kind text, id bigint, created bigint) RETURNS void
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
  created_at timestamptz := to_timestamp(created / 1000000) + created % 1000000 * interval '1 microsecond';
BEGIN
  CASE kind
    WHEN 'job' THEN PERFORM FROM perceptron.jobs j WHERE j.id = id AND j.submitted_at = created_at;
    WHEN 'search' THEN PERFORM FROM perceptron.searches s WHERE s.id = id AND s.submitted_at = created_at;
    WHEN 'attempt' THEN PERFORM FROM perceptron.attempts a WHERE a.id = id AND a.started_at = created_at;
    WHEN 'worker' THEN PERFORM FROM perceptron.workers w WHERE w.id = id AND w.started_at = created_at;
  END CASE;
  IF FOUND THEN
    RETURN;
  END IF;
  -- Workers may not read the removals.
  IF kind IN ('job', 'search') THEN
    PERFORM FROM perceptron.removals r WHERE r.kind = kind AND r.object_id = id AND (r.details ->> 'submitted_at')::timestamptz = created_at;
    IF FOUND THEN
      RAISE no_data_found USING MESSAGE = format('there is no %s %s: it was deleted', kind, id),
        HINT = 'the table perceptron.removals says who deleted it, and when';
    END IF;
  END IF;
  IF pg_is_in_recovery() THEN
    RAISE read_only_sql_transaction USING MESSAGE = format('the server is a standby, and has not received %s %s', kind, id);
  END IF;
  RAISE SQLSTATE 'PT002' USING MESSAGE = format('%s %s was lost: the database has gone back to a time before it, as in a failover', kind, id),
    HINT = format('submit it again; the number %s may now belong to another %s', id, kind);
END $$;
COMMENT ON FUNCTION perceptron.require_row IS 'Internal: an error unless the job, search, attempt or worker with this id is the one created at this time, in microseconds since 1970. Ids recur after a failover.';
