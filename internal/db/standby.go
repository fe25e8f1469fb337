package db

import "context"

// AwaitStandby returns once all that is visible now is as safe as the server's synchronous_commit
// promises, and reports whether the server has synchronous standbys at all.
//
// A commit that waits for a standby becomes visible without it if the wait is cancelled or the
// server restarts. So seeing a row is no proof. This commits an empty message to the WAL, which
// needs no rights, and a standby that has the message has everything before it.
func (db *DB) AwaitStandby(ctx context.Context) (synchronous bool, err error) {
	return one[bool](ctx, db.pool, `
		SELECT CASE WHEN current_setting('synchronous_standby_names') = '' OR pg_is_in_recovery() THEN false
			ELSE pg_logical_emit_message(true, 'perceptrail', '') IS NOT NULL END`)
}

// confirm follows a change that writes nothing if it finds itself made already. The earlier
// command that made it may have been interrupted while it waited for a standby.
func (db *DB) confirm(ctx context.Context, changeErr error) error {
	if changeErr != nil {
		return changeErr
	}
	_, err := db.AwaitStandby(ctx)
	return err
}

// waitsForStandby is true in pg_stat_activity for a transaction that has committed on this server
// alone. Nobody may end it, since others would then see it too early.
const waitsForStandby = `wait_event IS NOT DISTINCT FROM 'SyncRep'`

// WatchFrom names the pool on which checkpoints ask why their COMMIT is unanswered, since all of
// db's own connections may be waiting too. Call it before the first checkpoint.
func (db *DB) WatchFrom(other *DB) { db.watcher = other.pool }

// mayBeCommitting reports false only if the server says that the attempt has no commit that waits for a standby.
func (db *DB) mayBeCommitting(ctx context.Context, a *Attempt) bool {
	ctx, cancel := context.WithTimeout(ctx, deadLink)
	defer cancel()
	waits, err := one[bool](ctx, db.watcher, `
		SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1 AND `+waitsForStandby+`)`,
		checkpointTag(a.AttemptID))
	return waits || IsTransient(err)
}
