package display

import (
	"reflect"
	"slices"

	"perceptrail/internal/db"
)

// The columns that ctl and the page both show of each list, separated by spaces.
// Either may add more. A column written "name%" holds a share from 0 to 1.
const (
	AttemptColumns = "id worker_id first_step last_step outcome started_at error"
	ClassColumns   = "class samples share%"
	DatasetColumns = "id name version samples features classes imported_at"
	JobColumns     = "id dataset name state stop_reason epochs updates"
	ScoreColumns   = "train_accuracy% holdout_accuracy%"
	SearchColumns  = "id dataset state trials metric score% job_id submitted_at"
	SuspectColumns = "sample key line label prediction margin updates"
	WorkerColumns  = "id state host pid queues concurrency memory jobs"
)

// Classes returns a row for each of a dataset's classes, in class order.
func Classes(d *db.Dataset) (rows []Row) {
	for c, class := range d.Classes {
		rows = append(rows, Row{}.With("class", class).With("samples", d.ClassCounts[c]).With("share", float64(d.ClassCounts[c])/float64(d.Samples)))
	}
	return rows
}

// Varying returns those of some columns in which the rows differ.
func Varying(rows []Row, columns ...string) []string {
	return slices.DeleteFunc(slices.Clone(columns), func(name string) bool {
		return !slices.ContainsFunc(rows, func(r Row) bool { return !reflect.DeepEqual(r.Get(name), rows[0].Get(name)) })
	})
}
