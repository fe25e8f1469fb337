package web

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/picture"
)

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

// key tells the job from one that gets its id after a failover, or in a database that is made anew.
func (v jobView) key() string { return fmt.Sprint(v.job.Pin()) }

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
	job, err := v.db.Job(ctx, v.job.ID)
	if err != nil {
		return c, err
	}
	c.Figures = fields(display.Of(job).With("time", trainingTime(job)), plain("state updates epochs time")...)
	switch job.State {
	case db.Succeeded:
		models, err := v.db.Models(ctx, []int64{job.ID}, 1)
		for _, m := range models {
			c.Figures = append(c.Figures, fields(m, append(plain(display.ScoreColumns), value("loss").named("model's loss L(w,b)"), value("kept"), value("name"))...)...)
		}
		c.Note = picture.Progress(job) + "."
		return c, err
	case db.Running:
		c.Meter, c.Note = &meter{job.ShareDone()}, job.WaitingFor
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

func trainingTime(job *db.Job) string {
	if job.StartedAt.IsZero() || job.FinishedAt.IsZero() {
		return ""
	}
	took, unit := job.FinishedAt.Sub(job.StartedAt), time.Millisecond
	if took > time.Second {
		unit = 100 * time.Millisecond
	}
	return took.Round(unit).String()
}

func (v jobView) settings(ctx context.Context) (content, error) {
	job, err := v.db.Job(ctx, v.job.ID)
	if err != nil {
		return content{}, err
	}
	var columns []column
	for _, name := range db.Columns[perceptron.Settings]() {
		columns = append(columns, verbatim(name))
	}
	columns = append(columns, plain("from_job queue priority timeout submitted_by submitted_at started_at finished_at")...)
	return content{Fields: fields(job, columns...)}, nil
}

func (v jobView) attempts(ctx context.Context) (content, error) {
	attempts, err := v.db.Attempts(ctx, v.job.ID)
	return listing(attempts, "No worker has claimed the job.", numbered("attempt", "", display.AttemptColumns, "ended_at build")...), err
}
