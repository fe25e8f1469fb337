package dataset

import (
	"context"
	"slices"
)

// keptSamples holds the encoded samples of a small dataset with text, which spares splitting every
// text again to store it and to train on it. That was about a third of the work of training on such
// a file (bench/run text).
type keptSamples struct {
	samples []Sample
	budget  int // in bytes; once it is negative, none are kept
}

func newKeptSamples(e *Encoding) *keptSamples {
	if e.TextColumns() == nil {
		return &keptSamples{budget: -1}
	}
	return &keptSamples{budget: 64 << 20}
}

func (k *keptSamples) complete() bool { return k.budget >= 0 }

func (k *keptSamples) add(s *Sample) {
	const sampleBytes, valueBytes = 160, 12
	if !k.complete() {
		return
	}
	if k.budget -= sampleBytes + len(s.Key) + len(s.Group) + valueBytes*len(s.Values); !k.complete() {
		k.samples = nil
		return
	}
	kept := *s
	kept.Values, kept.Indices = slices.Clone(s.Values), slices.Clone(s.Indices)
	k.samples = append(k.samples, kept)
}

func (k *keptSamples) each(ctx context.Context, fn func(*Sample) error) error {
	var s Sample
	for _, s = range k.samples {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := fn(&s); err != nil {
			return err
		}
	}
	return nil
}
