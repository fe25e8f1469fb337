package db

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// Field is a column's name and value, as pgx decodes it; an interval is text.
type Field struct {
	Name  string
	Value any
}

// Record is a row that is shown to a user rather than worked with, so that its
// columns are listed once, in SQL.
type Record []Field

// Get returns the value of a column, or nil.
func (r Record) Get(name string) any {
	if i := slices.IndexFunc(r, func(f Field) bool { return f.Name == name }); i >= 0 {
		return r[i].Value
	}
	return nil
}

// Set changes the value of a column, if the record has it.
func (r Record) Set(name string, value any) {
	for i := range r {
		if r[i].Name == name {
			r[i].Value = value
		}
	}
}

// With returns the record with one more column.
func (r Record) With(name string, value any) Record {
	return append(slices.Clip(r), Field{name, value})
}

// MarshalJSON keeps the columns' order. Like PostgreSQL, it writes infinity as a string.
func (r Record) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, f := range r {
		if x, ok := f.Value.(float64); ok && (math.IsInf(x, 0) || math.IsNaN(x)) {
			f.Value = strings.NewReplacer("+Inf", "Infinity", "-Inf", "-Infinity").Replace(fmt.Sprint(x))
		}
		pair, err := json.Marshal(map[string]any{f.Name: f.Value})
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, pair[1:len(pair)-1]...)
	}
	return append(out, '}'), nil
}

func toRecord(row pgx.CollectableRow) (Record, error) {
	values, err := row.Values()
	if err != nil {
		return nil, err
	}
	record := make(Record, len(values))
	for i, column := range row.FieldDescriptions() {
		if v, ok := values[i].(pgtype.Interval); ok {
			values[i] = (time.Duration(v.Microseconds)*time.Microsecond + time.Duration(v.Days+30*v.Months)*24*time.Hour).String()
		}
		record[i] = Field{Name: column.Name, Value: values[i]}
	}
	return record, nil
}

func (db *DB) records(ctx context.Context, sql string, args ...any) ([]Record, error) {
	rows, _ := db.pool.Query(ctx, sql, args...)
	return pgx.CollectRows(rows, toRecord)
}

func (db *DB) record(ctx context.Context, sql string, args ...any) (Record, error) {
	rows, _ := db.pool.Query(ctx, sql, args...)
	return pgx.CollectExactlyOneRow(rows, toRecord)
}
