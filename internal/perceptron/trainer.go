package perceptron

import "cmp"

// Trainer runs one job. It can stop after any visit, and be saved and restored
// there, without changing the result.
type Trainer struct {
	settings     Settings
	unscaled     *Samples
	start        *Start
	samples      *Samples // as the weights see them
	parts        split
	setup        Setup
	classWeights []float64 // what an error counts for, by class
	learners     []*learner
	table        *classTable // nil if each learner has vectors of its own
	finder       finder
	gram         *gram    // nil in the primal form
	folds        *foldRun // nil until the calibration folds begin
	spacing      int64
	digest       *digest // nil for a trial, which has no log

	progress
	order      []int32
	shuffles   *shuffler // nil unless the order is shuffle
	stopReason string

	// These last for one call of Advance.
	batch  *Batch
	effort int
	fault  error
}

// progress is the part of a checkpoint that is not weights.
type progress struct {
	Epochs       int32 // finished
	Position     int32 // visits made in this epoch
	Steps        int64
	Visits       int64 // in finished epochs
	EpochUpdates int64
	EpochLoss    float64
	BestErrors   float64
	BestEpoch    int32
	SnapshotAt   int64 // the step of the next snapshot
}

// New returns a Trainer at step 0. start may be nil.
func New(samples *Samples, settings Settings, start *Start) (*Trainer, error) {
	parts := holdOut(samples, &settings)
	if settings.Holdout > 0 && len(parts.test) == 0 && samples.grouped(&settings) {
		return nil, errNoGroupToHoldOut
	}
	t, err := newTrainer(samples, settings, start, parts, nil)
	if err != nil {
		return nil, err
	}
	t.digest, t.setup.Means = newDigest(), samples.means(t.parts.train)
	return t, nil
}

func newTrainer(samples *Samples, settings Settings, start *Start, parts split, memory *buffers) (*Trainer, error) {
	if start == nil {
		start = &Start{}
	}
	t := &Trainer{settings: settings, unscaled: samples, start: start, parts: parts, order: parts.train}
	t.setup.HeldOut = parts.test
	if t.setup.Derived = start.Derived; start.Derived == nil {
		t.setup.Derived = fitDerived(samples, parts.train, &settings)
	}
	t.setup.Scaling = fitScaling(samples, parts.train, settings.Scale, cmp.Or(t.setup.Derived, &Derived{}).Bins, start.Scaling)
	var err error
	if t.samples, err = samples.transformed(t.setup.Transform(samples.shape.Features), cmp.Or(memory, &buffers{})); err != nil {
		return nil, err
	}
	if settings.RelativeMargin > 0 {
		if t.settings.Margin, err = t.relativeMargin(); err != nil {
			return nil, err
		}
		t.setup.Margin = new(t.settings.Margin)
	}
	t.classWeights = weighClasses(samples, parts.train, settings.ClassWeight == ClassWeightBalanced)
	for _, weight := range t.classWeights {
		t.setup.ClassRates = append(t.setup.ClassRates, settings.LearningRate*weight)
	}
	if settings.SampleOrder == OrderShuffle {
		t.shuffles = &shuffler{samples: parts.train, seed: settings.Seed}
	}
	if settings.Form == FormDual {
		t.gram = newGram(t.samples, settings.KernelFunc())
	}
	t.addLearners(newClassTable(t.samples, &t.settings))
	t.spacing = snapshotSpacing(len(t.learners), t.snapshotBytes())
	return t, nil
}

// relativeMargin measures the margin in η times the mean of K(x, x), which is how far an update moves its own sample's score.
func (t *Trainer) relativeMargin() (float64, error) {
	kernel, n := t.settings.KernelFunc(), float64(len(t.parts.train))
	var mean float64
	for _, i := range t.parts.train {
		x := Vector{Values: t.samples.row(i).Values} // A vector meets itself, so its indices change nothing.
		if mean += kernel.Of(x, x) / n; !finite(t.settings.RelativeMargin * mean) {
			return 0, &NotFiniteError{What: "margin", Sample: int(i) + 1}
		}
	}
	return t.settings.LearningRate * (t.settings.RelativeMargin * mean), nil
}

func (t *Trainer) snapshotBytes() int {
	switch {
	case !t.settings.Linear():
		return 0
	case t.samples.shape.Sparse:
		return 12 * max(t.samples.width(), len(t.learners[0].start.Values))
	default:
		return 8 * t.samples.width()
	}
}

// Setup returns what the job derived before its first step.
func (t *Trainer) Setup() Setup { return t.setup }

// Progress returns the epochs finished and the updates made so far.
func (t *Trainer) Progress() (epochs int32, updates int64) { return t.Epochs, t.Steps }

// StopReason returns why training ended, or "" while it has not.
func (t *Trainer) StopReason() string { return t.stopReason }
