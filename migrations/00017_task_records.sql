-- +goose Up
ALTER TABLE perceptron.tasks
  ADD error_kind text CONSTRAINT known_error_kind CHECK (error_kind IN ('overflow', 'forgetting', 'other')),
  ADD submitted_in xid8;
COMMENT ON COLUMN perceptron.tasks.error_kind IS 'If it failed: overflow, when its values grew too large for float8; forgetting, when it did much worse on earlier samples than the model that it started from; or other.';
COMMENT ON COLUMN perceptron.tasks.submitted_in IS 'The transaction that submitted it.';

ALTER TABLE perceptron.tasks DISABLE TRIGGER USER;
UPDATE perceptron.tasks SET error_kind = CASE WHEN error LIKE '%the values are too large for float64' THEN 'overflow' ELSE 'other' END
WHERE state = 'failed';
ALTER TABLE perceptron.tasks ENABLE TRIGGER USER, ADD CONSTRAINT failure_has_kind CHECK ((state = 'failed') = (error_kind IS NOT NULL));
