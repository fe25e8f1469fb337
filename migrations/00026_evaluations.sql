-- +goose Up
-- No foreign key on job_id: like the history of names, which points here, an evaluation outlives a deleted job.
CREATE TABLE perceptron.evaluations (
  id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  job_id            bigint NOT NULL,
  model_digest      text NOT NULL,
  command           text NOT NULL CONSTRAINT known_command CHECK (command IN ('evaluate', 'compare', 'promote')),
  source            text NOT NULL,
  rows_digest       text NOT NULL,
  samples           bigint NOT NULL,
  class             text,
  accuracy          float8 NOT NULL,
  balanced_accuracy float8 NOT NULL,
  precision         float8 NOT NULL,
  recall            float8 NOT NULL,
  f1                float8 NOT NULL,
  baseline          float8 NOT NULL,
  auc               float8,
  average_precision float8,
  log_loss          float8,
  classes           jsonb NOT NULL,
  by_column         text,
  groups            jsonb,
  compared_with     bigint,
  metric            text,
  name              text,
  evaluated_by      text NOT NULL,
  evaluated_at      timestamptz NOT NULL
);
CREATE INDEX evaluations_job ON perceptron.evaluations (job_id);
COMMENT ON TABLE perceptron.evaluations IS 'Every time that a model was measured. Rows are never changed or deleted, even with their job.';
COMMENT ON COLUMN perceptron.evaluations.id IS 'The evaluation''s number.';
COMMENT ON COLUMN perceptron.evaluations.job_id IS 'The job whose model was measured.';
COMMENT ON COLUMN perceptron.evaluations.model_digest IS 'That model''s digest.';
COMMENT ON COLUMN perceptron.evaluations.command IS 'evaluate, compare or promote.';
COMMENT ON COLUMN perceptron.evaluations.source IS 'The file, the dataset or the query, or words that say which stored samples were used.';
COMMENT ON COLUMN perceptron.evaluations.rows_digest IS 'The digest of the rows as the model encodes them, which is computed like a dataset''s. For figures that a job stored, the digest of its dataset.';
COMMENT ON COLUMN perceptron.evaluations.samples IS 'How many of the rows had a label.';
COMMENT ON COLUMN perceptron.evaluations.class IS 'The class that precision, recall, f1 and average_precision describe. Null if they are means over more than two.';
COMMENT ON COLUMN perceptron.evaluations.accuracy IS 'The share of the rows that were predicted right.';
COMMENT ON COLUMN perceptron.evaluations.balanced_accuracy IS 'The mean recall of the classes.';
COMMENT ON COLUMN perceptron.evaluations.precision IS 'The share of the predictions of the class that were right.';
COMMENT ON COLUMN perceptron.evaluations.recall IS 'The share of the rows of the class that were found.';
COMMENT ON COLUMN perceptron.evaluations.f1 IS 'The harmonic mean of precision and recall.';
COMMENT ON COLUMN perceptron.evaluations.baseline IS 'The accuracy of always guessing the largest class.';
COMMENT ON COLUMN perceptron.evaluations.auc IS 'The area under the ROC curve, or null if it could not be measured.';
COMMENT ON COLUMN perceptron.evaluations.average_precision IS 'The average precision, or null.';
COMMENT ON COLUMN perceptron.evaluations.log_loss IS 'The mean of −ln of the true class''s probability, or null.';
COMMENT ON COLUMN perceptron.evaluations.classes IS 'An object for each class, with its samples, precision, recall and f1.';
COMMENT ON COLUMN perceptron.evaluations.by_column IS 'The column of --by, or null.';
COMMENT ON COLUMN perceptron.evaluations.groups IS 'With --by, an object for each value of that column, with its figures.';
COMMENT ON COLUMN perceptron.evaluations.compared_with IS 'The job whose model was measured on the same rows, or null.';
COMMENT ON COLUMN perceptron.evaluations.metric IS 'The metric of a comparison or a promotion.';
COMMENT ON COLUMN perceptron.evaluations.name IS 'The name that a promotion was about, whether or not it moved.';
COMMENT ON COLUMN perceptron.evaluations.evaluated_by IS 'The role that recorded it.';
COMMENT ON COLUMN perceptron.evaluations.evaluated_at IS 'When.';

ALTER TABLE perceptron.model_names ADD evaluation_id bigint REFERENCES perceptron.evaluations, ADD note text;
COMMENT ON COLUMN perceptron.model_names.evaluation_id IS 'The evaluation on which the model was promoted. Null if it got the name in another way.';
COMMENT ON COLUMN perceptron.model_names.note IS 'Why the name was moved, in the words of whoever moved it.';
