package dataset

import (
	"fmt"
	"slices"
	"strings"

	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// findSources sets w.values for the features that bins and pairs come from. It has the columns write
// their terms for weights that are 1 at those features, and share the values that they work out.
func (w *sqlWriter) findSources(e *Encoding, d *perceptron.Derived) {
	w.weights = perceptron.Vector{Indices: []int32{}}
	for _, bin := range d.Bins {
		w.weights.Indices = append(w.weights.Indices, bin.Feature-1)
	}
	for _, knot := range d.Knots {
		w.weights.Indices = append(w.weights.Indices, knot.Feature-1)
	}
	slices.Sort(w.weights.Indices)
	w.weights.Indices = slices.Compact(w.weights.Indices)
	w.weights.Values = slices.Repeat([]float64{1}, len(w.weights.Indices))
	w.findingSources = true
	w.plainTerms(e)
	w.findingSources = false
}

// derivedTerms returns the terms of the bins and pairs, whose weights follow those of the dataset's features.
func (w *sqlWriter) derivedTerms(features int, d *perceptron.Derived) (terms []SQLTerm) {
	for k, bin := range d.Bins {
		weight := w.weights.At(int32(features + k))
		if weight == 0 {
			continue
		}
		at := func(ramp float64) string { return phrase.SQLFloat(weight * ((ramp - bin.Offset) / bin.Scale)) }
		between := fmt.Sprintf("%s * ((%%s - %s) / %s)", phrase.SQLFloat(weight), phrase.SQLFloat(bin.Offset), phrase.SQLFloat(bin.Scale))
		terms = append(terms, SQLTerm{Value: rampSQL(w.values[bin.Feature-1], bin.Low, bin.High, at(0), between, at(1))})
	}
	if len(d.Knots) > 0 && d.Knots[len(d.Knots)-1].Column > 1 {
		terms = append(terms, SQLTerm{Value: w.pairTerms(int32(features+len(d.Bins)), d), IsArray: true})
	}
	return terms
}

// rampSQL gives below up to low, and above from high on. In between it puts the ramp's value into that format.
func rampSQL(x string, low, high float64, below, between, above string) string {
	ramp := fmt.Sprintf("(%s - %s) / %s", x, phrase.SQLFloat(low), phrase.SQLFloat(high-low))
	return fmt.Sprintf("CASE WHEN %[1]s <= %[2]s THEN %[3]s WHEN %[1]s >= %[4]s THEN %[5]s ELSE %[6]s END",
		x, phrase.SQLFloat(low), below, phrase.SQLFloat(high), above, fmt.Sprintf(between, ramp))
}

// pairTerms returns an array with a term for each pair that a row sets. The pairs' weights begin at first.
func (w *sqlWriter) pairTerms(first int32, d *perceptron.Derived) string {
	var shares []string
	var columns, bases []int32 // The weight of a pair is at the first knot's base plus the second knot's place.
	var weights []float64
	for p, knot := range d.Knots {
		shares, columns = append(shares, w.knotShare(d.Knots, p)), append(columns, knot.Column)
		later := p
		for later < len(d.Knots) && d.Knots[later].Column == knot.Column {
			later++
		}
		bases = append(bases, int32(len(weights)-later))
		for range d.Knots[later:] {
			weights = append(weights, w.weights.At(first+int32(len(weights))))
		}
	}
	return fmt.Sprintf(`ARRAY(WITH knots AS (SELECT * FROM unnest(ARRAY[%s],
    %s, %s) WITH ORDINALITY k(share, col, base, place) WHERE k.share IS DISTINCT FROM 0)
  SELECT %s[p.base + q.place] * (p.share / %s * q.share) FROM knots p JOIN knots q ON p.col < q.col ORDER BY p.place, q.place)`,
		strings.Join(shares, ",\n    "), phrase.SQLArray(columns, "integer"), phrase.SQLArray(bases, "integer"),
		phrase.SQLArray(weights, "float8"), phrase.SQLFloat(d.PairScale))
}

// knotShare returns a row's share in knot p.
func (w *sqlWriter) knotShare(knots []perceptron.Knot, p int) string {
	knot := knots[p]
	x := w.values[knot.Feature-1]
	if knot.At == nil {
		return x
	}
	rise, fall := "1", "0"
	if p > 0 && knots[p-1].Column == knot.Column {
		rise = rampSQL(x, *knots[p-1].At, *knot.At, "0", "%s", "1")
	}
	if p+1 < len(knots) && knots[p+1].Column == knot.Column {
		fall = rampSQL(x, *knot.At, *knots[p+1].At, "0", "%s", "1")
	}
	return rise + " - " + fall
}
