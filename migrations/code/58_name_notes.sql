-- A query that gives a model by name asks for every row whether the name still means the job that the planner loaded.
-- Looking that up costs twice as much as the score (`bench/run serving`), so the transaction notes each yes in a setting.
--
-- A note holds for as long as the snapshot is the same, with two exceptions, in which nothing is noted. A snapshot does
-- not show the transaction's own changes, and on a standby its text leaves out the transactions that are still running.
-- RESET ALL makes the transaction forget that it made changes, so a note must also hold in its newest view.

CREATE OR REPLACE FUNCTION perceptron.name_note(model text, job bigint) RETURNS text STABLE
RETURN (E'\n' || model || '@' || job::text || '@') || pg_current_snapshot()::text || E'\n';
COMMENT ON FUNCTION perceptron.name_note IS 'Internal: the note that a name means a job under the present snapshot.';

CREATE OR REPLACE FUNCTION perceptron.newest_model_id(model text) RETURNS bigint
LANGUAGE plpgsql VOLATILE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  RETURN perceptron.model_id(model, missing_ok => true);
END $$;
COMMENT ON FUNCTION perceptron.newest_model_id IS 'Internal: model_id as a new statement would see it, even from an older cursor.';

CREATE OR REPLACE FUNCTION perceptron.look_up_name(model text, job bigint) RETURNS boolean
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  notes text := coalesce(current_setting('perceptron.name_notes', true), '');
BEGIN
  IF perceptron.model_id(model, missing_ok => true) IS DISTINCT FROM job THEN
    RETURN false;
  ELSIF notes <> 'off' AND NOT pg_is_in_recovery() AND perceptron.newest_model_id(model) = job THEN
    notes := CASE WHEN strpos(notes, '@' || pg_current_snapshot() || E'\n') > 0 AND length(notes) < 4096 THEN notes ELSE '' END;
    PERFORM set_config('perceptron.name_notes', notes || perceptron.name_note(model, job), true);
  END IF;
  RETURN true;
END $$;
COMMENT ON FUNCTION perceptron.look_up_name IS 'Internal: whether a name means a job''s model. It notes a yes, and drops the earlier notes if they are of another snapshot or have grown long.';

CREATE OR REPLACE FUNCTION perceptron.still_means(model text, job bigint) RETURNS boolean STABLE
RETURN CASE WHEN strpos(current_setting('perceptron.name_notes', true), perceptron.name_note(model, job)) > 0 THEN true
            ELSE perceptron.look_up_name(model, job) END;
COMMENT ON FUNCTION perceptron.still_means IS 'Internal: look_up_name, at once if the answer is noted.';

CREATE OR REPLACE FUNCTION perceptron.end_name_notes() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  PERFORM set_config('perceptron.name_notes', 'off', true);
  RETURN NULL;
END $$;
COMMENT ON FUNCTION perceptron.end_name_notes IS 'Internal: the trigger that ends the notes of a transaction which names or deletes a model.';
CREATE TRIGGER end_name_notes BEFORE INSERT ON perceptron.model_names EXECUTE FUNCTION perceptron.end_name_notes();
CREATE TRIGGER end_name_notes BEFORE DELETE ON perceptron.results EXECUTE FUNCTION perceptron.end_name_notes();
ALTER TABLE perceptron.model_names ENABLE ALWAYS TRIGGER end_name_notes;
ALTER TABLE perceptron.results ENABLE ALWAYS TRIGGER end_name_notes;
