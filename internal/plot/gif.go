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
	// Most pixels lie in runs of one colour, and a run takes one look-up.
	type run struct {
		color      color.RGBA
		start, end int
	}
	var runs []run
	for i := range len(now.Pix) / 4 {
		p := [4]byte(now.Pix[4*i:])
		if before != nil && p == [4]byte(before.Pix[4*i:]) {
			continue
		}
		c := color.RGBA{p[0], p[1], p[2], 255}
		if last := len(runs) - 1; last < 0 || runs[last].end != i || runs[last].color != c {
			runs = append(runs, run{c, i, i})
		}
		runs[len(runs)-1].end++
	}
	uses := map[color.RGBA]int{}
	for _, r := range runs {
		uses[r.color] += r.end - r.start
	}
	palette := commonest(uses)
	indices := make(map[color.RGBA]uint8, len(uses))
	for c := range uses {
		indices[c] = uint8(1 + palette[1:].Index(c))
	}
	frame := image.NewPaletted(now.Rect, palette)
	for _, r := range runs {
		index := indices[r.color]
		for i := r.start; i < r.end; i++ {
			frame.Pix[i] = index
		}
	}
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
