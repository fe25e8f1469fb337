package web

import (
	"context"
	"fmt"
	"math"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/phrase"
)

const updatesPerPage, evidenceShown = 16, 10

// noModel is the content of a panel that needs a model which the job does not have.
func noModel(job *db.Job) content {
	if job.Finished() {
		return content{Note: "The job has no model."}
	}
	return content{Note: "This comes once the job has succeeded."}
}

// listsWeights reports whether the weights are few enough for a column of the updates.
func (v jobView) listsWeights() bool {
	return v.job.Linear() && !v.dataset.Sparse && v.dataset.Features <= 4
}

// updates shows the page that holds the slider's step, unless another was asked for.
func (v jobView) updates(ctx context.Context) (content, error) {
	step, err := parameter(v.request, "step", 0)
	if err != nil {
		return content{}, err
	}
	page, err := stretchOf(v.request, step, updatesPerPage, v.job.Updates)
	if err != nil {
		return content{}, err
	}
	read, outcome := v.db.StepsWithoutWeights, "score"
	if v.listsWeights() {
		read, outcome = v.db.Steps, "score weights bias"
	}
	steps, err := read(ctx, v.job.ID, page.from, page.to)
	if err != nil {
		return content{}, err
	}
	display.DenoiseSteps(steps)
	alpha, err := v.alphaColumn(ctx, steps)
	columns := append([]column{value("step").linked("?step=", "step")}, plain("epoch", "sample", "label")...)
	if len(v.dataset.Classes) > 2 {
		columns = append(columns, value("class"))
	}
	c := listing(steps, "No update is stored.", append(append(columns, plain(outcome)...), alpha)...)
	for i, s := range steps {
		c.Table.Rows[i].Current = s.Step == step
	}
	page.addTo(&c)
	return c, err
}

func (v jobView) coefficients(ctx context.Context) (content, error) {
	if !v.job.Linear() {
		return content{Note: fmt.Sprintf("With the %s kernel there is no weight for each feature. `ctl model explain` splits a score by sample.", v.job.Kernel)}, nil
	}
	if v.job.State != db.Succeeded {
		return noModel(v.job), nil
	}
	largest, err := v.db.Coefficients(ctx, v.job.ID, evidenceShown)
	for i := range largest {
		largest[i].Weight = phrase.Denoised(largest[i].Weight, math.Abs(largest[0].Weight))
	}
	columns := []column{value("feature"), value("weight"), bars("weight", largest)}
	note := "The largest kept weights."
	if classes := v.dataset.Classes; len(classes) > 2 {
		columns = append([]column{value("class")}, columns...)
	} else {
		note += fmt.Sprintf(" A positive one speaks for “%s”.", asProse(classes[1]))
	}
	return content{Table: newTable(largest, columns...), Note: note}, err
}

// suspectSamples keeps its rows, which take a score of every sample and never change.
func (v jobView) suspectSamples(ctx context.Context) (c content, err error) {
	if v.job.State != db.Succeeded {
		return noModel(v.job), nil
	}
	load := func(ctx context.Context) ([]db.Suspect, bool, error) {
		suspects, err := inTurn(ctx, v.Server, func() ([]db.Suspect, error) {
			m, err := model.Load(ctx, v.db, fmt.Sprint(v.job.ID))
			if err != nil {
				return nil, err
			}
			return m.Suspects(ctx, v.db, evidenceShown)
		})
		return suspects, true, err
	}
	c.Note = "The labels likeliest to be wrong. The lower the margin, the more the averaged weights disagree with the label."
	if !v.job.Linear() {
		c.Note = "The labels likeliest to be wrong: with a kernel, those of the samples that caused the most updates."
	}
	err = v.suspects.use(ctx, v.key(), load, func(suspects []db.Suspect) error {
		if len(suspects) == 0 {
			c.Note = "No sample has evidence against its label."
			return nil
		}
		c.Table = newTable(suspects, plain(display.SuspectColumns)...)
		return nil
	})
	return c, err
}
