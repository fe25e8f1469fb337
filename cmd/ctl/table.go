package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	prettytext "github.com/jedib0t/go-pretty/v6/text"
	"golang.org/x/term"
)

const (
	usualWidth, leastWidth = 80, 40
	columnGap              = 2
	// narrowestText is the width below which a column of sentences or vectors is too narrow to read.
	narrowestText = 16
)

// width returns how many columns a table may take: $COLUMNS, else the terminal's, else 80.
func (a *app) width() int {
	width, _ := strconv.Atoi(os.Getenv("COLUMNS"))
	if file, ok := a.stdout.(*os.File); ok && width <= 0 {
		width, _, _ = term.GetSize(int(file.Fd())) // It fails unless this is a terminal.
	}
	if width <= 0 {
		return usualWidth
	}
	return max(width, leastWidth)
}

// table prints aligned rows, a page at a time, so that a log of any length can stream through it.
//
// A table that is too wide loses its minor columns and half of each gap. Failing that, its widest cells wrap between words, and the
// columns that still do not fit follow in a block of their own, which repeats the first column.
type table struct {
	app    *app
	header []string
	minor  []string // the headings of the columns that may be left out, in the order in which they go

	columns []tableColumn
	gap     string
	split   bool // the last page came in several blocks
}

// tableColumn holds the widths that a column's cells need. They only ever grow.
type tableColumn struct {
	place        int
	numeric      bool
	whole, least int // the widths without any wrapping, and with the most
	width        int
}

func (t *table) print(rows [][]string) {
	if len(rows) == 0 {
		return
	}
	t.app.progress.end()
	first, width := t.columns == nil, t.app.width()
	if first {
		for j := range rows[0] {
			t.columns = append(t.columns, tableColumn{place: j, numeric: t.header != nil && isNumeric(rows, j)})
		}
		t.measure(t.header, width)
	}
	for _, row := range rows {
		t.measure(row, width)
	}
	if first {
		t.dropMinor(width)
	}
	// One space between columns is better than wrapping, if it is enough.
	if excess := t.excess(width); excess > 0 && excess < len(t.columns) && t.header != nil {
		t.gap, width = " ", width+excess
	} else {
		t.gap = strings.Repeat(" ", columnGap)
	}
	blocks := t.blocks(width)
	for i, block := range blocks {
		if t.header != nil && (first || t.split || len(blocks) > 1) {
			if i > 0 || !first {
				fmt.Fprintln(t.app.out)
			}
			t.printRow(block, t.header, width)
		}
		for _, row := range rows {
			t.printRow(block, row, width)
		}
	}
	t.split = len(blocks) > 1
}

// measure also makes the cells printable.
func (t *table) measure(row []string, width int) {
	for i := 0; i < len(t.columns) && row != nil; i++ {
		c := &t.columns[i]
		cell := printable(row[c.place])
		whole := prettytext.StringWidth(cell)
		row[c.place], c.whole = cell, max(c.whole, whole)
		if whole > c.least {
			c.least = max(c.least, min(max(longestWord(cell), min(whole, narrowestText)), (width-columnGap)/2))
		}
	}
}

// excess returns how much too wide the table is, if nothing wraps.
func (t *table) excess(width int) int {
	return span(t.columns, func(c tableColumn) int { return c.whole }) - width
}

func (t *table) dropMinor(width int) {
	for _, name := range t.minor {
		if t.excess(width) > 0 {
			t.columns = slices.DeleteFunc(t.columns, func(c tableColumn) bool { return c.place > 0 && t.header[c.place] == name })
		}
	}
}

// blocks divides the columns into as few groups as fit, and sets their widths.
func (t *table) blocks(width int) (blocks [][]tableColumn) {
	block := t.columns[:1:1]
	for _, c := range t.columns[1:] {
		if len(block) > 1 && span(block, func(c tableColumn) int { return c.least })+columnGap+c.least > width {
			blocks, block = append(blocks, narrowed(block, width)), t.columns[:1:1]
		}
		block = append(block, c)
	}
	return append(blocks, narrowed(block, width))
}

// narrowed shares out a width, so that only the widest columns wrap.
func narrowed(columns []tableColumn, width int) []tableColumn {
	widest := width
	share := func(c tableColumn) int { return max(min(c.whole, widest), c.least) }
	for widest > 0 && span(columns, share) > width {
		widest--
	}
	columns = slices.Clone(columns)
	for i, c := range columns {
		columns[i].width = share(c)
	}
	return columns
}

func span(columns []tableColumn, width func(tableColumn) int) int {
	total := -columnGap
	for _, c := range columns {
		total += width(c) + columnGap
	}
	return total
}

func (t *table) printRow(columns []tableColumn, row []string, width int) {
	// A digest is worth more whole than aligned.
	if line := strings.Join(row, "  "); t.header == nil && len(columns) == 2 && longestWord(row[1]) > columns[1].width && len(line) <= width {
		fmt.Fprintln(t.app.out, line)
		return
	}
	cells, height := make([][]string, len(columns)), 1
	for i, c := range columns {
		cells[i] = fit(row[c.place], c.width)
		height = max(height, len(cells[i]))
	}
	for y := range height {
		var line strings.Builder
		for i, c := range columns {
			var cell string
			if y < len(cells[i]) {
				cell = cells[i][y]
			}
			padding := strings.Repeat(" ", max(c.width-prettytext.StringWidth(cell), 0))
			if c.numeric {
				cell, padding = padding+cell, ""
			}
			line.WriteString(cell + padding + t.gap)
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
