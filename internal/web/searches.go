package web

import (
	"cmp"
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
	columns := numbered("search", "/searches/", display.SearchColumns, "folds")
	columns[slices.IndexFunc(columns, func(c column) bool { return c.name == "score" })].show = func(r display.Row) cell {
		return scoreColumn(r.Get("metric").(string)).show(r)
	}
	c := listing(searches, "No searches. `ctl tune FILE` and `ctl sweep FILE` make them.", columns...).asCards()
	if len(searches) == searchesShown {
		c.Note = fmt.Sprintf("These are the newest %d.", searchesShown)
	}
	return c, err
}

// scoreColumn shows a search's score as a share, unless its metric is not one.
func scoreColumn(metric string) column {
	if metric == "log_loss" {
		return value("score")
	}
	return plain("score%")[0]
}

func (s *Server) searchPage(r *http.Request) (*page, error) {
	id, err := pathID(r)
	if err != nil {
		return nil, err
	}
	return s.pageOfSearch(r, id)
}

// trialsSearchPage stands in for the page of a trial, which is numbered like a job. For any other id it returns notFound.
func (s *Server) trialsSearchPage(r *http.Request, id int64, notFound error) (*page, error) {
	search, err := s.db.SearchOfTrial(r.Context(), id)
	if err != nil || search == 0 {
		return nil, cmp.Or(err, notFound)
	}
	return s.pageOfSearch(r, search)
}

func (s *Server) pageOfSearch(r *http.Request, id int64) (*page, error) {
	search, err := s.db.Search(r.Context(), id)
	if err != nil {
		return nil, err
	}
	d, err := s.db.Dataset(r.Context(), search.DatasetID)
	if err != nil {
		return nil, err
	}
	v, live := searchView{s, r, id, search.Metric}, search.State == db.Running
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
	metric  string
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
	columns := append(numbered("trial", "", "id state"), scoreColumn(v.metric), bars("score", trials))
	for _, name := range display.Varying(display.All(trials), db.SettingColumns()...) {
		columns = append(columns, setting(name))
	}
	c := content{Table: newTable(trials[page.from-1:page.to], append(columns, plain("accuracy% balanced_accuracy% f1% error")...)...)}.asCards()
	page.addTo(&c)
	return c, nil
}
