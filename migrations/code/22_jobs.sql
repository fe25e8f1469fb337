CREATE OR REPLACE VIEW perceptron.jobs AS
SELECT id, dataset_id, state, stop_reason, epochs, updates, error, waiting_for, format,
  learning_rate, max_epochs, max_updates, sample_order, seed, mistake, margin, no_bias, init, init_weights, init_bias,
  from_job, form, kernel, degree, gamma, keep, scale, class_weight, holdout,
  name, priority, queue, timeout, deadline, takeovers, submitted_by, submitted_at, started_at, finished_at
FROM perceptron.tasks WHERE search_id IS NULL;
COMMENT ON VIEW perceptron.jobs IS 'Training jobs, with their progress and their settings as resolved.';

CREATE OR REPLACE FUNCTION perceptron.job(job bigint) RETURNS perceptron.jobs
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  j perceptron.jobs;
BEGIN
  SELECT * INTO j FROM perceptron.jobs WHERE id = job;
  IF NOT FOUND THEN
    RAISE no_data_found USING MESSAGE = format('there is no job %s', job),
      HINT = coalesce((SELECT format('that is a trial, which `ctl search show %s` lists', search_id) FROM perceptron.tasks WHERE id = job),
                      '`ctl job list` shows what there is');
  END IF;
  RETURN j;
END $$;
COMMENT ON FUNCTION perceptron.job IS 'A job''s row, or an error if there is no such job.';
