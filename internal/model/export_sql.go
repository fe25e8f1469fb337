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

// maxTerms keeps a sum within the depth that PostgreSQL's default stack allows.
const maxTerms = 3000

// SQL returns one PostgreSQL expression for the label of a raw row, and one for its score; with more
// than two classes, the highest. Both are null if a score is not finite. It may read the samples of
// the model's dataset.
func (m *Model) SQL(samples Rows) (label, score string, err error) {
	scores, shared, err := m.scoresSQL(samples)
	if err != nil {
		return "", "", err
	}
	for k, score := range scores {
		scores[k] = "nullif(nullif(nullif(" + score + ", 'NaN'), 'Infinity'), '-Infinity')"
	}
	var from []string
	if shared != nil {
		// OFFSET keeps the planner from copying each value into every term that uses it.
		from = []string{"(SELECT " + strings.Join(shared, ",\n  ") + " OFFSET 0) cells"}
	}
	classes := m.Dataset.Classes
	if len(scores) == 1 {
		if score = scores[0]; from != nil {
			score = "(SELECT " + score + "\nFROM " + from[0] + ")"
		}
		return fmt.Sprintf("CASE %s >= 0 WHEN true THEN %s WHEN false THEN %s END", score, phrase.SQLLiteral(classes[1]), phrase.SQLLiteral(classes[0])), score, nil
	}
	from = append(from, "unnest(ARRAY["+strings.Join(scores, ",\n")+"]) WITH ORDINALITY scores(score, place)")
	best := " FROM " + strings.Join(from, ",\n") + "\nORDER BY scores.score DESC NULLS FIRST, scores.place LIMIT 1)"
	return "(SELECT CASE WHEN scores.score IS NOT NULL THEN " + phrase.SQLTexts(classes) + "[scores.place] END" + best, "(SELECT scores.score" + best, nil
}

// scoresSQL returns each plane's score, and the select list that they refer to.
func (m *Model) scoresSQL(samples Rows) (scores, shared []string, err error) {
	if !m.Job.Linear() {
		return nil, nil, &db.Error{
			Message: fmt.Sprintf("job %d uses the %s kernel, which has no plain SQL form", m.Job.ID, m.Job.Kernel),
			Next:    fmt.Sprintf("use `ctl predict %d FILE`, or export JSON", m.Job.ID),
		}
	}
	if columns := m.Encoding.TextColumns(); columns != nil {
		return nil, nil, &db.Error{
			Message: fmt.Sprintf("column %s is text, which has no plain SQL form", phrase.Quote(columns[0].Name)),
			Next:    "use perceptron.predict_row, or export JSON",
		}
	}
	if m.Encoding.Format == dataset.FormatLIBSVM {
		for _, plane := range m.Scorer.Planes {
			scores = append(scores, arrayScore(plane, m.Scorer.Transform.Scaling))
		}
		return scores, nil, nil
	}
	flags, err := m.flagFeatures(samples)
	if err != nil {
		return nil, nil, err
	}
	planes, shared := m.Encoding.SQLTerms(m.Scorer, flags)
	for k, terms := range planes {
		if len(terms) > maxTerms {
			return nil, nil, &db.Error{
				Message: fmt.Sprintf("the score has %d terms, and an SQL expression can have %d", len(terms), maxTerms),
				Next:    "use perceptron.predict_row, or export JSON",
			}
		}
		scores = append(scores, sumSQL(append(terms, dataset.SQLTerm{Value: phrase.SQLFloat(m.Scorer.Planes[k].Bias)})))
	}
	return scores, shared, nil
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
