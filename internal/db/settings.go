package db

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"perceptrail/internal/perceptron"
)

// Arguments holds arguments of an SQL function by name. What it leaves out has its default.
type Arguments map[string]any

// Submit queues a job on a dataset, and returns its id.
func (t Tx) Submit(ctx context.Context, datasetID int64, arguments Arguments) (int64, error) {
	return t.call(ctx, "submit", fmt.Sprint(datasetID), arguments)
}

// Resolve returns the settings that Submit would give a job, or its refusal, and queues nothing.
func (t Tx) Resolve(ctx context.Context, datasetID int64, arguments Arguments) (perceptron.Settings, error) {
	// Values travel as PostgreSQL's text for them, because JSON has no NaN and no interval.
	given, types := map[string]string{}, pgtype.NewMap()
	for name, value := range arguments {
		text, err := types.Encode(0, pgtype.TextFormatCode, value, []byte{})
		if err != nil {
			return perceptron.Settings{}, fmt.Errorf("%s: %w", name, err)
		}
		if text != nil {
			given[name] = string(text)
		}
	}
	rows, _ := t.tx.Query(ctx, `SELECT `+columnsOf[perceptron.Settings]()+` FROM perceptron.resolve_settings($1, $2)`, fmt.Sprint(datasetID), given)
	return pgx.CollectExactlyOneRow(rows, scanRow[perceptron.Settings])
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
