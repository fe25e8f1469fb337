CREATE OR REPLACE VIEW perceptron.privileges (rights, privilege) AS VALUES
  ('{reader, submitter}'::text[], 'USAGE ON SCHEMA perceptron'),
  ('{reader, submitter}', 'SELECT ON ALL TABLES IN SCHEMA perceptron'),
  ('{submitter}', 'INSERT (sample, line, label, key, group_key, features, indices) ON perceptron.samples'),
  ('{submitter}', 'INSERT (column_feature, feature, first_term, terms, idf) ON perceptron.vocabularies'),
  ('{submitter}', 'EXECUTE ON FUNCTION perceptron.begin_import, perceptron.importing, perceptron.submit, perceptron.cancel, perceptron.retry,
    perceptron.expire, perceptron.search, perceptron.cancel_search, perceptron.name_model, perceptron.rollback_model,
    perceptron.move_name, perceptron.move_name_back, perceptron.record_evaluation, perceptron.promote'),
  ('{scorer}', 'USAGE ON SCHEMA perceptron'),
  ('{scorer}', 'SELECT ON perceptron.migrations, perceptron.code, perceptron.datasets, perceptron.vocabularies, perceptron.tasks, perceptron.jobs,
    perceptron.searches, perceptron.setups, perceptron.results, perceptron.models, perceptron.weights, perceptron.weight_pages, perceptron.coefficients,
    perceptron.confusions, perceptron.model_names, perceptron.current_names, perceptron.removals'),
  ('{worker}', 'USAGE ON SCHEMA perceptron, perceptron_queue'),
  ('{worker}', 'SELECT ON perceptron.migrations, perceptron.code, perceptron.datasets, perceptron.samples, perceptron.tasks, perceptron.every_job,
    perceptron.attempts, perceptron.checkpoints, perceptron.searches, perceptron.starts, perceptron.start_scalings, perceptron.watch'),
  ('{worker}', 'INSERT ON perceptron.updates, perceptron.epochs, perceptron.snapshots, perceptron.setups, perceptron.results,
    perceptron.weights, perceptron.weight_pages, perceptron.confusions, perceptron.trial_scores'),
  ('{worker}', 'SELECT, INSERT ON perceptron.checkpoint_parts'),
  ('{worker}', 'SELECT, INSERT, UPDATE (heartbeat_at, stopped_at) ON perceptron.workers'),
  ('{worker}', 'EXECUTE ON FUNCTION perceptron.claim, perceptron.close_checkpoint, perceptron.end_attempt, perceptron.note_wait,
    perceptron.rescue, perceptron.expire'),
  ('{worker}', 'SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA perceptron_queue'),
  ('{worker}', 'USAGE ON ALL SEQUENCES IN SCHEMA perceptron_queue');
COMMENT ON VIEW perceptron.privileges IS 'Internal: what each set of rights consists of.';
COMMENT ON COLUMN perceptron.privileges.rights IS 'The sets that include the privilege.';
COMMENT ON COLUMN perceptron.privileges.privilege IS 'What stands between GRANT and TO.';

CREATE OR REPLACE FUNCTION perceptron.grant_rights(rights text, role text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
  privilege text;
BEGIN
  -- GRANT by anybody else only warns that it did nothing.
  IF NOT pg_has_role((SELECT relowner FROM pg_class WHERE oid = 'perceptron.tasks'::regclass), 'USAGE') THEN
    RAISE insufficient_privilege USING MESSAGE = 'only the role that ran the migrations can grant rights';
  END IF;
  PERFORM perceptron.require_choice('rights', rights, VARIADIC ARRAY(SELECT DISTINCT unnest(p.rights) FROM perceptron.privileges p ORDER BY 1));
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = role) THEN
    RAISE undefined_object USING MESSAGE = format('there is no role %s', to_json(role)), HINT = format('create it first: CREATE ROLE %I LOGIN', role);
  END IF;
  INSERT INTO perceptron.roles VALUES (role, rights) ON CONFLICT DO NOTHING;
  FOR privilege IN SELECT p.privilege FROM perceptron.privileges p WHERE rights = ANY (p.rights) LOOP
    EXECUTE format('GRANT %s TO %I', privilege, role);
  END LOOP;
END $$;
COMMENT ON FUNCTION perceptron.grant_rights IS 'Gives a role the least rights that a scorer, a reader, a submitter or a worker needs.';

CREATE OR REPLACE FUNCTION perceptron.renew_rights() RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  f regprocedure;
BEGIN
  -- A function that runs with its owner's rights is for those it is granted to.
  -- The others can do only what their caller could.
  FOR f IN SELECT oid FROM pg_proc, perceptron.code WHERE pronamespace = 'perceptron'::regnamespace AND proname = ANY (names) AND prosecdef LOOP
    EXECUTE format('REVOKE EXECUTE ON FUNCTION %s FROM PUBLIC', f);
  END LOOP;
  -- A role that has lost the schema was shut out or dropped, and a new role of the same name inherits nothing.
  DELETE FROM perceptron.roles WHERE role NOT IN (
    SELECT pg_get_userbyid(grantee) FROM pg_namespace, aclexplode(nspacl) WHERE nspname = 'perceptron');
  PERFORM perceptron.grant_rights(rights, role) FROM perceptron.roles;
END $$;
COMMENT ON FUNCTION perceptron.renew_rights IS 'Internal: the last step of every migration. It revokes from PUBLIC, and grants again to the recorded roles.';
