package plot

import (
	"bytes"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
)

// Liberation Sans has the widths of Arial and Helvetica, so text that is laid
// out with it also fits where a browser draws the SVG.
var (
	regularFont = lazyFont(liberationsansregular.TTF)
	boldFont    = lazyFont(liberationsansbold.TTF)
)

// typeface is a built-in font. A font.Face fills caches as it is read, hence the lock.
type typeface struct {
	sync.Mutex
	face *font.Face
}

func lazyFont(data []byte) func() *typeface {
	return sync.OnceValue(func() *typeface {
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			panic("plot: a built-in font is damaged: " + err.Error())
		}
		return &typeface{face: face}
	})
}

func builtinFont(bold bool) *typeface {
	if bold {
		return boldFont()
	}
	return regularFont()
}

// advance returns a letter's width in ems. One that the font lacks counts as a
// square, as Chinese ones are, so layout needs no system font.
func (t *typeface) advance(r rune) float64 {
	t.Lock()
	defer t.Unlock()
	id, found := t.face.NominalGlyph(r)
	if !found {
		return 1
	}
	return float64(t.face.HorizontalAdvance(id)) / float64(t.face.Upem())
}

func (t *typeface) glyph(r rune) (glyph, bool) {
	t.Lock()
	defer t.Unlock()
	return glyphOf(t.face, r)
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

// Fonts finds a font for each letter of a PNG or a GIF: the built-in one, or
// else one in its folders. It is not safe for concurrent use.
type Fonts struct {
	files   func() []string
	loaded  []*font.Face
	missing []rune
}

// SystemFonts returns Fonts that look in the system's font folders, once a letter needs it.
func SystemFonts() *Fonts {
	return &Fonts{files: sync.OnceValue(func() []string {
		// The error says only that there are no such folders, which Missing will show.
		folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0))
		return fontFiles(folders)
	})}
}

// Missing returns the letters drawn so far for which there was no font.
func (f *Fonts) Missing() string { return string(f.missing) }

// fontFiles lists the fonts under some folders, those that look like ours first.
func fontFiles(folders []string) []string {
	var sans, others []string
	for _, folder := range folders {
		// The callback returns no error: what cannot be read is passed over.
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
			name := strings.ToLower(filepath.Base(path))
			has := func(words ...string) bool {
				return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
			}
			switch {
			case !has(".ttf", ".ttc", ".otf", ".otc") || has("lastresort"): // That one has a box for every letter.
			case has("sans", "hei", "gothic", "pingfang", "msyh") && !has("bold", "black", "light", "thin", "italic", "oblique"):
				sans = append(sans, path)
			default:
				others = append(others, path)
			}
			return nil
		})
	}
	return append(sans, others...)
}

// glyph returns a letter's glyph from the first font that has it, or else a box.
func (f *Fonts) glyph(r rune, bold bool) glyph {
	builtin, found := builtinFont(bold).glyph(r)
	if found || slices.Contains(f.missing, r) {
		return builtin
	}
	for _, face := range f.loaded {
		if g, found := glyphOf(face, r); found {
			return g
		}
	}
	for _, path := range f.files() {
		if face := loadIfListed(path, r); face != nil {
			if g, found := glyphOf(face, r); found {
				f.loaded = append(f.loaded, face)
				return g
			}
		}
	}
	f.missing = append(f.missing, r)
	return builtin
}

// loadIfListed returns the first font in a file if it is readable and lists r, and else nil.
func loadIfListed(path string, r rune) *font.Face {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || len(loaders) == 0 || !lists(loaders[0], r) {
		return nil
	}
	loaded, err := font.NewFont(loaders[0])
	if err != nil {
		return nil
	}
	return font.NewFace(loaded)
}

// lists reads only a font's table of letters, since a system may have thousands of fonts.
func lists(loader *opentype.Loader, r rune) bool {
	raw, err := loader.RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return false
	}
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return false
	}
	letters, _, err := font.ProcessCmap(table, tables.FPNone)
	if err != nil {
		return false
	}
	_, found := letters.Lookup(r)
	return found
}
