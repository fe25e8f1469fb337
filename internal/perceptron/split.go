package perceptron

import (
	"math"
	"slices"
)

// split names the samples that train and those that test, each ascending.
type split struct{ train, test []int32 }

// holdOut keeps the same share of each class out of training, but never a
// class's last sample.
func holdOut(s *Samples, share float64, seed int64) split {
	all := make([]int32, len(s.labels))
	for i := range all {
		all[i] = int32(i)
	}
	if share == 0 {
		return split{train: all}
	}
	quota := s.classSizes(all)
	for c, n := range quota {
		quota[c] = min(int(math.Floor(float64(share*float64(n))+0.5)), n-1)
	}
	return s.splitOff(all, newStream(seed, forHoldout, 0), func(class int16) bool {
		quota[class]--
		return quota[class] >= 0
	})
}

// fold deals the samples of each class in turn into folds, and tests on fold k.
func fold(s *Samples, samples []int32, k, folds int, seed int64) split {
	next := s.classSizes(samples)
	dealt := 0
	for c, n := range next {
		next[c] = dealt
		dealt += n
	}
	return s.splitOff(samples, newStream(seed, forFolds, 0), func(class int16) bool {
		next[class]++
		return (next[class]-1)%folds == k
	})
}

// splitOff goes through samples in random order, and tests on those that take accepts.
func (s *Samples) splitOff(samples []int32, random stream, take func(class int16) bool) split {
	shuffled := slices.Clone(samples)
	random.shuffle(shuffled)
	taken := make([]bool, len(s.labels))
	for _, i := range shuffled {
		taken[i] = take(s.labels[i])
	}
	var parts split
	for _, i := range samples {
		if taken[i] {
			parts.test = append(parts.test, i)
		} else {
			parts.train = append(parts.train, i)
		}
	}
	return parts
}

func (s *Samples) classSizes(samples []int32) []int {
	sizes := make([]int, s.shape.Classes)
	for _, i := range samples {
		sizes[s.labels[i]]++
	}
	return sizes
}

// weighClasses returns what a sample of each class counts for.
func weighClasses(s *Samples, train []int32, balanced bool) []float64 {
	weights := slices.Repeat([]float64{1}, s.shape.Classes)
	if balanced {
		for c, n := range s.classSizes(train) {
			weights[c] = float64(len(train)) / float64(s.shape.Classes*max(n, 1))
		}
	}
	return weights
}
