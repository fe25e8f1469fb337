package model

import (
	"fmt"
	"math"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/phrase"
)

// ProbabilitySQL returns one PostgreSQL expression for the probability that a raw row is of a class.
// With "" that is the positive one of two, or of more the likeliest. See [Model.SQL].
func (m *Model) ProbabilitySQL(samples Rows, class string) (string, error) {
	if err := m.RequireProbabilities(); err != nil {
		return "", err
	}
	classes, filter := m.Dataset.Classes, ""
	if class == "" && len(classes) == 2 {
		class = classes[m.PositiveClass()]
	}
	if class != "" {
		place := max(slices.Index(classes, class), slices.Index(classes, dataset.Canonical(class)))
		if place < 0 {
			return "", &db.Error{Message: "the model has no class " + phrase.Quote(class), Next: "give one of " + phrase.QuoteAll(classes)}
		}
		filter = fmt.Sprintf(" FILTER (WHERE place = %d)", place+1)
	}
	s, err := m.scoresSQL(samples)
	if err != nil {
		return "", err
	}
	c := m.Scorer.Calibration
	logit := phrase.SQLFloat(c.Slope) + " * scores.score"
	if len(classes) == 2 {
		s.scores = slices.Insert(s.scores, 0, "0")
		logit = "CASE scores.place WHEN 1 THEN 0 ELSE " + logit + " + " + phrase.SQLFloat(c.Intercept) + " END"
	}
	gaps := fmt.Sprintf("SELECT scores.place, %[1]s - max(%[1]s) OVER () AS x\nFROM %[2]s", logit, s.table())
	return fmt.Sprintf("(SELECT CASE count(e) WHEN count(*) THEN max(e)%s / sum(e ORDER BY place) END\nFROM (%s) powers)", filter, expSQL(gaps)), nil
}

// expSQL turns a query for place and x ≤ 0 into one for place and e, which is exp(x) as
// docs/arithmetic.md defines it. PostgreSQL's own exp has other bits on other machines.
func expSQL(query string) string {
	return fmt.Sprintf(`SELECT place, %s AS e
FROM (SELECT place, x, k, %s AS r
FROM (SELECT place, x, %s AS k
FROM (%s) gaps OFFSET 0) exponents OFFSET 0) remainders OFFSET 0`, expPowerSQL("x", "k", "r"), expRemainderSQL("x", "k"), expExponentSQL("x"), query)
}

// The next three functions are the steps of exp(x): k, then r, then the result.

func expExponentSQL(x string) string {
	return fmt.Sprintf("floor(%s * %s + 0.5::float8)", x, phrase.SQLFloat(math.Log2E))
}

func expRemainderSQL(x, k string) string {
	const ln2High = 0x1.62e42feep-1
	return fmt.Sprintf("%[1]s - %[2]s * %[3]s - %[2]s * %[4]s", x, k, phrase.SQLFloat(ln2High), phrase.SQLFloat(math.Ln2-ln2High))
}

func expPowerSQL(x, k, r string) string {
	factorial := 6227020800.0 // 13!
	series := phrase.SQLFloat(1 / factorial)
	for n := 13.0; n > 0; n-- {
		factorial /= n
		series = "(" + series + " * " + r + " + " + phrase.SQLFloat(1/factorial) + ")"
	}
	return fmt.Sprintf("CASE WHEN %s < -708 THEN 0 ELSE %s * power(2::float8, %s) END", x, series, k)
}
