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
		heldOut, err := owner.heldOut(ctx, database)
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
			heldOut, err := m.heldOut(ctx, database)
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
		heldOut, err := m.heldOut(ctx, database)
		if err != nil {
			return err
		}
		return (&Unseen{m.Dataset, heldOut}).Rows(ctx, database, m)(each)
	}
}

func (m *Model) heldOut(ctx context.Context, database *db.DB) (map[int32]bool, error) {
	setup, _, err := database.Setup(ctx, m.Job.ID)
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

// Repeats recognises rows that have no key by their label and their features. Its zero value is ready to use.
type Repeats struct {
	hash   maphash.Hash
	counts map[uint64]int
}

// Watch returns the same rows, and remembers those that have no key.
func (r *Repeats) Watch(rows Rows) Rows {
	r.counts = map[uint64]int{}
	return func(each func(*dataset.Sample) error) error {
		return rows(func(s *dataset.Sample) error {
			if !s.HasKey {
				r.counts[r.fingerprint(s)]++
			}
			return each(s)
		})
	}
}

func (r *Repeats) fingerprint(s *dataset.Sample) uint64 {
	r.hash.Reset()
	_, _ = r.hash.WriteString(s.Label) // A hash never fails.
	var entry [12]byte
	for j, x := range (perceptron.Vector{Indices: s.Indices, Values: s.Values}).All() {
		binary.LittleEndian.PutUint32(entry[:], uint32(j))
		binary.LittleEndian.PutUint64(entry[4:], math.Float64bits(x))
		_, _ = r.hash.Write(entry[:])
	}
	return r.hash.Sum64()
}

// Count returns how many of the rows equal a sample that the model's own job was trained on. It uses the Repeats up.
func (r *Repeats) Count(ctx context.Context, database *db.DB, m *Model) (repeats int, err error) {
	if len(r.counts) == 0 {
		return 0, nil
	}
	heldOut, err := m.heldOut(ctx, database)
	if err != nil {
		return 0, err
	}
	trained := m.Samples(ctx, database, m.Dataset).where(func(sample int32) bool { return !heldOut[sample] })
	err = trained(func(s *dataset.Sample) error {
		fingerprint := r.fingerprint(s)
		repeats += r.counts[fingerprint]
		delete(r.counts, fingerprint)
		return nil
	})
	return repeats, err
}
