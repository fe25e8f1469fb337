package db

import "context"

// Grant gives a role the rights of a scorer, a reader, a submitter or a worker.
func (db *DB) Grant(ctx context.Context, rights, role string) error {
	_, err := db.pool.Exec(ctx, `SELECT perceptron.grant_rights($1, $2)`, rights, role)
	return err
}
