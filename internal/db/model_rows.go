package db

import (
	"context"
	"encoding/hex"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

	"perceptrail/internal/perceptron"
)

// The types here are rows as they are stored. A worker writes them, and a
// verification compares them with the ones it reads.

type setupRow struct {
	ClassRates      []float64
	Indices         []int32
	Offsets, Scales []float64
	HeldOut         []int32
}

const setupColumns = `class_rates, indices, offsets, scales, held_out`

func setupRowOf(setup perceptron.Setup) setupRow {
	row := setupRow{ClassRates: setup.ClassRates, HeldOut: orEmpty(FromOne(setup.HeldOut))}
	if sc := setup.Scaling; sc != nil {
		row.Indices, row.Offsets, row.Scales = FromOne(sc.Indices), sc.Offsets, sc.Scales
	}
	return row
}

// Summary is what perceptron.models says of a model.
type Summary struct {
	Kept            string
	KeptEpoch       int32
	TrainAccuracy   float64
	HoldoutAccuracy *float64
	Loss            float64
	Digest          string
}

const summaryColumns = `kept, kept_epoch, train_accuracy, holdout_accuracy, loss, digest`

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

const weightsColumns = `class, weights, bias, final_weights, final_bias, indices, support, support_weights`

type confusionRow struct {
	HeldOut    bool  `json:"held_out"`
	Class      int16 `json:"class"`
	Prediction int16 `json:"prediction"`
	Samples    int   `json:"samples"`
}

type modelRows struct {
	job       int64
	summary   Summary
	weights   []Weights
	confusion []confusionRow
}

func modelRowsOf(job int64, t *perceptron.Trainer, d *Dataset, result *perceptron.Result) modelRows {
	m := modelRows{job: job, summary: Summary{
		Kept: result.Kept, KeptEpoch: result.KeptEpoch,
		TrainAccuracy: result.Train.Metrics(len(d.Classes)).Accuracy, Loss: result.Loss,
		Digest: hex.EncodeToString(t.Digest(d.Digest, result)),
	}}
	if result.Holdout != nil {
		m.summary.HoldoutAccuracy = new(result.Holdout.Metrics(len(d.Classes)).Accuracy)
	}
	for k, kept := range result.Planes {
		row := Weights{Class: d.Classes[kept.Class], Bias: kept.Bias, FinalBias: result.Final[k].Bias}
		if result.Linear {
			row.Indices, row.Weights, row.FinalWeights = perceptron.Aligned(kept.Weights, result.Final[k].Weights)
			row.Indices = FromOne(row.Indices)
		} else {
			row.Support, row.SupportWeights = FromOne(kept.Weights.Indices), kept.Weights.Values
		}
		m.weights = append(m.weights, row)
	}
	m.addConfusion(false, result.Train)
	m.addConfusion(true, result.Holdout)
	return m
}

func (m *modelRows) addConfusion(heldOut bool, confusion perceptron.Confusion) {
	for _, cell := range confusion.Cells() {
		m.confusion = append(m.confusion, confusionRow{heldOut, int16(cell.Class + 1), int16(cell.Prediction + 1), confusion[cell]})
	}
}

func copyWeights(ctx context.Context, conn *pgconn.PgConn, job int64, weights []Weights) (err error) {
	stream := startCopy(ctx, conn, `perceptron.weights (job_id, class, bias, final_bias, weights, final_weights, support_weights, indices, support)`)
	defer stream.abort()
	rows := newChunk()
	for _, w := range weights {
		*rows = rows.row(9).int64(job).text(w.Class).float(w.Bias).float(w.FinalBias)
		for _, values := range [][]float64{w.Weights, w.FinalWeights, w.SupportWeights} {
			if rows, err = sendArray(stream, rows, values, pgtype.Float8OID, 8, wire.float); err != nil {
				return err
			}
		}
		for _, values := range [][]int32{w.Indices, w.Support} {
			if rows, err = sendArray(stream, rows, values, pgtype.Int4OID, 4, wire.int32); err != nil {
				return err
			}
		}
	}
	return stream.finish(rows)
}

// queueModel queues all of a model but its weights.
func queueModel(batch *pgx.Batch, m modelRows) {
	s := m.summary
	batch.Queue(`INSERT INTO perceptron.results (job_id, `+summaryColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		m.job, s.Kept, s.KeptEpoch, s.TrainAccuracy, s.HoldoutAccuracy, s.Loss, s.Digest)
	batch.Queue(`
		INSERT INTO perceptron.confusions (job_id, held_out, class, prediction, samples)
		SELECT $1, held_out, class, prediction, samples FROM json_populate_recordset(NULL::perceptron.confusions, $2)`, m.job, m.confusion)
}
