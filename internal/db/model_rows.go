package db

import (
	"context"
	"encoding/hex"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"perceptrail/internal/db/pgcopy"
	"perceptrail/internal/perceptron"
)

// The types here are rows as they are stored. A worker writes them, and a
// verification compares them with the ones it reads.

// Summary is what perceptron.models says of a model.
type Summary struct {
	Kept            string
	KeptEpoch       int32
	TrainAccuracy   float64
	HoldoutAccuracy *float64
	Loss            float64
	Digest          string
	DecisionRow
	OutOfFoldAccuracy *float64
	// These are of the held-out samples or, if there are none, out of fold.
	perceptron.ScoreMetrics
}

// DecisionRow holds the columns that turn scores into a class and into probabilities.
type DecisionRow struct {
	Threshold        float64
	Slope, Intercept *float64
}

// Decision returns what the columns stand for.
func (r DecisionRow) Decision() perceptron.Decision {
	d := perceptron.Decision{Threshold: r.Threshold}
	if r.Slope != nil && r.Intercept != nil {
		d.Calibration = &perceptron.Calibration{Slope: *r.Slope, Intercept: *r.Intercept}
	}
	return d
}

// Tested says which samples a model's stored figures are about.
type Tested struct {
	HeldOut   bool `json:"held_out"`
	OutOfFold bool `json:"out_of_fold"`
}

// The samples of a model that have a confusion matrix.
var (
	OnTraining  = Tested{}
	OnHeldOut   = Tested{HeldOut: true}
	OnOutOfFold = Tested{OutOfFold: true}
)

// Fairest returns the samples whose figures flatter the model least, and which its ScoreMetrics are about.
func (s *Summary) Fairest() Tested {
	return Tested{HeldOut: s.HoldoutAccuracy != nil, OutOfFold: s.HoldoutAccuracy == nil && s.OutOfFoldAccuracy != nil}
}

// Weights is a row of perceptron.weights.
type Weights struct {
	Class          string    `json:"class"`
	Weights        []float64 `json:"weights"`
	Bias           float64   `json:"bias"`
	FinalWeights   []float64 `json:"final_weights"`
	FinalBias      float64   `json:"final_bias"`
	Indices        []int32   `json:"indices"`
	Support        []int32   `json:"support,omitempty"`
	SupportWeights []float64 `json:"support_weights,omitempty"`
}

// ConfusionRow is a row of perceptron.confusions.
type ConfusionRow struct {
	Tested
	Class      int16 `json:"class"`
	Prediction int16 `json:"prediction"`
	Samples    int   `json:"samples"`
}

// ModelRows holds all the rows of one model.
type ModelRows struct {
	Summaries []Summary // one, if there is a model
	Weights   []Weights // in class order
	Confusion []ConfusionRow
	// Pages holds the pages that are stored. They follow from Weights, and a model works without them.
	Pages []WeightPage
}

// NewModelRows returns the result of training as it is stored.
func NewModelRows(t *perceptron.Trainer, format int, d *Dataset, result *perceptron.Result) (m ModelRows) {
	s := Summary{
		Kept: result.Kept, KeptEpoch: result.KeptEpoch, TrainAccuracy: result.Train.Accuracy(), Loss: result.Loss,
		Digest: hex.EncodeToString(t.Digest(perceptron.Origin{Format: format, Dataset: d.Digest}, result)),
	}
	s.Threshold = result.Decision.Threshold
	if c := result.Decision.Calibration; c != nil {
		s.Slope, s.Intercept = &c.Slope, &c.Intercept
	}
	m.addConfusion(OnTraining, result.Train)
	if q := result.OutOfFold; q != nil {
		s.OutOfFoldAccuracy, s.ScoreMetrics = new(q.Confusion.Accuracy()), q.ScoreMetrics
		m.addConfusion(OnOutOfFold, q.Confusion)
	}
	if q := result.Holdout; q != nil {
		s.HoldoutAccuracy, s.ScoreMetrics = new(q.Confusion.Accuracy()), q.ScoreMetrics
		m.addConfusion(OnHeldOut, q.Confusion)
	}
	if format == 1 {
		s.ScoreMetrics = perceptron.ScoreMetrics{}
	}
	m.Summaries = []Summary{s}
	for k, kept := range result.Planes {
		row := Weights{Class: d.Classes[kept.Class], Bias: kept.Bias, FinalBias: result.Final[k].Bias}
		if result.Linear {
			row.Indices, row.Weights, row.FinalWeights = perceptron.Aligned(kept.Weights, result.Final[k].Weights)
			row.Indices = FromOne(row.Indices)
		} else {
			row.Support, row.SupportWeights = FromOne(kept.Weights.Indices), kept.Weights.Values
		}
		m.Weights = append(m.Weights, row)
	}
	return m
}

func (m *ModelRows) addConfusion(on Tested, confusion perceptron.Confusion) {
	for _, cell := range confusion.Cells() {
		m.Confusion = append(m.Confusion, ConfusionRow{on, int16(cell.Class + 1), int16(cell.Prediction + 1), confusion[cell]})
	}
}

// weightBytes returns about how long some rows of weights are.
func weightBytes(weights []Weights) (size int) {
	for _, w := range weights {
		size += 32*len(w.Weights) + 20*len(w.Support)
	}
	return size
}

func copyWeights(ctx context.Context, conn *pgconn.PgConn, job int64, weights []Weights) (err error) {
	stream := pgcopy.Start(ctx, conn, `perceptron.weights (job_id, class, bias, final_bias, weights, final_weights, support_weights, indices, support)`)
	defer stream.Abort()
	rows := pgcopy.NewChunk()
	for _, w := range weights {
		*rows = rows.Row(9).Int64(job).Text(w.Class).Float(w.Bias).Float(w.FinalBias)
		for _, values := range [][]float64{w.Weights, w.FinalWeights, w.SupportWeights} {
			if rows, err = stream.SendFloats(rows, values); err != nil {
				return err
			}
		}
		for _, values := range [][]int32{w.Indices, w.Support} {
			if rows, err = stream.SendInts(rows, values); err != nil {
				return err
			}
		}
	}
	if err := stream.Finish(rows); err != nil {
		return err
	}
	return copyWeightPages(ctx, conn, job, NewWeightPages(weights))
}

// queueModel queues all of a model but its weights.
func queueModel(batch *pgx.Batch, job int64, m ModelRows) {
	queueInsert(batch, "results", "job_id", job, m.Summaries[0])
	batch.Queue(`
		INSERT INTO perceptron.confusions (job_id, held_out, out_of_fold, class, prediction, samples)
		SELECT $1, held_out, out_of_fold, class, prediction, samples FROM json_populate_recordset(NULL::perceptron.confusions, $2)`, job, m.Confusion)
}
