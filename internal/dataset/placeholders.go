package dataset

import (
	"regexp"
	"slices"

	"perceptrail/internal/dataset/formats"
)

// placeholder matches a spreadsheet's errors, and what people write where they have no number.
var placeholder = regexp.MustCompile(`(?i)^(#\pL[\pL/0_]*[!?]?|err:\d+|[−\p{Pd}._*#]+|none|nil|missing|unknown|n\.[ad]\.?|<na>|\\N)$`)

// placeholders returns the words of a watched column if they seem to stand for missing numbers,
// however many cells they fill: known placeholders among numbers that vary, or one or two repeated
// words among many distinct numbers. Otherwise it returns nil.
func (s *survey) placeholders(j int) []string {
	const fewWords, manyNumbers = 2, 10
	if s.numbers(j) == 0 {
		return nil
	}
	t := s.tally(j)
	words := slices.DeleteFunc(t.sorted(), formats.IsNumber)
	numbers := t.distinct() - len(words)
	known := numbers >= 2 && !slices.ContainsFunc(words, func(word string) bool { return !placeholder.MatchString(word) })
	repeated := numbers >= manyNumbers && len(words) <= fewWords && !slices.ContainsFunc(words, func(word string) bool { return t.counts[t.index[word]] == 1 })
	if len(words) == 0 || !known && !repeated {
		return nil
	}
	return words
}
