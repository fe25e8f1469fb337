package main

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
)

func (a *app) datasetImportCommand() *cobra.Command {
	var source *sourceFlags
	cmd := a.command("import FILE|-", "Store a file, or the rows of a query, as the next version of a dataset",
		"  ctl dataset import examples/lihang.csv --name lihang\n  ctl dataset import --query 'SELECT * FROM customers' --id id --label churned --name churn",
		0, 1, func(ctx context.Context, args []string) error {
			path, err := source.path(args)
			if err != nil {
				return err
			}
			in, err := a.prepare(ctx, source, path)
			if err != nil {
				return err
			}
			defer in.Draft.Close()
			if err := a.connect(ctx); err != nil {
				return err
			}
			d, line, err := a.store(ctx, in, nil)
			if err != nil {
				return err
			}
			if a.json {
				return a.showDataset(ctx, d)
			}
			a.say("%s", line)
			return nil
		})
	source = addImportFlags(cmd, "name")
	cmd.Flags().StringVar(&source.from, "from", "", "read the rows as a batch that training can go on with from this `MODEL`")
	return cmd
}

func (a *app) datasetListCommand() *cobra.Command {
	return a.command("list", "List every version of every dataset", "  ctl dataset list", 0, 0,
		a.connected(func(ctx context.Context, _ []string) error {
			datasets, err := a.db.Datasets(ctx, 0, 0)
			if err != nil {
				return err
			}
			return a.printRows(datasets, "no datasets; `ctl dataset import FILE` stores one", display.DatasetColumns)
		}))
}

func (a *app) datasetShowCommand() *cobra.Command {
	return a.command("show DATASET", "Show a dataset's classes and columns", "  ctl dataset show lihang.csv@1", 1, 1,
		a.connected(func(ctx context.Context, args []string) error {
			d, err := a.db.FindDataset(ctx, args[0])
			if err != nil {
				return err
			}
			return a.showDataset(ctx, d)
		}))
}

func (a *app) showDataset(ctx context.Context, d *db.Dataset) error {
	details, err := a.db.DatasetDetails(ctx, d.ID)
	if err != nil {
		return err
	}
	if a.json {
		return a.printJSON(display.Of(details))
	}
	encoding, err := a.db.EncodingWithoutTerms(ctx, d.ID)
	if err != nil {
		return err
	}
	a.printFields(display.Of(details).Without("feature_names", "classes", "class_counts", "encoding", "label_runs"))
	a.say("")
	a.printColumns(display.Classes(d), display.ClassColumns)
	a.say("")
	if encoding.Format == dataset.FormatLIBSVM {
		a.say("LIBSVM, with indices from %d.", encoding.IndexBase)
		return nil
	}
	var rows [][]string
	for j, column := range encoding.Columns {
		rows = append(rows, []string{strconv.Itoa(j + 1), column.Name, column.Kind, column.Describe()})
	}
	(&table{app: a, header: []string{"column", "name", "kind", "notes"}}).print(rows)
	return nil
}
