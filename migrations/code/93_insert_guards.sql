-- A submitter may add rows only to the dataset that its transaction is importing, and a worker
-- only to the running task whose checkpoint its transaction is writing. The owner, who may delete
-- such rows too, is not held to this.
--
-- A query for each row would slow COPY to a fraction, so the two functions below are marked
-- immutable, which makes PostgreSQL call them once. That is safe only in a trigger's WHEN clause,
-- which is simplified anew for every execution of a statement. Anywhere else, a prepared
-- statement would keep an old answer.

CREATE OR REPLACE FUNCTION perceptron.open_dataset() RETURNS bigint IMMUTABLE
RETURN (SELECT id FROM perceptron.datasets WHERE id = perceptron.importing() AND xmin = pg_current_xact_id()::xid AND imported_at = now());
COMMENT ON FUNCTION perceptron.open_dataset IS 'Internal: the dataset that importing names, if this transaction made it. Only for a trigger''s WHEN clause.';

CREATE OR REPLACE FUNCTION perceptron.open_task() RETURNS bigint IMMUTABLE
RETURN (SELECT id FROM perceptron.tasks WHERE id = nullif(current_setting('perceptron.fenced', true), '')::bigint AND state = 'running');
COMMENT ON FUNCTION perceptron.open_task IS 'Internal: the task that this transaction has fenced, if it is running. Only for a trigger''s WHEN clause.';

CREATE OR REPLACE FUNCTION perceptron.refuse_insert() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  RAISE object_not_in_prerequisite_state USING
    MESSAGE = format('INSERT on perceptron.%s is refused: it would change the audit trail', TG_TABLE_NAME),
    HINT = 'rows are added only by a dataset''s import, or by a checkpoint of a running job';
END $$;
COMMENT ON FUNCTION perceptron.refuse_insert IS 'Internal: the trigger that refuses a row for any other dataset or task.';

CREATE OR REPLACE FUNCTION perceptron.check_checkpoint() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  -- A transaction that has changed the task's row holds its lock, so no other can have finished it since.
  IF NOT EXISTS (SELECT FROM perceptron.tasks WHERE id = NEW.job_id AND xmin = pg_current_xact_id()::xid) THEN
    RAISE object_not_in_prerequisite_state USING
      MESSAGE = format('INSERT on perceptron.%s outside a checkpoint is refused: it would change the audit trail', TG_TABLE_NAME);
  END IF;
  RETURN NULL;
END $$;
COMMENT ON FUNCTION perceptron.check_checkpoint IS 'Internal: the trigger that refuses, at commit, rows of a model that may have been finished since they were inserted.';

DO $$
DECLARE
  t record;
BEGIN
  FOR t IN
    SELECT 'perceptron.' || name AS name, parent, opened, predicts FROM (VALUES
      ('{samples, vocabularies}'::text[], 'dataset_id', 'open_dataset', false),
      ('{updates, epochs, snapshots, checkpoint_parts}', 'job_id', 'open_task', false),
      ('{setups, results, weights, weight_pages, confusions}', 'job_id', 'open_task', true),
      ('{trial_scores}', 'trial_id', 'open_task', false)) guarded(names, parent, opened, predicts), unnest(names) name
  LOOP
    EXECUTE format($sql$
      CREATE TRIGGER guard_insert AFTER INSERT ON %1$s FOR EACH ROW
      WHEN (NEW.%2$I IS DISTINCT FROM perceptron.%3$I() AND NOT has_table_privilege(%1$L::regclass, 'DELETE'))
      EXECUTE FUNCTION perceptron.refuse_insert()$sql$, t.name, t.parent, t.opened);
    IF t.predicts THEN
      EXECUTE format($sql$
        CREATE CONSTRAINT TRIGGER in_a_checkpoint AFTER INSERT ON %1$s DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
        WHEN (NOT has_table_privilege(%1$L::regclass, 'DELETE')) EXECUTE FUNCTION perceptron.check_checkpoint()$sql$, t.name);
    END IF;
  END LOOP;
END $$;
