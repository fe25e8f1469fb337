package report

import (
	"context"
	"fmt"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/phrase"
)

// withFigures adds every metric to a row.
func withFigures(row display.Row, figures db.Figures) display.Row {
	for _, f := range display.Of(figures.Metrics) {
		if share, ok := f.Value.(float64); ok {
			f.Value = display.Percent(share)
		}
		row = append(row, f)
	}
	for _, f := range display.Of(figures.ScoreMetrics) {
		if x, ok := f.Value.(float64); ok {
			f.Value = display.Rounded(x)
		}
		row = append(row, f)
	}
	return row
}

func quality(ctx context.Context, database *db.DB, m *db.Model) ([]panel, error) {
	o, err := model.LoadOverview(ctx, database, m)
	if err != nil {
		return nil, err
	}
	note := map[db.Tested]string{
		db.OnTraining:  "These figures are from the training samples, so they flatter the model.",
		db.OnHeldOut:   "These figures are from held-out samples.",
		db.OnOutOfFold: "These figures are out of fold: each sample was scored by a run that left it out.",
	}[o.Fairest]
	if o.Class >= 0 {
		note += " Precision, recall and F1 describe the class " + phrase.Quote(m.Dataset.Classes[o.Class]) + "."
	} else {
		note += " Precision, recall and F1 are means over the classes."
	}
	figures := withFigures(nil, db.Figures{Metrics: o.Metrics, ScoreMetrics: m.ScoreMetrics})
	return []panel{{Title: "Quality", Note: note, Fields: figures.With("train_accuracy", display.Percent(m.TrainAccuracy))}}, nil
}

func evaluations(ctx context.Context, database *db.DB, m *db.Model) ([]panel, error) {
	all, err := database.Evaluations(ctx, m.Job.ID)
	var runs, figures []display.Row
	var byGroup []panel
	for _, e := range all {
		row, run := display.Of(e), display.Row{}.With("evaluation", e.ID)
		figures = append(figures, withFigures(run.With("class", row.Get("class")), e.Figures))
		for _, name := range []string{"command", "source", "evaluated_by", "evaluated_at", "compared_with", "rows_digest"} {
			run = run.With(name, row.Get(name))
		}
		runs = append(runs, run)
		if e.ByColumn != nil && len(runs) <= mostRows {
			var groups []display.Row
			for _, g := range e.Groups {
				group := withFigures(display.Row{}.With("value", display.Of(g).Get("value")), g.Figures)
				for _, metric := range g.Undefined {
					group.Set(metric, nil)
				}
				groups = append(groups, group)
			}
			byGroup = append(byGroup, table(fmt.Sprintf("Evaluation %d by %s", e.ID, phrase.Quote(*e.ByColumn)), groups, ""))
		}
	}
	panels := []panel{table("Evaluations", runs, "No evaluation is on record.")}
	if len(all) > 0 {
		panels = append(panels, table("Figures of the evaluations", figures, ""))
	}
	return append(panels, byGroup...), err
}

func strongest(ctx context.Context, database *db.DB, m *db.Model) ([]panel, error) {
	const title = "Strongest features"
	if !m.Job.Linear() {
		return []panel{{Title: title, Note: "A model with a kernel has no weight for each feature."}}, nil
	}
	classes, err := model.LoadStrongest(ctx, database, m, mostClasses, mostFeatures)
	var rows []display.Row
	for _, s := range classes {
		for k, feature := range s.Features {
			rows = append(rows, display.Row{}.With("class", s.Class).With("feature", feature).With("weight", display.Rounded(s.Weights[k])))
		}
	}
	return []panel{table(title, rows, "Every weight is 0.")}, err
}

func names(ctx context.Context, database *db.DB, m *db.Model) ([]panel, error) {
	history, err := database.NameHistory(ctx, m.Job.ID)
	return []panel{table("Name history", display.All(history), "The model has never had a name.")}, err
}
