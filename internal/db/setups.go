package db

import (
	"cmp"
	"context"
	"slices"

	"perceptrail/internal/perceptron"
)

// Setup returns what a job derived before its first step. begun is false until
// the job has committed a checkpoint.
func (db *DB) Setup(ctx context.Context, job int64) (setup perceptron.Setup, begun bool, err error) {
	found, err := allRows[SetupRow](ctx, db.pool, `SELECT `+columnsOf[SetupRow]()+` FROM perceptron.setups WHERE job_id = $1`, job)
	if err != nil || len(found) == 0 {
		return setup, false, err
	}
	row := found[0]
	setup = perceptron.Setup{
		ClassRates: row.ClassRates, HeldOut: fromZero(row.HeldOut), Derived: row.Derived, Margin: row.Margin,
		Means: perceptron.Vector{Indices: fromZero(row.MeanIndices), Values: row.Means},
	}
	setup.Scaling, err = row.scaling(job)
	return setup, true, cmp.Or(err, checkLengths(job, row.MeanIndices, row.Means))
}

// Start returns what a job copied from another model, which is mostly nothing.
func (db *DB) Start(ctx context.Context, job *Job) (*perceptron.Start, error) {
	return readStart(ctx, db.pool, job)
}

func readStart(ctx context.Context, q querier, job *Job) (*perceptron.Start, error) {
	if job.Init != perceptron.InitModel {
		return &perceptron.Start{}, nil
	}
	planes, err := allRows[startPlane](ctx, q, `SELECT `+columnsOf[startPlane]()+` FROM perceptron.starts WHERE job_id = $1 ORDER BY class`, job.ID)
	if err != nil {
		return nil, err
	}
	scalings, err := allRows[startRow](ctx, q, `SELECT `+columnsOf[startRow]()+` FROM perceptron.start_scalings WHERE job_id = $1`, job.ID)
	if err != nil {
		return nil, err
	}
	return newStart(job.ID, planes, scalings)
}

func newStart(job int64, planes []startPlane, scalings []startRow) (start *perceptron.Start, err error) {
	start = &perceptron.Start{}
	for _, p := range planes {
		if err := checkLengths(job, p.Indices, p.Weights); err != nil {
			return nil, err
		}
		start.Planes = append(start.Planes, perceptron.Plane{
			Class: p.Class - 1, Weights: perceptron.Vector{Indices: fromZero(p.Indices), Values: p.Weights}, Bias: p.Bias,
		})
	}
	if len(scalings) > 0 {
		start.Derived, start.Decision = scalings[0].Derived, scalings[0].Decision()
		start.Scaling, err = scalings[0].scaling(job)
	}
	return start, err
}

// startPlane is a row of perceptron.starts.
type startPlane struct {
	Class   int
	Indices []int32
	Weights []float64
	Bias    float64
}

// startRow is a row of perceptron.start_scalings.
type startRow struct {
	TransformRow
	DecisionRow
}

// TransformRow holds the columns that say how a job sees a sample.
type TransformRow struct {
	Indices         []int32
	Offsets, Scales []float64
	Derived         *perceptron.Derived
}

// scaling checks the row, and returns its scaling, which is nil if the job has none.
func (r TransformRow) scaling(job int64) (*perceptron.Scaling, error) {
	if !r.Derived.Consistent() {
		return nil, Damaged("job %d is damaged: the knots of its pairs do not form columns", job)
	}
	if r.Scales == nil {
		return nil, nil
	}
	return &perceptron.Scaling{Indices: fromZero(r.Indices), Offsets: r.Offsets, Scales: r.Scales}, checkLengths(job, r.Indices, r.Offsets, r.Scales)
}

// checkLengths makes sure that arrays which belong together are equally long.
func checkLengths(job int64, indices []int32, values ...[]float64) error {
	for _, v := range values {
		if len(v) != len(values[0]) || indices != nil && len(indices) != len(v) {
			return Damaged("job %d is damaged: arrays that belong together differ in length", job)
		}
	}
	return nil
}

// SetupRow is a row of perceptron.setups.
type SetupRow struct {
	ClassRates []float64
	TransformRow
	HeldOut     []int32
	Margin      *float64
	MeanIndices []int32
	Means       []float64
}

// NewSetupRow returns a setup as it is stored.
func NewSetupRow(setup perceptron.Setup) SetupRow {
	row := SetupRow{
		ClassRates: setup.ClassRates, HeldOut: orEmpty(FromOne(setup.HeldOut)),
		Margin: setup.Margin, MeanIndices: FromOne(setup.Means.Indices), Means: orEmpty(setup.Means.Values),
	}
	if sc := setup.Scaling; sc != nil {
		row.Indices, row.Offsets, row.Scales = FromOne(sc.Indices), sc.Offsets, sc.Scales
	}
	row.Derived = setup.Derived
	return row
}

// FeatureNames returns the names of some of the features, from 1, that a job's weights apply to.
func (db *DB) FeatureNames(ctx context.Context, job *Job, d *Dataset, features []int32) ([]string, error) {
	plain := slices.DeleteFunc(slices.Clone(features), func(j int32) bool { return int(j) > d.Features })
	var names []string
	var derived *perceptron.Derived
	err := db.pool.QueryRow(ctx, `SELECT perceptron.feature_names($1, $2), derived FROM perceptron.setups WHERE job_id = $3`,
		d.ID, orEmpty(plain), job.ID).Scan(&names, &derived)
	if err != nil {
		return nil, err
	}
	sources := perceptron.NewTransform(d.Features, nil, derived).Sources()
	for k, j := range features {
		if at := int(j) - d.Features - 1; at >= 0 && at < len(sources) && k <= len(names) {
			names = slices.Insert(names, k, sources[at].Name)
		}
	}
	if len(names) != len(features) {
		return nil, Damaged("job %d is damaged: it has weights for features that it lacks", job.ID)
	}
	return names, nil
}
