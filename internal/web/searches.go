package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
)

const searchesShown, trialsPerPage = 100, 50

func (s *Server) searchesPage(*http.Request) (*page, error) {
	return &page{Section: "searches", Title: "Searches", Panels: []*panel{{ID: "searches", Title: "Sweeps and tunings", Live: true, fill: s.searches}}}, nil
}

func (s *Server) searches(ctx context.Context) (content, error) {
	searches, err := s.db.Searches(ctx, searchesShown)
	c := listing(searches, "No searches. `ctl tune FILE` and `ctl sweep FILE` make them.", numbered("search", "/searches/", display.SearchColumns, "folds")...)
	if len(searches) == searchesShown {
		c.Note = fmt.Sprintf("These are the newest %d.", searchesShown)
	}
	return c, err
}

func (s *Server) searchPage(r *http.Request) (*page, error) {
	id, err := pathID(r)
	if err != nil {
		return nil, err
	}
	search, err := s.db.Search(r.Context(), id)
	if err != nil {
		return nil, err
	}
	d, err := s.db.Dataset(r.Context(), search.DatasetID)
	if err != nil {
		return nil, err
	}
	v, live := searchView{s, r, id}, search.State == db.Running
	return &page{Section: "searches", Title: fmt.Sprint("Search ", id), Lead: datasetCell(d), Panels: []*panel{
		{ID: "progress", Title: "Progress", Live: live, fill: v.progress},
		{ID: "trials", Title: "Trials, the best first", Live: live, fill: v.trials},
	}}, nil
}

func datasetCell(d *db.Dataset) cell {
	return cell{Text: d.Ref(), Href: fmt.Sprint("/datasets/", d.ID)}
}

// searchView fills the panels of one request for a search's page.
type searchView struct {
	*Server
	request *http.Request
	id      int64
}

func (v searchView) progress(ctx context.Context) (content, error) {
	s, err := v.db.Search(ctx, v.id)
	if err != nil {
		return content{}, err
	}
	c := content{Warning: s.Error, Note: s.WaitingFor, Figures: []field{
		{"state", cell{Text: s.State, Style: "state"}},
		{"trials finished", cell{Text: fmt.Sprintf("%d of %d", s.Finished, s.Trials)}},
		{"metric", cell{Text: heading(s.Metric)}},
		{"folds", cellOf(s.Folds)},
	}}
	if s.JobID != nil {
		c.Figures = append(c.Figures, field{"winner", cell{Text: fmt.Sprint("job ", *s.JobID), Href: fmt.Sprint("/jobs/", *s.JobID)}})
	}
	if s.State == db.Running {
		c.Meter = &meter{float64(s.Finished) / float64(s.Trials)}
	}
	return c, nil
}

// trials shows only the settings in which the trials differ.
func (v searchView) trials(ctx context.Context) (content, error) {
	trials, err := v.db.Trials(ctx, v.id)
	if err != nil {
		return content{}, err
	}
	page, err := stretchOf(v.request, 1, trialsPerPage, int64(len(trials)))
	if err != nil {
		return content{}, err
	}
	columns := slices.Concat(numbered("trial", "", "id state score%"), []column{bars("score", trials)},
		plain(display.Varying(display.All(trials), db.SettingColumns()...)...), plain("accuracy% balanced_accuracy% f1% error"))
	c := content{Table: newTable(trials[page.from-1:page.to], columns...)}
	page.addTo(&c)
	return c, nil
}
