package perceptron

import (
	"sync"

	"perceptrail/internal/perceptron/simd"
)

// shuffleAhead is the number of samples from which a second core is worth waking.
const shuffleAhead = 1 << 15

// shuffler gives each epoch's permutation. For a large dataset it makes the next
// one on another core meanwhile.
type shuffler struct {
	samples       []int32
	seed          int64
	current, next permutation
	making        sync.WaitGroup // next
}

type permutation struct {
	epoch int32
	order []int32
}

// order returns an epoch's permutation, valid until a call for another epoch.
func (s *shuffler) order(epoch int32) []int32 {
	if s.current.epoch == epoch {
		return s.current.order
	}
	if s.making.Wait(); s.next.epoch == epoch {
		s.current, s.next = s.next, s.current
	} else {
		s.fill(&s.current, epoch)
	}
	if len(s.samples) >= shuffleAhead {
		s.making.Go(func() { s.fill(&s.next, epoch+1) })
	}
	return s.current.order
}

func (s *shuffler) fill(p *permutation, epoch int32) {
	if p.order == nil {
		p.order = simd.Large[int32](len(s.samples))
	}
	p.epoch = epoch
	copy(p.order, s.samples)
	random := newStream(s.seed, forShuffle, uint64(epoch))
	random.shuffle(p.order)
}
