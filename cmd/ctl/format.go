package main

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"perceptrail/internal/display"
	"perceptrail/internal/phrase"
)

// printable escapes whatever could steer a terminal or reorder its line.
func printable(text string) string {
	return phrase.Escape(text, `\u%04x`, phrase.Steers)
}

// printableLines is printable for a message of several lines, of which all but the first are indented.
func printableLines(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = printable(strings.TrimLeft(line, " \t"))
	}
	return strings.Join(lines, "\n  ")
}

// number writes a weight or a score for people.
func number(x float64) string { return display.Precise(x) }

// shownWeights is how many values of a vector fit on a line.
const shownWeights = 12

// vector writes (1, 2), or (3: 1, 7: 2) if it has indices. A long one is cut short.
func vector(values []float64, indices []int32) string {
	var parts []string
	scale := phrase.Largest(values)
	for k, x := range values[:min(len(values), shownWeights)] {
		if parts = append(parts, number(phrase.Denoised(x, scale))); indices != nil {
			parts[k] = fmt.Sprint(indices[k], ": ", parts[k])
		}
	}
	if len(values) > shownWeights {
		parts = append(parts, "… "+humanize.Comma(int64(len(values)-shownWeights))+" more")
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// plane writes weights and their bias.
func plane(weights []float64, indices []int32, bias float64) string {
	return "w = " + vector(weights, indices) + ", b = " + number(phrase.Denoised(bias, phrase.Largest(weights)))
}

func count[N int | int32 | int64](n N, noun string) string { return phrase.Count(n, noun) }

// text returns a column's value for people.
func text(value any) string {
	switch v := value.(type) {
	case float64:
		return display.Rounded(v)
	case []float64:
		return display.List(v, shownWeights, text)
	}
	return display.Text(value, shownWeights)
}
