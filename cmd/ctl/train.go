package main

import (
	"context"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
)

func (a *app) trainCommand() *cobra.Command {
	var detach, trace bool
	var given choices
	var source *sourceFlags
	cmd := a.command("train FILE|DATASET", "Import a file if need be, queue a job, wait for it, and print the model",
		"  ctl train examples/lihang.csv --trace\n  ctl train churn.csv --label churned --scale standard --holdout 0.2 --name churn", 0, 1,
		func(ctx context.Context, args []string) error {
			if detach && trace {
				return misuse("--trace needs the job's end, so it cannot go with --detach")
			}
			job, err := a.submit(ctx, source, args, given, detach)
			switch {
			case err != nil:
				return err
			case detach:
				return a.printQueued(job.On(ctx), job.ID)
			}
			return a.waitAndPrint(ctx, job, trace)
		})
	cmd.Flags().BoolVar(&trace, "trace", false, "print every update")
	cmd.Flags().BoolVar(&detach, "detach", false, "queue the job, print its number, and do not wait")
	given, source = addSettingFlags(cmd, false), addImportFlags(cmd, "dataset-name")
	return cmd
}

func (a *app) submit(ctx context.Context, source *sourceFlags, args []string, given choices, detach bool) (job db.Pin, err error) {
	arguments, err := given.combinations()
	if err != nil {
		return job, err
	}
	t, err := a.findTarget(ctx, source, args, given)
	if err != nil {
		return job, err
	}
	defer t.close()
	if err := a.serveEarly(given, detach); err != nil {
		return job, err
	}
	err = a.queue(ctx, t, func(tx db.Tx, datasetID int64) error {
		id, err := tx.Submit(ctx, datasetID, arguments[0])
		if err == nil {
			job, err = tx.PinJob(ctx, id)
		}
		return err
	})
	return job, err
}

// printQueued prints a job's number alone, for scripts.
func (a *app) printQueued(ctx context.Context, id int64) error {
	job, err := a.db.Job(ctx, id)
	if err != nil {
		return err
	}
	if err := a.noteQueued(ctx, "job", id, job.Queue); err != nil {
		return err
	}
	return a.report(display.Of(job), "%d", id)
}

func (a *app) waitAndPrint(ctx context.Context, pin db.Pin, trace bool) error {
	job, err := a.waitForJob(ctx, pin)
	if err != nil {
		return err
	}
	return a.printOutcome(pin.On(ctx), job, trace)
}
