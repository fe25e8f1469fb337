CREATE OR REPLACE FUNCTION perceptron.erase(ids bigint[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_seqscan = off AS $$
BEGIN
  DELETE FROM perceptron.updates WHERE job_id = ANY (ids);
  DELETE FROM perceptron.epochs WHERE job_id = ANY (ids);
  DELETE FROM perceptron.snapshots WHERE job_id = ANY (ids);
  DELETE FROM perceptron.setups WHERE job_id = ANY (ids);
  DELETE FROM perceptron.starts WHERE job_id = ANY (ids);
  DELETE FROM perceptron.start_scalings WHERE job_id = ANY (ids);
  DELETE FROM perceptron.weights WHERE job_id = ANY (ids);
  DELETE FROM perceptron.confusions WHERE job_id = ANY (ids);
  DELETE FROM perceptron.results WHERE job_id = ANY (ids);
  DELETE FROM perceptron.checkpoints WHERE job_id = ANY (ids);
  DELETE FROM perceptron.attempts WHERE job_id = ANY (ids);
  DELETE FROM perceptron.trial_scores WHERE trial_id = ANY (ids);
  DELETE FROM perceptron.tasks WHERE id = ANY (ids);
END $$;
COMMENT ON FUNCTION perceptron.erase IS 'Internal: deletes tasks with all that belongs to them. The guards refuse it outside remove.';

CREATE OR REPLACE FUNCTION perceptron.remove(job_ids bigint[], search_ids bigint[], dataset bigint, named boolean, dry_run boolean)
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
COMMENT ON FUNCTION perceptron.remove IS 'Internal: deletes and records finished jobs, searches and a dataset; named models only if told to.';

CREATE OR REPLACE FUNCTION perceptron.delete_job(job bigint, named boolean DEFAULT false, dry_run boolean DEFAULT false)
RETURNS SETOF perceptron.removals LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT * FROM perceptron.remove(ARRAY[(perceptron.job(job)).id], '{}', NULL, named, dry_run)
$$;
COMMENT ON FUNCTION perceptron.delete_job IS 'Deletes a finished job with its log and model. A named model needs named => true.';

CREATE OR REPLACE FUNCTION perceptron.delete_dataset(dataset text, cascade boolean DEFAULT false, named boolean DEFAULT false, dry_run boolean DEFAULT false)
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
COMMENT ON FUNCTION perceptron.delete_dataset IS 'Deletes one version of a dataset. If jobs use it, that needs cascade => true, and for named models named => true.';

CREATE OR REPLACE FUNCTION perceptron.prune(before timestamptz, named boolean DEFAULT false, dry_run boolean DEFAULT false)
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
COMMENT ON FUNCTION perceptron.prune IS 'Deletes the jobs and searches that finished before a time. Named models stay unless named => true. Datasets stay.';
