package plot

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// twoValuedWorth ranks a feature with two values below one with more and a similar share.
const twoValuedWorth = 0.75

// column sums up the non-zero values of a feature.
type column struct {
	sum, squares float64
	byClass      map[int]float64
	count        int
	values       []float64 // up to three distinct ones
}

// RankFeatures orders the features by the share of their variance that lies
// between the classes. That of one with only two values counts for a little less, since
// it puts every sample on two lines. The order ignores the weights, so the axes
// stay the same at every step. It lists at least two features if there are two.
func (s *Scene) RankFeatures() []int32 {
	columns := map[int32]*column{}
	for j := range int32(min(2, s.Features)) {
		columns[j] = &column{byClass: map[int]float64{}}
	}
	classSizes := make([]float64, len(s.Classes))
	for _, sample := range s.Samples {
		classSizes[sample.Class]++
		for j, x := range sample.Features.All() {
			if columns[j] == nil {
				columns[j] = &column{byClass: map[int]float64{}}
			}
			columns[j].add(sample.Class, x)
		}
	}
	merit := make(map[int32]float64, len(columns))
	for j, c := range columns {
		merit[j] = c.merit(len(s.Samples), classSizes)
	}
	return slices.SortedFunc(maps.Keys(columns), func(a, b int32) int { return cmp.Or(cmp.Compare(merit[b], merit[a]), cmp.Compare(a, b)) })
}

func (c *column) add(class int, x float64) {
	if x == 0 {
		return
	}
	c.count++
	c.sum += x
	c.squares += x * x
	c.byClass[class] += x
	if len(c.values) < 3 && !slices.Contains(c.values, x) {
		c.values = append(c.values, x)
	}
}

// merit is from 0 to 1, or −1 for a constant.
func (c *column) merit(samples int, classSizes []float64) float64 {
	distinct := len(c.values)
	if c.count < samples {
		distinct++
	}
	if distinct < 2 {
		return -1
	}
	level := c.sum * c.sum / float64(samples)
	between := -level
	for _, class := range slices.Sorted(maps.Keys(c.byClass)) {
		between += c.byClass[class] * c.byClass[class] / classSizes[class]
	}
	share := between / (c.squares - level)
	if math.IsNaN(share) {
		share = 0
	}
	if share = min(max(share, 0), 1); distinct == 2 {
		return twoValuedWorth * share
	}
	return share
}
