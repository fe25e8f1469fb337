package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// figureColumns are the columns of a figuresRow.
var figureColumns = strings.Join(model.MetricNames, " ")

func formatFigure(metric string, value float64) string {
	if slices.Contains(model.ScoreMetricNames, metric) {
		return strconv.FormatFloat(value, 'f', 3, 64)
	}
	return display.Percent(value)
}

// figuresRow rounds figures for a table.
func figuresRow(figures db.Figures) display.Row {
	row := display.Of(figures)
	for i, f := range row {
		if value, ok := f.Value.(float64); ok {
			row[i].Value = formatFigure(f.Name, value)
		}
	}
	return row
}

// evaluationRow gives an evaluation as JSON. Its evaluation_id is null if it was not recorded.
func evaluationRow(e *model.Evaluation, record *db.Evaluation) display.Row {
	row := display.Row{}.With("job_id", record.JobID).With("evaluation_id", nil).With("rows_digest", record.RowsDigest).With("class", e.Class)
	if record.ID != 0 {
		row.Set("evaluation_id", record.ID)
	}
	return slices.Concat(row, display.Of(record.Figures), display.Of(e.Overlap)).With("classes", record.Classes)
}

func (a *app) printEvaluation(m *model.Model, on string, e *model.Evaluation, record *db.Evaluation) error {
	var cells []display.Row
	for _, c := range e.Confusion.Cells() {
		cells = append(cells, display.Row{}.With("label", e.Classes[c.Class]).With("prediction", e.Classes[c.Prediction]).With("samples", e.Confusion[c]))
	}
	if a.json {
		return a.printJSON(evaluationRow(e, record).With("confusion", cells).With("by_column", record.ByColumn).With("by", record.Groups))
	}
	a.say("The model of job %d on %s (%s); always guessing the largest class gives %s.", m.Job.ID, on, count(e.Metrics.Samples, "sample"), display.Percent(e.Metrics.Baseline))
	a.sayOverlap(e.Overlap.TrainedKeys, e.Overlap.Keys, "key")
	a.sayOverlap(e.Overlap.TrainedGroups, e.Overlap.Groups, "group")
	if e.Class != nil {
		a.say("Precision, recall and F1 are those of the class %s.", phrase.Quote(*e.Class))
	} else {
		a.say("Precision, recall and F1 are means over the classes.")
	}
	a.say("")
	figures := figuresRow(record.Figures)
	ofScores := func(name string) bool { return slices.Contains(model.ScoreMetricNames, name) }
	a.printColumns([]display.Row{figures}, slices.DeleteFunc(slices.Clone(model.MetricNames), ofScores)...)
	if slices.ContainsFunc(model.ScoreMetricNames, func(name string) bool { return figures.Get(name) != nil }) {
		a.say("")
		a.printColumns([]display.Row{figures}, model.ScoreMetricNames...)
	}
	if record.ByColumn != nil {
		a.printGroups(*record.ByColumn, record.Groups)
	}
	a.say("")
	a.printColumns(record.Classes, "class samples precision% recall% f1%")
	a.say("")
	if len(m.Dataset.Classes) > 30 {
		a.printColumns(cells, "label prediction samples")
		return nil
	}
	rows := make([][]string, len(e.Classes))
	for class, label := range e.Classes {
		rows[class] = []string{label}
		for prediction := range m.Dataset.Classes {
			rows[class] = append(rows[class], strconv.Itoa(e.Confusion[perceptron.Cell{Class: class, Prediction: prediction}]))
		}
	}
	(&table{app: a, header: append([]string{`label \ prediction`}, m.Dataset.Classes...)}).print(rows)
	return nil
}

func (a *app) printGroups(column string, groups []db.GroupFigures) {
	var rows []display.Row
	for _, g := range groups {
		row := figuresRow(g.Figures).With("value", *cmp.Or(g.Value, new("(missing)")))
		for _, metric := range g.Undefined {
			row.Set(metric, nil)
		}
		rows = append(rows, row)
	}
	a.say("")
	a.say("By %s:", phrase.Quote(column))
	a.printColumns(rows, "value samples", figureColumns)
}

func (a *app) sayOverlap(trained, all int, noun string) {
	switch {
	case all == 0:
	case trained == 0:
		a.say("The model was trained on 0 of these rows' %s.", count(all, noun))
	default:
		a.say("The model was trained on %s of these rows' %s, so the figures may flatter it.", humanize.Comma(int64(trained)), count(all, noun))
	}
}
