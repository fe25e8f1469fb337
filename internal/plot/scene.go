package plot

import (
	"context"
	"math/rand/v2"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Scene draws one job's boundary at any step. It holds what all steps share, so
// that each further picture costs little. It is not safe for concurrent use.
type Scene struct {
	*subject
	samples []db.Sample // those drawn
	fair    int         // how many of those, from the first, were picked without regard to class
	slice   *slice      // the last one used
	ranking []int32     // the features, those that best tell the classes apart first
	replay  *replay
	kept    *keptModel // once the job has succeeded and it was asked for
}

type keptModel struct {
	*perceptron.Model
	db.Summary
}

// A picture draws at most mostSamples, which is as many as the eye tells apart.
// Each is scored at each step, so it draws fewer where that would take more than
// scoredValues multiplications, and never holds much more than heldValues.
const (
	mostSamples  = 2000
	leastSamples = 300
	scoredValues = 3 << 19
	// rareSamples is how many samples of a rare class are drawn at least.
	rareSamples = 12
)

// NewScene reads the samples to draw. Its time and memory do not grow with the log.
func NewScene(ctx context.Context, database *db.DB, job *db.Job) (*Scene, error) {
	subject, err := readSubject(ctx, database, job)
	if err != nil {
		return nil, err
	}
	s := &Scene{subject: subject, replay: newReplay(subject)}
	if s.samples, err = database.Samples(ctx, s.dataset, s.pick(sampleLimit(s.dataset))); err != nil {
		return nil, err
	}
	s.fair = len(s.samples)
	if err := s.addRareClasses(ctx); err != nil {
		return nil, err
	}
	s.ranking = rankFeatures(s.samples, s.dataset)
	return s, nil
}

// CatchUp reads the scene again if its job has begun since. Until then it shows only samples.
func (s *Scene) CatchUp(ctx context.Context, job *db.Job) error {
	if s.begun {
		return nil
	}
	if _, begun, err := s.db.Setup(ctx, job.ID); err != nil || !begun {
		return err
	}
	fresh, err := NewScene(ctx, s.db, job)
	if err == nil {
		*s = *fresh
	}
	return err
}

// MayScanLabels reports whether a class is so rare that NewScene is likely to read every label to find it.
func MayScanLabels(d *db.Dataset) bool {
	return slices.Min(d.ClassCounts)*sampleLimit(d) < rareSamples*d.Samples
}

// sampleLimit returns how many samples are picked without regard to class.
func sampleLimit(d *db.Dataset) int {
	s := subject{dataset: d}
	return min(max(scoredValues/s.width()/len(s.planeClasses()), leastSamples), mostSamples, max(heldValues/s.width(), 2*rareSamples))
}

// Prepare reads a kernel job's log ahead, so that the first step asked for is as quick as any other.
func (s *Scene) Prepare(ctx context.Context, job *db.Job) error {
	if job.Linear() || !s.begun {
		return nil
	}
	return s.replay.seek(ctx, job.Updates)
}

// trained returns how many samples are not held out.
func (s *Scene) trained() int { return s.dataset.Samples - len(s.setup.HeldOut) }

func (s *Scene) heldOut(number int32) bool {
	_, found := slices.BinarySearch(s.setup.HeldOut, number-1)
	return found
}

// pick returns the numbers of at most limit training samples: one at random from
// each of as many equal stretches, which is fair to sorted and to periodic files.
func (s *Scene) pick(limit int) []int32 {
	random := rand.New(rand.NewPCG(1, 1))
	total := int64(s.trained())
	stretches := min(int64(limit), total)
	numbers := make([]int32, stretches)
	passed := 0 // held-out samples before the one picked
	for i := range stretches {
		from, to := i*total/stretches, (i+1)*total/stretches
		place := int32(from + random.Int64N(to-from))
		for passed < len(s.setup.HeldOut) && s.setup.HeldOut[passed] <= place+int32(passed) {
			passed++
		}
		numbers[i] = place + int32(passed) + 1
	}
	return numbers
}

// addRareClasses adds samples of the classes that thinning all but lost.
func (s *Scene) addRareClasses(ctx context.Context) error {
	drawn, counts := map[int32]bool{}, make([]int, len(s.dataset.Classes))
	for _, sample := range s.samples {
		drawn[sample.Number] = true
		counts[sample.Class]++
	}
	var rare []string
	for class, n := range counts {
		if n < min(rareSamples/2, s.dataset.ClassCounts[class]) {
			rare = append(rare, s.dataset.Classes[class])
		}
	}
	if len(rare) == 0 || len(s.samples) == s.trained() {
		return nil
	}
	more, err := s.db.SamplesOfClasses(ctx, s.dataset, rare, min(rareSamples*len(rare), leastSamples))
	s.samples = append(s.samples, slices.DeleteFunc(more, func(m db.Sample) bool { return drawn[m.Number] || s.heldOut(m.Number) })...)
	return err
}

// Choices returns the names of the features that a view shows, and of up to limit
// that are worth offering, the most telling first. Those include the shown ones.
func (s *Scene) Choices(view View, limit int) (shown, offered []string, err error) {
	features, err := s.shownFeatures(view)
	for _, j := range s.ranking[:min(limit, len(s.ranking))] {
		offered = append(offered, s.featureName(j))
	}
	for _, j := range features {
		if shown = append(shown, s.featureName(j)); !slices.Contains(offered, s.featureName(j)) {
			offered = append(offered, s.featureName(j))
		}
	}
	return shown, offered, err
}

// shownFeatures returns the feature across the picture and, unless there is only that, the one up it.
func (s *Scene) shownFeatures(view View) ([]int32, error) {
	if len(view.Features) > 2 {
		return nil, &ViewError{Message: "a boundary shows one feature or two, not " + whole(len(view.Features))}
	}
	if len(view.Features) > 0 {
		return s.findFeatures(view.Features)
	}
	return slices.Sorted(slices.Values(s.ranking[:min(2, len(s.ranking))])), nil
}

func (s *Scene) sliceOver(shown []int32) *slice {
	if s.slice == nil || !slices.Equal(s.slice.shown, shown) {
		s.slice = s.fitSlice(s.samples[:s.fair], shown)
	}
	return s.slice
}

func (s *Scene) keptModel(ctx context.Context, job *db.Job) (*keptModel, error) {
	if s.kept != nil {
		return s.kept, nil
	}
	stored, err := s.db.Model(ctx, job)
	if err != nil {
		return nil, err
	}
	model, err := s.db.Predictor(ctx, stored)
	if err != nil {
		return nil, err
	}
	s.kept = &keptModel{model, stored.Summary}
	return s.kept, nil
}
