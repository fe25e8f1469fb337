-- +goose Up
CREATE TABLE perceptron.naming_locks (subject text PRIMARY KEY);
COMMENT ON TABLE perceptron.naming_locks IS 'Internal: rows that transactions write in order to take turns at naming models.';
COMMENT ON COLUMN perceptron.naming_locks.subject IS 'A model''s name, or the id of a job that has been named.';
