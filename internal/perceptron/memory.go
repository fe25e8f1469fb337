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
func (s Shape) TrainerBytes(settings Settings, schema Schema) int64 {
	// Four vectors in the Trainer and the same again in a checkpoint and in the
	// message that carries it; snapshots and the Result stay within as many more.
	const copies = 16
	n, planes := int64(s.Samples), int64(len(planeClasses(s.Classes)))
	transformed, width := s.transformedSize(settings, schema)
	if settings.Init == InitRandom || settings.InitWeights != nil {
		width = max(width, int64(s.Features))
	}
	bytes := 24*n + transformed // orders and splits
	if settings.Form == FormDual {
		bytes += min(gramBytes, 8*n*n) + 64*n
		width += n
	}
	if settings.CalibrationFolds > 0 {
		bytes *= 2 // A fold has a Trainer of its own.
	}
	if settings.CalibrationFolds > 0 || settings.Holdout > 0 {
		bytes += n * (24*planes + 48) // scores, and their ranks
	}
	return bytes + copies*8*width*planes
}

// transformedSize returns the most memory that the samples take once more as the weights see them, and their slots.
func (s Shape) transformedSize(settings Settings, schema Schema) (bytes, width int64) {
	n, scaled := int64(s.Samples), int64(len(schema.featuresOf(NumberColumn, ArrayColumn)))
	bins := int64(len(schema.featuresOf(NumberColumn))) * int64(settings.Bins)
	if !settings.Pairs && bins == 0 && (settings.Scale == ScaleNone || settings.Scale == ScaleNumbers && scaled == 0) {
		return 0, s.slots()
	}
	out := s
	out.Features += int(bins)
	if out.StoredValues += n * bins; s.Sparse {
		out.StoredValues = min(out.StoredValues+n*scaled, n*int64(out.Features))
	}
	if width = out.slots(); settings.Pairs {
		var knots int64
		for _, c := range schema.Columns {
			own := min(int64(c.Width), maxCategoryKnots)
			if c.Kind == NumberColumn {
				own = int64(knotIntervals(settings.Bins)) + 1
			}
			width, knots = width+knots*own, knots+own
		}
		out.Sparse, bytes = true, n*(8+2*16*int64(len(schema.Columns)))
	}
	if s.Sparse || scaled < int64(s.Features) {
		bytes += 8 * n * scaled // The numbers are gathered to be fitted.
	}
	return bytes + out.Bytes() + 64*width, width
}
