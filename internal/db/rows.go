package db

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"
)

// A row is a struct, and its fields are the only list of its columns. A column is
// named by its field's db tag, else its json tag, else the field's name in snake
// case. An embedded struct adds its own fields. Null reads as the zero value.

// nulls is embedded in a row that must remember which of its columns were null.
type nulls struct{ nullColumns []string }

func (n *nulls) setNull(column string)    { n.nullColumns = append(n.nullColumns, column) }
func (n nulls) isNull(column string) bool { return slices.Contains(n.nullColumns, column) }

// layout holds a row type's columns, and the index of each one's field.
type layout struct {
	columns []string
	fields  map[string][]int
}

var (
	layouts   sync.Map // reflect.Type → *layout
	wordStart = regexp.MustCompile(`([a-z])([A-Z])`)
)

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{fields: map[string][]int{}}
	for _, f := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(cmp.Or(f.Tag.Get("db"), f.Tag.Get("json"), strings.ToLower(wordStart.ReplaceAllString(f.Name, "${1}_$2"))), ",")
		if f.IsExported() && !f.Anonymous && name != "-" {
			l.columns, l.fields[name] = append(l.columns, name), f.Index
		}
	}
	layouts.Store(t, l)
	return l
}

// Columns returns the names of a row type's columns. The caller must not change them.
func Columns[T any]() []string { return slices.Clip(layoutOf(reflect.TypeFor[T]()).columns) }

// columnsOf returns a row type's columns as a query lists them.
func columnsOf[T any]() string { return strings.Join(Columns[T](), ", ") }

// Field is a column's name and its value, which is nil for null.
type Field struct {
	Name  string
	Value any
}

// Fields returns the columns of a row, or of a pointer to one, in order. An interval becomes text.
func Fields(row any) (fields []Field) {
	v := reflect.Indirect(reflect.ValueOf(row))
	remembered, _ := row.(interface{ isNull(string) bool })
	l := layoutOf(v.Type())
	for _, name := range l.columns {
		f, value := Field{Name: name}, reflect.Indirect(v.FieldByIndex(l.fields[name]))
		if value.IsValid() && (remembered == nil || !remembered.isNull(name)) {
			f.Value = value.Interface()
		}
		if d, ok := f.Value.(Interval); ok {
			f.Value = d.String()
		}
		fields = append(fields, f)
	}
	return fields
}

func scanRow[T any](from pgx.CollectableRow) (row T, err error) {
	v, l := reflect.ValueOf(&row).Elem(), layoutOf(reflect.TypeFor[T]())
	targets := make([]any, len(from.RawValues()))
	for i, column := range from.FieldDescriptions() {
		index, known := l.fields[column.Name]
		if !known {
			return row, fmt.Errorf("%T has no field for the column %s", row, column.Name)
		}
		if from.RawValues()[i] != nil {
			targets[i] = v.FieldByIndex(index).Addr().Interface()
		} else if n, ok := any(&row).(interface{ setNull(string) }); ok {
			n.setNull(column.Name)
		}
	}
	err = from.Scan(targets...)
	return row, err
}

// querier is a pool or a transaction.
type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// one returns the single value that a query selects.
func one[T any](ctx context.Context, q querier, sql string, args ...any) (value T, err error) {
	err = q.QueryRow(ctx, sql, args...).Scan(&value)
	return value, err
}

// oneRow returns the single row that a query selects.
func oneRow[T any](ctx context.Context, q querier, sql string, args ...any) (*T, error) {
	rows, _ := q.Query(ctx, sql, args...)
	row, err := pgx.CollectExactlyOneRow(rows, scanRow[T])
	if err != nil {
		return nil, err
	}
	return &row, nil
}

// allRows returns the rows that a query selects.
func allRows[T any](ctx context.Context, q querier, sql string, args ...any) ([]T, error) {
	rows, _ := q.Query(ctx, sql, args...)
	return pgx.CollectRows(rows, scanRow[T])
}

// queueInsert queues the insertion of a row that belongs to the job or trial with that id.
func queueInsert[T any](batch *pgx.Batch, table, idColumn string, id int64, row T) {
	values, places := []any{id}, "$1"
	for _, f := range Fields(row) {
		values = append(values, f.Value)
		places += fmt.Sprint(", $", len(values))
	}
	batch.Queue(fmt.Sprintf(`INSERT INTO perceptron.%s (%s, %s) VALUES (%s)`, table, idColumn, columnsOf[T](), places), values...)
}
