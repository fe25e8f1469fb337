package db

import (
	"context"
	"fmt"
	"maps"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/db/pgcopy"
	"perceptrail/internal/perceptron"
)

// Restoration is a transaction that stores the jobs of an archive.
type Restoration struct {
	tx      pgx.Tx
	archive string
	// Dataset is the one that the jobs are on here.
	Dataset *Dataset
}

// Restore finds or stores an archive's dataset, and calls do to add its jobs. On any error nothing
// is stored. It needs the owner's rights: the server cannot verify a job, so it has to trust the caller.
func (db *DB) Restore(ctx context.Context, archive string, d *DatasetRecord, samples SampleSource, do func(*Restoration) error) error {
	if err := db.requireOwner(ctx, "INSERT", "import jobs"); err != nil {
		return err
	}
	return db.confirm(ctx, db.transact(ctx, func(tx pgx.Tx) error {
		id, err := restoreDataset(ctx, tx, d, samples)
		if err != nil {
			return err
		}
		r := &Restoration{tx: tx, archive: archive}
		if r.Dataset, err = oneRow[Dataset](ctx, tx, `SELECT `+columnsOf[Dataset]()+` FROM `+datasetByID, id); err != nil {
			return err
		}
		return do(r)
	}))
}

func restoreDataset(ctx context.Context, tx pgx.Tx, record *DatasetRecord, samples SampleSource) (int64, error) {
	d, err := record.Details()
	if err != nil {
		return 0, err
	}
	place, err := oneRow[struct {
		ID      int64
		Name    string
		Version int
	}](ctx, tx, `SELECT id, name, version FROM perceptron.place_dataset($1, $2, $3, $4, $5, $6, $7)`,
		d.Name, d.Version, d.ImportedAt, d.Digest, d.Encoding, d.Sparse, d.GroupedBy)
	if err != nil {
		return 0, err
	} else if place.ID != 0 {
		return place.ID, nil
	}
	encoding, err := record.Encoding(d)
	if err != nil {
		return 0, err
	}
	sql, row := record.Row.without("id").insertion("datasets", map[string]any{"name": place.Name, "version": place.Version})
	var id int64
	if err := tx.QueryRow(ctx, sql+` RETURNING id, set_config('perceptron.importing', id::text, true)`, row).Scan(&id, nil); err != nil {
		return 0, err
	}
	if err := copyVocabularies(ctx, tx, encoding); err != nil {
		return 0, err
	}
	return id, copySamples(ctx, tx, d.Sparse, samples, nil)
}

// Find returns the id of the job if the database has it already, as it was trained here or imported before, and otherwise 0.
func (r *Restoration) Find(ctx context.Context, job *Job, digest string) (int64, error) {
	return one[int64](ctx, r.tx, `
		SELECT coalesce(min(id), 0) FROM perceptron.jobs LEFT JOIN perceptron.results ON job_id = id
		WHERE dataset_id = $1 AND submitted_at = $2 AND finished_at = $3 AND coalesce(digest, '') = $4`,
		r.Dataset.ID, job.SubmittedAt, job.FinishedAt, digest)
}

// RestoredJob takes the rows that training gives, for a job that is being imported.
type RestoredJob struct {
	ID int64

	tx              pgx.Tx
	record          *JobRecord
	updates, epochs pgcopy.Rows
	snapshots       []perceptron.Snapshot
	snapshotBytes   int
}

// Begin stores a job's record under a new id.
func (r *Restoration) Begin(ctx context.Context, record *JobRecord) (*RestoredJob, error) {
	// The model that it started from may be here too, or have been.
	set, err := jsonRows(ctx, r.tx, nil, `
		SELECT $1::bigint AS dataset_id, $2::text AS imported_from, session_user AS restored_by, now() AS restored_at, coalesce(
			(SELECT max(job_id) FROM perceptron.results WHERE digest = $3),
			(SELECT max(object_id) FROM perceptron.removals WHERE kind = 'job' AND digest = $3)) AS from_job`, r.Dataset.ID, r.archive, record.FromDigest)
	if err != nil {
		return nil, err
	}
	columns := map[string]any{}
	for name, value := range set[0] {
		columns[name] = value
	}
	j := &RestoredJob{tx: r.tx, record: record}
	sql, row := record.Row.without(localColumns...).without("id").insertion("tasks", columns)
	if j.ID, err = one[int64](ctx, r.tx, sql+` RETURNING id`, row); err != nil {
		return nil, err
	}
	return j, nil
}

// Add adds a batch to the job's log.
func (j *RestoredJob) Add(ctx context.Context, batch *perceptron.Batch) error {
	for i := range batch.Updates {
		j.updates = appendUpdate(j.updates, j.ID, &batch.Updates[i])
	}
	for i := range batch.Epochs {
		j.epochs = appendEpoch(j.epochs, j.ID, &batch.Epochs[i])
	}
	for _, s := range batch.Snapshots {
		j.snapshots, j.snapshotBytes = append(j.snapshots, s), j.snapshotBytes+snapshotBytes(s)
	}
	if len(j.updates)+len(j.epochs)+j.snapshotBytes < pgcopy.MaxBuffered/2 {
		return nil
	}
	return j.flush(ctx)
}

func (j *RestoredJob) flush(ctx context.Context) error {
	conn := j.tx.Conn().PgConn()
	err := pgcopy.Copy(ctx, conn, updatesTarget, j.updates)
	if err == nil {
		err = pgcopy.Copy(ctx, conn, epochsTarget, j.epochs)
	}
	if err == nil && j.snapshots != nil {
		err = copySnapshots(ctx, conn, j.ID, j.snapshots)
	}
	j.updates, j.epochs, j.snapshots, j.snapshotBytes = j.updates[:0], j.epochs[:0], nil, 0
	return err
}

// Finish stores the rest of the job. It has no setup if it never began, and no model unless it succeeded.
func (j *RestoredJob) Finish(ctx context.Context, setups []SetupRow, model ModelRows) error {
	recorded, err := decodeRows[SetupRow]("setups", j.record.Tables["setups"]...)
	if err != nil {
		return err
	}
	batch := &pgx.Batch{}
	for _, setup := range setups {
		if len(recorded) == 1 {
			setup.MeanIndices, setup.Means = recorded[0].MeanIndices, recorded[0].Means
		}
		queueInsert(batch, "setups", "job_id", j.ID, setup)
	}
	if model.Summaries != nil {
		queueModel(batch, j.ID, model)
	}
	for _, table := range recordedTables {
		if table.insert == nil {
			continue
		}
		set := maps.Clone(table.insert)
		set["job_id"] = j.ID
		for _, row := range j.record.Tables[table.name] {
			sql, row := row.without("id").insertion(table.name, set)
			batch.Queue(sql, row)
		}
	}
	if err := j.tx.SendBatch(ctx, batch).Close(); err != nil {
		return fmt.Errorf("store the job's rows: %w", err)
	}
	if err := j.flush(ctx); err != nil || model.Weights == nil {
		return err
	}
	return copyWeights(ctx, j.tx.Conn().PgConn(), j.ID, model.Weights)
}
