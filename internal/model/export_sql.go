package model

import (
	"fmt"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// maxTerms keeps a sum within the depth that PostgreSQL's default stack allows.
const maxTerms = 3000

// SQL returns one PostgreSQL expression for the label of a raw row.
func (m *Model) SQL(samples Rows) ([]byte, error) {
	scores, err := m.scoreExpressions(samples)
	if err != nil {
		return nil, err
	}
	classes := m.Dataset.Classes
	if len(scores) == 1 {
		return fmt.Appendf(nil, "CASE (%s) >= 0 WHEN true THEN %s WHEN false THEN %s END\n", scores[0], literal(classes[1]), literal(classes[0])), nil
	}
	for c, score := range scores {
		scores[c] = fmt.Sprintf("(%d, %s, %s)", c+1, literal(classes[c]), score)
	}
	return fmt.Appendf(nil, "(SELECT scores.label FROM (VALUES\n%s\n) scores(place, label, score) WHERE scores.score IS NOT NULL "+
		"ORDER BY scores.score DESC, scores.place LIMIT 1)\n", strings.Join(scores, ",\n")), nil
}

// ScoreSQL returns one PostgreSQL expression for the score of a raw row; with
// more than two classes, the highest.
func (m *Model) ScoreSQL(samples Rows) ([]byte, error) {
	scores, err := m.scoreExpressions(samples)
	if err != nil {
		return nil, err
	}
	if len(scores) == 1 {
		return []byte("(" + scores[0] + ")\n"), nil
	}
	return []byte("greatest(" + strings.Join(scores, ",\n") + ")\n"), nil
}

// scoreExpressions returns each plane's score, with its terms in the plain
// order, so that it has the same bits.
func (m *Model) scoreExpressions(samples Rows) (scores []string, err error) {
	if !m.Job.Linear() {
		return nil, &db.Error{
			Message: fmt.Sprintf("job %d uses the %s kernel, which has no plain SQL form", m.Job.ID, m.Job.Kernel),
			Next:    fmt.Sprintf("use `ctl predict %d FILE`, or export JSON", m.Job.ID),
		}
	}
	encoding, scorer := m.Encoding, m.Scorer
	if encoding.Format == dataset.FormatLIBSVM {
		for _, plane := range scorer.Planes {
			scores = append(scores, arrayScore(plane, scorer.Scaling))
		}
		return scores, nil
	}
	t := tableScore{encoding: encoding, scaling: scorer.Scaling}
	if t.flags, err = flagFeatures(m.Dataset, samples); err != nil {
		return nil, err
	}
	for _, plane := range scorer.Planes {
		terms := t.terms(plane.Weights)
		if len(terms) > maxTerms {
			return nil, &db.Error{
				Message: fmt.Sprintf("the score has %d terms, and an SQL expression can have %d", len(terms), maxTerms),
				Next:    "use perceptron.predict_row, or export JSON",
			}
		}
		scores = append(scores, strings.Join(append(terms, float(plane.Bias)), "\n  + "))
	}
	return scores, nil
}

// flagFeatures says which features are only ever 0 or 1, and so may come from a boolean column.
func flagFeatures(d *db.Dataset, samples Rows) ([]bool, error) {
	flags := make([]bool, d.Features)
	for j := range flags {
		flags[j] = true
	}
	err := samples(func(s *dataset.Sample) error {
		for j, x := range (perceptron.Vector{Indices: s.Indices, Values: s.Values}).All() {
			flags[j] = flags[j] && (x == 0 || x == 1)
		}
		return nil
	})
	return flags, err
}

// arrayScore scores the columns indices and features, as perceptron.samples has
// them: LIBSVM data has no other form as a table.
func arrayScore(plane perceptron.Plane, scaling *perceptron.Scaling) string {
	var indices, weights, scales []string
	for j, w := range plane.Weights.All() {
		_, scale := scaling.Of(j)
		indices, weights, scales = append(indices, fmt.Sprint(j+1)), append(weights, digits(w)), append(scales, digits(scale))
	}
	list := func(values []string, kind string) string {
		return fmt.Sprintf("('{%s}'::%s[])", strings.Join(values, ","), kind)
	}
	value := "entry.x"
	if scaling != nil {
		value = "(entry.x / " + list(scales, "float8") + "[entry.place])"
	}
	// width_bucket is a binary search.
	return fmt.Sprintf("(SELECT coalesce(sum(%s[entry.place] * %s ORDER BY entry.i), 0)\n"+
		"  FROM (SELECT e.i, e.x, width_bucket(e.i, known.list) AS place, known.list FROM unnest(indices, features) e(i, x), (SELECT %s) known(list)) entry\n"+
		"  WHERE entry.list[entry.place] = entry.i) + %s", list(weights, "float8"), value, list(indices, "integer"), float(plane.Bias))
}
