package web

import (
	"context"
	"fmt"
	"net/http"
	"reflect"
	"regexp"
	"strings"
	"time"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/picture"
)

// settingNames are the columns of jobs and trials that bear on training.
var settingNames = func() (names []string) {
	wordStart := regexp.MustCompile(`\B[A-Z]`)
	for _, field := range reflect.VisibleFields(reflect.TypeFor[perceptron.Settings]()) {
		names = append(names, strings.ToLower(wordStart.ReplaceAllString(field.Name, "_$0")))
	}
	return names
}()

// jobView fills the panels of one request for a job's page.
type jobView struct {
	*Server
	request *http.Request
	job     *db.Job
	dataset *db.Dataset
}

func (s *Server) jobPage(r *http.Request) (*page, error) {
	id, err := pathID(r)
	if err != nil {
		return nil, err
	}
	v := jobView{Server: s, request: r}
	if v.job, err = s.db.Job(r.Context(), id); err != nil {
		return nil, err
	}
	if v.dataset, err = s.db.Dataset(r.Context(), v.job.DatasetID); err != nil {
		return nil, err
	}
	return &page{Section: "jobs", Title: fmt.Sprint("Job ", id), Lead: datasetCell(v.dataset), Panels: v.panels()}, nil
}

// key tells the job from one that gets its id in a database that is made anew while the server runs.
func (v jobView) key() string { return fmt.Sprint(v.job.ID, *v.dataset, v.job.Settings) }

func (v jobView) panels() []*panel {
	// Up to about so many rows or values, a panel takes a few tens of milliseconds.
	const few = 20_000
	job, d := v.job, v.dataset
	classes := int64(len(d.Classes))
	large := job.Updates > few || d.StoredValues*classes > few
	// Many weights have few snapshots, so a step is rebuilt from a long stretch of the log.
	wide := int64(d.Features)*classes > few
	slowBoundary := large && (wide || !job.Linear()) || d.Samples > few && picture.MayScanLabels(d)
	updates := &panel{ID: "updates", Title: "Updates", Columns: 5, fill: v.updates}
	coefficients := &panel{ID: "coefficients", Title: "Coefficients", Columns: 5, Slow: wide, fill: v.coefficients}
	suspects := &panel{ID: "suspects", Title: "Suspects", Columns: 7, Slow: large, fill: v.suspectSamples}
	beside, below := updates, coefficients
	if v.listsWeights() && (d.Features > 2 || classes > 2) {
		// The table is too wide to stand beside the boundary.
		beside, below, updates.Columns, suspects.Columns = coefficients, updates, 0, 0
	}
	panels := []*panel{
		{ID: "progress", Title: "Progress", fill: v.progress},
		{ID: "boundary", Title: "Boundary", Columns: 7, Slow: slowBoundary, fill: v.boundary},
		beside,
		{ID: "curve", Title: "Curve", Columns: 6, Slow: job.Epochs > few, fill: v.curve},
		{ID: "weights", Title: "Weights", Columns: 6, Slow: large, fill: v.weights},
		below,
		suspects,
		{ID: "settings", Title: "Settings", fill: v.settings},
		{ID: "attempts", Title: "Attempts", fill: v.attempts},
	}
	for _, p := range panels {
		p.Live = !job.Finished()
	}
	return panels
}

func (v jobView) progress(ctx context.Context) (c content, err error) {
	record, err := v.db.JobRecord(ctx, v.job.ID)
	if err != nil {
		return c, err
	}
	c.Figures = fields(record, stateColumn(), value("updates"), value("epochs"), column{"time", trainingTime})
	switch job := v.job; job.State {
	case db.Succeeded:
		model, err := v.db.ModelRecord(ctx, job.ID)
		c.Figures = append(c.Figures, fields(model, share("train_accuracy"), share("holdout_accuracy"), value("loss").named("model's loss L(w,b)"), value("kept"), value("name"))...)
		c.Note = picture.Progress(job) + "."
		return c, err
	case db.Running:
		c.Meter, c.Note = &meter{limitShare(job)}, job.WaitingFor
	case db.Queued:
		alive, err := v.db.WorkerAlive(ctx, job.Queue)
		if c.Note = job.WaitingFor; !alive {
			c.Warning = noWorker(job.Queue)
		}
		return c, err
	case db.Failed:
		c.Warning = job.Error
	case db.Cancelled:
		c.Note = fmt.Sprintf("`ctl job retry %d` goes on from its last checkpoint.", job.ID)
	}
	return c, nil
}

// limitShare returns how near a job is to the first of its limits. It may converge before that.
func limitShare(job *db.Job) float64 {
	share := float64(job.Epochs) / float64(job.MaxEpochs)
	if job.MaxUpdates > 0 {
		share = max(share, float64(job.Updates)/float64(job.MaxUpdates))
	}
	return min(share, 1)
}

func trainingTime(job db.Record) cell {
	started, begun := job.Get("started_at").(time.Time)
	finished, ended := job.Get("finished_at").(time.Time)
	if !begun || !ended {
		return cell{}
	}
	took, unit := finished.Sub(started), time.Millisecond
	if took > time.Second {
		unit = 100 * time.Millisecond
	}
	return cell{Text: took.Round(unit).String()}
}

func (v jobView) settings(ctx context.Context) (content, error) {
	record, err := v.db.JobRecord(ctx, v.job.ID)
	var columns []column
	for _, name := range settingNames {
		columns = append(columns, verbatim(name))
	}
	columns = append(columns, verbatim("from_job").linked("/jobs/", "from_job"))
	columns = append(columns, plain("queue", "priority", "timeout", "submitted_by", "submitted_at", "started_at", "finished_at")...)
	return content{Fields: fields(record, columns...)}, err
}

func (v jobView) attempts(ctx context.Context) (content, error) {
	records, err := v.db.AttemptRecords(ctx, v.job.ID)
	return listing(records, "No worker has claimed the job.", verbatim("id").named("attempt"), verbatim("worker_id"), value("outcome").styled("state"),
		value("first_step"), value("last_step"), value("started_at"), value("ended_at"), value("build"), value("error")), err
}
