package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"perceptrail/internal/display"
	"perceptrail/internal/model"
)

func (a *app) jobSuspectsCommand() *cobra.Command {
	var limit uint
	return addLimitFlag(a.command("suspects JOB", "List the samples whose labels are likeliest to be wrong", "  ctl job suspects 1 --limit 10", 1, 1,
		a.onJob(func(ctx context.Context, id int64) error {
			m, err := model.Load(ctx, a.db, fmt.Sprint(id))
			if err != nil {
				return err
			}
			suspects, err := m.Suspects(ctx, a.db, int(limit))
			if err != nil {
				return err
			}
			defer a.noteLimit(len(suspects), limit)
			return a.printRows(suspects, "no sample has evidence against its label", display.SuspectColumns)
		})), &limit, 20)
}
