package plot

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"math"
	"slices"
	"sync"
)

// gifDensity is lower than a PNG's because every frame is held until the end.
const gifDensity = 1.5

// Animation is pictures of one size that follow each other.
type Animation []*Picture

// WriteGIF writes the animation at one and a half times its size. It takes up to
// twelve seconds, rests on its last picture, and repeats.
func (a Animation) WriteGIF(w io.Writer, fonts *Fonts) error {
	const total, shortest, longest, rest = 1200, 12, 90, 300 // in hundredths of a second
	out := gif.GIF{Image: make([]*image.Paletted, len(a))}
	var previous *image.RGBA
	// A frame is reduced to its palette while the next is painted, which `bench/run growth-kinds` times.
	var reducing sync.WaitGroup
	for i, p := range a {
		before, now := previous, painter{fonts, gifDensity}.paint(p)
		reducing.Wait()
		reducing.Go(func() { out.Image[i] = changes(before, now) })
		out.Delay = append(out.Delay, min(max(total/len(a), shortest), longest))
		out.Disposal = append(out.Disposal, gif.DisposalNone)
		previous = now
	}
	reducing.Wait()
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
	colors, palette := commonest(uses), color.Palette{color.Transparent}
	for _, c := range colors {
		palette = append(palette, c)
	}
	indices := make(map[color.RGBA]uint8, len(uses))
	for c := range uses {
		indices[c] = uint8(1 + closest(colors, c))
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

// commonest returns the most used colours, as many as a palette holds beside transparency.
// Those are the flat areas, which stay exact; only smoothed edges are rounded.
func commonest(uses map[color.RGBA]int) (colors []color.RGBA) {
	keys := make([]int64, 0, len(uses))
	for c, n := range uses {
		keys = append(keys, -int64(n)<<24|int64(c.R)<<16|int64(c.G)<<8|int64(c.B))
	}
	slices.Sort(keys)
	for _, key := range keys[:min(len(keys), 255)] {
		colors = append(colors, color.RGBA{uint8(key >> 16), uint8(key >> 8), uint8(key), 255})
	}
	return colors
}

// closest gives what color.Palette.Index gives for opaque colours, without its call through an interface for each.
func closest(colors []color.RGBA, c color.RGBA) (best int) {
	least := math.MaxInt
	for i, other := range colors {
		r, g, b := int(c.R)-int(other.R), int(c.G)-int(other.G), int(c.B)-int(other.B)
		if distance := r*r + g*g + b*b; distance < least {
			best, least = i, distance
		}
	}
	return best
}
