package main

import (
	"context"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
)

// grid makes the trials of a search from the settings that the user gave.
type grid func(ctx context.Context, tx db.Tx, datasetID int64, given []db.Arguments) ([]db.Arguments, error)

func (a *app) sweepCommand() *cobra.Command {
	cmd := a.searchingCommand("sweep FILE|DATASET", "Cross-validate every combination of the settings that you list, and train the best",
		"  ctl sweep churn.csv --scale none,standard --margin 0,1,10 --epochs 30 --name churn",
		func(_ context.Context, _ db.Tx, _ int64, given []db.Arguments) ([]db.Arguments, error) {
			if len(given) < 2 {
				return nil, misuse("a sweep needs several values of a setting, as in --margin 0,1,10; `ctl tune` chooses them for you")
			}
			return given, nil
		})
	cmd.Long = cmd.Short + ".\nA flag for how to train takes a list with commas, or can be repeated; --holdout, --split and --split-seed take one value."
	return cmd
}

func (a *app) tuneCommand() *cobra.Command {
	cmd := a.searchingCommand("tune FILE|DATASET", "Find good settings by cross-validation, and train with them",
		"  ctl tune churn.csv --holdout 0.2 --name churn", tuningGrid)
	cmd.Long = cmd.Short + ".\nIt tries the practical preset on plain features, with bins, and with bins and pairs, each with two margins.\n" +
		"A training flag that you give takes the place of its choice."
	return cmd
}

func (a *app) searchingCommand(use, short, example string, makeGrid grid) *cobra.Command {
	var detach bool
	var metric string
	var folds int32
	var given choices
	var source *sourceFlags
	var cmd *cobra.Command
	cmd = a.command(use, short, example, 0, 1, func(ctx context.Context, args []string) error {
		how := db.Arguments{}
		for flag, value := range map[string]any{"metric": metric, "folds": folds} {
			if cmd.Flags().Changed(flag) {
				how[flag] = value
			}
		}
		search, err := a.submitSearch(ctx, source, args, given, makeGrid, how, detach)
		switch {
		case err != nil:
			return err
		case detach:
			return a.printQueuedSearch(search.On(ctx), search.ID)
		}
		return a.waitForSearch(ctx, search)
	})
	cmd.Flags().StringVar(&metric, "metric", "", "the `METRIC` that picks the winner: accuracy, balanced_accuracy, precision, recall, f1, auc, average_precision or log_loss "+
		"(default accuracy, or average_precision if a class is rare)")
	cmd.Flags().Int32Var(&folds, "folds", 5, "cross-validate on `N` folds")
	cmd.Flags().BoolVar(&detach, "detach", false, "queue the search, print its number, and do not wait")
	given, source = addSettingFlags(cmd, true), addImportFlags(cmd, "dataset-name")
	return cmd
}

func (a *app) submitSearch(ctx context.Context, source *sourceFlags, args []string, given choices, makeGrid grid, how db.Arguments, detach bool) (search db.Pin, err error) {
	combinations, err := given.combinations()
	if err != nil {
		return search, err
	}
	t, err := a.findTarget(ctx, source, args, given)
	if err != nil {
		return search, err
	}
	defer t.close()
	if err := a.serveEarly(given, detach); err != nil {
		return search, err
	}
	err = a.queue(ctx, t, func(tx db.Tx, datasetID int64) error {
		trials, err := makeGrid(ctx, tx, datasetID, combinations)
		if err != nil {
			return err
		}
		id, err := tx.Search(ctx, datasetID, trials, how)
		if err == nil {
			search, err = tx.PinSearch(ctx, id)
		}
		return err
	})
	return search, err
}

func (a *app) printQueuedSearch(ctx context.Context, id int64) error {
	search, err := a.db.Search(ctx, id)
	if err != nil {
		return err
	}
	if err := a.noteQueued(ctx, "search", id, search.Queue); err != nil {
		return err
	}
	return a.report(display.Of(search.SearchRow), "%d", id)
}
