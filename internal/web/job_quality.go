package web

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
	"perceptrail/internal/picture"
)

// With more classes than matrixClasses, the commonest mistakes are listed in place of the matrix.
const matrixClasses = 15

// strongestClasses is how many classes get their strongest features.
const strongestClasses = 100

// qualityPanel draws one of picture.QualityKinds for some jobs.
func (s *Server) qualityPanel(r *http.Request, kind string, columns int, slow bool, jobs ...*db.Job) *panel {
	title := map[string]string{picture.ROC: "ROC", picture.PrecisionRecall: "Precision and recall", picture.Calibration: "Calibration"}[kind]
	return &panel{ID: kind, Title: title, Columns: columns, Slow: slow, fill: func(ctx context.Context) (content, error) {
		size, err := pictureSize(r, map[int]int{4: 377, 6: 574}[columns], 370+35*len(jobs))
		qualities := make([]*picture.Quality, len(jobs))
		for i := 0; err == nil && i < len(jobs); i++ {
			qualities[i], err = s.quality(ctx, jobs[i])
		}
		if err != nil {
			return content{}, err
		}
		return pictureContent(picture.DrawQuality(kind, size, qualities...), nil)
	}}
}

// quality keeps a model's curves, which three panels share and which can take seconds.
func (s *Server) quality(ctx context.Context, job *db.Job) (q *picture.Quality, err error) {
	load := func(ctx context.Context) (*picture.Quality, bool, error) {
		q, err := inTurn(ctx, s, func() (*picture.Quality, error) { return picture.LoadQuality(ctx, s.db, job) })
		return q, job.State == db.Succeeded, err
	}
	err = s.qualities.use(ctx, fmt.Sprint(job.Pin()), load, func(kept *picture.Quality) error {
		q = kept
		return nil
	})
	return q, err
}

// withModel fills a panel from a job's model, which nobody else uses meanwhile.
func (s *Server) withModel(ctx context.Context, job *db.Job, fill func(*model.Model) (content, error)) (c content, err error) {
	if job.State != db.Succeeded {
		return noModel(job), nil
	}
	load := func(ctx context.Context) (*model.Model, bool, error) {
		m, err := model.Load(ctx, s.db, fmt.Sprint(job.ID))
		return m, true, err
	}
	err = s.models.use(ctx, fmt.Sprint(job.Pin()), load, func(m *model.Model) error {
		c, err = fill(m)
		return err
	})
	return c, err
}

func (v jobView) confusion(ctx context.Context) (content, error) {
	return v.withModel(ctx, v.job, func(m *model.Model) (c content, err error) {
		confusion, err := v.db.Confusion(ctx, m.Job.ID, m.Fairest())
		if err != nil {
			return c, err
		}
		classes := m.Dataset.Classes
		metrics := confusion.Metrics(len(classes), m.MetricClass())
		c.Figures = fields(metrics, plain("accuracy% precision% recall% f1%")...)
		of := "are means over the classes"
		if len(classes) == 2 {
			of = "are of “" + classes[m.MetricClass()] + "”"
		}
		c.Note = asProse(fmt.Sprintf("On %s. Precision, recall and F1 %s. Always guessing the largest class gives an accuracy of %s.",
			model.DescribeTested(m.Model, m.Fairest(), metrics.Samples), of, display.Percent(metrics.Baseline)))
		if len(classes) <= matrixClasses {
			c.Table = confusionMatrix(confusion, metrics, classes)
		} else if c.Table = commonestMistakes(confusion, metrics, classes); c.Table != nil {
			c.Note = fmt.Sprintf("The commonest mistakes among %s. %s", phrase.Count(len(classes), "class"), c.Note)
		}
		return c, nil
	})
}

// confusionMatrix shades each cell by its share of its row.
func confusionMatrix(confusion perceptron.Confusion, metrics perceptron.Metrics, classes []string) *table {
	t := &table{Header: []cell{{Text: "label\u00a0↓ predicted\u00a0→"}}, Style: "matrix"}
	for class, label := range classes {
		t.Header = append(t.Header, cell{Text: label, Exact: label})
		cells, samples := []cell{{Text: label, Exact: label}}, metrics.ByClass[class].Samples
		for prediction := range classes {
			n := confusion[perceptron.Cell{Class: class, Prediction: prediction}]
			c, kind := cellOf(n), "wrong"
			if prediction == class {
				kind = "right"
			}
			c.Style = fmt.Sprintf("%s shade-%d", kind, (4*n+samples-1)/max(samples, 1))
			cells = append(cells, c)
		}
		t.Rows = append(t.Rows, row{Cells: cells})
	}
	return t
}

func commonestMistakes(confusion perceptron.Confusion, metrics perceptron.Metrics, classes []string) *table {
	cells := slices.DeleteFunc(confusion.Cells(), func(c perceptron.Cell) bool { return c.Class == c.Prediction })
	slices.SortStableFunc(cells, func(a, b perceptron.Cell) int { return cmp.Compare(confusion[b], confusion[a]) })
	var rows []display.Row
	for _, c := range cells[:min(len(cells), evidenceShown)] {
		rows = append(rows, display.Row{}.With("label", classes[c.Class]).With("prediction", classes[c.Prediction]).
			With("samples", confusion[c]).With("of", metrics.ByClass[c.Class].Samples))
	}
	return newTable(rows, value("label").styled("prose"), value("prediction").styled("prose"), value("samples"), value("of"))
}

// strongest lists the features with bars for two classes, and in a row for each of more.
func (v jobView) strongest(ctx context.Context) (content, error) {
	if !v.job.Linear() {
		return v.coefficients(ctx)
	}
	return v.withModel(ctx, v.job, func(m *model.Model) (content, error) {
		strongest, err := model.LoadStrongest(ctx, v.db, m.Model, strongestClasses, 6)
		what, prefix := "feature", ""
		if inputs := m.Encoding.Inputs(); len(inputs) == 1 && inputs[0].Kind == dataset.KindText {
			what, prefix = "word", inputs[0].Name+":"
		}
		var rows []display.Row
		for _, s := range strongest {
			row := display.Row{}.With("class", s.Class)
			for k, name := range s.Features {
				if s.Features[k] = strings.TrimPrefix(name, prefix); len(m.Weights) == 1 {
					rows = append(rows, row.With(what, s.Features[k]).With("weight", s.Weights[k]))
				}
			}
			if len(m.Weights) > 1 {
				rows = append(rows, row.With(what+"s", strings.Join(s.Features, " · ")))
			}
		}
		c := listing(rows, "Every weight is 0.", value("class").named("speaks for").styled("class"), value(what).styled("prose"), value(what+"s").styled("prose"), value("weight"), bars("weight", rows))
		if c.Table != nil {
			c.Table.Style, c.Note = "tall", fmt.Sprintf("The %ss whose kept weights speak most for each class, the strongest first.", what)
		}
		if len(m.Weights) > strongestClasses {
			c.Note += fmt.Sprintf(" These are the first %d classes.", strongestClasses)
		}
		return c, err
	})
}

func (v jobView) effects(ctx context.Context) (content, error) {
	size, err := pictureSize(v.request, 1166, 0)
	if err != nil {
		return content{}, err
	}
	return v.withModel(ctx, v.job, func(m *model.Model) (content, error) {
		if p := picture.Effects(m, size.Width); p != nil {
			return pictureContent(p, nil)
		}
		return content{Note: "No column is binned."}, nil
	})
}
