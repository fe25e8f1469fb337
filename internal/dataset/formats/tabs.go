package formats

import "bytes"

// Tab-separated text has no one standard. Spreadsheets quote cells as in CSV, while most corpora
// write text as it is, and some files align their columns with extra tabs.

const quotesHint = "pass --quotes=false if quotes are ordinary characters in this file"

// A shape counts the rows that one dialect finds in some text.
type shape struct {
	rows       int
	uneven     int // rows that cannot be split, or are not of the most common width
	unevenLate int // those of them below the first even row, which cannot be titles
}

func shapeOf(data []byte, d dialect) (found shape) {
	type size struct{ fields, filled int }
	var sizes []size
	votes, width := map[int]int{}, 0
	for s := (scanner{data: data, dialect: d}); s.pos < len(data); {
		start := s.pos
		fields, filled, err := s.skipRow()
		if err != nil {
			s.skipLineFrom(start)
			sizes = append(sizes, size{})
		} else if filled > 0 {
			sizes = append(sizes, size{fields, filled})
			if votes[fields]++; votes[fields] >= votes[width] {
				width = fields
			}
		}
	}
	for i, row := range sizes {
		if found.rows++; row.fields == 0 || !rightLength(row.fields, row.filled, width, width) {
			found.unevenLate += int(flag(found.uneven < i))
			found.uneven++
		}
	}
	return found
}

// tabDialect returns the reading of tab-separated text that gives even rows, and prefers the usual
// one. Quotes is the flag, if it was given. Doubtful means that the rows are even whether or not
// quotes count, but that quotes would join several lines into one row.
func tabDialect(data []byte, quotes *bool) (d dialect, doubtful bool) {
	d = dialect{delimiter: '\t', bareQuotes: quotes != nil && !*quotes}
	if quotes == nil && bytes.IndexByte(data, '"') >= 0 && !mostlyQuoted(data) {
		bare := dialect{delimiter: '\t', bareQuotes: true}
		with, without := shapeOf(data, d), shapeOf(data, bare)
		if without.uneven < with.uneven {
			d = bare
		}
		doubtful = without.uneven == with.uneven && without.rows > with.rows
	}
	if bytes.Contains(data, []byte("\t\t")) || bytes.Contains(data, []byte("\n\t")) {
		if usual := shapeOf(data, d); usual.uneven > 0 {
			padded := dialect{delimiter: '\t', bareQuotes: d.bareQuotes, padded: true}
			if found := shapeOf(data, padded); found.uneven < usual.uneven && found.unevenLate == 0 {
				d = padded
			}
		}
	}
	return d, doubtful
}

// mostlyQuoted reports whether, of the cells that hold a quote, over four in five are wrapped in
// quotes. A stray quote among those is damage, and no sign that quotes are ordinary characters.
func mostlyQuoted(data []byte) bool {
	wrapped, stray := 0, 0
	for cell := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r == '\t' || r == '\n' || r == '\r' }) {
		if cell[0] == '"' && closingQuote(cell, 0) == len(cell)-1 {
			wrapped++
		} else if bytes.IndexByte(cell, '"') >= 0 {
			stray++
		}
	}
	return wrapped > 4*stray
}

// chooseTabDialect looks far past the head, since one row anywhere may be the only one that tells.
func chooseTabDialect(text *textReader, quotes *bool, known *Expected) (dialect, error) {
	data, err := text.lookAhead(lookAheadBytes)
	if err != nil {
		return dialect{}, err
	}
	d, doubtful := tabDialect(data, quotes)
	if doubtful && known == nil {
		return d, Refuse("pass --quotes if they enclose one cell, or --quotes=false if they are ordinary characters",
			"has quotes around several lines, each of which could be a row of its own")
	}
	return d, nil
}

// notes tell the user where the reading is not the usual one.
func (d dialect) notes() (notes []string) {
	if d.bareQuotes {
		notes = append(notes, "took quotes for ordinary characters")
	}
	if d.padded {
		notes = append(notes, "took each run of tabs for one tab, since only that gives even rows")
	}
	return notes
}
