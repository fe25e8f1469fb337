package plot

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
)

func TestMain(m *testing.M) { os.Exit(dbtest.Main(m)) }

var check = jobstest.Check

func newLab(t *testing.T) *jobstest.Lab {
	t.Parallel()
	return jobstest.New(t, dbtest.New(t))
}

func at(step int64, features ...string) View {
	return View{Size: DefaultSize, Step: step, Features: features}
}

func sceneOf(t *testing.T, lab *jobstest.Lab, job *db.Job) *Scene {
	t.Helper()
	scene, err := NewScene(t.Context(), lab.DB, job)
	check(t, err)
	return scene
}

func boundaryOf(t *testing.T, lab *jobstest.Lab, job *db.Job, view View) *Picture {
	t.Helper()
	p, err := sceneOf(t, lab, job).Boundary(t.Context(), job, view)
	check(t, err)
	return p
}

// points returns the corners and the centres of the shapes in a role.
func (p *Picture) points(role string) (all []point) {
	for _, s := range p.shapes {
		if s.role == role {
			all = append(all, s.centres...)
			for _, path := range s.paths {
				all = append(all, path...)
			}
		}
	}
	return all
}

// text returns all that a picture says, with its lines run together.
func (p *Picture) text() string {
	var lines []string
	for _, l := range p.labels {
		lines = append(lines, l.text)
	}
	return strings.Join(lines, " ")
}

func wantText(t *testing.T, p *Picture, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(p.text(), phrase) {
			t.Errorf("the picture does not say %q: %s", phrase, p.text())
		}
	}
}

// reading returns a function that reads values off a one-chart picture as a person would: by its ticks.
func (p *Picture) reading() func(point) (x, y float64) {
	var places, values [2][]float64
	for _, l := range p.labels {
		var value float64
		_, err := fmt.Sscan(strings.NewReplacer("−", "-", ",", "").Replace(l.text), &value)
		switch {
		case err != nil || l.lettering != smallText:
		case l.anchor == middle:
			places[0], values[0] = append(places[0], l.at.x), append(values[0], value)
		case l.anchor == end:
			places[1], values[1] = append(places[1], l.at.y-4), append(values[1], value)
		}
	}
	along := func(k int, place float64) float64 {
		return values[k][0] + (values[k][1]-values[k][0])*(place-places[k][0])/(places[k][1]-places[k][0])
	}
	return func(p point) (x, y float64) { return along(0, p.x), along(1, p.y) }
}

// regionsAt returns the class of each region that holds a point.
func (p *Picture) regionsAt(q point) (classes []int) {
	for _, s := range p.shapes {
		for _, polygon := range s.paths {
			if s.role == "region" && holds(polygon, q) {
				for class, c := range hues {
					if faded(s.fill, 1) == c {
						classes = append(classes, class)
					}
				}
			}
		}
	}
	return classes
}

func holds(polygon []point, q point) (inside bool) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a.y > q.y) != (b.y > q.y) && q.x < a.x+(q.y-a.y)/(b.y-a.y)*(b.x-a.x) {
			inside = !inside
		}
	}
	return inside
}

// sparseFile returns LIBSVM text with a few values in each line.
func sparseFile(samples, features int) string {
	random := rand.New(rand.NewPCG(3, 4))
	var file strings.Builder
	for i := range samples {
		fmt.Fprint(&file, 2*(i%2)-1)
		for j := 1 + random.IntN(3); j <= features; j += 1 + random.IntN(features/3) {
			fmt.Fprintf(&file, " %d:%.2f", j, 0.1+random.Float64()+float64(i%2*(j%2))/2)
		}
		file.WriteString("\n")
	}
	return file.String()
}
