package db

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
)

// JSONRow is a whole row as PostgreSQL's to_json writes it, which keeps every bit of a float.
// It carries a row between databases, whatever columns the table has gained.
type JSONRow map[string]json.RawMessage

// jsonRows returns the rows that a query selects, without some columns.
func jsonRows(ctx context.Context, q querier, without []string, sql string, args ...any) ([]JSONRow, error) {
	found, _ := q.Query(ctx, `SELECT to_json(r) FROM (`+sql+`) r`, args...)
	rows, err := pgx.CollectRows(found, pgx.RowTo[JSONRow])
	for i := range rows {
		rows[i] = rows[i].without(without...)
	}
	return rows, err
}

func (r JSONRow) without(columns ...string) JSONRow {
	rest := JSONRow{}
	maps.Copy(rest, r)
	for _, name := range columns {
		delete(rest, name)
	}
	return rest
}

// insertion returns a statement that inserts the row with some columns added or replaced, and its
// argument. A column that the row lacks, as one from an earlier release may, gets its default.
func (r JSONRow) insertion(table string, set map[string]any) (sql string, row map[string]any) {
	row = map[string]any{}
	for name, value := range r {
		row[name] = value
	}
	maps.Copy(row, set)
	columns := slices.Sorted(maps.Keys(row))
	for i, name := range columns {
		columns[i] = pgx.Identifier{name}.Sanitize()
	}
	return fmt.Sprintf(`INSERT INTO perceptron.%[1]s (%[2]s) SELECT %[2]s FROM json_populate_record(NULL::perceptron.%[1]s, $1)`,
		table, strings.Join(columns, ", ")), row
}

// decodeRows reads rows of a table as scanRow would. It returns a *DamageError for a value of the wrong type.
func decodeRows[T any](table string, rows ...JSONRow) ([]T, error) {
	decoded, l := make([]T, len(rows)), layoutOf(reflect.TypeFor[T]())
	for i, row := range rows {
		for _, name := range l.columns {
			if value := row[name]; value == nil || string(value) == "null" {
				if n, ok := any(&decoded[i]).(interface{ setNull(string) }); ok {
					n.setNull(name)
				}
			} else if err := decodeValue(value, reflect.ValueOf(&decoded[i]).Elem().FieldByIndex(l.fields[name]).Addr().Interface()); err != nil {
				return nil, Damaged("%s: %s holds a value that no program stores: %v", table, name, err)
			}
		}
	}
	return decoded, nil
}

func decodeValue(value json.RawMessage, target any) (err error) {
	switch to := target.(type) {
	case *Interval:
		return nil // Only PostgreSQL reads its spelling, and no result depends on one.
	case **float64:
		*to = new(float64)
		return decodeValue(value, *to)
	case *float64:
		// Infinity is written as a string.
		*to, err = strconv.ParseFloat(strings.Trim(string(value), `"`), 64)
		return err
	case *[]float64, *[]int32, *[]int:
		if bytes.Contains(value, []byte("null")) {
			return errors.New("an element is null")
		}
	}
	return json.Unmarshal(value, target)
}
