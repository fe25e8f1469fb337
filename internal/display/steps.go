package display

import (
	"math"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// DenoiseSteps sets to 0 the scores, weights and biases that differ from it only by rounding.
func DenoiseSteps(steps []db.Step) {
	var scale float64
	for _, s := range steps {
		scale = max(scale, math.Abs(s.Score), math.Abs(s.Bias), phrase.Largest(s.Weights))
	}
	for i := range steps {
		s := &steps[i]
		s.Score, s.Bias = phrase.Denoised(s.Score, scale), phrase.Denoised(s.Bias, scale)
		for j, w := range s.Weights {
			s.Weights[j] = phrase.Denoised(w, scale)
		}
	}
}

// GramEntry says what row i and column j of a job's Gram matrix hold.
func GramEntry(job *db.Job) string {
	entry := "xᵢ·xⱼ"
	if !job.Linear() {
		entry = "K(xᵢ, xⱼ) with the " + job.Kernel + " kernel"
	}
	if job.Scale != perceptron.ScaleNone {
		entry += " of the scaled samples"
	}
	return entry
}
