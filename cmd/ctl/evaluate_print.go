package main

import (
	"strconv"

	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
)

func (a *app) printEvaluation(m *model.Model, on string, e *model.Evaluation) error {
	if a.json {
		return a.printJSON(evaluationJSON(m.Job.ID, e))
	}
	section := func(header []string, rows ...[]string) {
		a.say("")
		(&table{app: a, header: header}).print(rows)
	}
	a.say("The model of job %d on %s (%s); always guessing the largest class gives %s.", m.Job.ID, on, count(e.Metrics.Samples, "sample"), display.Percent(e.Metrics.Baseline))
	var shares []string
	for _, name := range perceptron.MetricNames {
		share, _ := e.Metrics.Named(name)
		shares = append(shares, display.Percent(share))
	}
	section(perceptron.MetricNames, shares)
	var rows [][]string
	for class, k := range e.Metrics.ByClass {
		rows = append(rows, []string{e.Classes[class], strconv.Itoa(k.Samples), display.Percent(k.Precision), display.Percent(k.Recall), display.Percent(k.F1)})
	}
	section([]string{"class", "samples", "precision", "recall", "f1"}, rows...)
	header, rows := confusionTable(m.Dataset.Classes, e)
	section(header, rows...)
	return nil
}

// confusionTable returns a matrix, or a list of its cells if that would be too wide.
func confusionTable(predicted []string, e *model.Evaluation) (header []string, rows [][]string) {
	if len(predicted) > 30 {
		for _, cell := range e.Confusion.Cells() {
			rows = append(rows, []string{e.Classes[cell.Class], e.Classes[cell.Prediction], strconv.Itoa(e.Confusion[cell])})
		}
		return []string{"label", "prediction", "samples"}, rows
	}
	for class, label := range e.Classes {
		row := []string{label}
		for prediction := range predicted {
			row = append(row, strconv.Itoa(e.Confusion[perceptron.Cell{Class: class, Prediction: prediction}]))
		}
		rows = append(rows, row)
	}
	return append([]string{`label \ prediction`}, predicted...), rows
}

func evaluationJSON(job int64, e *model.Evaluation) any {
	type class struct {
		Class string `json:"class"`
		perceptron.ClassMetrics
	}
	type cell struct {
		Label      string `json:"label"`
		Prediction string `json:"prediction"`
		Samples    int    `json:"samples"`
	}
	out := struct {
		JobID int64 `json:"job_id"`
		perceptron.Metrics
		Classes   []class `json:"classes"`
		Confusion []cell  `json:"confusion"`
	}{JobID: job, Metrics: e.Metrics}
	for c, metrics := range e.Metrics.ByClass {
		out.Classes = append(out.Classes, class{e.Classes[c], metrics})
	}
	for _, c := range e.Confusion.Cells() {
		out.Confusion = append(out.Confusion, cell{e.Classes[c.Class], e.Classes[c.Prediction], e.Confusion[c]})
	}
	return out
}
