package plot

import (
	"bytes"
	"io"
	"log"
	"os"
	"slices"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// builtinFonts holds Liberation Sans, by whether it is bold. It has the widths of Arial and
// Helvetica, so text that is laid out with it also fits where a browser draws the SVG.
var builtinFonts = map[bool]func() *font.Face{false: lazyFont(liberationsansregular.TTF), true: lazyFont(liberationsansbold.TTF)}

// builtinMutex guards builtinFonts, since a font.Face fills caches as it is read.
var builtinMutex sync.Mutex

func lazyFont(data []byte) func() *font.Face {
	return sync.OnceValue(func() *font.Face {
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			panic("plot: a built-in font is damaged: " + err.Error())
		}
		return face
	})
}

// glyph is a letter's outline, in units of which em make the font's size.
type glyph struct {
	outline     []font.Segment
	advance, em float64
}

// glyphOf returns a letter's glyph if the font has an outline for it, and else
// the font's box. Colour emoji have no outlines.
func glyphOf(face *font.Face, r rune) (g glyph, found bool) {
	id, listed := face.NominalGlyph(r)
	outline, drawn := face.GlyphDataOutline(id)
	return glyph{outline.Segments, float64(face.HorizontalAdvance(id)), float64(face.Upem())}, listed && drawn
}

// systemFonts indexes the system's fonts. If that fails it has none, which Fonts.Missing will show.
func systemFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	// fontscan must write its index somewhere, and the user may have no cache folder.
	if folder, err := os.MkdirTemp("", "perceptrail-fonts"); err == nil {
		_ = fonts.UseSystemFonts(folder)
		_ = os.RemoveAll(folder)
	}
	return fonts
}

// Fonts finds a font for each letter of a PNG or a GIF: the built-in one, or else one
// of the system's. Its zero value is ready for use. It is not safe for concurrent use.
type Fonts struct {
	system  *fontscan.FontMap // nil until a letter needs it
	missing []rune
}

// Missing returns the letters drawn so far for which there was no font.
func (f *Fonts) Missing() string { return string(f.missing) }

// glyph returns a letter's glyph from a font that has it, or else a box.
func (f *Fonts) glyph(r rune, bold bool) glyph {
	builtinMutex.Lock()
	builtin, found := glyphOf(builtinFonts[bold](), r)
	builtinMutex.Unlock()
	if found || slices.Contains(f.missing, r) {
		return builtin
	}
	if f.system == nil {
		f.system = systemFonts()
	}
	f.system.SetScript(language.LookupScript(r))
	if face := f.system.ResolveFace(r); face != nil {
		if g, found := glyphOf(face, r); found {
			return g
		}
	}
	f.missing = append(f.missing, r)
	return builtin
}
