CREATE OR REPLACE FUNCTION perceptron.merit(metric text, score float8) RETURNS float8 IMMUTABLE
RETURN CASE metric WHEN 'log_loss' THEN -score ELSE score END;
COMMENT ON FUNCTION perceptron.merit IS 'Internal: a score, turned so that higher is better.';

-- Metrics describe the rare class unless the import chose the other; see Encoding.MetricClass. The average precision
-- of the common class is near 1 for any model, whereas the AUC is the same for both classes.
CREATE OR REPLACE FUNCTION perceptron.rare_metric(d perceptron.datasets) RETURNS text STABLE
RETURN (SELECT CASE coalesce(d.encoding ->> 'described_class', CASE WHEN d.encoding ->> 'positive' <> '' THEN d.classes[2] END, rare)
          WHEN rare THEN 'average_precision' ELSE 'auc' END
        FROM perceptron.rare_class(d) rare WHERE rare IS NOT NULL);
COMMENT ON FUNCTION perceptron.rare_metric IS 'Internal: the metric that says how well a model finds the rare class, or null if no class is rare.';

CREATE OR REPLACE FUNCTION perceptron.search(jobs bigint[], metric text DEFAULT NULL, folds integer DEFAULT 5) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
  given record;
  search bigint;
BEGIN
  -- Only a job that no other transaction can have seen may become a trial. The time
  -- counts too, because a restored database holds another server's transaction ids.
  SELECT count(*) AS fresh, min(dataset_id) AS dataset_id, count(DISTINCT dataset_id) AS datasets, count(DISTINCT holdout) AS holdouts,
    count(DISTINCT split) AS splits, bool_and(preset = 'practical') AS practical, bool_and(calibration_folds > 0) AS calibrated,
    count(DISTINCT split_seed) AS split_seeds,
    -- Scores can be ranked only if they are about the same samples, so one seed chooses the holdout and the folds of every trial.
    coalesce(min(split_seed), CASE WHEN count(DISTINCT seed) > 1 THEN (array_agg(seed ORDER BY id))[1] END) AS split_seed
  INTO given FROM perceptron.tasks
  WHERE id = ANY (jobs) AND search_id IS NULL AND state = 'queued' AND submitted_in = pg_current_xact_id() AND submitted_at >= now();
  metric := coalesce(replace(metric, '-', '_'), (SELECT perceptron.rare_metric(d) FROM perceptron.datasets d
    WHERE d.id = given.dataset_id AND given.practical), 'accuracy');
  PERFORM perceptron.require_choice('metric', metric, 'accuracy', 'balanced_accuracy', 'precision', 'recall', 'f1', 'auc', 'average_precision', 'log_loss');
  PERFORM perceptron.require(folds BETWEEN 2 AND 100, 'folds', format('must be from 2 to 100, not %s', folds));
  PERFORM perceptron.require(given.fresh = cardinality(jobs) AND given.datasets = 1, 'jobs', 'must be submitted in this transaction, on one dataset');
  PERFORM perceptron.require(given.holdouts = 1, 'holdout', 'must be the same in every trial');
  PERFORM perceptron.require(given.splits = 1, 'split', 'must be the same in every trial');
  PERFORM perceptron.require(given.split_seeds <= 1, 'split_seed', 'must be the same in every trial');
  PERFORM perceptron.require_groups(d, t, folds, 'folds') FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id WHERE t.id = (SELECT min(j) FROM unnest(jobs) j);
  PERFORM perceptron.require(metric <> 'log_loss' OR given.calibrated, 'metric', 'log_loss needs probabilities, which not every trial has',
    'they take the practical preset and 30 training samples');
  INSERT INTO perceptron.searches (dataset_id, metric, folds) VALUES (given.dataset_id, metric, folds) RETURNING id INTO search;
  UPDATE perceptron.tasks SET search_id = search, split_seed = given.split_seed WHERE id = ANY (jobs);
  RETURN search;
END $$;
COMMENT ON FUNCTION perceptron.search IS 'Turns jobs that this transaction has just submitted into the trials of a search, and returns its id. The metric is accuracy by default, or average_precision if the trials are practical and a class is rare (auc if the metrics describe the other class). All trials get the holdout and the folds of the first.';

CREATE OR REPLACE FUNCTION perceptron.settle_search(search bigint, fault text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  best bigint;
  ranking text;
  job bigint;
BEGIN
  -- Of two last trials that finish at once, the second to get here sees both. A mere
  -- lock would not do: above read committed, only a write makes the second start again.
  UPDATE perceptron.searches SET error = coalesce(error, fault) WHERE id = search AND state = 'running' RETURNING error, metric INTO fault, ranking;
  IF NOT FOUND OR EXISTS (SELECT FROM perceptron.tasks WHERE search_id = search AND finished_at IS NULL) THEN
    RETURN;
  END IF;
  SELECT id INTO best FROM perceptron.trials WHERE search_id = search AND score IS NOT NULL ORDER BY perceptron.merit(ranking, score) DESC, id LIMIT 1;
  IF NOT FOUND OR fault IS NOT NULL THEN
    UPDATE perceptron.searches SET state = 'failed', error = coalesce(fault,
      'every trial failed; the first: ' || (SELECT t.error FROM perceptron.tasks t WHERE search_id = search ORDER BY t.id LIMIT 1),
      format('no trial has a value of %s, which needs samples of two classes in the folds', ranking))
    WHERE id = search;
    RETURN;
  END IF;
  job := perceptron.add_task((SELECT t FROM perceptron.tasks t WHERE id = best));
  INSERT INTO perceptron.starts SELECT job, class, indices, weights, bias FROM perceptron.starts WHERE job_id = best;
  INSERT INTO perceptron.start_scalings SELECT job, indices, offsets, scales, derived, threshold, slope, intercept
  FROM perceptron.start_scalings WHERE job_id = best;
  UPDATE perceptron.searches SET state = 'succeeded', best_trial = best, job_id = job WHERE id = search;
END $$;
COMMENT ON FUNCTION perceptron.settle_search IS 'Internal: notes the fault that ended a trial, if any. After the last trial it queues the winner as a job, or fails the search.';

CREATE OR REPLACE FUNCTION perceptron.search_row(search bigint) RETURNS perceptron.searches
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  s perceptron.searches;
BEGIN
  SELECT * INTO s FROM perceptron.searches WHERE id = search;
  IF NOT FOUND THEN
    RAISE no_data_found USING MESSAGE = format('there is no search %s', search), HINT = '`ctl search list` shows what there is';
  END IF;
  RETURN s;
END $$;
COMMENT ON FUNCTION perceptron.search_row IS 'A search''s row, or an error if there is no such search.';

CREATE OR REPLACE FUNCTION perceptron.cancel_search(search bigint) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  -- Trials before the search, as a finishing trial locks them.
  PERFORM FROM perceptron.tasks WHERE search_id = search AND finished_at IS NULL ORDER BY id FOR NO KEY UPDATE;
  UPDATE perceptron.searches SET state = 'cancelled' WHERE id = search AND state IN ('running', 'cancelled');
  IF NOT FOUND THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format('search %s has already %s', search, (perceptron.search_row(search)).state);
  END IF;
  PERFORM perceptron.move(t, 'cancelled', 'cancelled') FROM perceptron.tasks t WHERE search_id = search AND finished_at IS NULL;
  RETURN search;
END $$;
COMMENT ON FUNCTION perceptron.cancel_search IS 'Cancels a search''s unfinished trials, so that it has no winner. Returns its id.';
