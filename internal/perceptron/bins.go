package perceptron

import (
	"math"
	"slices"
	"sort"
	"strconv"
)

// Bin is a derived feature that rises across one interval of a number column.
type Bin struct {
	Name string `json:"name"`
	// Feature is the number column's feature, from 1.
	Feature int32   `json:"feature"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	Offset  float64 `json:"offset"`
	Scale   float64 `json:"scale"`
}

func (b *Bin) of(x float64) float64 { return (ramp(x, b.Low, b.High) - b.Offset) / b.Scale }

// ramp is 0 up to low, 1 from high on, and a straight line between.
func ramp(x, low, high float64) float64 {
	switch {
	case x <= low:
		return 0
	case x >= high:
		return 1
	}
	return (x - low) / (high - low)
}

// fitBins cuts a number column, given its training values in ascending order. The
// bins are centred, and together have a mean squared norm of 1.
func fitBins(name string, feature int32, sorted []float64, count int) []Bin {
	edges := quantiles(sorted, count)
	names, n := edgeNames(edges), float64(len(sorted))
	bins := make([]Bin, len(edges)-1)
	var variance float64
	for k := range bins {
		low, high := edges[k], edges[k+1]
		from, _ := slices.BinarySearch(sorted, low)
		to, _ := slices.BinarySearch(sorted, high)
		var sum, squares float64
		for _, x := range sorted[from:to] {
			r := ramp(x, low, high)
			sum, squares = sum+r, squares+float64(r*r)
		}
		above := float64(len(sorted) - to)
		mean := (sum + above) / n
		variance += (squares+above)/n - float64(mean*mean)
		bins[k] = Bin{Name: binName(name, names[k], names[k+1]), Feature: feature + 1, Low: low, High: high, Offset: mean}
	}
	for k := range bins {
		bins[k].Scale = math.Sqrt(variance)
	}
	return bins
}

// quantiles returns the distinct edges of up to count intervals that span sorted values.
// Each interval takes an equal share of the values above the last edge, so a value that
// fills several shares, as 0 often does, leaves their intervals to the other values.
func quantiles(sorted []float64, count int) []float64 {
	edges := []float64{sorted[0]}
	for ; count > 0; count-- {
		last := edges[len(edges)-1]
		above := sort.Search(len(sorted), func(i int) bool { return sorted[i] > last })
		if sorted = sorted[above:]; len(sorted) == 0 {
			break
		}
		edges = append(edges, sorted[(len(sorted)-1)/count])
	}
	return edges
}

// edgeNames writes distinct numbers with the fewest digits, from 4, that tell them apart.
func edgeNames(edges []float64) []string {
	names := make([]string, len(edges))
	for digits := 4; ; digits++ {
		for k, edge := range edges {
			rounded, _ := strconv.ParseFloat(strconv.FormatFloat(edge, 'g', digits, 64), 64)
			switch size := math.Abs(edge); {
			case size >= 1e15 || size < 1e-5:
				names[k] = strconv.FormatFloat(edge, 'g', digits, 64)
			case edge == math.Trunc(edge):
				names[k] = strconv.FormatFloat(edge, 'f', -1, 64)
			default:
				names[k] = strconv.FormatFloat(rounded, 'f', -1, 64)
			}
		}
		if len(slices.Compact(slices.Clone(names))) == len(names) {
			return names
		}
	}
}
