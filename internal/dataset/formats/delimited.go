package formats

import (
	"context"
	"slices"

	"perceptrail/internal/phrase"
)

// openDelimited works out the layout from the head of the text, and leaves text at its first data row.
func openDelimited(text *textReader, head []byte, o ReadOptions, r Request) (*Table, error) {
	delimiter, err := parseDelimiter(o.Delimiter)
	if err != nil {
		return nil, err
	}
	s := chooseSplit(head, text.line, delimiter, o.Quotes, r.Known)
	if delimiter == 0 && r.Known.holdsLines(s) {
		s = splitHead(head, text.line, dialectFor(head, '\t', o.Quotes))
	}
	if s.delimiter == '\t' {
		d, err := chooseTabDialect(text, o.Quotes, r.Known)
		if err != nil {
			return nil, err
		}
		if d != s.dialect {
			s = splitHead(head, text.line, d)
		}
	}
	l, err := findLayout(s.rows, s.width, o, r)
	if err != nil {
		return nil, err
	}
	t := l.table("line")
	t.Delimiter, t.Notes = string(s.delimiter), append(t.Notes, s.notes()...)
	if t.notation, err = chooseNotation(o.Decimal, t.Delimiter, r.Known); err != nil {
		return nil, err
	}
	text.discard(l.dataOffset())
	t.read = l.refuseRepeats(t, func(ctx context.Context, uses []Use, fn func(*Block) error) error {
		p := rowParser{dialect: s.dialect, notation: t.notation, uses: uses, least: l.least}
		cut := func(data []byte) int { return (&scanner{data: data, dialect: s.dialect}).lastRowEnd() }
		return text.parseAll(ctx, cut, p.parse, fn)
	})
	return t, nil
}

// dataOffset returns where the rows begin in the text, counting those of empty cells.
func (l *layout) dataOffset() int {
	switch {
	case l.names != nil:
		return l.rows[l.start-1].end
	case l.start > 0:
		return l.rows[l.start].offset
	}
	return 0
}

// chooseSplit takes the flag's delimiter, else the known one if it gives the known header.
func chooseSplit(head []byte, line int64, flag byte, quotes *bool, known *Expected) split {
	if flag != 0 {
		return splitHead(head, line, dialectFor(head, flag, quotes))
	}
	if known != nil && known.Header && known.Delimiter != "" {
		if s := splitHead(head, line, dialectFor(head, known.Delimiter[0], quotes)); len(s.rows) > 0 && known.IsNamedBy(s.rows[0].cells) {
			return s
		}
	}
	return sniff(head, line, quotes)
}

// chooseNotation takes the flag's decimal mark, else the known one if the file is of the same kind.
func chooseNotation(flag, delimiter string, known *Expected) (notation, error) {
	switch {
	case flag != "":
		return parseDecimal(flag)
	case known != nil && known.Decimal != "" && known.Delimiter == delimiter:
		return parseDecimal(known.Decimal)
	case delimiter == ",":
		return plainNotation, nil
	}
	return eitherNotation, nil
}

// A rowParser turns chunks of delimited text into blocks. It is safe for concurrent use.
type rowParser struct {
	dialect
	notation notation
	uses     []Use // by column
	least    int   // the fewest fields that a row may have
}

func (p rowParser) parse(b *Block, data []byte, line int64) error {
	b.marks = append(b.marks, make([]marks, len(p.uses))...)
	s := &scanner{data: data, line: line, dialect: p.dialect}
	for s.pos < len(data) {
		if err := p.row(b, s); err != nil {
			return err
		}
	}
	return nil
}

// row appends the next row to b, unless it is blank.
func (p rowParser) row(b *Block, s *scanner) error {
	width, start, line := len(p.uses), len(b.cells), s.line
	b.cells = slices.Grow(b.cells, width)
	row := b.cells[start : start+width]
	fields, filled := 0, 0
	for last := false; !last; fields++ {
		if n := p.numbers(s, row, b.marks, fields); n > fields {
			fields, filled = n, n
		}
		var text []byte
		var err error
		if text, last, err = s.field(); err != nil {
			return err
		}
		if len(text) > 0 {
			filled = fields + 1
		}
		if fields < width {
			var seen marks
			row[fields], seen = b.parse(text, p.notation, p.uses[fields])
			b.marks[fields] |= seen
		}
	}
	switch {
	case filled == 0:
		if fields > 1 || width == 1 {
			b.Blanks = append(b.Blanks, line)
		}
		return nil
	case !rightLength(fields, filled, p.least, width):
		return wrongLength("line", line, fields, width)
	case fields < width:
		row[fields] = Missing
	}
	b.cells = b.cells[:start+width]
	b.endRow(line)
	return nil
}

// numbers is the fast path. From column j on, it reads bare numbers that the delimiter follows at
// once, and returns the first column that is anything else.
func (p rowParser) numbers(s *scanner, row []Cell, seen []marks, j int) int {
	if p.delimiter == p.notation.otherMark || p.hasRuns() {
		return j
	}
	data, pos := s.data, s.pos
	for ; j < len(row) && p.uses[j] == AsValue; j++ {
		value, end, mark := p.notation.scan(data, pos)
		if end == pos || end == len(data) || data[end] != p.delimiter || end-pos > exactDigits && mark == 0 {
			break
		}
		row[j], pos = numberCell(value), end+1
		seen[j] |= mark
	}
	s.pos = pos
	return j
}

func wrongLength(unit string, line int64, fields, width int) error {
	return Refuse("fix the row, quoting any cell that holds the delimiter; or say where the table is with --skip LINES or --delimiter",
		"%s %d has %s, but the table has %s", unit, line, phrase.Count(fields, "cell"), phrase.Count(width, "column"))
}
