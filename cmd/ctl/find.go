package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"perceptrail/internal/dataset"
	"perceptrail/internal/phrase"
)

func (a *app) datasetFindCommand() *cobra.Command {
	var key string
	cmd := a.command("find --key KEY", "Show the datasets and models that one record went into", "  ctl dataset find --key 4711", 0, 0,
		func(ctx context.Context, _ []string) error {
			if key == "" {
				return misuse("give the record's key with --key")
			}
			if err := a.connect(ctx); err != nil {
				return err
			}
			uses, err := a.db.UsesOfKey(ctx, key)
			if err != nil {
				return err
			}
			if err := a.noteSearchedColumns(ctx); err != nil {
				return err
			}
			return a.printRows(uses, fmt.Sprintf("no sample has the key %q in the columns that were searched", key),
				"dataset", "column", "sample", "line", "label", "job_id", "state", "model", "use")
		})
	cmd.Flags().StringVar(&key, "key", "", "the record's `KEY`, as in the key column or the group column")
	return cmd
}

// noteSearchedColumns says what finding nothing does and does not rule out. Datasets with the same columns share a line.
func (a *app) noteSearchedColumns(ctx context.Context) error {
	datasets, err := a.db.SearchedColumns(ctx)
	if err != nil {
		return err
	}
	var lines []string
	refs := map[string][]string{}
	for _, d := range datasets {
		line := "searched nothing, for lack of a key or a group column"
		if len(d.Searched) > 0 {
			line = "searched " + phrase.QuoteAll(d.Searched)
		}
		if missed := slices.DeleteFunc(d.Others, func(name string) bool { return !dataset.IsKeyName(name) }); len(missed) > 0 {
			line += ", but not " + phrase.QuoteAll(missed)
		}
		if refs[line] == nil {
			lines = append(lines, line)
		}
		refs[line] = append(refs[line], d.Dataset)
	}
	for _, line := range lines {
		a.note("in %s: %s", phrase.List(refs[line]), line)
	}
	return nil
}
