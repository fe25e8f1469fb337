package main

import (
	"github.com/spf13/cobra"

	"perceptrail/internal/cli"
	"perceptrail/internal/version"
)

func (a *app) rootCommand() *cobra.Command {
	a.root = &cobra.Command{
		Use:   "ctl",
		Short: "Train perceptrons on PostgreSQL, with every update stored as a row",
		Long: "Train perceptrons on PostgreSQL, with every update stored as a row.\n\n" +
			"The database is --database-url, else $DATABASE_URL, else a private embedded server.\n" +
			"Exit codes: 0 done, 1 failed, 2 wrong usage, 130 interrupted.",
		Example: "  ctl train examples/lihang.csv --trace",
		Version: version.String(), SilenceErrors: true, SilenceUsage: true,
	}
	a.root.SetIn(a.stdin)
	a.root.SetOut(a.stdout)
	a.root.SetErr(a.stderr)
	a.root.PersistentFlags().StringVar(&a.urlFlag, "database-url", "", "the PostgreSQL `URL` (default $DATABASE_URL, else the embedded server)")
	a.root.PersistentFlags().BoolVar(&a.json, "json", false, "print the result as JSON, with the SQL column names as keys")
	a.root.AddCommand(
		a.trainCommand(), a.sweepCommand(), a.tuneCommand(), a.predictCommand(), a.plotCommand(), a.uiCommand(),
		group("dataset", "Import, show and delete datasets",
			a.datasetImportCommand(), a.datasetListCommand(), a.datasetShowCommand(), a.datasetFindCommand(), a.datasetDeleteCommand()),
		group("job", "Follow, audit and delete training jobs",
			a.jobListCommand(), a.jobShowCommand(), a.jobWaitCommand(), a.jobCancelCommand(), a.jobRetryCommand(), a.jobUpdatesCommand(),
			a.jobVerifyCommand(), a.jobSuspectsCommand(), a.jobDiffCommand(), a.jobExportCommand(), a.jobImportCommand(), a.jobDeleteCommand()),
		group("model", "Show, name, evaluate, promote and export models",
			a.modelListCommand(), a.modelShowCommand(), a.modelNameCommand(), a.modelRollbackCommand(),
			a.modelEvaluateCommand(), a.modelCompareCommand(), a.modelPromoteCommand(), a.modelExplainCommand(), a.modelExportCommand()),
		group("search", "Follow sweeps and tunings", a.searchListCommand(), a.searchShowCommand(), a.searchWaitCommand(), a.searchCancelCommand()),
		group("worker", "See the workers", a.workerListCommand()),
		group("db", "Manage the database",
			a.dbMigrateCommand(), a.dbURLCommand(), a.dbShellCommand(), a.dbStopCommand(), a.dbGrantCommand(), a.dbPruneCommand()),
	)
	a.root.SetHelpFunc(a.printHelp)
	a.root.SetFlagErrorFunc(cli.SuggestFlag)
	a.addCompletions(a.root)
	return a.root
}

// group returns a command that only holds others. cobra would answer a mistyped
// one with help and exit code 0.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: name, Short: short, Example: commands[0].Example, SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return misuse("unknown command %q for %q; did you mean %q?", args[0], cmd.CommandPath(), near[0])
			}
			return misuse("unknown command %q for %q", args[0], cmd.CommandPath())
		},
	}
	cmd.AddCommand(commands...)
	return cmd
}
