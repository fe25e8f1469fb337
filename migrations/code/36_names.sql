CREATE OR REPLACE FUNCTION perceptron.model_id(model text, missing_ok boolean DEFAULT false) RETURNS bigint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  job bigint;
BEGIN
  IF model ~ '^[0-9]{1,18}$' THEN
    job := model;
  ELSE
    SELECT job_id INTO job FROM perceptron.model_names WHERE name = model ORDER BY id DESC LIMIT 1;
  END IF;
  IF EXISTS (SELECT FROM perceptron.results WHERE job_id = job) THEN
    RETURN job;
  ELSIF missing_ok THEN
    RETURN NULL;
  ELSIF job IS NULL THEN
    RAISE no_data_found USING MESSAGE = format('there is no model %s', to_json(model)), HINT = '`ctl model list` shows what there is';
  ELSIF model !~ '^[0-9]+$' THEN
    RAISE no_data_found USING MESSAGE = format('the model named %s, of job %s, was deleted', to_json(model), job),
      HINT = '`ctl model rollback` or `ctl model name` gives the name to another';
  END IF;
  RAISE no_data_found USING MESSAGE = format('job %s has no model: its state is %s', job, (perceptron.job(job)).state),
    HINT = format('`ctl job show %s` says more', job);
END $$;
COMMENT ON FUNCTION perceptron.model_id IS 'The id of the job whose model a name or an id refers to. If there is none, that is an error, or with missing_ok null.';

-- Above read committed, a transaction that has only waited for a lock still reads its old snapshot.
-- Writing a row that the other transaction wrote too gives it a serialization error instead.
CREATE OR REPLACE FUNCTION perceptron.lock_naming(subject text) RETURNS void
LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  INSERT INTO perceptron.naming_locks VALUES (subject) ON CONFLICT (subject) DO UPDATE SET subject = excluded.subject
$$;
COMMENT ON FUNCTION perceptron.lock_naming IS 'Internal: locks a model''s name, or a job''s id in digits, until the transaction ends.';

-- Deleting a job must not miss a name that it has just been given.
CREATE OR REPLACE FUNCTION perceptron.lock_named_job() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF TG_TABLE_NAME = 'model_names' THEN
    PERFORM perceptron.lock_naming(NEW.job_id::text);
  ELSE
    PERFORM perceptron.lock_naming(NEW.object_id::text);
    DELETE FROM perceptron.naming_locks WHERE subject = NEW.object_id::text;
  END IF;
  RETURN NEW;
END $$;
COMMENT ON FUNCTION perceptron.lock_named_job IS 'Internal: the trigger that makes naming a job conflict with deleting it, at any isolation level.';
CREATE TRIGGER lock_job BEFORE INSERT ON perceptron.model_names FOR EACH ROW EXECUTE FUNCTION perceptron.lock_named_job();
CREATE TRIGGER lock_job BEFORE INSERT ON perceptron.removals FOR EACH ROW WHEN (NEW.kind = 'job') EXECUTE FUNCTION perceptron.lock_named_job();

CREATE OR REPLACE FUNCTION perceptron.record_name(name text, job bigint, set_by text, note text DEFAULT NULL, evaluation bigint DEFAULT NULL) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  last perceptron.model_names;
BEGIN
  PERFORM perceptron.lock_naming(name);
  SELECT * INTO last FROM perceptron.model_names n WHERE n.name = record_name.name ORDER BY n.id DESC LIMIT 1;
  IF last.job_id IS DISTINCT FROM job THEN
    INSERT INTO perceptron.model_names (name, job_id, previous_id, set_by, note, evaluation_id) VALUES (name, job, last.id, set_by, note, evaluation);
  END IF;
END $$;
COMMENT ON FUNCTION perceptron.record_name IS 'Internal: adds a row to model_names, unless the name means that job already.';

CREATE OR REPLACE FUNCTION perceptron.move_name(job bigint, name text, note text) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  PERFORM perceptron.require_name(name);
  -- The lock keeps the job from being deleted, as unnamed, meanwhile.
  PERFORM FROM perceptron.tasks WHERE id = job FOR KEY SHARE;
  PERFORM perceptron.record_name(name, perceptron.model_id(job::text), session_user, note);
  RETURN job;
END $$;
COMMENT ON FUNCTION perceptron.move_name IS 'name_model, with a note for the name''s history.';

CREATE OR REPLACE FUNCTION perceptron.name_model(job bigint, name text) RETURNS bigint
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$ SELECT perceptron.move_name(job, name, NULL) $$;
COMMENT ON FUNCTION perceptron.name_model IS 'Makes a name mean a job''s model from now on. Returns the job''s id.';

CREATE OR REPLACE FUNCTION perceptron.move_name_back(name text, note text) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  entry perceptron.model_names;
BEGIN
  PERFORM perceptron.lock_naming(name);
  SELECT * INTO entry FROM perceptron.model_names n WHERE n.name = move_name_back.name ORDER BY n.id DESC LIMIT 1;
  IF NOT FOUND THEN
    RAISE no_data_found USING MESSAGE = format('no model is named %s', to_json(name)), HINT = '`ctl model list` shows what there is';
  END IF;
  LOOP
    SELECT * INTO entry FROM perceptron.model_names WHERE id = entry.previous_id;
    IF NOT FOUND THEN
      RAISE no_data_found USING MESSAGE = format('%s has no earlier model to go back to', to_json(name));
    END IF;
    PERFORM FROM perceptron.tasks WHERE id = entry.job_id FOR KEY SHARE;
    EXIT WHEN FOUND;
    RAISE NOTICE 'skipped job %, whose model was deleted', entry.job_id;
  END LOOP;
  INSERT INTO perceptron.model_names (name, job_id, previous_id, set_by, note)
  VALUES (name, entry.job_id, entry.previous_id, session_user, note);
  RETURN entry.job_id;
END $$;
COMMENT ON FUNCTION perceptron.move_name_back IS 'rollback_model, with a note for the name''s history.';

CREATE OR REPLACE FUNCTION perceptron.rollback_model(name text) RETURNS bigint
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$ SELECT perceptron.move_name_back(name, NULL) $$;
COMMENT ON FUNCTION perceptron.rollback_model IS 'Makes a name mean the model that it meant before, passing over deleted ones with a notice. A second call goes further back. Returns that job''s id.';
