package audit

import (
	"context"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// The types here let a Verifier read an archive as it reads a database.

type archivedDataset struct {
	record  *db.DatasetRecord
	details *db.DatasetDetails
	samples *table[sampleRow]
}

func (a archivedDataset) Dataset(context.Context, int64) (*db.Dataset, error) {
	return &a.details.Dataset, nil
}

func (a archivedDataset) DatasetSchema(_ context.Context, d *db.Dataset) (perceptron.Schema, error) {
	return d.Schema(a.details.Encoding)
}

func (a archivedDataset) CheckFeatureNames(context.Context, *db.Dataset) error {
	_, err := a.record.Encoding(a.details)
	return err
}

func (a archivedDataset) LoadSamples(ctx context.Context, d *db.Dataset) (*perceptron.Samples, error) {
	encoding, err := a.record.Encoding(a.details)
	if err != nil {
		return nil, err
	}
	return d.Load(encoding, a.checkedSamples(ctx, encoding))
}

func (a archivedDataset) checkedSamples(ctx context.Context, encoding *dataset.Encoding) db.SampleSource {
	d := a.details
	return d.Checked(encoding, func(each func(*dataset.Sample) error) error {
		const valuesAtOnce = 1 << 14
		rows := make([]sampleRow, 1+valuesAtOnce/max(d.MeanWidth(), 16))
		for done := 0; done < d.Samples && ctx.Err() == nil; {
			rows = rows[:min(len(rows), d.Samples-done)]
			if err := a.samples.read(int64(done), rows); err != nil {
				return err
			}
			for _, row := range rows {
				if done++; int(row.Sample) != done {
					return db.Damaged("dataset %s is damaged at sample %d: it is numbered %d", d.Ref(), done, row.Sample)
				}
				if err := each(row.sample(d.Sparse)); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	})
}

func (r sampleRow) sample(sparse bool) *dataset.Sample {
	s := &dataset.Sample{Label: r.Label, Line: r.Line, Values: r.Features, HasKey: r.Key != nil, HasGroup: r.GroupKey != nil}
	if s.HasKey {
		s.Key = *r.Key
	}
	if s.HasGroup {
		s.Group = *r.GroupKey
	}
	if sparse || len(r.Indices) > 0 {
		s.Indices = make([]int32, len(r.Indices))
		for k, j := range r.Indices {
			s.Indices[k] = j - 1
		}
	}
	return s
}

type archivedJob struct {
	archive  *Archive
	record   *db.JobRecord
	job      *db.Job
	begun    bool
	firstRow int64 // of its updates in the table, from 0
}

// Start also checks the names of inherited bins and knots, which no digest covers and an import would store.
func (j *archivedJob) Start(context.Context) (*perceptron.Start, error) {
	start, err := j.record.Start(j.job)
	if err != nil || start.Derived == nil {
		return start, err
	}
	d := j.archive.dataset
	encoding, err := d.record.Encoding(d.details)
	if err != nil {
		return nil, err
	}
	name := encoding.FeatureName
	if names := d.details.FeatureNames; names != nil {
		name = func(feature int) string { return names[feature] }
	}
	if !start.Derived.NamedAfter(name) {
		return nil, db.Damaged("start_scalings: a bin or a knot is not named after its column and its place")
	}
	return start, nil
}

func (j *archivedJob) Model(context.Context, *db.Dataset) (db.ModelRows, error) {
	return j.record.Model()
}

// Updates returns the rows that stand where the span's steps belong, whatever steps they have.
func (j *archivedJob) Updates(ctx context.Context, span db.Span) ([]perceptron.Update, error) {
	after := max(span.After, 0)
	rows := make([]updateRow, max(0, min(min(span.To, j.job.Updates)-after, int64(span.Limit))))
	if len(rows) == 0 || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err := j.archive.updates.read(j.firstRow+after, rows); err != nil {
		return nil, err
	}
	updates := make([]perceptron.Update, len(rows))
	for i, r := range rows {
		updates[i] = perceptron.Update{Step: r.Step, Score: r.Score, Epoch: r.Epoch, Visit: r.Visit, Sample: r.Sample, Class: int16(r.Class)}
		if r.JobID != j.job.ID || int32(updates[i].Class) != r.Class {
			return nil, db.Damaged("updates, step %d: the row is of job %d and class %d", r.Step, r.JobID, r.Class)
		}
	}
	return updates, nil
}
