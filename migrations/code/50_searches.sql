CREATE OR REPLACE VIEW perceptron.trials AS
SELECT t.id, t.search_id, t.dataset_id, t.state, t.error,
  CASE s.metric WHEN 'accuracy' THEN c.accuracy WHEN 'balanced_accuracy' THEN c.balanced_accuracy
    WHEN 'precision' THEN c.precision WHEN 'recall' THEN c.recall WHEN 'f1' THEN c.f1 END AS score,
  c.accuracy, c.balanced_accuracy, c.precision, c.recall, c.f1,
  t.learning_rate, t.max_epochs, t.max_updates, t.sample_order, t.seed, t.mistake, t.margin, t.no_bias, t.init, t.init_weights,
  t.init_bias, t.from_job, t.form, t.kernel, t.degree, t.gamma, t.keep, t.scale, t.class_weight, t.holdout,
  t.started_at, t.finished_at
FROM perceptron.tasks t
JOIN perceptron.searches s ON s.id = t.search_id
LEFT JOIN perceptron.trial_scores c ON c.trial_id = t.id;
COMMENT ON VIEW perceptron.trials IS 'The settings that searches tried, with their cross-validated scores. A trial keeps no model and no log.';
COMMENT ON COLUMN perceptron.trials.search_id IS 'The search that it belongs to.';
COMMENT ON COLUMN perceptron.trials.score IS 'Its value of the search''s metric.';

CREATE OR REPLACE FUNCTION perceptron.search(jobs bigint[], metric text DEFAULT 'accuracy', folds integer DEFAULT 5) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
#variable_conflict use_variable
DECLARE
  given record;
  search bigint;
  own xid8 := pg_current_xact_id();
BEGIN
  metric := replace(metric, '-', '_');
  -- Only a job that no other transaction can have seen may become a trial. A row that
  -- is visible and not yet committed is this transaction's, or one of its savepoints'.
  SELECT count(*) AS fresh, min(dataset_id) AS dataset_id, count(DISTINCT dataset_id) AS datasets, count(DISTINCT holdout) AS holdouts
  INTO given FROM perceptron.tasks WHERE id = ANY (jobs) AND search_id IS NULL AND CASE WHEN submitted_at >= now() AND started_at IS NULL
    THEN state = 'queued' AND pg_xact_status((own::text::bigint + age(own::xid) - age(xmin))::text::xid8) = 'in progress' END;
  PERFORM perceptron.require_choice('metric', metric, 'accuracy', 'balanced_accuracy', 'precision', 'recall', 'f1');
  PERFORM perceptron.require(folds BETWEEN 2 AND 100, 'folds', format('must be from 2 to 100, not %s', folds));
  PERFORM perceptron.require(given.fresh = cardinality(jobs) AND given.datasets = 1, 'jobs', 'must be submitted in this transaction, on one dataset');
  PERFORM perceptron.require(given.holdouts = 1, 'holdout', 'must be the same in every trial');
  INSERT INTO perceptron.searches (dataset_id, metric, folds) VALUES (given.dataset_id, metric, folds) RETURNING id INTO search;
  UPDATE perceptron.tasks SET search_id = search WHERE id = ANY (jobs);
  RETURN search;
END $$;
COMMENT ON FUNCTION perceptron.search IS 'Turns jobs that this transaction has just submitted into the trials of a search, and returns its id.';

CREATE OR REPLACE FUNCTION perceptron.settle_search(search bigint, fault text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  best bigint;
  job perceptron.tasks;
BEGIN
  -- Of two last trials that finish at once, the second to get here sees both. A mere
  -- lock would not do: above read committed, only a write makes the second start again.
  UPDATE perceptron.searches SET error = coalesce(error, fault) WHERE id = search AND state = 'running' RETURNING error INTO fault;
  IF NOT FOUND OR EXISTS (SELECT FROM perceptron.tasks WHERE search_id = search AND finished_at IS NULL) THEN
    RETURN;
  END IF;
  SELECT id INTO best FROM perceptron.trials WHERE search_id = search AND score IS NOT NULL ORDER BY score DESC, id LIMIT 1;
  IF NOT FOUND OR fault IS NOT NULL THEN
    UPDATE perceptron.searches SET state = 'failed', error = coalesce(fault,
      'every trial failed; the first: ' || (SELECT t.error FROM perceptron.tasks t WHERE search_id = search ORDER BY t.id LIMIT 1))
    WHERE id = search;
    RETURN;
  END IF;
  SELECT * INTO job FROM perceptron.tasks WHERE id = best;
  job := jsonb_populate_record(job, '{"state": "queued", "search_id": null, "started_at": null, "finished_at": null,
                                      "checkpoints": 0, "takeovers": 0, "stalls": 0}');
  job.id := nextval('perceptron.tasks_id_seq');
  job.river_job_id := perceptron.enqueue(job.id, job.queue, job.priority, job.submitted_at);
  INSERT INTO perceptron.tasks SELECT job.*;
  INSERT INTO perceptron.starts SELECT job.id, class, indices, weights, bias FROM perceptron.starts WHERE job_id = best;
  INSERT INTO perceptron.start_scalings SELECT job.id, indices, offsets, scales FROM perceptron.start_scalings WHERE job_id = best;
  UPDATE perceptron.searches SET state = 'succeeded', best_trial = best, job_id = job.id WHERE id = search;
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
