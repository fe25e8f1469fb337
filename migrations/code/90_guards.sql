CREATE OR REPLACE FUNCTION perceptron.guard() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF TG_OP = 'DELETE' AND TG_ARGV[0] = 'removable' AND current_setting('perceptron.removing', true) = 'on'
     AND (EXISTS (SELECT FROM perceptron.removals WHERE removed_at = now()) OR EXISTS (SELECT FROM perceptron.leftovers)) THEN
    RETURN NULL;
  END IF;
  RAISE object_not_in_prerequisite_state USING
    MESSAGE = format('%s on perceptron.%s is refused: it would change the audit trail', TG_OP, TG_TABLE_NAME),
    HINT = 'to delete, use `ctl job delete`, `ctl dataset delete` or `ctl db prune`, which record what they remove';
END $$;
COMMENT ON FUNCTION perceptron.guard IS 'Internal: the trigger that refuses changes to the audit trail, even by its owner.';

-- These fire once for a statement, and never on INSERT, so storing costs no more.
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.datasets EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.samples EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.vocabularies EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.updates EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.epochs EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.snapshots EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.setups EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.starts EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.start_scalings EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.results EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.weights EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.confusions EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.weight_pages EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.trial_scores EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.removals EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.model_names EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.evaluations EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.dataset_names EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard_versions BEFORE UPDATE ON perceptron.dataset_names FOR EACH ROW
WHEN (NEW.name <> OLD.name OR NEW.last_version <= OLD.last_version) EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE TRUNCATE ON perceptron.checkpoint_parts EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE TRUNCATE ON perceptron.checkpoints EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.attempts EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard_ended BEFORE UPDATE ON perceptron.attempts FOR EACH ROW WHEN (OLD.outcome IS NOT NULL) EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.searches EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard_ended BEFORE UPDATE ON perceptron.searches FOR EACH ROW
WHEN (OLD.state <> 'running' AND NEW IS DISTINCT FROM OLD) EXECUTE FUNCTION perceptron.guard();

CREATE OR REPLACE FUNCTION perceptron.may_become(task perceptron.tasks, changed perceptron.tasks) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  task.state := changed.state;
  task.stop_reason := changed.stop_reason;
  task.epochs := changed.epochs;
  task.updates := changed.updates;
  task.error := changed.error;
  task.error_kind := changed.error_kind;
  task.waiting_for := changed.waiting_for;
  task.priority := changed.priority;
  task.queue := changed.queue;
  task.timeout := changed.timeout;
  task.deadline := changed.deadline;
  task.started_at := changed.started_at;
  task.finished_at := changed.finished_at;
  -- A job that becomes a trial takes the search's holdout and folds.
  IF task.search_id IS NULL AND changed.search_id IS NOT NULL THEN
    task.split_seed := coalesce(task.split_seed, changed.split_seed);
  END IF;
  task.search_id := changed.search_id;
  task.river_job_id := changed.river_job_id;
  task.attempt_id := changed.attempt_id;
  task.checkpoints := changed.checkpoints;
  task.takeovers := changed.takeovers;
  task.stalls := changed.stalls;
  RETURN task *= changed;
END $$;
COMMENT ON FUNCTION perceptron.may_become IS 'Internal: whether two rows differ only in the columns that may change. Every other column is protected.';

CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.tasks EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard_settings BEFORE UPDATE ON perceptron.tasks FOR EACH ROW
WHEN (NOT perceptron.may_become(OLD, NEW)) EXECUTE FUNCTION perceptron.guard();
-- The one change that a finished job allows is a retry, if it did not succeed.
CREATE TRIGGER guard_finished BEFORE UPDATE ON perceptron.tasks FOR EACH ROW
WHEN (OLD.finished_at IS NOT NULL AND (OLD.state = 'succeeded' OR NEW.state <> 'queued' OR NEW.updates <> OLD.updates))
EXECUTE FUNCTION perceptron.guard();
