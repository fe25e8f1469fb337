package dataset

import (
	"context"
	"maps"
	"slices"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// A code is a number with zeros that its value does not need, such as the version 1.10 or the
// account 007. It is the label of its value, unless a key of Encoding.LabelMap spells it as it is.

// spellLabel appends a label's canonical spelling, or its own if it is a code that LabelMap renames.
func (e *Encoding) spellLabel(dst []byte, b *formats.Block, c formats.Cell) []byte {
	if e.LabelMap != nil {
		written := b.SpellKey(dst, c)
		if _, ok := e.LabelMap[string(written[len(dst):])]; ok {
			return written
		}
	}
	return b.Spell(dst, c)
}

func isCode(label string) bool { return formats.IsNumber(label) && formats.IsCode([]byte(label)) }

// eachLabel calls fn for the label of every row that is kept and has one.
func (p *planner) eachLabel(ctx context.Context, label int, fn func(*formats.Block, formats.Cell)) error {
	return p.spool.Each(ctx, func(b *formats.Block) error {
		for i := range b.Lines {
			if row := b.Row(i); row[label] != formats.Missing && (p.keep == nil || p.keep(b, row)) {
				fn(b, row[label])
			}
		}
		return nil
	})
}

// tallyLabels counts the labels of the rows that are kept, as spellLabel gives them.
func (p *planner) tallyLabels(ctx context.Context, label int) (*tally, error) {
	if !p.table.Spellings[label].Codes || p.encoding.LabelMap == nil {
		return p.survey.tally(label), nil
	}
	s, t := newSurvey(nil, MaxCategories+len(p.encoding.LabelMap)), &tally{index: map[string]int{}}
	return t, p.eachLabel(ctx, label, func(b *formats.Block, c formats.Cell) {
		s.scratch = p.encoding.spellLabel(s.scratch[:0], b, c)
		s.count(t, s.scratch)
	})
}

// clashingCodes returns, by their canonical spelling, the labels that are written in several ways.
func (p *planner) clashingCodes(ctx context.Context, label int) (map[string][]string, error) {
	const mostWays = 20
	ways := map[string][]string{}
	if !p.table.Spellings[label].Codes {
		return ways, nil
	}
	err := p.eachLabel(ctx, label, func(b *formats.Block, c formats.Cell) {
		value, written := string(b.Spell(nil, c)), b.SpellKey(nil, c)
		if !formats.IsCode(written) {
			written = []byte(value)
		}
		if known := ways[value]; len(known) < mostWays && !slices.Contains(known, string(written)) {
			ways[value] = append(known, string(written))
		}
	})
	maps.DeleteFunc(ways, func(_ string, written []string) bool { return len(written) < 2 })
	return ways, err
}

// holdsAmounts reports whether a column looks continuous, and not like a few codes such as 1.1, 1.10 and 1.2.
func (p *planner) holdsAmounts(ctx context.Context, j int) (bool, error) {
	if amounts := p.survey.continuous(j); !amounts || p.survey.tally(j).distinct() > fewClasses {
		return amounts, nil
	}
	ways, err := p.clashingCodes(ctx, j)
	return len(ways) == 0, err
}

// checkCodes refuses labels such as 1.1 and 1.10, until LabelMap says whether they are one class.
func (p *planner) checkCodes(ctx context.Context, label int) error {
	ways, err := p.clashingCodes(ctx, label)
	if err != nil {
		return err
	}
	e := p.encoding
	var clashing, merge, separate []string
	for _, value := range slices.Sorted(maps.Keys(ways)) {
		before := len(merge)
		for _, code := range ways[value] {
			if _, renamed := e.LabelMap[code]; !renamed && code != value {
				merge, separate = append(merge, mapFlag(code, value)), append(separate, mapFlag(code, code))
			}
		}
		if len(merge) > before {
			clashing = append(clashing, ways[value]...)
		}
	}
	if clashing != nil {
		return formats.Refuse("pass "+strings.Join(merge, " ")+" to merge them, or "+strings.Join(separate, " ")+" to keep them apart",
			"the labels %s differ only in zeros, so they may be equal numbers or different codes", phrase.QuoteAll(clashing))
	}
	// In a new dataset, a code with no rival stands for its value in every spelling.
	for _, code := range slices.Sorted(maps.Keys(e.LabelMap)) {
		value := formats.Canonical(code)
		if _, taken := e.LabelMap[value]; e.Labels == nil && isCode(code) && ways[value] == nil && !taken {
			e.LabelMap[value] = e.LabelMap[code]
			delete(e.LabelMap, code)
		}
	}
	return nil
}
