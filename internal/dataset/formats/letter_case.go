package formats

import (
	"strings"
	"unicode"
)

// FoldLetter maps the upper-case and lower-case forms of a letter to the same one, whatever the
// locale. Going by way of upper case joins the Greek σ with ς, and the Turkish ı with I.
func FoldLetter(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }

// FoldCase maps texts that differ only in letter case to the same one, as the SQL function fold_case does.
func FoldCase(text string) string { return strings.Map(FoldLetter, text) }

// foldName maps column names that differ only in letter case, spaces and underscores to the same one.
func foldName(name string) string { return nameSeparators.Replace(FoldCase(name)) }

var nameSeparators = strings.NewReplacer(" ", "", "_", "", "\t", "", "\n", "", "\r", "")
