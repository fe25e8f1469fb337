package main

import (
	"context"
	"reflect"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
)

// jobDiff is how two jobs differ.
type jobDiff struct {
	First     int64        `json:"first"`
	Second    int64        `json:"second"`
	Datasets  [2]string    `json:"datasets"`
	Data      *db.DataDiff `json:"data"` // nil if the digests are equal
	Settings  []db.Record  `json:"settings"`
	FirstStep *int64       `json:"first_step"` // nil if the jobs never part
	Weights   []db.Record  `json:"weights"`

	jobs [2]*db.Job
}

func (a *app) jobDiffCommand() *cobra.Command {
	var limit uint
	return addLimitFlag(a.command("diff JOB JOB", "Show how two jobs' data, settings and weights differ, and the first step at which they part",
		"  ctl job diff 1 2", 2, 2, func(ctx context.Context, args []string) error {
			ids, err := a.findJobs(ctx, args)
			if err != nil {
				return err
			}
			d, err := a.diffJobs(ctx, ids, limit)
			switch {
			case err != nil:
				return err
			case a.json:
				return a.printJSON(d)
			}
			defer a.noteLimit(len(d.Weights), limit)
			return a.printDiff(ctx, d)
		}), &limit, 20)
}

func (a *app) diffJobs(ctx context.Context, ids []int64, limit uint) (d *jobDiff, err error) {
	d = &jobDiff{First: ids[0], Second: ids[1], Settings: []db.Record{}}
	var datasets [2]*db.Dataset
	var rows [2]db.Record
	for i, id := range ids {
		if d.jobs[i], err = a.db.Job(ctx, id); err != nil {
			return nil, err
		}
		if rows[i], err = a.db.JobRecord(ctx, id); err != nil {
			return nil, err
		}
		if datasets[i], err = a.db.Dataset(ctx, d.jobs[i].DatasetID); err != nil {
			return nil, err
		}
		d.Datasets[i] = datasets[i].Ref()
	}
	for _, column := range settingColumns() {
		if first, second := rows[0].Get(column), rows[1].Get(column); !reflect.DeepEqual(first, second) {
			d.Settings = append(d.Settings, db.Record{}.With("setting", column).With("first", first).With("second", second))
		}
	}
	if datasets[0].Digest != datasets[1].Digest {
		if d.Data, err = a.db.DiffData(ctx, datasets[0].ID, datasets[1].ID); err != nil {
			return nil, err
		}
	}
	step, parted, err := a.db.Parting(ctx, d.jobs[0], d.jobs[1])
	if parted {
		d.FirstStep = &step
	}
	if err == nil && d.jobs[0].State == db.Succeeded && d.jobs[1].State == db.Succeeded && d.jobs[0].Linear() && d.jobs[1].Linear() {
		d.Weights, err = a.db.DiffWeights(ctx, ids[0], ids[1], int(limit))
	}
	return d, err
}

func (a *app) printDiff(ctx context.Context, d *jobDiff) error {
	if data := d.Data; data == nil {
		a.say("Data: the same (%s and %s).", d.Datasets[0], d.Datasets[1])
	} else {
		a.say("Data: %s and %s differ. Comparing samples of the same number:", d.Datasets[0], d.Datasets[1])
		a.say("  %d only in the first, %d only in the second; %d with another label, %d with other features, %d with another key.",
			data.OnlyInFirst, data.OnlyInSecond, data.LabelsChanged, data.FeaturesChanged, data.KeysChanged)
		if data.FirstSample != nil {
			a.say("  The first is sample %d.", *data.FirstSample)
		}
		if !data.SameNames {
			a.say("  Their features are not the same ones.")
		}
	}
	a.printSection("Settings", d.Settings, "setting", "first", "second")
	if err := a.printParting(ctx, d); err != nil {
		return err
	}
	if d.Weights == nil {
		a.say("Weights: not compared, as that takes two models without a kernel.")
		return nil
	}
	for _, weight := range d.Weights {
		if weight.Get("feature") == nil {
			weight.Set("feature", "(bias)")
		}
	}
	a.printSection("Kept weights", d.Weights, "class", "feature", "first", "second", "change")
	return nil
}

func (a *app) printSection(title string, records []db.Record, columns ...string) {
	if len(records) == 0 {
		a.say("%s: the same.", title)
		return
	}
	a.say("%s:", title)
	a.printColumns(records, columns...)
}

func (a *app) printParting(ctx context.Context, d *jobDiff) error {
	switch {
	case d.FirstStep == nil:
		a.say("Updates: the same, all %d.", d.jobs[0].Updates)
		return nil
	case *d.FirstStep == 0:
		a.say("Updates: the jobs part at step 0, as they start from different weights.")
		return nil
	}
	a.say("Updates: the jobs part at step %d.", *d.FirstStep)
	for _, job := range d.jobs {
		steps, err := a.db.Steps(ctx, job.ID, *d.FirstStep, *d.FirstStep)
		if err != nil {
			return err
		}
		if len(steps) == 0 {
			a.say("  job %d has no such step", job.ID)
		}
		for _, s := range steps {
			a.say("  job %d: sample %d scores %s for %q, giving w = %s, b = %s", job.ID, s.Sample, number(s.Score), s.Class, vector(s.Weights, s.Indices), number(s.Bias))
		}
	}
	return nil
}
