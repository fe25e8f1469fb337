package db

import (
	"context"

	"perceptrail/internal/perceptron"
)

// The tables of the log, with their columns in the order in which they are encoded.
const (
	updatesTarget   = `perceptron.updates (job_id, step, score, epoch, visit, sample, class)`
	epochsTarget    = `perceptron.epochs (job_id, epoch, updates, loss)`
	snapshotsTarget = `perceptron.snapshots (job_id, step, class, bias, indices, weights)`
)

func (w wire) update(job int64, u *perceptron.Update) wire {
	return w.row(7).int64(job).int64(u.Step).float(u.Score).int32(u.Epoch).int32(u.Visit).int32(u.Sample).int16(u.Class)
}

func (w wire) epoch(job int64, e *perceptron.Epoch) wire {
	return w.row(4).int64(job).int32(e.Epoch).int64(e.Updates).float(e.Loss)
}

func (w wire) snapshot(job int64, s *perceptron.Snapshot) wire {
	return w.row(6).int64(job).int64(s.Step).int16(int16(s.Class + 1)).float(s.Bias).indices(s.Weights.Indices).floats(s.Weights.Values)
}

// Step is a row of perceptron.trajectory.
type Step struct {
	Step    int64     `json:"step"`
	Epoch   int32     `json:"epoch"`
	Sample  int32     `json:"sample"`
	Label   string    `json:"label"`
	Class   string    `json:"class"`
	Score   float64   `json:"score"`
	Weights []float64 `json:"weights"`
	Bias    float64   `json:"bias"`
	Indices []int32   `json:"indices"`
}

// Steps returns a job's updates from one step to another, with the weights after each.
func (db *DB) Steps(ctx context.Context, job, from, to int64) ([]Step, error) {
	return allRows[Step](ctx, db.pool,
		`SELECT step, epoch, sample, label, class, score, weights, bias, indices FROM perceptron.trajectory($1, $2, $3)`, job, from, to)
}

// EachPage calls each with the steps from one to another, some megabytes at a
// time. A page has rows enough to pay for the replay that it starts with.
func (db *DB) EachPage(ctx context.Context, job *Job, from, to int64, each func([]Step) error) error {
	const fewest, most, pageWeights = 32, 10_000, 2_000_000
	page := int64(fewest)
	for from, to = max(from, 1), min(to, job.Updates); from <= to; {
		steps, err := db.Steps(ctx, job.ID, from, min(from+page-1, to))
		if err == nil {
			err = each(steps)
		}
		if err != nil {
			return err
		}
		widest := 1
		for _, s := range steps {
			widest = max(widest, len(s.Weights))
		}
		// Sparse weights widen as training goes on, so pages grow gently.
		from, page = from+page, max(fewest, min(most, 4*page, pageWeights/int64(widest)))
	}
	return nil
}
