package dataset

import (
	"regexp"
	"strings"
	"unicode"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// isProse reports whether a column's words are better taken as text than as categories. The more
// its cells repeat, the longer they must be.
func (t *tally) isProse() bool {
	const manyPhrases = 200
	switch words := t.meanWords(); {
	case words >= 6:
		return true
	case words >= 3:
		return t.distinct() > manyPhrases || 2*int64(t.distinct()) > t.cells
	default:
		return words >= 1.75 && t.freeText()
	}
}

// isCodes reports whether a column that is no prose has so few repeats that a model could only
// learn its rows by heart.
func (t *tally) isCodes() bool { return t.freeText() && (t.nearlyUnique() || t.full) }

// serialLike matches a number with a prefix, such as "C536379" or "PC 17599".
var serialLike = regexp.MustCompile(`^\pL\S*( \S+)?\d$`)

// mixedCodes reports whether column j holds mostly distinct serial numbers, of which most have only
// digits and at least a tenth have a prefix. That is too many for mistakes in a column of numbers.
func (s *survey) mixedCodes(j int) bool {
	t := s.tally(j)
	if s.numbers(j) < s.columns[j].words || s.columns[j].fractional || !t.freeText() {
		return false
	}
	prefixed := 0
	for value := range t.index {
		if serialLike.MatchString(value) {
			prefixed++
		}
	}
	return prefixed >= 5 && 10*prefixed >= t.distinct()
}

func (p *planner) leaveOutCodes(j int) {
	p.codes = append(p.codes, j)
	p.leaveOut(j, "codes that are nearly all distinct; --text "+p.table.Argument(j)+" keeps them")
}

func (p *planner) onlyCodes() error {
	j := p.codes[0]
	return formats.Refuse("to learn from their spelling, pass --text "+p.table.Argument(j),
		"has no feature: column %s holds codes that are nearly all distinct", phrase.Quote(p.table.Names[j]))
}

// meanWords returns the mean number of words in a cell. It looks at the first values only, which
// are enough to tell.
func (t *tally) meanWords() float64 {
	const enough = 2000
	var quarters, cells int64
	for value, i := range t.index {
		if i < enough {
			quarters, cells = quarters+t.counts[i]*quarterWords(value), cells+t.counts[i]
		}
	}
	return float64(quarters) / float64(4*max(cells, 1))
}

// These scripts put no spaces between words. A word has about two characters in the first, and four in the second.
var (
	ideographic = []*unicode.RangeTable{unicode.Han, unicode.Hiragana, unicode.Katakana}
	unspaced    = []*unicode.RangeTable{unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Tibetan}
)

// quarterWords estimates the words in a cell, in quarters of a word. A word has a letter or is an
// emoji. A cell of one or two words with a digit, such as a postcode, counts as one word.
func quarterWords(cell string) (quarters int64) {
	var spaced int64
	for field := range strings.FieldsSeq(cell) {
		var word bool
		for _, r := range field {
			switch {
			case r > unicode.MaxLatin1 && unicode.In(r, ideographic...):
				quarters += 2
			case r > unicode.MaxLatin1 && unicode.In(r, unspaced...):
				quarters++
			default:
				word = word || unicode.IsLetter(r) || unicode.Is(unicode.So, r)
			}
		}
		if word {
			spaced++
		}
	}
	if quarters += 4 * spaced; quarters <= 8 && strings.ContainsFunc(cell, unicode.IsDigit) {
		return min(quarters, 4)
	}
	return quarters
}
