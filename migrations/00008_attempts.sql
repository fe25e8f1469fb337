-- +goose Up
CREATE INDEX attempts_running ON perceptron.attempts (worker_id) WHERE outcome IS NULL;

CREATE TABLE perceptron.watch (
  only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  looked_at    timestamptz NOT NULL,
  steady_since timestamptz NOT NULL
);
INSERT INTO perceptron.watch VALUES (true, '-infinity', '-infinity');
COMMENT ON TABLE perceptron.watch IS 'Internal: one row, by which workers take turns at looking for stranded tasks.';
COMMENT ON COLUMN perceptron.watch.only_row IS 'Always true.';
COMMENT ON COLUMN perceptron.watch.looked_at IS 'When a worker last looked.';
COMMENT ON COLUMN perceptron.watch.steady_since IS 'Since when workers have looked without a gap.';
