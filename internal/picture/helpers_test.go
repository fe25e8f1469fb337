package picture

import (
	"html"
	"os"
	"regexp"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/db/dbtest"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/plot"
)

func TestMain(m *testing.M) { os.Exit(dbtest.Main(m)) }

var check = jobstest.Check

func newLab(t *testing.T) *jobstest.Lab {
	t.Parallel()
	return jobstest.New(t, dbtest.New(t))
}

func at(step int64, features ...string) View {
	return View{Size: plot.DefaultSize, Step: step, Features: features}
}

func sceneOf(t *testing.T, lab *jobstest.Lab, job *db.Job) *Scene {
	t.Helper()
	scene, err := NewScene(t.Context(), lab.DB, job)
	check(t, err)
	return scene
}

func boundaryOf(t *testing.T, lab *jobstest.Lab, job *db.Job, view View) *plot.Picture {
	t.Helper()
	p, err := sceneOf(t, lab, job).Boundary(t.Context(), job, view)
	check(t, err)
	return p
}

var textElement = regexp.MustCompile(`<text [^>]*>([^<]*)</text>`)

// textOf returns all that a picture says, with its lines run together.
func textOf(p *plot.Picture) string {
	var lines []string
	for _, match := range textElement.FindAllStringSubmatch(p.SVG(), -1) {
		lines = append(lines, html.UnescapeString(match[1]))
	}
	return strings.Join(lines, " ")
}

func wantText(t *testing.T, p *plot.Picture, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(textOf(p), phrase) {
			t.Errorf("the picture does not say %q: %s", phrase, textOf(p))
		}
	}
}
