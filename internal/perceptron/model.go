package perceptron

import "errors"

// ErrScoreNotFinite says that a sample's values overflow a model's arithmetic.
var ErrScoreNotFinite = errors.New("the score is not finite: " + TooLarge)

// Model scores new samples. It is not safe for concurrent use.
type Model struct {
	// Planes hold the kept weights; with a kernel, α·y by sample.
	Planes    []Plane
	Transform *Transform
	Kernel    Kernel
	Decision
	// Support holds, with a kernel, the scaled features of each sample in Planes.
	Support map[int32]Vector

	scores []float64
}

// Scores returns a score for each plane, valid until the next call on m. x is
// unscaled, and dense if the model's dataset is.
func (m *Model) Scores(x Vector) ([]float64, error) {
	x = m.Transform.Apply(x)
	m.scores = m.scores[:0]
	for _, plane := range m.Planes {
		score := m.sum(plane.Weights, x) + plane.Bias
		if !finite(score) {
			return nil, ErrScoreNotFinite
		}
		m.scores = append(m.scores, score)
	}
	return m.scores, nil
}

func (m *Model) sum(weights, x Vector) float64 {
	if m.Kernel.Kind == KernelLinear {
		return weights.Dot(x)
	}
	var sum float64
	for i, weight := range weights.All() {
		sum += float64(weight * m.Kernel.Of(m.Support[i], x))
	}
	return sum
}
