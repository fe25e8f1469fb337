//go:build unix

package harness

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
)

// Dataset describes made-up samples, which are the same every time.
type Dataset struct {
	Name                       string
	Samples, Features, Classes int
	// Noise is the share of labels that are drawn at random, so that training never converges.
	Noise  float64
	Sparse bool
}

// Noisy is a small dataset on which about every third visit is an update.
var Noisy = Dataset{Name: "noisy", Samples: 400, Features: 10, Classes: 2, Noise: 0.4}

// Import stores datasets with ctl.
func (d *Database) Import(datasets ...Dataset) {
	d.t.Helper()
	for _, dataset := range datasets {
		path := filepath.Join(d.t.TempDir(), dataset.Name+map[bool]string{false: ".csv", true: ".svm"}[dataset.Sparse])
		Check(d.t, os.WriteFile(path, dataset.text(), 0o600))
		d.Ctl("dataset", "import", path, "--name", dataset.Name).Exits(0)
	}
}

func (d Dataset) text() (text []byte) {
	random := rand.New(rand.NewPCG(uint64(d.Samples), uint64(d.Features)))
	if !d.Sparse {
		for j := range d.Features {
			text = fmt.Appendf(text, "x%d,", j+1)
		}
		text = append(text, "label\n"...)
	}
	for range d.Samples {
		values, class := d.sample(random)
		if d.Sparse {
			text = appendSparse(text, values, class)
			continue
		}
		for _, x := range values {
			text = fmt.Appendf(text, "%.3f,", x)
		}
		text = fmt.Appendln(text, class)
	}
	return text
}

// sample gives each class every so-manieth feature, and picks the class whose sum is largest.
func (d Dataset) sample(random *rand.Rand) (values []float64, class int) {
	values, sums := make([]float64, d.Features), make([]float64, d.Classes)
	for j := range values {
		if !d.Sparse || random.IntN(10) == 0 {
			values[j] = random.NormFloat64()
			sums[j%d.Classes] += values[j]
		}
	}
	if random.Float64() < d.Noise {
		return values, random.IntN(d.Classes)
	}
	return values, slices.Index(sums, slices.Max(sums))
}

func appendSparse(text []byte, values []float64, class int) []byte {
	text = fmt.Append(text, class)
	for j, x := range values {
		if x != 0 {
			text = fmt.Appendf(text, " %d:%.3f", j+1, x)
		}
	}
	return append(text, '\n')
}
