-- What leads from one model to another: a name's history, and the model that a job started from.

CREATE OR REPLACE FUNCTION perceptron.rollback_path(name text) RETURNS TABLE (entry bigint, job_id bigint, deleted boolean)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
  WITH RECURSIVE path AS (
    SELECT n.id, n.job_id, n.previous_id, NULL::boolean AS deleted FROM perceptron.current_names n WHERE n.name = rollback_path.name
    UNION ALL
    SELECT n.id, n.job_id, n.previous_id, NOT EXISTS (SELECT FROM perceptron.tasks t WHERE t.id = n.job_id)
    FROM path JOIN perceptron.model_names n ON n.id = path.previous_id WHERE path.deleted IS NOT FALSE)
  SELECT id, job_id, deleted FROM path WHERE deleted IS NOT NULL
$$;
COMMENT ON FUNCTION perceptron.rollback_path IS 'Internal: the rows of model_names that a rollback would pass over, and the one that it would return to.';

CREATE OR REPLACE VIEW perceptron.needed_models AS
SELECT job_id, name, true AS is_current FROM perceptron.current_names
UNION ALL
SELECT p.job_id, n.name, false FROM perceptron.current_names n, perceptron.rollback_path(n.name) p WHERE NOT p.deleted;
COMMENT ON VIEW perceptron.needed_models IS 'Internal: the models that are deleted only with named => true.';
COMMENT ON COLUMN perceptron.needed_models.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.needed_models.name IS 'The name that needs it.';
COMMENT ON COLUMN perceptron.needed_models.is_current IS 'Whether the name means it now. If not, a rollback of the name would return to it.';

CREATE OR REPLACE VIEW perceptron.every_job AS
SELECT id, dataset_id, from_job, state, epochs > 0 OR updates > 0 AS begun FROM perceptron.tasks WHERE search_id IS NULL
UNION ALL
SELECT object_id, (details ->> 'dataset_id')::bigint, (details ->> 'from_job')::bigint, 'deleted', details ->> 'epochs' <> '0' OR details ->> 'updates' <> '0'
FROM perceptron.removals WHERE kind = 'job';
COMMENT ON VIEW perceptron.every_job IS 'Internal: every job, even a deleted one, since later models may descend from it.';
COMMENT ON COLUMN perceptron.every_job.id IS 'The job.';
COMMENT ON COLUMN perceptron.every_job.dataset_id IS 'Its dataset.';
COMMENT ON COLUMN perceptron.every_job.from_job IS 'The job whose model it started from.';
COMMENT ON COLUMN perceptron.every_job.state IS 'Its state, or deleted.';
COMMENT ON COLUMN perceptron.every_job.begun IS 'Whether it has trained at all.';

CREATE OR REPLACE FUNCTION perceptron.inheritors(dataset bigint) RETURNS jsonb
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp AS $$
  WITH RECURSIVE line AS (
    SELECT id, dataset_id, state FROM perceptron.every_job WHERE dataset_id = dataset
    UNION
    SELECT j.id, j.dataset_id, j.state FROM line JOIN perceptron.every_job j ON j.from_job = line.id)
  SELECT coalesce(jsonb_agg(jsonb_build_object('job_id', id, 'state', state, 'name', m.name) ORDER BY id), '[]')
  FROM line LEFT JOIN perceptron.models m ON m.job_id = id WHERE dataset_id <> dataset AND state <> 'deleted'
$$;
COMMENT ON FUNCTION perceptron.inheritors IS 'Internal: the jobs on other datasets that started, directly or not, from a model of this one.';
