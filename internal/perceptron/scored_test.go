package perceptron

import (
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

func scoredOf(labels []int, scores ...float64) *Scored {
	var s Scored
	for i, label := range labels {
		planes := len(scores) / len(labels)
		s.Add(label, scores[i*planes:][:planes])
	}
	return &s
}

func TestLnIsWithinThreeUnits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200_000 {
		x := math.Exp(40 * math.Pow(2*random.Float64()-1, 5))
		if got, want := Ln(x), math.Log(x); math.Abs(got-want) > 3*math.Abs(want)*0x1p-52 {
			t.Fatalf("Ln(%v) = %v, want %v", x, got, want)
		}
	}
}

func TestScoreMetrics(t *testing.T) {
	// Of the six pairs of a positive and a negative sample, four are in order and one is tied.
	s := scoredOf([]int{0, 1, 0, 1, 1}, -2, -1, 1, 1, 3)
	m := s.ScoreMetrics(Decision{Calibration: &Calibration{}}, 1)
	mustBeNear(t, "AUC", 4.5/6, *m.AUC, 1e-15)
	mustBeNear(t, "average precision", (1+2.0/3+3.0/4)/3, *m.AveragePrecision, 1e-15)
	mustBeNear(t, "log loss", math.Ln2, *m.LogLoss, 1e-15)
	m = s.ScoreMetrics(Decision{}, 0)
	mustBeNear(t, "the first class's average precision", (1+2.0/4)/2, *m.AveragePrecision, 1e-15)
	mustEqual(t, ScoreMetrics{}, scoredOf([]int{1, 1}, 1, 2).ScoreMetrics(Decision{}, 1))
	// Only differences of scores count, so the large scores of the last sample do not.
	mustEqual(t, 1.0, *scoredOf([]int{0, 1, 2}, 2, 1, 0, 0, 2, 1, 7, 8, 9).ScoreMetrics(Decision{}, 0).AUC)
}

func TestCalibrationRecoversTheTrueCurve(t *testing.T) {
	for _, truth := range []struct {
		Calibration
		planes int
	}{{Calibration{0.002, -1.5}, 1}, {Calibration{0.003, 0}, 4}} {
		var s Scored
		random, scores := rand.New(rand.NewPCG(1, 1)), make([]float64, truth.planes)
		for range 50_000 {
			for k := range scores {
				scores[k] = 1000 * random.NormFloat64()
			}
			class, left, p := 0, random.Float64(), truth.AppendProbabilities(nil, scores)
			for ; class < len(p)-1 && left > p[class]; class++ {
				left -= p[class]
			}
			s.Add(class, scores)
		}
		got := s.calibrate()
		mustBeNear(t, "the slope", truth.Slope, got.Slope, truth.Slope/30)
		mustBeNear(t, "the intercept", truth.Intercept, got.Intercept, 0.05)
	}
}

func TestProbabilitiesAreProperWhateverTheScores(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s Scored
		planes := rapid.SampledFrom([]int{1, 3}).Draw(t, "planes")
		size := rapid.SampledFrom([]float64{0, 1e-320, 1e-200, 1, 1e307}).Draw(t, "size")
		for range rapid.IntRange(1, 12).Draw(t, "samples") {
			scores := make([]float64, planes)
			for k := range scores {
				scores[k] = size * float64(rapid.IntRange(-3, 3).Draw(t, "score"))
			}
			s.Add(rapid.IntRange(0, max(1, planes-1)).Draw(t, "class"), scores)
		}
		c := s.calibrate()
		loss := *s.ScoreMetrics(Decision{Calibration: c}, 1).LogLoss
		if !(c.Slope >= 0) || !finite(c.Slope) || !(loss <= math.Log(float64(max(planes, 2)))+1e-6) {
			t.Fatalf("%+v has a log loss of %v, which is worse than guessing", c, loss)
		}
	})
}

func TestAThresholdMeetsItsGoal(t *testing.T) {
	s := scoredOf([]int{0, 0, 1, 0, 0, 1, 0, 1, 1}, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	for setting, want := range map[string]float64{
		"accuracy": 7.5, "balanced_accuracy": 5.5, "f1": 5.5, "recall=0.75": 5.5, "recall=1": 2.5, "recall=0.3": 7.5,
		"precision=1": 7.5, "precision=0.55": 2.5, "precision=0.4": 2.5, "recall:a=b=1": 7.5, "precision:a=b=1": 2.5, "f1:a=b": 7.5,
	} {
		goal, err := ParseGoal(setting, Schema{Classes: []string{"a=b", "c"}, MetricClass: 1})
		if err != nil {
			t.Fatal(err)
		}
		if got := s.threshold(goal); got != want {
			t.Errorf("%s gives %v, want %v", setting, got, want)
		}
	}
	same := scoredOf([]int{0, 0, 1}, 4, 4, 4)
	mustEqual(t, Confusion{{0, 0}: 2, {1, 0}: 1}, same.Confusion(Decision{Threshold: same.threshold(&Goal{Metric: "accuracy", Class: 1})}))
	mustEqual(t, Confusion{{0, 1}: 2, {1, 1}: 1}, same.Confusion(Decision{Threshold: same.threshold(&Goal{Metric: "f1", Class: 1})}))
}

func TestCalibrationAndThresholdsLeaveTheWeightsAlone(t *testing.T) {
	settings := practical
	plain := train(t, people(300).samples(false), settings, nil)
	settings.CalibrationFolds, settings.Threshold = 3, "recall=0.9"
	fitted := train(t, people(300).samples(false), settings, nil)
	mustEqual(t, []any{plain.Log, plain.Result.Planes}, []any{fitted.Log, fitted.Result.Planes})
	scored, err := OutOfFoldScores(t.Context(), people(300).samples(false), settings, nil)
	mustEqual(t, nil, err)
	mustBeNear(t, "the recall where the threshold was chosen", 0.915, scored.Confusion(fitted.Result.Decision).Metrics(2, 1).Recall, 0.015)
	mustBeNear(t, "the recall at the other folds' thresholds", 0.84, fitted.Result.OutOfFold.Confusion.Metrics(2, 1).Recall, 0.01)
}

func TestFoldsOnAnotherCoreGiveTheSameResult(t *testing.T) {
	samples, settings := people(300).samples(false), practical
	settings.CalibrationFolds, settings.Threshold, settings.Bins = 3, "f1", 4
	alone := runOut(New(samples, settings, nil))
	trainer, stop, err := NewWithFolds(t.Context(), samples, settings, nil)
	defer stop()
	mustEqual(t, alone, runOut(trainer, err))
}
