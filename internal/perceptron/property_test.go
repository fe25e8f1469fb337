package perceptron

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestScreenChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTable(t, rapid.SampledFrom([]int{140, 140, 140, 600}).Draw(t, "width"))
		settings := drawSettings(t, d)
		settings.Scale = ScaleNone
		mustEqual(t, train(t, unscreened(d.samples(false)), settings, nil), train(t, d.samples(false), settings, nil))
	})
}

func TestRoughScoresChangeNoUpdateAndNoResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTable(t, 140)
		settings, samples := drawSettings(t, d), d.samples(false)
		trainer, err := New(samples, settings, nil)
		if err == nil {
			trainer.skipScores()
		}
		want, got := train(t, samples, settings, nil), runOut(trainer, err)
		mustEqual(t, []any{stepSamples(want.Log), want.Result, want.Err}, []any{stepSamples(got.Log), got.Result, got.Err})
	})
}

func TestATrialScoresWhatJobsOnItsFoldsWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTable(t, 40)
		settings := drawPracticalSettings(t, d)
		samples := d.samples(settings.Scale != ScaleStandard && rapid.Bool().Draw(t, "sparse"))
		usable := holdOut(samples, &settings).train
		if settings.CalibrationFolds, settings.Threshold = 0, ""; len(usable) < 3 {
			t.Skip("too few samples")
		}
		got, gotErr := CrossValidate(t.Context(), samples, settings, nil, 3)
		want := Confusion{}
		for k := range 3 {
			job := runOut(newTrainer(samples, settings, nil, folds(samples, usable, 3, &settings)[k], nil))
			if job.Err != "" {
				t.Skip("overflow")
			}
			for cell, n := range job.Result.Holdout.Confusion {
				want[cell] += n
			}
		}
		mustEqual(t, nil, gotErr)
		mustEqual(t, want, got.Confusion)
	})
}

func TestResumingChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTable(t, 12)
		settings, samples := drawPracticalSettings(t, d), d.samples(false)
		if settings.Scale != ScaleStandard && rapid.Bool().Draw(t, "sparse") {
			samples = d.samples(true)
		}
		random := newStream(settings.Seed, 0, 0)
		most := rapid.SampledFrom([]int{1, 100, 5000}).Draw(t, "effort")
		mustEqual(t, train(t, samples, settings, nil), train(t, samples, settings, func() int { return random.below(most) }))
	})
}

func TestSparseEqualsDense(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTable(t, 80)
		for _, x := range d.x {
			for j := 1; j < len(x); j += 3 {
				x[j] = 0
			}
		}
		settings := drawPracticalSettings(t, d)
		if settings.Scale == ScaleStandard {
			settings.Scale = ScaleNumbers
		}
		settings.Pairs = settings.Pairs && len(d.x[0]) < 15
		dense, sparse := train(t, d.samples(false), settings, nil), train(t, d.samples(true), settings, nil)
		dense.Log.Snapshots, sparse.Log.Snapshots = nil, nil
		if dense.Result != nil {
			dense.Result.Final = slices.Clone(dense.Result.Final)
			for k := range dense.Result.Planes {
				dense.Result.Planes[k].Weights = withoutZeros(dense.Result.Planes[k].Weights)
				dense.Result.Final[k].Weights = withoutZeros(dense.Result.Final[k].Weights)
			}
		}
		mustEqual(t, dense, sparse)
	})
}

func TestResultIsWhatTheModelPredicts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTable(t, 12)
		settings := drawPracticalSettings(t, d)
		samples := d.samples(settings.Scale != ScaleStandard && rapid.Bool().Draw(t, "sparse"))
		got := train(t, samples, settings, nil)
		if got.Err != "" {
			t.Skip("overflow")
		}
		trainer, _ := New(samples, settings, nil)
		model := Model{
			Planes: got.Result.Planes, Transform: NewTransform(len(d.x[0]), trainer.Setup().Scaling, trainer.Setup().Derived),
			Kernel: settings.KernelFunc(), Decision: got.Result.Decision, Support: map[int32]Vector{},
		}
		for i := range d.x {
			x := model.Transform.Apply(samples.Features(i))
			model.Support[int32(i)] = Vector{slices.Clone(x.Indices), slices.Clone(x.Values)}
		}
		trained, held, loss := Confusion{}, Confusion{}, 0.0
		for i, class := range d.labels {
			scores, err := model.Scores(samples.Features(i))
			if err != nil {
				t.Fatal(err)
			}
			if slices.Contains(trainer.Setup().HeldOut, int32(i)) {
				held[Cell{class, model.Predict(scores)}]++
				continue
			}
			trained[Cell{class, model.Predict(scores)}]++
			others := slices.Clone(scores)
			if settings.Mistake == MistakeRival {
				others[class] = math.Inf(-1)
			}
			rival := Decision{}.Predict(others)
			for k, score := range scores {
				y := map[bool]float64{false: -1, true: 1}[class == model.Planes[k].Class]
				counts := y*score <= 0
				if settings.Mistake == MistakeRival {
					counts = (k == class || k == rival) && scores[class] <= scores[rival]
				}
				if counts {
					loss -= y * score
				}
			}
		}
		if len(held) > 0 || got.Result.Holdout != nil {
			mustEqual(t, held, got.Result.Holdout.Confusion)
		}
		mustEqual(t, []any{trained, loss}, []any{got.Result.Train, got.Result.Loss})
	})
}

func TestKeepPicksTheFewestErrors(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTable(t, 4)
		settings, samples := drawSettings(t, d), d.samples(false)
		settings.Kernel = KernelLinear
		classWeights := weighClasses(samples, holdOut(samples, &settings).train, settings.ClassWeight == ClassWeightBalanced)
		errorsOf := func(keep string, epochs int32) (float64, string) {
			s := settings
			s.Keep, s.MaxEpochs = keep, epochs
			out := train(t, samples, s, nil)
			if out.Err != "" {
				t.Skip("overflow")
			}
			return out.Result.Train.errors(classWeights), out.Result.Kept
		}
		last, _ := errorsOf(KeepLast, settings.MaxEpochs)
		average, _ := errorsOf(KeepAverage, settings.MaxEpochs)
		auto, kept := errorsOf(KeepAuto, settings.MaxEpochs)
		mustEqual(t, []any{min(last, average), average < last}, []any{auto, kept == KeepAverage})
		fewest := last
		for epochs := int32(1); epochs < settings.MaxEpochs; epochs++ {
			errors, _ := errorsOf(KeepLast, epochs)
			fewest = min(fewest, errors)
		}
		best, _ := errorsOf(KeepBest, settings.MaxEpochs)
		mustEqual(t, fewest, best)
	})
}

func TestNothingIsFittedOnTheHoldout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTable(t, 6)
		settings := drawPracticalSettings(t, d)
		settings.Holdout = 0.4
		want := train(t, d.samples(false), settings, nil)
		for _, i := range holdOut(d.samples(false), &settings).test {
			for j := range d.x[i] {
				d.x[i][j] *= -3
			}
		}
		got := train(t, d.samples(false), settings, nil)
		if want.Err != "" || got.Err != "" {
			t.Skip("overflow")
		}
		mustEqual(t, want.Digest, got.Digest)
	})
}

// These are large enough for the screen to look ahead, and for work to move to other cores.
func TestScreenChangesNothingOnLargeData(t *testing.T) {
	for _, c := range []struct {
		shape   [3]int
		mistake string
	}{{[3]int{120_000, 20, 2}, "margin"}, {[3]int{40_000, 60, 3}, "margin"}, {[3]int{20_000, 60, 5}, MistakeRival}} {
		for _, order := range []string{OrderCyclic, OrderShuffle} {
			settings := with(func(s *Settings) { s.MaxEpochs, s.SampleOrder, s.Mistake = 3, order, c.mistake })
			samples := gaussian(c.shape[0], c.shape[1], c.shape[2])
			screened := train(t, samples, settings, nil)
			mustEqual(t, train(t, unscreened(samples), settings, nil).Digest, screened.Digest)
			if len(screened.Digest) == 0 {
				t.Fatal(screened.Err)
			}
		}
	}
}
