package perceptron

import "perceptrail/internal/perceptron/simd"

// Bytes returns the most memory that Samples of this shape take.
func (s Shape) Bytes() int64 {
	n := int64(s.Samples)
	if s.Sparse {
		return 12*s.StoredValues + 10*n + 8*s.slots() + int64(s.Features)/4
	}
	return 8*s.StoredValues + 2*n + simd.GridBytes(s.Samples, s.Features)
}

func (s Shape) slots() int64 { return min(int64(s.Features), s.StoredValues) }

// TrainerBytes returns the most memory that a job takes beside its Samples: its
// Trainer, a checkpoint and the snapshots on their way out, and its Result.
func (s Shape) TrainerBytes(settings Settings) int64 {
	// Four vectors in the Trainer and the same again in a checkpoint and in the
	// message that carries it; snapshots and the Result stay within as many more.
	const copies = 16
	n, width := int64(s.Samples), s.slots()
	if settings.Init == InitRandom || settings.InitWeights != nil {
		width = int64(s.Features)
	}
	bytes := 24 * n // orders and splits
	if settings.Scale != ScaleNone {
		bytes += s.Bytes() + 64*width
	}
	if settings.Form == FormDual {
		bytes += min(gramBytes, 8*n*n) + 64*n
		width += n
	}
	return bytes + copies*8*width*int64(len(planeClasses(s.Classes)))
}
