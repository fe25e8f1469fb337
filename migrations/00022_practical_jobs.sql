-- +goose Up
ALTER TABLE perceptron.tasks
  ADD split text NOT NULL DEFAULT 'random',
  ADD preset text NOT NULL DEFAULT 'textbook',
  ADD relative_margin float8 NOT NULL DEFAULT 0,
  ADD bins integer NOT NULL DEFAULT 0,
  ADD pairs boolean NOT NULL DEFAULT false,
  ADD calibration_folds integer NOT NULL DEFAULT 0,
  ADD threshold text NOT NULL DEFAULT 'none',
  ADD split_seed bigint,
  ADD allow_forgetting boolean NOT NULL DEFAULT false,
  ADD CONSTRAINT one_margin CHECK (margin = 0 OR relative_margin = 0);
COMMENT ON COLUMN perceptron.tasks.margin IS 'How far on its own side a sample must score or, under the rival rule, how far above its rival. With a relative margin, jobs shows what the worker worked out, and null until then.';
COMMENT ON COLUMN perceptron.tasks.scale IS 'none, standard, maxabs, or numbers, which standardises only columns of numbers.';
COMMENT ON COLUMN perceptron.tasks.split IS 'How the holdout and the folds are chosen: random, group or last. auto is stored as what it chose.';
COMMENT ON COLUMN perceptron.tasks.preset IS 'textbook or practical: where the settings that were not given come from. auto is stored as what it chose.';
COMMENT ON COLUMN perceptron.tasks.relative_margin IS 'The margin as a multiple of η times the mean ‖x‖² of the scaled training samples. 0 if the margin was given as a number.';
COMMENT ON COLUMN perceptron.tasks.bins IS 'Into how many intervals each column of numbers is cut, at most. 0 is none.';
COMMENT ON COLUMN perceptron.tasks.pairs IS 'Whether every two columns are crossed.';
COMMENT ON COLUMN perceptron.tasks.calibration_folds IS 'On how many folds the probabilities and the threshold are fitted. 0 fits neither.';
COMMENT ON COLUMN perceptron.tasks.threshold IS 'What the threshold is chosen for, as METRIC[:CLASS][=SHARE], or none.';
COMMENT ON COLUMN perceptron.tasks.split_seed IS 'The seed that chooses the holdout and the folds. Null if seed does.';
COMMENT ON COLUMN perceptron.tasks.allow_forgetting IS 'Whether a practical job may succeed although it does much worse on earlier samples than the model that it started from.';

ALTER TABLE perceptron.setups ADD margin float8, ADD derived jsonb, ADD mean_indices integer[], ADD means float8[];
ALTER TABLE perceptron.setups ALTER means SET STORAGE EXTERNAL, ALTER mean_indices SET STORAGE EXTERNAL;
COMMENT ON COLUMN perceptron.setups.margin IS 'The margin that a relative margin came to. Null without one.';
COMMENT ON COLUMN perceptron.setups.derived IS 'The bins and the knots of pairs, whose features follow the dataset''s. Null without either.';
COMMENT ON COLUMN perceptron.setups.mean_indices IS 'The features that means lists; the mean of the rest is 0. Null if the dataset is dense.';
COMMENT ON COLUMN perceptron.setups.means IS 'The average training sample, unscaled. Reasons are measured from it.';

-- Jobs that train on the same samples share the work. Dividing first cannot overflow, and the test keeps it from underflowing.
ALTER TABLE perceptron.setups DISABLE TRIGGER USER;
UPDATE perceptron.setups p SET mean_indices = CASE WHEN d.sparse THEN m.indices END, means = m.means
FROM (SELECT t.dataset_id, p.held_out, array_agg(p.job_id) AS jobs FROM perceptron.setups p JOIN perceptron.tasks t ON t.id = p.job_id GROUP BY 1, 2) alike
JOIN perceptron.datasets d ON d.id = alike.dataset_id,
LATERAL (
  SELECT coalesce(array_agg(i ORDER BY i), '{}') AS indices, coalesce(array_agg(mean ORDER BY i), '{}') AS means
  FROM (SELECT i, sum(CASE WHEN abs(x) > 1e-290 THEN x / (d.samples - cardinality(alike.held_out)) ELSE 0 END) AS mean
        FROM (SELECT unnest(s.features) AS x, unnest(coalesce(s.indices, ARRAY(SELECT generate_series(1, d.features) WHERE NOT d.sparse))) AS i
              FROM perceptron.samples s
              WHERE s.dataset_id = d.id AND NOT EXISTS (SELECT FROM unnest(alike.held_out) h WHERE h = s.sample)) v
        GROUP BY i) sums) m
WHERE p.job_id = ANY (alike.jobs);
ALTER TABLE perceptron.setups ENABLE TRIGGER USER;

ALTER TABLE perceptron.start_scalings ALTER indices DROP NOT NULL, ALTER offsets DROP NOT NULL, ALTER scales DROP NOT NULL,
  ADD derived jsonb, ADD threshold float8 NOT NULL DEFAULT 0, ADD slope float8, ADD intercept float8;
COMMENT ON TABLE perceptron.start_scalings IS 'What a job copied from another model at submission, beside the weights. It fits its own scaling for other features.';
COMMENT ON COLUMN perceptron.start_scalings.indices IS 'Feature numbers in the new job''s dataset. Null without scaling.';
COMMENT ON COLUMN perceptron.start_scalings.derived IS 'As in setups, with the new dataset''s feature numbers.';
COMMENT ON COLUMN perceptron.start_scalings.threshold IS 'As in models. A job with no calibration folds keeps it, and the slope and the intercept.';
COMMENT ON COLUMN perceptron.start_scalings.slope IS 'As in models.';
COMMENT ON COLUMN perceptron.start_scalings.intercept IS 'As in models.';

ALTER TABLE perceptron.results ADD threshold float8 NOT NULL DEFAULT 0, ADD slope float8, ADD intercept float8,
  ADD out_of_fold_accuracy float8, ADD auc float8, ADD average_precision float8, ADD log_loss float8;
COMMENT ON COLUMN perceptron.results.digest IS 'SHA-256 of the data''s digest, the settings, every update and the weights, in hex. From format 2 it also covers the encoding, bins, pairs, threshold and calibration.';
COMMENT ON COLUMN perceptron.results.threshold IS 'Of two classes, the second is predicted from this score up.';
COMMENT ON COLUMN perceptron.results.slope IS 'The log odds of the second of two classes are slope × score + intercept. More classes have the softmax of slope × each score. Null if the model has no probabilities.';
COMMENT ON COLUMN perceptron.results.intercept IS 'See slope.';
COMMENT ON COLUMN perceptron.results.out_of_fold_accuracy IS 'The share of training samples predicted right by the calibration fold that left them out. Null without folds.';
COMMENT ON COLUMN perceptron.results.auc IS 'The area under the ROC curve, on the held-out samples or else out of fold. Null with neither, and in format 1.';
COMMENT ON COLUMN perceptron.results.average_precision IS 'The average precision, on the same samples.';
COMMENT ON COLUMN perceptron.results.log_loss IS 'The mean of −ln of the true class''s probability, on the same samples.';

ALTER TABLE perceptron.confusions ADD out_of_fold boolean NOT NULL DEFAULT false,
  DROP CONSTRAINT confusions_pkey, ADD PRIMARY KEY (job_id, held_out, out_of_fold, class, prediction);
COMMENT ON COLUMN perceptron.confusions.out_of_fold IS 'Whether the training samples were predicted by the folds that left them out, and not by the model.';

ALTER TABLE perceptron.trial_scores ADD auc float8, ADD average_precision float8, ADD log_loss float8;
COMMENT ON COLUMN perceptron.trial_scores.precision IS 'Of the class that the manual''s rule picks; with more than two classes, the mean over them.';
COMMENT ON COLUMN perceptron.trial_scores.recall IS 'Of the same class, or the mean.';
COMMENT ON COLUMN perceptron.trial_scores.f1 IS 'Of the same class, or the mean.';
COMMENT ON COLUMN perceptron.trial_scores.auc IS 'The area under the ROC curve.';
COMMENT ON COLUMN perceptron.trial_scores.average_precision IS 'Of the same class as precision, or the mean.';
COMMENT ON COLUMN perceptron.trial_scores.log_loss IS 'The mean of −ln of the true class''s probability. Null for a trial without probabilities.';
COMMENT ON COLUMN perceptron.searches.best_trial IS 'The trial with the highest score, or the lowest log loss; the first on a tie.';
