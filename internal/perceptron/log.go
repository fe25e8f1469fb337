package perceptron

// Update is one row of the log. As in SQL, everything in it counts from 1.
type Update struct {
	Step   int64
	Score  float64
	Epoch  int32
	Visit  int32
	Sample int32
	Class  int16
}

// Epoch sums up a finished epoch.
type Epoch struct {
	Epoch   int32
	Updates int64
	Loss    float64
}

// Snapshot is one class's plane after a step. A kernel job's has no weights.
type Snapshot struct {
	Step int64
	Plane
}

// Batch is what a stretch of training adds to the log.
type Batch struct {
	Updates   []Update
	Epochs    []Epoch
	Snapshots []Snapshot
}

// Reset empties the batch and keeps its capacity.
func (b *Batch) Reset() {
	clear(b.Snapshots)
	b.Updates, b.Epochs, b.Snapshots = b.Updates[:0], b.Epochs[:0], b.Snapshots[:0]
}

// Setup is what a job derives from its settings and samples before its first step.
type Setup struct {
	// ClassRates holds η times each class's weight.
	ClassRates []float64
	// Margin is the relative margin times η and the mean of K(x, x), which is ‖x‖²
	// without a kernel. It is nil if the job has no relative margin.
	Margin  *float64
	Scaling *Scaling
	Derived *Derived
	// Means is the average training sample, unscaled.
	Means Vector
	// HeldOut lists samples from 0, ascending.
	HeldOut []int32
}

// Transform returns what turns a sample with that many features into the vector that the weights see.
func (s *Setup) Transform(features int) *Transform {
	return NewTransform(features, s.Scaling, s.Derived)
}

// snapshotSpacing returns the steps between snapshots of planes weight vectors,
// each of weightBytes, such that they add about a tenth to the log.
func snapshotSpacing(planes, weightBytes int) int64 {
	const updateBytes, rowBytes, least = 92, 120, 128
	return max(least, 10*int64(planes)*int64(rowBytes+weightBytes)/updateBytes)
}
