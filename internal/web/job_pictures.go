package web

import (
	"context"
	"fmt"
	"html/template"
	"net/http"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/picture"
	"perceptrail/internal/plot"
)

// featuresOffered is how many features the boundary's menus list.
const featuresOffered = 200

// controls are the slider and the menus under the boundary.
type controls struct {
	Step, Last int64
	Reset      string // names the view that needs no step
	IsReset    bool
	X, Y       string   // the features shown
	Features   []string // those to choose from; nil if there is no choice
}

// pictureSize returns a picture's size: as wide as the script says that its panel is, so
// that its text keeps its size on a phone. Until it says, the width is that of a wide screen.
func pictureSize(r *http.Request, width, height int) (plot.Size, error) {
	given, err := parameter(r, "width", int64(width))
	return plot.Size{Width: int(min(max(given, plot.MinSide), plot.MaxSide)), Height: height}, err
}

// pictureContent trusts the SVG, which escapes all its text.
func pictureContent(p *plot.Picture, err error) (content, error) {
	if err != nil {
		return content{}, err
	}
	return content{Picture: template.HTML(p.SVG())}, nil
}

func (v jobView) curve(ctx context.Context) (content, error) {
	size, err := pictureSize(v.request, 574, 460)
	if err != nil {
		return content{}, err
	}
	return pictureContent(picture.Curve(ctx, v.db, v.job, size))
}

// weights keeps a finished job's picture, which can take a reading of the whole log.
func (v jobView) weights(ctx context.Context) (c content, err error) {
	size, err := pictureSize(v.request, 574, 460)
	if err != nil {
		return c, err
	}
	load := func(ctx context.Context) (*plot.Picture, bool, error) {
		p, err := inTurn(ctx, v.Server, func() (*plot.Picture, error) {
			return picture.Weights(ctx, v.db, v.job, picture.View{Size: size, Step: picture.Kept})
		})
		return p, v.job.Finished(), err
	}
	// A retry takes a finished job further.
	key := fmt.Sprint(v.key(), size, v.job.State, v.job.Updates, v.job.Error)
	if !v.job.Finished() {
		key = v.key()
	}
	err = v.weightCharts.use(ctx, key, load, func(p *plot.Picture) error {
		c, err = pictureContent(p, nil)
		return err
	})
	return c, err
}

func (v jobView) boundary(ctx context.Context) (c content, err error) {
	view, err := v.boundaryView()
	if err != nil {
		return c, err
	}
	// A scene that was read before the job's first update may lack its setup.
	key := v.key()
	if v.job.Updates == 0 {
		key += v.job.State
	}
	err = v.scenes.use(ctx, key, v.loadScene, func(scene *picture.Scene) error {
		if c, err = pictureContent(scene.Boundary(ctx, v.job, view)); err == nil {
			c.Controls, err = v.controls(scene, view)
			c.Pager = v.scalesLink(view)
		}
		return err
	})
	return c, err
}

// scalesLink switches the boundary between equal scales and those that fill the chart.
func (v jobView) scalesLink(view picture.View) []link {
	switch {
	case v.dataset.Features < 2 || len(view.Features) == 1:
		return nil
	case view.EqualScales:
		return []link{{"Fit the scales", "?scales="}}
	}
	return []link{{"Equal scales", "?scales=equal"}}
}

func (v jobView) boundaryView() (view picture.View, err error) {
	query := v.request.URL.Query()
	view.Quick, view.EqualScales = true, query.Get("scales") == "equal"
	view.Features = slices.DeleteFunc(slices.Compact([]string{query.Get("x"), query.Get("y")}), func(name string) bool { return name == "" })
	if view.Size, err = pictureSize(v.request, 673, 540); err == nil {
		view.Step, err = parameter(v.request, "step", picture.Kept)
	}
	return view, err
}

func (v jobView) loadScene(ctx context.Context) (scene *picture.Scene, keep bool, err error) {
	if scene, err = picture.NewScene(ctx, v.db, v.job); err != nil {
		return nil, false, err
	}
	return scene, true, scene.Prepare(ctx, v.job)
}

func (v jobView) controls(scene *picture.Scene, view picture.View) (*controls, error) {
	c := &controls{Step: view.Step, Last: v.job.Updates, Reset: "Latest", IsReset: view.Step == picture.Kept}
	if c.IsReset {
		c.Step = c.Last
	}
	if v.job.State == db.Succeeded {
		c.Reset = "Kept"
	}
	shown, offered, err := scene.Choices(view, featuresOffered)
	if err == nil && v.dataset.Features > 2 {
		shown = append(shown, "") // One feature leaves Y empty.
		c.X, c.Y, c.Features = shown[0], shown[1], offered
	}
	return c, err
}
