package db

import "context"

// Step is a row of perceptron.steps.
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
	Alpha   []float64 `json:"alpha,omitempty"` // set by audit.Alphas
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
			widest = max(widest, len(s.Weights)+len(s.Alpha))
		}
		// Sparse weights widen as training goes on, so pages grow gently.
		from, page = from+page, max(fewest, min(most, 4*page, pageWeights/int64(widest)))
	}
	return nil
}

// StepsWithoutWeights is Steps without the weights and the bias, and so is quick however wide the job is.
func (db *DB) StepsWithoutWeights(ctx context.Context, job, from, to int64) ([]Step, error) {
	return allRows[Step](ctx, db.pool, `
		SELECT step, epoch, sample, label, class, score FROM perceptron.steps
		WHERE job_id = $1 AND step BETWEEN $2 AND $3 ORDER BY step`, job, from, to)
}
