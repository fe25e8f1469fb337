package perceptron

import (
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
func NewSamples(shape Shape) *Samples { return new(buffers).newSamples(shape) }

// buffers is the memory of transformed samples, which each fold hands on to the next. New memory
// costs as much time as filling it does.
type buffers struct {
	values []float64
	slots  []int32
}

// newSamples is NewSamples. It spoils the samples that were last made with b.
func (b *buffers) newSamples(shape Shape) *Samples {
	s := &Samples{shape: shape, labels: make([]int16, 0, shape.Samples), values: emptied(&b.values, int(shape.StoredValues))}
	if shape.Sparse {
		s.starts, s.slots = make([]int, 1, shape.Samples+1), emptied(&b.slots, int(shape.StoredValues))
	}
	return s
}

// emptied returns a buffer with no length and at least that capacity.
func emptied[T int32 | float64](buffer *[]T, capacity int) []T {
	if *buffer == nil || cap(*buffer) < capacity {
		*buffer = simd.Large[T](capacity)
	}
	return (*buffer)[:0]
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
	r := newRanks(s.slots)
	if s.features = r.features; len(s.features) == s.shape.Features {
		return
	}
	for k, j := range s.slots {
		s.slots[k] = r.of(j)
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

// setValuesBeside returns how many values are not 0, in all features but some.
func (s *Samples) setValuesBeside(features []scaledFeature) (count int64) {
	counts := slices.Repeat([]int8{1}, s.width())
	for _, f := range features {
		if slot, ok := s.slotOf(f.index); ok {
			counts[slot] = 0
		}
	}
	if s.shape.Sparse {
		for _, slot := range s.slots {
			count += int64(counts[slot])
		}
		return count
	}
	for i := range int32(len(s.labels)) {
		for j, x := range s.denseRow(i) {
			count += int64(isSet(x) * int(counts[j]))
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

// prefetch fetches the sparse samples that follow a position: the place of one, and the values of a nearer one.
func (s *Samples) prefetch(order []int32, position int) {
	const valuesAhead, placeAhead = 8, 16
	if position+placeAhead < len(order) {
		slots, values := s.storedRow(order[position+valuesAhead])
		later := order[position+placeAhead]
		simd.PrefetchSample(values, slots, &s.starts[later], &s.labels[later])
	}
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

// bySlot is toSlots for sparse samples, as a sparse vector without zeros.
func (s *Samples) bySlot(v Vector) Vector {
	var slotted Vector
	for j, x := range v.All() {
		if slot, ok := s.slotOf(j); ok && x != 0 {
			slotted.Indices, slotted.Values = append(slotted.Indices, int32(slot)), append(slotted.Values, x)
		}
	}
	return slotted
}

// fromSlots returns a copy of w indexed by feature, without zeros if the samples are sparse.
func (s *Samples) fromSlots(w []float64) Vector {
	if !s.shape.Sparse {
		return Vector{Values: append([]float64(nil), w...)}
	}
	return Vector{Indices: s.features, Values: w}.withoutZeros()
}

// withUnslotted adds to weights the values in start of the features that have no slot, and so are never updated.
func (s *Samples) withUnslotted(weights, start Vector) Vector {
	if !s.shape.Sparse || len(start.Values) == 0 {
		return weights
	}
	eachValue := func(each func(j int32, x float64)) {
		slotted := s.features
		union(weights, start, func(j int32, inWeights, inStart int) {
			for len(slotted) > 0 && slotted[0] < j {
				slotted = slotted[1:]
			}
			x := start.value(inStart)
			if len(slotted) > 0 && slotted[0] == j {
				x = weights.value(inWeights)
			}
			if x != 0 {
				each(j, x)
			}
		})
	}
	var size int
	eachValue(func(int32, float64) { size++ })
	all := Vector{Indices: make([]int32, 0, size), Values: make([]float64, 0, size)}
	eachValue(func(j int32, x float64) { all.Indices, all.Values = append(all.Indices, j), append(all.Values, x) })
	return all
}
