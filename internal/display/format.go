package display

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"perceptrail/internal/phrase"
)

// Percent writes a share from 0 to 1. It never rounds up to 100%, which would claim that nothing is wrong.
func Percent(share float64) string {
	if share < 1 {
		share = min(share, 0.999)
	}
	return strconv.FormatFloat(100*share, 'f', 1, 64) + "%"
}

// Time writes a moment in local time, to the second.
func Time(t time.Time) string { return t.Local().Format(time.DateTime) }

// Text writes a column's value for people, with up to limit elements of an array.
func Text(value any, limit int) string {
	switch v := value.(type) {
	case nil:
		return ""
	case float64:
		return phrase.Number(v)
	case time.Time:
		return Time(v)
	}
	if reflect.TypeOf(value).Kind() == reflect.Slice {
		return List(value, limit, func(element any) string { return Text(element, limit) })
	}
	return fmt.Sprint(value)
}

// List writes the first elements of a slice, up to limit, and says how many more it has.
func List(slice any, limit int, format func(element any) string) string {
	v := reflect.ValueOf(slice)
	var parts []string
	for i := range min(v.Len(), limit) {
		parts = append(parts, format(v.Index(i).Interface()))
	}
	if v.Len() > limit {
		parts = append(parts, "… "+humanize.Comma(int64(v.Len()-limit))+" more")
	}
	return strings.Join(parts, ", ")
}

// Rounded writes a number for people, to 4 significant digits or, if it is larger, to the unit.
func Rounded(x float64) string { return roundTo(x, 4) }

// Precise is Rounded with 6 digits, for weights and scores that people compare with a worked answer.
func Precise(x float64) string { return roundTo(x, 6) }

func roundTo(x float64, digits int) string {
	switch size := math.Abs(x); {
	case size == 0:
		return "0" // Also for −0.
	case size >= math.Pow10(digits-1) && size < 1e15:
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', digits, 64)
}
