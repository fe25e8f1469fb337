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
	HeldOut    bool  `json:"held_out"`
	Class      int16 `json:"class"`
	Prediction int16 `json:"prediction"`
	Samples    int   `json:"samples"`
}

// ModelRows holds all the rows of one model.
type ModelRows struct {
	Summaries []Summary // one, if there is a model
	Weights   []Weights // in class order
	Confusion []ConfusionRow
}

// NewModelRows returns the result of training as it is stored.
func NewModelRows(t *perceptron.Trainer, d *Dataset, result *perceptron.Result) ModelRows {
	m := ModelRows{Summaries: []Summary{{
		Kept: result.Kept, KeptEpoch: result.KeptEpoch,
		TrainAccuracy: result.Train.Metrics(len(d.Classes)).Accuracy, Loss: result.Loss,
		Digest: hex.EncodeToString(t.Digest(d.Digest, result)),
	}}}
	if result.Holdout != nil {
		m.Summaries[0].HoldoutAccuracy = new(result.Holdout.Metrics(len(d.Classes)).Accuracy)
	}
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
	m.addConfusion(false, result.Train)
	m.addConfusion(true, result.Holdout)
	return m
}

func (m *ModelRows) addConfusion(heldOut bool, confusion perceptron.Confusion) {
	for _, cell := range confusion.Cells() {
		m.Confusion = append(m.Confusion, ConfusionRow{heldOut, int16(cell.Class + 1), int16(cell.Prediction + 1), confusion[cell]})
	}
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
	return stream.Finish(rows)
}

// queueModel queues all of a model but its weights.
func queueModel(batch *pgx.Batch, job int64, m ModelRows) {
	queueInsert(batch, "results", "job_id", job, m.Summaries[0])
	batch.Queue(`
		INSERT INTO perceptron.confusions (job_id, held_out, class, prediction, samples)
		SELECT $1, held_out, class, prediction, samples FROM json_populate_recordset(NULL::perceptron.confusions, $2)`, job, m.Confusion)
}
