package model

import (
	"context"
	"encoding/binary"
	"hash/maphash"
	"math"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Unseen names held-out samples of one dataset that some models were certainly not trained on.
type Unseen struct {
	Dataset *db.Dataset
	samples map[int32]bool // from 0
}

// FindUnseen looks among the held-out samples of each model in turn. It returns nil if it finds none.
func FindUnseen(ctx context.Context, database *db.DB, models ...*Model) (*Unseen, error) {
	for _, owner := range models {
		heldOut, err := heldOutBy(ctx, database, owner.Job.ID)
		if err != nil {
			return nil, err
		}
		u := &Unseen{owner.Dataset, heldOut}
		for _, m := range models {
			if err := u.dropSeen(ctx, database, owner, m); err != nil {
				return nil, err
			}
		}
		if len(u.samples) > 0 {
			return u, nil
		}
	}
	return nil, nil
}

// dropSeen drops the samples that m, or a model that it started from, may have been trained on.
func (u *Unseen) dropSeen(ctx context.Context, database *db.DB, owner, m *Model) error {
	if len(u.samples) == 0 {
		return nil
	}
	if m.Dataset.Digest == u.Dataset.Digest {
		certain, err := database.HoldoutIsUnseen(ctx, m.Job.ID)
		if err != nil {
			return err
		}
		if certain {
			heldOut, err := heldOutBy(ctx, database, m.Job.ID)
			for sample := range u.samples {
				if !heldOut[sample] {
					delete(u.samples, sample)
				}
			}
			return err
		}
	}
	// Between datasets, only keys tell which rows are the same.
	keyed, err := database.LineageHasKey(ctx, m.Job.ID, owner.Encoding.KeyName())
	if err != nil || !keyed {
		clear(u.samples)
		return err
	}
	var ids Identities
	if err := ids.Watch(u.Rows(ctx, database, owner))(func(*dataset.Sample) error { return nil }); err != nil {
		return err
	}
	if _, err := ids.Overlap(ctx, database, m.Job.ID); err != nil {
		return err
	}
	sample := int32(-1)
	return database.EachSample(ctx, u.Dataset, func(s *dataset.Sample) error {
		_, newKey := ids.keys[s.Key]
		_, newGroup := ids.groups[s.Group]
		if sample++; !s.HasKey || !newKey || s.HasGroup && !newGroup {
			delete(u.samples, sample)
		}
		return nil
	})
}

// Rows returns the samples for a model, as [Model.Samples] does.
func (u *Unseen) Rows(ctx context.Context, database *db.DB, m *Model) Rows {
	return m.Samples(ctx, database, u.Dataset).where(func(sample int32) bool { return u.samples[sample] })
}

// HeldOutSamples returns the samples that the model's job held out.
func (m *Model) HeldOutSamples(ctx context.Context, database *db.DB) Rows {
	return func(each func(*dataset.Sample) error) error {
		heldOut, err := heldOutBy(ctx, database, m.Job.ID)
		if err != nil {
			return err
		}
		return (&Unseen{m.Dataset, heldOut}).Rows(ctx, database, m)(each)
	}
}

func heldOutBy(ctx context.Context, database *db.DB, job int64) (map[int32]bool, error) {
	setup, _, err := database.Setup(ctx, job)
	heldOut := map[int32]bool{}
	for _, sample := range setup.HeldOut {
		heldOut[sample] = true
	}
	return heldOut, err
}

// where returns the rows whose number, from 0, passes a test.
func (rows Rows) where(keep func(int32) bool) Rows {
	return func(each func(*dataset.Sample) error) error {
		number := int32(-1)
		return rows(func(s *dataset.Sample) error {
			if number++; !keep(number) {
				return nil
			}
			return each(s)
		})
	}
}

// Exposure finds out which of some rows a model has learnt from. It recognises a row by its key or its group value
// or, if it has no key, by its label and its features. Its zero value is ready to use.
type Exposure struct {
	ids  Identities
	hash maphash.Hash
	rows []exposedRow
}

type exposedRow struct {
	line             int64
	key, group       string
	hasKey, hasGroup bool
	fingerprint      uint64 // if it has no key
}

// Watch returns the same rows, and remembers those that have a label.
func (e *Exposure) Watch(rows Rows) Rows {
	return e.ids.Watch(func(each func(*dataset.Sample) error) error {
		return rows(func(s *dataset.Sample) error {
			row := exposedRow{line: s.Line, key: s.Key, group: s.Group, hasKey: s.HasKey, hasGroup: s.HasGroup}
			if !s.HasKey {
				row.fingerprint = e.fingerprint(s.Label, perceptron.Vector{Indices: s.Indices, Values: s.Values})
			}
			if s.Label != "" {
				e.rows = append(e.rows, row)
			}
			return each(s)
		})
	})
}

func (e *Exposure) fingerprint(label string, features perceptron.Vector) uint64 {
	e.hash.Reset()
	_, _ = e.hash.WriteString(label) // A hash never fails.
	var entry [12]byte
	for j, x := range features.All() {
		if x == 0 {
			continue
		}
		binary.LittleEndian.PutUint32(entry[:], uint32(j))
		binary.LittleEndian.PutUint64(entry[4:], math.Float64bits(x))
		_, _ = e.hash.Write(entry[:])
	}
	return e.hash.Sum64()
}

// Trained returns the lines of the rows that the model, or one that it descends from, was trained on. It uses the Exposure up.
func (e *Exposure) Trained(ctx context.Context, database *db.DB, m *Model) (lines map[int64]bool, o Overlap, err error) {
	if o, err = e.ids.Overlap(ctx, database, m.Job.ID); err != nil {
		return nil, o, err
	}
	fresh := map[uint64]bool{}
	for _, row := range e.rows {
		if !row.hasKey {
			fresh[row.fingerprint] = true
		}
	}
	if len(fresh) > 0 {
		err = m.eachTrainedSample(ctx, database, func(label string, features perceptron.Vector) { delete(fresh, e.fingerprint(label, features)) })
	}
	lines = map[int64]bool{}
	for _, row := range e.rows {
		_, newKey := e.ids.keys[row.key]
		_, newGroup := e.ids.groups[row.group]
		if row.hasKey && !newKey || row.hasGroup && !newGroup || !row.hasKey && !fresh[row.fingerprint] {
			lines[row.line] = true
		}
	}
	return lines, o, err
}

// eachTrainedSample passes on, in the model's features, the samples that it and its ancestors were trained on. Of a deleted job, every sample counts.
func (m *Model) eachTrainedSample(ctx context.Context, database *db.DB, each func(label string, features perceptron.Vector)) error {
	ancestors, err := database.Ancestors(ctx, m.Job.ID, 0)
	if err != nil {
		return err
	}
	for _, ancestor := range ancestors {
		heldOut, err := heldOutBy(ctx, database, ancestor.JobID)
		if err != nil {
			return err
		}
		renumber, err := database.Renumbering(ctx, ancestor.Dataset, m.Dataset, perceptron.Vector{})
		if err != nil {
			return err
		}
		sample := int32(-1)
		err = database.EachSample(ctx, ancestor.Dataset, func(s *dataset.Sample) error {
			if sample++; !heldOut[sample] {
				each(s.Label, renumber(perceptron.Vector{Indices: s.Indices, Values: s.Values}))
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Without returns the rows that are on none of some lines.
func (rows Rows) Without(lines map[int64]bool) Rows {
	return func(each func(*dataset.Sample) error) error {
		return rows(func(s *dataset.Sample) error {
			if lines[s.Line] {
				return nil
			}
			return each(s)
		})
	}
}
