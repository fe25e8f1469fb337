package dataset

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// MissingCategory is the category of a missing cell in a column of text.
const MissingCategory = "?"

var missingSpellings = []string{"", "NA", "N/A", "NaN", "null", MissingCategory}

// MissingSpellings returns the cells that count as missing, in any letter case.
func MissingSpellings() []string { return slices.Clone(missingSpellings) }

// Canonical returns the one spelling of a label or category. White space around it goes. Then a
// missing cell is ""; true and false are in lower case; a whole number written in digits loses its
// plus sign and leading zeros; any other number is the shortest decimal, with no exponent, that
// reads back as the same float64; and other text is in Unicode form NFC.
func Canonical(text string) string {
	var b block
	c, _ := b.parse(bytes.TrimSpace([]byte(text)), plainNotation, asValue)
	return string(b.spell(nil, c))
}

// keyword returns the cell for a missing or boolean spelling.
func keyword(text []byte) (cell, bool) {
	if len(text) > len("false") {
		return 0, false
	}
	is := func(word string) bool { return len(word) == len(text) && strings.EqualFold(word, string(text)) }
	switch {
	case is("true"):
		return trueCell, true
	case is("false"):
		return falseCell, true
	}
	return missingCell, slices.ContainsFunc(missingSpellings, is)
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

// spellTime writes an instant in UTC, and midnight as a bare date.
func spellTime(t time.Time) string {
	return strings.TrimSuffix(t.UTC().Format("2006-01-02 15:04:05.999999999"), " 00:00:00")
}

const (
	monthPattern = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	clockPattern = `\d{1,2}:\d\d(:\d\d([.,]\d+)?)?( ?[ap]m)?( ?(z|utc|gmt|[+-]\d\d(:?\d\d)?))?`
	dayPattern   = `\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d\d|\d{4})|(19|20)\d\d-(0[1-9]|1[0-2])|` +
		`\d{4}年\d\d?月(\d\d?日)?|\d\d?[- ]` + monthPattern + `[- ,]+\d{2,4}|` + monthPattern + ` \d\d?,? \d{4}`
)

var (
	dateLike = regexp.MustCompile(`(?i)^((` + dayPattern + `)([t ,]+` + clockPattern + `)?|` + clockPattern + `)$`)
	// amountLike matches numbers dressed for display: $1,200, 12 %, (3.5), −4, １２.
	amountLike = regexp.MustCompile(`^[-+−(\p{Sc} ]*[.,]?\p{Nd}[\p{Nd}.,．'’\p{Zs}]*[-)%\p{Sc}]?$`)
)

// likeness maps spellings that a reader would take for the same word to the same string.
func likeness(word string) string {
	return strings.TrimSuffix(strings.ToLower(norm.NFKC.String(strings.ReplaceAll(word, "−", "-"))), ".")
}

// lookalikes returns the groups of two or more words that fold maps to the same string.
func lookalikes(words []string, fold func(string) string) [][]string {
	groups := map[string][]string{}
	for _, word := range words {
		groups[fold(word)] = append(groups[fold(word)], word)
	}
	var alike [][]string
	for _, word := range words {
		if group := groups[fold(word)]; len(group) > 1 && group[0] == word {
			alike = append(alike, group)
		}
	}
	return alike
}
