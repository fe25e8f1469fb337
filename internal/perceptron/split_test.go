package perceptron

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSplitsAreStratified(t *testing.T) {
	d := table{classes: 3}
	for class, n := range []int{50, 20, 1} {
		d.x, d.labels = append(d.x, slices.Repeat([][]float64{{1}}, n)...), append(d.labels, slices.Repeat([]int{class}, n)...)
	}
	s := d.samples(false)
	mustEqual(t, []int{30, 12, 0}, s.classSizes(holdOut(s, &Settings{Holdout: 0.6, Seed: 7}).test))
	all := holdOut(s, &Settings{}).train
	var tested []int32
	for k := range 5 {
		test := folds(s, all, 5, &Settings{Seed: 7})[k].test
		mustEqual(t, []int{10, 4}, s.classSizes(test)[:2])
		tested = append(tested, test...)
	}
	slices.Sort(tested)
	mustEqual(t, all, tested)
}

// panel returns customers of 1 to 8 rows each, of whom about one in five is in class 1.
func panel(customers int, seed int64) *Samples {
	random, d := newStream(seed, 0, 0), table{classes: 2}
	var groups []int32
	for customer := range customers {
		for range 1 + random.below(8) {
			d.x, d.labels = append(d.x, []float64{1}), append(d.labels, map[bool]int{true: 1}[customer%5 == 0])
			groups = append(groups, int32(customer))
		}
	}
	s := d.samples(false)
	s.SetGroups(groups)
	return s
}

func TestNoGroupIsOnBothSides(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := panel(rapid.IntRange(7, 60).Draw(t, "customers"), rapid.Int64().Draw(t, "seed"))
		settings := &Settings{Split: SplitGroup, Holdout: rapid.SampledFrom([]float64{0.01, 0.2, 0.9}).Draw(t, "holdout")}
		held := holdOut(s, settings)
		if len(held.test) == 0 || slices.Contains(s.classSizes(held.train), 0) {
			t.Fatalf("%d samples are held out, and %v train", len(held.test), s.classSizes(held.train))
		}
		var tested []int32
		for k, parts := range append(folds(s, held.train, 3, settings), held) {
			for _, i := range parts.test {
				if slices.ContainsFunc(parts.train, func(other int32) bool { return s.groups[other] == s.groups[i] }) {
					t.Fatalf("split %d has group %d on both sides", k, s.groups[i])
				}
			}
			tested = append(tested, parts.test...)
		}
		slices.Sort(tested)
		mustEqual(t, holdOut(s, &Settings{}).train, tested)
	})
}

func TestGroupsAreSplitInAboutTheSharesOfTheClasses(t *testing.T) {
	s, settings := panel(500, 1), &Settings{Split: SplitGroup, Holdout: 0.2}
	all := holdOut(s, &Settings{}).train
	for _, parts := range append(folds(s, all, 5, settings), holdOut(s, settings)) {
		for class, n := range s.classSizes(parts.test) {
			if share := ratio(n, s.classSizes(all)[class]); math.Abs(share-0.2) > 0.01 {
				t.Errorf("%v of class %d tests", share, class)
			}
		}
	}
}

func TestSplitLastTestsOnlyOnLaterSamples(t *testing.T) {
	s := table{slices.Repeat([][]float64{{1}}, 10), slices.Repeat([]int{0, 1}, 5), 2}.samples(false)
	settings := &Settings{Split: SplitLast, Holdout: 0.2}
	held := holdOut(s, settings)
	var got [][]int32
	for _, parts := range append(folds(s, held.train, 3, settings), held) {
		got = append(got, parts.train, parts.test)
	}
	mustEqual(t, [][]int32{{0, 1}, {2, 3}, {0, 1, 2, 3}, {4, 5}, {0, 1, 2, 3, 4, 5}, {6, 7}, {0, 1, 2, 3, 4, 5, 6, 7}, {8, 9}}, got)
}

func TestAHoldoutLeavesGroupsForFoldsBesideAHugeOne(t *testing.T) {
	s := table{slices.Repeat([][]float64{{1}}, 400), slices.Repeat([]int{0, 1}, 200), 2}.samples(false)
	for _, small := range []int32{3, 40} {
		groups := make([]int32, 400)
		for i := range groups {
			groups[i] = min(int32(i), small)
		}
		s.SetGroups(groups)
		settings := &Settings{Split: SplitGroup, Holdout: 0.2}
		if held := holdOut(s, settings); len(held.test) == 0 || len(folds(s, held.train, 3, settings)) < 2 {
			t.Errorf("of %d small groups, %d are held out", small, len(held.test))
		}
	}
}
