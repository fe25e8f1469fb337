package main

import (
	"context"
	"fmt"

	"perceptrail/internal/audit"
	"perceptrail/internal/display"

	"github.com/spf13/cobra"
)

func (a *app) jobDiffCommand() *cobra.Command {
	var limit uint
	return addLimitFlag(a.command("diff JOB JOB", "Show how two jobs' data, settings and weights differ, and the first step at which they part",
		"  ctl job diff 1 2", 2, 2, func(ctx context.Context, args []string) error {
			ids, err := a.findJobs(ctx, args)
			if err != nil {
				return err
			}
			d, err := audit.DiffJobs(ctx, a.db, ids[0], ids[1], int(limit))
			switch err = a.db.UnlessRemoved(ctx, err, ids...); {
			case err != nil:
				return err
			case a.json:
				return a.printJSON(d)
			}
			defer a.noteLimit(len(d.Weights), limit)
			return a.db.UnlessRemoved(ctx, a.printDiff(ctx, d), ids...)
		}), &limit, 20)
}

func (a *app) printDiff(ctx context.Context, d *audit.Diff) error {
	if data := d.Data; data == nil {
		a.say("Data: the same (%s and %s).", d.Datasets[0], d.Datasets[1])
	} else {
		a.say("Data: %s and %s differ. Comparing samples of the same number:", d.Datasets[0], d.Datasets[1])
		a.say("  %d only in the first, %d only in the second; %d with another label, %d with other features, %d with another key or group.",
			data.OnlyInFirst, data.OnlyInSecond, data.LabelsChanged, data.FeaturesChanged, data.KeysChanged)
		if data.FirstSample != nil {
			a.say("  The first is sample %d.", *data.FirstSample)
		}
		if !data.SameNames {
			a.say("  Their features are not the same ones.")
		}
	}
	for i, change := range d.Settings {
		if text(change.First) == text(change.Second) { // Rounding hides the difference.
			d.Settings[i].First, d.Settings[i].Second = fmt.Sprint(change.First), fmt.Sprint(change.Second)
		}
	}
	a.printSection("Settings", display.All(d.Settings), "setting", "first", "second")
	if err := a.printFirstStep(ctx, d); err != nil {
		return err
	}
	if d.Weights == nil {
		a.say("Weights: not compared, as that takes two models without a kernel.")
		return nil
	}
	weights := display.All(d.Weights)
	for _, weight := range weights {
		if weight.Get("feature") == nil {
			weight.Set("feature", "(bias)")
		}
	}
	a.printSection("Kept weights", weights, "class", "feature", "first", "second", "change")
	return nil
}

func (a *app) printSection(title string, rows []display.Row, columns ...string) {
	if len(rows) == 0 {
		a.say("%s: the same.", title)
		return
	}
	a.say("%s:", title)
	a.printColumns(rows, columns...)
}

func (a *app) printFirstStep(ctx context.Context, d *audit.Diff) error {
	switch {
	case d.FirstStep == nil:
		a.say("Updates: the same, all %d.", d.Jobs[0].Updates)
		return nil
	case *d.FirstStep == 0:
		a.say("Updates: the jobs part at step 0, as they start from different weights.")
		return nil
	}
	a.say("Updates: the jobs part at step %d.", *d.FirstStep)
	for _, job := range d.Jobs {
		steps, err := a.db.Steps(ctx, job.ID, *d.FirstStep, *d.FirstStep)
		if err != nil {
			return err
		}
		numbering, err := a.db.Numbering(ctx, job.DatasetID)
		if err != nil {
			return err
		}
		if len(steps) == 0 {
			a.say("  job %d has no such step", job.ID)
		}
		display.DenoiseSteps(steps)
		for _, s := range steps {
			a.sayNumbers("  job %d: sample %d scores %s for %q, giving %s", job.ID, s.Sample, number(s.Score), s.Class, plane(s.Weights, numbering.Of(s.Indices), s.Bias))
		}
	}
	return nil
}
