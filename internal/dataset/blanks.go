package dataset

import (
	"fmt"
	"slices"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/phrase"
)

// blankRows decides what becomes of rows of empty cells when predicting. They are skipped at the
// end of the file, and where a key or the true label goes with each sample. Elsewhere only its
// position ties a prediction to its row, so they are rows of missing cells. If the encoding cannot
// fill those in they are refused, except in a file with labels, which is read as an import reads it.
type blankRows struct {
	enc      *encoder
	harmless bool    // skipping any of them is
	fillable bool    // the encoding has a value for every missing number
	pending  []int64 // the lines of those that no row has followed yet
	skipped  int64
	shifted  int64 // the line of the first that was skipped though its position matters
}

func newBlankRows(enc *encoder) *blankRows {
	return &blankRows{
		enc:      enc,
		harmless: enc.matching.key != absent || enc.matching.label != absent,
		fillable: !slices.ContainsFunc(enc.inputs, func(in input) bool { return in.required }),
	}
}

// encode passes on the rows of b, each after the blank ones above it.
func (r *blankRows) encode(b *formats.Block, fn func(*Sample) error) error {
	if r.harmless {
		r.skipped += int64(len(b.Blanks))
	} else {
		r.pending = append(r.pending, b.Blanks...)
	}
	for i, line := range b.Lines {
		for ; len(r.pending) > 0 && r.pending[0] < line; r.pending = r.pending[1:] {
			if err := r.encodeBlank(b, r.pending[0], fn); err != nil {
				return err
			}
		}
		if err := r.enc.encodeRow(b, b.Row(i), line, fn); err != nil {
			return err
		}
	}
	return nil
}

func (r *blankRows) encodeBlank(b *formats.Block, line int64, fn func(*Sample) error) error {
	m := r.enc.matching
	switch {
	case r.fillable:
		return r.enc.encodeRow(b, slices.Repeat([]formats.Cell{formats.Missing}, len(m.table.Names)), line, fn)
	case !m.labelled:
		return formats.Refuse("remove the row or fill it in, or import the training data again without --missing drop",
			"%s %d has only empty cells, and skipping it would put the later predictions out of step with their rows", m.table.Unit, line)
	case r.shifted == 0:
		r.shifted = line
	}
	r.skipped++
	return nil
}

func (r *blankRows) notes() []string {
	notes := blankNote(r.skipped + int64(len(r.pending)))
	if r.shifted > 0 {
		notes[0] += fmt.Sprintf(", so from %s %d on the predictions are out of step with the file's rows", r.enc.matching.table.Unit, r.shifted)
	}
	return notes
}

func blankNote(blanks int64) []string {
	if blanks == 0 {
		return nil
	}
	return []string{"skipped " + phrase.Count(blanks, "row") + " of empty cells"}
}
