package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
)

func (a *app) jobListCommand() *cobra.Command {
	var state, dataset string
	var limit uint
	cmd := a.command("list", "List jobs, the newest first", "  ctl job list --state running", 0, 0,
		a.connected(func(ctx context.Context, _ []string) error {
			filter := db.JobFilter{State: state, Limit: int(limit)}
			if !slices.Contains([]string{"", db.Queued, db.Running, db.Succeeded, db.Failed, db.Cancelled}, state) {
				return misuse("--state must be queued, running, succeeded, failed or cancelled, not %q", state)
			}
			if dataset != "" {
				d, err := a.db.FindDataset(ctx, dataset)
				if err != nil {
					return err
				}
				filter.DatasetID = d.ID
			}
			l := a.newList(display.JobColumns, "queue submitted_at")
			if err := a.db.EachJobPage(ctx, filter, func(jobs []db.ListedJob, more bool) error { return l.add(jobs, more) }); err != nil {
				return err
			}
			l.end("no jobs")
			a.noteLimit(l.count, limit)
			return nil
		}))
	cmd.Flags().StringVar(&state, "state", "", "only jobs in this `STATE`")
	cmd.Flags().StringVar(&dataset, "dataset", "", "only jobs on this `DATASET`")
	return addLimitFlag(cmd, &limit, 50)
}

func (a *app) jobShowCommand() *cobra.Command {
	return a.command("show JOB", "Show a job's settings, progress, attempts and result", "  ctl job show 1", 1, 1, a.onJob(a.showJob))
}

func (a *app) showJob(ctx context.Context, id int64) error {
	job, err := a.db.Job(ctx, id)
	if err != nil {
		return err
	}
	attempts, err := a.db.Attempts(ctx, id)
	if err != nil {
		return err
	}
	if a.json {
		return a.printJobJSON(ctx, job, false, db.Field{Name: "attempts", Value: display.All(attempts)})
	}
	d, err := a.db.Dataset(ctx, job.DatasetID)
	if err != nil {
		return err
	}
	a.printFields(slices.Insert(display.Of(job), 1, db.Field{Name: "dataset", Value: d.Ref()}))
	if len(attempts) > 0 {
		a.say("")
		a.say("Attempts:")
		a.printColumns(attempts, display.AttemptColumns)
	}
	if job.State != db.Succeeded {
		return nil
	}
	m, err := a.modelToShow(ctx, job)
	if err != nil {
		return err
	}
	a.say("")
	_, err = a.printModel(ctx, m)
	a.say("Digest %s", m.Digest)
	return err
}

func (a *app) jobWaitCommand() *cobra.Command {
	var trace bool
	cmd := a.command("wait JOB", "Wait for a job and print its model; with the embedded server, run it too", "  ctl job wait 1", 1, 1,
		a.onID("job", func(ctx context.Context, id int64) error {
			job, err := a.db.PinJob(ctx, id)
			if err != nil {
				return err
			}
			return a.waitAndPrint(ctx, job, trace)
		}))
	cmd.Flags().BoolVar(&trace, "trace", false, "print every update")
	return cmd
}

func (a *app) jobCancelCommand() *cobra.Command {
	return a.command("cancel JOB", "Cancel a queued or running job, keeping the updates stored so far", "  ctl job cancel 1", 1, 1,
		a.onID("job", func(ctx context.Context, id int64) error {
			if err := a.db.Cancel(ctx, id); err != nil {
				return err
			}
			job, err := a.db.Job(ctx, id)
			if err != nil {
				return err
			}
			return a.report(display.Of(job), "Job %d is cancelled, with %s stored.", id, count(job.Updates, "update"))
		}))
}

func (a *app) jobRetryCommand() *cobra.Command {
	return a.command("retry JOB", "Queue a failed or cancelled job again, to go on from its last checkpoint", "  ctl job retry 1", 1, 1,
		a.onID("job", func(ctx context.Context, id int64) error {
			if err := a.db.Retry(ctx, id); err != nil {
				return err
			}
			return a.printQueued(ctx, id)
		}))
}
