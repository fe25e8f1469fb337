package dataset

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// amountLike matches numbers dressed for display: $1,200, 12 %, (3.5), −4, １２.
var amountLike = regexp.MustCompile(`^[-+−(\p{Sc} ]*[.,]?\p{Nd}[\p{Nd}.,．'’\p{Zs}]*[-)%\p{Sc}]?$`)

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
