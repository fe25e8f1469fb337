package model

import (
	"math"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// An Explanation splits the score behind one prediction into parts that add up to it. Under the
// rival rule only differences of scores have a meaning, so the parts add up to Lead instead.
type Explanation struct {
	JobID      int64     `json:"job_id"`
	Prediction string    `json:"prediction"`
	Class      string    `json:"-"` // whose score it is; of two classes, always the second
	Score      float64   `json:"score"`
	Rival      string    `json:"rival,omitempty"` // the class with the next highest score
	Lead       *float64  `json:"lead,omitempty"`
	Parts      []db.Part `json:"parts"`
}

// Explain explains the prediction for unscaled features, given the parts of all their scores.
func (m *Model) Explain(x perceptron.Vector, parts []db.Part) (*Explanation, error) {
	scores, err := m.Scorer.Scores(x)
	if err != nil {
		return nil, err
	}
	class := m.Scorer.Predict(scores)
	plane := min(class, len(scores)-1)
	e := &Explanation{JobID: m.Job.ID, Prediction: m.Dataset.Classes[class], Class: m.Weights[plane].Class, Score: scores[plane]}
	e.Parts = partsOf(parts, e.Class)
	if m.Job.Mistake == perceptron.MistakeRival {
		scores[plane] = math.Inf(-1)
		rival := m.Scorer.Predict(scores)
		e.Rival, e.Lead = m.Weights[rival].Class, new(e.Score-scores[rival])
		e.Parts = subtract(e.Parts, partsOf(parts, e.Rival))
	}
	return e, nil
}

func partsOf(parts []db.Part, class string) []db.Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p db.Part) bool { return p.Class != class })
}

// subtract turns the parts of a score into those of its lead over a rival's.
func subtract(parts, rivals []db.Part) []db.Part {
	position := map[string]int{}
	for i, part := range parts {
		position[part.Name()] = i
	}
	for _, rival := range rivals {
		i, both := position[rival.Name()]
		switch {
		case !both: // Only a split by sample can lack a part.
			rival.Contribution = 0 - rival.Contribution
			parts = append(parts, rival)
			continue
		case rival.OfFeature != nil:
			parts[i].Weight -= rival.Weight
		default:
			parts[i].Updates += rival.Updates
		}
		parts[i].Contribution -= rival.Contribution
	}
	return parts
}
