package perceptron

func binName(column, low, high string) string { return column + ": " + low + " to " + high }

func knotName(column, at string) string { return column + " near " + at }

// NamedAfter reports whether the bins and knots have the names that fitting gives them. It takes
// the name of each of the dataset's features, from 0. A nil Derived has no names.
func (d *Derived) NamedAfter(name func(feature int) string) bool {
	if d == nil {
		return true
	}
	// A column's edges are named together, because they share their number of digits.
	for bins := d.Bins; len(bins) > 0; {
		feature, edges := bins[0].Feature, []float64{bins[0].Low}
		for _, b := range bins {
			if b.Feature != feature {
				break
			}
			edges = append(edges, b.High)
		}
		if !ascending(edges) {
			return false
		}
		at := edgeNames(edges)
		for k := range len(at) - 1 {
			if bins[k].Name != binName(name(int(feature)-1), at[k], at[k+1]) {
				return false
			}
		}
		bins = bins[len(at)-1:]
	}
	for knots := d.Knots; len(knots) > 0; {
		column := name(int(knots[0].Feature) - 1)
		var edges []float64
		for _, k := range knots {
			if k.Feature != knots[0].Feature || k.At == nil {
				break
			}
			edges = append(edges, *k.At)
		}
		if edges == nil && knots[0].Name != column || !ascending(edges) {
			return false
		}
		for k, at := range edgeNames(edges) {
			if knots[k].Name != knotName(column, at) {
				return false
			}
		}
		knots = knots[max(len(edges), 1):]
	}
	return true
}

// ascending reports whether each value is above the one before, without which edgeNames would not end.
func ascending(values []float64) bool {
	for k := 1; k < len(values); k++ {
		if !(values[k-1] < values[k]) {
			return false
		}
	}
	return true
}
