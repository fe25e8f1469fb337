package perceptron

import (
	"cmp"
	"math"
	"slices"
)

const (
	// MaxPairedColumns bounds the columns that are crossed, as a sample's time grows with their square.
	MaxPairedColumns = 40
	// maxCategoryKnots bounds the categories of one column that are knots. The most frequent are.
	maxCategoryKnots = 64
	// pairNorm is the mean squared norm of all pairs, for each column.
	pairNorm = 4
)

// Knot is one value of a column. There is a derived feature for every two knots of
// different columns, which is the product of a sample's shares in them.
type Knot struct {
	Name string `json:"name"`
	// Column counts the crossed columns, from 1.
	Column int32 `json:"column"`
	// Feature counts from 1. For a category, its value is the share.
	Feature int32 `json:"feature"`
	// At is nil for a category. A number is shared between the two knots around it.
	At *float64 `json:"at"`
}

// share is a sample's part in one knot.
type share struct {
	knot  int32
	value float64
}

// crossing turns shares into pairs. Pairs are numbered by their first knot, and then by their second.
type crossing struct {
	knots []Knot
	scale float64
	later []int32 // by knot: the first knot of the next column
	bases []int32 // by knot: the number of its pair with knot q, less q
	count int32
}

func newCrossing(knots []Knot, scale float64) *crossing {
	c := &crossing{knots: knots, scale: scale}
	for p, knot := range knots {
		later := p
		for later < len(knots) && knots[later].Column == knot.Column {
			later++
		}
		c.later, c.bases = append(c.later, int32(later)), append(c.bases, c.count-int32(later))
		c.count += int32(len(knots) - later)
	}
	return c
}

// appendShares appends the shares of unscaled features that are not 0, in knot order.
func (c *crossing) appendShares(into []share, x Vector) []share {
	for p := range c.knots {
		knot := &c.knots[p]
		value := x.At(knot.Feature - 1)
		if knot.At != nil {
			rise, fall := 1.0, 0.0
			if p > 0 && c.knots[p-1].Column == knot.Column {
				rise = ramp(value, *c.knots[p-1].At, *knot.At)
			}
			if int32(p+1) < c.later[p] {
				fall = ramp(value, *knot.At, *c.knots[p+1].At)
			}
			value = rise - fall
		}
		if value != 0 {
			into = append(into, share{int32(p), value})
		}
	}
	return into
}

// appendPairs appends the pairs that shares set, numbered from first.
func (c *crossing) appendPairs(into Vector, first int32, shares []share) Vector {
	end, most := len(into.Values), len(shares)*len(shares)/2
	indices, values := slices.Grow(into.Indices, most)[:end+most], slices.Grow(into.Values, most)[:end+most]
	others := shares
	for _, s := range shares {
		for len(others) > 0 && others[0].knot < c.later[s.knot] {
			others = others[1:]
		}
		base, scaled := first+c.bases[s.knot], s.value/c.scale
		rowIndices, rowValues := indices[end:][:len(others)], values[end:][:len(others)]
		for k, other := range others {
			rowIndices[k], rowValues[k] = base+other.knot, scaled*other.value
		}
		end += len(others)
	}
	return Vector{Indices: indices[:end], Values: values[:end]}
}

// knotIntervals returns how many intervals lie between the knots of a number column. Finer bins go with finer pairs.
func knotIntervals(bins int32) int { return min(max(int(bins)/4, 4), 16) }

// numberKnots returns the knots of a number column, given its training values in ascending order.
func numberKnots(name string, feature int32, sorted []float64, intervals int) (knots []Knot) {
	edges := quantiles(sorted, intervals)
	for k, at := range edgeNames(edges) {
		knots = append(knots, Knot{Name: knotName(name, at), Feature: feature + 1, At: &edges[k]})
	}
	return knots
}

// categoryKnots returns the knots of a category column, given the mean of each feature.
func categoryKnots(names []string, column Column, means Vector) (knots []Knot) {
	for j := column.First; j < column.First+column.Width; j++ {
		if means.At(j) > 0 {
			knots = append(knots, Knot{Name: names[j], Feature: j + 1})
		}
	}
	slices.SortStableFunc(knots, func(a, b Knot) int { return cmp.Compare(means.At(b.Feature-1), means.At(a.Feature-1)) })
	knots = knots[:min(len(knots), maxCategoryKnots)]
	slices.SortFunc(knots, func(a, b Knot) int { return cmp.Compare(a.Feature, b.Feature) })
	return knots
}

// fitPairScale returns what pairs are divided by to have a mean squared norm of pairNorm for each column.
func fitPairScale(s *Samples, train []int32, knots []Knot) float64 {
	c := newCrossing(knots, 1)
	var total float64
	var shares []share
	var x Vector
	for _, i := range train {
		x = s.featuresInto(x, i)
		shares = c.appendShares(shares[:0], x)
		var earlier, own float64 // Σ share² of the columns before this one, and of this one so far
		for k, sh := range shares {
			if k > 0 && c.later[sh.knot] != c.later[shares[k-1].knot] {
				earlier, own = earlier+own, 0
			}
			square := float64(sh.value * sh.value)
			own += square
			total += float64(earlier * square)
		}
	}
	columns := float64(knots[len(knots)-1].Column)
	return cmp.Or(math.Sqrt(total/float64(len(train))/(pairNorm*columns)), 1)
}

// pairRows adds the pairs to the stored values of samples as they are read. A sample
// sets hundreds of pairs, which take as long to fetch from memory as to work out.
type pairRows struct {
	*crossing
	firstSlot int32
	starts    []int
	shares    []share

	sample int32 // the one in row, or −1
	row    Vector
}

func (p *pairRows) extend(i int32, slots []int32, values []float64) ([]int32, []float64) {
	if p.sample != i {
		stored := Vector{Indices: append(p.row.Indices[:0], slots...), Values: append(p.row.Values[:0], values...)}
		p.sample, p.row = i, p.appendPairs(stored, p.firstSlot, p.shares[p.starts[i]:p.starts[i+1]])
	}
	return p.row.Indices, p.row.Values
}
