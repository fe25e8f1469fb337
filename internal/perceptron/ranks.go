package perceptron

import "math/bits"

// ranks numbers the features in some lists from 0, in ascending order. It takes a
// bit and a half for each feature up to the largest, and is far faster than a map.
type ranks struct {
	features []int32 // by rank
	used     []uint64
	before   []int32 // by word of used
}

func newRanks(lists ...[]int32) *ranks {
	var largest int32
	for _, list := range lists {
		for _, j := range list {
			largest = max(largest, j)
		}
	}
	used := make([]uint64, largest/64+1)
	for _, list := range lists {
		for _, j := range list {
			// Most are set already, and writing the same word over and over would make each wait for the last.
			if word, bit := &used[j>>6], uint64(1)<<(j&63); *word&bit == 0 {
				*word |= bit
			}
		}
	}
	r := &ranks{features: []int32{}, used: used, before: make([]int32, len(used))}
	for i, word := range used {
		r.before[i] = int32(len(r.features))
		for ; word != 0; word &= word - 1 {
			r.features = append(r.features, int32(64*i+bits.TrailingZeros64(word)))
		}
	}
	return r
}

func (r *ranks) has(j int32) bool { return int(j>>6) < len(r.used) && r.used[j>>6]&(1<<(j&63)) != 0 }

// of returns the rank of a feature that r has.
func (r *ranks) of(j int32) int32 {
	return r.before[j>>6] + int32(bits.OnesCount64(r.used[j>>6]&(1<<(j&63)-1)))
}

// dot returns what Vector.Dot returns for x and the vector that has these values for r's features.
func (r *ranks) dot(values []float64, x Vector) (sum float64) {
	for k, value := range x.Values {
		var weight float64
		if j := x.index(k); r.has(j) {
			weight = values[r.of(j)]
		}
		sum += float64(weight * value)
	}
	return sum
}
