package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

func (a *app) printEvaluation(m *model.Model, on string, e *model.Evaluation) error {
	var byClass, cells []display.Row
	for class, metrics := range e.Metrics.ByClass {
		byClass = append(byClass, slices.Concat(display.Row{}.With("class", e.Classes[class]), display.Of(metrics)))
	}
	for _, c := range e.Confusion.Cells() {
		cells = append(cells, display.Row{}.With("label", e.Classes[c.Class]).With("prediction", e.Classes[c.Prediction]).With("samples", e.Confusion[c]))
	}
	if a.json {
		figures := slices.Concat(display.Row{}.With("job_id", m.Job.ID).With("class", e.Class), display.Of(e.Metrics), display.Of(e.ScoreMetrics), display.Of(e.Overlap))
		return a.printJSON(figures.With("classes", byClass).With("confusion", cells))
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
	figures := display.Of(e.Metrics)
	for i, value := range e.ScoreFigures() {
		if value != nil {
			figures = figures.With(model.ScoreMetricNames[i], strconv.FormatFloat(*value, 'f', 3, 64))
		}
	}
	a.printColumns([]display.Row{figures}, strings.Join(perceptron.MetricNames, "% ")+"%", strings.Join(model.ScoreMetricNames, " "))
	a.say("")
	a.printColumns(byClass, "class samples precision% recall% f1%")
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

func (a *app) sayOverlap(trained, all int, noun string) {
	switch {
	case all == 0:
	case trained == 0:
		a.say("The model was trained on 0 of these rows' %s.", count(all, noun))
	default:
		a.say("The model was trained on %s of these rows' %s, so the figures may flatter it.", humanize.Comma(int64(trained)), count(all, noun))
	}
}
