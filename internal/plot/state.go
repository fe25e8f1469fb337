package plot

import (
	"maps"
	"slices"

	"perceptrail/internal/perceptron"
)

// state is the weights of each class after a step, which is −1 if there are none yet.
type state struct {
	step   int64
	planes map[int]*sum
}

func stateOf(snapshots []perceptron.Snapshot) state {
	s := state{step: snapshots[0].Step, planes: map[int]*sum{}}
	for _, snapshot := range snapshots {
		plane := &sum{bias: snapshot.Bias, dense: snapshot.Weights.Values}
		if snapshot.Weights.Indices != nil {
			plane.dense, plane.sparse = nil, maps.Collect(snapshot.Weights.All())
		}
		s.planes[snapshot.Class] = plane
	}
	return s
}

func (s state) clone() state {
	planes := make(map[int]*sum, len(s.planes))
	for class, plane := range s.planes {
		planes[class] = &sum{slices.Clone(plane.dense), maps.Clone(plane.sparse), plane.bias}
	}
	return state{s.step, planes}
}

// sum is weights that updates are added to. They are dense, or else sparse.
type sum struct {
	dense  []float64
	sparse map[int32]float64
	bias   float64
}

// add rounds each product before it adds it, as the trainer does.
func (s *sum) add(rate float64, x perceptron.Vector) {
	if s.sparse == nil {
		for j, value := range x.Values {
			s.dense[j] += float64(rate * value)
		}
		return
	}
	for j, value := range x.All() {
		s.sparse[j] += float64(rate * value)
	}
}

func (s *sum) set(j int32, x float64) {
	if s.sparse == nil {
		s.dense[j] = x
	} else {
		s.sparse[j] = x
	}
}

func (s *sum) at(j int32) float64 {
	if s.sparse == nil {
		return s.dense[j]
	}
	return s.sparse[j]
}

// vector returns a copy of the weights.
func (s *sum) vector() perceptron.Vector {
	if s.sparse == nil {
		return perceptron.Vector{Values: slices.Clone(s.dense)}
	}
	v := perceptron.Vector{Indices: slices.AppendSeq(make([]int32, 0, len(s.sparse)), maps.Keys(s.sparse))}
	slices.Sort(v.Indices)
	for _, j := range v.Indices {
		v.Values = append(v.Values, s.sparse[j])
	}
	return v
}
