package perceptron

import (
	"cmp"
	"maps"
	"slices"
)

// Giveaways finds the columns that alone predict the label without an error: a number whose
// classes lie in separate ranges, or a category that always goes with one class.
type Giveaways struct {
	open    []*suspect
	samples int
}

type suspect struct {
	Column
	ranges  map[int][2]float64 // a number's least and greatest value, by class
	classes map[int32]int      // by a category's feature
}

// samplesPerCategory keeps a column of names, each of which has one class by chance, from counting.
const samplesPerCategory = 10

// NewGiveaways starts with every number and category of a schema under suspicion.
func NewGiveaways(schema Schema) *Giveaways {
	g := &Giveaways{}
	for _, c := range schema.Columns {
		if c.Kind != ArrayColumn {
			g.open = append(g.open, &suspect{c, map[int][2]float64{}, map[int32]int{}})
		}
	}
	return g
}

// Add takes in a sample, and reports whether any column is still under suspicion. Mostly none is after a few.
func (g *Giveaways) Add(class int, x Vector) bool {
	g.samples++
	// Comparing ranges takes a sort, so it is done each time that the samples have doubled.
	compare := g.samples&(g.samples-1) == 0
	g.open = slices.DeleteFunc(g.open, func(s *suspect) bool { return !s.add(class, x) || compare && s.overlaps() })
	return len(g.open) > 0
}

// Columns returns the columns that give the label away in all the samples that were added.
func (g *Giveaways) Columns() (columns []Column) {
	for _, s := range g.open {
		if !s.overlaps() && len(s.classes)*samplesPerCategory <= g.samples {
			columns = append(columns, s.Column)
		}
	}
	return columns
}

// add returns false if the sample's category has had another class.
func (s *suspect) add(class int, x Vector) bool {
	if s.Kind == NumberColumn {
		value := x.At(s.First)
		r, seen := s.ranges[class]
		if !seen {
			r = [2]float64{value, value}
		}
		s.ranges[class] = [2]float64{min(r[0], value), max(r[1], value)}
		return true
	}
	category := int32(-1)
	for j, value := range x.All() {
		if value == 1 && j >= s.First && j < s.First+s.Width {
			category = j
		}
	}
	earlier, seen := s.classes[category]
	s.classes[category] = class
	return !seen || earlier == class
}

func (s *suspect) overlaps() bool {
	ranges := slices.SortedFunc(maps.Values(s.ranges), func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
	for k := 1; k < len(ranges); k++ {
		if ranges[k][0] <= ranges[k-1][1] {
			return true
		}
	}
	return false
}
