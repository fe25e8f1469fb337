package main

import (
	"fmt"
	"strconv"
	"strings"

	prettytext "github.com/jedib0t/go-pretty/v6/text"
)

// table prints aligned rows, a page at a time, so that a log of any length can
// stream through it. Columns only ever widen.
type table struct {
	app     *app
	header  []string
	widths  []int
	numeric []bool
}

func (t *table) print(rows [][]string) {
	if len(rows) == 0 {
		return
	}
	t.app.progress.end()
	if t.widths == nil {
		t.widths, t.numeric = make([]int, len(rows[0])), make([]bool, len(rows[0]))
		if t.header != nil {
			for j := range t.numeric {
				t.numeric[j] = isNumeric(rows, j)
			}
			rows = append([][]string{t.header}, rows...)
		}
	}
	for _, row := range rows {
		for j := range row {
			row[j] = printable(row[j])
			t.widths[j] = max(t.widths[j], prettytext.StringWidth(row[j]))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for j, cell := range row {
			padding := strings.Repeat(" ", t.widths[j]-prettytext.StringWidth(cell))
			if t.numeric[j] {
				cell, padding = padding+cell, ""
			}
			line.WriteString(cell + padding + "  ")
		}
		fmt.Fprintln(t.app.out, strings.TrimRight(line.String(), " "))
	}
}

func isNumeric(rows [][]string, column int) bool {
	for _, row := range rows {
		if _, err := strconv.ParseFloat(strings.TrimSuffix(row[column], "%"), 64); err != nil && row[column] != "" {
			return false
		}
	}
	return true
}
