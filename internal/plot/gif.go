package plot

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
)

// gifDensity is lower than a PNG's because every frame is held until the end.
const gifDensity = 1.5

// Animation is pictures of one size that follow each other.
type Animation []*Picture

// WriteGIF writes the animation at one and a half times its size. It takes up to
// twelve seconds, rests on its last picture, and repeats.
func (a Animation) WriteGIF(w io.Writer, fonts *Fonts) error {
	const total, shortest, longest, rest = 1200, 12, 90, 300 // in hundredths of a second
	var out gif.GIF
	var previous *image.RGBA
	for _, p := range a {
		pixels := painter{fonts, gifDensity}.paint(p)
		out.Image = append(out.Image, changes(previous, pixels))
		out.Delay = append(out.Delay, min(max(total/len(a), shortest), longest))
		out.Disposal = append(out.Disposal, gif.DisposalNone)
		previous = pixels
	}
	out.Delay[len(a)-1] = rest
	return gif.EncodeAll(w, &out)
}

// changes returns a frame that is transparent wherever the pixels are as before,
// which is most of it, and so is small.
func changes(before, now *image.RGBA) *image.Paletted {
	each := func(changed func(i int, c color.RGBA)) {
		for i := 0; i < len(now.Pix); i += 4 {
			if c := [4]byte(now.Pix[i:]); before == nil || c != [4]byte(before.Pix[i:]) {
				changed(i/4, color.RGBA{c[0], c[1], c[2], 255})
			}
		}
	}
	uses := map[color.RGBA]int{}
	each(func(_ int, c color.RGBA) { uses[c]++ })
	palette := commonest(uses)
	indices := make(map[color.RGBA]uint8, len(uses))
	for c := range uses {
		indices[c] = uint8(1 + palette[1:].Index(c))
	}
	frame := image.NewPaletted(now.Rect, palette)
	each(func(i int, c color.RGBA) { frame.Pix[i] = indices[c] })
	return frame
}

// commonest returns a palette of transparency and then the most used colours.
// Those are the flat areas, which stay exact; only smoothed edges are rounded.
func commonest(uses map[color.RGBA]int) color.Palette {
	colors := slices.SortedFunc(maps.Keys(uses), func(a, b color.RGBA) int {
		return cmp.Or(uses[b]-uses[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette := color.Palette{color.Transparent}
	for _, c := range colors[:min(len(colors), 255)] {
		palette = append(palette, c)
	}
	return palette
}
