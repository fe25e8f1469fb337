package plot

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// Kept is the View.Step that means the weights that predict or, for a job that
// has no model, the last stored step.
const Kept = -1

// View says what to draw of a job, and how large.
type View struct {
	Size
	// Step is Kept, or from 0 to the job's last stored step.
	Step int64
	// Features are given by name, or by number from 1. Without any, the drawing chooses.
	Features []string
	// Quick traces a kernel's regions more coarsely, for a slider.
	Quick bool
}

// ViewError says that a View asks for what the job does not have.
type ViewError struct{ Message, Next string }

func (e *ViewError) Error() string { return e.Message }

// Hint names the next step.
func (e *ViewError) Hint() string { return e.Next }

// lastStep returns the step that the view stops at.
func (v View) lastStep(job *db.Job) (int64, error) {
	if v.Step == Kept {
		return job.Updates, nil
	}
	if v.Step < 0 || v.Step > job.Updates {
		return 0, &ViewError{Message: fmt.Sprintf("step %d is not stored: job %d has steps 0 to %d", v.Step, job.ID, job.Updates)}
	}
	return v.Step, nil
}

// subject is what never changes about a job once it has begun.
type subject struct {
	db       *db.DB
	id       int64
	settings perceptron.Settings
	dataset  *db.Dataset
	encoding *dataset.Encoding
	names    []string // of the features; nil for LIBSVM
	setup    perceptron.Setup
	begun    bool
}

func readSubject(ctx context.Context, database *db.DB, job *db.Job) (s *subject, err error) {
	s = &subject{db: database, id: job.ID, settings: job.Settings}
	if s.dataset, err = database.Dataset(ctx, job.DatasetID); err != nil {
		return nil, err
	}
	if s.encoding, err = database.Encoding(ctx, job.DatasetID); err != nil {
		return nil, err
	}
	s.names = s.encoding.FeatureNames()
	s.setup, s.begun, err = database.Setup(ctx, job.ID)
	return s, err
}

func (s *subject) featureName(j int32) string {
	if s.names == nil {
		return s.encoding.FeatureName(int(j))
	}
	return s.names[j]
}

// featureTitle is featureName with a word before a bare number.
func (s *subject) featureTitle(j int32) string {
	if _, err := strconv.Atoi(s.featureName(j)); err == nil {
		return "feature " + s.featureName(j)
	}
	return s.featureName(j)
}

// findFeatures returns the index of each feature that is given by name or by number.
func (s *subject) findFeatures(refs []string) (features []int32, err error) {
	first := 1
	if s.names == nil {
		first = s.encoding.IndexBase
	}
	for _, ref := range refs {
		if !slices.Contains(s.names, ref) {
			ref = strings.TrimSpace(ref)
		}
		j := slices.Index(s.names, ref)
		if number, err := strconv.Atoi(ref); err == nil && j < 0 {
			j = number - first
		}
		if j < 0 || j >= s.dataset.Features {
			return nil, &ViewError{
				Message: fmt.Sprintf("%s has no feature %q", s.dataset.Ref(), ref),
				Next:    fmt.Sprintf("give a name such as %q, or a number from %d to %d", s.featureName(0), first, first+s.dataset.Features-1),
			}
		}
		if slices.Contains(features, int32(j)) {
			return nil, &ViewError{Message: fmt.Sprintf("the feature %q is given twice", s.featureName(int32(j))), Next: "give each feature once"}
		}
		features = append(features, int32(j))
	}
	return features, nil
}

// planeClasses lists the classes that have weights: of two, only the second.
func (s *subject) planeClasses() []int {
	if len(s.dataset.Classes) == 2 {
		return []int{1}
	}
	classes := make([]int, len(s.dataset.Classes))
	for i := range classes {
		classes[i] = i
	}
	return classes
}

// width returns how many values a sample stores on average.
func (s *subject) width() int { return int(s.dataset.StoredValues/int64(s.dataset.Samples)) + 1 }

// batch returns how many samples to read at a time.
func (s *subject) batch() int { return max(1, heldValues/4/s.width()) }

// fitsInMemory reports whether the features of every sample may be kept.
func (s *subject) fitsInMemory() bool { return s.dataset.StoredValues <= heldValues }

// className is a class's label, cut short so that a sentence around it fits.
func (s *subject) className(class int) string {
	return plainText.abridge(s.dataset.Classes[class], 180)
}

// classTitle is className with a word before a bare number, if the legend has room for that.
func (s *subject) classTitle(class int) string {
	if _, err := strconv.ParseFloat(s.dataset.Classes[class], 64); err == nil && len(s.dataset.Classes) <= 3 {
		return "class " + s.className(class)
	}
	return s.className(class)
}

// source says which job a picture shows, and that it is not the whole story unless it succeeded.
func source(job *db.Job, d *db.Dataset) string {
	text := fmt.Sprintf("Job %d on %s", job.ID, smallText.abridge(d.Ref(), 240))
	if !job.Linear() {
		text += ", " + job.Kernel + " kernel"
	}
	if job.State != db.Succeeded {
		text += " (" + job.State + ")"
	}
	return text + "."
}

// spaced returns at most some whole numbers from 0 to last, evenly spaced, with both ends.
func spaced(last int64, most int) []int64 {
	gaps := min(last, int64(most-1))
	steps := []int64{0}
	for i := int64(1); i <= gaps; i++ {
		steps = append(steps, i*last/gaps)
	}
	return steps
}
