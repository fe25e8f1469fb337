package main

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
)

// predictionWriter prints predictions as CSV, or as a JSON array.
type predictionWriter struct {
	header     []string
	hasKey     bool
	withScores bool
	guard      func(string) string

	csv   *csv.Writer
	list  *jsonList
	cells []string
	begun bool
}

func (a *app) newPredictionWriter(m *model.Model, f *predictFlags, onTerminal bool) *predictionWriter {
	w := &predictionWriter{withScores: f.scores, guard: spreadsheetText}
	if key := cmp.Or(f.id, m.Encoding.KeyName()); key != "" && f.id != dataset.NoKey {
		if _, err := strconv.Atoi(f.id); err == nil || strings.HasPrefix(key, "score") || key == "prediction" {
			key = "key"
		}
		w.hasKey, w.header = true, []string{key}
	}
	w.header = append(w.header, "prediction")
	switch {
	case f.scores && len(m.Dataset.Classes) == 2:
		w.header = append(w.header, "score")
	case f.scores:
		for _, class := range m.Dataset.Classes {
			w.header = append(w.header, "score_"+class)
		}
	}
	switch {
	case a.json:
		w.list = &jsonList{app: a}
		return w
	case onTerminal:
		w.guard = printable
	case f.raw:
		w.guard = func(text string) string { return text }
	}
	w.csv = csv.NewWriter(a.out)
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

func (w *predictionWriter) write(s *dataset.Sample, p model.Prediction) error {
	if !w.withScores {
		p.Scores = nil
	}
	if w.list != nil {
		return w.writeJSON(s, p)
	}
	if err := w.begin(); err != nil {
		return err
	}
	w.cells = w.cells[:0]
	if w.hasKey {
		w.cells = append(w.cells, w.guard(s.Key))
	}
	w.cells = append(w.cells, w.guard(p.Label))
	for _, score := range p.Scores {
		w.cells = append(w.cells, number(score))
	}
	return w.csv.Write(w.cells)
}

func (w *predictionWriter) writeJSON(s *dataset.Sample, p model.Prediction) error {
	var row display.Row
	add := func(value any) { row = append(row, db.Field{Name: w.header[len(row)], Value: value}) }
	if w.hasKey && s.HasKey {
		add(s.Key)
	} else if w.hasKey {
		add(nil)
	}
	add(p.Label)
	for _, score := range p.Scores {
		add(score)
	}
	return w.list.add(row)
}

// begin writes the header once there is a row, so that a refused file prints nothing.
func (w *predictionWriter) begin() error {
	if w.begun {
		return nil
	}
	w.begun = true
	for _, name := range w.header {
		w.cells = append(w.cells, w.guard(name))
	}
	return w.csv.Write(w.cells)
}

// end finishes the output unless reading failed, and returns the first error.
func (w *predictionWriter) end(err error) error {
	switch {
	case err != nil:
	case w.list != nil:
		w.list.end()
	default:
		err = w.begin()
	}
	if w.csv != nil {
		w.csv.Flush() // Into the app's buffer, which reports write errors.
	}
	return err
}
