package db

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// Removal is a deletion that can be previewed, and then carried out.
type Removal struct {
	dryRun string // the FROM clause that lists what would be deleted
	args   []any
	named  bool
	// Archive, if it is not nil, is called with the jobs of each dataset, which are deleted once it has succeeded.
	// Those that it returns as kept are not, and neither are the searches that chose them.
	Archive func(ctx context.Context, jobs []int64) (where Archived, kept []int64, err error)
}

// removalBatch is how many jobs and searches one transaction deletes.
const removalBatch = 100

// Removed is a row of perceptron.removals. In a preview it has no id.
type Removed struct {
	nulls
	ID           int64
	Kind         string
	ObjectID     int64
	Name, Digest string
	Details      json.RawMessage
	RemovedBy    string
	RemovedAt    time.Time
	Archived
}

// Archived says where a job was written before it was deleted.
type Archived struct {
	Archive       string
	ArchiveSHA256 string `db:"archive_sha256"`
}

// datasetID returns the dataset of a job or a search.
func (r Removed) datasetID() int64 {
	var row struct {
		DatasetID int64 `json:"dataset_id"`
	}
	_ = json.Unmarshal(r.Details, &row) // It is to_jsonb of the object's row.
	return row.DatasetID
}

// jobID returns the id of a job, or that of the job which a search chose.
func (r Removed) jobID() int64 {
	if r.Kind == "job" {
		return r.ObjectID
	}
	var row struct {
		JobID int64 `json:"job_id"`
	}
	_ = json.Unmarshal(r.Details, &row) // It is to_jsonb of the object's row.
	return row.JobID
}

// pin identifies the object, so that a failover cannot put another in its place between the preview and the deletion.
func (r Removed) pin() Pin {
	var row struct {
		SubmittedAt time.Time `json:"submitted_at"`
		ImportedAt  time.Time `json:"imported_at"`
	}
	_ = json.Unmarshal(r.Details, &row) // It is to_jsonb of the object's row.
	return newPin(r.Kind, r.ObjectID, cmp.Or(row.SubmittedAt, row.ImportedAt))
}

// RemoveJobs deletes finished jobs with their logs and models; named models only if named is set.
func RemoveJobs(jobs []int64, named bool) Removal {
	return Removal{dryRun: `(SELECT DISTINCT unnest($1::bigint[]) ORDER BY 1) j(job), perceptron.delete_job(job, $2, true)`, args: []any{jobs, named}, named: named}
}

// RemoveDataset deletes one version of a dataset and, with cascade, its jobs.
func RemoveDataset(id int64, cascade, named bool) Removal {
	return Removal{dryRun: `perceptron.delete_dataset($1::bigint::text, $2, $3, true)`, args: []any{id, cascade, named}, named: named}
}

// RemoveOld deletes the jobs and searches that finished longer ago than age, as of now by the database's clock.
func (db *DB) RemoveOld(ctx context.Context, age time.Duration, named bool) (Removal, error) {
	now, err := one[time.Time](ctx, db.pool, `SELECT now()`)
	return Removal{dryRun: `perceptron.prune($1, $2, true)`, args: []any{now.Add(-age), named}, named: named}, err
}

// Progress is told how far some work has come. It may be nil.
type Progress func(done, total int64)

func (p Progress) report(done, total int64) {
	if p != nil {
		p(done, total)
	}
}

// Preview returns what Remove would, and meets the same refusals, but deletes nothing.
func (db *DB) Preview(ctx context.Context, r Removal) ([]Removed, error) {
	return allRows[Removed](ctx, db.pool, `SELECT `+columnsOf[Removed]()+` FROM `+r.dryRun, r.args...)
}

// Remove deletes what a preview finds now, and returns the rows that it adds to perceptron.removals,
// also if it then fails. If agreed is not nil, it deletes nothing unless it finds just what that
// preview found. It works in short transactions, each of which takes some objects out of sight
// whole. Their logs and samples stay until Purge.
func (db *DB) Remove(ctx context.Context, r Removal, agreed []Removed, progress Progress) (removed []Removed, err error) {
	doomed, err := db.Preview(ctx, r)
	if err != nil {
		return nil, err
	}
	if agreed != nil && !slices.EqualFunc(agreed, doomed, func(a, b Removed) bool { return a.pin() == b.pin() && a.Name == b.Name }) {
		return nil, &Error{"nothing was deleted, because what would be has changed since you were asked", "run the command again"}
	}
	var kept []int64
	for _, group := range r.groups(doomed) {
		var where Archived
		if r.Archive != nil && group[0].Kind == "job" {
			jobs := make([]int64, len(group))
			for i, job := range group {
				jobs[i] = job.ObjectID
			}
			if where, jobs, err = r.Archive(ctx, jobs); err != nil {
				return removed, err
			}
			kept = append(kept, jobs...)
		}
		if kept != nil {
			group = slices.DeleteFunc(group, func(object Removed) bool { return slices.Contains(kept, object.jobID()) })
		}
		for batch := range slices.Chunk(group, removalBatch) {
			records, err := db.removeListed(ctx, batch, r.named, where)
			if err != nil {
				return removed, err
			}
			removed = append(removed, records...)
			progress.report(int64(len(removed)), int64(len(doomed)))
		}
	}
	return removed, nil
}

// groups keeps a preview in one group or, for archiving, gives the jobs of each dataset their own, before the other objects.
func (r Removal) groups(doomed []Removed) (groups [][]Removed) {
	places := map[int64]int{}
	for _, object := range doomed {
		var dataset int64
		if r.Archive != nil && object.Kind == "job" {
			dataset = object.datasetID()
		}
		if _, seen := places[dataset]; !seen {
			places[dataset], groups = len(groups), append(groups, nil)
		}
		groups[places[dataset]] = append(groups[places[dataset]], object)
	}
	return groups
}

// removeListed is one transaction of Remove: it deletes some rows of a preview, or none. It passes
// over those that are gone already. A dataset must not come before its jobs and searches.
func (db *DB) removeListed(ctx context.Context, objects []Removed, named bool, where Archived) (removed []Removed, err error) {
	ids, listed := map[string][]int64{}, map[Pin]json.RawMessage{}
	for _, object := range objects {
		ids[object.Kind] = append(ids[object.Kind], object.ObjectID)
		listed[object.pin()] = object.Details
	}
	err = db.transact(ctx, func(tx pgx.Tx) error {
		removed, err = allRows[Removed](ctx, tx, `
			SELECT `+columnsOf[Removed]()+` FROM perceptron.begin_removal($1, $2, ($3::bigint[])[1], $4, nullif($5, ''), nullif($6, ''))`,
			orEmpty(ids["job"]), orEmpty(ids["search"]), orEmpty(ids["dataset"]), named, where.Archive, where.ArchiveSHA256)
		for _, r := range removed {
			if details, ok := listed[r.pin()]; !ok {
				return &Error{fmt.Sprintf("%s %d was lost, and another has its number now; that one was not deleted", r.Kind, r.ObjectID), "run the command again"}
			} else if where.Archive != "" && !bytes.Equal(details, r.Details) {
				return &Error{fmt.Sprintf("job %d changed while it was being archived, and was not deleted", r.ObjectID), "run the command again"}
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return removed, nil
}

// Unpurged returns the deleted jobs and datasets whose logs or samples Purge has yet to delete.
func (db *DB) Unpurged(ctx context.Context) ([]Removed, error) {
	return allRows[Removed](ctx, db.pool, `
		SELECT `+columnsOf[Removed]()+` FROM perceptron.removals JOIN perceptron.leftovers ON removal_id = id ORDER BY id`)
}

// Purge deletes the logs and samples of all that has been removed, by anyone, in short
// transactions. If it is cut short, the next call goes on from there.
func (db *DB) Purge(ctx context.Context, progress Progress) error {
	total, err := one[int64](ctx, db.pool, `SELECT coalesce(sum(last_row + 1), 0) FROM perceptron.leftovers`)
	for done := int64(0); err == nil && total > 0; {
		var rows int64
		err = db.transact(ctx, func(tx pgx.Tx) (err error) {
			rows, err = one[int64](ctx, tx, `SELECT perceptron.purge()`)
			return err
		})
		if rows == 0 {
			break
		}
		done += rows
		progress.report(done, max(done, total))
	}
	return err
}

// UnlessRemoved returns the outcome of reading some jobs or, if one has been deleted, a *RemovedError.
// A job's row goes before the rest, so whatever was read of a job that is still there was whole.
func (db *DB) UnlessRemoved(ctx context.Context, outcome error, jobs ...int64) error {
	gone, err := one[[]int64](ctx, db.pool, `
		SELECT ARRAY(SELECT job FROM unnest($1::bigint[]) job WHERE NOT EXISTS (SELECT FROM perceptron.tasks WHERE id = job)
		             AND EXISTS (SELECT FROM perceptron.removals WHERE kind = 'job' AND object_id = job))`, jobs)
	if len(gone) > 0 {
		return &RemovedError{gone[0]}
	}
	return cmp.Or(outcome, err)
}

// RemovedError says that a job has been deleted.
type RemovedError struct{ Job int64 }

func (e *RemovedError) Error() string {
	return fmt.Sprintf("there is no job %d: it was deleted", e.Job)
}

// Hint names the next step.
func (e *RemovedError) Hint() string {
	return "the table perceptron.removals says who deleted it, and when"
}
