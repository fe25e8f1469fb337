package formats

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"perceptrail/internal/phrase"
)

// A notation says which decimal marks a source's numbers may have.
type notation struct {
	mark, otherMark byte
	grouped         bool // whole numbers may have thousands separators
}

var (
	plainNotation = notation{'.', '.', false}
	pointNotation = notation{'.', '.', true}
	commaNotation = notation{',', ',', true}
	// eitherNotation reads each cell on its own evidence; marks.doubt then checks the columns.
	eitherNotation = notation{'.', ',', false}
)

// marks records which decimal marks a column's numbers had. A mark is doubtful where it could be
// a thousands separator instead, as in 1,234.
type marks uint8

const (
	surePoint marks = 1 << iota
	doubtfulPoint
	sureComma
	doubtfulComma

	anyPoint = surePoint | doubtfulPoint
	anyComma = sureComma | doubtfulComma
)

// A plain space is no separator here: "100 200" is more often two numbers than one.
var (
	groupedWithPoint = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([,'’\x{a0}\x{202f}]\d{3})+(\.\d+)?$`)
	groupedWithComma = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([.'’\x{a0}\x{202f}]\d{3})+(,\d+)?$`)
)

// parse reads a whole cell as a number.
func (n notation) parse(text []byte) (value float64, seen marks, ok bool) {
	value, end, seen := n.scan(text, 0)
	if end == 0 || end == len(text) || n == plainNotation {
		return value, seen, end > 0 && end == len(text)
	}
	mark, seen := byte('.'), surePoint
	switch {
	case n.mark == '.' && groupedWithPoint.Match(text):
	case n.otherMark == ',' && groupedWithComma.Match(text):
		mark, seen = ',', sureComma
	default:
		return 0, 0, false
	}
	if !n.grouped && bytes.IndexByte(text, mark) < 0 {
		return 0, 0, false
	}
	digits := bytes.Map(func(r rune) rune {
		if r == rune(mark) || r == '-' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, text)
	value, end, _ = n.scan(digits, 0)
	return value, seen, end > 0
}

func (n notation) reads(text string) bool {
	_, _, ok := n.parse([]byte(text))
	return ok
}

// doubt says why a column's numbers cannot be trusted, given the marks of the whole table, or
// returns "" if they can.
func (m marks) doubt(table marks) string {
	switch {
	case m&anyComma == doubtfulComma:
		return "its commas could mark decimals or thousands"
	case m&anyComma != 0 && m&anyPoint != 0:
		return "it has both decimal commas and points"
	case m == doubtfulPoint && table&sureComma != 0:
		return "its points could mark thousands, since other columns have decimal commas"
	}
	return ""
}

// DecimalMarks gathers the decimal marks of each column.
type DecimalMarks []marks

// Add takes in the marks of one block.
func (c DecimalMarks) Add(b *Block) {
	for j, seen := range b.marks {
		c[j] |= seen
	}
}

func (c DecimalMarks) union(columns []int) (all marks) {
	for _, j := range columns {
		all |= c[j]
	}
	return all
}

// Faults lists those of the given columns of numbers whose decimal mark is in doubt.
func (c DecimalMarks) Faults(t *Table, columns []int) (found Faults) {
	if t.notation != eitherNotation {
		return nil
	}
	all := c.union(columns)
	for _, j := range columns {
		why := c[j].doubt(all)
		if why == "" && all == doubtfulPoint && t.mayGroupThousands(j) {
			why = "its points could mark thousands, since its other numbers are whole and below 1,000"
		}
		if why != "" {
			found = append(found, Fault{Problem: fmt.Sprintf("column %s: %s", phrase.Quote(t.Names[j]), why), Advice: DecimalHint})
		}
	}
	return found
}

// mayGroupThousands reports whether column j starts as whole numbers do when a European spreadsheet
// saves them: 800 beside 1.658, between semicolons. Rows for an existing dataset are not questioned.
func (t *Table) mayGroupThousands(j int) bool {
	if t.Delimiter != ";" || t.known {
		return false
	}
	var small, large, pointed bool
	for _, r := range t.head {
		digits := strings.TrimLeft(r.cell(j), "+-")
		if whole := digits != "" && isInteger([]byte(digits)); whole {
			small, large = true, large || len(digits) > 3
		}
		pointed = pointed || strings.Contains(digits, ".")
	}
	return small && pointed && !large
}

// Decimal returns the mark that later files should be read with, or "" if the columns do not show it.
func (c DecimalMarks) Decimal(t *Table, columns []int) string {
	if t.notation.grouped {
		return string(t.notation.mark)
	}
	if seen := c.union(columns); seen&anyComma != 0 && seen&anyPoint == 0 {
		return ","
	}
	return ""
}

// ParseNumber reads a number in plain notation, with a decimal point and no thousands separators.
func ParseNumber(text string) (float64, bool) {
	value, _, ok := plainNotation.parse([]byte(text))
	return value, ok
}

// NeedsDecimalFlag reports whether --decimal would make a number of word.
func (t *Table) NeedsDecimalFlag(word string) bool { return t.Delimiter != "" && IsNumber(word) }
