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

// placedWeights is a model's kept weights by class. Their indices are places in a [nameList].
type placedWeights map[string]db.Weights

// A nameList gives each feature name of some models a place.
type nameList struct {
	names  []string
	places map[string]int32
}

func (l *nameList) placeOf(name string) int32 {
	place, listed := l.places[name]
	if !listed {
		place = int32(len(l.names))
		l.places[name], l.names = place, append(l.names, name)
	}
	return place
}

func readPlacedWeights(ctx context.Context, database *db.DB, job *db.Job, list *nameList) (placedWeights, error) {
	m, err := database.Model(ctx, job)
	if err != nil {
		return nil, err
	}
	// Each weight first gets its feature's position in numbers, so that a name is looked up once.
	var numbers []int32
	positions, classes := map[int32]int32{}, placedWeights{}
	for _, w := range m.Weights {
		indices := make([]int32, len(w.Weights))
		for k := range indices {
			position, listed := positions[w.Number(k)]
			if !listed {
				position = int32(len(numbers))
				positions[w.Number(k)], numbers = position, append(numbers, w.Number(k))
			}
			indices[k] = position
		}
		classes[w.Class] = db.Weights{Weights: w.Weights, Indices: indices, Bias: w.Bias}
	}
	names, err := database.WeightNames(ctx, job.ID, numbers)
	places := make([]int32, len(numbers))
	for position, number := range numbers {
		places[position] = list.placeOf(names[number])
	}
	for _, w := range classes {
		for k, position := range w.Indices {
			w.Indices[k] = places[position]
		}
	}
	return classes, err
}

// diffWeights returns up to limit kept weights that differ between two models, or all
// for a limit of 0. It matches them by class and feature name, and puts the largest change first.
func diffWeights(ctx context.Context, database *db.DB, jobs [2]*db.Job, limit int) (_ []WeightChange, err error) {
	var models [2]placedWeights
	classes, list := placedWeights{}, nameList{places: map[string]int32{}}
	for i, job := range jobs {
		if models[i], err = readPlacedWeights(ctx, database, job, &list); err != nil {
			return nil, err
		}
		maps.Copy(classes, models[i])
	}
	changes, pairs := []WeightChange{}, make([][2]float64, len(list.names))
	var least float64 // no smaller change is among the largest
	for class := range classes {
		both := [2]db.Weights{models[0][class], models[1][class]}
		for i, w := range both {
			for k, place := range w.Indices {
				pairs[place][i] = w.Weights[k]
			}
		}
		for _, w := range both {
			for _, place := range w.Indices {
				pair := pairs[place]
				if change := pair[1] - pair[0]; change != 0 && math.Abs(change) >= least {
					changes = append(changes, WeightChange{class, &list.names[place], pair[0], pair[1], change})
				}
				pairs[place] = [2]float64{}
			}
		}
		if first, second := both[0].Bias, both[1].Bias; first != second {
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
