package plot

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
)

// textStyle is the look of text.
type textStyle struct {
	size  float64
	bold  bool
	color color.NRGBA
}

// width returns about how wide text is. A letter that the built-in font lacks counts
// as a square, as Chinese ones are, so layout needs no system font.
func (l textStyle) width(text string) (width float64) {
	builtinMutex.Lock()
	defer builtinMutex.Unlock()
	face := builtinFonts[l.bold]()
	for _, r := range text {
		if id, found := face.NominalGlyph(r); found {
			width += float64(face.HorizontalAdvance(id)) / float64(face.Upem())
		} else {
			width++
		}
	}
	return width * l.size
}

// inBuiltinFont reports whether the built-in font has every letter of text, so that its width is exact.
func inBuiltinFont(text string) bool {
	builtinMutex.Lock()
	defer builtinMutex.Unlock()
	return !strings.ContainsFunc(text, func(r rune) bool {
		_, found := builtinFonts[false]().NominalGlyph(r)
		return !found
	})
}

// fit cuts text short to a width.
func (l textStyle) fit(text string, width float64) string {
	if l.width(text) <= width {
		return text
	}
	return strings.TrimSpace(l.prefix(text, width-l.width("…"))) + "…"
}

// abridge cuts the middle out of a name that is too wide, since long names often differ only at the end.
func (l textStyle) abridge(name string, width float64) string {
	if l.width(name) <= width {
		return name
	}
	half := (width - l.width("…")) / 2
	return l.prefix(name, half) + "…" + reversed(l.prefix(reversed(name), half))
}

// Abridge cuts the middle out of a name until it is at most about width pixels wide in a note.
func Abridge(name string, width float64) string { return smallText.abridge(name, width) }

func reversed(text string) string {
	letters := []rune(text)
	slices.Reverse(letters)
	return string(letters)
}

// prefix returns as much of text as a width holds, and at least one letter.
func (l textStyle) prefix(text string, width float64) string {
	for i, r := range text {
		if width -= l.width(string(r)); width < 0 && i > 0 {
			return text[:i]
		}
	}
	return text
}

// wrap breaks text into at most maxLines lines of a width, at spaces where it can.
func (l textStyle) wrap(text string, width float64, maxLines int) []string {
	var lines []string
	for len(lines) < maxLines-1 && l.width(text) > width {
		line := l.prefix(text, width)
		if space := strings.LastIndexByte(line, ' '); space > 0 {
			line = line[:space]
		}
		lines, text = append(lines, line), strings.TrimSpace(text[len(line):])
	}
	return append(lines, l.fit(text, width))
}

// legible replaces what XML forbids, and what would reorder the rest of a line.
func legible(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Noncharacter_Code_Point):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Number writes x for a glance: to four digits, or to the unit if that takes
// more, and with a true minus sign.
func Number(x float64) string {
	if size := math.Abs(x); size >= 1000 && size < 1e9 {
		return withMinus(strconv.FormatFloat(x, 'f', 0, 64))
	}
	return withMinus(strconv.FormatFloat(x+0, 'g', 4, 64))
}

func withMinus(number string) string {
	return strings.NewReplacer("e+0", "e", "e+", "e", "e-0", "e−", "-", "−").Replace(number)
}

// Whole writes n with commas between its thousands.
func Whole[N int | int32 | int64](n N) string { return humanize.Comma(int64(n)) }
