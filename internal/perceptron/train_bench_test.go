package perceptron

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

func gaussian(n, features, classes int) *Samples {
	random := rand.New(rand.NewPCG(1, 2))
	normals := func(x []float64) []float64 {
		for j := range x {
			x[j] = random.NormFloat64()
		}
		return x
	}
	var truth [][]float64
	for range planeClasses(classes) {
		truth = append(truth, normals(make([]float64, features)))
	}
	s := NewSamples(Shape{Samples: n, Features: features, Classes: classes, StoredValues: int64(n * features)})
	x, scores := Vector{Values: make([]float64, features)}, make([]float64, len(truth))
	for range n {
		for j, v := range normals(x.Values) {
			if features == 784 { // whole numbers, as pixels are
				x.Values[j] = unsigned(math.Round(64 * v))
			}
		}
		for k, w := range truth {
			scores[k] = dot(w, x)
		}
		class := Decision{}.Predict(scores)
		if random.IntN(50) == 0 {
			class = (class + 1) % classes
		}
		s.Add(class, x)
	}
	s.Seal()
	s.grid()
	return s
}

// scattered returns sparse samples with 100 values each.
func scattered(n, features int) *Samples {
	const filled = 100
	random := rand.New(rand.NewPCG(1, 2))
	s := NewSamples(Shape{Samples: n, Features: features, Classes: 2, StoredValues: int64(n * filled), Sparse: true})
	x := Vector{Indices: make([]int32, filled), Values: make([]float64, filled)}
	for range n {
		for k := range x.Indices {
			x.Indices[k], x.Values[k] = int32(k*features/filled+random.IntN(features/filled)), random.NormFloat64()
		}
		s.Add(random.IntN(2), x)
	}
	s.Seal()
	return s
}

func BenchmarkTrain(b *testing.B) {
	for _, shape := range [][3]int{{1_000_000, 20, 2}, {200_000, 100, 2}, {20_000, 2000, 2}, {60_000, 784, 2}, {60_000, 100, 10}, {100_000, 1_000_000, 2}} {
		var samples *Samples
		for _, order := range []string{OrderCyclic, OrderShuffle} {
			b.Run(fmt.Sprintf("%dx%dx%d/%s", shape[0], shape[1], shape[2], order), func(b *testing.B) {
				if samples == nil && shape[1] > shape[0] {
					samples = scattered(shape[0], shape[1])
				} else if samples == nil {
					samples = gaussian(shape[0], shape[1], shape[2])
				}
				var batch Batch
				var result *Result
				for b.Loop() {
					trainer, err := New(samples, with(func(s *Settings) { s.MaxEpochs, s.SampleOrder = 20, order }), nil)
					for err == nil && trainer.StopReason() == "" {
						batch.Reset()
						err = trainer.Advance(&batch, Stretch)
					}
					if err == nil {
						result, err = trainer.Finish(b.Context())
					}
					if err != nil {
						b.Fatal(err)
					}
					trainer.Digest(Origin{}, result)
					b.ReportMetric(float64(trainer.Epochs), "epochs")
					b.ReportMetric(float64(trainer.Steps), "updates")
				}
			})
		}
	}
}

// Trials run on every core at once, and so share the cache.
func BenchmarkCrossValidate(b *testing.B) {
	for _, shape := range [][2]int{{30_000, 100}, {2_000, 100}, {100_000, 20}} {
		b.Run(fmt.Sprintf("%dx%d", shape[0], shape[1]), func(b *testing.B) {
			samples := gaussian(shape[0], shape[1], 2)
			settings := with(func(s *Settings) {
				s.MaxEpochs, s.SampleOrder, s.Keep, s.Scale, s.Margin = 30, OrderShuffle, KeepAverage, ScaleStandard, float64(shape[1])
			})
			b.ResetTimer()
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					if _, err := CrossValidate(b.Context(), samples, settings, nil, 5); err != nil {
						b.Error(err)
					}
				}
			})
		})
	}
}

// BenchmarkManyClasses trains on something like short texts, with and without a classTable.
func BenchmarkManyClasses(b *testing.B) {
	samples := scattered(5000, 20_000)
	samples.shape.Classes = 80
	for i := range samples.labels {
		samples.labels[i] = int16(i % 80)
	}
	settings := with(func(s *Settings) { s.MaxEpochs, s.Mistake = 5, MistakeRival })
	for _, name := range []string{"by feature", "by class"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				trainer, _ := New(samples, settings, nil)
				if name == "by class" {
					trainer.addLearners(nil)
				}
				for trainer.StopReason() == "" {
					if err := trainer.Advance(&Batch{}, Stretch); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
