package db

import (
	"encoding/binary"
	"fmt"
	"sync"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db/pgcopy"
	"perceptrail/internal/perceptron"
)

const (
	blockBytes = 1 << 20
	// sampleBytes is about what a sample takes beside its key and its values.
	sampleBytes = 128
)

// samplesInBlock returns how many samples of the mean length make a block.
func samplesInBlock(d *Dataset) int {
	mean := min(max(d.StoredValues, 0)/int64(d.Samples), blockBytes)
	return 1 + int(blockBytes/(sampleBytes+8*mean))
}

// sampleBlock holds consecutive samples, checked for what the trainer relies on.
type sampleBlock struct {
	first   int
	samples []dataset.Sample
	values  []float64
	indices []int32
	bytes   int
}

var sampleBlocks = sync.Pool{New: func() any { return &sampleBlock{indices: []int32{}} }}

func newSampleBlock(first int) *sampleBlock {
	b := sampleBlocks.Get().(*sampleBlock)
	*b = sampleBlock{first: first, samples: b.samples[:0], values: b.values[:0], indices: b.indices[:0]}
	return b
}

func (b *sampleBlock) free() {
	clear(b.samples)
	sampleBlocks.Put(b)
}

// next returns the number of the sample that should follow.
func (b *sampleBlock) next() int { return b.first + len(b.samples) }

// full leaves slack for samples that are a little longer than the mean.
func (b *sampleBlock) full() bool { return b.bytes >= blockBytes*5/4 }

// sampleDecoder decodes rows of samples. It is safe for concurrent use.
type sampleDecoder struct {
	dataset *Dataset
	classes map[string]int
}

func (sd *sampleDecoder) add(b *sampleBlock, row [][]byte) (err error) {
	d, number, label, key, features, indices := sd.dataset, int32(binary.BigEndian.Uint32(row[0])), row[1], row[2], row[3], row[4]
	if int(number) != b.next() {
		return fmt.Errorf("the next row is numbered %d", number)
	}
	class, known := sd.classes[string(label)]
	if !known {
		return fmt.Errorf("its label %q is not among the classes", label)
	}
	start := len(b.values)
	if b.values, err = pgcopy.AppendFloats(b.values, features); err != nil {
		return err
	}
	s := dataset.Sample{Class: class, Label: d.Classes[class], Key: string(key), HasKey: key != nil, Values: b.values[start:]}
	s.Group, s.HasGroup, s.Line = string(row[5]), row[5] != nil, int64(binary.BigEndian.Uint64(row[6]))
	if d.Sparse || indices != nil {
		b.indices, err = pgcopy.AppendInts(b.indices, indices, -1)
		s.Indices = b.indices[min(start, len(b.indices)):]
	}
	if err != nil || !d.fits(perceptron.Vector{Indices: s.Indices, Values: s.Values}) {
		return fmt.Errorf("its values do not fit the dataset's %d features", d.Features)
	}
	b.samples, b.bytes = append(b.samples, s), b.bytes+sampleBytes+len(key)+len(s.Group)+8*len(s.Values)
	return nil
}
