package web

import (
	"context"
	"fmt"
	"net/http"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
)

const datasetsPerPage, classesShown = 50, 30

func (s *Server) datasetsPage(r *http.Request) (*page, error) {
	fill := func(ctx context.Context) (content, error) { return s.datasets(ctx, r) }
	return &page{Section: "datasets", Title: "Datasets", Panels: []*panel{{ID: "datasets", Title: "Every version", fill: fill}}}, nil
}

func (s *Server) datasets(ctx context.Context, r *http.Request) (content, error) {
	total, err := s.db.DatasetCount(ctx)
	if err != nil {
		return content{}, err
	}
	page, err := stretchOf(r, 1, datasetsPerPage, total)
	if err != nil {
		return content{}, err
	}
	datasets, err := s.db.Datasets(ctx, page.from-1, datasetsPerPage)
	columns := plain(display.DatasetColumns, "imported_by")[1:] // The name leads to the dataset, so its id is left out.
	columns[0] = columns[0].linked("/datasets/", "id")
	c := listing(datasets, "No datasets. `ctl dataset import FILE` makes one.", columns...).asCards()
	page.addTo(&c)
	return c, err
}

func (s *Server) datasetPage(r *http.Request) (*page, error) {
	ref := r.PathValue("ref")
	if !storable(ref) {
		return nil, errNoPage
	}
	d, err := s.db.FindDataset(r.Context(), ref)
	if err != nil {
		return nil, err
	}
	v := datasetView{s, r, d}
	return &page{Section: "datasets", Title: d.Ref(), Panels: []*panel{
		{ID: "about", Title: "About", Columns: 7, fill: v.about},
		{ID: "classes", Title: "Classes", Columns: 5, fill: v.classes},
		{ID: "samples", Title: "Samples", fill: v.samples},
		s.jobsPanel(r, d.Ref()),
	}}, nil
}

// datasetView fills the panels of one request for a dataset's page.
type datasetView struct {
	*Server
	request *http.Request
	dataset *db.Dataset
}

func (v datasetView) about(ctx context.Context) (content, error) {
	details, err := v.db.DatasetDetails(ctx, v.dataset.ID)
	if err != nil {
		return content{}, err
	}
	record := display.Of(details)
	return content{
		Figures: fields(record.With("class_count", int64(len(v.dataset.Classes))), value("samples"), value("features"), value("class_count").named("classes")),
		Fields: fields(record, value("imported_by"), value("imported_at"), value("sparse"),
			value("source").styled("prose"), value("feature_names").styled("prose"), value("digest").styled("code")),
	}, nil
}

func (v datasetView) classes(ctx context.Context) (content, error) {
	d, err := v.db.Dataset(ctx, v.dataset.ID) // Read again, so that the panel can show its SQL.
	if err != nil {
		return content{}, err
	}
	classes := display.Classes(d)
	classes = classes[:min(len(classes), classesShown)]
	c := content{Table: newTable(classes, append(plain(display.ClassColumns), bars("share", classes))...)}
	if len(v.dataset.Classes) > classesShown {
		c.Note = fmt.Sprintf("These are the first %d.", classesShown)
	}
	return c, nil
}
