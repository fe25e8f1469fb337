CREATE OR REPLACE FUNCTION perceptron.record_evaluation(figures jsonb) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  e perceptron.evaluations := jsonb_populate_record(NULL::perceptron.evaluations, figures);
BEGIN
  e.job_id := perceptron.model_id(e.job_id::text);
  e.model_digest := (SELECT digest FROM perceptron.results WHERE job_id = e.job_id);
  e.id := nextval(pg_get_serial_sequence('perceptron.evaluations', 'id'));
  e.evaluated_by := session_user;
  e.evaluated_at := clock_timestamp();
  INSERT INTO perceptron.evaluations OVERRIDING SYSTEM VALUE SELECT e.*;
  RETURN e.id;
END $$;
COMMENT ON FUNCTION perceptron.record_evaluation IS 'Internal: adds a row to evaluations, and returns its id. The caller cannot choose the id, the model''s digest, the role or the time.';

CREATE OR REPLACE FUNCTION perceptron.promote(evaluation bigint, note text) RETURNS boolean
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  e perceptron.evaluations;
  holder bigint;
BEGIN
  SELECT * INTO STRICT e FROM perceptron.evaluations WHERE id = evaluation AND command = 'promote';
  PERFORM perceptron.require_name(e.name);
  -- The job before the name, as name_model locks them.
  PERFORM FROM perceptron.tasks WHERE id = e.job_id FOR KEY SHARE;
  PERFORM perceptron.lock_naming(e.name);
  holder := perceptron.model_id(e.name, missing_ok => true);
  IF holder IS DISTINCT FROM e.compared_with AND holder IS DISTINCT FROM e.job_id THEN
    RETURN false;
  END IF;
  PERFORM perceptron.record_name(e.name, perceptron.model_id(e.job_id::text), session_user, note, e.id);
  RETURN true;
END $$;
COMMENT ON FUNCTION perceptron.promote IS 'Internal: gives a model the name that its evaluation was about. If the name no longer means the model that it was compared with, it changes nothing and returns false.';
