package perceptron

// An Effect is what a binned column adds to the scores, through its own weight and those of its bins.
type Effect struct {
	Feature int32       // from 0
	Edges   []float64   // of its bins, ascending; the effect is a straight line between two of them
	Scores  [][]float64 // for each plane, at each edge
}

// Effects returns the effect of each binned column of a linear model. It leaves out what pairs add.
func (m *Model) Effects() (effects []Effect) {
	t := m.Transform
	if t == nil {
		return nil
	}
	for from, to := 0, 0; from < len(t.bins); from = to {
		e := Effect{Feature: t.bins[from].Feature - 1, Edges: []float64{t.bins[from].Low}}
		for ; to < len(t.bins) && t.bins[to].Feature == e.Feature+1; to++ {
			e.Edges = append(e.Edges, t.bins[to].High)
		}
		offset, scale := t.Scaling.Of(e.Feature)
		for _, plane := range m.Planes {
			scores := make([]float64, len(e.Edges))
			for k, x := range e.Edges {
				scores[k] = float64(plane.Weights.At(e.Feature) * ((x - offset) / scale))
				for b := from; b < to; b++ {
					scores[k] += float64(plane.Weights.At(t.features+int32(b)) * t.bins[b].of(x))
				}
			}
			e.Scores = append(e.Scores, scores)
		}
		effects = append(effects, e)
	}
	return effects
}
