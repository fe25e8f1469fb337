package web

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"perceptrail/internal/db"
	"perceptrail/internal/plot"
)

// cell is a value as a page shows it.
type cell struct {
	Text  string
	Exact string // shown on hover, if Text is rounded
	Href  string
	Style string // a CSS class: number, state, code or prose
	Bar   *bar
}

// bar is a stretch of a cell's width, in per cent.
type bar struct {
	Start, Length float64
	Negative      bool
}

// field is a cell with a name.
type field struct {
	Name string
	cell
}

type table struct {
	Header []cell
	Rows   []row
}

type row struct {
	Cells   []cell
	Current bool
}

// column is a heading and a way to show a record under it.
type column struct {
	name string
	show func(db.Record) cell
}

// newTable shows those columns that hold anything. Without records it is nil.
func newTable(records []db.Record, columns ...column) *table {
	if len(records) == 0 {
		return nil
	}
	t := &table{Rows: make([]row, len(records))}
	for _, c := range columns {
		cells := make([]cell, len(records))
		for i, record := range records {
			cells[i] = c.show(record)
		}
		if filled := slices.IndexFunc(cells, func(c cell) bool { return c.Text != "" || c.Bar != nil }); filled >= 0 {
			t.Header = append(t.Header, cell{Text: heading(c.name), Style: cells[filled].Style})
			for i := range cells {
				cells[i].Style = cells[filled].Style
				t.Rows[i].Cells = append(t.Rows[i].Cells, cells[i])
			}
		}
	}
	return t
}

// listing is a table, or else a note that says that there is nothing to list.
func listing(records []db.Record, none string, columns ...column) content {
	if len(records) == 0 {
		return content{Note: none}
	}
	return content{Table: newTable(records, columns...)}
}

// fields shows those of a record's columns that hold anything.
func fields(record db.Record, columns ...column) (shown []field) {
	for _, c := range columns {
		if cell := c.show(record); cell.Text != "" {
			shown = append(shown, field{heading(c.name), cell})
		}
	}
	return shown
}

func heading(name string) string {
	return strings.ReplaceAll(strings.TrimSuffix(name, "_id"), "_", " ")
}

// plain shows each of some columns as its type suggests.
func plain(names ...string) []column {
	columns := make([]column, len(names))
	for i, name := range names {
		columns[i] = value(name)
	}
	return columns
}

func value(name string) column {
	return column{name, func(r db.Record) cell { return cellOf(r.Get(name)) }}
}

func cellOf(value any) cell {
	switch v := value.(type) {
	case nil:
		return cell{}
	case int32:
		return cellOf(int64(v))
	case int64:
		return cell{Text: humanize.Comma(v), Style: "number"}
	case float64:
		return cell{Text: plot.Number(v), Exact: fmt.Sprint(v), Style: "number"}
	case time.Time:
		return cell{Text: v.Local().Format(time.DateTime), Exact: v.Local().Format(time.RFC3339Nano)}
	case []any:
		return cell{Text: list(len(v), func(i int) string { return cellOf(v[i]).Text })}
	}
	return cell{Text: fmt.Sprint(value)}
}

// listed is how many elements of an array are shown.
const listed = 8

func list(length int, element func(i int) string) string {
	var parts []string
	for i := range min(length, listed) {
		parts = append(parts, element(i))
	}
	if length > listed {
		parts = append(parts, "… "+humanize.Comma(int64(length-listed))+" more")
	}
	return strings.Join(parts, ", ")
}

// with returns a column whose cells, if they hold anything, are changed.
func (c column) with(change func(*cell, db.Record)) column {
	return column{c.name, func(r db.Record) cell {
		cell := c.show(r)
		if cell.Text != "" {
			change(&cell, r)
		}
		return cell
	}}
}

func (c column) styled(style string) column {
	return c.with(func(cell *cell, _ db.Record) { cell.Style = style })
}

func (c column) named(name string) column { return column{name, c.show} }

// linked makes each cell lead to a prefix and the record's value in a column.
func (c column) linked(prefix, id string) column {
	return c.with(func(cell *cell, r db.Record) { cell.Href = fmt.Sprint(prefix, r.Get(id)) })
}

// verbatim shows a value as it would be typed, neither rounded nor grouped.
func verbatim(name string) column {
	return value(name).with(func(c *cell, r db.Record) {
		if c.Style == "number" {
			c.Text, c.Exact = fmt.Sprint(r.Get(name)), ""
		}
	})
}

// share shows a number from 0 to 1 in per cent. It stays below 100% unless it is 1.
func share(name string) column {
	return value(name).with(func(c *cell, r db.Record) {
		x := r.Get(name).(float64)
		if c.Text = fmt.Sprintf("%.1f%%", 100*x); x < 1 && c.Text == "100.0%" {
			c.Text = "99.9%"
		}
	})
}

// bars draws a column's numbers as bars from 0, to one scale.
func bars(name string, records []db.Record) column {
	var low, high float64
	for _, r := range records {
		if x, ok := r.Get(name).(float64); ok {
			low, high = min(low, x/2), max(high, x/2) // Halves, whose difference cannot overflow.
		}
	}
	return column{"", func(r db.Record) cell {
		x, ok := r.Get(name).(float64)
		if !ok || high == low {
			return cell{}
		}
		percent := func(length float64) float64 { return math.Round(length/(high-low)*1000) / 10 }
		return cell{Style: "bar", Bar: &bar{percent(min(x/2, 0) - low), percent(math.Abs(x / 2)), x < 0}}
	}}
}

func stateColumn() column   { return value("state").styled("state") }
func jobColumn() column     { return verbatim("job_id").linked("/jobs/", "job_id") }
func datasetColumn() column { return value("dataset").linked("/datasets/", "dataset_id") }
