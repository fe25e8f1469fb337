package db

import (
	"bytes"
	"context"
	"math"
	"reflect"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"perceptrail/internal/perceptron"
)

// Audit compares one job's stored rows with those of a new training. It sees the
// database as of one moment, so it works on a running job too. Each method
// returns a *DamageError for the first difference.
type Audit struct {
	// Job is the job's row at that moment.
	Job *Job
	// Begun says whether the job has committed a checkpoint.
	Begun bool

	tx pgx.Tx
	// What has been compared so far; the first page starts below every number.
	step, snapshotStep int64
	epoch              int32
	snapshots          int
	classes            []int16
}

// Audit runs compare in a read-only transaction.
func (db *DB) Audit(ctx context.Context, job int64, compare func(*Audit) error) error {
	return pgx.BeginTxFunc(ctx, db.pool, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) (err error) {
		a := &Audit{tx: tx, step: math.MinInt64, snapshotStep: math.MinInt64, epoch: math.MinInt32}
		// Statistics lag behind a job that has just been stored.
		if _, err := tx.Exec(ctx, `SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off; SET LOCAL jit = off`); err != nil {
			return err
		}
		if a.Job, err = oneRow[Job](ctx, tx, `SELECT `+jobColumns+` FROM perceptron.job($1)`, job); err != nil {
			return err
		}
		if a.Begun, err = one[bool](ctx, tx, `SELECT checkpoints > 0 FROM perceptron.tasks WHERE id = $1`, job); err != nil {
			return err
		}
		return compare(a)
	})
}

// CompareLog compares the next stretch of the log.
func (a *Audit) CompareLog(ctx context.Context, batch *perceptron.Batch) error {
	job, want := a.Job.ID, newChunk()
	defer chunks.Put(want)
	if n := len(batch.Updates); n > 0 {
		for i := range batch.Updates {
			*want = want.update(job, &batch.Updates[i])
		}
		if err := a.compare(ctx, updatesTarget, *want, `step > $2 AND step <= $3 ORDER BY step`, a.step, batch.Updates[n-1].Step); err != nil {
			return err
		}
		a.step = batch.Updates[n-1].Step
	}
	if n := len(batch.Epochs); n > 0 {
		var want wire
		for i := range batch.Epochs {
			want = want.epoch(job, &batch.Epochs[i])
		}
		if err := a.compare(ctx, epochsTarget, want, `epoch > $2 AND epoch <= $3 ORDER BY epoch`, a.epoch, batch.Epochs[n-1].Epoch); err != nil {
			return err
		}
		a.epoch = batch.Epochs[n-1].Epoch
	}
	return a.compareSnapshots(ctx, batch.Snapshots)
}

func (a *Audit) compareSnapshots(ctx context.Context, snapshots []perceptron.Snapshot) error {
	if len(snapshots) == 0 {
		return nil
	}
	var want wire
	for i, s := range snapshots {
		want = want.snapshot(a.Job.ID, &snapshots[i])
		if s.Step == 0 {
			a.classes = append(a.classes, int16(s.Class+1))
		}
	}
	after := a.snapshotStep
	a.snapshotStep, a.snapshots = snapshots[len(snapshots)-1].Step, a.snapshots+len(snapshots)
	return a.compare(ctx, snapshotsTarget, want, `class = ANY ($2) AND step > $3 AND step <= $4 ORDER BY step, class`, a.classes, after, a.snapshotStep)
}

// CompareEnd makes sure that the log holds nothing beyond what was compared.
func (a *Audit) CompareEnd(ctx context.Context) error {
	if err := a.compare(ctx, updatesTarget, nil, `step > $2 ORDER BY step LIMIT 1`, a.step); err != nil {
		return err
	}
	if err := a.compare(ctx, epochsTarget, nil, `epoch > $2 ORDER BY epoch LIMIT 1`, a.epoch); err != nil {
		return err
	}
	stored, err := one[int](ctx, a.tx, `SELECT count(*) FROM perceptron.snapshots WHERE job_id = $1`, a.Job.ID)
	if err == nil && stored != a.snapshots {
		return damaged("snapshots: %d rows are stored, and training gives %d", stored, a.snapshots)
	}
	return err
}

// compare checks that the job's rows in a target that meet a condition are, byte
// for byte, those in want. The target's second column names a row.
func (a *Audit) compare(ctx context.Context, target string, want wire, condition string, args ...any) error {
	table, columns, _ := strings.Cut(strings.TrimSuffix(target, ")"), " (")
	rows, _ := a.tx.Query(ctx, `SELECT `+columns+` FROM `+table+` WHERE job_id = $1 AND `+condition,
		append([]any{pgx.QueryResultFormats{pgx.BinaryFormatCode}, a.Job.ID}, args...)...)
	defer rows.Close()
	table = strings.TrimPrefix(table, "perceptron.")
	var wanted [][]byte
	for rows.Next() {
		wanted, want = want.nextRow(wanted[:0])
		if stored := rows.RawValues(); !sameRow(stored, wanted) {
			return a.difference(table, rows.FieldDescriptions(), stored, wanted)
		}
	}
	if wanted, _ = want.nextRow(nil); rows.Err() == nil && wanted != nil {
		return a.difference(table, rows.FieldDescriptions(), nil, wanted)
	}
	return rows.Err()
}

func sameRow(a, b [][]byte) bool {
	same := len(a) == len(b)
	for i := 0; same && i < len(a); i++ {
		same = bytes.Equal(a[i], b[i])
	}
	return same
}

func (a *Audit) difference(table string, columns []pgconn.FieldDescription, stored, wanted [][]byte) error {
	value := func(row [][]byte, i int) any {
		var v any
		if err := a.tx.Conn().TypeMap().Scan(columns[i].DataTypeOID, pgx.BinaryFormatCode, row[i], &v); err != nil {
			return err
		}
		return v
	}
	number := func(row [][]byte) int64 { return reflect.ValueOf(value(row, 1)).Int() }
	switch {
	case len(wanted) == 0 || stored != nil && number(stored) < number(wanted):
		return damaged("%s, %s %d: a row is stored that training does not give", table, columns[1].Name, number(stored))
	case stored == nil || number(stored) > number(wanted):
		return damaged("%s, %s %d: the row is missing", table, columns[1].Name, number(wanted))
	}
	i := 0
	for bytes.Equal(stored[i], wanted[i]) {
		i++
	}
	return damaged("%s, %s %d: %s", table, columns[1].Name, number(stored),
		differs(columns[i].Name, reflect.ValueOf(value(stored, i)), reflect.ValueOf(value(wanted, i))))
}

// CompareSetup compares what the job derived before its first step.
func (a *Audit) CompareSetup(ctx context.Context, setup perceptron.Setup) error {
	var want []setupRow
	if a.Begun {
		want = append(want, setupRowOf(setup))
	}
	return compareRows(ctx, a, "setups", want, `SELECT `+setupColumns+` FROM perceptron.setups WHERE job_id = $1`)
}

// CompareModel compares the job's outcome and its model, and returns the digest
// that training gives. With a nil result it makes sure that there is no model.
func (a *Audit) CompareModel(ctx context.Context, t *perceptron.Trainer, d *Dataset, result *perceptron.Result) (digest string, err error) {
	const summaries = `SELECT ` + summaryColumns + ` FROM perceptron.results WHERE job_id = $1`
	if result == nil {
		return "", compareRows[Summary](ctx, a, "models", nil, summaries)
	}
	type outcome struct {
		StopReason string
		Epochs     int32
		Updates    int64
	}
	m, want := modelRowsOf(a.Job.ID, t, d, result), outcome{StopReason: t.StopReason()}
	want.Epochs, want.Updates = t.Progress()
	err = compareRows(ctx, a, "jobs", []outcome{want}, `SELECT coalesce(stop_reason, '') AS stop_reason, epochs, updates FROM perceptron.jobs WHERE id = $1`)
	if err == nil {
		err = compareRows(ctx, a, "weights", m.weights, weightsQuery, d.Classes)
	}
	if err == nil {
		err = compareRows(ctx, a, "confusions", m.confusion, `
			SELECT held_out, class, prediction, samples FROM perceptron.confusions WHERE job_id = $1 ORDER BY 1, 2, 3`)
	}
	if err == nil {
		err = compareRows(ctx, a, "models", []Summary{m.summary}, summaries)
	}
	return m.summary.Digest, err
}

func compareRows[T any](ctx context.Context, a *Audit, table string, want []T, sql string, args ...any) error {
	stored, err := allRows[T](ctx, a.tx, sql, append([]any{a.Job.ID}, args...)...)
	if err != nil {
		return asDamage(table, err)
	}
	if len(stored) != len(want) {
		return damaged("%s: %d rows are stored, and training gives %d", table, len(stored), len(want))
	}
	for i := range want {
		got, wanted := reflect.ValueOf(stored[i]), reflect.ValueOf(want[i])
		for f := range got.NumField() {
			if text := differs(snakeCase(got.Type().Field(f).Name), got.Field(f), wanted.Field(f)); text != "" {
				return damaged("%s, row %d: %s", table, i+1, text)
			}
		}
	}
	return nil
}
