package plot

import (
	"math"
	"slices"

	"perceptrail/internal/perceptron"
)

// regions is where each class is predicted.
type regions struct {
	areas   map[int][][]point // polygons, by class
	borders [][]point         // segments between two classes
}

// vertex is a corner of a polygon, with the planes' scores there.
type vertex struct {
	point
	scores []float64
	border bool // the edge from here to the next corner is to be drawn
}

// winner returns the class that a vertex's scores predict. They are measured from the model's threshold.
func winner(scores []float64) int { return perceptron.Decision{}.Predict(scores) }

// finestCell is the side, in CSS pixels, below which a finer grid looks the same.
const finestCell = 5

// traceRegions scores a grid over the chart, and takes scores to be linear in
// between. For a linear model one cell is exact. For a kernel, bins or pairs the grid is as fine
// as the budget allows, which counts terms of scores.
func traceRegions(s *section, c chart, budget int) (*regions, error) {
	columns, rows := 1, 1
	if s.curved() {
		const minCells = 400
		side := max(math.Sqrt(c.width()*c.height()/float64(max(budget/(s.terms()+1), minCells))), finestCell)
		columns, rows = int(math.Ceil(c.width()/side)), int(math.Ceil(c.height()/side))
		if len(s.shown) == 1 {
			columns, rows = min(columns*rows/2, int(c.width())), 1
		}
	}
	r := &regions{areas: map[int][][]point{}}
	var above []vertex
	for row := range rows + 1 {
		below, err := scoreRow(s, c, c.top+c.height()*float64(row)/float64(rows), columns)
		if err != nil {
			return nil, err
		}
		if row > 0 {
			r.addRow(above, below)
		}
		above = below
	}
	return r, nil
}

func scoreRow(s *section, c chart, y float64, columns int) (row []vertex, err error) {
	row = make([]vertex, columns+1)
	for i := range row {
		row[i].point = point{c.left + c.width()*float64(i)/float64(columns), y}
		if row[i].scores, err = s.scores(c.values(row[i].point)); err != nil {
			return nil, err
		}
	}
	return row, nil
}

// addRow adds the cells between two rows. Neighbours that lie wholly in one class become one rectangle.
func (r *regions) addRow(above, below []vertex) {
	for i := 0; i < len(above)-1; {
		class, next := winner(above[i].scores), i
		for next < len(above) && winner(above[next].scores) == class && winner(below[next].scores) == class {
			next++
		}
		if last := next - 1; last > i {
			r.areas[class] = append(r.areas[class], []point{above[i].point, above[last].point, below[last].point, below[i].point})
			i = last
			continue
		}
		r.addCell([]vertex{above[i], above[i+1], below[i+1], below[i]})
		i++
	}
}

// addCell adds a cell that borders cross. Halving it would put a kink in a curved
// border, so only a cell with several is halved: its edges do not tell which
// crossings belong together, and a triangle's do.
func (r *regions) addCell(cell []vertex) {
	crossings := 0
	for i, v := range cell {
		if winner(v.scores) != winner(cell[(i+1)%len(cell)].scores) {
			crossings++
		}
	}
	if crossings <= 2 {
		r.split(cell)
		return
	}
	r.split(cell[:3])
	r.split([]vertex{cell[0], cell[2], cell[3]})
}

// split gives each class the part of a convex polygon where it beats every other. It goes from each
// class to those that take something from it, so the many classes that win nowhere cost little.
func (r *regions) split(polygon []vertex) {
	classes := []int{winner(polygon[0].scores)}
	for i := 0; i < len(classes); i++ {
		class, part := classes[i], polygon
		met := make([]bool, max(len(polygon[0].scores), 2))
		met[class] = true
		for other := rival(part, class, met); other >= 0; other = rival(part, class, met) {
			part = clip(part, class, other)
			// Early in training many classes have the same weights, and rounding would make each a rival in turn.
			for k := range met {
				met[k] = met[k] || k == other || beatsAllOver(polygon, other, k)
			}
			if !slices.Contains(classes, other) {
				classes = append(classes, other)
			}
		}
		r.add(class, part)
	}
}

// beatsAllOver reports whether class beats other in the whole of a convex polygon.
func beatsAllOver(polygon []vertex, class, other int) bool {
	for _, v := range polygon {
		if _, wins := lead(v.scores, class, other); !wins {
			return false
		}
	}
	return true
}

// rival returns the class not yet met that beats class by most at some corner of a polygon, or −1.
func rival(polygon []vertex, class int, met []bool) int {
	best, most := -1, math.Inf(1)
	for _, v := range polygon {
		for other := range met {
			if by, wins := lead(v.scores, class, other); !wins && !met[other] && by < most {
				best, most = other, by
			}
		}
	}
	return best
}

func (r *regions) add(class int, polygon []vertex) {
	if len(polygon) < 3 {
		return
	}
	area := make([]point, len(polygon))
	for i, v := range polygon {
		area[i] = v.point
		if next := polygon[(i+1)%len(polygon)]; v.border && v.point != next.point {
			r.borders = append(r.borders, []point{v.point, next.point})
		}
	}
	r.areas[class] = append(r.areas[class], area)
}

// clip returns the part of a convex polygon where class beats other (Sutherland and Hodgman).
func clip(polygon []vertex, class, other int) (part []vertex) {
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		a, wins := lead(from.scores, class, other)
		b, winsNext := lead(to.scores, class, other)
		if wins {
			part = append(part, from)
		}
		if wins != winsNext {
			crossing := between(from, to, a/(a-b))
			if wins {
				// Both classes meet this edge, and one draws it.
				crossing.border = class < other
			}
			part = append(part, crossing)
		}
	}
	return part
}

// lead returns a multiple of how far class scores above other, small enough that
// differences of two do not overflow, and whether it wins as winner has it.
func lead(scores []float64, class, other int) (by float64, wins bool) {
	if len(scores) == 1 {
		return scores[0] / 4 * float64(class-other), winner(scores) == class
	}
	by = scores[class]/4 - scores[other]/4
	return by, by > 0 || by == 0 && class < other
}

func between(from, to vertex, share float64) vertex {
	if math.IsNaN(share) {
		share = 0 // Both leads are too small for float64.
	}
	v := vertex{point{span{from.x, to.x}.at(share), span{from.y, to.y}.at(share)}, slices.Clone(from.scores), from.border}
	for k := range v.scores {
		v.scores[k] = span{from.scores[k], to.scores[k]}.at(share)
	}
	return v
}
