package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSuspectsAreTheFlippedLabels(t *testing.T) {
	s := newSystem(t)
	const samples, features = 60_000, 40
	random := rand.New(rand.NewPCG(7, 7))
	truth := make([]float64, features)
	var file strings.Builder
	for j := range truth {
		truth[j] = random.NormFloat64()
		fmt.Fprint(&file, "f", j, ",")
	}
	file.WriteString("id,label\n")
	flipped := 0
	for range samples {
		var score float64
		for _, w := range truth {
			x := random.NormFloat64()
			score += w * x
			fmt.Fprintf(&file, "%.4f,", x)
		}
		flip := random.IntN(50) == 0
		if flip {
			flipped++
		}
		fmt.Fprintf(&file, "%s,%v\n", map[bool]string{true: "flipped", false: "clean"}[flip], score > 0 != flip)
	}
	s.ctl("dataset", "import", s.file("noisy", file.String()))
	for _, flags := range []string{"", "--keep last --epochs 20"} {
		job := s.train("noisy", strings.Fields(flags))
		found := value[int](s, `SELECT count(*) FROM (SELECT * FROM perceptron.suspects($1) LIMIT $2) s WHERE key = 'flipped'`, job, flipped)
		t.Logf("%q: %d of the top %d suspects were flipped", flags, found, flipped)
		if 100*found < 95*flipped {
			t.Error("that is under 95%")
		}
	}
}
