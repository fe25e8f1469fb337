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
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestUsersTextStaysTextInSVG(t *testing.T) {
	scene := liHang()
	scene.Classes = []string{"]]><b>", "'&<"}
	scene.FeatureTitle = func(j int32) string { return []string{"<script>a</script>", "密度\x01\u202e"}[j] }
	svg := drawn(t, scene, Boundary{Caption: Caption{Title: `"><b>`, Source: "<i>&amp;@1"}, Model: linear(-3, 1, 1)}).SVG()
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
	p := drawn(t, liHang(), Boundary{Model: linear(-3, 1, 1)})
	var file bytes.Buffer
	check(t, p.WritePNG(&file, new(Fonts)))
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
	var frames Animation
	for scene := liHang(); len(frames) < 3; {
		frames = append(frames, drawn(t, scene, Boundary{Model: linear(-3*float64(len(frames)), 1, 1), InSeries: true}))
	}
	var file bytes.Buffer
	check(t, frames.WriteGIF(&file, new(Fonts)))
	decoded, err := gif.DecodeAll(&file)
	if check(t, err); len(decoded.Image) != 3 {
		t.Fatalf("there are %d frames, want 3", len(decoded.Image))
	}
	screen := image.NewRGBA(decoded.Image[0].Rect)
	for i, frame := range decoded.Image {
		if !slices.Equal(frames[i].points("frame"), frames[0].points("frame")) {
			t.Errorf("the chart moves in frame %d", i)
		}
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		off := 0
		for k, want := range (painter{new(Fonts), gifDensity}).paint(frames[i]).Pix {
			if gap := int(want) - int(screen.Pix[k]); gap > 40 || gap < -40 {
				off++
			}
		}
		if off > 200 {
			t.Errorf("frame %d is far from its picture in %d values", i, off)
		}
	}
}

func TestFontsSayWhatIsMissing(t *testing.T) {
	const unassigned = '\u0378'
	var fonts Fonts
	for _, r := range []rune{'a', unassigned, unassigned} {
		fonts.glyph(r, false)
	}
	if fonts.Missing() != string(unassigned) {
		t.Errorf("%+q is missing", fonts.Missing())
	}
}

func TestChineseIsDrawnWithASystemFont(t *testing.T) {
	if listed, err := exec.Command("fc-list", ":lang=zh").Output(); err != nil || len(listed) == 0 {
		t.Skip("fontconfig knows of no Chinese font")
	}
	var fonts Fonts
	if a, b := fonts.glyph('密', false), fonts.glyph('度', true); slices.Equal(a.outline, b.outline) || fonts.Missing() != "" {
		t.Errorf("two letters look alike, and %q is missing", fonts.Missing())
	}
}
