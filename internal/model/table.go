package model

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/perceptron"
)

// tableScore writes the terms of a score over a table's raw columns.
type tableScore struct {
	encoding *dataset.Encoding
	scaling  *perceptron.Scaling
	flags    []bool
}

// terms leaves out weights of 0, which change no bit of the sum.
func (t tableScore) terms(weights perceptron.Vector) (terms []string) {
	for _, column := range t.encoding.Columns {
		j := int32(column.Feature - 1)
		switch {
		case column.Kind == dataset.KindCategory:
			terms = append(terms, t.categoryTerms(column, weights)...)
		case column.Kind == dataset.KindNumber && weights.At(j) != 0:
			value := t.number(column)
			offset, scale := t.scaling.Of(j)
			if offset != 0 {
				value = "(" + value + " - " + float(offset) + ")"
			}
			if scale != 1 {
				value = "(" + value + " / " + float(scale) + ")"
			}
			terms = append(terms, float(weights.At(j))+" * "+value)
		}
	}
	return terms
}

// number goes by way of text, which is slower, only for a column that had missing
// cells to fill or may be boolean.
func (t tableScore) number(column dataset.Column) string {
	name := identifier(column.Name)
	var cases string
	if t.flags[column.Feature-1] {
		cases += " WHEN 'true' THEN 1 WHEN 'false' THEN 0"
	}
	if column.Fill != nil {
		for _, word := range missingWords() {
			cases += " WHEN " + word + " THEN " + float(*column.Fill)
		}
	}
	if cases == "" {
		return name + "::float8"
	}
	value := "CASE lower(btrim(" + name + "::text))" + cases + " ELSE " + name + "::text::float8 END"
	if column.Fill != nil {
		return "coalesce(" + value + ", " + float(*column.Fill) + ")"
	}
	return value
}

// categoryTerms gives one term for the column if the categories that a row is
// not in add nothing. Under standard scaling they do, and each has its own.
func (t tableScore) categoryTerms(column dataset.Column, weights perceptron.Vector) (terms []string) {
	var listed []string
	var cases strings.Builder
	var centred bool
	for k, category := range column.Categories {
		j := int32(column.Feature - 1 + k)
		offset, scale := t.scaling.Of(j)
		set, unset := weights.At(j)*((1-offset)/scale), weights.At(j)*(-offset/scale)
		if set == 0 && unset == 0 {
			continue
		}
		when := " WHEN " + literal(category) + " THEN " + float(set)
		terms = append(terms, "CASE "+canonical(column.Name, []string{category})+when+" ELSE "+float(unset)+" END")
		cases.WriteString(when)
		listed, centred = append(listed, category), centred || unset != 0
	}
	if len(terms) > 1 && !centred {
		return []string{"CASE " + canonical(column.Name, listed) + cases.String() + " ELSE 0 END"}
	}
	return terms
}

// canonical spells a cell as dataset.Canonical does, as far as finding these categories needs.
func canonical(column string, categories []string) string {
	cell := "btrim(" + identifier(column) + "::text)"
	var cases string
	if slices.Contains(categories, dataset.MissingCategory) {
		cases += fmt.Sprintf(" WHEN coalesce(lower(%s), '') IN (%s) THEN %s", cell, strings.Join(missingWords(), ", "), literal(dataset.MissingCategory))
	}
	if slices.Contains(categories, "true") || slices.Contains(categories, "false") {
		cases += fmt.Sprintf(" WHEN lower(%[1]s) IN ('true', 'false') THEN lower(%[1]s)", cell)
	}
	if slices.ContainsFunc(categories, isNumber) {
		cases += fmt.Sprintf(" WHEN %[1]s ~ '^[+-]?[0-9]+$' THEN %[1]s::numeric::text", cell) + fractions(cell, categories)
	}
	if cases == "" {
		return cell
	}
	return "CASE" + cases + " ELSE " + cell + " END"
}

// fractions finds the category of a number with a point or an exponent by its value,
// since PostgreSQL does not always print a double as the import does.
func fractions(cell string, categories []string) string {
	var cases strings.Builder
	for _, category := range categories {
		if x, err := strconv.ParseFloat(category, 64); err == nil && math.Abs(x) <= math.MaxFloat64 && strconv.FormatFloat(x, 'f', -1, 64) == category {
			cases.WriteString(" WHEN " + float(x) + " THEN " + literal(category))
		}
	}
	if cases.Len() == 0 {
		return ""
	}
	return fmt.Sprintf(" WHEN %[1]s ~ '^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]{1,3})?$' THEN CASE (CASE"+
		" WHEN abs(%[1]s::numeric) < 2.4703282292062328e-324 THEN 0 WHEN abs(%[1]s::numeric) <= 1.7976931348623158e308 THEN %[1]s::float8 END)"+
		"%[2]s ELSE %[1]s END", cell, &cases)
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil
}

func missingWords() []string {
	words := dataset.MissingSpellings()
	for i, word := range words {
		words[i] = literal(strings.ToLower(word))
	}
	return words
}
