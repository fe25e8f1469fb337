-- +goose Up
ALTER TABLE perceptron.tasks
  ADD imported_from text,
  ADD restored_by text,
  ADD restored_at timestamptz,
  ADD CONSTRAINT import_is_recorded CHECK (num_nulls(imported_from, restored_by, restored_at) IN (0, 3));
COMMENT ON COLUMN perceptron.tasks.imported_from IS 'The archive that it was imported from. Null if it was trained in this database.';
COMMENT ON COLUMN perceptron.tasks.restored_by IS 'The role that imported it from the archive.';
COMMENT ON COLUMN perceptron.tasks.restored_at IS 'When it was imported from the archive.';

ALTER TABLE perceptron.removals ADD archive text, ADD archive_sha256 text;
COMMENT ON COLUMN perceptron.removals.archive IS 'The file to which `ctl db prune --archive` wrote the job, as a path on the machine that ran it.';
COMMENT ON COLUMN perceptron.removals.archive_sha256 IS 'The SHA-256 of that file, in hex.';
