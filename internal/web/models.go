package web

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/phrase"
)

const namesPerPage, historyPerPage, evaluationsShown = 50, 20, 50

func modelPath(name string) string { return "/models/" + url.PathEscape(name) }

func (s *Server) modelsPage(r *http.Request) (*page, error) {
	fill := func(ctx context.Context) (content, error) {
		names, err := s.db.CurrentNames(ctx)
		if err != nil {
			return content{}, err
		}
		name := value("name").with(func(c *cell, _ display.Row) { c.Href = modelPath(c.Text) })
		return s.namings(ctx, r, names, namesPerPage, "No model has a name. `ctl train FILE --name NAME` gives one.", name)
	}
	return &page{Section: "models", Title: "Models", Panels: []*panel{{ID: "models", Title: "What each name means now", fill: fill}}}, nil
}

// namings lists a page of them, each with its model's figures.
func (s *Server) namings(ctx context.Context, r *http.Request, namings []db.Naming, length int64, none string, first ...column) (content, error) {
	page, err := stretchOf(r, 1, length, int64(len(namings)))
	if err != nil {
		return content{}, err
	}
	namings = namings[page.from-1 : page.to]
	ids := make([]int64, len(namings))
	for i, n := range namings {
		ids[i] = n.JobID
	}
	jobs, err := s.jobRows(ctx, ids)
	rows := display.All(namings)
	for i, n := range namings {
		if k := slices.IndexFunc(jobs, func(job display.Row) bool { return job.Get("id") == n.JobID }); k >= 0 {
			rows[i] = append(rows[i], jobs[k].Without("state")...)
		} else {
			rows[i] = rows[i].With("state", "deleted")
		}
	}
	c := listing(rows, none, slices.Concat(first, plain("job_id state dataset"), qualityColumns, plain("set_by set_at evaluation_id"), []column{value("note").styled("prose")})...).asCards()
	page.addTo(&c)
	return c, err
}

// modelView fills the panels of one request for a name's page.
type modelView struct {
	*Server
	request *http.Request
	name    string
}

func (s *Server) modelPage(r *http.Request) (*page, error) {
	v := modelView{s, r, r.PathValue("name")}
	if !storable(v.name) {
		return nil, errNoPage
	}
	history, err := s.db.HistoryOfName(r.Context(), v.name)
	if err != nil {
		return nil, err
	}
	if len(history) == 0 {
		return nil, &refusal{http.StatusNotFound, fmt.Sprintf("no model is named %q", v.name)}
	}
	p := &page{Section: "models", Title: v.name, Panels: []*panel{
		{ID: "history", Title: "History, the current model first", fill: v.history},
	}}
	jobs, err := s.db.JobsByID(r.Context(), []int64{history[0].JobID})
	for _, job := range jobs { // There is none if the model was deleted.
		p.Lead = cell{Text: job.Dataset, Href: fmt.Sprint("/datasets/", job.DatasetID)}
		p.Panels = append(p.Panels, scoreView{s, r, &job.Job}.panels()...)
	}
	p.Panels = append(p.Panels, &panel{ID: "evaluations", Title: "Evaluations, the latest first", fill: v.evaluations})
	return p, err
}

func (v modelView) history(ctx context.Context) (content, error) {
	history, err := v.db.HistoryOfName(ctx, v.name)
	if err != nil {
		return content{}, err
	}
	return v.namings(ctx, v.request, history, historyPerPage, "")
}

func (v modelView) evaluations(ctx context.Context) (content, error) {
	evaluations, err := v.db.EvaluationsOfName(ctx, v.name, evaluationsShown)
	columns := slices.Concat(numbered("evaluation", "", "id job_id command"), []column{value("source").styled("prose")},
		plain("samples accuracy% class precision% recall% auc log_loss compared_with"),
		[]column{value("evaluated_by").styled("minor"), value("evaluated_at")})
	c := listing(evaluations, "None is recorded. `ctl model evaluate "+asProse(phrase.ShellWord(v.name))+" FILE` makes one.", columns...).asCards()
	if len(evaluations) == evaluationsShown {
		c.Note = fmt.Sprintf("These are the latest %d; perceptron.evaluations has all.", evaluationsShown)
	}
	return c, err
}
