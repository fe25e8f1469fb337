package audit

import (
	"context"
	"reflect"
	"slices"
	"sort"

	"perceptrail/internal/db"
)

// Diff says how two jobs differ.
type Diff struct {
	First     int64             `json:"first"`
	Second    int64             `json:"second"`
	Datasets  [2]string         `json:"datasets"`
	Data      *db.DataDiff      `json:"data"` // nil if the digests are equal
	Settings  []SettingChange   `json:"settings"`
	FirstStep *int64            `json:"first_step"` // nil if the jobs never part
	Weights   []db.WeightChange `json:"weights"`    // nil unless both have a model without a kernel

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
	d.FirstStep, err = firstDifferentStep(ctx, database, a, b)
	if err == nil && a.State == db.Succeeded && b.State == db.Succeeded && a.Linear() && b.Linear() {
		d.Weights, err = database.DiffWeights(ctx, first, second, limit)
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
func firstDifferentStep(ctx context.Context, database *db.DB, a, b *db.Job) (*int64, error) {
	step, err := database.FirstDifferentUpdate(ctx, a, b)
	if err == nil && a.Linear() && b.Linear() {
		// Weights can differ a little earlier than the scores show it, and then stay different.
		step = int64(sort.Search(int(step), func(at int) (differ bool) {
			if err == nil {
				differ, err = database.WeightsDiffer(ctx, a.ID, b.ID, int64(at))
			}
			return differ
		}))
	}
	if err != nil || step > max(a.Updates, b.Updates) {
		return nil, err
	}
	return &step, nil
}
