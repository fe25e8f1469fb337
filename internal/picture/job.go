// Package picture reads what a job stored and has package plot draw it: the boundary
// at any step, the curve by epoch, and the weights by step. Both `ctl plot` and the page use it.
package picture

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"perceptrail/internal/audit"
	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/plot"
)

// Kept is the View.Step that means the weights that predict or, for a job that
// has no model, the last stored step.
const Kept = -1

// View says what to draw of a job, and how large.
type View struct {
	plot.Size
	// Step is Kept, or from 0 to the job's last stored step.
	Step int64
	// Features are given by name, or by number from 1. Without any, the picture chooses.
	Features []string
	// Quick traces a kernel's regions more coarsely, for a slider.
	Quick bool
	// EqualScales draws a boundary with a unit as long across as up, and with w as its normal.
	EqualScales bool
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

// jobData is what never changes about a job once it has begun.
type jobData struct {
	db      *db.DB
	dataset *db.Dataset
	// features are the dataset's, which a boundary's axes show. weights are the job's, one for each weight.
	features, weights featureList
	setup             perceptron.Setup
	begun             bool
	replay            *audit.Replay
}

func readJobData(ctx context.Context, database *db.DB, job *db.Job) (*jobData, error) {
	d, err := database.Dataset(ctx, job.DatasetID)
	if err != nil {
		return nil, err
	}
	encoding, err := database.Encoding(ctx, job.DatasetID)
	if err != nil {
		return nil, err
	}
	setup, begun, err := database.Setup(ctx, job.ID)
	features := featureList{owner: d.Ref(), count: d.Features, names: encoding.FeatureNames(), first: 1}
	if encoding.Format == dataset.FormatLIBSVM {
		features.first = encoding.IndexBase
	}
	weights := features
	if setup.Derived != nil {
		weights.names = nil
		for j := range int32(d.Features) {
			weights.names = append(weights.names, features.name(j))
		}
		for _, source := range setup.Transform(d.Features).Sources() {
			weights.names = append(weights.names, source.Name)
		}
		weights.count = len(weights.names)
	}
	return &jobData{
		db: database, dataset: d, features: features, weights: weights,
		setup: setup, begun: begun, replay: audit.NewReplay(database, job, d, setup),
	}, err
}

// className is a class's label, cut short so that a sentence around it fits.
func (j *jobData) className(class int) string { return plot.Abridge(j.dataset.Classes[class], 160) }

// featureList names and numbers some features.
type featureList struct {
	owner string
	count int
	names []string // nil if the features have only numbers
	first int      // the number of the first
}

func (f featureList) name(j int32) string {
	if f.names == nil {
		return strconv.Itoa(int(j) + f.first)
	}
	return f.names[j]
}

// title is name with a word before a bare number.
func (f featureList) title(j int32) string {
	if _, err := strconv.Atoi(f.name(j)); err == nil {
		return "feature " + f.name(j)
	}
	return f.name(j)
}

// find returns the index of each feature that is given by name or by number.
func (f featureList) find(refs []string) (features []int32, err error) {
	for _, ref := range refs {
		if !slices.Contains(f.names, ref) {
			ref = strings.TrimSpace(ref)
		}
		j := slices.Index(f.names, ref)
		if number, err := strconv.Atoi(ref); err == nil && j < 0 {
			j = number - f.first
		}
		if j < 0 || j >= f.count {
			return nil, &ViewError{
				Message: fmt.Sprintf("%s has no feature %q", f.owner, ref),
				Next:    fmt.Sprintf("give a name such as %q, or a number from %d to %d", f.name(0), f.first, f.first+f.count-1),
			}
		}
		if slices.Contains(features, int32(j)) {
			return nil, &ViewError{Message: fmt.Sprintf("the feature %q is given twice", f.name(int32(j))), Next: "give each feature once"}
		}
		features = append(features, int32(j))
	}
	return features, nil
}

// source says which job a picture shows, and its state unless it succeeded.
func source(job *db.Job, d *db.Dataset) string {
	text := fmt.Sprintf("Job %d on %s", job.ID, plot.Abridge(d.Ref(), 240))
	if !job.Linear() {
		text += ", " + job.Kernel + " kernel"
	}
	if job.State != db.Succeeded {
		text += " (" + job.State + ")"
	}
	return text + "."
}
