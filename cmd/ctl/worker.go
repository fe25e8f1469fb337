package main

import (
	"context"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
)

func (a *app) workerListCommand() *cobra.Command {
	var all bool
	cmd := a.command("list", "List the workers that are alive, or went silent in the last hour", "  ctl worker list", 0, 0,
		a.connected(func(ctx context.Context, _ []string) error {
			records, err := a.db.WorkerRecords(ctx, all)
			if err != nil {
				return err
			}
			for _, record := range records {
				if !a.json {
					record.Set("memory", humanize.IBytes(uint64(record.Get("memory").(int64))))
				}
			}
			return a.printRecords(records, "no workers; start one with `worker`",
				"id", "state", "host", "pid", "queues", "concurrency", "memory", "jobs", "heartbeat_at", "build")
		}))
	cmd.Flags().BoolVar(&all, "all", false, "list every worker there has been")
	return cmd
}
