package formats

import (
	"bytes"
	"slices"
	"strings"
	"time"
)

var missingSpellings = []string{"", "NA", "N/A", "NaN", "null", "?"}

// MissingSpellings returns the cells that count as missing, in any letter case, unless an [NA] lists others.
func MissingSpellings() []string { return slices.Clone(missingSpellings) }

// Canonical returns the one spelling of a label or category. White space around it goes. Then a
// missing cell is ""; true and false are in lower case; a whole number written in digits loses its
// plus sign and leading zeros; any other number is the shortest decimal, with no exponent, that
// reads back as the same float64; and other text is in Unicode form NFC.
func Canonical(text string) string { return NA(nil).Canonical(text) }

// keyword returns the cell for a missing or boolean spelling.
func keyword(text []byte) (Cell, bool) {
	if len(text) > len("false") {
		return 0, false
	}
	is := func(word string) bool { return len(word) == len(text) && strings.EqualFold(word, string(text)) }
	switch {
	case len(text) == 0:
		return Missing, true
	case is("true"):
		return trueCell, true
	case is("false"):
		return falseCell, true
	}
	return markCell(text), slices.ContainsFunc(missingSpellings, is)
}

// isInteger reports whether a number is written as digits alone, after any sign.
func isInteger(number []byte) bool {
	_, end := scanDigits(number, int(flag(number[0] == '-' || number[0] == '+')), 0)
	return end == len(number)
}

// appendInteger appends an integer's own digits, which a float64 may be unable to hold.
func appendInteger(dst, integer []byte) []byte {
	digits := bytes.TrimLeft(integer, "+-0")
	if len(digits) == 0 {
		return append(dst, '0')
	}
	if integer[0] == '-' {
		dst = append(dst, '-')
	}
	return append(dst, digits...)
}

// keepsSpelling reports whether a key that reads as a number must stay as written, as 007, 1.10
// and 12e45 must. The exceptions are how pandas and R write whole numbers: 7.0 and 1e+05.
func keepsSpelling(key []byte) bool {
	if isInteger(key) {
		return key[0] < '1'
	}
	return !bytes.HasSuffix(key, []byte(".0")) && bytes.IndexByte(key[1:], '+') < 0
}

// IsCode reports whether a number has zeros that its value does not need, as 01 and 1.10 have. Those
// of a whole number such as 1.0 do not count.
func IsCode(number []byte) bool {
	digits := bytes.TrimLeft(number, "+-")
	if len(digits) < 2 || bytes.ContainsAny(digits, "eE") {
		return false
	}
	mark := bytes.LastIndexAny(digits, ".,")
	return digits[0] == '0' && mark != 1 || mark >= 0 && digits[len(digits)-1] == '0' && len(bytes.TrimRight(digits, "0")) > mark+1
}

// spellTime writes an instant in UTC, and midnight as a bare date.
func spellTime(t time.Time) string {
	return strings.TrimSuffix(t.UTC().Format("2006-01-02 15:04:05.999999999"), " 00:00:00")
}
