package formats

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

var delimiterNames = map[byte]string{',': "comma", ';': "semicolon", '\t': "tab", '|': "bar", blankRuns: "space"}

// parseDelimiter returns the delimiter that a flag names, or 0 for none.
func parseDelimiter(flag string) (byte, error) {
	for delimiter, name := range delimiterNames {
		if strings.EqualFold(flag, name) {
			return delimiter, nil
		}
	}
	switch {
	case flag == "":
		return 0, nil
	case flag == `\t`:
		return '\t', nil
	case len(flag) == 1 && flag[0] < 0x80 && !strings.ContainsAny(flag, "\x00\"\r\n0123456789.+-eE"):
		return flag[0], nil
	}
	return 0, Refuse("give comma, semicolon, tab, bar, space, or one ASCII character that is no quote and no part of a number",
		"--delimiter %q cannot separate cells", flag)
}

// parseDecimal returns the notation that a flag names, or the zero notation for none.
func parseDecimal(flag string) (notation, error) {
	switch strings.ToLower(flag) {
	case "":
		return notation{}, nil
	case ".", "point", "dot":
		return pointNotation, nil
	case ",", "comma":
		return commaNotation, nil
	}
	return notation{}, Refuse(DecimalHint, "--decimal %q is not a decimal mark", flag)
}

const DecimalHint = "pass --decimal comma if a comma marks the decimals, or --decimal point if a point does"

// A split is the head of a file as one delimiter cuts it up.
type split struct {
	dialect
	rows    []record
	width   int     // of most rows
	even    float64 // the share of rows that have that width
	uneven  []int64 // the lines of the others
	numbers float64 // the mean count of numbers in an even row
}

// dialectFor returns the dialect that the head has if it has this delimiter. Quotes is the flag.
func dialectFor(head []byte, delimiter byte, quotes *bool) dialect {
	if delimiter == '\t' {
		d, _ := tabDialect(head, quotes)
		return d
	}
	return dialect{delimiter: delimiter, bareQuotes: quotes != nil && !*quotes}
}

func splitHead(head []byte, line int64, d dialect) split {
	s := split{dialect: d, rows: sampleRows(head, line, d)}
	s.width = commonWidth(s.rows)
	even, numbers := 0, 0
	for _, r := range s.rows {
		if r.fits(s.width, s.width) && !slices.ContainsFunc(r.cells, isCutArray) {
			even++
			numbers += r.count(IsNumber)
		} else {
			s.uneven = append(s.uneven, r.line)
		}
	}
	if even > 0 {
		s.even, s.numbers = float64(even)/float64(len(s.rows)), float64(numbers)/float64(even)
	}
	return s
}

var arrayStart = regexp.MustCompile(`[\[{] ?[-+.]?\d[\d.eE+-]*,?$`)

// isCutArray reports whether a cell ends just after the first number of an array, as in "[0.5".
func isCutArray(text string) bool {
	return strings.ContainsAny(text, "[{") && arrayStart.MatchString(text)
}

// sampleRows returns the first rows that are not blank. A row that cannot be split has no cells.
func sampleRows(head []byte, line int64, d dialect) []record {
	s := scanner{data: head, line: line, dialect: d}
	var sample rowSample
	width := 0
	for s.pos < len(head) && !sample.full() {
		r, err := s.record(width)
		width = len(r.cells)
		if err != nil {
			s.skipLineFrom(r.offset)
			s.line = r.line + 1
		}
		if err != nil || r.filledWidth() > 0 {
			sample.add(r)
		}
	}
	return sample.rows
}

func (s split) score() float64 {
	if s.width < 2 {
		return 0
	}
	return s.even + s.numbers/float64(s.width)
}

// beats reports whether s is a likelier reading than other. Cutting inside cells, as at the comma
// of "1,50;Bonn;yes", can give more numbers, so the score counts only where the rows do not tell.
func (s split) beats(other split) bool {
	switch {
	case s.score() == 0 || other.score() == 0:
		return other.score() == 0
	case s.fitsMoreThan(other):
		return true
	case other.fitsMoreThan(s):
		return false
	case other.even >= s.even && (s.delimiter == ',' && !other.hasCell(isWordWithComma) || other.delimiter == '\t' && s.hasCell(hasTab)):
		return false // The commas are decimal marks, or the cells would hold tabs.
	}
	return s.score() > other.score()
}

// fitsMoreThan reports whether s fits every row that other fits, and more, such as the header.
func (s split) fitsMoreThan(other split) bool {
	return len(s.uneven) < len(other.uneven) && !slices.ContainsFunc(s.uneven, func(line int64) bool { return !slices.Contains(other.uneven, line) })
}

func (s split) hasCell(is func(string) bool) bool {
	return slices.ContainsFunc(lowerHalf(s.rows), func(r record) bool { return slices.ContainsFunc(r.cells, is) })
}

func isWordWithComma(text string) bool { return strings.Contains(text, ",") && !IsNumber(text) }
func hasTab(text string) bool          { return strings.Contains(text, "\t") }

// sniff chooses the delimiter that gives the most even rows and the most numbers. Comma comes last
// and so loses a tie, because it also turns up inside cells. A file of one column gets comma.
func sniff(head []byte, line int64, quotes *bool) split {
	var best split
	for _, delimiter := range []byte("\t;|,") {
		if delimiter != ',' && bytes.IndexByte(head, delimiter) < 0 {
			continue
		}
		if s := splitHead(head, line, dialectFor(head, delimiter, quotes)); s.beats(best) {
			best = s
		}
	}
	// Spaces occur inside text too, so they beat a real delimiter only by giving rows of numbers.
	blanks := splitHead(head, line, dialectFor(head, blankRuns, quotes))
	ofNumbers := blanks.even >= best.even && blanks.numbers > max(best.numbers, float64(blanks.width-2))
	if blanks.score() > best.score() && (ofNumbers || best.score() == 0 && blanks.numbers >= 0.5) {
		return blanks
	}
	return best
}
