package model

import (
	"fmt"
	"slices"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/phrase"
)

const (
	// maxNested keeps a sum within the depth that PostgreSQL's default stack allows.
	maxNested = 3000
	// maxSpread bounds the terms for which a whole category lookup is written out again.
	maxSpread = 24
)

// sumSQL adds terms from left to right. A row for which some term is null, as it is for a category
// never seen, is added up a second and slower way, with the terms that stand in for that one. So is
// every row if there are pairs, or more terms than an expression can nest.
func sumSQL(terms []dataset.SQLTerm) string {
	values, standIns := make([]string, len(terms)), 0
	for i, term := range terms {
		values[i], standIns = term.Value, standIns+len(term.Instead)
	}
	switch sum := strings.Join(values, "\n  + "); {
	case len(terms) > maxNested || slices.ContainsFunc(terms, func(term dataset.SQLTerm) bool { return term.IsArray }):
		return arraySum(termArrays(terms))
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

// termArrays returns arrays that hold the terms, or those that stand in for them, in order.
func termArrays(terms []dataset.SQLTerm) (arrays []string) {
	var run []string
	for i, term := range terms {
		switch {
		case term.IsArray:
			arrays = append(arrays, term.Value)
		case term.Instead != nil:
			arrays = append(arrays, fmt.Sprintf("coalesce(nullif(ARRAY[%s], '{NULL}'), %s)", term.Value, phrase.SQLArray(term.Instead, "float8")))
		default:
			if run = append(run, term.Value); i+1 == len(terms) || terms[i+1].Instead != nil || terms[i+1].IsArray {
				arrays, run = append(arrays, "ARRAY["+strings.Join(run, ",\n  ")+"]"), nil
			}
		}
	}
	return arrays
}

// arraySum adds the elements of arrays in order. It is NaN if one is null, which sum alone would skip.
func arraySum(arrays []string) string {
	return "(SELECT sum(coalesce(terms.term, 'NaN')) FROM unnest(" + strings.Join(arrays, "\n  || ") + ") terms(term))"
}
