package model

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// A Row is one row to explain.
type Row struct {
	Features perceptron.Vector // unscaled
	Cells    map[string]string // as in dataset.Sample; nil if there are only features
}

// Reasons splits a score by source column, measured from the average training sample. The parts add up to the Score.
type Reasons struct {
	Outcome
	Parts []db.Reason `json:"parts"`
	// Words splits what the texts add, measured from an empty text. The largest part is first.
	Words []Word `json:"words,omitempty"`
}

// A Word is a word of a text, with its share in the terms that it is part of.
type Word struct {
	ColumnName   string  `json:"column_name"`
	Word         string  `json:"word"`
	Contribution float64 `json:"contribution"`
}

// Reasons completes the reasons that the database gave for a row. A model with text also needs the parts by feature.
func (m *Model) Reasons(row Row, reasons []db.Reason, byFeature []db.Part) (*Reasons, error) {
	o, err := m.outcome(row.Features)
	if err != nil {
		return nil, err
	}
	r := &Reasons{Outcome: o, Parts: reasons}
	for i, reason := range reasons {
		if reason.ColumnName == nil || row.Cells == nil || len(m.Encoding.Columns) == 0 {
			continue
		}
		r.Parts[i].Value = nil
		if cell, ok := row.Cells[*reason.ColumnName]; ok {
			r.Parts[i].Value = &cell
		}
	}
	for _, c := range m.Encoding.TextColumns() {
		terms := map[string]float64{}
		for _, part := range byFeature {
			if term, ok := strings.CutPrefix(part.Name(), c.Name+":"); ok && part.Class == o.Class && part.Value != 0 {
				terms[term] = part.Contribution
			}
		}
		r.Words = append(r.Words, wordsOf(c.Name, terms)...)
	}
	slices.SortStableFunc(r.Words, func(a, b Word) int { return cmp.Compare(math.Abs(b.Contribution), math.Abs(a.Contribution)) })
	return r, nil
}

// wordsOf shares each term's contribution equally among the words that it is part of. A 4-gram
// of a word that the vocabulary lacks stands for itself.
func wordsOf(column string, terms map[string]float64) (words []Word) {
	names := slices.Sorted(maps.Keys(terms))
	owners := map[string][]string{} // by 4-gram in brackets
	for _, name := range names {
		if marked := []rune("<" + name + ">"); !isGram(name) && !strings.Contains(name, " ") {
			for k := 0; k+4 <= len(marked); k++ {
				gram := "[" + string(marked[k:k+4]) + "]"
				owners[gram] = append(owners[gram], name)
			}
		}
	}
	sums := map[string]float64{}
	for _, name := range names {
		sharing := owners[name]
		if sharing == nil {
			sharing = strings.Split(name, " ")
		}
		for _, word := range sharing {
			sums[word] += terms[name] / float64(len(sharing))
		}
	}
	for _, word := range slices.Sorted(maps.Keys(sums)) {
		words = append(words, Word{column, word, sums[word]})
	}
	return words
}

// isGram tells a 4-gram from a word, which can hold a bracket only by being nothing else.
func isGram(term string) bool { return len(term) > 1 && term[0] == '[' }
