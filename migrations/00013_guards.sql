-- +goose Up
CREATE TABLE perceptron.removals (
  id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  kind       text NOT NULL CONSTRAINT known_kind CHECK (kind IN ('job', 'search', 'dataset')),
  object_id  bigint NOT NULL,
  name       text,
  digest     text,
  details    jsonb NOT NULL,
  removed_by text NOT NULL DEFAULT session_user,
  removed_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX removals_time ON perceptron.removals (removed_at);
COMMENT ON TABLE perceptron.removals IS 'Who deleted what, and when. Nothing is ever deleted from here.';
COMMENT ON COLUMN perceptron.removals.id IS 'The order of the removals.';
COMMENT ON COLUMN perceptron.removals.kind IS 'job, search or dataset.';
COMMENT ON COLUMN perceptron.removals.object_id IS 'The id that it had.';
COMMENT ON COLUMN perceptron.removals.name IS 'A dataset''s name@version, or a model''s name.';
COMMENT ON COLUMN perceptron.removals.digest IS 'The digest of the dataset or the model.';
COMMENT ON COLUMN perceptron.removals.details IS 'Its row, without the long columns.';
COMMENT ON COLUMN perceptron.removals.removed_by IS 'The role that deleted it.';
COMMENT ON COLUMN perceptron.removals.removed_at IS 'When.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.guard() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  IF TG_OP = 'DELETE' AND TG_ARGV[0] = 'removable' AND current_setting('perceptron.removing', true) = 'on'
     AND EXISTS (SELECT FROM perceptron.removals WHERE removed_at = now()) THEN
    RETURN NULL;
  END IF;
  RAISE object_not_in_prerequisite_state USING
    MESSAGE = format('%s on perceptron.%s is refused: it would change the audit trail', TG_OP, TG_TABLE_NAME),
    HINT = 'to delete, use `ctl job delete`, `ctl dataset delete` or `ctl db prune`, which record what they remove';
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.guard IS 'Internal: the trigger that refuses changes to the audit trail, even by its owner.';

-- These fire once for a statement, and never on INSERT, so storing costs no more.
-- +goose StatementBegin
DO $$
DECLARE
  relation text;
BEGIN
  FOREACH relation IN ARRAY '{datasets, samples, updates, epochs, snapshots, setups, starts, start_scalings,
                              results, weights, confusions, trial_scores}'::text[] LOOP
    EXECUTE format('CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.%I '
                   'EXECUTE FUNCTION perceptron.guard(removable)', relation);
  END LOOP;
END $$;
-- +goose StatementEnd
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.removals EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE UPDATE OR DELETE OR TRUNCATE ON perceptron.model_names EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.dataset_names EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard_versions BEFORE UPDATE ON perceptron.dataset_names FOR EACH ROW
WHEN (NEW.name <> OLD.name OR NEW.last_version <= OLD.last_version) EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE TRUNCATE ON perceptron.checkpoints EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.attempts EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard_ended BEFORE UPDATE ON perceptron.attempts FOR EACH ROW WHEN (OLD.outcome IS NOT NULL) EXECUTE FUNCTION perceptron.guard();
CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.searches EXECUTE FUNCTION perceptron.guard(removable);
CREATE TRIGGER guard_ended BEFORE UPDATE ON perceptron.searches FOR EACH ROW
WHEN (OLD.state <> 'running' AND NEW IS DISTINCT FROM OLD) EXECUTE FUNCTION perceptron.guard();

CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE OR UPDATE OF id, dataset_id, format, learning_rate, max_epochs, max_updates,
  sample_order, seed, mistake, margin, no_bias, init, init_weights, init_bias, from_job, form, kernel, degree, gamma, keep, scale,
  class_weight, holdout, name, submitted_by, submitted_at
ON perceptron.tasks EXECUTE FUNCTION perceptron.guard(removable);
-- The one change that a finished job allows is a retry, if it did not succeed.
CREATE TRIGGER guard_finished BEFORE UPDATE ON perceptron.tasks FOR EACH ROW
WHEN (OLD.finished_at IS NOT NULL AND (OLD.state = 'succeeded' OR NEW.state <> 'queued' OR NEW.updates <> OLD.updates))
EXECUTE FUNCTION perceptron.guard();

-- +goose StatementBegin
CREATE FUNCTION perceptron.erase(ids bigint[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_seqscan = off AS $$
DECLARE
  relation text;
BEGIN
  FOREACH relation IN ARRAY '{updates, epochs, snapshots, setups, starts, start_scalings, weights, confusions, results,
                              checkpoints, attempts}'::text[] LOOP
    EXECUTE format('DELETE FROM perceptron.%I WHERE job_id = ANY ($1)', relation) USING ids;
  END LOOP;
  DELETE FROM perceptron.trial_scores WHERE trial_id = ANY (ids);
  DELETE FROM perceptron.tasks WHERE id = ANY (ids);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.erase IS 'Internal: deletes tasks with all that belongs to them. The guards refuse it outside remove.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.remove(job_ids bigint[], search_ids bigint[], dataset bigint, named boolean, dry_run boolean)
RETURNS SETOF perceptron.removals LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  ids bigint[] := ARRAY(SELECT id FROM perceptron.tasks WHERE id = ANY (job_ids) OR search_id = ANY (search_ids) ORDER BY id FOR UPDATE);
  blocker record;
  doomed perceptron.removals[];
BEGIN
  FOR blocker IN SELECT id, state, search_id FROM perceptron.tasks WHERE id = ANY (ids) AND finished_at IS NULL LOOP
    RAISE object_in_use USING MESSAGE = coalesce('search ' || blocker.search_id, 'job ' || blocker.id) || ' has not finished',
      HINT = format('wait for it, or run `ctl %s`', coalesce('search cancel ' || blocker.search_id, 'job cancel ' || blocker.id));
  END LOOP;
  FOR blocker IN SELECT job_id, name FROM perceptron.current_names WHERE job_id = ANY (job_ids) AND named IS NOT TRUE LOOP
    RAISE object_in_use USING MESSAGE = format('job %s is the model named %s', blocker.job_id, to_json(blocker.name)),
      HINT = 'nothing was deleted; pass --named to delete named models too';
  END LOOP;
  doomed := ARRAY(
    SELECT (NULL, kind, id, name, digest, details, session_user, now())::perceptron.removals FROM (
      SELECT 1 AS place, 'job' AS kind, j.id, m.name, m.digest, to_jsonb(j) - 'init_weights' AS details
      FROM perceptron.jobs j LEFT JOIN perceptron.models m ON m.job_id = j.id WHERE j.id = ANY (job_ids)
      UNION ALL
      SELECT 2, 'search', s.id, NULL, NULL, to_jsonb(s) FROM perceptron.searches s WHERE s.id = ANY (search_ids)
      UNION ALL
      SELECT 3, 'dataset', d.id, d.name || '@' || d.version, d.digest, to_jsonb(d) - '{encoding,feature_names}'::text[]
      FROM perceptron.datasets d WHERE d.id = dataset) objects
    ORDER BY place, id);
  IF dry_run IS NOT FALSE OR doomed = '{}' THEN
    RETURN QUERY SELECT * FROM unnest(doomed);
    RETURN;
  END IF;
  RETURN QUERY INSERT INTO perceptron.removals (kind, object_id, name, digest, details)
  SELECT kind, object_id, name, digest, details FROM unnest(doomed) RETURNING *;
  PERFORM set_config('perceptron.removing', 'on', true);
  PERFORM perceptron.erase(ids);
  DELETE FROM perceptron.searches WHERE id = ANY (search_ids);
  DELETE FROM perceptron.samples WHERE dataset_id = dataset;
  DELETE FROM perceptron.datasets WHERE id = dataset;
  PERFORM set_config('perceptron.removing', 'off', true);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.remove IS 'Internal: deletes and records finished jobs, searches and a dataset; named models only if told to.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.delete_job(job bigint, named boolean DEFAULT false, dry_run boolean DEFAULT false)
RETURNS SETOF perceptron.removals LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT * FROM perceptron.remove(ARRAY[(perceptron.job(job)).id], '{}', NULL, named, dry_run)
$$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.delete_job IS 'Deletes a finished job with its log and model. A named model needs named => true.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.delete_dataset(dataset text, cascade boolean DEFAULT false, named boolean DEFAULT false, dry_run boolean DEFAULT false)
RETURNS SETOF perceptron.removals LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  target bigint := perceptron.dataset_id(dataset);
  job_ids bigint[];
  search_ids bigint[];
BEGIN
  -- The lock keeps new jobs from being submitted on it.
  PERFORM FROM perceptron.datasets WHERE id = target FOR UPDATE;
  job_ids := ARRAY(SELECT id FROM perceptron.jobs WHERE dataset_id = target ORDER BY id);
  search_ids := ARRAY(SELECT id FROM perceptron.searches WHERE dataset_id = target ORDER BY id);
  IF cascade IS NOT TRUE AND job_ids || search_ids <> '{}' THEN
    RAISE object_in_use USING
      MESSAGE = format('dataset %s is used by %s', (SELECT to_json(name || '@' || version) FROM perceptron.datasets WHERE id = target),
        coalesce('job ' || job_ids[1], 'search ' || search_ids[1]) || coalesce(' and ' || nullif(cardinality(job_ids || search_ids) - 1, 0) || ' more', '')),
      HINT = 'nothing was deleted; pass --cascade to delete its jobs, logs and models too';
  END IF;
  RETURN QUERY SELECT * FROM perceptron.remove(job_ids, search_ids, target, named, dry_run);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.delete_dataset IS 'Deletes one version of a dataset. If jobs use it, that needs cascade => true, and for named models named => true.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.prune(before timestamptz, named boolean DEFAULT false, dry_run boolean DEFAULT false)
RETURNS SETOF perceptron.removals LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  WITH spared AS (SELECT job_id FROM perceptron.current_names WHERE named IS NOT TRUE)
  SELECT * FROM perceptron.remove(
    ARRAY(SELECT id FROM perceptron.jobs WHERE finished_at < before AND id NOT IN (TABLE spared)),
    -- The search that chose a spared model is part of how that model came to be.
    ARRAY(SELECT s.id FROM perceptron.searches s
          WHERE (s.job_id IN (TABLE spared)) IS NOT TRUE AND NOT EXISTS (
            SELECT FROM perceptron.tasks t WHERE (t.search_id = s.id OR t.id = s.job_id) AND (t.finished_at < before) IS NOT TRUE)),
    NULL, named, dry_run)
$$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.prune IS 'Deletes the jobs and searches that finished before a time. Named models stay unless named => true. Datasets stay.';
