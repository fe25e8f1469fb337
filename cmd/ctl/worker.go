package main

import (
	"context"

	"perceptrail/internal/display"

	"github.com/spf13/cobra"
)

func (a *app) workerListCommand() *cobra.Command {
	var all bool
	cmd := a.command("list", "List the workers that are alive, or went silent in the last hour", "  ctl worker list", 0, 0,
		a.connected(func(ctx context.Context, _ []string) error {
			workers, err := a.db.Workers(ctx, all)
			if err != nil {
				return err
			}
			return a.printRows(workers, "no workers; start one with `worker`", display.WorkerColumns, "heartbeat_at build")
		}))
	cmd.Flags().BoolVar(&all, "all", false, "list every worker there has been")
	return cmd
}
