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
	Scaling    *Scaling
	// HeldOut lists samples from 0, ascending.
	HeldOut []int32
}

// snapshotSpacing returns the steps between snapshots of planes weight vectors,
// each of weightBytes, such that they add about a tenth to the log.
func snapshotSpacing(planes, weightBytes int) int64 {
	const updateBytes, rowBytes, least = 92, 120, 128
	return max(least, 10*int64(planes)*int64(rowBytes+weightBytes)/updateBytes)
}
