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
	column  int  // in the table
	feature int  // its first, from 0
	numeric bool // as its kind is
	marker  int  // the feature that marks a gap, or absent

	// The column's kind sets the rest.
	required bool // a missing cell is refused
	// encode sets the cell's features in the encoder's sample, in ascending order.
	encode         func(*formats.Block, formats.Cell) error
	filled         int64  // missing cells that were filled in
	filledElements int64  // missing elements of arrays that were filled in
	noun           string // what one of them would have held
	ignored        int64  // cells that set no feature
	why            string // they were, in words that follow their count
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
	enc.inputs = make([]input, 0, len(e.Columns)) // It never grows, so the kinds may keep pointers into it.
	for i, c := range e.Columns {
		if !c.isInput() {
			continue
		}
		in := input{column: m.columns[i], feature: c.Feature - 1, numeric: c.isNumeric(), marker: absent}
		if c.Marked {
			in.marker = c.marker()
		}
		enc.inputs = append(enc.inputs, in)
		c.kind().prepare(c, enc, &enc.inputs[len(enc.inputs)-1])
		if in.column == absent {
			enc.inputs[len(enc.inputs)-1].lack(m.label)
		}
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

// lack makes every cell of a column that the table lacks a missing one, and counts none. standIn is any column of the table.
func (in *input) lack(standIn int) {
	encode := in.encode
	in.column, in.numeric = standIn, false
	in.encode = func(b *formats.Block, _ formats.Cell) error {
		err := encode(b, formats.Missing)
		in.filled, in.ignored = 0, 0
		return err
	}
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
	enc.setGroup(b, row)
	if err := enc.setLabel(b, row); err != nil {
		return err
	}
	if err := enc.setFeatures(b, row); err != nil {
		return err
	}
	if enc.encoding.By != "" {
		enc.setBy(b, row)
	}
	if enc.encoding.KeepCells {
		enc.setCells(b, row)
	}
	return fn(&enc.sample)
}

func (enc *encoder) setCells(b *formats.Block, row []formats.Cell) {
	enc.sample.Cells = map[string]string{}
	for i, c := range enc.encoding.Columns {
		if j := enc.matching.columns[i]; c.isInput() && row[j] != formats.Missing {
			enc.sample.Cells[c.Name] = string(b.SpellKey(nil, row[j]))
		}
	}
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
	enc.scratch = e.spellLabel(enc.scratch[:0], b, row[enc.matching.label])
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
	if s.Indices != nil {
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
		if c := row[in.column]; in.numeric && c.IsPlain() {
			s.set(in.feature, c.Plain())
		} else if err := in.encode(b, c); err != nil {
			return err
		}
	}
	return nil
}

// set gives a feature its value. In a sparse sample it must follow those that are set.
func (s *Sample) set(feature int, value float64) {
	if s.Indices == nil {
		s.Values[feature] = value
	} else if value != 0 {
		s.Values, s.Indices = append(s.Values, value), append(s.Indices, int32(feature))
	}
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
			s.set(int(feature), value)
		}
	}
}

// notes counts what the rows so far had that the encoding's own dataset did not.
func (enc *encoder) notes() []string {
	var notes []string
	e := enc.encoding
	for _, in := range enc.inputs {
		if in.ignored > 0 {
			notes = append(notes, fmt.Sprintf("column %s has %s %s", phrase.Quote(enc.matching.table.Names[in.column]), phrase.Count(in.ignored, "cell"), in.why))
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
