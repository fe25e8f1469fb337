package audit

import (
	"context"
	"reflect"
	"slices"
	"sort"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Diff says how two jobs differ.
type Diff struct {
	First     int64           `json:"first"`
	Second    int64           `json:"second"`
	Datasets  [2]string       `json:"datasets"`
	Data      *db.DataDiff    `json:"data"` // nil if the digests are equal
	Settings  []SettingChange `json:"settings"`
	FirstStep *int64          `json:"first_step"` // nil if the jobs never part
	Weights   []WeightChange  `json:"weights"`    // nil unless both have a model without a kernel

	Jobs [2]*db.Job `json:"-"`
}

// SettingChange is a setting in which two jobs differ.
type SettingChange struct {
	Setting string `json:"setting"`
	First   any    `json:"first"`
	Second  any    `json:"second"`
}

// DiffJobs compares two jobs. It lists up to limit weights, or all if that is 0.
func DiffJobs(ctx context.Context, database *db.DB, first, second int64, limit int) (d *Diff, err error) {
	d = &Diff{First: first, Second: second}
	var datasets [2]*db.Dataset
	for i, id := range []int64{first, second} {
		if d.Jobs[i], err = database.Job(ctx, id); err != nil {
			return nil, err
		}
		if datasets[i], err = database.Dataset(ctx, d.Jobs[i].DatasetID); err != nil {
			return nil, err
		}
		d.Datasets[i] = datasets[i].Ref()
	}
	a, b := d.Jobs[0], d.Jobs[1]
	d.Settings = changedSettings(a, b)
	if datasets[0].Digest != datasets[1].Digest {
		if d.Data, err = database.DiffData(ctx, a.DatasetID, b.DatasetID); err != nil {
			return nil, err
		}
	}
	d.FirstStep, err = firstDifferentStep(ctx, database, d.Jobs, datasets)
	if err == nil && a.State == db.Succeeded && b.State == db.Succeeded && a.Linear() && b.Linear() {
		d.Weights, err = diffWeights(ctx, database, d.Jobs, limit)
	}
	return d, err
}

func changedSettings(a, b *db.Job) []SettingChange {
	changes, compared, others := []SettingChange{}, append(db.SettingColumns(), "name", "priority", "queue", "timeout"), db.Fields(b)
	for i, f := range db.Fields(a) {
		if slices.Contains(compared, f.Name) && !reflect.DeepEqual(f.Value, others[i].Value) {
			changes = append(changes, SettingChange{f.Name, f.Value, others[i].Value})
		}
	}
	return changes
}

// firstDifferentStep returns the first step at which two jobs differ: in its sample,
// class or score, in the weights after it, or because one has ended. 0 means that
// they start differently, and nil that they never differ.
func firstDifferentStep(ctx context.Context, database *db.DB, jobs [2]*db.Job, datasets [2]*db.Dataset) (*int64, error) {
	a, b := jobs[0], jobs[1]
	step, err := database.FirstDifferentUpdate(ctx, a, b)
	if err == nil && step > max(a.Updates, b.Updates) {
		// A digest covers the start, the samples and the settings, which with the log give the weights at every step.
		var models []db.ListedModel
		if models, err = database.Models(ctx, []int64{a.ID, b.ID}, 0); len(models) == 2 && models[0].Digest == models[1].Digest {
			return nil, err
		}
	}
	if err == nil && a.Linear() && b.Linear() {
		step, err = firstDifferentWeights(ctx, database, jobs, datasets, step)
	}
	if err != nil || step > max(a.Updates, b.Updates) {
		return nil, err
	}
	return &step, nil
}

// firstDifferentWeights returns the first step before end after which two linear jobs have different weights,
// or else end. Weights can differ a little earlier than the scores show it, and then stay different.
func firstDifferentWeights(ctx context.Context, database *db.DB, jobs [2]*db.Job, datasets [2]*db.Dataset, end int64) (_ int64, err error) {
	var replays [2]*Replay // nil for a job that has not begun
	for i, job := range jobs {
		setup, begun, err := database.Setup(ctx, job.ID)
		if err != nil {
			return 0, err
		}
		if begun {
			replays[i] = NewReplay(database, job, datasets[i], setup)
		}
	}
	differ := func(step int) bool {
		models := [2]*perceptron.Model{{}, {}}
		for i, replay := range replays {
			if replay != nil && err == nil {
				models[i], err = replay.ModelAt(ctx, int64(step))
			}
		}
		return err == nil && !sameWeights(models[0].Planes, models[1].Planes)
	}
	if differ(int(end) - 1) {
		end = int64(sort.Search(int(end)-1, differ))
	}
	return end, err
}
