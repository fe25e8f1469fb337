// Package text turns free text into terms, and terms into feature values, as docs/arithmetic.md
// defines them. migrations/code/78_text.sql does the same, and gives the same bits.
//
// Neither side asks its platform what a letter or a capital is. Both read one fixed table, and both
// normalise only characters whose normal form Unicode has promised to keep.
package text

import (
	"cmp"
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A class says what a character does in a text.
type class uint8

const (
	ignored class = iota // it is removed
	space                // it separates tokens
	letter               // a run of these is one token
	single               // it is a token by itself
)

// A span describes the code points from its start up to the start of the next.
type span struct {
	start rune
	class class
	shift rune // added to a code point, it gives the lower case
}

// spanIndex gives the position in spans of every code point.
var spanIndex = sync.OnceValue(func() []uint16 {
	index := make([]uint16, unicode.MaxRune+1)
	for r, i := 0, 0; r < len(index); r++ {
		if i+1 < len(spans) && spans[i+1].start == rune(r) {
			i++
		}
		index[r] = uint16(i)
	}
	return index
})

// graphemeJoiner is what package norm inserts after 30 combining characters, where it then stops
// ordering and composing them. PostgreSQL follows the standard, which has no such limit.
const graphemeJoiner = "\u034f"

// unlimitedNFKC returns the NFKC form of text with any number of combining characters in a row.
func unlimitedNFKC(text []byte) []byte {
	combiningClass := func(r rune) uint8 { return norm.NFD.PropertiesString(string(r)).CCC() }
	var runes []rune
	for _, r := range string(text) {
		runes = append(runes, []rune(norm.NFKD.String(string(r)))...)
	}
	for start := 0; start < len(runes); start++ {
		end := start
		for end < len(runes) && combiningClass(runes[end]) != 0 {
			end++
		}
		slices.SortStableFunc(runes[start:end], func(a, b rune) int { return cmp.Compare(combiningClass(a), combiningClass(b)) })
		start = end
	}
	composed, starter := runes[:0], -1
	for _, r := range runes {
		last := len(composed) - 1
		if starter >= 0 && (last == starter || combiningClass(composed[last]) < combiningClass(r)) {
			if pair := norm.NFC.String(string([]rune{composed[starter], r})); utf8.RuneCountInString(pair) == 1 {
				composed[starter], _ = utf8.DecodeRuneInString(pair)
				continue
			}
		}
		if composed = append(composed, r); combiningClass(r) == 0 {
			starter = last + 1
		}
	}
	return []byte(string(composed))
}
