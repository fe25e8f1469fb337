package perceptron

import (
	"math"
	"slices"
)

// Calibration turns scores into probabilities. With two classes, the log odds of the second
// are Slope × score + Intercept. With more, they are the softmax of Slope × each score.
type Calibration struct {
	Slope     float64 `json:"slope"`
	Intercept float64 `json:"intercept"`
}

// AppendProbabilities appends the probability of each class, given a sample's scores.
func (c *Calibration) AppendProbabilities(into, scores []float64) []float64 {
	from := len(into)
	if len(scores) == 1 {
		into = append(into, 0, float64(c.Slope*scores[0])+c.Intercept)
	} else {
		for _, score := range scores {
			into = append(into, c.Slope*score)
		}
	}
	p := into[from:]
	top, sum := slices.Max(p), 0.0
	for k, logit := range p {
		if p[k] = 1; logit != top { // The top may be infinite.
			p[k] = exp(logit - top)
		}
		sum += p[k]
	}
	for k := range p {
		p[k] /= sum
	}
	return into
}

// Newton's method ends after this many steps, or at a step this small. Its scores are at most 1 in size.
const (
	newtonSteps     = 100
	newtonTolerance = 1e-7
)

// calibrate fits a Calibration by maximum likelihood. Each label is taken as slightly
// uncertain, which keeps the slope finite where the scores separate the classes.
func (s *Scored) calibrate() *Calibration {
	var unit float64
	for _, score := range s.scores {
		unit = max(unit, math.Abs(score))
	}
	if unit < 0x1p-900 {
		unit = 1
	}
	shrunk := &Scored{labels: s.labels, scores: make([]float64, len(s.scores))}
	for k, score := range s.scores {
		shrunk.scores[k] = score / unit
	}
	fit := shrunk.fitTemperature
	if s.planes() == 1 {
		fit = shrunk.fitLogistic
	}
	c := fit()
	return &Calibration{Slope: c.Slope / unit, Intercept: unsigned(c.Intercept)}
}

// fitLogistic is Platt scaling, by Newton's method with step halving. The slope is not below 0.
func (s *Scored) fitLogistic() Calibration {
	var sizes [2]float64
	for _, label := range s.labels {
		sizes[label]++
	}
	targets := [2]float64{1 / (sizes[0] + 2), (sizes[1] + 1) / (sizes[1] + 2)}
	flat := Calibration{Intercept: Ln((sizes[1] + 1) / (sizes[0] + 1))}
	// at returns the loss, and Newton's step from there.
	at := func(c Calibration) (loss float64, step Calibration) {
		var g0, g1, h0, h1, h2 float64 // the sums of the error and of its derivative, times the powers of the score
		p := make([]float64, 0, 2)
		for i, score := range s.scores {
			p = c.AppendProbabilities(p[:0], s.scores[i:i+1])
			target := targets[s.labels[i]]
			loss += float64(target*surprise(p[1])) + float64((1-target)*surprise(p[0]))
			gap, bend := p[1]-target, float64(p[0]*p[1])
			g0, g1 = g0+gap, g1+float64(gap*score)
			h0, h1, h2 = h0+bend, h1+float64(bend*score), h2+float64(float64(bend*score)*score)
		}
		determinant := float64(h2*h0) - float64(h1*h1)
		if !(determinant > 0) {
			return loss, step
		}
		return loss, Calibration{(float64(h1*g0) - float64(h0*g1)) / determinant, (float64(h1*g1) - float64(h2*g0)) / determinant}
	}
	c := flat
	loss, step := at(c)
	for range newtonSteps {
		if !(math.Abs(step.Slope)+math.Abs(step.Intercept) > newtonTolerance*(1+math.Abs(c.Slope))) {
			break
		}
		next := Calibration{c.Slope + step.Slope, c.Intercept + step.Intercept}
		if nextLoss, nextStep := at(next); nextLoss < loss {
			c, loss, step = next, nextLoss, nextStep
		} else {
			step = Calibration{step.Slope / 2, step.Intercept / 2}
		}
	}
	if c.Slope <= 0 {
		return flat
	}
	return c
}

// fitTemperature finds the slope at which the loss's derivative is 0, by Newton's
// method within a bracket. The slope is not below 0.
func (s *Scored) fitTemperature() Calibration {
	doubt, classes := 1/float64(len(s.labels)+2), float64(s.planes())
	var wanted float64 // the sum over the samples of the mean score, weighted by the targets
	for i, label := range s.labels {
		var sum float64
		for _, score := range s.of(i) {
			sum += score
		}
		wanted += float64((1-doubt)*s.of(i)[label]) + float64(doubt*(sum/classes))
	}
	var c Calibration
	var p []float64
	low, high := 0.0, math.Inf(1)
	for range newtonSteps {
		var expected, variance float64
		for i := range s.labels {
			p = c.AppendProbabilities(p[:0], s.of(i))
			var mean, square float64
			for k, score := range s.of(i) {
				term := float64(p[k] * score)
				mean, square = mean+term, square+float64(term*score)
			}
			expected, variance = expected+mean, variance+(square-float64(mean*mean))
		}
		if expected < wanted {
			low = c.Slope
		} else {
			high = c.Slope
		}
		next := c.Slope + (wanted-expected)/variance
		if !(next >= low && next <= high) {
			next = (low + high) / 2
		}
		if !finite(next) || math.Abs(next-c.Slope) <= newtonTolerance*c.Slope {
			break
		}
		c.Slope = next
	}
	return c
}

// surprise is the log loss of an outcome that was given probability p, of which 2⁻⁵² is the least that counts.
func surprise(p float64) float64 { return 0 - Ln(max(p, 0x1p-52)) }
