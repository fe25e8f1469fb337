package main

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"perceptrail/internal/display"
	"perceptrail/internal/phrase"
)

// list prints rows a page at a time, so that its memory does not grow with their number: as JSON,
// whole, or else some of their columns as a table. The columns are written as in display.JobColumns.
type list struct {
	app     *app
	columns []string
	table   table
	count   int
}

func (a *app) newList(columns ...string) *list {
	return &list{app: a, columns: strings.Fields(strings.Join(columns, " ")), table: table{app: a}}
}

// add prints a slice of rows. more says whether another may follow.
func (l *list) add(slice any, more bool) error {
	if !l.app.json {
		l.addToTable(display.All(slice), more)
		return nil
	}
	l.app.progress.end()
	for _, row := range reflect.ValueOf(slice).Seq2() {
		data, err := marshal(display.Of(row.Interface()), "  ")
		if err != nil {
			return err
		}
		lead := ",\n"
		if l.count++; l.count == 1 {
			lead = "[\n"
		}
		if _, err := l.app.out.WriteString(strings.ReplaceAll(lead+data, "\n", "\n  ")); err != nil {
			return err
		}
	}
	return nil
}

// addToTable leaves out the columns that hold nothing, if these are all the rows.
func (l *list) addToTable(records []display.Row, more bool) {
	l.table.header, l.table.minor = nil, nil
	scale := largestNumber(records)
	rows := make([][]string, len(records))
	for _, column := range l.columns {
		name, isShare := strings.CutSuffix(column, "%")
		cells, shown := make([]string, len(records)), more || l.count > 0
		for i, record := range records {
			switch x, isNumber := record.Get(name).(float64); {
			case isNumber && isShare:
				cells[i] = display.Percent(x)
			case isNumber:
				cells[i] = text(phrase.Denoised(x, scale))
			default:
				cells[i] = text(record.Get(name))
			}
			shown = shown || cells[i] != ""
		}
		if isMinor(name, cells) && (name != "queue" || !more) {
			l.table.minor = append(l.table.minor, name)
		}
		if shown {
			l.table.header = append(l.table.header, name)
			for i := range rows {
				rows[i] = append(rows[i], cells[i])
			}
		}
	}
	l.table.print(rows)
	l.count += len(rows)
}

// isMinor reports whether a table that is too wide can do without a column.
func isMinor(column string, cells []string) bool {
	if column == "queue" {
		return !slices.ContainsFunc(cells, func(queue string) bool { return queue != defaultQueue })
	}
	return slices.Contains([]string{"submitted_at", "imported_at", "started_at"}, column)
}

func largestNumber(records []display.Row) (size float64) {
	for _, record := range records {
		for _, f := range record {
			if x, ok := f.Value.(float64); ok {
				size = max(size, math.Abs(x))
			}
		}
	}
	return size
}

// end closes the list. none is the note for a table without rows.
func (l *list) end(none string) {
	switch {
	case l.app.json && l.count == 0:
		fmt.Fprintln(l.app.out, "[]")
	case l.app.json:
		fmt.Fprintln(l.app.out, "\n]")
	case l.count == 0:
		l.app.note("%s", none)
	}
}

// printRows prints a slice of rows as a list.
func (a *app) printRows(slice any, none string, columns ...string) error {
	l := a.newList(columns...)
	if err := l.add(slice, false); err != nil {
		return err
	}
	l.end(none)
	return nil
}

// printColumns prints a slice of rows as a table of those columns that hold anything.
func (a *app) printColumns(slice any, columns ...string) {
	a.newList(columns...).addToTable(display.All(slice), false)
}
