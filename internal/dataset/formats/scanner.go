package formats

import (
	"bytes"

	"perceptrail/internal/phrase"
)

// blankRuns is the delimiter that stands for any run of spaces and tabs.
const blankRuns = ' '

// A dialect says how delimited text is cut into fields.
type dialect struct {
	delimiter  byte
	bareQuotes bool // quotes are ordinary characters
	padded     bool // a run of tabs counts as one
}

// hasRuns reports whether any number of delimiters may stand between two fields.
func (d dialect) hasRuns() bool { return d.delimiter == blankRuns || d.padded }

// A scanner splits delimited text into fields. Quoting follows RFC 4180, except that blanks may
// surround a quoted field and that a quote inside a bare field is an ordinary character.
type scanner struct {
	data []byte
	pos  int
	line int64
	dialect
	unquoted []byte
}

func (s *scanner) isPadding(c byte) bool {
	return c == ' ' || c == '\t' && (s.delimiter != '\t' || s.padded)
}

func (s *scanner) endsField(c byte) bool {
	return c == s.delimiter || isLineEnd(c) || c == '\t' && s.delimiter == blankRuns
}

func (s *scanner) skipPadding() {
	for s.pos < len(s.data) && s.isPadding(s.data[s.pos]) {
		s.pos++
	}
}

// field returns the next field, trimmed and valid until the next call, and whether it ends its row.
func (s *scanner) field() (text []byte, last bool, err error) {
	s.skipPadding()
	if s.pos < len(s.data) && s.data[s.pos] == '"' && !s.bareQuotes {
		text, err = s.quoted()
	} else {
		start := s.pos
		for s.pos < len(s.data) && !s.endsField(s.data[s.pos]) {
			s.pos++
		}
		text = s.data[start:s.pos]
	}
	if err != nil {
		return nil, false, err
	}
	s.skipPadding()
	if last = s.pos == len(s.data) || isLineEnd(s.data[s.pos]); last {
		s.pos = afterLineEnd(s.data, s.pos)
		s.line++
	} else if !s.hasRuns() {
		s.pos++
	}
	return bytes.TrimSpace(text), last, nil
}

// quoted reads the field whose opening quote is at s.pos.
func (s *scanner) quoted() ([]byte, error) {
	const hint = `a cell that starts with a quote must end with one, and a quote inside it is written twice (""); ` + quotesHint
	end := closingQuote(s.data, s.pos)
	if end < 0 {
		return nil, Refuse(hint, "line %d: a quote is never closed", s.line)
	}
	text := s.data[s.pos+1 : end]
	s.pos = end + 1
	if !s.hasRuns() {
		s.skipPadding()
	}
	if s.pos < len(s.data) && !s.endsField(s.data[s.pos]) {
		return nil, Refuse(hint, "line %d: text follows the closing quote of %s", s.line, phrase.Quote(string(text)))
	}
	s.unquoted = s.unquoted[:0]
	for i := 0; i < len(text); i++ {
		s.unquoted = append(s.unquoted, text[i])
		switch {
		case text[i] == '"':
			i++
		case isLineEnd(text[i]) && afterLineEnd(text, i) == i+1:
			s.line++
		}
	}
	return s.unquoted, nil
}

// closingQuote returns the position of the quote that closes the one at data[open], or -1.
func closingQuote(data []byte, open int) int {
	for i := open + 1; ; i += 2 {
		next := bytes.IndexByte(data[i:], '"')
		if next < 0 {
			return -1
		}
		if i += next; i+1 == len(data) || data[i+1] != '"' {
			return i
		}
	}
}

// lastRowEnd returns the length of the whole rows in s.data, which must begin with a row. It jumps
// from quote to quote, so text without any costs almost nothing.
func (s *scanner) lastRowEnd() int {
	data := s.data[:lastLineEnd(s.data)]
	end := 0
	for bare := 0; ; {
		next := bytes.IndexByte(data[bare:], '"')
		if next < 0 || s.bareQuotes {
			return len(data)
		}
		at := bare + next
		if i := bytes.LastIndexAny(data[bare:at], "\r\n"); i >= 0 {
			end = bare + i + 1
		}
		if s.startsField(at) {
			if at = closingQuote(data, at); at < 0 {
				return end
			}
		}
		bare = at + 1
	}
}

func (s *scanner) startsField(i int) bool {
	for i > 0 && !s.endsField(s.data[i-1]) && s.isPadding(s.data[i-1]) {
		i--
	}
	return i == 0 || s.endsField(s.data[i-1])
}

// record returns the fields of the next row, with capacity for the expected number.
func (s *scanner) record(expected int) (record, error) {
	r := record{line: s.line, offset: s.pos, quoted: s.data[s.pos] == '"', cells: make([]string, 0, expected)}
	for len(r.cells) <= MaxColumns {
		text, last, err := s.field()
		if err != nil {
			return record{line: r.line, offset: r.offset}, err
		}
		if r.cells = append(r.cells, string(text)); last {
			break
		}
	}
	r.end = s.pos
	return r, nil
}

// skipRow passes over the next row. It returns how many fields that has, with and without the empty
// ones at its end.
func (s *scanner) skipRow() (fields, filled int, err error) {
	for last := false; !last && err == nil; {
		var text []byte
		text, last, err = s.field()
		if fields++; len(text) > 0 {
			filled = fields
		}
	}
	return fields, filled, err
}

// skipLineFrom goes on after the first line of a row that cannot be split.
func (s *scanner) skipLineFrom(start int) {
	_, rest := cutLine(s.data[start:])
	s.pos = len(s.data) - len(rest)
}
