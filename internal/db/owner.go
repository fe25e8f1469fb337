package db

import "context"

// RequireDeleter returns an error unless the role may delete jobs and datasets.
func (db *DB) RequireDeleter(ctx context.Context) error {
	return db.requireOwner(ctx, "DELETE", "delete")
}

// requireOwner refuses an action unless the role has a privilege on jobs that `ctl db grant` gives to nobody.
func (db *DB) requireOwner(ctx context.Context, privilege, action string) error {
	owner, err := one[bool](ctx, db.pool, `SELECT has_table_privilege('perceptron.tasks', $1::text)`, privilege)
	if Forbidden(err) || err == nil && !owner {
		return &Error{"permission denied: only the owner of the schema may " + action, "connect as the role that ran `ctl db migrate`"}
	}
	return err
}
