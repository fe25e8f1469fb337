package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
)

// waitForSearch waits for the trials and then for the winner's job, and prints both.
func (a *app) waitForSearch(ctx context.Context, pin db.Pin) (err error) {
	ctx, id := pin.On(ctx), pin.ID
	var search *db.Search
	w := waiter{app: a, kind: "search", id: id, look: func(ctx context.Context) (status, error) {
		if search, err = a.db.Search(ctx, id); err != nil {
			return status{}, err
		}
		return status{
			finished: search.State != db.Running, queue: search.Queue, waitingFor: search.WaitingFor,
			share: float64(search.Finished) / float64(search.Trials),
			label: fmt.Sprintf("search %d: %d of %s", id, search.Finished, count(search.Trials, "trial")),
		}, nil
	}}
	switch err := w.wait(ctx); {
	case err != nil:
		return err
	case search.State == db.Cancelled:
		return fmt.Errorf("search %d was cancelled", id)
	case search.JobID == nil:
		return fmt.Errorf("search %d failed: %s", id, search.Error)
	case search.TrialError != "":
		a.note("not every trial succeeded; the first that failed: %s", search.TrialError)
	}
	record, err := a.describeSearch(ctx, search)
	if err != nil {
		return err
	}
	job, err := a.waitForJob(ctx, search.Winner())
	if err != nil {
		return err
	}
	if !a.json {
		a.say("")
	}
	return a.printOutcome(job.Pin().On(ctx), job, false, db.Field{Name: "search", Value: record})
}

// describeSearch prints a search's trials, unless the result is JSON, and returns its record with them.
func (a *app) describeSearch(ctx context.Context, search *db.Search) (display.Row, error) {
	found, err := a.db.Trials(ctx, search.ID)
	trials := display.All(found)
	if err != nil {
		return nil, err
	}
	d, err := a.db.Dataset(ctx, search.DatasetID)
	if err != nil {
		return nil, err
	}
	schema, err := a.db.DatasetSchema(ctx, d)
	if err != nil {
		return nil, err
	}
	var class any
	metric := search.Metric
	if len(d.Classes) == 2 {
		// Format 1 described the second class.
		if class = d.Classes[schema.MetricClass]; search.Format == 1 {
			class = d.Classes[1]
		}
		if slices.Contains([]string{"precision", "recall", "f1", "average_precision"}, metric) {
			metric += fmt.Sprintf(" of %q", class)
		}
	}
	if a.json {
		return display.Of(search.SearchRow).With("class", class).With("trials", trials), nil
	}
	for _, trial := range trials {
		if figure, ok := trial.Get(search.Metric).(float64); ok {
			trial.Set(search.Metric, formatFigure(search.Metric, figure))
		}
	}
	folds := count(search.Folds, "fold")
	if len(found) > 0 {
		folds += model.DescribeSplit(found[0].Split, d)
	}
	a.say("Search %d (%s): %s by %s over %s, the best first.", search.ID, search.State, count(search.Trials, "trial"), metric, folds)
	varying := display.Varying(trials, append(db.SettingColumns(), "state", "error")...)
	a.printColumns(trials, append([]string{"id", search.Metric}, varying...)...)
	if search.Error != "" {
		a.say("It has no winner: %s", search.Error)
	}
	if search.JobID != nil {
		a.say("Trial %d won, and job %d trains with its settings.", *search.BestTrial, *search.JobID)
	}
	return nil, nil
}

func (a *app) searchListCommand() *cobra.Command {
	var limit uint
	return addLimitFlag(a.command("list", "List searches, the newest first", "  ctl search list", 0, 0,
		a.connected(func(ctx context.Context, _ []string) error {
			searches, err := a.db.Searches(ctx, int(limit))
			if err != nil {
				return err
			}
			defer a.noteLimit(len(searches), limit)
			return a.printRows(searches, "no searches; `ctl tune FILE` starts one", display.SearchColumns)
		})), &limit, 50)
}

func (a *app) searchShowCommand() *cobra.Command {
	return a.command("show SEARCH", "Show a search's trials and their scores", "  ctl search show 1", 1, 1,
		a.onID("search", func(ctx context.Context, id int64) error {
			search, err := a.db.Search(ctx, id)
			if err != nil {
				return err
			}
			record, err := a.describeSearch(ctx, search)
			if err != nil || !a.json {
				return err
			}
			return a.printJSON(record)
		}))
}

func (a *app) searchWaitCommand() *cobra.Command {
	return a.command("wait SEARCH", "Wait for a search and its winner's job, and print both", "  ctl search wait 1", 1, 1,
		a.onID("search", func(ctx context.Context, id int64) error {
			search, err := a.db.PinSearch(ctx, id)
			if err != nil {
				return err
			}
			return a.waitForSearch(ctx, search)
		}))
}

func (a *app) searchCancelCommand() *cobra.Command {
	return a.command("cancel SEARCH", "Cancel a search's unfinished trials, so that it has no winner", "  ctl search cancel 1", 1, 1,
		a.onID("search", func(ctx context.Context, id int64) error {
			if err := a.db.CancelSearch(ctx, id); err != nil {
				return err
			}
			search, err := a.db.Search(ctx, id)
			if err != nil {
				return err
			}
			return a.report(display.Of(search.SearchRow), "Search %d is cancelled.", id)
		}))
}
