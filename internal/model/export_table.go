package model

import (
	"fmt"
	"slices"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/phrase"
)

// TableProbability returns the probability that a table of predictions holds, as [Model.ProbabilitySQL]
// does by default, or nil for a model without probabilities. It is valid until the next prediction.
func (m *Model) TableProbability(p Prediction) *float64 {
	if m.Scorer.Calibration == nil {
		return nil
	}
	probabilities := m.Probabilities(p)
	if len(probabilities) == 2 {
		return &probabilities[m.PositiveClass()]
	}
	return new(slices.Max(probabilities))
}

// TableSQL returns a function that turns a query with these columns into one for its column key
// (unless that is −1), the prediction and the TableProbability. That query fails on a row without
// a finite score. TableSQL returns nil unless the exported SQL reads such columns exactly as Go does.
func (m *Model) TableSQL(columns []db.QueryColumn, key int) func(query string) string {
	inputs, flags := m.tableInputs(columns)
	// Pairs take a subquery for each row.
	if inputs == nil || !m.Job.Linear() || m.Job.Pairs {
		return nil
	}
	sums, shared := m.sumsSQL(flags)
	q := &stagedQuery{}
	if key >= 0 {
		name := "key"
		for slices.ContainsFunc(columns, func(c db.QueryColumn) bool { return c.Name == name }) {
			name += "_"
		}
		q.carried = []string{name}
		inputs = append(inputs, fmt.Sprintf("c%d AS %s", key, name))
	}
	if shared != nil {
		q.stage(slices.Concat(shared, m.unsharedInputs(shared))...)
	}
	scores := q.stageScores(sums)
	m.stagePrediction(q, scores)
	aliases := make([]string, len(columns))
	for j := range columns {
		aliases[j] = fmt.Sprint("c", j)
	}
	return func(query string) string {
		return q.over(fmt.Sprintf("SELECT %s FROM (\n%s\n) q(%s)", strings.Join(inputs, ", "), query, strings.Join(aliases, ", ")))
	}
}

// tableInputs returns a select list that names the model's input columns, given the query's as c0,
// c1 and so on, and says which features come from booleans.
func (m *Model) tableInputs(columns []db.QueryColumn) (inputs []string, flags []bool) {
	flags = make([]bool, m.Encoding.Features)
	for _, c := range m.Encoding.Columns {
		if c.Feature == 0 {
			continue
		}
		j := slices.IndexFunc(columns, func(q db.QueryColumn) bool { return q.Name == c.Name })
		if j < 0 || slices.ContainsFunc(columns[j+1:], func(q db.QueryColumn) bool { return q.Name == c.Name }) {
			return nil, nil
		}
		cell := fmt.Sprint("c", j)
		switch t := columns[j].Type; {
		case c.Kind == dataset.KindNumber && t == db.RealCells:
			cell += "::text::float8"
		case c.Kind == dataset.KindNumber && (t == db.NumberCells || t == db.IntegerCells || t == db.BooleanCells):
			flags[c.Feature-1] = t == db.BooleanCells
		case c.Kind == dataset.KindCategory && (t == db.TextCells || t == db.IntegerCells || t == db.BooleanCells):
		default:
			return nil, nil
		}
		inputs = append(inputs, cell+" AS "+phrase.SQLIdentifier(c.Name))
	}
	return inputs, flags
}

func (m *Model) unsharedInputs(shared []string) (names []string) {
	for _, c := range m.Encoding.Columns {
		name := phrase.SQLIdentifier(c.Name)
		if c.Feature > 0 && !slices.ContainsFunc(shared, func(entry string) bool { return strings.HasSuffix(entry, " AS "+name) }) {
			names = append(names, name)
		}
	}
	return names
}

// stagePrediction adds the stages that lead from the scores to the prediction and the probability.
// Unlike ProbabilitySQL it needs no subquery for each row; `bench/run scoring` times it.
func (m *Model) stagePrediction(q *stagedQuery, scores []string) {
	classes, c := m.Dataset.Classes, m.Scorer.Calibration
	// The cast can only fail, which is how an expression raises an error.
	prediction := fmt.Sprintf("CASE WHEN (%s) IS NOT TRUE THEN (coalesce(s1, 0) || ' is not a finite score')::float8::text",
		strings.Join(formatEach("abs(%s) < 'Infinity'", scores), " AND "))
	if len(scores) == 1 {
		prediction += fmt.Sprintf(" WHEN s1 >= %s THEN %s ELSE %s END", phrase.SQLFloat(m.Scorer.Threshold), phrase.SQLLiteral(classes[1]), phrase.SQLLiteral(classes[0]))
	} else {
		prediction += fmt.Sprintf(" ELSE %s[array_position(ARRAY[%s], greatest(%[2]s))] END", phrase.SQLTexts(classes), strings.Join(scores, ", "))
	}
	if prediction += " AS prediction"; c == nil {
		q.stage(prediction, "NULL::float8")
		return
	}
	// Each gap is a logit less the highest. Of two classes, the higher has a gap of 0 and needs no exp.
	slope := phrase.SQLFloat(c.Slope)
	gaps, more := formatEach(fmt.Sprintf("%s * %%s - greatest(%s)", slope, strings.Join(formatEach(slope+" * %s", scores), ", ")), scores), []string{prediction}
	if len(scores) == 1 {
		logit := slope + " * s1 + " + phrase.SQLFloat(c.Intercept)
		gaps, more = []string{"-abs(" + logit + ")"}, append(more, fmt.Sprintf("(%s >= 0) = %t AS likelier", logit, m.PositiveClass() == 1))
	}
	var exponents, remainders, powers []string
	for i, gap := range gaps {
		x, k, r := fmt.Sprint("x", i), fmt.Sprint("k", i), fmt.Sprint("r", i)
		exponents = append(exponents, gap+" AS "+x, expExponentSQL("("+gap+")")+" AS "+k)
		remainders = append(remainders, x, k, expRemainderSQL(x, k)+" AS "+r)
		powers = append(powers, expPowerSQL(x, k, r))
	}
	q.stage(slices.Concat(more, exponents)...)
	if q.carried = append(q.carried, "prediction"); len(scores) > 1 {
		q.stage(remainders...)
		q.stage("1 / (" + strings.Join(powers, " + ") + ")")
		return
	}
	q.stage(append(remainders, "likelier")...)
	q.stage("likelier", powers[0]+" AS e")
	q.stage("CASE WHEN likelier THEN 1 ELSE e END / (1 + e)")
}

func formatEach(format string, values []string) (formatted []string) {
	for _, value := range values {
		formatted = append(formatted, fmt.Sprintf(format, value))
	}
	return formatted
}

// A stagedQuery is a chain of select lists, each of which works on the columns of the one before.
type stagedQuery struct {
	stages  []string
	carried []string // the columns that each new stage passes on
}

func (q *stagedQuery) stage(entries ...string) {
	q.stages = append(q.stages, strings.Join(slices.Concat(q.carried, entries), ",\n"))
}

// stageScores adds a stage that names the scores s1, s2 and so on, and returns those names.
func (q *stagedQuery) stageScores(scores []string) (names []string) {
	entries := make([]string, len(scores))
	for i, score := range scores {
		names = append(names, fmt.Sprint("s", i+1))
		entries[i] = score + " AS " + names[i]
	}
	q.stage(entries...)
	return names
}

// over puts the stages on top of a query. OFFSET keeps the planner from copying a stage's values into every place that uses them.
func (q *stagedQuery) over(query string) string {
	for i, list := range q.stages {
		if query = "SELECT " + list + "\nFROM (" + query + ") stage"; i+1 < len(q.stages) {
			query += " OFFSET 0"
		}
	}
	return query
}
