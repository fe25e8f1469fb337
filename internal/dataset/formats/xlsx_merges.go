package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// A merge is a range of merged cells. Rows count from 1 and columns from 0, both ends included.
type merge struct {
	top, bottom int64
	left, right int
	value       string // of its first cell, once that has been read
}

func parseMerge(ref string) (merge, error) {
	first, last, _ := strings.Cut(ref, ":")
	left, top, firstErr := excelize.CellNameToCoordinates(first)
	right, bottom, lastErr := excelize.CellNameToCoordinates(cmp.Or(last, first))
	return merge{top: int64(top), bottom: int64(bottom), left: left - 1, right: right - 1}, cmp.Or(firstErr, lastErr)
}

// mergedCells follows a sheet's merges as its rows are read in order.
type mergedCells struct {
	below []merge // those not yet reached, from the top
	open  []merge
}

// fillDown gives a row that is not blank the value of each merge that reaches it, in the merge's
// first column. A title that spans the table so stays one cell. It notes the merges in the row.
func (m *mergedCells) fillDown(row *record) {
	for ; len(m.below) > 0 && m.below[0].top <= row.line; m.below = m.below[1:] {
		if next := m.below[0]; next.top == row.line && row.cell(next.left) != "" {
			next.value = row.cell(next.left)
			m.open = append(m.open, next)
		}
	}
	m.open = slices.DeleteFunc(m.open, func(open merge) bool { return open.bottom < row.line })
	for _, open := range m.open {
		row.set(open.left, open.value)
		if open.right > open.left {
			row.wide = append(row.wide, open)
		}
	}
}

// fillAcross gives a sample the values of its merges in their further columns. It leaves out the
// columns that have no name, and a row of one cell, which is a heading or a note.
func fillAcross(row *record, t *Table) {
	if row.wide == nil || row.count(isFilled) == 1 {
		return
	}
	for _, m := range row.wide {
		for j := m.left + 1; j <= min(m.right, len(t.Given)-1); j++ {
			if t.Given[j] != "" || !t.Header {
				row.set(j, m.value)
			}
		}
	}
}
