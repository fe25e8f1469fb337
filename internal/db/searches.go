package db

import (
	"context"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// Search is a search's row, with its progress.
type Search struct {
	ID        int64
	DatasetID int64
	State     string
	Metric    string
	Folds     int
	BestTrial *int64
	JobID     *int64
	Queue     string
	Trials    int
	Finished  int
	// Error says why there can be no winner.
	Error string
	// TrialError is that of the first trial that failed, and WaitingFor what holds one up.
	TrialError, WaitingFor string
}

// Search queues a trial for each set of arguments, and returns the search's id.
// how holds arguments of perceptron.search.
func (t Tx) Search(ctx context.Context, datasetID int64, trials []Arguments, how Arguments) (int64, error) {
	jobs := make([]int64, len(trials))
	for i, arguments := range trials {
		var err error
		if jobs[i], err = t.Submit(ctx, datasetID, arguments); err != nil {
			return 0, err
		}
	}
	return t.call(ctx, "search", jobs, how)
}

// Search returns a search.
func (db *DB) Search(ctx context.Context, id int64) (*Search, error) {
	return oneRow[Search](ctx, db.pool, `
		SELECT s.id, s.dataset_id, s.state, s.metric, s.folds, s.best_trial, s.job_id, coalesce(s.error, '') AS error, t.*
		FROM perceptron.search_row($1) s, LATERAL (
			SELECT min(queue) AS queue, count(*) AS trials, count(finished_at) AS finished,
				coalesce((array_agg(error ORDER BY id) FILTER (WHERE error IS NOT NULL))[1], '') AS trial_error,
				coalesce(min(waiting_for), '') AS waiting_for
			FROM perceptron.tasks WHERE search_id = s.id) t`, id)
}

// CancelSearch cancels a search unless it has finished.
func (db *DB) CancelSearch(ctx context.Context, id int64) error {
	return db.transact(ctx, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `SELECT perceptron.cancel_search($1)`, id)
		return err
	})
}

// SearchRecord returns a search's row.
func (db *DB) SearchRecord(ctx context.Context, id int64) (Record, error) {
	return db.record(ctx, `SELECT * FROM perceptron.search_row($1)`, id)
}

// SearchRecords returns up to limit searches, the newest first. A limit of 0 takes all.
func (db *DB) SearchRecords(ctx context.Context, limit int) ([]Record, error) {
	return db.records(ctx, `
		SELECT s.*, d.name || '@' || d.version AS dataset, (SELECT count(*) FROM perceptron.tasks WHERE search_id = s.id) AS trials,
			(SELECT score FROM perceptron.trials WHERE id = s.best_trial) AS score
		FROM perceptron.searches s JOIN perceptron.datasets d ON d.id = s.dataset_id ORDER BY s.id DESC LIMIT nullif($1, 0)`, limit)
}

// TrialRecords returns a search's trials, the best first.
func (db *DB) TrialRecords(ctx context.Context, search int64) ([]Record, error) {
	return db.records(ctx, `SELECT * FROM perceptron.trials WHERE search_id = $1 ORDER BY score DESC NULLS LAST, id`, search)
}

// FinishTrial is a trial's only commit: it stores the scores and ends the trial.
func (c *Checkpoint) FinishTrial(m perceptron.Metrics) error {
	c.closing.Queue(`
		INSERT INTO perceptron.trial_scores (trial_id, accuracy, balanced_accuracy, precision, recall, f1) VALUES ($1, $2, $3, $4, $5, $6)`,
		c.attempt.ID, m.Accuracy, m.BalancedAccuracy, m.Precision, m.Recall, m.F1)
	return c.commit(0, 0, 0, nil, true, "")
}
