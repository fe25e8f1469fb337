package perceptron

import (
	"math/bits"
	"slices"
	"sync"

	"perceptrail/internal/perceptron/simd"
)

// Shape is the size of a dataset.
type Shape struct {
	Samples  int
	Features int
	Classes  int
	// StoredValues is Samples × Features, or the non-zero values if Sparse.
	StoredValues int64
	Sparse       bool
	Groups       int // 0 if the dataset has none
}

// Samples is a dataset in memory. Fill it with Add and then call Seal; after
// that it never changes, and any number of trainers may share it.
type Samples struct {
	shape  Shape
	labels []int16
	values []float64

	// Sparse samples index slots, one for each feature that some sample sets, so
	// that weights take no memory for the others. Slots keep the features' order.
	starts   []int
	slots    []int32
	features []int32

	pairs  *pairRows // nil unless these are one trainer's samples, with pairs
	groups []int32   // nil if each sample stands alone
	schema Schema

	grid     func() *simd.Grid
	allMeans func() Vector
}

// NewSamples allocates a dataset of that shape.
func NewSamples(shape Shape) *Samples {
	s := &Samples{
		shape:  shape,
		labels: make([]int16, 0, shape.Samples),
		values: simd.Large[float64](int(shape.StoredValues))[:0],
	}
	if shape.Sparse {
		s.starts = make([]int, 1, shape.Samples+1)
		s.slots = simd.Large[int32](int(shape.StoredValues))[:0]
	}
	return s
}

// Add copies in the next sample. Its values must be finite, its class and
// indices within the shape, and x dense or sparse as the shape says.
func (s *Samples) Add(class int, x Vector) {
	s.labels = append(s.labels, int16(class))
	s.values = append(s.values, x.Values...)
	if s.shape.Sparse {
		s.slots = append(s.slots, x.Indices...)
		s.starts = append(s.starts, len(s.values))
	}
}

// Seal ends the filling.
func (s *Samples) Seal() {
	if s.shape.Sparse {
		s.assignSlots()
	}
	s.ForgetScreen()
	s.allMeans = sync.OnceValue(func() Vector { return s.meansOf(holdOut(s, &Settings{}).train) })
}

// ForgetScreen drops the screen's copy of the samples, which the next trainer
// makes again. No trainer may be running.
func (s *Samples) ForgetScreen() {
	s.grid = sync.OnceValue(func() *simd.Grid {
		if s.shape.Sparse {
			return nil
		}
		return simd.NewGrid(s.values, s.labels, s.shape.Features)
	})
}

// assignSlots replaces each feature number by its rank among those in use.
func (s *Samples) assignSlots() {
	used := make([]uint64, s.shape.Features/64+1)
	for _, j := range s.slots {
		used[j/64] |= 1 << (j % 64)
	}
	before := make([]int32, len(used))
	s.features = []int32{}
	for i, word := range used {
		before[i] = int32(len(s.features))
		for ; word != 0; word &= word - 1 {
			s.features = append(s.features, int32(64*i+bits.TrailingZeros64(word)))
		}
	}
	for k, j := range s.slots {
		s.slots[k] = before[j/64] + int32(bits.OnesCount64(used[j/64]&(1<<(j%64)-1)))
	}
}

// Shape returns the dataset's size.
func (s *Samples) Shape() Shape { return s.shape }

// Features returns the features of sample i, which the caller must not change.
func (s *Samples) Features(i int) Vector { return s.featuresInto(Vector{}, int32(i)) }

// featuresInto is Features, and reuses the memory of an earlier result.
func (s *Samples) featuresInto(earlier Vector, i int32) Vector {
	x := s.row(i)
	if x.Indices == nil {
		return x
	}
	indices := slices.Grow(earlier.Indices[:0], len(x.Indices)+1)
	for _, slot := range x.Indices {
		indices = append(indices, s.features[slot])
	}
	return Vector{Indices: indices, Values: x.Values}
}

// slotOf returns the slot of feature j, if it has one.
func (s *Samples) slotOf(j int32) (int, bool) {
	if s.shape.Sparse {
		return slices.BinarySearch(s.features, j)
	}
	return int(j), int(j) < s.shape.Features
}

// setValues returns how many values are not 0.
func (s *Samples) setValues() (count int64) {
	for _, x := range s.values {
		if x != 0 {
			count++
		}
	}
	return count
}

// row returns sample i, indexed by slot. With pairs it is valid until the next call.
func (s *Samples) row(i int32) Vector {
	if !s.shape.Sparse {
		return Vector{Values: s.denseRow(i)}
	}
	slots, values := s.sparseRow(i)
	return Vector{Indices: slots, Values: values}
}

// denseRow and sparseRow are row for hot loops: the compiler keeps slices in
// registers, but copies a Vector through memory.
func (s *Samples) denseRow(i int32) []float64 {
	return s.values[int(i)*s.shape.Features:][:s.shape.Features]
}

func (s *Samples) sparseRow(i int32) ([]int32, []float64) {
	slots, values := s.storedRow(i)
	if s.pairs != nil {
		return s.pairs.extend(i, slots, values)
	}
	return slots, values
}

// storedRow is sparseRow without the pairs.
func (s *Samples) storedRow(i int32) ([]int32, []float64) {
	from, to := s.starts[i], s.starts[i+1]
	return s.slots[from:to], s.values[from:to]
}

// width returns the number of slots.
func (s *Samples) width() int {
	if s.shape.Sparse {
		return len(s.features)
	}
	return s.shape.Features
}

// rowCost returns about how many values a sample has.
func (s *Samples) rowCost() int {
	var shares int
	if s.pairs != nil {
		shares = len(s.pairs.shares) / len(s.labels)
	}
	return 1 + len(s.values)/len(s.labels) + shares*shares/2
}

// sign returns y for sample i against class.
func (s *Samples) sign(i int32, class int) float64 {
	// A table, because the branch would be mispredicted half the time.
	var positive int
	if int(s.labels[i]) == class {
		positive = 1
	}
	return signs[positive]
}

var signs = [2]float64{-1, 1}

// toSlots returns the values that v, indexed by feature, has in each slot.
func (s *Samples) toSlots(v Vector) []float64 {
	slotted := simd.Large[float64](s.width())
	for j, x := range v.All() {
		if slot, ok := s.slotOf(j); ok {
			slotted[slot] = x
		}
	}
	return slotted
}

// fromSlots returns a copy of w indexed by feature, without zeros if the samples
// are sparse. A feature with no slot is never updated, and keeps its value in start.
func (s *Samples) fromSlots(w []float64, start Vector) Vector {
	if !s.shape.Sparse {
		return Vector{Values: append([]float64(nil), w...)}
	}
	var size int
	for _, x := range w {
		if x != 0 {
			size++
		}
	}
	v := Vector{Indices: make([]int32, 0, size), Values: make([]float64, 0, size)}
	union(Vector{Indices: s.features, Values: w}, start, func(j int32, slot, inStart int) {
		x := start.value(inStart)
		if slot >= 0 {
			x = w[slot]
		}
		if x != 0 {
			v.Indices, v.Values = append(v.Indices, j), append(v.Values, x)
		}
	})
	return v
}
