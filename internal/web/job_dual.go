package web

import (
	"context"
	"slices"
	"strconv"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// withGram adds the Gram matrix of a small job in the dual form, after its updates.
func (v jobView) withGram(panels []*panel) []*panel {
	if v.job.Form != perceptron.FormDual || v.dataset.Samples > audit.MaxGramSamples {
		return panels
	}
	after := slices.IndexFunc(panels, func(p *panel) bool { return p.ID == "updates" })
	return slices.Insert(panels, after+1, &panel{ID: "gram", Title: "Gram matrix", Live: !v.job.Finished(), fill: v.gram})
}

func (v jobView) gram(ctx context.Context) (content, error) {
	gram, err := audit.Gram(ctx, v.db, v.job, v.dataset)
	if gram == nil {
		return content{Note: "This comes once the job has begun."}, err
	}
	names, rows, scale := []string{"sample"}, make([]display.Row, len(gram)), phrase.Largest(gram...)
	for i, products := range gram {
		names, rows[i] = append(names, strconv.Itoa(i+1)), display.Row{}.With("sample", i+1)
		for j, product := range products {
			rows[i] = rows[i].With(strconv.Itoa(j+1), phrase.Denoised(product, scale))
		}
	}
	note := "Row i and column j hold " + display.GramEntry(v.job) + ". The dual form computes every score from these and α."
	return content{Table: newTable(rows, plain(names...)...), Note: note}, nil
}

// alphaColumn gives consecutive steps their α, if the job has it, and returns the column that shows it.
func (v jobView) alphaColumn(ctx context.Context, steps []db.Step) (column, error) {
	alpha := value("alpha").with(func(c *cell, _ display.Row) { c.Text = "(" + c.Text + ")" })
	if len(steps) == 0 {
		return alpha, nil
	}
	alphas, err := audit.NewAlphas(ctx, v.db, v.job, v.dataset, steps[0].Step-1)
	if err != nil {
		return alpha, err
	}
	return alpha, alphas.Fill(steps)
}
