package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/picture"
)

// compareView fills the panels of one request to compare jobs.
type compareView struct {
	*Server
	request *http.Request
	ids     []int64
	jobs    []*db.Job
}

func (s *Server) comparePage(r *http.Request) (*page, error) {
	ids, err := comparedJobs(r)
	if err != nil {
		return nil, err
	}
	v := compareView{Server: s, request: r, ids: ids}
	var numbers []string
	var live, long bool
	for _, id := range ids {
		job, err := s.db.Job(r.Context(), id)
		if err != nil {
			return nil, err
		}
		v.jobs, numbers = append(v.jobs, job), append(numbers, fmt.Sprint(id))
		live, long = live || !job.Finished(), long || job.Epochs > few
	}
	tableColumns := 6
	if len(ids) > 3 {
		tableColumns = 0
	}
	panels := []*panel{
		{ID: "results", Title: "Results", Columns: tableColumns, fill: v.results},
		{ID: "settings", Title: "Settings", Columns: tableColumns, fill: v.settings},
		{ID: "curve", Title: "Curves", Columns: 6, Slow: long, fill: v.curves},
	}
	for _, kind := range picture.QualityKinds {
		panels = append(panels, s.qualityPanel(r, kind, 6, true, v.jobs...))
	}
	for _, p := range panels {
		p.Live = live
	}
	return &page{Section: "jobs", Title: english.PluralWord(len(ids), "Job", "") + " " + english.WordSeries(numbers, "and"), Panels: panels}, nil
}

// comparedJobs reads ?jobs=1,2, or ?jobs=1&jobs=2 as a form sends it.
func comparedJobs(r *http.Request) (ids []int64, err error) {
	for text := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(r.URL.Query()["jobs"], " "), ",", " ")) {
		id, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return nil, &refusal{http.StatusBadRequest, fmt.Sprintf("jobs must be jobs' numbers with commas between them, and %q is not one", text)}
		}
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
		if len(ids) > picture.MaxJobs {
			return nil, &refusal{http.StatusBadRequest, fmt.Sprintf("at most %d jobs can be compared at once", picture.MaxJobs)}
		}
	}
	if ids == nil {
		return nil, &refusal{http.StatusBadRequest, "tick some jobs in the list, or give their numbers, as in /compare?jobs=1,2"}
	}
	return ids, nil
}

// sideBySide has a column for each job, and a row for each of the columns given that holds anything.
func sideBySide(jobs []display.Row, columns ...column) *table {
	t := &table{Header: []cell{{}}, Style: "compared"}
	for _, job := range jobs {
		t.Header = append(t.Header, cell{Text: fmt.Sprint("job ", job.Get("id")), Href: fmt.Sprint("/jobs/", job.Get("id"))})
	}
	for _, c := range columns {
		cells := []cell{{Text: heading(c.name)}}
		for _, job := range jobs {
			cells = append(cells, c.show(job))
		}
		if slices.ContainsFunc(cells[1:], cell.filled) {
			t.Rows = append(t.Rows, row{Cells: cells})
		}
	}
	return t
}

func (v compareView) results(ctx context.Context) (c content, err error) {
	jobs, err := v.jobRows(ctx, v.ids)
	c.Table = sideBySide(jobs, slices.Concat(plain("dataset"), []column{nameColumn},
		plain("state key_metric accuracy% measured_on auc average_precision log_loss train_accuracy% stop_reason epochs updates duration submitted_by error"))...)
	if len(display.Varying(jobs, "dataset_id", "holdout", "split", "seed", "split_seed", "measured_on")) > 0 {
		c.Note = "These jobs may have been measured on different samples, so a small difference says little."
	}
	return c, err
}

// settings puts those that differ first.
func (v compareView) settings(ctx context.Context) (c content, err error) {
	listed, err := v.db.JobsByID(ctx, v.ids)
	if err != nil || len(listed) == 0 {
		return c, err
	}
	jobs := display.All(listed)
	varying := display.Varying(jobs, db.SettingColumns()...)
	var differing, shared []column
	for _, name := range db.SettingColumns() {
		if slices.Contains(varying, name) {
			differing = append(differing, setting(name))
		} else {
			shared = append(shared, setting(name))
		}
	}
	var parts []string
	for _, f := range fields(jobs[0], shared...) {
		parts = append(parts, f.Name+" "+asProse(f.Text))
	}
	if c.Note = "The same in all: " + strings.Join(parts, ", ") + "."; differing != nil {
		c.Table = sideBySide(jobs, differing...)
	}
	return c, nil
}

func (v compareView) curves(ctx context.Context) (content, error) {
	size, err := pictureSize(v.request, 574, 460)
	if err != nil {
		return content{}, err
	}
	return pictureContent(picture.Curves(ctx, v.db, v.jobs, size))
}
