package main

import (
	"context"

	"perceptrail/internal/display"

	"github.com/spf13/cobra"
)

func (a *app) jobSuspectsCommand() *cobra.Command {
	var limit uint
	return addLimitFlag(a.command("suspects JOB", "List the samples whose labels are likeliest to be wrong", "  ctl job suspects 1 --limit 10", 1, 1,
		a.onJob(func(ctx context.Context, id int64) error {
			suspects, err := a.db.Suspects(ctx, id, int(limit))
			if err != nil {
				return err
			}
			defer a.noteLimit(len(suspects), limit)
			return a.printRows(suspects, "no samples", display.SuspectColumns)
		})), &limit, 20)
}
