package model

import (
	"math"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Outcome is the prediction for one row, with the score behind it.
type Outcome struct {
	JobID      int64    `json:"job_id"`
	Prediction string   `json:"prediction"`
	Class      string   `json:"class"` // whose score it is; of two classes, always the second
	Score      float64  `json:"score"`
	Rival      string   `json:"rival,omitempty"` // under the rival rule, the class with the next highest score
	Lead       *float64 `json:"lead,omitempty"`
}

func (m *Model) outcome(x perceptron.Vector) (Outcome, error) {
	scores, err := m.Scorer.Scores(x)
	if err != nil {
		return Outcome{}, err
	}
	class := m.Scorer.Predict(scores)
	plane := min(class, len(scores)-1)
	o := Outcome{JobID: m.Job.ID, Prediction: m.Dataset.Classes[class], Class: m.Weights[plane].Class, Score: scores[plane]}
	if m.Job.Mistake == perceptron.MistakeRival {
		scores[plane] = math.Inf(-1)
		rival := m.Scorer.Predict(scores)
		o.Rival, o.Lead = m.Weights[rival].Class, new(o.Score-scores[rival])
	}
	return o, nil
}

// An Explanation splits a score by feature or by training sample. Its parts add up to
// the Score or, under the rival rule, to the Lead.
type Explanation struct {
	Outcome
	Parts []db.Part `json:"parts"`
}

// Explain explains the prediction for unscaled features, given the parts of all their scores.
func (m *Model) Explain(x perceptron.Vector, parts []db.Part) (*Explanation, error) {
	o, err := m.outcome(x)
	if err != nil {
		return nil, err
	}
	e := &Explanation{Outcome: o, Parts: partsOf(parts, o.Class)}
	if o.Lead != nil {
		e.Parts = subtract(e.Parts, partsOf(parts, o.Rival))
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
