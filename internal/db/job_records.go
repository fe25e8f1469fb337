package db

import (
	"cmp"
	"context"
	"fmt"

	"perceptrail/internal/perceptron"
)

// JobRecord is what an archive holds of a job beside its updates. It leaves out the long
// rows that training gives again: the setup, the epochs, the snapshots and the weights.
type JobRecord struct {
	Row JSONRow `json:"job"`
	// FromDigest is the digest of the model that the job started from, by which another database knows that model.
	FromDigest string `json:"from_digest,omitempty"`
	// Tables holds the job's rows of each of recordedTables.
	Tables map[string][]JSONRow `json:"tables"`
}

// recordedTables lists the queries for a JobRecord's rows. Those that have insert are restored
// as they are, but for the columns in it, whose ids would mean something else in another database.
var recordedTables = []struct {
	name, query string
	insert      map[string]any
}{
	{"starts", `SELECT * FROM perceptron.starts WHERE job_id = $1 ORDER BY class`, map[string]any{}},
	{"start_scalings", `SELECT * FROM perceptron.start_scalings WHERE job_id = $1`, map[string]any{}},
	{"attempts", `SELECT * FROM perceptron.attempts WHERE job_id = $1 ORDER BY id`, map[string]any{"worker_id": 0}},
	{"evaluations", `SELECT * FROM perceptron.evaluations WHERE job_id = $1 ORDER BY id`, map[string]any{"compared_with": nil}},
	{"results", `SELECT * FROM perceptron.results WHERE job_id = $1`, nil},
	{"confusions", `SELECT * FROM perceptron.confusions WHERE job_id = $1 ORDER BY held_out, out_of_fold, class, prediction`, nil},
	// The upgrade worked out the means of format 1 in SQL, so training does not give their bits.
	{"setups", `SELECT job_id, mean_indices, means FROM perceptron.setups WHERE job_id = (SELECT id FROM perceptron.tasks WHERE id = $1 AND format = 1)`, nil},
	{"model_names", `SELECT * FROM perceptron.model_names WHERE name IN (SELECT name FROM perceptron.model_names WHERE job_id = $1) ORDER BY id`, nil},
	{"searches", `SELECT * FROM perceptron.searches WHERE job_id = $1`, nil},
	{"trials", `SELECT * FROM perceptron.trials WHERE search_id = (SELECT id FROM perceptron.searches WHERE job_id = $1) ORDER BY id`, nil},
}

// localColumns are those of tasks that mean nothing in another database.
var localColumns = []string{"search_id", "river_job_id", "attempt_id", "submitted_in"}

// Record returns the job's record.
func (s *StoredJob) Record(ctx context.Context) (*JobRecord, error) {
	if _, err := s.tx.Exec(ctx, `SET LOCAL intervalstyle = iso_8601; SET LOCAL timezone = 'UTC'`); err != nil {
		return nil, err
	}
	rows, err := jsonRows(ctx, s.tx, localColumns, `SELECT * FROM perceptron.tasks WHERE id = $1`, s.Job.ID)
	if err != nil {
		return nil, err
	}
	r := &JobRecord{Row: rows[0], Tables: map[string][]JSONRow{}}
	for _, table := range recordedTables {
		if r.Tables[table.name], err = jsonRows(ctx, s.tx, nil, table.query, s.Job.ID); err != nil {
			return nil, fmt.Errorf("read %s: %w", table.name, err)
		}
	}
	r.FromDigest, err = one[string](ctx, s.tx, `
		SELECT coalesce((SELECT digest FROM perceptron.results WHERE job_id = $1),
		                (SELECT max(digest) FROM perceptron.removals WHERE kind = 'job' AND object_id = $1), '')`, s.Job.FromJob)
	return r, err
}

// Job returns the job's row, and whether it has committed a checkpoint.
func (r *JobRecord) Job() (job *Job, begun bool, err error) {
	type task struct {
		Job
		Checkpoints int64
	}
	rows, err := decodeRows[task]("jobs", r.Row)
	if err != nil {
		return nil, false, err
	}
	return &rows[0].Job, rows[0].Checkpoints > 0, nil
}

// Start returns what the job copied from another model.
func (r *JobRecord) Start(job *Job) (*perceptron.Start, error) {
	planes, planesErr := decodeRows[startPlane]("starts", r.Tables["starts"]...)
	scalings, err := decodeRows[startRow]("start_scalings", r.Tables["start_scalings"]...)
	if err = cmp.Or(planesErr, err); err != nil {
		return nil, err
	}
	if job.Init != perceptron.InitModel && len(planes)+len(scalings) > 0 {
		return nil, Damaged("starts: the job starts from no model, and yet has rows")
	}
	return newStart(job.ID, planes, scalings)
}

// Model returns the rows of the job's model but its weights. They are empty if it has none.
func (r *JobRecord) Model() (m ModelRows, err error) {
	if m.Summaries, err = decodeRows[Summary]("results", r.Tables["results"]...); err == nil {
		m.Confusion, err = decodeRows[ConfusionRow]("confusions", r.Tables["confusions"]...)
	}
	return m, err
}
