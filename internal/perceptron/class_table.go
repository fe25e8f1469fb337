package perceptron

import (
	"math"
	"slices"

	"perceptrail/internal/perceptron/simd"
)

// classTable says where the weights of a job with sparse samples and many classes are. Each slot has
// a row of weights, so that a sample's value reads those of all classes together. Most words never meet
// most classes, so a row lists only the classes that it has met, until they are many and it becomes dense.
// Against a vector for each class, that makes such a job several times as fast (BenchmarkManyClasses).
//
// The rows lie in one vector of cells. The job's first learner has that vector, and the others have an
// empty one. The same holds for every other vector that a learner has.
type classTable struct {
	dense   int32        // the length of a dense row: the classes, padded to whole vectors
	rows    []simd.Row   // by slot
	classes []int16      // by cell; unused in a dense row
	vectors []*[]float64 // all that have these cells
	found   []int32      // what cellsOf returns
}

// A row that is not dense has capacity for a power of rowGrowth. Once it is full it moves to a place of the
// next size, or becomes dense if that is over an eighth of a dense row (bench/run text latency).
const rowGrowth = 4

func denseRowLength(classes int) int { return (classes + 3) &^ 3 }

// mostCells returns how many cells a table may come to have.
func mostCells(slots int64, classes int) int64 {
	cells := denseRowLength(classes)
	for size := rowGrowth; size <= denseRowLength(classes)/8; size *= rowGrowth {
		cells += size
	}
	return slots * int64(cells)
}

// newClassTable returns nil for a job that has a vector for each class.
func newClassTable(samples *Samples, settings *Settings) *classTable {
	classes := samples.shape.Classes
	if !samples.shape.Sparse || classes <= 2 || settings.Form == FormDual || mostCells(int64(samples.width()), classes) > math.MaxInt32 {
		return nil
	}
	return &classTable{dense: int32(denseRowLength(classes)), rows: make([]simd.Row, samples.width())}
}

// find returns the cell of a class in a row, or −1.
func (c *classTable) find(r simd.Row, class int) int32 {
	if r.Length == c.dense {
		return r.Start + int32(class)
	}
	if k := slices.Index(c.classes[r.Start:r.Start+r.Length], int16(class)); k >= 0 {
		return r.Start + int32(k)
	}
	return -1
}

// cellsOf returns the cells of a class in some slots, valid until the next call. It adds those that
// are missing, as zeros, which may move the vectors.
func (c *classTable) cellsOf(class int, slots []int32) []int32 {
	found := c.found[:0]
	for _, slot := range slots {
		cell := c.find(c.rows[slot], class)
		if cell < 0 {
			cell = c.insert(&c.rows[slot], class)
		}
		found = append(found, cell)
	}
	c.found = found
	return found
}

func (c *classTable) insert(r *simd.Row, class int) int32 {
	capacity := int32(rowGrowth)
	for capacity < r.Length {
		capacity *= rowGrowth
	}
	switch r.Length {
	case 0:
		c.move(r, capacity)
	case capacity:
		c.move(r, capacity*rowGrowth)
	}
	if r.Length < c.dense {
		c.classes[r.Start+r.Length] = int16(class)
		r.Length++
	}
	return c.find(*r, class)
}

// move gives a row a new place, and leaves zeros in the old one.
func (c *classTable) move(r *simd.Row, capacity int32) {
	old := *r
	if capacity > c.dense/8 {
		capacity, r.Length = c.dense, c.dense
	}
	r.Start = int32(len(c.classes))
	c.addCells(int(capacity))
	classes := c.classes[old.Start : old.Start+old.Length]
	copy(c.classes[r.Start:], classes)
	for _, vector := range c.vectors {
		from, to := (*vector)[old.Start:], (*vector)[r.Start:]
		for k, class := range classes {
			if r.Length == c.dense {
				to[class], from[k] = from[k], 0
			} else {
				to[k], from[k] = from[k], 0
			}
		}
	}
}

func (c *classTable) mostCells() int64 { return mostCells(int64(len(c.rows)), int(c.dense)) }

// addCells adds zeros at the end of every vector.
func (c *classTable) addCells(more int) {
	most := int(c.mostCells())
	c.classes = extended(c.classes, more, most)
	for _, vector := range c.vectors {
		*vector = extended(*vector, more, most)
	}
}

// extended returns a slice with more zeros at its end. It never needs to be longer than most.
func extended[T int16 | float64](s []T, more, most int) []T {
	if n := len(s) + more; n > cap(s) {
		// Dividing the largest size, and not multiplying the last, keeps the old copy within a quarter of the largest.
		for most/4 >= n {
			most /= 4
		}
		s = append(simd.Large[T](most)[:0], s...)
	}
	return s[:len(s)+more]
}

// inBounds reports whether every row lies within the cells, and every class within a dense row.
func (c *classTable) inBounds() bool {
	return !slices.ContainsFunc(c.classes, func(class int16) bool { return class < 0 || int32(class) >= c.dense }) &&
		!slices.ContainsFunc(c.rows, func(r simd.Row) bool {
			return r.Start < 0 || r.Length < 0 || r.Length > c.dense || int(r.Start)+int(r.Length) > len(c.classes)
		})
}

// set gives one of the vectors some values of a class, by slot.
func (c *classTable) set(vector *[]float64, class int, values Vector) {
	for k, cell := range c.cellsOf(class, values.Indices) {
		(*vector)[cell] = values.Values[k]
	}
}

// byClass returns each class's values that are not 0. features gives the feature of each slot.
func (c *classTable) byClass(vector []float64, features []int32) []Vector {
	eachValue := func(each func(slot, class int, x float64)) {
		for slot, r := range c.rows {
			for k, x := range vector[r.Start : r.Start+r.Length] {
				if x != 0 && r.Length == c.dense {
					each(slot, k, x)
				} else if x != 0 {
					each(slot, int(c.classes[int(r.Start)+k]), x)
				}
			}
		}
	}
	sizes := make([]int, c.dense)
	eachValue(func(_, class int, _ float64) { sizes[class]++ })
	vectors := make([]Vector, c.dense)
	for class, size := range sizes {
		vectors[class] = Vector{Indices: make([]int32, 0, size), Values: make([]float64, 0, size)}
	}
	eachValue(func(slot, class int, x float64) {
		v := &vectors[class]
		v.Indices, v.Values = append(v.Indices, features[slot]), append(v.Values, x)
	})
	return vectors
}
