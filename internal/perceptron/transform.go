package perceptron

import (
	"slices"

	"perceptrail/internal/perceptron/simd"
)

// Derived describes the features that a job adds after those of its dataset: first
// the bins, and then the pairs. It is stored as JSON, which SQL functions read too.
type Derived struct {
	Bins      []Bin   `json:"bins,omitempty"`
	Knots     []Knot  `json:"knots,omitempty"`
	PairScale float64 `json:"pair_scale,omitempty"`
}

// Consistent reports whether the knots are grouped by column as a job fits them. A nil Derived is consistent.
func (d *Derived) Consistent() bool {
	var last Knot
	for k := 0; d != nil && k < len(d.Knots); k++ {
		knot := d.Knots[k]
		sameColumn := k > 0 && knot.Column == last.Column && (knot.At == nil) == (last.At == nil)
		if !sameColumn && knot.Column != last.Column+1 {
			return false
		}
		last = knot
	}
	return true
}

// SetValues returns about the most derived features that one sample sets. A nil Derived has none.
func (d *Derived) SetValues() int {
	if d == nil {
		return 0
	}
	var shares int // A column has a share in up to two knots.
	if len(d.Knots) > 0 {
		shares = 2 * int(d.Knots[len(d.Knots)-1].Column)
	}
	return len(d.Bins) + shares*shares/2
}

// fitDerived fits the bins and pairs that settings ask for on the training samples. It
// returns nil if they ask for none. A column with one value gives none.
func fitDerived(s *Samples, train []int32, settings *Settings) *Derived {
	if settings.Bins == 0 && !settings.Pairs {
		return nil
	}
	d, names := &Derived{}, s.schema.Names
	numbers := s.columns(s.schema.featuresOf(NumberColumn), train)
	var means Vector
	if settings.Pairs {
		means = s.means(train)
	}
	var crossed int32
	for _, column := range s.schema.Columns {
		var knots []Knot
		switch column.Kind {
		case NumberColumn:
			sorted := numbers[:len(train)]
			numbers = numbers[len(train):]
			slices.Sort(sorted)
			d.Bins = append(d.Bins, fitBins(names[column.First], column.First, sorted, int(settings.Bins))...)
			knots = numberKnots(names[column.First], column.First, sorted, knotIntervals(settings.Bins))
		case CategoryColumn:
			knots = categoryKnots(names, column, means)
		}
		if settings.Pairs && len(knots) > 1 {
			crossed++
			for _, knot := range knots {
				knot.Column = crossed
				d.Knots = append(d.Knots, knot)
			}
		}
	}
	if crossed > 0 {
		d.PairScale = fitPairScale(s, train, d.Knots)
	}
	return d
}

// Transform turns a dataset's features into the ones that a job's weights apply to:
// the same features scaled, and then the derived ones. It is not safe for concurrent use.
type Transform struct {
	Scaling *Scaling // nil if there is none
	Derived *Derived // likewise

	features int32           // of the dataset
	centred  []scaledFeature // those whose offset is not 0, and which every sparse sample therefore sets
	others   *Scaling        // Scaling, or nil if it changes only those
	bins     []Bin
	pairs    *crossing // nil if there are none

	out    Vector
	shares []share
}

type scaledFeature struct {
	index         int32
	offset, scale float64
}

func (f scaledFeature) of(x float64) float64 { return (x - f.offset) / f.scale }

// NewTransform returns the Transform of a job whose dataset has that many features.
func NewTransform(features int, scaling *Scaling, derived *Derived) *Transform {
	t := &Transform{Scaling: scaling, Derived: derived, features: int32(features), out: Vector{Indices: []int32{}}}
	if scaling != nil {
		for k, offset := range scaling.Offsets {
			if offset != 0 {
				t.centred = append(t.centred, scaledFeature{scaling.scales().index(k), offset, scaling.Scales[k]})
			} else if scaling.Scales[k] != 1 {
				t.others = scaling
			}
		}
	}
	if derived != nil {
		if t.bins = derived.Bins; len(derived.Knots) > 0 {
			t.pairs = newCrossing(derived.Knots, derived.PairScale)
		}
	}
	return t
}

// Features returns how many features the weights apply to.
func (t *Transform) Features() int {
	if t.pairs == nil {
		return int(t.firstPair())
	}
	return int(t.firstPair() + t.pairs.count)
}

// Sparse reports whether the result of Apply is sparse even for a dense sample.
func (t *Transform) Sparse() bool { return t.pairs != nil }

func (t *Transform) firstPair() int32 { return t.features + int32(len(t.bins)) }

// Source describes a derived feature by the dataset's features, from 0, that it comes from. For a bin the two are the same.
type Source struct {
	Name          string
	First, Second int32
}

// Sources describes each derived feature, in order.
func (t *Transform) Sources() (sources []Source) {
	for _, bin := range t.bins {
		sources = append(sources, Source{bin.Name, bin.Feature - 1, bin.Feature - 1})
	}
	for p := 0; t.pairs != nil && p < len(t.pairs.knots); p++ {
		first := t.pairs.knots[p]
		for _, second := range t.pairs.knots[t.pairs.later[p]:] {
			sources = append(sources, Source{first.Name + " × " + second.Name, first.Feature - 1, second.Feature - 1})
		}
	}
	return sources
}

// Apply returns unscaled features as the weights see them, valid until the next call.
// The result is sparse if x is, or if there are pairs. A nil Transform changes nothing.
func (t *Transform) Apply(x Vector) Vector {
	if t == nil {
		return x
	}
	out := t.withoutPairs(x)
	if t.pairs == nil {
		return out
	}
	t.shares = t.pairs.appendShares(t.shares[:0], x)
	t.out = t.pairs.appendPairs(out, t.firstPair(), t.shares)
	return t.out
}

func (t *Transform) withoutPairs(x Vector) Vector {
	if t.Scaling == nil && t.Derived == nil {
		return x
	}
	sparse := x.Indices != nil || t.pairs != nil
	if t.out.Indices, t.out.Values = t.out.Indices[:0], t.out.Values[:0]; sparse {
		t.appendSparse(x)
	} else {
		t.out.Values = t.Scaling.appendScaled(t.out.Values, x)
	}
	for k := range t.bins {
		if t.out.Values = append(t.out.Values, t.bins[k].of(x.At(t.bins[k].Feature-1))); sparse {
			t.out.Indices = append(t.out.Indices, t.features+int32(k))
		}
	}
	if !sparse {
		return Vector{Values: t.out.Values}
	}
	return t.out
}

// appendSparse appends the scaled features of x that are set or centred.
func (t *Transform) appendSparse(x Vector) {
	indices, values, centred := t.out.Indices, t.out.Values, t.centred
	for k, value := range x.Values {
		j := x.index(k)
		if value == 0 || j >= t.features {
			continue
		}
		for ; len(centred) > 0 && centred[0].index < j; centred = centred[1:] {
			indices, values = append(indices, centred[0].index), append(values, centred[0].of(0))
		}
		if len(centred) > 0 && centred[0].index == j {
			value, centred = centred[0].of(value), centred[1:]
		} else if t.others != nil {
			_, scale := t.others.Of(j)
			value /= scale
		}
		indices, values = append(indices, j), append(values, value)
	}
	for _, f := range centred {
		indices, values = append(indices, f.index), append(values, f.of(0))
	}
	t.out.Indices, t.out.Values = indices, values
}

// transformed returns the samples as the weights see them, or an error if a value overflows.
func (s *Samples) transformed(t *Transform, memory *buffers) (*Samples, error) {
	if t.Derived == nil && (!s.shape.Sparse || t.centred == nil) {
		return s.scaled(t.Scaling, memory)
	}
	n := int64(len(s.labels))
	shape := s.shape
	shape.Features, shape.Sparse = int(t.firstPair()), shape.Sparse || t.pairs != nil
	if shape.StoredValues = n * int64(shape.Features); shape.Sparse {
		shape.StoredValues = s.setValuesBeside(t.centred) + n*int64(len(t.centred)+len(t.bins))
	}
	out := memory.newSamples(shape)
	pairs := &pairRows{crossing: t.pairs, starts: []int{0}, sample: -1}
	if t.pairs != nil {
		// A number has a share in up to two knots, and a category in one.
		pairs.shares = make([]share, 0, 2*n*int64(t.pairs.knots[len(t.pairs.knots)-1].Column))
	}
	var x Vector
	for i := range int32(n) {
		x = s.featuresInto(x, i)
		row := t.withoutPairs(x)
		if !simd.AllFinite(row.Values) {
			return nil, &NotFiniteError{What: "scaled value", Sample: int(i) + 1}
		}
		if out.Add(int(s.labels[i]), row); t.pairs != nil {
			pairs.shares = t.pairs.appendShares(pairs.shares, x)
			pairs.starts = append(pairs.starts, len(pairs.shares))
		}
	}
	if out.Seal(); t.pairs != nil {
		pairs.firstSlot, out.pairs, out.shape.Features = int32(len(out.features)), pairs, t.Features()
		for j := t.firstPair(); j < int32(t.Features()); j++ {
			out.features = append(out.features, j)
		}
	}
	return out, nil
}
