package formats

import (
	"slices"
	"strings"
	"unicode"
)

// A record is a row from the top of a file, as trimmed text. Records serve to find the layout.
type record struct {
	line   int64
	offset int  // where it starts in the text
	end    int  // where the next row does
	quoted bool // its first cell is
	cells  []string
	wide   []merge // those of a sheet that span several columns of this row
}

// A rowSample collects enough records to find a layout, and few of them if they are very wide.
type rowSample struct {
	rows  []record
	cells int
}

func (s *rowSample) add(r record) { s.rows, s.cells = append(s.rows, r), s.cells+len(r.cells) }
func (s *rowSample) full() bool   { return len(s.rows) >= 1000 || len(s.rows) >= 4 && s.cells >= 200_000 }

func isFilled(text string) bool { return text != "" }

func isMissing(text string) bool {
	c, ok := keyword([]byte(text))
	return ok && c != trueCell && c != falseCell
}

// IsNumber reports whether text is a boolean, or a number with either decimal mark.
func IsNumber(text string) bool {
	if c, ok := keyword([]byte(text)); ok {
		return c == trueCell || c == falseCell
	}
	return pointNotation.reads(text) || commaNotation.reads(text)
}

func isText(text string) bool { return !isMissing(text) && !IsNumber(text) }

// cell returns the text in column j, which is empty past the end of the row.
func (r record) cell(j int) string {
	if j < len(r.cells) {
		return r.cells[j]
	}
	return ""
}

// set puts text in column j, and lengthens the row if it must.
func (r *record) set(j int, text string) {
	r.cells = append(r.cells, make([]string, max(0, j+1-len(r.cells)))...)
	r.cells[j] = text
}

func (r record) count(is func(string) bool) int {
	n := 0
	for _, text := range r.cells {
		if is(text) {
			n++
		}
	}
	return n
}

// filledWidth is the width without empty cells at the end.
func (r record) filledWidth() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

func (r record) fits(least, width int) bool {
	return rightLength(len(r.cells), r.filledWidth(), least, width)
}

// rightLength checks a row of so many fields, of which those after the first filled are empty.
// Least is width, or one less where rows end in a delimiter. There, a row that ends in one too but
// is a field short or long has lost or gained a cell.
func rightLength(fields, filled, least, width int) bool {
	if fields < width {
		return filled == least
	}
	return fields == width || filled <= least
}

// lowerHalf returns the rows least likely to be titles or a header.
func lowerHalf(rows []record) []record { return rows[len(rows)/2:] }

// commonWidth returns the most common width of the table's rows. The upper half only breaks ties.
func commonWidth(rows []record) int {
	votes, best := map[int]int{}, 0
	for i, r := range rows {
		width := len(r.cells)
		if width == 0 {
			continue
		}
		votes[width]++
		if i >= len(rows)/2 {
			votes[width] += len(rows)
		}
		if votes[width] > votes[best] {
			best = width
		}
	}
	return max(best, 1)
}

// numberColumns reports for each column whether it holds at least as many numbers as words.
func numberColumns(rows []record, width int) []bool {
	numbers, words := make([]int, width), make([]int, width)
	for _, r := range rows {
		for j, text := range r.cells[:min(width, len(r.cells))] {
			if IsNumber(text) {
				numbers[j]++
			} else if !isMissing(text) {
				words[j]++
			}
		}
	}
	numeric := make([]bool, width)
	for j := range numeric {
		numeric[j] = numbers[j] > 0 && numbers[j] >= words[j]
	}
	return numeric
}

// recurs reports whether any word of r appears again in its column.
func (r record) recurs(below []record) bool {
	for j, text := range r.cells {
		if isText(text) && slices.ContainsFunc(below, func(other record) bool { return other.cell(j) == text }) {
			return true
		}
	}
	return false
}

// hasUsualName reports whether r has a usual name for the label or the text that is not below it too.
func (r record) hasUsualName(below []record) bool {
	for j, text := range r.cells {
		usual := len(text) > 1 && IsLabelName(text) || strings.EqualFold(text, "text")
		if usual && !slices.ContainsFunc(below, func(other record) bool { return other.cell(j) == text }) {
			return true
		}
	}
	return false
}

// isSentence reports whether text has five words or more, or ten Chinese or Japanese characters.
func isSentence(text string) bool {
	characters := 0
	for _, r := range text {
		characters += int(flag(unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)))
	}
	return characters >= 10 || len(strings.Fields(text)) >= 5
}

// hasSentenceLike reports whether r has a sentence in a column where most rows below it have one.
func (r record) hasSentenceLike(below []record) bool {
	for j, text := range r.cells {
		if !isSentence(text) {
			continue
		}
		sentences := 0
		for _, other := range below {
			sentences += int(flag(isSentence(other.cell(j))))
		}
		if 2*sentences > len(below) {
			return true
		}
	}
	return false
}
