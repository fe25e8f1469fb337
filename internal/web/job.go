package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"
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
	if v.job, err = s.db.Job(r.Context(), id); db.NotFound(err) {
		return s.trialsSearchPage(r, id, err)
	} else if err != nil {
		return nil, err
	}
	if v.dataset, err = s.db.Dataset(r.Context(), v.job.DatasetID); err != nil {
		return nil, err
	}
	return &page{Section: "jobs", Title: fmt.Sprint("Job ", id), Lead: datasetCell(v.dataset), Panels: v.panels()}, nil
}

// key tells the job from one that gets its id after a failover, or in a database that is made anew.
func (v jobView) key() string { return fmt.Sprint(v.job.Pin()) }

// Up to about so few rows or values, a panel takes some tens of milliseconds.
const few = 20_000

// panels leads with the boundary where that shows the whole model, and else with the model's quality.
func (v jobView) panels() []*panel {
	job, d := v.job, v.dataset
	classes := int64(len(d.Classes))
	large := job.Updates > few || d.StoredValues*classes > few
	// Many weights have few snapshots, so a step is rebuilt from a long stretch of the log.
	wide := int64(d.Features)*classes > few
	slowBoundary := large && (wide || !job.Linear()) || d.Samples > few && picture.MayScanLabels(d)
	updates := &panel{ID: "updates", Title: "Updates", Columns: 5, fill: v.updates}
	boundary := []*panel{{ID: "boundary", Title: "Boundary", Columns: 7, Slow: slowBoundary, fill: v.boundary}, updates}
	suspects := &panel{ID: "suspects", Title: "Suspects", Slow: large, fill: v.suspectSamples}
	if v.listsWeights() && (d.Features > 2 || classes > 2) {
		// The updates are too wide to stand beside the boundary.
		boundary, updates.Columns, suspects.Columns = slices.Insert(boundary, 1, suspects), 0, 5
	} else {
		boundary = append(boundary, suspects)
	}
	training := []*panel{
		{ID: "curve", Title: "Curve", Columns: 6, Slow: job.Epochs > few, fill: v.curve},
		{ID: "weights", Title: "Weights", Columns: 6, Slow: large, fill: v.weights},
	}
	quality := v.qualityPanels(large, wide)
	body := slices.Concat(quality, training, boundary)
	if d.Features <= 2 {
		body = slices.Concat(boundary[:2], training, quality, boundary[2:])
	} else if job.State != db.Succeeded {
		body = slices.Concat(training, quality, boundary)
	}
	panels := slices.Concat([]*panel{{ID: "progress", Title: "Progress", fill: v.progress}}, body, []*panel{
		{ID: "settings", Title: "Settings", fill: v.settings},
		{ID: "attempts", Title: "Attempts", fill: v.attempts},
	})
	for _, p := range panels {
		p.Live = !job.Finished()
	}
	return v.withGram(panels)
}

func (v jobView) qualityPanels(large, wide bool) []*panel {
	job := v.job
	features := &panel{ID: "strongest", Title: "Strongest features", Columns: 6, Slow: wide, fill: v.strongest}
	if v.dataset.Features <= 2 {
		features = &panel{ID: "coefficients", Title: "Coefficients", Columns: 6, Slow: wide, fill: v.coefficients}
	}
	panels := []*panel{{ID: "confusion", Title: "Confusion matrix", Columns: 6, Slow: wide, fill: v.confusion}, features}
	if job.Finished() && job.State != db.Succeeded {
		return panels
	}
	kinds := picture.QualityKinds
	if job.CalibrationFolds == 0 && job.Init != perceptron.InitModel {
		kinds = []string{picture.ROC, picture.PrecisionRecall}
	}
	for _, kind := range kinds {
		panels = append(panels, v.qualityPanel(v.request, kind, 12/len(kinds), large || job.CalibrationFolds > 0, job))
	}
	if job.Bins > 0 && job.Linear() {
		panels = append(panels, &panel{ID: "effects", Title: "Binned columns", Slow: wide, fill: v.effects})
	}
	return panels
}

func (v jobView) progress(ctx context.Context) (c content, err error) {
	job, err := v.db.Job(ctx, v.job.ID)
	if err != nil {
		return c, err
	}
	c.Figures = fields(display.Of(job).With("time", trainingTime(job)), plain("state updates epochs time")...)
	search, err := v.db.SearchWonBy(ctx, job.ID)
	if err != nil {
		return c, err
	}
	if search != 0 {
		c.Figures = append(c.Figures, field{"winner of", cell{Text: fmt.Sprint("search ", search), Href: fmt.Sprint("/searches/", search)}})
	}
	switch job.State {
	case db.Succeeded:
		models, err := v.db.Models(ctx, []int64{job.ID}, 1)
		for _, m := range models {
			auc := plain("auc")[0].named("out of fold AUC")
			if m.HoldoutAccuracy != nil {
				auc.name = "holdout AUC"
			}
			figures := append(plain(display.ScoreColumns, "out_of_fold_accuracy%"), auc)
			if job.Preset == perceptron.PresetTextbook {
				figures = append(figures, value("loss").named("model's loss L(w,b)"), value("kept"))
			}
			c.Figures = append(c.Figures, fields(modelRow(m.ModelRow), append(figures, nameColumn)...)...)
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
		columns = append(columns, setting(name))
	}
	columns = append(columns, plain("from_job queue priority timeout submitted_by submitted_at started_at finished_at")...)
	return content{Fields: fields(job, columns...)}, nil
}

func (v jobView) attempts(ctx context.Context) (content, error) {
	attempts, err := v.db.Attempts(ctx, v.job.ID)
	return listing(attempts, "No worker has claimed the job.", numbered("attempt", "", display.AttemptColumns, "ended_at build")...).asCards(), err
}
