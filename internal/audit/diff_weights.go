package audit

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// WeightChange is a weight in which two models differ.
type WeightChange struct {
	Class   string  `json:"class"`
	Feature *string `json:"feature"` // nil for the bias
	First   float64 `json:"first"`
	Second  float64 `json:"second"`
	Change  float64 `json:"change"`
}

// namedWeights is a model's kept weights by class, and the names of their features by number.
type namedWeights struct {
	classes map[string]db.Weights
	names   map[int32]string
}

func readNamedWeights(ctx context.Context, database *db.DB, job *db.Job) (n namedWeights, err error) {
	m, err := database.Model(ctx, job)
	if err != nil {
		return n, err
	}
	n = namedWeights{map[string]db.Weights{}, map[int32]string{}}
	for _, w := range m.Weights {
		if w.Indices == nil {
			for j := range w.Weights {
				w.Indices = append(w.Indices, int32(j+1))
			}
		}
		for _, j := range w.Indices {
			n.names[j] = ""
		}
		n.classes[w.Class] = w
	}
	numbers := slices.Sorted(maps.Keys(n.names))
	names, err := database.WeightNames(ctx, job.ID, numbers)
	for k, name := range names[:min(len(names), len(numbers))] {
		n.names[numbers[k]] = name
	}
	return n, err
}

// diffWeights returns up to limit kept weights that differ between two models, or all
// for a limit of 0. It matches them by class and feature name, and puts the largest change first.
func diffWeights(ctx context.Context, database *db.DB, jobs [2]*db.Job, limit int) (_ []WeightChange, err error) {
	var models [2]namedWeights
	classes := map[string]db.Weights{}
	for i, job := range jobs {
		if models[i], err = readNamedWeights(ctx, database, job); err != nil {
			return nil, err
		}
		maps.Copy(classes, models[i].classes)
	}
	changes, pairs := []WeightChange{}, map[string][2]float64{}
	var least float64 // no smaller change is among the largest
	for class := range classes {
		clear(pairs)
		for i, m := range models {
			w := m.classes[class]
			for k, j := range w.Indices {
				pair := pairs[m.names[j]]
				pair[i] = w.Weights[k]
				pairs[m.names[j]] = pair
			}
		}
		for name, pair := range pairs {
			if change := pair[1] - pair[0]; change != 0 && math.Abs(change) >= least {
				changes = append(changes, WeightChange{class, new(name), pair[0], pair[1], change})
			}
		}
		if first, second := models[0].classes[class].Bias, models[1].classes[class].Bias; first != second {
			changes = append(changes, WeightChange{class, nil, first, second, second - first})
		}
		if limit > 0 && len(changes)/2 > limit {
			changes = largestChanges(changes, limit)
			least = math.Abs(changes[limit-1].Change)
		}
	}
	return largestChanges(changes, cmp.Or(limit, len(changes))), nil
}

func largestChanges(changes []WeightChange, limit int) []WeightChange {
	slices.SortFunc(changes, func(a, b WeightChange) int {
		order := cmp.Or(cmp.Compare(math.Abs(b.Change), math.Abs(a.Change)), cmp.Compare(a.Class, b.Class))
		switch {
		case order != 0:
			return order
		case a.Feature == nil:
			return 1
		case b.Feature == nil:
			return -1
		}
		return cmp.Compare(*a.Feature, *b.Feature)
	})
	return changes[:min(limit, len(changes))]
}

// sameWeights reports whether two lists of planes hold the same values, dense or sparse.
func sameWeights(a, b []perceptron.Plane) bool {
	within := func(some, others []perceptron.Plane) bool {
		for k, plane := range some {
			var other perceptron.Plane
			if k < len(others) {
				other = others[k]
			}
			for j, w := range plane.Weights.All() {
				if other.Weights.At(j) != w {
					return false
				}
			}
			if plane.Bias != other.Bias {
				return false
			}
		}
		return true
	}
	return within(a, b) && within(b, a)
}
