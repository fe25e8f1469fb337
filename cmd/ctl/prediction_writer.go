package main

import (
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/phrase"
)

// A predictionWriter prints predictions in one format.
type predictionWriter interface {
	write(s *dataset.Sample, p model.Prediction) error
	// end finishes the output unless reading failed, and returns the first error.
	end(err error) error
}

func (a *app) newPredictionWriter(m *model.Model, f *predictFlags, onTerminal bool) predictionWriter {
	columns := newPredictionColumns(m, f)
	if a.json {
		return &jsonPredictions{columns: columns, list: jsonList{app: a}}
	}
	w := &csvPredictions{columns: columns, guard: spreadsheetText, csv: csv.NewWriter(a.out)}
	if onTerminal {
		w.guard = printable
	} else if f.raw {
		w.guard = func(text string) string { return text }
	}
	return w
}

// laterFormula matches what starts a formula for a spreadsheet that splits at semicolons or tabs.
var laterFormula = regexp.MustCompile(`([;\t])([=+@-])`)

// spreadsheetText keeps a cell from being run as a formula. Numbers and bare signs are harmless.
func spreadsheetText(cell string) string {
	if strings.ContainsAny(cell, ";\t") {
		cell = laterFormula.ReplaceAllString(cell, "$1'$2")
	}
	if len(cell) < 2 || !strings.ContainsRune("=+-@\t\r", rune(cell[0])) {
		return cell
	}
	if _, err := strconv.ParseFloat(cell, 64); err == nil && !strings.ContainsAny(cell, "nNxX") {
		return cell
	}
	return "'" + cell
}

type csvPredictions struct {
	columns *predictionColumns
	guard   func(string) string
	csv     *csv.Writer
	cells   []string
	begun   bool
}

func (w *csvPredictions) addText(text string, _ bool) { w.cells = append(w.cells, w.guard(text)) }
func (w *csvPredictions) addNumber(x float64)         { w.cells = append(w.cells, phrase.Number(x)) }

func (w *csvPredictions) write(s *dataset.Sample, p model.Prediction) error {
	if err := w.begin(); err != nil {
		return err
	}
	w.cells = w.cells[:0]
	w.columns.fill(w, s, p)
	return w.csv.Write(w.cells)
}

// begin writes the header once there is a row, so that a refused file shows nothing on a terminal.
func (w *csvPredictions) begin() error {
	if w.begun {
		return nil
	}
	w.begun = true
	for _, name := range w.columns.names {
		w.addText(name, true)
	}
	return w.csv.Write(w.cells)
}

func (w *csvPredictions) end(err error) error {
	if err == nil {
		err = w.begin()
	}
	w.csv.Flush() // Into the app's buffer, which reports write errors.
	return err
}

type jsonPredictions struct {
	columns *predictionColumns
	list    jsonList
	row     display.Row
}

func (w *jsonPredictions) add(value any) {
	w.row = append(w.row, db.Field{Name: w.columns.names[len(w.row)], Value: value})
}

func (w *jsonPredictions) addNumber(x float64) { w.add(x) }

func (w *jsonPredictions) addText(text string, present bool) {
	if present {
		w.add(text)
	} else {
		w.add(nil)
	}
}

func (w *jsonPredictions) write(s *dataset.Sample, p model.Prediction) error {
	w.row = w.row[:0]
	w.columns.fill(w, s, p)
	return w.list.add(w.row)
}

func (w *jsonPredictions) end(err error) error {
	if err == nil {
		w.list.end()
	}
	return err
}
