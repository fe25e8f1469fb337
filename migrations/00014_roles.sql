-- +goose Up
-- A function that runs with its owner's rights is for those it is granted to.
-- The others can do only what their caller could.
-- +goose StatementBegin
DO $$
DECLARE
  f regprocedure;
BEGIN
  FOR f IN SELECT oid FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace AND prosecdef LOOP
    EXECUTE format('REVOKE EXECUTE ON FUNCTION %s FROM PUBLIC', f);
  END LOOP;
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION perceptron.grant_rights(rights text, role text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  reading CONSTANT text[] := ARRAY['USAGE ON SCHEMA perceptron', 'SELECT ON ALL TABLES IN SCHEMA perceptron'];
  privilege text;
BEGIN
  PERFORM perceptron.require_choice('rights', rights, 'reader', 'submitter', 'worker');
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = role) THEN
    RAISE undefined_object USING MESSAGE = format('there is no role %s', to_json(role)), HINT = format('create it first: CREATE ROLE %I LOGIN', role);
  END IF;
  -- GRANT by anybody else only warns that it did nothing.
  IF NOT pg_has_role((SELECT relowner FROM pg_class WHERE oid = 'perceptron.tasks'::regclass), 'USAGE') THEN
    RAISE insufficient_privilege USING MESSAGE = 'only the role that ran the migrations can grant rights';
  END IF;
  FOREACH privilege IN ARRAY CASE rights
    WHEN 'reader' THEN reading
    WHEN 'submitter' THEN reading || ARRAY[
      'INSERT (sample, line, label, key, features, indices) ON perceptron.samples',
      'EXECUTE ON FUNCTION perceptron.begin_import, perceptron.importing, perceptron.submit, perceptron.cancel, perceptron.retry,
         perceptron.expire, perceptron.search, perceptron.cancel_search, perceptron.name_model, perceptron.rollback_model']
    ELSE ARRAY[
      'USAGE ON SCHEMA perceptron, perceptron_queue',
      'SELECT ON perceptron.migrations, perceptron.datasets, perceptron.samples, perceptron.tasks, perceptron.attempts,
         perceptron.checkpoints, perceptron.searches, perceptron.starts, perceptron.start_scalings, perceptron.watch',
      'INSERT ON perceptron.updates, perceptron.epochs, perceptron.snapshots, perceptron.setups, perceptron.results,
         perceptron.weights, perceptron.confusions, perceptron.trial_scores',
      'SELECT, INSERT, UPDATE (heartbeat_at, stopped_at) ON perceptron.workers',
      'EXECUTE ON FUNCTION perceptron.claim, perceptron.close_checkpoint, perceptron.end_attempt, perceptron.note_wait,
         perceptron.rescue, perceptron.expire',
      'SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA perceptron_queue',
      'USAGE ON ALL SEQUENCES IN SCHEMA perceptron_queue']
  END LOOP
    EXECUTE format('GRANT %s TO %I', privilege, role);
  END LOOP;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.grant_rights IS 'Gives a role the least rights that a reader, a submitter or a worker needs.';
