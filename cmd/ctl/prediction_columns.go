package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/model"
)

// predictionColumns says what is printed for each prediction, in any format.
type predictionColumns struct {
	model *model.Model
	flags *predictFlags
	names []string
	key   bool
	top   int
}

// A predictionRow receives the values of a prediction's columns, in order.
type predictionRow interface {
	addText(text string, present bool)
	addNumber(x float64)
}

func newPredictionColumns(m *model.Model, f *predictFlags) *predictionColumns {
	classes := m.Dataset.Classes
	c := &predictionColumns{model: m, flags: f, names: []string{"prediction"}, top: min(f.top, len(classes))}
	addForEachClass := func(prefix string) {
		for _, class := range classes {
			c.names = append(c.names, prefix+class)
		}
	}
	if f.scores && len(classes) == 2 {
		c.names = append(c.names, "score")
	} else if f.scores {
		addForEachClass("score_")
	}
	if f.probabilities {
		addForEachClass("probability_")
	}
	for k := range c.top {
		name := "top_" + strconv.Itoa(k+1)
		c.names = append(c.names, name, name+"_probability")
	}
	if key := cmp.Or(f.id, m.Encoding.KeyName()); key != "" && f.id != dataset.NoKey {
		if _, err := strconv.Atoi(f.id); err == nil || strings.HasPrefix(key, "score") || slices.Contains(c.names, key) {
			key = "key"
		}
		c.key, c.names = true, slices.Insert(c.names, 0, key)
	}
	return c
}

func (c *predictionColumns) fill(row predictionRow, s *dataset.Sample, p model.Prediction) {
	if c.key {
		row.addText(s.Key, s.HasKey)
	}
	row.addText(p.Label, true)
	addAll := func(wanted bool, numbers []float64) {
		for i := 0; wanted && i < len(numbers); i++ {
			row.addNumber(numbers[i])
		}
	}
	if addAll(c.flags.scores, p.Scores); !c.flags.needsProbabilities() {
		return
	}
	probabilities := c.model.Probabilities(p)
	if addAll(c.flags.probabilities, probabilities); c.top == 0 {
		return
	}
	for _, class := range p.Likeliest(probabilities)[:c.top] {
		row.addText(c.model.Dataset.Classes[class], true)
		row.addNumber(probabilities[class])
	}
}
