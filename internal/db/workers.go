package db

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/jackc/pgx/v5"
)

// Worker is what a worker says of itself.
type Worker struct {
	Host        string
	PID         int
	Build       string
	Queues      []string
	Concurrency int
	Memory      Bytes
}

// Bytes is an amount of memory.
type Bytes int64

func (b Bytes) String() string { return humanize.IBytes(uint64(b)) }

// AddWorker records a worker as alive.
func (db *DB) AddWorker(ctx context.Context, w Worker) (Pin, error) {
	var id int64
	var started time.Time
	// It does not wait for a standby. If a failover loses the row, Heartbeat says so.
	batch := asyncBatch()
	batch.Queue(`
		INSERT INTO perceptron.workers (host, pid, build, queues, concurrency, memory) VALUES ($1, $2, $3, $4, $5, $6) RETURNING id, started_at`,
		w.Host, w.PID, w.Build, w.Queues, w.Concurrency, int64(w.Memory)).QueryRow(func(row pgx.Row) error { return row.Scan(&id, &started) })
	err := db.pool.SendBatch(ctx, batch)
	return newPin("worker", id, started), err
}

// StopWorker records that a worker has shut down.
func (db *DB) StopWorker(ctx context.Context, worker Pin) error {
	batch := asyncBatch()
	batch.Queue(`UPDATE perceptron.workers SET stopped_at = now() WHERE id = $1`, worker.ID)
	return db.pool.SendBatch(worker.On(ctx), batch)
}

// asyncBatch returns a batch that does not wait for the disk or a standby, for writes
// that a crash may lose. A heartbeat must not queue up behind the checkpoints' flushes.
func asyncBatch() *pgx.Batch {
	batch := &pgx.Batch{}
	batch.Queue(`SELECT set_config('synchronous_commit', 'off', true)`)
	return batch
}

// Heartbeat records that a worker is alive, and returns those of its attempts that others have
// ended or a failover has undone. If IsLost is true of its error, the worker must be added again.
func (db *DB) Heartbeat(ctx context.Context, worker Pin, attempts []Pin) (lost []Pin, err error) {
	batch := asyncBatch()
	batch.Queue(`UPDATE perceptron.workers SET heartbeat_at = now() WHERE id = $1`, worker.ID)
	batch.Queue(`SELECT id, started_at FROM perceptron.attempts WHERE id = ANY ($1) AND (outcome IS NULL OR outcome = 'succeeded')`, idsOf(attempts)).
		Query(func(rows pgx.Rows) error {
			var a Attempt
			lost = slices.Clone(attempts)
			_, err := pgx.ForEachRow(rows, []any{&a.AttemptID, &a.ClaimedAt}, func() error {
				lost = slices.DeleteFunc(lost, func(held Pin) bool { return held == a.Pin() })
				return nil
			})
			return err
		})
	err = db.pool.SendBatch(worker.On(ctx), batch)
	return lost, err
}

func idsOf(pins []Pin) []int64 {
	ids := make([]int64, len(pins))
	for i, pin := range pins {
		ids[i] = pin.ID
	}
	return ids
}

// HandBackForgotten queues again the jobs that the database has down for a live
// worker, and that are not among the attempts it holds. Nobody else would: a crash
// or a failover can undo the end of an attempt after its worker has let go.
func (db *DB) HandBackForgotten(ctx context.Context, worker Pin, held []Pin) error {
	// A young attempt may be one whose claim is still on its way back.
	batch := asyncBatch()
	batch.Queue(`
		SELECT perceptron.end_attempt(job_id, id, 'handed_back', NULL, NULL) FROM perceptron.attempts
		WHERE worker_id = $1 AND outcome IS NULL AND id <> ALL ($2) AND started_at < now() - perceptron.silence_limit()`,
		worker.ID, idsOf(held))
	return db.pool.SendBatch(worker.On(ctx), batch)
}

// Rescue fails overdue jobs, and frees those that a silent worker or River has
// stranded. It returns the ids of the freed ones.
func (db *DB) Rescue(ctx context.Context) (freed []int64, err error) {
	batch := asyncBatch()
	batch.Queue(`SELECT ARRAY(SELECT perceptron.rescue())`).QueryRow(func(row pgx.Row) error { return row.Scan(&freed) })
	err = db.pool.SendBatch(ctx, batch)
	return freed, err
}

// EndStaleCheckpoints ends the transactions of attempts that have ended or whose
// worker is silent. One that is frozen in mid-COPY would otherwise block its
// successor's rows past every timeout. It ends all that this role may, and returns
// an error if any are left.
func (db *DB) EndStaleCheckpoints(ctx context.Context) error {
	left, err := one[string](ctx, db.pool, `
		WITH open AS MATERIALIZED (
			SELECT pid, usesysid, substring(application_name FROM '^`+checkpointTagPrefix+`([0-9]{1,18})$')::bigint AS attempt
			FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE '`+checkpointTagPrefix+`%'
			AND NOT `+waitsForStandby+`),
		stale AS MATERIALIZED (
			SELECT pid, rolname, CASE WHEN rolsuper THEN current_setting('is_superuser')::boolean
				ELSE pg_has_role(r.oid, 'USAGE') OR pg_has_role('pg_signal_backend', 'USAGE') END AS allowed
			FROM open JOIN pg_roles r ON r.oid = usesysid WHERE EXISTS (
				SELECT FROM perceptron.attempts a JOIN perceptron.workers w ON w.id = a.worker_id
				WHERE a.id = open.attempt AND (a.outcome <> 'succeeded' OR NOT perceptron.alive(w))))
		SELECT coalesce(string_agg(format('pid %s of role %I', pid, rolname), ', ' ORDER BY pid), '') FROM stale
		WHERE CASE WHEN allowed THEN pg_terminate_backend(pid) IS NULL ELSE true END`)
	if err == nil && left != "" {
		return fmt.Errorf("this role may not end a stale transaction, which can hold its job up: %s; "+
			"end it with pg_terminate_backend, and let all workers log in as the same role", left)
	}
	return err
}

// WorkerAlive reports whether any worker serves a queue.
func (db *DB) WorkerAlive(ctx context.Context, queue string) (bool, error) {
	return one[bool](ctx, db.pool, `SELECT EXISTS (SELECT FROM perceptron.workers w WHERE perceptron.alive(w) AND $1 = ANY (queues))`, queue)
}

// LargestMemory returns the memory of the largest worker of a queue, and of the
// largest that has a slot free. One that is just being restarted counts as busy,
// and so does a silent one that has not had time to report since an outage.
func (db *DB) LargestMemory(ctx context.Context, queue string) (ofAll, ofFree int64, err error) {
	err = db.pool.QueryRow(ctx, `
		SELECT coalesce(max(memory), 0), coalesce(max(memory) FILTER (WHERE perceptron.alive(w) AND concurrency > (
			SELECT count(*) FROM perceptron.attempts a JOIN perceptron.tasks t ON t.id = a.job_id
			WHERE a.worker_id = w.id AND a.outcome IS NULL AND t.queue = $1)), 0)
		FROM perceptron.workers w WHERE $1 = ANY (queues)
		AND (heartbeat_at > now() - 2 * perceptron.silence_limit() OR stopped_at IS NULL AND NOT (SELECT perceptron.steady()))`,
		queue).Scan(&ofAll, &ofFree)
	return ofAll, ofFree, err
}

// ListedWorker is a row of perceptron.workers, with the worker's state and the jobs that it runs.
type ListedWorker struct {
	ID int64
	Worker
	StartedAt, HeartbeatAt time.Time
	StoppedAt              *time.Time
	State                  string
	Jobs                   []int64
}

// Workers returns the workers that are alive, or died in the last hour; or all.
func (db *DB) Workers(ctx context.Context, all bool) ([]ListedWorker, error) {
	return allRows[ListedWorker](ctx, db.pool, `
		SELECT id, `+columnsOf[Worker]()+`, started_at, heartbeat_at, stopped_at,
			CASE WHEN perceptron.alive(w) THEN 'alive' WHEN stopped_at IS NULL THEN 'silent' ELSE 'stopped' END AS state,
			ARRAY(SELECT job_id FROM perceptron.attempts WHERE worker_id = w.id AND outcome IS NULL ORDER BY job_id) AS jobs
		FROM perceptron.workers w WHERE $1 OR stopped_at IS NULL AND heartbeat_at > now() - interval '1 hour' ORDER BY id`, all)
}

// Queue counts a queue's unfinished work and its live workers.
type Queue struct {
	Queue                            string
	Running, Queued, Trials, Workers int
}

// Queues returns a row for each queue that has unfinished jobs or trials.
func (db *DB) Queues(ctx context.Context) ([]Queue, error) {
	return allRows[Queue](ctx, db.pool, `
		SELECT queue,
			count(*) FILTER (WHERE state = 'running') AS running,
			count(*) FILTER (WHERE state = 'queued') AS queued,
			count(search_id) AS trials,
			(SELECT count(*) FROM perceptron.workers w WHERE perceptron.alive(w) AND t.queue = ANY (w.queues)) AS workers
		FROM perceptron.tasks t WHERE finished_at IS NULL GROUP BY queue ORDER BY queue`)
}
