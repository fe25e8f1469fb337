-- +goose Up
CREATE INDEX tasks_deadline ON perceptron.tasks (deadline) WHERE finished_at IS NULL AND deadline IS NOT NULL;

ALTER TABLE perceptron.watch ADD checked_task bigint NOT NULL DEFAULT 0;
COMMENT ON COLUMN perceptron.watch.checked_task IS 'The next look for tasks that River has lost starts after this one.';

CREATE TABLE perceptron.leftovers (
  removal_id bigint PRIMARY KEY,
  last_row   bigint NOT NULL
);
COMMENT ON TABLE perceptron.leftovers IS 'Internal: the deleted jobs and datasets whose log or samples are still to be purged.';
COMMENT ON COLUMN perceptron.leftovers.removal_id IS 'The row of removals that says which job or dataset it was.';
COMMENT ON COLUMN perceptron.leftovers.last_row IS 'The highest step, epoch or sample that is left.';

-- An index entry has a size limit and a label has none. Without a primary key,
-- logical replication needs the whole row to pass a deletion on.
ALTER TABLE perceptron.weights DROP CONSTRAINT weights_pkey, REPLICA IDENTITY FULL;
CREATE UNIQUE INDEX weights_class ON perceptron.weights (job_id, hashtextextended(class, 0));

CREATE INDEX removals_object ON perceptron.removals (object_id);

CREATE TABLE perceptron.checkpoint_parts (
  job_id     bigint NOT NULL,
  checkpoint bigint NOT NULL,
  part       integer NOT NULL,
  state      bytea NOT NULL,
  PRIMARY KEY (job_id, checkpoint, part)
);
ALTER TABLE perceptron.checkpoint_parts ALTER state SET STORAGE EXTERNAL;
COMMENT ON TABLE perceptron.checkpoint_parts IS 'Internal: what follows checkpoints.state, for a job whose state is large.';
COMMENT ON COLUMN perceptron.checkpoint_parts.job_id IS 'The job.';
COMMENT ON COLUMN perceptron.checkpoint_parts.checkpoint IS 'The checkpoint''s number, from 1. Only the last is kept.';
COMMENT ON COLUMN perceptron.checkpoint_parts.part IS 'The part''s number, from 1.';
COMMENT ON COLUMN perceptron.checkpoint_parts.state IS 'That part of the state.';
