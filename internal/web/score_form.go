package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// A column's input has its name after cellPrefix, so that it cannot be taken for one of the page's own parameters.
const cellPrefix = "row."

// libsvmInput holds a whole row of a model whose features have no columns.
const libsvmInput = cellPrefix + "features"

const suggestionsOffered, reasonsShown = 200, 20

// maxInputs keeps a row within what an address can hold.
const maxInputs = 2000

// scoreView fills the panels that score a typed row.
type scoreView struct {
	*Server
	request *http.Request
	job     *db.Job
}

func (v scoreView) panels() []*panel {
	return []*panel{
		{ID: "row", Title: "Score a row", Columns: 6, fill: v.form},
		{ID: "prediction", Title: "Prediction and reasons", Columns: 6, fill: v.prediction},
	}
}

func inputsOf(e *dataset.Encoding) (inputs []input) {
	if e.Format == dataset.FormatLIBSVM {
		return []input{{Name: libsvmInput, Label: "features", Placeholder: "1:0.5 3:2", Long: true}}
	}
	for _, c := range e.Inputs() {
		inputs = append(inputs, input{
			Name: cellPrefix + c.Name, Label: c.Name, Placeholder: c.Kind, Long: c.Kind == dataset.KindText || c.Kind == dataset.KindArray,
			Suggestions: c.Categories[:min(len(c.Categories), suggestionsOffered)],
		})
	}
	return inputs
}

func (v scoreView) form(ctx context.Context) (content, error) {
	return v.withModel(ctx, v.job, func(m *model.Model) (content, error) {
		f, query := &form{Action: v.request.URL.EscapedPath() + "#prediction", Button: "Score", Inputs: inputsOf(m.Encoding)}, v.request.URL.Query()
		if len(f.Inputs) > maxInputs {
			return content{Note: fmt.Sprintf("A form takes at most %s. `ctl model explain` scores a row of a file.", phrase.Count(maxInputs, "column"))}, nil
		}
		for i := range f.Inputs {
			f.Inputs[i].Value = query.Get(f.Inputs[i].Name)
		}
		return content{Form: f, Note: "Type each cell as a file would hold it. An empty one counts as missing. Nothing is stored."}, nil
	})
}

func (v scoreView) prediction(ctx context.Context) (content, error) {
	return v.withModel(ctx, v.job, func(m *model.Model) (c content, err error) {
		var names []string
		for _, in := range inputsOf(m.Encoding) {
			names = append(names, in.Name)
		}
		if !slices.ContainsFunc(names, v.request.URL.Query().Has) {
			return content{Note: "Fill in the row and press Score."}, nil
		}
		typed, err := textParameters(v.request, names...)
		if err != nil {
			return c, err
		}
		row, notes, err := encodeTyped(ctx, m.Encoding, names, typed.Get)
		var scores []float64
		if err == nil {
			scores, err = m.Scorer.Scores(row.Features)
		}
		if err != nil {
			message, _ := db.Describe(err) // Its hint would name a flag.
			return c, &refusal{http.StatusBadRequest, message}
		}
		class := m.Scorer.Predict(scores)
		figures := display.Row{}.With("prediction", m.Dataset.Classes[class]).With("score", scores[min(class, len(scores)-1)])
		if m.RequireProbabilities() == nil {
			figures = figures.With("probability", m.Probabilities(model.Prediction{Scores: scores})[class])
		}
		if m.Job.Linear() {
			c, err = v.reasonsByColumn(ctx, m, row)
		} else {
			c, err = v.reasonsBySample(ctx, m, row)
		}
		c.Figures, c.Warning = fields(figures, plain("prediction probability% score")...), asProse(strings.Join(notes, "\n"))
		return c, err
	})
}

// encodeTyped reads the inputs with those names as `ctl predict` would read a row.
func encodeTyped(ctx context.Context, e *dataset.Encoding, names []string, typed func(name string) string) (row model.Row, notes []string, err error) {
	columns, cells := make([]string, len(names)), make([]any, len(names))
	for j, name := range names {
		if columns[j] = strings.TrimPrefix(name, cellPrefix); typed(name) != "" {
			cells[j] = typed(name)
		}
	}
	read := false
	source := dataset.FromRows("the form", columns, func() ([]any, error) {
		if read {
			return nil, io.EOF
		}
		read = true
		return cells, nil
	})
	if e.Format == dataset.FormatLIBSVM {
		line := strings.Join(strings.Fields(typed(libsvmInput)), " ")
		if first, _, _ := strings.Cut(line, " "); first == "" || strings.Contains(first, ":") {
			line = "0 " + line // A line starts with a label, which is not read.
		}
		if source, err = dataset.Open("-", strings.NewReader(line+"\n"), dataset.ReadOptions{}); err != nil {
			return row, nil, err
		}
	}
	defer source.Close()
	e.KeepCells = true
	rows := 0
	notes, err = e.Apply(ctx, source, false, func(s *dataset.Sample) error {
		row, rows = model.Row{Features: perceptron.Vector{Indices: s.Indices, Values: s.Values}.Clone(), Cells: s.Cells}, rows+1
		return nil
	})
	if err == nil && rows == 0 {
		err = errors.New("the row is empty")
	}
	return row, notes, err
}

func (v scoreView) reasonsByColumn(ctx context.Context, m *model.Model, row model.Row) (c content, err error) {
	r, err := m.LoadReasons(ctx, v.db, row)
	if err != nil {
		return c, err
	}
	last := len(r.Parts) - 1
	scale := max(math.Abs(r.Parts[0].Contribution), math.Abs(r.Parts[last].Contribution))
	for i := range r.Parts {
		r.Parts[i].Contribution = phrase.Denoised(r.Parts[i].Contribution, scale)
	}
	parts := display.All(r.Parts[:min(last, reasonsShown)])
	for i, part := range parts {
		if part.Get("value") == nil {
			parts[i].Set("value", "(missing)")
		}
	}
	for _, w := range r.Words[:min(len(r.Words), evidenceShown)] {
		parts = append(parts, display.Of(w))
	}
	c.Table = newTable(parts, value("column_name").named("column"), value("value").styled("prose"), value("word"), value("contribution").named("adds"), bars("contribution", parts))
	c.Note = fmt.Sprintf("The score is for “%s”. The average training sample scores %s, and each column adds to that.",
		asProse(r.Class), display.Rounded(r.Parts[last].Contribution))
	if last > reasonsShown {
		c.Note += fmt.Sprintf(" These are the largest %d.", reasonsShown)
	}
	if len(r.Words) > 0 {
		c.Note += " The words that count most follow, measured from an empty text."
	}
	return c, nil
}

func (v scoreView) reasonsBySample(ctx context.Context, m *model.Model, row model.Row) (c content, err error) {
	parts, err := v.db.PartsBySample(ctx, m.Job.ID, row.Features)
	if err != nil {
		return c, err
	}
	e, err := m.Explain(row.Features, parts)
	if err != nil {
		return c, err
	}
	slices.SortStableFunc(e.Parts, func(p, q db.Part) int { return cmp.Compare(math.Abs(q.Contribution), math.Abs(p.Contribution)) })
	var rows []display.Row
	for _, p := range e.Parts[:min(len(e.Parts), reasonsShown)] {
		rows = append(rows, display.Of(p.OfSample).With("adds", p.Contribution))
	}
	c.Table = newTable(rows, append(plain("sample key label adds"), bars("adds", rows))...)
	c.Note = fmt.Sprintf("The score is for “%s”. With a kernel, it is split by the training samples whose updates made it.", asProse(e.Class))
	return c, nil
}
