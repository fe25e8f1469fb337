package model

import (
	"fmt"
	"maps"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// MaxGroups bounds the distinct values of the column that figures are broken down by.
const MaxGroups = 1000

// Groups measures a model apart on each set of rows that share a [dataset.Sample.By].
type Groups struct {
	model   *Model
	byValue map[string]*Outcomes
}

// NewGroups returns Groups that have seen no row.
func (m *Model) NewGroups() *Groups { return &Groups{m, map[string]*Outcomes{}} }

// Add counts a row. It is an [Observer].
func (g *Groups) Add(s *dataset.Sample, class int, p Prediction) error {
	group := g.byValue[s.By]
	if group == nil {
		if len(g.byValue) == MaxGroups {
			return &db.Error{Message: fmt.Sprintf("the column of --by has over %d distinct values", MaxGroups), Next: "give a column with fewer, or put its values into bands with --query"}
		}
		group = &Outcomes{}
		g.byValue[s.By] = group
	}
	return group.Add(s, class, p)
}

// Figures returns those of each group, in the order of their values, given the evaluation of all the rows.
func (g *Groups) Figures(all *Evaluation) (figures []db.GroupFigures) {
	decision := &g.model.Scorer.Decision
	if all.NoScores != "" {
		decision = nil
	}
	for _, value := range slices.Sorted(maps.Keys(g.byValue)) {
		o := g.byValue[value]
		rows := make([]int, len(o.cells))
		for i := range rows {
			rows[i] = i
		}
		e := g.model.evaluateOutcomes(all.Classes, o, rows, decision)
		group := db.GroupFigures{Figures: e.Figures()}
		if e.Class != nil {
			class := e.Metrics.ByClass[g.model.MetricClass()]
			if class.Predicted == 0 {
				group.Undefined = append(group.Undefined, "precision")
			}
			if class.Samples == 0 {
				group.Undefined = append(group.Undefined, "recall", "f1")
			}
		}
		if value != "" {
			group.Value = &value
		}
		figures = append(figures, group)
	}
	return figures
}

// Outcomes keeps what a model made of each row, so that any choice of the rows can be measured.
type Outcomes struct {
	cells  []perceptron.Cell
	scores []float64 // of each row in turn, as far as an Evaluator keeps them
}

// Add keeps a row's outcome. It is an [Observer].
func (o *Outcomes) Add(_ *dataset.Sample, class int, p Prediction) error {
	o.cells, o.scores = append(o.cells, perceptron.Cell{Class: class, Prediction: p.Class}), append(o.scores, p.Scores...)
	return nil
}

// evaluateOutcomes measures some rows, each as often as it is listed. Without a decision it leaves out the score metrics.
func (m *Model) evaluateOutcomes(classes []string, o *Outcomes, rows []int, decision *perceptron.Decision) *Evaluation {
	confusion, scored, planes := perceptron.Confusion{}, perceptron.Scored{}, len(m.Scorer.Planes)
	for _, i := range rows {
		if confusion[o.cells[i]]++; decision != nil {
			scored.Add(o.cells[i].Class, o.scores[i*planes:][:planes])
		}
	}
	e := m.newEvaluation(classes, confusion)
	if decision != nil {
		e.ScoreMetrics = scored.ScoreMetrics(*decision, m.MetricClass())
	}
	return e
}
