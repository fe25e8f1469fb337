package formats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"perceptrail/internal/phrase"
)

// A layout says where the table lies among the first rows of a text file or sheet.
type layout struct {
	rows    []record
	width   int
	least   int      // width, or one less if the rows end in an empty field
	numeric []bool   // by column
	titles  int      // rows above the table
	start   int      // the first data row
	names   []string // the header; nil if there is none
}

// findLayout skips the titles and finds the header. Rows holds no blank row.
func findLayout(rows []record, width int, o ReadOptions, r Request) (*layout, error) {
	if len(rows) == 0 {
		return nil, Refuse("check that the export or download finished, and that --skip is not too large", "is empty")
	}
	if err := checkWidth(width); err != nil {
		return nil, err
	}
	r.na.blankOut(rows)
	l := &layout{rows: rows, width: width, least: width, numeric: numberColumns(lowerHalf(rows), width)}
	if width > 1 && !slices.ContainsFunc(rows, l.usesLastColumn) {
		l.least--
	}
	if o.Skip == nil {
		l.titles = l.countTitles(r.Known)
	}
	l.start = l.titles
	if o.Header != nil && !*o.Header {
		l.keepData()
		return l, nil
	}
	if l.hasRowNames() {
		l.names, l.start = append([]string{""}, rows[l.titles].cells...), l.titles+1
		return l, nil
	}
	header, err := l.isHeader(o.Header != nil, r.Known)
	if header {
		l.names, l.start = rows[l.titles].cells, l.titles+1
		return l, err
	}
	titles := l.titles
	l.keepData()
	// In two columns, a title looks like a sample with an empty cell.
	if first := rows[l.titles]; r.Known == nil && l.titles < titles && l.fits(first) && first.filledWidth() == 1 && !first.recurs(rows[l.titles+1:]) && isText(first.cell(0)) {
		return l, Refuse(fmt.Sprintf("pass --skip %d if the table starts on line %d, or --header=false if it is a sample", rows[titles].line-1, rows[titles].line),
			"cannot tell whether line %d (%s) is a title", first.line, phrase.Quote(first.cell(0)))
	}
	return l, err
}

// usesLastColumn reports whether r shows the last column to be more than a trailing delimiter. A
// longer row does not, unless it can be the header: it may have a cell too many.
func (l *layout) usesLastColumn(r record) bool {
	return r.filledWidth() == l.width && (len(r.cells) == l.width || r.count(isText) == l.width)
}

func (l *layout) fits(r record) bool { return r.fits(l.least, l.width) }

// isCaption reports whether a row can be nothing but a title: a comment, or a lone piece of text.
func (l *layout) isCaption(r record) bool {
	if strings.HasPrefix(r.cell(0), "#") && !l.fits(r) {
		return true
	}
	return r.count(isFilled) == 1 && r.count(isText) == 1 && (l.width > 2 || !l.fits(r))
}

// above returns the cells of r that stand above columns of numbers.
func (l *layout) above(r record) record {
	over := record{cells: make([]string, 0, l.width)}
	for j, numeric := range l.numeric {
		if numeric {
			over.cells = append(over.cells, r.cell(j))
		}
	}
	return over
}

// countTitles returns the position of the row that is the header, if any is: the one with the most
// words before the data begins. Failing that, only captions are skipped.
func (l *layout) countTitles(known *Expected) int {
	captions := 0
	for captions < len(l.rows)-1 && l.isCaption(l.rows[captions]) {
		captions++
	}
	best, mostWords := captions, 0
	usual := l.rows[len(l.rows)/2].count(isFilled)
	for i, r := range l.rows {
		if known.IsNamedBy(r.cells) && l.fits(r) {
			return i
		}
		if i < captions || !l.fits(r) {
			continue
		}
		over := l.above(r)
		named := over.count(isText) > 0 || len(over.cells) == 0
		if words := r.count(isText); named && words > mostWords {
			best, mostWords = i, words
		}
		if over.count(isText) == 0 && (over.count(IsNumber) > 0 || len(over.cells) == 0) && 2*r.count(isFilled) > usual {
			break
		}
	}
	return best
}

// keepData gives back skipped rows that may be data, now that no header has set them apart. If
// they do not fit, the parser refuses them.
func (l *layout) keepData() {
	if i := slices.IndexFunc(l.rows[:l.titles], func(r record) bool { return !l.isCaption(r) }); i >= 0 {
		l.titles, l.start = i, i
	}
}

// hasRowNames recognises R's write.table, whose header has no cell above the row names.
func (l *layout) hasRowNames() bool {
	header, body := l.rows[l.titles], l.rows[l.titles+1:]
	if len(body) < 2 || l.least < l.width || len(header.cells) != l.width-1 || header.count(isText) != l.width-1 {
		return false
	}
	seen := map[string]bool{}
	for i, r := range body {
		// Bare numbers that do not count the rows are likelier data under a header that lacks a name.
		name := r.cell(0)
		if seen[name] || !r.quoted && !isText(name) && name != strconv.Itoa(i+1) {
			return false
		}
		seen[name] = true
	}
	return true
}

// isHeader decides on the first row of the table. Forced means that the user says it is a header.
func (l *layout) isHeader(forced bool, known *Expected) (bool, error) {
	first := l.rows[l.titles]
	below := slices.DeleteFunc(slices.Clone(l.rows[l.titles+1:]), first.isCopiedBy)
	over := l.above(first)
	switch {
	case !l.fits(first) && forced:
		return false, wrongLength("line", first.line, len(first.cells), l.width)
	case !l.fits(first):
		return false, nil
	case forced, known.IsNamedBy(first.cells):
		return true, nil
	case known != nil && known.OneText && l.width == 1:
		return known.isHeaderOfLines(first, below)
	case known != nil && !known.Header:
		return over.count(isText) > 0 && first.count(IsNumber) == 0, nil
	case over.count(isText) > 0 && over.count(IsNumber) > 0 && (over.count(startsLikeName) == 0 || first.recurs(below)):
		return false, ambiguousHeader(first, "it may be a row of numbers with a mistake in it")
	case over.count(isText) > 0:
		return true, nil
	case known == nil && over.count(isFilled) == 0 && first.hasUsualName(below):
		return true, nil
	case first.recurs(below), known.hasCategoryIn(first):
		return false, nil
	case countsFromZero(first):
		return false, ambiguousHeader(first, "it counts 0, 1, 2, … as the default column names of pandas do")
	case over.count(IsNumber) > 0 && len(below) > 0 && slices.ContainsFunc(first.cells, IsLabelName):
		return false, ambiguousHeader(first, "it has both numbers and a name for the label")
	case known == nil && over.count(isFilled) == 0 && first.hasSentenceLike(below):
		return false, ambiguousHeader(first, "it has a sentence, as the rows below it do")
	}
	return first.count(isText) > 0 && over.count(isFilled) == 0, nil
}

func startsLikeName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return isText(text) && unicode.IsLetter(first) && !strings.EqualFold(text, "inf") && !strings.EqualFold(text, "infinity")
}

// countsFromZero reports whether the numbers in r are 0, 1, 2, … and nothing else.
func countsFromZero(r record) bool {
	next := 0
	for _, text := range r.cells {
		if text == strconv.Itoa(next) {
			next++
		} else if IsNumber(text) {
			return false
		}
	}
	return next >= 2
}

func ambiguousHeader(r record, why string) error {
	return Refuse("pass --header if it names the columns, or --header=false if it is a sample",
		"cannot tell whether line %d (%s) is a header: %s", r.line, phrase.Quote(strings.Join(r.cells, ",")), why)
}

// table returns a table with this layout's columns, and notes on what was skipped.
func (l *layout) table(unit string) *Table {
	header := make([]string, l.width)
	copy(header, l.names)
	t := newTable(header, l.names != nil, unit)
	t.EndsEmpty, t.head = l.least < l.width, l.rows[l.start:]
	if header := (record{cells: l.names}); header.count(IsNumber) > 0 {
		t.Notes = append(t.Notes, fmt.Sprintf("took %s %d for the header, though it holds numbers; --header=false makes it a sample", unit, l.rows[l.titles].line))
	}
	if l.titles > 0 {
		title := strings.Join(l.rows[0].cells[:l.rows[0].filledWidth()], " ")
		t.Notes = append(t.Notes, fmt.Sprintf("skipped %s above the table, from %s", phrase.Count(l.titles, "row"), phrase.Quote(strings.TrimSpace(title))))
	}
	return t
}
