package dataset

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/dataset/text"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// KindText is a column of free text, with one feature for each term of Column.Vocabulary. A missing
// cell sets none.
const KindText = "text"

type textKind struct{}

func (textKind) name() string                         { return KindText }
func (textKind) numeric() bool                        { return false }
func (textKind) recognises(p *planner, j int) bool    { return p.survey.tally(j).isProse() }
func (textKind) check(*planner, int) *formats.Fault   { return nil }
func (textKind) suits(_ Column, word string) bool     { return !formats.IsNumber(word) }
func (textKind) sqlTerms(Column, *sqlWriter) []string { return nil } // The SQL export refuses text.
func (textKind) describe(c Column) string             { return phrase.Count(c.Terms, "term") }
func (textKind) schema(Column) []perceptron.Column    { return nil }

func (textKind) fit(ctx context.Context, p *planner, j int) error {
	var cell []byte
	fitted, err := text.Fit(text.MaxTerms, text.MaxRemembered/max(len(p.encoding.TextColumns()), 1), func(add func([]byte)) error {
		return p.spool.Each(ctx, func(b *formats.Block) (err error) {
			for i, line := range b.Lines {
				if row := b.Row(i); p.keep == nil || p.keep(b, row) {
					if cell = b.Spell(cell[:0], row[j]); len(cell) > text.MaxBytes {
						return textTooLong(p.table.Place(line, j))
					}
					add(cell)
				}
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	if len(fitted.Vocabulary.Terms) == 0 {
		return formats.Faults{*p.table.DropFault(j, "has no visible text")}.Refusal()
	}
	c := &p.columns[j]
	c.SetVocabulary(fitted.Vocabulary)
	c.UnseenIDF, p.encoding.Sparse, p.termsByText[j] = fitted.UnseenIDF, true, fitted.Texts
	c.Braces = p.survey.tally(j).mostly(func(word string) bool { return strings.HasPrefix(word, "{") && strings.HasSuffix(word, "}") })
	if fitted.LeftOut {
		p.cutVocabularies = append(p.cutVocabularies, c.Name)
	}
	return nil
}

// SetVocabulary gives a text column its terms. The caller numbers the features of later columns.
func (c *Column) SetVocabulary(v *text.Vocabulary) {
	c.Vocabulary, c.Terms, c.VocabularyDigest = v, len(v.Terms), v.Digest()
}

func textTooLong(place string) error {
	return formats.Refuse("shorten it, or split it into several rows", "%s: the text is longer than the limit of %d MiB", place, text.MaxBytes>>20)
}

// featureNames numbers the terms of a column whose vocabulary is not loaded.
func (textKind) featureNames(c Column) []string {
	names := make([]string, c.Terms)
	for i := range names {
		if c.Vocabulary == nil {
			names[i] = c.Name + ":#" + strconv.Itoa(i+1)
		} else {
			names[i] = c.Name + ":" + c.Vocabulary.Terms[i]
		}
	}
	return names
}

func (textKind) prepare(c Column, enc *encoder, in *input) {
	encoder, known := text.NewEncoder(c.Vocabulary, c.UnseenIDF), enc.matching.termsByText[in.column]
	var spelled []byte
	in.why = "whose text has no term seen in training"
	in.encode = func(b *formats.Block, cell formats.Cell) error {
		var positions []int32
		var values []float64
		if len(known) > 0 {
			positions, values = encoder.EncodeTerms(known[0], 0)
			known = known[1:]
		} else if spelled = b.Spell(spelled[:0], cell); len(spelled) <= text.MaxBytes {
			positions, values = encoder.Encode(spelled)
		} else {
			return textTooLong(enc.matching.table.Place(enc.sample.Line, in.column))
		}
		for i, position := range positions {
			enc.sample.set(in.feature+int(position), values[i])
		}
		if len(positions) == 0 && cell != formats.Missing {
			in.ignored++
		}
		return nil
	}
}

func (k textKind) summary(columns []Column) string {
	sizes := make([]string, len(columns))
	for i, c := range columns {
		sizes[i] = fmt.Sprintf("%s (%s)", phrase.Quote(c.Name), k.describe(c))
	}
	return fmt.Sprintf("text: %s, as words, word pairs and 4-grams: %s", phrase.Count(len(columns), "column"), phrase.List(sizes))
}

func (textKind) remarks(p *planner, m *matching) (lines []string) {
	for _, j := range m.where(func(c Column) bool { return c.Kind == KindText }) {
		if n := p.survey.columns[j].missing; n > 0 {
			lines = append(lines, fmt.Sprintf("took %s for empty text, in %s", phrase.Count(n, "missing cell"), phrase.Quote(p.table.Names[j])))
		}
	}
	if p.cutVocabularies != nil {
		lines = append(lines, fmt.Sprintf("kept only the commonest %s, which is the limit, in %s", phrase.Count(text.MaxTerms, "term"), phrase.QuoteAll(p.cutVocabularies)))
	}
	return lines
}

// TextColumns returns the encoding's own text columns, so that their vocabularies can be stored and loaded.
func (e *Encoding) TextColumns() (columns []*Column) {
	for j := range e.Columns {
		if e.Columns[j].Kind == KindText {
			columns = append(columns, &e.Columns[j])
		}
	}
	return columns
}
