// Package phrase holds the wording that messages share: counts, words to paste
// into a shell or SQL, and the characters that users' text must not carry to a terminal.
package phrase

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Count writes n and a noun that agrees with it.
func Count[N int | int32 | int64](n N, noun string) string {
	if n != 1 {
		noun = english.PluralWord(2, noun, map[string]string{"epoch": "epochs"}[noun])
	}
	return humanize.Comma(int64(n)) + " " + noun
}

// Number returns the shortest decimal that reads back as x.
func Number(x float64) string {
	if size := math.Abs(x); size != 0 && (size < 1e-5 || size >= 1e16) {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

var shellSafe = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.=+@-]*$`)

// ShellWord spells text so that it can be pasted into a POSIX shell as one argument.
func ShellWord(text string) string {
	if shellSafe.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// Steers reports whether a character could steer a terminal, or reorder or break its line.
func Steers(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Escape writes each character for which escaped is true by its number, in a
// format such as `\u%04x`. Invalid UTF-8 becomes U+FFFD.
func Escape(text, format string, escaped func(rune) bool) string {
	if !strings.ContainsFunc(text, escaped) {
		return strings.ToValidUTF8(text, "\uFFFD")
	}
	var b strings.Builder
	for _, r := range text {
		if escaped(r) {
			fmt.Fprintf(&b, format, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
