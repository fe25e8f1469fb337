-- A new column goes last in these views, because users' own views may depend on them.
CREATE OR REPLACE VIEW perceptron.jobs AS
SELECT id, dataset_id, state, stop_reason, epochs, updates, error, waiting_for, format,
  learning_rate, max_epochs, max_updates, sample_order, seed, mistake,
  CASE WHEN relative_margin = 0 THEN margin ELSE (SELECT p.margin FROM perceptron.setups p WHERE p.job_id = tasks.id) END AS margin,
  no_bias, init, init_weights, init_bias,
  from_job, form, kernel, degree, gamma, keep, scale, class_weight, holdout,
  name, priority, queue, timeout, deadline, takeovers, submitted_by, submitted_at, started_at, finished_at, error_kind,
  split, preset, relative_margin, bins, pairs, calibration_folds, threshold, imported_from, restored_by, restored_at,
  split_seed, allow_forgetting
FROM perceptron.tasks WHERE search_id IS NULL;
COMMENT ON VIEW perceptron.jobs IS 'Training jobs, with their progress and their settings as resolved.';

CREATE OR REPLACE VIEW perceptron.trials AS
SELECT t.id, t.search_id, t.dataset_id, t.state, t.error,
  CASE s.metric WHEN 'accuracy' THEN c.accuracy WHEN 'balanced_accuracy' THEN c.balanced_accuracy
    WHEN 'precision' THEN c.precision WHEN 'recall' THEN c.recall WHEN 'f1' THEN c.f1
    WHEN 'auc' THEN c.auc WHEN 'average_precision' THEN c.average_precision WHEN 'log_loss' THEN c.log_loss END AS score,
  c.accuracy, c.balanced_accuracy, c.precision, c.recall, c.f1,
  t.learning_rate, t.max_epochs, t.max_updates, t.sample_order, t.seed, t.mistake,
  CASE WHEN t.relative_margin = 0 THEN t.margin END AS margin, t.no_bias, t.init, t.init_weights,
  t.init_bias, t.from_job, t.form, t.kernel, t.degree, t.gamma, t.keep, t.scale, t.class_weight, t.holdout,
  t.started_at, t.finished_at, t.error_kind, c.auc, c.average_precision, c.log_loss,
  t.split, t.preset, t.relative_margin, t.bins, t.pairs, t.calibration_folds, t.threshold, t.split_seed, t.allow_forgetting
FROM perceptron.tasks t
JOIN perceptron.searches s ON s.id = t.search_id
LEFT JOIN perceptron.trial_scores c ON c.trial_id = t.id;
COMMENT ON VIEW perceptron.trials IS 'The settings that searches tried, with their cross-validated scores. A trial keeps no model and no log.';
COMMENT ON COLUMN perceptron.trials.search_id IS 'The search that it belongs to.';
COMMENT ON COLUMN perceptron.trials.score IS 'Its value of the search''s metric.';

CREATE OR REPLACE FUNCTION perceptron.job(job bigint) RETURNS perceptron.jobs
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  j perceptron.jobs;
BEGIN
  SELECT * INTO j FROM perceptron.jobs WHERE id = job;
  IF NOT FOUND THEN
    RAISE no_data_found USING MESSAGE = format('there is no job %s', job),
      HINT = coalesce((SELECT format('that is a trial, which `ctl search show %s` lists', search_id) FROM perceptron.tasks WHERE id = job),
                      (SELECT format('it was deleted by %s on %s', to_json(r.removed_by), to_char(r.removed_at, 'YYYY-MM-DD'))
                         || coalesce('; `ctl job import` restores it from ' || r.archive, '')
                       FROM perceptron.removals r WHERE r.kind = 'job' AND r.object_id = job ORDER BY r.id DESC LIMIT 1),
                      '`ctl job list` shows what there is');
  END IF;
  RETURN j;
END $$;
COMMENT ON FUNCTION perceptron.job IS 'A job''s row, or an error if there is no such job.';
