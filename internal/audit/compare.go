package audit

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"reflect"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// The functions here compare stored rows with those that training gives, bit for
// bit. They read nothing, and return a *db.DamageError for the first difference.

// compareRows compares all of a job's rows of a table.
func compareRows[T any](table string, stored, want []T) error {
	if len(stored) != len(want) {
		return db.Damaged("%s: %d rows are stored, and training gives %d", table, len(stored), len(want))
	}
	for i := range want {
		if text := rowDifference(stored[i], want[i]); text != "" {
			return db.Damaged("%s, row %d: %s", table, i+1, text)
		}
	}
	return nil
}

func compareModel(stored, want db.ModelRows) error {
	if len(stored.Pages) > 0 {
		want.Pages = db.NewWeightPages(want.Weights)
	}
	return cmp.Or(
		compareRows("weights", stored.Weights, want.Weights),
		compareRows("weight_pages", stored.Pages, want.Pages),
		compareRows("confusions", stored.Confusion, want.Confusion),
		compareRows("models", stored.Summaries, want.Summaries))
}

// compareLog compares a stretch of a table of the log, whose first column numbers the rows.
func compareLog[T any](table string, stored, want []T, same func(a, b T) bool) error {
	i := 0
	for i < min(len(stored), len(want)) && same(stored[i], want[i]) {
		i++
	}
	at := func(row T) string { return fmt.Sprintf("%s, %s %d", table, db.Columns[T]()[0], rowNumber(row)) }
	switch {
	case i == len(stored) && i == len(want):
		return nil
	case i == len(want) || i < len(stored) && rowNumber(stored[i]) < rowNumber(want[i]):
		return db.Damaged("%s: a row is stored that training does not give", at(stored[i]))
	case i == len(stored) || rowNumber(stored[i]) > rowNumber(want[i]):
		return db.Damaged("%s: the row is missing", at(want[i]))
	}
	return db.Damaged("%s: %s", at(want[i]), rowDifference(stored[i], want[i]))
}

func rowNumber(row any) int64 { return reflect.ValueOf(row).Field(0).Int() }

func sameBits(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) }

func sameRow[T any](a, b T) bool { return rowDifference(a, b) == "" }

// sameUpdate and sameEpoch spare the long tables sameRow's reflection. They need it only for a NaN, or a difference.
func sameUpdate(a, b perceptron.Update) bool {
	return a == b && sameBits(a.Score, b.Score) || sameRow(a, b)
}

func sameEpoch(a, b perceptron.Epoch) bool {
	return a == b && sameBits(a.Loss, b.Loss) || sameRow(a, b)
}

// rowDifference describes the first column in which two rows differ, or returns "".
func rowDifference[T any](stored, want T) string {
	wanted := db.Fields(want)
	for i, f := range db.Fields(stored) {
		if text := difference(f.Name, f.Value, wanted[i].Value); text != "" {
			return text
		}
	}
	return ""
}

func difference(name string, stored, want any) string {
	if got, wanted := describe(stored), describe(want); got != wanted {
		return fmt.Sprintf("%s is %s, and training gives %s", name, got, wanted)
	}
	switch values := stored.(type) {
	case []float64:
		return elementDifference(name, values, want.([]float64), sameBits)
	case []int32:
		return elementDifference(name, values, want.([]int32), func(a, b int32) bool { return a == b })
	}
	if v := reflect.ValueOf(stored); v.Kind() == reflect.Slice && !reflect.DeepEqual(stored, want) {
		return fmt.Sprintf("%s is %v, and training gives %v", name, stored, want)
	}
	return ""
}

func elementDifference[T any](name string, stored, want []T, same func(a, b T) bool) string {
	for i := range stored {
		if !same(stored[i], want[i]) {
			return fmt.Sprintf("%s[%d] is %v, and training gives %v", name, i+1, stored[i], want[i])
		}
	}
	return ""
}

// describe tells all single values apart, since a float is written as the shortest decimal that reads back the same.
func describe(value any) string {
	switch v := reflect.ValueOf(value); {
	case !v.IsValid() || v.Kind() == reflect.Slice && v.IsNil():
		return "null"
	case v.Kind() == reflect.Slice:
		return fmt.Sprintf("%d values", v.Len())
	case v.Kind() == reflect.Struct:
		text, _ := json.Marshal(value) // It came from JSON, or is about to become it.
		return fmt.Sprintf("JSON with the SHA-256 %x", sha256.Sum256(text))
	case v.Kind() == reflect.String:
		return fmt.Sprintf("%q", v)
	}
	return fmt.Sprint(value)
}
