-- +goose Up
CREATE TABLE perceptron.searches (
  id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  dataset_id   bigint NOT NULL REFERENCES perceptron.datasets,
  state        text NOT NULL DEFAULT 'running' CONSTRAINT known_state CHECK (state IN ('running', 'succeeded', 'failed', 'cancelled')),
  error        text,
  metric       text NOT NULL,
  folds        integer NOT NULL,
  best_trial   bigint,
  job_id       bigint,
  submitted_by text NOT NULL DEFAULT session_user,
  submitted_at timestamptz NOT NULL DEFAULT now()
);
ALTER TABLE perceptron.tasks ADD FOREIGN KEY (search_id) REFERENCES perceptron.searches;
CREATE INDEX tasks_search ON perceptron.tasks (search_id, finished_at) WHERE search_id IS NOT NULL;
COMMENT ON TABLE perceptron.searches IS 'Each sweep or tuning: a set of trials, whose best settings become an ordinary job.';
COMMENT ON COLUMN perceptron.searches.id IS 'The search''s number.';
COMMENT ON COLUMN perceptron.searches.dataset_id IS 'The dataset.';
COMMENT ON COLUMN perceptron.searches.state IS 'running; succeeded, once the winner is queued; failed; or cancelled.';
COMMENT ON COLUMN perceptron.searches.error IS 'Why it can have no winner: a trial failed for a reason other than overflow, or every trial overflowed.';
COMMENT ON COLUMN perceptron.searches.metric IS 'The column of trials that picks the winner.';
COMMENT ON COLUMN perceptron.searches.folds IS 'How many folds each trial is cross-validated on.';
COMMENT ON COLUMN perceptron.searches.best_trial IS 'The trial with the highest score; the first on a tie.';
COMMENT ON COLUMN perceptron.searches.job_id IS 'The job that trains with its settings.';
COMMENT ON COLUMN perceptron.searches.submitted_by IS 'The role that submitted it.';
COMMENT ON COLUMN perceptron.searches.submitted_at IS 'When it was submitted.';

CREATE TABLE perceptron.trial_scores (
  trial_id          bigint PRIMARY KEY REFERENCES perceptron.tasks,
  accuracy          float8 NOT NULL,
  balanced_accuracy float8 NOT NULL,
  precision         float8 NOT NULL,
  recall            float8 NOT NULL,
  f1                float8 NOT NULL
);
COMMENT ON TABLE perceptron.trial_scores IS 'Internal: the scores in the view trials.';
COMMENT ON COLUMN perceptron.trial_scores.trial_id IS 'The trial.';
COMMENT ON COLUMN perceptron.trial_scores.accuracy IS 'The share of samples predicted right, each by the fold that left it out.';
COMMENT ON COLUMN perceptron.trial_scores.balanced_accuracy IS 'The mean recall of the classes.';
COMMENT ON COLUMN perceptron.trial_scores.precision IS 'Of the positive class; with more than two classes, the mean over them.';
COMMENT ON COLUMN perceptron.trial_scores.recall IS 'Of the positive class; with more than two classes, the mean over them.';
COMMENT ON COLUMN perceptron.trial_scores.f1 IS 'Of the positive class; with more than two classes, the mean over them.';
