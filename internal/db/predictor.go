package db

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"perceptrail/internal/perceptron"
)

// Predictor returns the model in the form that scores samples.
func (db *DB) Predictor(ctx context.Context, m *Model) (*perceptron.Model, error) {
	job := m.Job
	setup, _, err := db.Setup(ctx, job.ID)
	if err != nil {
		return nil, err
	}
	p := &perceptron.Model{Transform: setup.Transform(m.Dataset.Features), Kernel: job.KernelFunc(), Decision: m.Decision()}
	var support []int32
	for _, w := range m.Weights {
		plane := perceptron.Plane{Class: slices.Index(m.Dataset.Classes, w.Class), Bias: w.Bias}
		plane.Weights = perceptron.Vector{Indices: fromZero(w.Indices), Values: w.Weights}
		if !job.Linear() {
			plane.Weights = perceptron.Vector{Indices: fromZero(w.Support), Values: w.SupportWeights}
			support = append(support, w.Support...)
		}
		p.Planes = append(p.Planes, plane)
	}
	if support == nil {
		return p, nil
	}
	p.Support = map[int32]perceptron.Vector{}
	var sample int32
	var x perceptron.Vector
	rows, _ := db.pool.Query(ctx, `SELECT sample, indices, features FROM perceptron.samples WHERE dataset_id = $1 AND sample = ANY ($2)`,
		job.DatasetID, support)
	_, err = pgx.ForEachRow(rows, []any{&sample, &x.Indices, &x.Values}, func() error {
		p.Support[sample-1] = p.Transform.Apply(perceptron.Vector{Indices: fromZero(x.Indices), Values: x.Values}).Clone()
		return nil
	})
	if Forbidden(err) {
		return nil, &Error{
			fmt.Sprintf("permission denied: job %d is a kernel model, which is made of training samples that this role may not read", job.ID),
			"use a linear model, or a role with the rights of a reader",
		}
	}
	return p, err
}
