package picture

import (
	"context"
	"math/rand/v2"
	"slices"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/plot"
)

// Scene draws one job's boundary at any step. It holds what all steps share, so
// that each further picture costs little. It is not safe for concurrent use.
type Scene struct {
	*jobData
	plot    plot.Scene
	ranking []int32 // the features, those that best tell the classes apart first
	// The kept weights are read when they are first asked for.
	kept      *perceptron.Model
	keptTitle string
}

// A picture draws at most maxSamples, which is as many as the eye tells apart.
// Each is scored at each step, so it draws fewer where that would take more than
// maxProducts multiplications, or more memory than a replay takes.
const (
	maxSamples  = 2000
	minSamples  = 300
	maxProducts = 3 << 19
	// rareSamples is how many samples of a rare class are drawn at least.
	rareSamples = 12
)

// NewScene reads the samples to draw. Its time and memory do not grow with the log.
// The scene of a job that has not begun shows only samples, even after the job begins.
func NewScene(ctx context.Context, database *db.DB, job *db.Job) (*Scene, error) {
	j, err := readJobData(ctx, database, job)
	if err != nil {
		return nil, err
	}
	samples, err := database.Samples(ctx, j.dataset, j.pick(sampleLimit(j.dataset)))
	if err != nil {
		return nil, err
	}
	rare, err := j.rareClasses(ctx, samples)
	if err != nil {
		return nil, err
	}
	s := &Scene{jobData: j, plot: plot.Scene{
		Classes: j.dataset.Classes, Features: j.features.count, FeatureTitle: j.features.title, Input: j.replay.Input,
		Unbiased: len(samples), Trained: j.trained(), HeldOut: len(j.setup.HeldOut),
	}}
	for _, sample := range append(samples, rare...) {
		s.plot.Samples = append(s.plot.Samples, plot.Sample(sample))
	}
	s.ranking = s.plot.RankFeatures()
	return s, nil
}

// MayScanLabels reports whether a class is so rare that NewScene is likely to read every label to find it.
func MayScanLabels(d *db.Dataset) bool {
	return slices.ContainsFunc(d.ClassCounts, func(n int) bool { return n > 0 && n*sampleLimit(d) < rareSamples*d.Samples })
}

// sampleLimit returns how many samples are picked without regard to class.
func sampleLimit(d *db.Dataset) int {
	byTime, byMemory := maxProducts/d.MeanWidth()/len(d.PlaneClasses()), audit.MaxCachedValues/d.MeanWidth()
	return min(maxSamples, max(byTime, minSamples), max(byMemory, 2*rareSamples))
}

// Prepare reads a kernel job's log ahead, so that the first step asked for is as quick as any other.
func (s *Scene) Prepare(ctx context.Context, job *db.Job) (err error) {
	if s.begun && !job.Linear() {
		_, err = s.replay.ModelAt(ctx, job.Updates)
	}
	return err
}

// trained returns how many samples are not held out.
func (j *jobData) trained() int { return j.dataset.Samples - len(j.setup.HeldOut) }

func (j *jobData) heldOut(number int32) bool {
	_, found := slices.BinarySearch(j.setup.HeldOut, number-1)
	return found
}

// pick returns the numbers of at most limit training samples: one at random from
// each of as many equal stretches, which is fair to sorted and to periodic files.
func (j *jobData) pick(limit int) []int32 {
	random := rand.New(rand.NewPCG(1, 1))
	total := int64(j.trained())
	stretches := min(int64(limit), total)
	numbers := make([]int32, stretches)
	passed := 0 // held-out samples before the one picked
	for i := range stretches {
		from, to := i*total/stretches, (i+1)*total/stretches
		place := int32(from + random.Int64N(to-from))
		for passed < len(j.setup.HeldOut) && j.setup.HeldOut[passed] <= place+int32(passed) {
			passed++
		}
		numbers[i] = place + int32(passed) + 1
	}
	return numbers
}

// rareClasses returns more training samples of the classes that picked has few of.
func (j *jobData) rareClasses(ctx context.Context, picked []db.Sample) ([]db.Sample, error) {
	drawn, counts := map[int32]bool{}, make([]int, len(j.dataset.Classes))
	for _, sample := range picked {
		drawn[sample.Number] = true
		counts[sample.Class]++
	}
	var rare []string
	for class, n := range counts {
		if n < min(rareSamples/2, j.dataset.ClassCounts[class]) {
			rare = append(rare, j.dataset.Classes[class])
		}
	}
	if len(rare) == 0 || len(picked) == j.trained() {
		return nil, nil
	}
	more, err := j.db.SamplesOfClasses(ctx, j.dataset, rare, min(rareSamples*len(rare), minSamples))
	return slices.DeleteFunc(more, func(m db.Sample) bool { return drawn[m.Number] || j.heldOut(m.Number) }), err
}

// Choices returns the names of the features that a view shows, and of up to limit
// that are worth offering, the most telling first. Those include the shown ones.
func (s *Scene) Choices(view View, limit int) (shown, offered []string, err error) {
	features, err := s.shownFeatures(view)
	for _, j := range s.ranking[:min(limit, len(s.ranking))] {
		offered = append(offered, s.features.name(j))
	}
	for _, j := range features {
		if shown = append(shown, s.features.name(j)); !slices.Contains(offered, s.features.name(j)) {
			offered = append(offered, s.features.name(j))
		}
	}
	return shown, offered, err
}

// shownFeatures returns the feature on the x axis and, unless there is only that, the one on the y axis.
func (s *Scene) shownFeatures(view View) ([]int32, error) {
	if len(view.Features) > 2 {
		return nil, &ViewError{Message: "a boundary shows one feature or two, not " + plot.Whole(len(view.Features))}
	}
	if len(view.Features) > 0 {
		return s.features.find(view.Features)
	}
	return slices.Sorted(slices.Values(s.ranking[:min(2, len(s.ranking))])), nil
}
