package db

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// SearchRow is a row of perceptron.searches.
type SearchRow struct {
	nulls
	ID, DatasetID    int64
	State            string
	Error            string // why there can be no winner
	Metric           string
	Folds            int
	BestTrial, JobID *int64
	SubmittedBy      string
	SubmittedAt      time.Time
}

// Search is a search's row, with its progress.
type Search struct {
	SearchRow
	Queue            string
	Format           int
	Trials, Finished int
	// TrialError is that of the first trial that failed, and WaitingFor what holds one up.
	TrialError, WaitingFor string
	// WinnerSubmittedAt is for Winner.
	WinnerSubmittedAt time.Time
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
		SELECT `+columnsOf[Search]()+`
		FROM perceptron.search_row($1) s, LATERAL (
			SELECT min(queue) AS queue, min(format) AS format, count(*) AS trials, count(finished_at) AS finished,
				(array_agg(error ORDER BY id) FILTER (WHERE error IS NOT NULL))[1] AS trial_error, min(waiting_for) AS waiting_for,
				min(submitted_at) FILTER (WHERE id = s.best_trial) AS winner_submitted_at
			FROM perceptron.tasks WHERE search_id = s.id) t`, id)
}

// CancelSearch cancels a search unless it has finished.
func (db *DB) CancelSearch(ctx context.Context, id int64) error {
	return db.transact(ctx, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `SELECT perceptron.cancel_search($1)`, id)
		return err
	})
}

// ListedSearch is a search's row with its dataset's name@version, its number of trials and the best score.
type ListedSearch struct {
	SearchRow
	Dataset string
	Trials  int
	Score   *float64
}

// Searches returns up to limit searches, the newest first. A limit of 0 takes all.
func (db *DB) Searches(ctx context.Context, limit int) ([]ListedSearch, error) {
	return allRows[ListedSearch](ctx, db.pool, `
		SELECT `+columnsOf[SearchRow]()+`, `+datasetRef+`,
			(SELECT count(*) FROM perceptron.tasks WHERE search_id = s.id) AS trials,
			(SELECT score FROM perceptron.trials WHERE id = s.best_trial) AS score
		FROM perceptron.searches s ORDER BY id DESC LIMIT nullif($1, 0)`, limit)
}

// Scores holds the columns of perceptron.trial_scores.
type Scores struct {
	Accuracy, BalancedAccuracy, Precision, Recall, F1 float64
	perceptron.ScoreMetrics
}

// Trial is a row of perceptron.trials.
type Trial struct {
	nulls
	ID, SearchID, DatasetID int64
	State, Error            string
	Score                   float64
	Scores
	perceptron.Settings
	FromJob               int64
	StartedAt, FinishedAt time.Time
	ErrorKind             string
}

// Trials returns a search's trials, the best first.
func (db *DB) Trials(ctx context.Context, search int64) ([]Trial, error) {
	return allRows[Trial](ctx, db.pool, `
		SELECT `+columnsOf[Trial]()+`
		FROM perceptron.trials WHERE search_id = $1
		ORDER BY perceptron.merit((SELECT metric FROM perceptron.searches WHERE id = $1), score) DESC NULLS LAST, id`, search)
}

// FinishTrial is a trial's only commit: it stores the scores and ends the trial.
func (c *Checkpoint) FinishTrial(m perceptron.Metrics, ranking perceptron.ScoreMetrics) error {
	queueInsert(&c.closing, "trial_scores", "trial_id", c.attempt.ID, Scores{m.Accuracy, m.BalancedAccuracy, m.Precision, m.Recall, m.F1, ranking})
	return c.commit(0, 0, 0, nil, true, "")
}
