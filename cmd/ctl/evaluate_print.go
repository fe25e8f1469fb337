package main

import (
	"fmt"
	"slices"
	"strconv"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

func (a *app) printEvaluation(job int64, modelClasses int, e *evaluation, floors db.Record) error {
	m := e.confusion.Metrics(len(e.classes))
	if modelClasses == 2 {
		m.Precision, m.Recall, m.F1 = m.ByClass[1].Precision, m.ByClass[1].Recall, m.ByClass[1].F1
	}
	metrics := metricsRecord(m)
	var byClass, cells []db.Record
	for c, k := range m.ByClass {
		byClass = append(byClass, db.Record{}.With("class", e.classes[c]).With("samples", k.Samples).
			With("precision", k.Precision).With("recall", k.Recall).With("f1", k.F1))
	}
	for _, cell := range e.confusion.Cells() {
		cells = append(cells, db.Record{}.With("label", e.classes[cell.Class]).With("prediction", e.classes[cell.Prediction]).With("samples", e.confusion[cell]))
	}
	if a.json {
		record := slices.Concat(db.Record{}.With("job_id", job).With("samples", m.Samples), metrics)
		if err := a.printJSON(record.With("baseline", m.Baseline).With("classes", byClass).With("confusion", cells)); err != nil {
			return err
		}
	} else {
		a.say("The model of job %d on %s (%s); always guessing the largest class gives %s.", job, e.on, count(m.Samples, "sample"), percent(m.Baseline))
		a.say("")
		a.printColumns([]db.Record{metrics}, "accuracy%", "balanced_accuracy%", "precision%", "recall%", "f1%")
		a.say("")
		a.printColumns(byClass, "class", "samples", "precision%", "recall%", "f1%")
		a.say("")
		a.printConfusion(e, modelClasses, cells)
	}
	for _, floor := range floors {
		if got := metrics.Get(floor.Name).(float64); got < floor.Value.(float64) {
			return fmt.Errorf("%s is %s, below --min %s", floor.Name, number(got), text(floor.Value))
		}
	}
	return nil
}

func (a *app) printConfusion(e *evaluation, modelClasses int, cells []db.Record) {
	if modelClasses > 30 {
		a.printColumns(cells, "label", "prediction", "samples")
		return
	}
	rows := make([][]string, len(e.classes))
	for class, label := range e.classes {
		rows[class] = []string{label}
		for prediction := range modelClasses {
			rows[class] = append(rows[class], strconv.Itoa(e.confusion[perceptron.Cell{Class: class, Prediction: prediction}]))
		}
	}
	(&table{app: a, header: append([]string{`label \ prediction`}, e.classes[:modelClasses]...)}).print(rows)
}
