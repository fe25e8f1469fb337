package perceptron

import (
	"math/rand/v2"
	"testing"
)

func TestJoinedLevelsGiveTheSameAreasAndRecalls(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		var s Scored
		for i := range 300 {
			s.Add(i%(2+round%40), []float64{float64(r.IntN(1 + 5*round))})
		}
		rank := func(i int) float64 { return s.scores[i] }
		all, samples, others := s.levels(1, rank)
		joined, joinedSamples, joinedOthers := s.hitLevels(1, rank)
		auc, precision := areas(all, samples, others)
		if a, p := areas(joined, joinedSamples, joinedOthers); a != auc || p != precision {
			t.Fatalf("round %d: the areas are %v and %v, want %v and %v", round, a, p, auc, precision)
		}
		for alarms := 0.0; alarms <= float64(others); alarms += 0.25 {
			if got, want := hitsAt(joined, alarms), hitsAt(all, alarms); got != want {
				t.Fatalf("round %d: %v hits at %v false alarms, want %v", round, got, alarms, want)
			}
		}
	}
}
