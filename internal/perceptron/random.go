package perceptron

import "math/bits"

// What a stream of random numbers is for.
const (
	forShuffle = 1 + iota
	forDraw
	forInit
	forHoldout
	forFolds
)

// stream is SplitMix64. Each use keys a new one, so there is no state to resume.
type stream uint64

func newStream(seed int64, purpose, counter uint64) stream {
	s := stream(seed)
	s = stream(s.next() + purpose)
	s = stream(s.next() + counter)
	return stream(s.next())
}

func (s *stream) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n−1.
func (s *stream) below(n int) int {
	high, _ := bits.Mul64(s.next(), uint64(n))
	return int(high)
}

// weight returns a multiple of 2⁻⁵² in [−1, 1).
func (s *stream) weight() float64 { return float64(int64(s.next()>>11)-1<<52) * 0x1p-52 }

// shuffle is Fisher–Yates, from the last place down.
func (s *stream) shuffle(items []int32) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
