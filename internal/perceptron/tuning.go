package perceptron

import "slices"

// Candidate is what one trial of `ctl tune` changes in the practical settings.
type Candidate struct {
	Bins           int32
	Pairs          bool
	RelativeMargin float64
}

// maxBinnedValues keeps the binned samples of a trial within 1 GiB.
const maxBinnedValues = 1 << 27

// TuningGrid returns the candidates that suit a dataset. Each kind of features comes once with a
// small margin, which fits closely, and once with a large one, which fits smoothly. A tie goes to
// the first trial, so the simplest models come first. Each further trial would be another chance
// for luck to win on a small dataset. bench/run accuracy measures the grid.
func TuningGrid(shape Shape, schema Schema) []Candidate {
	numbers := int64(len(schema.featuresOf(NumberColumn)))
	crossed := len(slices.DeleteFunc(slices.Clone(schema.Columns), func(c Column) bool { return c.Kind == ArrayColumn }))
	grid := []Candidate{{RelativeMargin: 1}, {RelativeMargin: 10}}
	if numbers == 0 {
		grid = append(grid, Candidate{RelativeMargin: 3}, Candidate{RelativeMargin: 30})
	}
	for _, c := range []Candidate{{4, false, 10}, {32, false, 1}, {8, true, 10}, {32, true, 3}} {
		if numbers == 0 || int64(shape.Samples)*numbers*int64(c.Bins) > maxBinnedValues {
			c.Bins = 0
		}
		if c.Pairs && crossed >= 2 && crossed <= MaxPairedColumns || !c.Pairs && c.Bins > 0 {
			grid = append(grid, c)
		}
	}
	return grid
}
