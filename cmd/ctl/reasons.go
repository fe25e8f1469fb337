package main

import (
	"context"
	"slices"

	"perceptrail/internal/model"
)

func (a *app) explainByColumn(ctx context.Context, m *model.Model, row model.Row, limit uint) error {
	r, err := m.LoadReasons(ctx, a.db, row)
	if err != nil {
		return err
	}
	if a.json {
		return a.printJSON(r)
	}
	columns, baseline := upTo(r.Parts[:len(r.Parts)-1], limit), r.Parts[len(r.Parts)-1]
	baseline.ColumnName = new("(baseline)")
	a.say("The prediction is %q. The score for %q is %s. Compared with the average training sample, the columns add:", r.Prediction, r.Class, number(r.Score))
	a.say("")
	a.printColumns(append(slices.Clone(columns), baseline), "column_name", "value", "contribution")
	if len(r.Words) > 0 {
		a.say("")
		a.say("The words that count most:")
		a.say("")
		a.printColumns(upTo(r.Words, limit), "column_name", "word", "contribution")
	}
	a.noteLimit(max(len(columns), len(upTo(r.Words, limit))), limit)
	return nil
}

// upTo returns the first rows, or all for a limit of 0.
func upTo[T any](rows []T, limit uint) []T {
	if limit == 0 {
		return rows
	}
	return rows[:min(len(rows), int(limit))]
}
