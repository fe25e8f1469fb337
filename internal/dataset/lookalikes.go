package dataset

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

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
