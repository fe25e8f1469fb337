package model

import (
	"encoding/json"
	"maps"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/text"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// document is the JSON form, which docs/models.md describes. Indices count from 1.
type document struct {
	Format        int                         `json:"format"`
	JobID         int64                       `json:"job_id"`
	Digest        string                      `json:"digest"`
	Dataset       string                      `json:"dataset"`
	DatasetDigest string                      `json:"dataset_digest"`
	Classes       []string                    `json:"classes"`
	FeatureNames  []string                    `json:"feature_names"`
	Encoding      *dataset.Encoding           `json:"encoding"`
	Vocabularies  map[string]*text.Vocabulary `json:"vocabularies,omitempty"` // by column
	Scaling       *scaling                    `json:"scaling"`
	Derived       *derived                    `json:"derived"`
	Threshold     float64                     `json:"threshold"`
	Calibration   *perceptron.Calibration     `json:"calibration"`
	Kernel        string                      `json:"kernel"`
	Degree        int32                       `json:"degree,omitempty"`
	Gamma         float64                     `json:"gamma,omitempty"`
	Kept          string                      `json:"kept"`
	Weights       []db.Weights                `json:"weights"`
	Support       []supportSample             `json:"support,omitempty"`
}

type scaling struct {
	Method  string    `json:"method"`
	Indices []int32   `json:"indices"`
	Offsets []float64 `json:"offsets"`
	Scales  []float64 `json:"scales"`
}

// derived holds the bins and the knots, with a name for each feature that they add.
type derived struct {
	*perceptron.Derived
	FeatureNames []string `json:"feature_names"`
}

// supportSample holds scaled features.
type supportSample struct {
	Sample   int32     `json:"sample"`
	Indices  []int32   `json:"indices"`
	Features []float64 `json:"features"`
}

// JSON returns the model with all that a prediction depends on.
func (m *Model) JSON() ([]byte, error) {
	job, d, encoding, scorer := m.Job, m.Dataset, m.Encoding, m.Scorer
	doc := document{
		Format: job.Format, JobID: job.ID, Digest: m.Digest, Dataset: d.Ref(), DatasetDigest: d.Digest,
		Classes: d.Classes, FeatureNames: encoding.FeatureNames(), Encoding: encoding,
		Kernel: job.Kernel, Degree: job.Degree, Gamma: job.Gamma, Kept: m.Kept, Weights: m.Weights,
		Threshold: scorer.Threshold, Calibration: scorer.Calibration,
	}
	doc.Vocabularies = map[string]*text.Vocabulary{}
	for _, c := range encoding.TextColumns() {
		doc.Vocabularies[c.Name] = c.Vocabulary
	}
	if sc := scorer.Transform.Scaling; sc != nil {
		doc.Scaling = &scaling{Method: job.Scale, Indices: db.FromOne(sc.Indices), Offsets: sc.Offsets, Scales: sc.Scales}
	}
	if scorer.Transform.Derived != nil {
		doc.Derived = &derived{Derived: scorer.Transform.Derived}
		for _, source := range scorer.Transform.Sources() {
			doc.Derived.FeatureNames = append(doc.Derived.FeatureNames, source.Name)
		}
	}
	for _, i := range slices.Sorted(maps.Keys(scorer.Support)) {
		doc.Support = append(doc.Support, supportSample{i + 1, db.FromOne(scorer.Support[i].Indices), scorer.Support[i].Values})
	}
	data, err := json.MarshalIndent(doc, "", "  ")
	return append(data, '\n'), err
}
