package db

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// Arguments holds arguments of an SQL function by name. What it leaves out has its default.
type Arguments map[string]any

// Submit queues a job on a dataset, and returns its id.
func (t Tx) Submit(ctx context.Context, datasetID int64, arguments Arguments) (int64, error) {
	return t.call(ctx, "submit", fmt.Sprint(datasetID), arguments)
}

// Resolve returns the settings that Submit would give a job, or its refusal, and queues nothing.
func (t Tx) Resolve(ctx context.Context, datasetID int64, arguments Arguments) (settings perceptron.Settings, err error) {
	undone, err := t.tx.Begin(ctx)
	if err != nil {
		return settings, err
	}
	defer func() { err = cmp.Or(err, undone.Rollback(ctx)) }()
	id, err := t.Submit(ctx, datasetID, arguments)
	if err != nil {
		return settings, err
	}
	job, err := oneRow[Job](ctx, undone, `SELECT `+jobColumns+` FROM perceptron.job($1)`, id)
	if err != nil {
		return settings, err
	}
	return job.Settings, nil
}

// call calls an SQL function with its first argument, and the others by name.
func (t Tx) call(ctx context.Context, function string, first any, arguments Arguments) (int64, error) {
	var call strings.Builder
	values := []any{first}
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		values = append(values, arguments[name])
		fmt.Fprintf(&call, ", %s => $%d", pgx.Identifier{name}.Sanitize(), len(values))
	}
	return one[int64](ctx, t.tx, `SELECT perceptron.`+function+`($1`+call.String()+`)`, values...)
}
