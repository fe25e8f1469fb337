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
	model    *Model
	outcomes outcomes
	byValue  map[string][]int
}

// NewGroups returns Groups that have seen no row.
func (m *Model) NewGroups() *Groups { return &Groups{model: m, byValue: map[string][]int{}} }

// Add counts a row. It is an [Observer].
func (g *Groups) Add(s *dataset.Sample, class int, p Prediction) error {
	if len(g.byValue) == MaxGroups && g.byValue[s.By] == nil {
		return &db.Error{Message: fmt.Sprintf("the column of --by has over %d distinct values", MaxGroups), Next: "give a column with fewer, or put its values into bands with --query"}
	}
	g.byValue[s.By] = append(g.byValue[s.By], g.outcomes.add(class, p))
	return nil
}

// Figures returns those of each group, in the order of their values, given the evaluation of all the rows.
func (g *Groups) Figures(all *Evaluation) (figures []db.GroupFigures) {
	decision := &g.model.Scorer.Decision
	if all.NoScores != "" {
		decision = nil
	}
	for _, value := range slices.Sorted(maps.Keys(g.byValue)) {
		e := g.model.evaluateOutcomes(all, &g.outcomes, g.byValue[value], decision)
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

// outcomes keeps the class and the prediction of each row, so that any choice of the rows can be measured.
type outcomes struct {
	cells  []perceptron.Cell // each that occurs, once
	places map[perceptron.Cell]int32
	rows   []int32 // the place of each row's cell
}

// add keeps a row's outcome, and returns the row's number from 0.
func (o *outcomes) add(class int, p Prediction) int {
	if o.places == nil {
		o.places = map[perceptron.Cell]int32{}
	}
	cell := perceptron.Cell{Class: class, Prediction: p.Class}
	place, listed := o.places[cell]
	if !listed {
		place = int32(len(o.cells))
		o.places[cell], o.cells = place, append(o.cells, cell)
	}
	o.rows = append(o.rows, place)
	return len(o.rows) - 1
}

func (o *outcomes) classOf(row int) int { return o.cells[o.rows[row]].Class }

// evaluateOutcomes measures some of the rows of an evaluation, each as often as it is listed. Without a decision it leaves out the score metrics.
func (m *Model) evaluateOutcomes(all *Evaluation, o *outcomes, rows []int, decision *perceptron.Decision) *Evaluation {
	counts := make([]int, len(o.cells))
	for _, i := range rows {
		counts[o.rows[i]]++
	}
	confusion := make(perceptron.Confusion, min(len(counts), len(rows)))
	for place, n := range counts {
		if n > 0 {
			confusion[o.cells[place]] = n
		}
	}
	e := m.newEvaluation(all.Classes, confusion)
	if decision != nil {
		e.ScoreMetrics = all.scored.Subset(rows).ScoreMetrics(*decision, m.MetricClass())
	}
	return e
}
