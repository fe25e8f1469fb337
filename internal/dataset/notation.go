package dataset

import (
	"bytes"
	"regexp"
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
	// eitherNotation reads each cell on its own evidence; marks.doubt then judges the columns.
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
