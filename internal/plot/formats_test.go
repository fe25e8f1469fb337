package plot

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
)

func TestUsersTextStaysTextInSVG(t *testing.T) {
	lab := newLab(t)
	id := lab.Import("<i>&amp;", "<script>a</script>,密度\x01\u202e,y\n3,3,]]><b>\n4,3,]]><b>\n1,1,'&<\n")
	svg := boundaryOf(t, lab, lab.Await(lab.Submit(id, nil), (*db.Job).Finished), at(1)).SVG()
	var text strings.Builder
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		check(t, err)
		if element, ok := token.(xml.StartElement); ok && !slices.Contains([]string{"svg", "rect", "g", "path", "text"}, element.Name.Local) {
			t.Errorf("the SVG has the element %s", element.Name.Local)
		}
		if data, ok := token.(xml.CharData); ok {
			text.Write(data)
		}
	}
	for _, want := range []string{"<i>&amp;@1", "<script>a</script>", "密度\ufffd\ufffd", "]]><b>", "'&<"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("the SVG's text lacks %q: %s", want, &text)
		}
	}
}

func TestPNGHasTheSamplesInTheirColours(t *testing.T) {
	lab := newLab(t)
	p := boundaryOf(t, lab, lab.Train(jobstest.LiHang, nil), at(Kept))
	var file bytes.Buffer
	check(t, p.WritePNG(&file, SystemFonts()))
	pixels, err := png.Decode(&file)
	check(t, err)
	if size := pixels.Bounds().Size(); size != image.Pt(1440, 1080) {
		t.Errorf("the size is %v", size)
	}
	for i, class := range []int{1, 1, 0} {
		q := p.points("sample")[i]
		if got := color.NRGBAModel.Convert(pixels.At(int(2*q.x), int(2*q.y))); got != hue(class) {
			t.Errorf("sample %d is %v, want %v", i+1, got, hue(class))
		}
	}
}

func TestGIFFramesAddUpToThePictures(t *testing.T) {
	lab := newLab(t)
	job := lab.Train(jobstest.LiHang, db.Arguments{"sample_order": "restart"})
	frames, err := sceneOf(t, lab, job).Animate(t.Context(), job, View{Size: Size{400, 360}, Step: Kept})
	check(t, err)
	var file bytes.Buffer
	check(t, frames.WriteGIF(&file, SystemFonts()))
	decoded, err := gif.DecodeAll(&file)
	if check(t, err); len(decoded.Image) != 9 {
		t.Fatalf("there are %d frames, want steps 0 to 7 and the kept weights", len(decoded.Image))
	}
	screen := image.NewRGBA(decoded.Image[0].Rect)
	for i, frame := range decoded.Image {
		if !slices.Equal(frames[i].points("frame"), frames[0].points("frame")) {
			t.Errorf("the chart moves in frame %d", i)
		}
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		off := 0
		for k, want := range (painter{SystemFonts(), gifDensity}).paint(frames[i]).Pix {
			if gap := int(want) - int(screen.Pix[k]); gap > 40 || gap < -40 {
				off++
			}
		}
		if off > 200 {
			t.Errorf("frame %d is far from its picture in %d values", i, off)
		}
	}
}

func TestFontsFallBackAndSayWhatIsMissing(t *testing.T) {
	// The Go font has a private letter, its gopher, which the built-in font lacks.
	const gopher = '\uf800'
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "broken-sans.ttf"), []byte("no font"), 0o600))
	check(t, os.WriteFile(filepath.Join(folder, "go.ttf"), goregular.TTF, 0o600))
	fonts := &Fonts{files: func() []string { return fontFiles([]string{folder, filepath.Join(folder, "absent")}) }}
	box := fonts.glyph('密', false)
	if g := fonts.glyph(gopher, true); len(g.outline) <= len(box.outline) || fonts.Missing() != "密" {
		t.Errorf("the gopher has %d segments, and %q is missing", len(g.outline), fonts.Missing())
	}
}

func TestChineseIsDrawnWithASystemFont(t *testing.T) {
	fonts := SystemFonts()
	if !slices.ContainsFunc(fonts.files(), func(path string) bool { return strings.Contains(path, "wqy") || strings.Contains(path, "CJK") }) {
		t.Skip("no Chinese font is installed")
	}
	if a, b := fonts.glyph('密', false), fonts.glyph('度', true); slices.Equal(a.outline, b.outline) || fonts.Missing() != "" {
		t.Errorf("two letters look alike, and %q is missing", fonts.Missing())
	}
}
