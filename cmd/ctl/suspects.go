package main

import (
	"context"

	"github.com/spf13/cobra"
)

func (a *app) jobSuspectsCommand() *cobra.Command {
	var limit uint
	return addLimitFlag(a.command("suspects JOB", "List the samples whose labels are likeliest to be wrong", "  ctl job suspects 1 --limit 10", 1, 1,
		a.onJob(func(ctx context.Context, id int64) error {
			records, err := a.db.SuspectRecords(ctx, id, int(limit))
			if err != nil {
				return err
			}
			defer a.noteLimit(len(records), limit)
			return a.printRecords(records, "no samples", "sample", "key", "line", "label", "prediction", "margin", "updates")
		})), &limit, 20)
}
