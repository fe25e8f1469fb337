package web

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
)

// cell is a value as a page shows it.
type cell struct {
	Text  string
	Exact string // shown on hover, if Text is rounded
	Href  string
	Style string // CSS classes, such as number, state, code or prose
	Bar   *bar
	Links []link
	Tick  int64 // a job to compare
	// Sorted is "ascending" or "descending" for the heading of the column that a table is sorted by.
	Sorted string
}

func (c cell) filled() bool { return c.Text != "" || c.Bar != nil || c.Links != nil || c.Tick != 0 }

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
	Style  string // a CSS class
}

// rename changes a heading, if the table has it and the new one is not "".
func (t *table) rename(from, to string) {
	if i := slices.IndexFunc(t.Header, func(c cell) bool { return c.Text == from }); i >= 0 && to != "" {
		t.Header[i].Text = to
	}
}

// asCards has a narrow screen show each row of the table as a card, so that none scrolls sideways.
func (c content) asCards() content {
	if c.Table != nil {
		c.Table.Style = "cards"
	}
	return c
}

type row struct {
	Cells   []cell
	Current bool
}

// column is a heading and a way to show a record under it.
type column struct {
	name string
	show func(display.Row) cell
}

// newTable shows those columns of a slice of rows that hold anything. Without rows it is nil.
func newTable(slice any, columns ...column) *table {
	records := display.All(slice)
	if len(records) == 0 {
		return nil
	}
	t := &table{Rows: make([]row, len(records))}
	for _, c := range columns {
		cells := make([]cell, len(records))
		for i, record := range records {
			cells[i] = c.show(record)
		}
		if filled := slices.IndexFunc(cells, cell.filled); filled >= 0 {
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
func listing(slice any, none string, columns ...column) content {
	if t := newTable(slice, columns...); t != nil {
		return content{Table: t}
	}
	return content{Note: none}
}

// fields shows those of a record's columns that hold anything.
func fields(of any, columns ...column) (shown []field) {
	record := display.Of(of)
	for _, c := range columns {
		if cell := c.show(record); cell.Text != "" {
			shown = append(shown, field{heading(c.name), cell})
		}
	}
	return shown
}

func heading(name string) string {
	if name == "auc" || name == "f1" {
		return strings.ToUpper(name)
	}
	return strings.ReplaceAll(strings.TrimSuffix(name, "_id"), "_", " ")
}

// plain shows columns, which are written as in display.JobColumns, as their names and types suggest.
func plain(names ...string) (columns []column) {
	for _, name := range strings.Fields(strings.Join(names, " ")) {
		name, isShare := strings.CutSuffix(name, "%")
		c := value(name)
		switch {
		case isShare:
			c = c.with(func(c *cell, r display.Row) { c.Text = display.Percent(r.Get(name).(float64)) })
		case name == "auc" || name == "average_precision" || name == "log_loss":
			c = c.with(func(c *cell, r display.Row) { c.Text = fmt.Sprintf("%.3f", r.Get(name)) })
		case name == "duration":
			c = c.styled("number")
		case name == "state" || name == "outcome":
			c = c.styled("state")
		case name == "dataset":
			c = c.linked("/datasets/", "dataset_id")
		case name == "job_id" || name == "from_job" || name == "compared_with":
			c = verbatim(name).linked("/jobs/", name)
		case name == "id" || name == "worker_id" || name == "evaluation_id" || name == "pid":
			c = verbatim(name)
		}
		columns = append(columns, c)
	}
	return columns
}

// numbered is plain for a list whose first column is the id of something.
func numbered(what, page string, names ...string) []column {
	columns := plain(names...)
	if columns[0].name = what; page != "" {
		columns[0] = columns[0].linked(page, "id")
	}
	return columns
}

func value(name string) column {
	return column{name, func(r display.Row) cell { return cellOf(r.Get(name)) }}
}

func cellOf(value any) cell {
	switch v := value.(type) {
	case nil:
		return cell{}
	case int, int32, int64:
		return cell{Text: humanize.Comma(reflect.ValueOf(v).Int()), Style: "number"}
	case db.Bytes:
		return cell{Text: v.String(), Style: "number"}
	case float64:
		return cell{Text: display.Rounded(v), Exact: fmt.Sprint(v), Style: "number"}
	case time.Time:
		return cell{Text: display.Time(v), Exact: v.Local().Format(time.RFC3339Nano)}
	}
	if reflect.TypeOf(value).Kind() == reflect.Slice {
		return cell{Text: display.List(value, listed, func(element any) string { return cellOf(element).Text })}
	}
	return cell{Text: fmt.Sprint(value)}
}

// listed is how many elements of an array are shown.
const listed = 8

// with returns a column whose cells, if they hold anything, are changed.
func (c column) with(change func(*cell, display.Row)) column {
	return column{c.name, func(r display.Row) cell {
		cell := c.show(r)
		if cell.Text != "" {
			change(&cell, r)
		}
		return cell
	}}
}

func (c column) styled(style string) column {
	return c.with(func(cell *cell, _ display.Row) { cell.Style = style })
}

func (c column) named(name string) column { return column{name, c.show} }

// linked makes each cell lead to a prefix and the record's value in a column.
func (c column) linked(prefix, id string) column {
	return c.with(func(cell *cell, r display.Row) { cell.Href = fmt.Sprint(prefix, r.Get(id)) })
}

// verbatim shows a value as it would be typed, neither rounded nor grouped.
func verbatim(name string) column {
	return value(name).with(func(c *cell, r display.Row) {
		if c.Style == "number" {
			c.Text, c.Exact = fmt.Sprint(r.Get(name)), ""
		}
	})
}

// setting shows a setting as it would be typed. The margin may have been worked out, and is rounded.
func setting(name string) column {
	if name == "margin" || name == "gamma" || name == "from_job" {
		return plain(name)[0]
	}
	return verbatim(name)
}

// bars draws a column's numbers as bars from 0, to one scale.
func bars(name string, slice any) column {
	var low, high float64
	for _, r := range display.All(slice) {
		if x, ok := r.Get(name).(float64); ok {
			low, high = min(low, x/2), max(high, x/2) // Halves, whose difference cannot overflow.
		}
	}
	return column{"", func(r display.Row) cell {
		x, ok := r.Get(name).(float64)
		if !ok || high == low {
			return cell{}
		}
		percent := func(length float64) float64 { return math.Round(length/(high-low)*1000) / 10 }
		return cell{Style: "bar", Bar: &bar{percent(min(x/2, 0) - low), percent(math.Abs(x / 2)), x < 0}}
	}}
}
