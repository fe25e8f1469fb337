package picture

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
	"perceptrail/internal/plot"
)

// maxEffects is how many binned columns are drawn.
const maxEffects = 24

// Effects draws what each binned column of a linear model adds to the score, the strongest first.
// It returns nil if the model has no such column.
func Effects(m *model.Model, width int) *plot.Picture {
	effects := m.Scorer.Effects()
	if len(effects) == 0 {
		return nil
	}
	slices.SortStableFunc(effects, func(a, b perceptron.Effect) int { return cmp.Compare(strength(b), strength(a)) })
	l := plot.Lines{Caption: plot.Caption{Title: "What each column adds to the score", Source: source(m.Job, m.Dataset)}}
	if l.Subtitle = "By the column's value, with a line for each class."; len(m.Weights) == 1 {
		l.Subtitle = "By the column's value. Higher speaks for “" + plot.Abridge(m.Weights[0].Class, 160) + "”."
	}
	l.Notes = []string{"The points are the edges of the bins."}
	if len(effects) > maxEffects {
		l.Notes = append(l.Notes, fmt.Sprintf("Shows the strongest %d of %s.", maxEffects, phrase.Count(len(effects), "binned column")))
	}
	if len(m.Weights) > plot.Colors {
		l.Notes = append(l.Notes, fmt.Sprintf("Shows the first %d classes.", plot.Colors))
	}
	if m.Job.Pairs {
		l.Notes = append(l.Notes, "What pairs of columns add is left out.")
	}
	for _, e := range effects[:min(len(effects), maxEffects)] {
		chart := plot.Chart{YTitle: m.Encoding.SourceOf(int(e.Feature))}
		for k, scores := range e.Scores[:min(len(e.Scores), plot.Colors)] {
			if chart.Series = append(chart.Series, plot.Series{X: e.Edges, Y: scores}); len(e.Scores) > 1 {
				chart.Series[k].Name = m.Weights[k].Class
			}
		}
		l.Charts = append(l.Charts, chart)
	}
	return l.DrawGrid(width)
}

// strength is about how far the column moves a sample's scores, since the bins hold equal shares of the samples.
func strength(e perceptron.Effect) (sum float64) {
	for _, scores := range e.Scores {
		for _, score := range scores {
			sum += math.Abs(score - scores[len(scores)/2])
		}
	}
	return sum / float64(len(e.Edges))
}
