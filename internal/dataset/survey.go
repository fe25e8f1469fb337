package dataset

import (
	"maps"
	"math"
	"slices"

	"perceptrail/internal/dataset/formats"
)

// A survey describes the columns of a table, in one pass and in bounded memory.
type survey struct {
	rows    int64
	columns []profile
	sums    []float64 // of each column's numbers, in file order
	watched []bool    // columns whose numbers are tallied too, and not just their words
	limit   int       // the most values in one tally
	bytes   int       // held by all tallies
	scratch []byte
}

// A profile describes one column.
type profile struct {
	missing, words         int64
	firstMissing, wordLine int64  // lines
	firstWord              string // the one at wordLine
	tally                  *tally // nil until there is something to tally

	// These are kept for watched columns only.
	fractional bool
	steps      int64 // numbers that are one more than the one before
	previous   float64
}

// A tally counts the distinct values of a column, until it is full.
type tally struct {
	index  map[string]int
	counts []int64
	cells  int64 // counted before it was full
	bytes  int
	full   bool
}

func newSurvey(watched []bool, limit int) *survey {
	return &survey{columns: make([]profile, len(watched)), sums: make([]float64, len(watched)), watched: watched, limit: limit}
}

func (s *survey) add(b *formats.Block, keep rowFilter) {
	sums, watched := s.sums, s.watched[:len(s.sums)]
	for i, line := range b.Lines {
		row := b.Row(i)
		if keep != nil && !keep(b, row) {
			continue
		}
		s.rows++
		for j, c := range row[:len(sums)] {
			if c.IsPlain() && !watched[j] {
				sums[j] += c.Plain()
			} else {
				s.addCell(b, j, c, line)
			}
		}
	}
}

func (s *survey) addCell(b *formats.Block, j int, c formats.Cell, line int64) {
	p := &s.columns[j]
	value, isNumber := b.Number(c)
	switch {
	case c == formats.Missing:
		if p.missing++; p.missing == 1 {
			p.firstMissing = line
		}
		return
	case isNumber:
		s.sums[j] += value
		if !s.watched[j] {
			return
		}
		p.fractional = p.fractional || value != math.Trunc(value)
		if p.tally != nil && value == p.previous+1 {
			p.steps++
		}
		p.previous = value
	default:
		if p.words++; p.words == 1 {
			p.wordLine, p.firstWord = line, string(b.Spell(nil, c))
		}
	}
	if p.tally == nil {
		p.tally = &tally{index: map[string]int{}}
	}
	if !p.tally.full {
		s.scratch = b.Spell(s.scratch[:0], c)
		s.count(p.tally, s.scratch)
	}
}

// Once all tallies together hold tallyBudget bytes, those above their own share stop growing. So
// many columns of free text cannot exhaust memory, nor crowd out a column with few values.
const (
	tallyBudget   = 64 << 20
	tallyShare    = 64 << 10
	tallyOverhead = 56 // bytes for each value, beside its text
)

func (s *survey) count(t *tally, word []byte) {
	if i, ok := t.index[string(word)]; ok {
		t.counts[i]++
		t.cells++
		return
	}
	if t.full = len(t.counts) == s.limit || s.bytes > tallyBudget && t.bytes > tallyShare; t.full {
		return
	}
	t.index[string(word)] = len(t.counts)
	t.counts = append(t.counts, 1)
	t.cells++
	t.bytes += len(word) + tallyOverhead
	s.bytes += len(word) + tallyOverhead
}

func (s *survey) filled(j int) int64  { return s.rows - s.columns[j].missing }
func (s *survey) numbers(j int) int64 { return s.filled(j) - s.columns[j].words }

// tally returns column j's tally, which is empty if nothing was counted.
func (s *survey) tally(j int) *tally {
	if t := s.columns[j].tally; t != nil {
		return t
	}
	return &tally{}
}

func (t *tally) distinct() int    { return len(t.counts) }
func (t *tally) sorted() []string { return slices.Sorted(maps.Keys(t.index)) }

// nearlyUnique reports whether over 90% of the cells are distinct.
func (t *tally) nearlyUnique() bool { return 10*int64(t.distinct()) > 9*t.cells }

// freeText reports whether there are 20 cells or more, and over half of them are distinct.
func (t *tally) freeText() bool { return t.cells >= 20 && 2*int64(t.distinct()) > t.cells }

// some reports whether any cell passes the test.
func (t *tally) some(is func(string) bool) bool {
	for word := range t.index {
		if is(word) {
			return true
		}
	}
	return false
}

// mostly reports whether over half of the cells pass the test.
func (t *tally) mostly(is func(string) bool) bool {
	var cells int64
	for word, i := range t.index {
		if is(word) {
			cells += t.counts[i]
		}
	}
	return 2*cells > t.cells
}

// countsUp reports whether a watched column counts up by one over all rows, and those are 10 or more.
func (s *survey) countsUp(j int) bool { return s.rows >= 10 && s.columns[j].steps == s.rows-1 }

// continuous reports whether a watched column looks like a measurement and not like classes: it has
// fractions, or too many whole values for the number of rows.
func (s *survey) continuous(j int) bool {
	t := s.tally(j)
	n := int64(t.distinct())
	if s.numbers(j) <= s.columns[j].words || n <= 2 {
		return false
	}
	return s.columns[j].fractional || t.full || n > 20 && n*n > t.cells || t.cells >= 10 && 2*n > t.cells
}
