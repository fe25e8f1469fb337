package dataset

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/perceptron"
)

// ErrBadEncoding says that a stored encoding does not give its dataset's features.
var ErrBadEncoding = errors.New("its encoding does not give its features")

// NewSchema returns what a job needs to know of a dataset beside its samples, given its encoding as stored.
func NewSchema(stored json.RawMessage, shape perceptron.Shape, classes []string, classCounts []int) (perceptron.Schema, error) {
	var e Encoding
	if json.Unmarshal(stored, &e) != nil || !e.Consistent() || e.Features != shape.Features {
		return perceptron.Schema{}, ErrBadEncoding
	}
	schema := perceptron.Schema{Classes: classes, MetricClass: e.MetricClass(classes, classCounts)}
	for _, c := range e.Columns {
		if c.isInput() {
			schema.Columns = append(schema.Columns, c.kind().schema(c)...)
		}
	}
	if schema.Columns != nil {
		schema.Names = e.FeatureNames()
	}
	if e.Format == FormatLIBSVM && mostlyDense(shape) {
		for j := range shape.Features {
			schema.Columns = append(schema.Columns, perceptron.Column{Kind: perceptron.NumberColumn, First: int32(j), Width: 1})
			schema.Names = append(schema.Names, e.FeatureName(j))
		}
	}
	var err error
	schema.Digest, err = encodingDigest(stored)
	return schema, err
}

// mostlyDense reports whether centring every feature takes little more memory. The SQL function mostly_dense has the same rule.
func mostlyDense(shape perceptron.Shape) bool {
	return shape.Features <= 64 || 4*shape.StoredValues >= int64(shape.Samples)*int64(shape.Features)
}

// affirmative holds the labels that say yes, in lower case, with those that say no.
var affirmative = map[string]string{"true": "false", "t": "f", "yes": "no", "y": "n"}

// MetricClass returns the one of two classes, from 0, that precision and recall describe: Positive; else a
// rare class; else the [Encoding.PositiveClass]. With more classes it has no meaning.
func (e *Encoding) MetricClass(classes []string, counts []int) int {
	if len(classes) != 2 || len(counts) != 2 {
		return 0
	}
	if class := slices.Index(classes, e.DescribedClass); class >= 0 {
		return class
	}
	if rare := RareClass(counts); rare >= 0 && e.Positive == "" {
		return rare
	}
	return e.PositiveClass(classes, counts)
}

// RareClass returns the one of two classes that has under a tenth of the samples, or −1. The SQL function rare_class has the same rule.
func RareClass(counts []int) int {
	if len(counts) != 2 {
		return -1
	}
	return slices.IndexFunc(counts, func(n int) bool { return n > 0 && 10*n < counts[0]+counts[1] })
}

// PositiveClass returns the one of two classes, from 0, whose probability is given when no class is named:
// Positive; else the true, yes or larger number; else the rarer. With more classes it has no meaning.
func (e *Encoding) PositiveClass(classes []string, counts []int) int {
	if len(classes) != 2 || len(counts) != 2 {
		return 0
	}
	if e.Positive != "" || formats.IsNumber(classes[0]) && formats.IsNumber(classes[1]) {
		return 1 // Class order puts these second.
	}
	for class, label := range classes {
		word := strings.TrimRight(strings.ToLower(label), ".")
		if no, ok := affirmative[word]; ok && (len(word) > 1 || strings.EqualFold(classes[1-class], no)) {
			return class
		}
	}
	if class := slices.Index(classes, e.DescribedClass); class >= 0 {
		return class
	}
	return 1 - slices.Index([]int{counts[1], counts[0]}, slices.Min(counts))
}

// LabelName returns the name of the label's column, or "" if there is none.
func (e *Encoding) LabelName() string {
	if j := e.column(KindLabel); j != absent {
		return e.Columns[j].Name
	}
	return ""
}

// SourceOf returns the name of the column that feature j, from 0, comes from.
func (e *Encoding) SourceOf(j int) string {
	for _, c := range slices.Backward(e.Columns) {
		if c.isInput() && c.Feature <= j+1 {
			return c.Name
		}
	}
	return e.FeatureName(j)
}

var fragment = regexp.MustCompile(`:\[\S{1,4}\]$`)

// IsFragment reports whether a feature's name is that of a few characters of a word, such as "note:[canc]".
func IsFragment(name string) bool { return fragment.MatchString(name) }
