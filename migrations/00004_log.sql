-- +goose Up
-- One index, no foreign key and no trigger on insert: each would cost a large
-- share of the COPY rate. The fenced checkpoint keeps the table whole. Columns
-- run from wide to narrow so that no row holds padding.
CREATE TABLE perceptron.updates (
  job_id bigint NOT NULL,
  step   bigint NOT NULL,
  score  float8 NOT NULL,
  epoch  integer NOT NULL,
  visit  integer NOT NULL,
  sample integer NOT NULL,
  class  smallint NOT NULL,
  PRIMARY KEY (job_id, step)
);
COMMENT ON TABLE perceptron.updates IS 'Every update of every job. The view steps adds the label and the weights.';
COMMENT ON COLUMN perceptron.updates.job_id IS 'The job.';
COMMENT ON COLUMN perceptron.updates.step IS 'The update''s number, from 1.';
COMMENT ON COLUMN perceptron.updates.score IS 'The sample''s score before the update.';
COMMENT ON COLUMN perceptron.updates.epoch IS 'The epoch, from 1.';
COMMENT ON COLUMN perceptron.updates.visit IS 'The visit''s place in the epoch, from 1.';
COMMENT ON COLUMN perceptron.updates.sample IS 'The sample that was a mistake.';
COMMENT ON COLUMN perceptron.updates.class IS 'Whose weights changed: datasets.classes[class]. Always 2 if there are two classes.';

CREATE TABLE perceptron.epochs (
  job_id  bigint NOT NULL,
  updates bigint NOT NULL,
  loss    float8 NOT NULL,
  epoch   integer NOT NULL,
  PRIMARY KEY (job_id, epoch)
);
COMMENT ON TABLE perceptron.epochs IS 'Every finished epoch of every job.';
COMMENT ON COLUMN perceptron.epochs.job_id IS 'The job.';
COMMENT ON COLUMN perceptron.epochs.updates IS 'The updates in this epoch.';
COMMENT ON COLUMN perceptron.epochs.loss IS 'Σ −y·s over those updates.';
COMMENT ON COLUMN perceptron.epochs.epoch IS 'The epoch, from 1.';

CREATE TABLE perceptron.snapshots (
  job_id  bigint NOT NULL,
  step    bigint NOT NULL,
  bias    float8 NOT NULL,
  class   smallint NOT NULL,
  indices integer[],
  weights float8[],
  PRIMARY KEY (job_id, class, step)
) WITH (toast_tuple_target = 8160);
ALTER TABLE perceptron.snapshots ALTER weights SET STORAGE EXTERNAL, ALTER indices SET STORAGE EXTERNAL;
COMMENT ON TABLE perceptron.snapshots IS 'The weights at step 0 and at even intervals, from which those of any step are rebuilt.';
COMMENT ON COLUMN perceptron.snapshots.job_id IS 'The job.';
COMMENT ON COLUMN perceptron.snapshots.step IS 'The weights are those after this step.';
COMMENT ON COLUMN perceptron.snapshots.bias IS 'The bias.';
COMMENT ON COLUMN perceptron.snapshots.class IS 'As in updates.';
COMMENT ON COLUMN perceptron.snapshots.indices IS 'The feature numbers of the weights. Null if the dataset is dense.';
COMMENT ON COLUMN perceptron.snapshots.weights IS 'The weights; only the non-zero ones if the dataset is sparse. Null with a kernel.';

CREATE TABLE perceptron.setups (
  job_id      bigint PRIMARY KEY REFERENCES perceptron.tasks,
  class_rates float8[] NOT NULL,
  indices     integer[],
  offsets     float8[],
  scales      float8[],
  held_out    integer[] NOT NULL
);
COMMENT ON TABLE perceptron.setups IS 'What a job derived from its settings and its data before its first step.';
COMMENT ON COLUMN perceptron.setups.job_id IS 'The job.';
COMMENT ON COLUMN perceptron.setups.class_rates IS 'For each class, η times the class weight.';
COMMENT ON COLUMN perceptron.setups.indices IS 'The features that offsets and scales describe; the rest are not scaled. Null if they describe all.';
COMMENT ON COLUMN perceptron.setups.offsets IS 'The job sees (x − offset) / scale. Null without scaling.';
COMMENT ON COLUMN perceptron.setups.scales IS 'See offsets.';
COMMENT ON COLUMN perceptron.setups.held_out IS 'The samples kept out of training, ascending.';

CREATE TABLE perceptron.starts (
  job_id  bigint NOT NULL REFERENCES perceptron.tasks,
  class   smallint NOT NULL,
  indices integer[] NOT NULL,
  weights float8[] NOT NULL,
  bias    float8 NOT NULL,
  PRIMARY KEY (job_id, class)
);
COMMENT ON TABLE perceptron.starts IS 'The weights that a job copied from another model at submission.';
COMMENT ON COLUMN perceptron.starts.job_id IS 'The new job.';
COMMENT ON COLUMN perceptron.starts.class IS 'As in updates.';
COMMENT ON COLUMN perceptron.starts.indices IS 'Feature numbers in the new job''s dataset.';
COMMENT ON COLUMN perceptron.starts.weights IS 'Their non-zero start weights.';
COMMENT ON COLUMN perceptron.starts.bias IS 'The start bias.';

CREATE TABLE perceptron.start_scalings (
  job_id  bigint PRIMARY KEY REFERENCES perceptron.tasks,
  indices integer[] NOT NULL,
  offsets float8[] NOT NULL,
  scales  float8[] NOT NULL
);
COMMENT ON TABLE perceptron.start_scalings IS 'The scaling that a job copied from another model at submission. It fits its own for other features.';
COMMENT ON COLUMN perceptron.start_scalings.job_id IS 'The new job.';
COMMENT ON COLUMN perceptron.start_scalings.indices IS 'Feature numbers in the new job''s dataset.';
COMMENT ON COLUMN perceptron.start_scalings.offsets IS 'Their offsets.';
COMMENT ON COLUMN perceptron.start_scalings.scales IS 'Their scales.';
