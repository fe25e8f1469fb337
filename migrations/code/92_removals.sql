-- Deleting has two phases. The first records an object in removals, and deletes its row and its
-- model. The second, in 91_purge.sql, purges its log or its samples, which nothing leads to any more.

CREATE OR REPLACE FUNCTION perceptron.erase(ids bigint[]) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET enable_seqscan = off AS $$
BEGIN
  DELETE FROM perceptron.setups WHERE job_id = ANY (ids);
  DELETE FROM perceptron.starts WHERE job_id = ANY (ids);
  DELETE FROM perceptron.start_scalings WHERE job_id = ANY (ids);
  DELETE FROM perceptron.weights WHERE job_id = ANY (ids);
  DELETE FROM perceptron.confusions WHERE job_id = ANY (ids);
  DELETE FROM perceptron.weight_pages WHERE job_id = ANY (ids);
  DELETE FROM perceptron.results WHERE job_id = ANY (ids);
  DELETE FROM perceptron.checkpoint_parts WHERE job_id = ANY (ids);
  DELETE FROM perceptron.checkpoints WHERE job_id = ANY (ids);
  DELETE FROM perceptron.attempts WHERE job_id = ANY (ids);
  DELETE FROM perceptron.trial_scores WHERE trial_id = ANY (ids);
  DELETE FROM perceptron.tasks WHERE id = ANY (ids);
END $$;
COMMENT ON FUNCTION perceptron.erase IS 'Internal: deletes tasks with all that belongs to them but their logs. The guards refuse it outside begin_removal.';

CREATE OR REPLACE FUNCTION perceptron.plan_removal(job_ids bigint[], search_ids bigint[], dataset bigint, named boolean)
RETURNS SETOF perceptron.removals LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  blocker record;
BEGIN
  FOR blocker IN
    SELECT id, search_id FROM perceptron.tasks WHERE id = ANY (job_ids) AND finished_at IS NULL
    UNION ALL
    SELECT id, search_id FROM perceptron.tasks WHERE search_id = ANY (search_ids) AND finished_at IS NULL
    LIMIT 1
  LOOP
    RAISE object_in_use USING MESSAGE = coalesce('search ' || blocker.search_id, 'job ' || blocker.id) || ' has not finished',
      HINT = format('wait for it, or run `ctl %s`', coalesce('search cancel ' || blocker.search_id, 'job cancel ' || blocker.id));
  END LOOP;
  FOR blocker IN SELECT * FROM perceptron.needed_models WHERE job_id = ANY (job_ids) AND named IS NOT TRUE ORDER BY is_current DESC, job_id LOOP
    RAISE object_in_use USING
      MESSAGE = format(CASE WHEN blocker.is_current THEN 'job %s is the model named %s' ELSE 'job %s is the model that a rollback of %s would return to' END,
        blocker.job_id, to_json(blocker.name)),
      HINT = 'nothing was deleted; pass --named to delete named models and rollback targets too';
  END LOOP;
  RETURN QUERY SELECT NULL::bigint, kind, id, name, digest, details, session_user::text COLLATE "default", now(), NULL::text, NULL::text FROM (
    SELECT 1 AS place, 'job' AS kind, j.id, m.name, m.digest, to_jsonb(j) - 'init_weights' || jsonb_strip_nulls(jsonb_build_object(
      'names', (SELECT jsonb_agg(n.name ORDER BY n.id) FROM perceptron.current_names n WHERE n.job_id = j.id AND m.name IS NOT NULL))) AS details
    FROM perceptron.jobs j LEFT JOIN perceptron.models m ON m.job_id = j.id WHERE j.id = ANY (job_ids)
    UNION ALL
    SELECT 2, 'search', s.id, NULL, NULL, to_jsonb(s) FROM perceptron.searches s WHERE s.id = ANY (search_ids)
    UNION ALL
    SELECT 3, 'dataset', d.id, d.name || '@' || d.version, d.digest,
      to_jsonb(d) - '{encoding,feature_names}'::text[] || jsonb_build_object('inheritors', perceptron.inheritors(d.id))
    FROM perceptron.datasets d WHERE d.id = dataset) objects
  ORDER BY place, id;
END $$;
COMMENT ON FUNCTION perceptron.plan_removal IS 'Internal: the rows that begin_removal would add to removals, or its refusal.';

CREATE OR REPLACE FUNCTION perceptron.begin_removal(
  job_ids bigint[], search_ids bigint[], dataset bigint, named boolean, archive_path text DEFAULT NULL, archive_sum text DEFAULT NULL)
RETURNS SETOF perceptron.removals LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  ids bigint[] := job_ids || ARRAY(SELECT id FROM perceptron.tasks WHERE search_id = ANY (search_ids));
  recorded bigint[];
  referrer text;
BEGIN
  -- The dataset before its tasks, as submit locks them.
  PERFORM FROM perceptron.datasets WHERE id = dataset FOR UPDATE;
  PERFORM FROM perceptron.tasks WHERE id = ANY (ids) ORDER BY id FOR UPDATE;
  IF EXISTS (SELECT FROM perceptron.tasks WHERE dataset_id = dataset AND id NOT IN (SELECT unnest(ids))) THEN
    RAISE object_in_use USING MESSAGE = format('dataset %s has got a new job meanwhile', dataset), HINT = 'run the command again';
  END IF;
  WITH added AS (
    INSERT INTO perceptron.removals (kind, object_id, name, digest, details, archive, archive_sha256)
    SELECT kind, object_id, name, digest, details, archive_path, archive_sum FROM perceptron.plan_removal(job_ids, search_ids, dataset, named) RETURNING id)
  SELECT array_agg(id) INTO recorded FROM added;
  IF recorded IS NULL THEN
    RETURN;
  END IF;
  INSERT INTO perceptron.leftovers
  SELECT id, perceptron.last_row(r, NULL) FROM perceptron.removals r WHERE id = ANY (recorded) AND perceptron.last_row(r, NULL) IS NOT NULL;
  PERFORM set_config('perceptron.removing', 'on', true);
  PERFORM perceptron.erase(ids);
  DELETE FROM perceptron.searches WHERE id = ANY (search_ids);
  DELETE FROM perceptron.vocabularies WHERE dataset_id = dataset;
  BEGIN
    DELETE FROM perceptron.datasets WHERE id = dataset;
  EXCEPTION WHEN foreign_key_violation THEN
    -- Above read committed, the check for new jobs cannot see one that was submitted after the snapshot.
    GET STACKED DIAGNOSTICS referrer = TABLE_NAME;
    IF referrer IN ('tasks', 'searches') THEN
      RAISE serialization_failure USING MESSAGE = format('could not serialize access: dataset %s has got a new job meanwhile', dataset);
    END IF;
    RAISE;
  END;
  PERFORM set_config('perceptron.removing', 'off', true);
  RETURN QUERY SELECT * FROM perceptron.removals WHERE id = ANY (recorded) ORDER BY id;
END $$;
COMMENT ON FUNCTION perceptron.begin_removal IS 'Internal: deletes and records finished jobs, searches and a dataset; named models only if told to. It leaves logs and samples to purge.';

CREATE OR REPLACE FUNCTION perceptron.remove(job_ids bigint[], search_ids bigint[], dataset bigint, named boolean, dry_run boolean)
RETURNS SETOF perceptron.removals LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  removed perceptron.removals;
BEGIN
  IF dry_run IS NOT FALSE THEN
    RETURN QUERY SELECT * FROM perceptron.plan_removal(job_ids, search_ids, dataset, named);
    RETURN;
  END IF;
  FOR removed IN SELECT * FROM perceptron.begin_removal(job_ids, search_ids, dataset, named) LOOP
    WHILE perceptron.purge_batch(removed) > 0 LOOP END LOOP;
    RETURN NEXT removed;
  END LOOP;
END $$;
COMMENT ON FUNCTION perceptron.remove IS 'Internal: both phases of a deletion, in the caller''s transaction.';

CREATE OR REPLACE FUNCTION perceptron.delete_job(job bigint, named boolean DEFAULT false, dry_run boolean DEFAULT false)
RETURNS SETOF perceptron.removals LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  SELECT * FROM perceptron.remove(ARRAY[(perceptron.job(job)).id], '{}', NULL, named, dry_run)
$$;
COMMENT ON FUNCTION perceptron.delete_job IS 'Deletes a finished job with its log and model. A named model or a rollback target needs named => true.';

CREATE OR REPLACE FUNCTION perceptron.delete_dataset(dataset text, cascade boolean DEFAULT false, named boolean DEFAULT false, dry_run boolean DEFAULT false)
RETURNS SETOF perceptron.removals LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  target bigint := perceptron.dataset_id(dataset);
  job_ids bigint[];
  search_ids bigint[];
BEGIN
  -- The lock keeps new jobs from being submitted on it.
  PERFORM FROM perceptron.datasets WHERE id = target AND dry_run IS FALSE FOR UPDATE;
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
COMMENT ON FUNCTION perceptron.delete_dataset IS 'Deletes one version of a dataset. If jobs use it, that needs cascade => true, and for named models or rollback targets named => true.';

CREATE OR REPLACE FUNCTION perceptron.prune(before timestamptz, named boolean DEFAULT false, dry_run boolean DEFAULT false)
RETURNS SETOF perceptron.removals LANGUAGE sql SET search_path = pg_catalog, pg_temp AS $$
  WITH spared AS (
    SELECT job_id FROM perceptron.needed_models WHERE named IS NOT TRUE
    UNION
    SELECT job_id FROM (SELECT job_id, lead(set_at) OVER (PARTITION BY name ORDER BY id) AS replaced_at FROM perceptron.model_names) namings
    WHERE replaced_at >= before)
  SELECT * FROM perceptron.remove(
    ARRAY(SELECT id FROM perceptron.jobs WHERE finished_at < before AND (restored_at >= before) IS NOT TRUE AND id NOT IN (TABLE spared)),
    -- The search that chose a spared model is part of how that model came to be.
    ARRAY(SELECT s.id FROM perceptron.searches s
          WHERE (s.job_id IN (TABLE spared)) IS NOT TRUE AND NOT EXISTS (
            SELECT FROM perceptron.tasks t WHERE (t.search_id = s.id OR t.id = s.job_id) AND (t.finished_at < before) IS NOT TRUE)),
    NULL, named, dry_run)
$$;
COMMENT ON FUNCTION perceptron.prune IS 'Deletes the jobs and searches that finished before a time. A model that lost a name or was imported since then stays. So do named models and rollback targets, unless named => true. Datasets stay.';
