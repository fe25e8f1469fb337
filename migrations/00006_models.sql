-- +goose Up
CREATE TABLE perceptron.results (
  job_id           bigint PRIMARY KEY REFERENCES perceptron.tasks,
  kept             text NOT NULL CONSTRAINT known_kept CHECK (kept IN ('last', 'average', 'best')),
  kept_epoch       integer NOT NULL,
  train_accuracy   float8 NOT NULL,
  holdout_accuracy float8,
  loss             float8 NOT NULL,
  digest           text NOT NULL
);
COMMENT ON TABLE perceptron.results IS 'Internal: the stored part of the view models.';
COMMENT ON COLUMN perceptron.results.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.results.kept IS 'Which weights predict: last, average or best.';
COMMENT ON COLUMN perceptron.results.kept_epoch IS 'The last epoch that went into the kept weights.';
COMMENT ON COLUMN perceptron.results.train_accuracy IS 'The share of training samples that the kept weights get right.';
COMMENT ON COLUMN perceptron.results.holdout_accuracy IS 'The same for the held-out samples. Null if there are none.';
COMMENT ON COLUMN perceptron.results.loss IS 'L(w,b) = −Σ y·s over the training samples that the kept weights misclassify; under the rival rule, for their own class and their rival.';
COMMENT ON COLUMN perceptron.results.digest IS 'SHA-256 of the data''s digest, the settings, every update and the weights, in hex.';

CREATE TABLE perceptron.weights (
  job_id          bigint NOT NULL REFERENCES perceptron.results DEFERRABLE INITIALLY DEFERRED,
  class           text NOT NULL,
  weights         float8[],
  bias            float8 NOT NULL,
  final_weights   float8[],
  final_bias      float8 NOT NULL,
  indices         integer[],
  support         integer[],
  support_weights float8[],
  PRIMARY KEY (job_id, class)
);
ALTER TABLE perceptron.weights ALTER weights SET STORAGE EXTERNAL, ALTER final_weights SET STORAGE EXTERNAL,
  ALTER indices SET STORAGE EXTERNAL;
COMMENT ON TABLE perceptron.weights IS 'A model''s weights: one row if there are two classes, else one for each class. They apply to scaled features.';
COMMENT ON COLUMN perceptron.weights.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.weights.class IS 'The class that a high score stands for.';
COMMENT ON COLUMN perceptron.weights.weights IS 'The kept weights, which predict. Null with a kernel.';
COMMENT ON COLUMN perceptron.weights.bias IS 'The kept bias.';
COMMENT ON COLUMN perceptron.weights.final_weights IS 'The weights after the last update. Null with a kernel.';
COMMENT ON COLUMN perceptron.weights.final_bias IS 'The bias after the last update.';
COMMENT ON COLUMN perceptron.weights.indices IS 'For a sparse dataset, the features listed in weights and final_weights; both are 0 for the rest.';
COMMENT ON COLUMN perceptron.weights.support IS 'With a kernel, the samples that take part in a score.';
COMMENT ON COLUMN perceptron.weights.support_weights IS 'The kept α·y of those samples.';

CREATE TABLE perceptron.confusions (
  job_id     bigint NOT NULL REFERENCES perceptron.results,
  held_out   boolean NOT NULL,
  class      smallint NOT NULL,
  prediction smallint NOT NULL,
  samples    integer NOT NULL,
  PRIMARY KEY (job_id, held_out, class, prediction)
);
COMMENT ON TABLE perceptron.confusions IS 'Internal: the non-zero cells of each model''s confusion matrices.';
COMMENT ON COLUMN perceptron.confusions.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.confusions.held_out IS 'Whether the cell counts held-out or training samples.';
COMMENT ON COLUMN perceptron.confusions.class IS 'The true class: datasets.classes[class].';
COMMENT ON COLUMN perceptron.confusions.prediction IS 'The predicted class, likewise.';
COMMENT ON COLUMN perceptron.confusions.samples IS 'How many samples.';

-- No foreign key on job_id: the history outlives a deleted job.
CREATE TABLE perceptron.model_names (
  id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  name        text NOT NULL,
  job_id      bigint NOT NULL,
  previous_id bigint,
  set_by      text NOT NULL,
  set_at      timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX model_names_name ON perceptron.model_names (name, id);
CREATE INDEX model_names_job ON perceptron.model_names (job_id);
COMMENT ON TABLE perceptron.model_names IS 'Every time that a name was given to a model. A name means the job in its last row.';
COMMENT ON COLUMN perceptron.model_names.id IS 'The order of the changes.';
COMMENT ON COLUMN perceptron.model_names.name IS 'The name.';
COMMENT ON COLUMN perceptron.model_names.job_id IS 'The job whose model it then meant.';
COMMENT ON COLUMN perceptron.model_names.previous_id IS 'The row that a rollback from this one returns to.';
COMMENT ON COLUMN perceptron.model_names.set_by IS 'The role that set it.';
COMMENT ON COLUMN perceptron.model_names.set_at IS 'When.';
