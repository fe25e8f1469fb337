package perceptron

import (
	"runtime"

	"perceptrail/internal/perceptron/simd"
)

// Bytes returns the most memory that Samples of this shape take.
func (s Shape) Bytes() int64 {
	n := int64(s.Samples)
	labels := 2 * n
	if s.Groups > 0 {
		labels += 4 * n
	}
	if s.Sparse {
		return 12*s.StoredValues + labels + 8*n + 8*s.slots() + int64(s.Features)/4
	}
	return 8*s.StoredValues + labels + simd.GridBytes(s.Samples, s.Features)
}

func (s Shape) slots() int64 { return min(int64(s.Features), s.StoredValues) }

// TrainerBytes returns the most memory that a job takes beside its Samples and its Start, until its
// Result is stored. That is the largest of its phases; bench/run memory compares it with a worker's use.
func (s Shape) TrainerBytes(settings Settings, schema Schema) int64 {
	f := s.footprint(settings, schema)
	// The last weights and, unless they are the kept ones, those too.
	results, listed := f.vectors, f.listed
	if settings.Keep != KeepLast {
		results, listed = 2*results, 2*listed
	}
	rows := listed
	if f.sparse {
		rows += listed * 5 / 6 // A row lists both sets of weights over the same indices.
	}
	scoring := f.scan + f.scores(int64(settings.Holdout*float64(s.Samples)))
	var beside int64 // the folds that NewWithFolds trains meanwhile
	if settings.CalibrationFolds > 0 {
		scoring = s.TrialBytes(settings, schema)
		beside = scoring
		if !f.sparse {
			scoring += f.scan // The kept weights hold on to their screens.
		}
	}
	const setupBytes, cellBytes = 64, 256 // for each feature and each cell of a confusion matrix, with their copies on the way out
	stored := setupBytes*s.slots() + cellBytes*min(int64(s.Samples), int64(s.Classes)*int64(s.Classes))
	return f.samples + stored + beside + max(s.splitBytes(settings), f.training+f.listed, f.choosing, results+scoring, results+listed, rows)
}

// TrialBytes is TrainerBytes for CrossValidate.
func (s Shape) TrialBytes(settings Settings, schema Schema) int64 {
	f := s.footprint(settings, schema)
	n := int64(s.Samples)
	return f.samples + max(s.splitBytes(settings), max(f.training, f.choosing)+f.scores(n)/2, f.scores(n))
}

// splitBytes returns the most memory that shuffledGroups takes.
func (s Shape) splitBytes(settings Settings) int64 {
	if settings.Split != SplitGroup || s.Groups == 0 {
		return 0
	}
	const groupBytes, classBytes = 120, 32 // for each group, and for each class in it
	n, groups := int64(s.Samples), int64(s.Groups)
	return 4*n + groupBytes*groups + classBytes*min(n, groups*int64(s.Classes))
}

// footprint holds the sizes, in bytes, of what one Trainer allocates.
type footprint struct {
	planes   int64
	sparse   bool
	samples  int64 // their order, and their copy as the weights see them
	vectors  int64 // one weight vector for each plane
	listed   int64 // the same as Planes, as in a snapshot
	scan     int64 // what a finder needs beside them
	training int64
	choosing int64 // while the candidates are compared
}

func (s Shape) footprint(settings Settings, schema Schema) footprint {
	n := int64(s.Samples)
	transformed, width := s.transformedSize(settings, schema)
	f := footprint{planes: int64(len(planeClasses(s.Classes))), sparse: s.Sparse || settings.Pairs, samples: 24*n + transformed}
	if settings.Init == InitRandom || settings.InitWeights != nil {
		width = max(width, int64(s.Features))
		f.samples += 8 * width * f.planes // The start weights stay to the end.
	}
	var gram int64
	if settings.Form == FormDual {
		gram, width = min(gramBytes, 8*n*n)+64*n, width+2*n
	}
	f.vectors = 8 * width * f.planes
	if f.sparse && f.planes > 1 {
		f.vectors = 8 * mostCells(width, s.Classes)
	}
	switch f.listed = 12 * width * f.planes; {
	case !f.sparse:
		f.listed, f.scan = f.vectors, f.vectors/2
	case f.planes > 1:
		f.scan = f.vectors/2 + 8*width // A classTable, and the old copy of a vector that grows.
	}
	f.training = 2*f.vectors + f.scan + gram // the weights, and their sum for the average
	if settings.canCycle() {
		f.training += f.vectors
	}
	if settings.Keep == KeepBest {
		f.training += f.vectors + f.scan
	}
	switch f.choosing = gram; settings.Keep {
	case KeepAuto:
		f.choosing += 2*f.vectors + 2*f.scan
	case KeepAverage:
		f.choosing += 2*f.vectors + f.scan
	}
	return f
}

// scores returns the memory for measuring that many samples: their scores, the ranks of those, and the slack of a growing slice.
func (f footprint) scores(samples int64) int64 { return samples * (20*f.planes + 48) }

// transformedSize returns the most memory that the samples take once more as the weights see them, and their slots.
func (s Shape) transformedSize(settings Settings, schema Schema) (bytes, width int64) {
	n, scaled := int64(s.Samples), int64(len(s.standardised(settings.Scale, schema)))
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
	if settings.Pairs || bins > 0 {
		bytes += 8 * n * int64(len(schema.featuresOf(NumberColumn))) // The numbers are copied to be sorted.
	}
	return bytes + out.Bytes() + 64*width, width
}

// collectGarbage runs the collector if that many bytes are worth it. It is called between the phases of a
// job, since the collector would by itself start only once both were in memory (bench/run memory).
func collectGarbage(bytes int64) {
	if bytes > 16<<20 {
		runtime.GC()
	}
}

// vectorBytes returns the size of one weight vector for each class.
func (t *Trainer) vectorBytes() int64 {
	if t.table != nil {
		return 8 * int64(len(t.table.classes))
	}
	return 8 * int64(len(t.learners)) * int64(t.samples.width())
}
