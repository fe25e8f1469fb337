// Package perceptron is the algorithm: one training loop, for both forms and
// for dense and sparse samples, and the models that it makes. It knows nothing
// of SQL, files, clocks or logs.
//
// Its results are part of the stored format, which docs/arithmetic.md defines.
// Go may fuse a multiplication with the addition that follows, so every product
// that feeds a sum is wrapped in float64(), which forbids that.
package perceptron

import "cmp"

// Format is the version of the digest that new jobs get. Jobs of every earlier format still train and verify.
const Format = 2

// The choices of the settings that the trainer tells apart, spelled as in SQL.
const (
	OrderCyclic  = "cyclic"
	OrderShuffle = "shuffle"
	OrderRestart = "restart"
	OrderRandom  = "random"

	MistakeSign  = "sign"
	MistakeRival = "rival"
	InitRandom   = "random"
	InitModel    = "model"
	FormDual     = "dual"

	KernelLinear = "linear"
	KernelPoly   = "poly"
	KernelRBF    = "rbf"

	KeepAuto    = "auto"
	KeepLast    = "last"
	KeepAverage = "average"
	KeepBest    = "best"

	ScaleNone     = "none"
	ScaleStandard = "standard"
	ScaleMaxAbs   = "maxabs"
	ScaleNumbers  = "numbers"

	SplitGroup = "group"
	SplitLast  = "last"

	PresetTextbook  = "textbook"
	PresetPractical = "practical"

	ClassWeightBalanced = "balanced"
)

// The reasons why training ends, in the order in which they are checked.
const (
	StopConverged  = "converged"
	StopCycle      = "cycle"
	StopMaxEpochs  = "max_epochs"
	StopMaxUpdates = "max_updates"
)

// Settings are a job's settings, resolved and valid. Their defaults and rules
// live in SQL, and nowhere else. Each db tag names a column of perceptron.jobs,
// where null reads as the zero value.
//
// A field added after Holdout enters the digest by itself, unless it has its zero
// value or the one in its unused tag. So it changes no digest of a stored job.
type Settings struct {
	LearningRate float64   `db:"learning_rate"`
	MaxEpochs    int32     `db:"max_epochs"`
	MaxUpdates   int64     `db:"max_updates"`
	SampleOrder  string    `db:"sample_order"`
	Seed         int64     `db:"seed"`
	Mistake      string    `db:"mistake"`
	Margin       float64   `db:"margin"`
	NoBias       bool      `db:"no_bias"`
	Init         string    `db:"init"`
	InitWeights  []float64 `db:"init_weights"`
	InitBias     float64   `db:"init_bias"`
	Form         string    `db:"form"`
	Kernel       string    `db:"kernel"`
	Degree       int32     `db:"degree"`
	Gamma        float64   `db:"gamma"`
	Keep         string    `db:"keep"`
	Scale        string    `db:"scale"`
	ClassWeight  string    `db:"class_weight"`
	Holdout      float64   `db:"holdout"`

	Split  string `db:"split" unused:"random"`
	Preset string `db:"preset" unused:"textbook"`
	// RelativeMargin, unless it is 0, takes the place of Margin; see Setup.Margin.
	RelativeMargin   float64 `db:"relative_margin"`
	Bins             int32   `db:"bins"`
	Pairs            bool    `db:"pairs"`
	CalibrationFolds int32   `db:"calibration_folds"`
	Threshold        string  `db:"threshold" unused:"none"`
	// SplitSeed, unless it is nil, takes the place of Seed in choosing the holdout and the folds.
	SplitSeed *int64 `db:"split_seed"`
	// AllowForgetting spares the job the check of [Forgetting]. It changes no weight.
	AllowForgetting bool `db:"allow_forgetting"`
}

func (s *Settings) splitSeed() int64 { return *cmp.Or(s.SplitSeed, &s.Seed) }

// Start is what a job copied from another model. Its vectors are sparse.
type Start struct {
	Planes  []Plane
	Scaling *Scaling
	Derived *Derived
	// Decision is kept by a job that has no folds to fit its own on.
	Decision Decision
}

// textbookOrder reports whether the order picks a mistake for each visit.
func (s *Settings) textbookOrder() bool {
	return s.SampleOrder == OrderRestart || s.SampleOrder == OrderRandom
}

// canCycle reports whether equal weights at two epochs' ends repeat for ever.
func (s *Settings) canCycle() bool {
	return s.Form != FormDual && (s.SampleOrder == OrderCyclic || s.SampleOrder == OrderRestart)
}

// Linear reports whether the job has a weight for each feature.
func (s *Settings) Linear() bool { return s.Kernel == KernelLinear }

// KernelFunc returns the inner product that the settings describe.
func (s *Settings) KernelFunc() Kernel {
	return Kernel{Kind: s.Kernel, Degree: s.Degree, Gamma: s.Gamma}
}

// planeClasses returns the class that each weight vector stands for.
func planeClasses(classes int) []int {
	if classes == 2 {
		return []int{1}
	}
	all := make([]int, classes)
	for c := range all {
		all[c] = c
	}
	return all
}
