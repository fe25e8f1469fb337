-- +goose Up
CREATE TABLE perceptron.removals (
  id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  kind       text NOT NULL CONSTRAINT known_kind CHECK (kind IN ('job', 'search', 'dataset')),
  object_id  bigint NOT NULL,
  name       text,
  digest     text,
  details    jsonb NOT NULL,
  removed_by text NOT NULL DEFAULT session_user,
  removed_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX removals_time ON perceptron.removals (removed_at);
COMMENT ON TABLE perceptron.removals IS 'Who deleted what, and when. Nothing is ever deleted from here.';
COMMENT ON COLUMN perceptron.removals.id IS 'The order of the removals.';
COMMENT ON COLUMN perceptron.removals.kind IS 'job, search or dataset.';
COMMENT ON COLUMN perceptron.removals.object_id IS 'The id that it had.';
COMMENT ON COLUMN perceptron.removals.name IS 'A dataset''s name@version, or a model''s name.';
COMMENT ON COLUMN perceptron.removals.digest IS 'The digest of the dataset or the model.';
COMMENT ON COLUMN perceptron.removals.details IS 'Its row, without the long columns.';
COMMENT ON COLUMN perceptron.removals.removed_by IS 'The role that deleted it.';
COMMENT ON COLUMN perceptron.removals.removed_at IS 'When.';
