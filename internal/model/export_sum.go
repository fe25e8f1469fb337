package model

import (
	"fmt"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/phrase"
)

// maxSpread bounds the terms for which a whole category lookup is written out again.
const maxSpread = 24

// sumSQL adds terms from left to right. A row for which some term is null, as it is for a category
// never seen, is added up a second and slower way, with the terms that stand in for that one.
func sumSQL(terms []dataset.SQLTerm) string {
	values, standIns := make([]string, len(terms)), 0
	for i, term := range terms {
		values[i], standIns = term.Value, standIns+len(term.Instead)
	}
	switch sum := strings.Join(values, "\n  + "); {
	case standIns == 0:
		return sum
	case standIns <= maxSpread:
		return "coalesce(" + sum + ",\n  " + spreadSum(terms) + ")"
	default:
		return "coalesce(" + sum + ",\n  " + arraySum(termArrays(terms)) + ")"
	}
}

// spreadSum needs no subquery, so that the export of a small model can define a generated column.
func spreadSum(terms []dataset.SQLTerm) string {
	var values []string
	for _, term := range terms {
		if term.Instead == nil {
			values = append(values, term.Value)
			continue
		}
		values = append(values, fmt.Sprintf("coalesce(%s, %s)", term.Value, phrase.SQLFloat(term.Instead[0])))
		for _, x := range term.Instead[1:] {
			values = append(values, fmt.Sprintf("CASE WHEN %s IS NULL THEN %s ELSE 0 END", term.Value, phrase.SQLFloat(x)))
		}
	}
	return strings.Join(values, "\n  + ")
}

// termArrays returns each term, or those that stand in for it, as an array.
func termArrays(terms []dataset.SQLTerm) []string {
	arrays := make([]string, len(terms))
	for i, term := range terms {
		if arrays[i] = "ARRAY[" + term.Value + "]"; term.Instead != nil {
			arrays[i] = fmt.Sprintf("coalesce(nullif(%s, '{NULL}'), %s)", arrays[i], phrase.SQLArray(term.Instead, "float8"))
		}
	}
	return arrays
}

// arraySum adds the elements of arrays in order. It is NaN if one is null, which sum alone would skip.
func arraySum(arrays []string) string {
	return "(SELECT sum(coalesce(terms.term, 'NaN')) FROM unnest(" + strings.Join(arrays, "\n  || ") + ") terms(term))"
}
