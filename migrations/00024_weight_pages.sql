-- +goose Up
-- No foreign key, as for samples. ctl job verify compares the rows with the weights.
CREATE TABLE perceptron.weight_pages (
  job_id        bigint NOT NULL,
  first_feature integer NOT NULL,
  features      integer[] NOT NULL,
  ends          integer[] NOT NULL,
  classes       integer[] NOT NULL,
  weights       float8[] NOT NULL,
  PRIMARY KEY (job_id, first_feature)
) WITH (toast_tuple_target = 8160);
ALTER TABLE perceptron.weight_pages ALTER classes SET STORAGE EXTERNAL, ALTER weights SET STORAGE EXTERNAL;
COMMENT ON TABLE perceptron.weight_pages IS 'Internal: the kept weights of a large sparse model, by feature, so that scoring one raw row reads only its own. A row holds a run of features.';
COMMENT ON COLUMN perceptron.weight_pages.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.weight_pages.first_feature IS 'The first of features, by which the index finds the row.';
COMMENT ON COLUMN perceptron.weight_pages.features IS 'Ascending feature numbers.';
COMMENT ON COLUMN perceptron.weight_pages.ends IS 'Where each feature''s entries in classes and weights end.';
COMMENT ON COLUMN perceptron.weight_pages.classes IS 'The number of each weight''s class.';
COMMENT ON COLUMN perceptron.weight_pages.weights IS 'The weights.';
