package perceptron

// gramBytes bounds the rows that a dual job keeps.
const gramBytes = 256 << 20

// gram gives rows of the Gram matrix. It keeps the first rows that it is asked
// for and never evicts: epochs come back to rows in a cycle, which defeats
// eviction by age.
type gram struct {
	samples  *Samples
	kernel   Kernel
	rows     map[int32][]float64
	capacity int
	spare    []float64
	dense    []float64 // zeros, one for each slot of sparse samples
}

func newGram(samples *Samples, kernel Kernel) *gram {
	n := len(samples.labels)
	return &gram{
		samples: samples, kernel: kernel, rows: map[int32][]float64{}, capacity: gramBytes / (8 * n),
		spare: make([]float64, n), dense: make([]float64, len(samples.features)),
	}
}

// row returns K(sample i, each sample), valid until the next call, and about how
// many values it took to get it.
func (g *gram) row(i int32) (row []float64, cost int) {
	if row, ok := g.rows[i]; ok {
		return row, len(row)
	}
	row = g.spare
	if len(g.rows) < g.capacity {
		row = make([]float64, len(g.spare))
		g.rows[i] = row
	}
	x := g.samples.row(i)
	if x.Indices != nil && g.kernel.Kind != KernelRBF {
		// Spread out, x is looked up without a search.
		for slot, value := range x.All() {
			g.dense[slot] = value
		}
		x = Vector{Values: g.dense}
		defer clear(g.dense)
	}
	inner, denseInner := g.kernel.inner()
	for other := range int32(len(row)) {
		if g.samples.shape.Sparse {
			row[other] = inner(x, g.samples.row(other))
		} else {
			row[other] = denseInner(x.Values, g.samples.denseRow(other))
		}
	}
	g.kernel.outer(row)
	return row, len(row) * (g.samples.rowCost() + 16)
}

// addScaled adds factor·row to sums.
func addScaled(sums []float64, factor float64, row []float64) {
	row = row[:len(sums)]
	for i := range sums {
		sums[i] += float64(factor * row[i])
	}
}
