// Package display holds what ctl and the page both show: rows as lists of named
// values, the columns of each list, and the formats of values.
package display

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"perceptrail/internal/db"
)

// Row is a row on its way to a user, as a line of a table or as a JSON object.
type Row []db.Field

// Of returns the columns of a struct, as db.Fields names them. A Row stays as it is.
func Of(row any) Row {
	if r, ok := row.(Row); ok {
		return r
	}
	return db.Fields(row)
}

// All returns Of for each element of a slice. The result is never nil.
func All(slice any) []Row {
	v := reflect.ValueOf(slice)
	rows := make([]Row, v.Len())
	for i := range rows {
		rows[i] = Of(v.Index(i).Interface())
	}
	return rows
}

// Get returns the value of a column, or nil.
func (r Row) Get(name string) any {
	if i := slices.IndexFunc(r, func(f db.Field) bool { return f.Name == name }); i >= 0 {
		return r[i].Value
	}
	return nil
}

// Set changes the value of a column, if the row has it.
func (r Row) Set(name string, value any) {
	for i := range r {
		if r[i].Name == name {
			r[i].Value = value
		}
	}
}

// With returns the row with one more column.
func (r Row) With(name string, value any) Row {
	return append(slices.Clip(r), db.Field{Name: name, Value: value})
}

// Without returns the row without some columns.
func (r Row) Without(names ...string) Row {
	return slices.DeleteFunc(slices.Clone(r), func(f db.Field) bool { return slices.Contains(names, f.Name) })
}

// MarshalJSON keeps the columns' order. Like PostgreSQL, it writes infinity as a string.
func (r Row) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, f := range r {
		if x, ok := f.Value.(float64); ok && (math.IsInf(x, 0) || math.IsNaN(x)) {
			f.Value = strings.NewReplacer("+Inf", "Infinity", "-Inf", "-Infinity").Replace(fmt.Sprint(x))
		}
		if t, ok := f.Value.(time.Time); ok {
			f.Value = t.Format(time.RFC3339Nano) // Its own MarshalJSON refuses a year past 9999.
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
