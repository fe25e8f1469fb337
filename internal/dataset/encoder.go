package dataset

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// An encoder turns the rows of blocks into samples. Importing and predicting share it.
type encoder struct {
	encoding *Encoding
	matching *matching
	inputs   []input
	keep     rowFilter
	labels   map[string]knownLabel // by canonical spelling
	trained  map[string]bool       // the encoding's Labels
	classes  map[string]int
	sample   Sample
	scratch  []byte

	unseenIndices int64
	unseenLabels  map[string]int64
}

// An input is a column that features come from.
type input struct {
	column     int // in the table
	feature    int // its first, from 0
	categories map[string]int
	fill       *float64
	filled     int64
	unseen     int64
	example    string // of a category never seen
}

type knownLabel struct {
	renamed, class string
	index          int
	unseen         bool
}

// A rowFilter says whether a row becomes a sample. With a nil filter every row does.
type rowFilter func(b *formats.Block, row []formats.Cell) bool

func newEncoder(e *Encoding, m *matching) *encoder {
	enc := &encoder{encoding: e, matching: m, labels: map[string]knownLabel{}, trained: map[string]bool{}, unseenLabels: map[string]int64{}}
	enc.inputs = make([]input, 0, len(e.Columns))
	for i, c := range e.Columns {
		if !c.isInput() {
			continue
		}
		in := input{column: m.columns[i], feature: c.Feature - 1, fill: c.Fill}
		if c.Kind == KindCategory {
			in.categories = positions(c.Categories)
		}
		enc.inputs = append(enc.inputs, in)
	}
	for _, label := range e.Labels {
		enc.trained[label] = true
	}
	if e.Sparse || e.Format == FormatLIBSVM {
		enc.sample.Indices = []int32{}
	} else {
		enc.sample.Values = make([]float64, e.Features)
	}
	return enc
}

func positions(words []string) map[string]int {
	index := make(map[string]int, len(words))
	for i, word := range words {
		index[word] = i
	}
	return index
}

func (enc *encoder) encode(b *formats.Block, fn func(*Sample) error) error {
	for i, line := range b.Lines {
		row := b.Row(i)
		if enc.keep != nil && !enc.keep(b, row) {
			continue
		}
		if err := enc.encodeRow(b, row, line, fn); err != nil {
			return err
		}
	}
	return nil
}

func (enc *encoder) encodeRow(b *formats.Block, row []formats.Cell, line int64, fn func(*Sample) error) error {
	enc.sample.Line = line
	enc.setKey(b, row)
	if err := enc.setLabel(b, row); err != nil {
		return err
	}
	if err := enc.setFeatures(b, row); err != nil {
		return err
	}
	return fn(&enc.sample)
}

func (enc *encoder) setKey(b *formats.Block, row []formats.Cell) {
	if j := enc.matching.key; j != absent {
		enc.scratch = b.SpellKey(enc.scratch[:0], row[j])
		enc.sample.Key, enc.sample.HasKey = string(enc.scratch), row[j] != formats.Missing
	}
}

func (enc *encoder) setLabel(b *formats.Block, row []formats.Cell) error {
	s, e := &enc.sample, enc.encoding
	if enc.matching.label == absent {
		s.Class = absent
		return nil
	}
	enc.scratch = b.Spell(enc.scratch[:0], row[enc.matching.label])
	label, ok := enc.labels[string(enc.scratch)]
	if !ok {
		word := string(enc.scratch)
		label = enc.lookUp(word)
		// Counting such a label among the rest would quietly spoil an evaluation.
		if label.unseen && e.Positive != "" && likeness(label.renamed) == likeness(e.Positive) && label.renamed != e.Positive {
			return formats.Refuse("pass "+mapFlag(word, e.Positive), "%s: the label %s is nearly the positive one, %s",
				enc.matching.table.Place(s.Line, enc.matching.label), phrase.Quote(word), phrase.Quote(e.Positive))
		}
		if len(enc.labels) < MaxCategories {
			enc.labels[word] = label
		}
	}
	if label.unseen && len(enc.unseenLabels) < MaxClasses {
		enc.unseenLabels[label.renamed]++
	}
	s.Label, s.Class = label.class, label.index
	return nil
}

func (enc *encoder) lookUp(word string) knownLabel {
	label := knownLabel{renamed: enc.encoding.rename(word), index: absent}
	label.class = enc.encoding.class(label.renamed)
	label.unseen = label.renamed != "" && len(enc.trained) > 0 && !enc.trained[label.renamed]
	if index, ok := enc.classes[label.class]; ok {
		label.index = index
	}
	return label
}

func (enc *encoder) setFeatures(b *formats.Block, row []formats.Cell) error {
	s := &enc.sample
	dense := s.Indices == nil
	if !dense {
		s.Values, s.Indices = s.Values[:0], s.Indices[:0]
	} else {
		clear(s.Values)
	}
	if enc.matching.table.Sparse {
		enc.setEntries(row[1:])
		return nil
	}
	for i := range enc.inputs {
		in := &enc.inputs[i]
		c := row[in.column]
		feature, value := in.feature, c.Plain()
		if in.categories != nil {
			feature, value = enc.category(b, in, c)
		} else if !c.IsPlain() {
			var err error
			if value, err = enc.number(b, in, c); err != nil {
				return err
			}
		}
		if dense {
			s.Values[feature] = value
		} else if value != 0 {
			s.Values, s.Indices = append(s.Values, value), append(s.Indices, int32(feature))
		}
	}
	return nil
}

// category returns the feature that a cell sets, and its value: 0 for a category never seen.
func (enc *encoder) category(b *formats.Block, in *input, c formats.Cell) (feature int, value float64) {
	if enc.scratch = b.Spell(enc.scratch[:0], c); c == formats.Missing {
		enc.scratch = append(enc.scratch, MissingCategory...)
	}
	if i, ok := in.categories[string(enc.scratch)]; ok {
		return in.feature + i, 1
	}
	if in.unseen++; in.unseen == 1 {
		in.example = string(enc.scratch)
	}
	return in.feature, 0
}

func (enc *encoder) number(b *formats.Block, in *input, c formats.Cell) (float64, error) {
	if value, ok := b.Number(c); ok {
		return value, nil
	}
	if c == formats.Missing && in.fill != nil {
		in.filled++
		return *in.fill, nil
	}
	t := enc.matching.table
	place := t.Place(enc.sample.Line, in.column)
	if c == formats.Missing {
		return 0, formats.Refuse("fill the cell, or use a dataset imported with --missing mean or --missing zero",
			"%s: the cell is missing, and the dataset has no value to put there", place)
	}
	word := string(b.Spell(nil, c))
	hint := "fix the cell"
	if t.NeedsDecimalFlag(word) {
		hint = formats.DecimalHint
	} else if in.fill != nil && placeholder.MatchString(word) {
		hint = "empty the cell, and it is filled in as a missing number"
	}
	return 0, formats.Refuse(hint, "%s: %s is not a number", place, phrase.Quote(word))
}

func (enc *encoder) setEntries(entries []formats.Cell) {
	s := &enc.sample
	for ; len(entries) > 0; entries = entries[2:] {
		feature, value := int64(entries[0])-int64(enc.encoding.IndexBase), entries[1].Plain()
		switch {
		case value == 0:
		case feature < 0 || feature >= int64(enc.encoding.Features):
			enc.unseenIndices++
		default:
			s.Values, s.Indices = append(s.Values, value), append(s.Indices, int32(feature))
		}
	}
}

// fillNote counts the missing numbers that were filled in so far.
func (enc *encoder) fillNote() []string {
	var filled int64
	var names []string
	for _, in := range enc.inputs {
		if in.filled > 0 {
			filled, names = filled+in.filled, append(names, enc.matching.table.Names[in.column])
		}
	}
	if filled == 0 {
		return nil
	}
	with := map[string]string{MissingMean: "the column's mean", MissingZero: "0"}[enc.encoding.Missing]
	return []string{fmt.Sprintf("filled %s with %s, in %s", phrase.Count(filled, "missing number"), with, phrase.QuoteAll(names))}
}

// notes counts what the rows so far had that the encoding's own dataset did not.
func (enc *encoder) notes() []string {
	var notes []string
	e := enc.encoding
	for _, in := range enc.inputs {
		if in.unseen > 0 {
			notes = append(notes, fmt.Sprintf("column %s: ignored %s with a category never seen in training, such as %s",
				phrase.Quote(enc.matching.table.Names[in.column]), phrase.Count(in.unseen, "cell"), phrase.Quote(in.example)))
		}
	}
	if enc.unseenIndices > 0 {
		notes = append(notes, fmt.Sprintf("ignored %s with an index never seen in training, outside %d to %d",
			phrase.Count(enc.unseenIndices, "value"), e.IndexBase, e.IndexBase+e.Features-1))
	}
	if len(enc.unseenLabels) > 0 {
		notes = append(notes, enc.unseenLabelNote())
	}
	return notes
}

func (enc *encoder) unseenLabelNote() string {
	trained := map[string]string{}
	for _, label := range enc.encoding.Labels {
		trained[likeness(label)] = label
	}
	labels := slices.Sorted(maps.Keys(enc.unseenLabels))
	var rows int64
	var flags []string
	for _, label := range labels {
		rows += enc.unseenLabels[label]
		if twin, ok := trained[likeness(label)]; ok {
			flags = append(flags, mapFlag(label, twin))
		}
	}
	note := fmt.Sprintf("%s with a label never seen in training: %s", phrase.Count(rows, "row"), phrase.QuoteAll(labels))
	if flags != nil {
		note += "; to rename, pass " + strings.Join(flags, " ")
	}
	return note
}
