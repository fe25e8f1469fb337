package model

import (
	"fmt"
	"slices"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// SQL returns one PostgreSQL expression for the label of a raw row, and one for its score; with more
// than two classes, the highest. Both are null if a score is not finite. It may read the samples of
// the model's dataset.
func (m *Model) SQL(samples Rows) (label, score string, err error) {
	s, err := m.scoresSQL(samples)
	if err != nil {
		return "", "", err
	}
	classes := m.Dataset.Classes
	if len(s.scores) > 1 {
		best := " FROM " + s.table() + "\nORDER BY scores.score DESC NULLS FIRST, scores.place LIMIT 1)"
		return "(SELECT CASE WHEN scores.score IS NOT NULL THEN " + phrase.SQLTexts(classes) + "[scores.place] END" + best, "(SELECT scores.score" + best, nil
	}
	if score = s.scores[0]; s.shared != nil {
		score = "(SELECT " + score + "\nFROM " + s.cells() + ")"
	}
	threshold := "0"
	if m.Scorer.Threshold != 0 {
		threshold = phrase.SQLFloat(m.Scorer.Threshold)
	}
	return fmt.Sprintf("CASE %s >= %s WHEN true THEN %s WHEN false THEN %s END", score, threshold, phrase.SQLLiteral(classes[1]), phrase.SQLLiteral(classes[0])), score, nil
}

// sqlScores holds each plane's score, and the select list that they refer to.
type sqlScores struct{ scores, shared []string }

func (s *sqlScores) add(sum string) {
	s.scores = append(s.scores, "nullif(nullif(nullif("+sum+", 'NaN'), 'Infinity'), '-Infinity')")
}

// cells is a subquery for the shared values. OFFSET keeps the planner from copying each into every term that uses it.
func (s *sqlScores) cells() string {
	return "(SELECT " + strings.Join(s.shared, ",\n  ") + " OFFSET 0) cells"
}

// table is a FROM list that gives scores.score and scores.place for each plane.
func (s *sqlScores) table() string {
	table := "unnest(ARRAY[" + strings.Join(s.scores, ",\n") + "]) WITH ORDINALITY scores(score, place)"
	if s.shared == nil {
		return table
	}
	return s.cells() + ",\n" + table
}

func (m *Model) scoresSQL(samples Rows) (s *sqlScores, err error) {
	if !m.Job.Linear() {
		return nil, &db.Error{
			Message: fmt.Sprintf("job %d uses the %s kernel, which has no plain SQL form", m.Job.ID, m.Job.Kernel),
			Next:    fmt.Sprintf("use `ctl predict %d FILE`, or export JSON", m.Job.ID),
		}
	}
	if columns := m.Encoding.TextColumns(); columns != nil {
		return nil, &db.Error{
			Message: fmt.Sprintf("column %s is text, which has no plain SQL form", phrase.Quote(columns[0].Name)),
			Next:    "use perceptron.predict_row, or export JSON",
		}
	}
	s = &sqlScores{}
	var flags []bool
	switch t := m.Scorer.Transform; {
	case m.Encoding.Format != dataset.FormatLIBSVM:
		if flags, err = m.flagFeatures(samples); err != nil {
			return nil, err
		}
	case t.Derived == nil && (t.Scaling == nil || !slices.ContainsFunc(t.Scaling.Offsets, func(offset float64) bool { return offset != 0 })):
		// The features that a row does not list add nothing.
		for _, plane := range m.Scorer.Planes {
			s.add(arrayScore(plane, t.Scaling))
		}
		return s, nil
	}
	var sums []string
	sums, s.shared = m.sumsSQL(flags)
	for _, sum := range sums {
		s.add(sum)
	}
	return s, nil
}

// sumsSQL returns the score of each plane, and the select list that they refer to. See [dataset.Encoding.SQLTerms].
func (m *Model) sumsSQL(flags []bool) (sums, shared []string) {
	planes, shared := m.Encoding.SQLTerms(m.Scorer, flags)
	for k, terms := range planes {
		sums = append(sums, sumSQL(append(terms, dataset.SQLTerm{Value: phrase.SQLFloat(m.Scorer.Planes[k].Bias)})))
	}
	return sums, shared
}

// flagFeatures says which features are only ever 0, 1 or their column's fill value.
func (m *Model) flagFeatures(samples Rows) ([]bool, error) {
	flags, fills := slices.Repeat([]bool{true}, m.Encoding.Features), make([]float64, m.Encoding.Features)
	for _, c := range m.Encoding.Columns {
		if c.Fill != nil {
			fills[c.Feature-1] = *c.Fill
		}
	}
	return flags, samples(func(s *dataset.Sample) error {
		for j, x := range (perceptron.Vector{Indices: s.Indices, Values: s.Values}).All() {
			flags[j] = flags[j] && (x == 0 || x == 1 || x == fills[j])
		}
		return nil
	})
}

// arrayScore scores the columns indices and features, as perceptron.samples has
// them: LIBSVM data has no other form as a table.
func arrayScore(plane perceptron.Plane, scaling *perceptron.Scaling) string {
	var indices []int32
	var scales []float64
	for j := range plane.Weights.All() {
		_, scale := scaling.Of(j)
		indices, scales = append(indices, j+1), append(scales, scale)
	}
	value := "entry.x"
	if scaling != nil {
		value = "(entry.x / " + phrase.SQLArray(scales, "float8") + "[entry.place])"
	}
	// width_bucket is a binary search.
	return fmt.Sprintf("(SELECT coalesce(sum(%s[entry.place] * %s ORDER BY entry.i), 0)\n"+
		"  FROM (SELECT e.i, e.x, width_bucket(e.i, known.list) AS place, known.list FROM unnest(indices, features) e(i, x), (SELECT %s) known(list)) entry\n"+
		"  WHERE entry.list[entry.place] = entry.i) + %s",
		phrase.SQLArray(plane.Weights.Values, "float8"), value, phrase.SQLArray(indices, "integer"), phrase.SQLFloat(plane.Bias))
}
