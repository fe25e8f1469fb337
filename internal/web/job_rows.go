package web

import (
	"context"
	"fmt"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
)

// qualityColumns are what a list of jobRows shows of their models.
var qualityColumns = plain("accuracy% auc key_metric measured_on")

// nameColumn shows the name that a job's model has now, as a link, or else the one that the job was given.
var nameColumn = column{"name", func(r display.Row) cell {
	if name, ok := r.Get("model_name").(string); ok {
		return cell{Text: name, Href: modelPath(name)}
	}
	return cellOf(r.Get("name"))
}}

// jobRows returns the columns of those of some jobs that exist, with their durations and their models' columns.
func (s *Server) jobRows(ctx context.Context, ids []int64) ([]display.Row, error) {
	jobs, err := s.db.JobsByID(ctx, ids)
	if err != nil || len(jobs) == 0 {
		return nil, err
	}
	models, err := s.db.Models(ctx, ids, 0)
	if err != nil {
		return nil, err
	}
	summaries, byJob := map[int64]db.Summary{}, map[int64]display.Row{}
	for _, m := range models {
		summaries[m.JobID], byJob[m.JobID] = m.Summary, modelRow(m.ModelRow)
	}
	headlines, err := model.LoadHeadlines(ctx, s.db, summaries)
	rows := make([]display.Row, len(jobs))
	for i, job := range jobs {
		rows[i] = append(display.Of(job).With("duration", trainingTime(&job.Job)), byJob[job.ID]...)
		if h, ok := headlines[job.ID]; ok && h.Metric != "accuracy" && h.Metric != "auc" {
			rows[i] = rows[i].With("key_metric", fmt.Sprintf("%s %.3f", heading(h.Metric), h.Score))
		}
	}
	return rows, err
}

// modelRow returns a model's columns, with its fairest accuracy and the samples which that is about.
func modelRow(m db.ModelRow) display.Row {
	row := display.Of(m)
	accuracy, on := m.TrainAccuracy, "training"
	switch m.Fairest() {
	case db.OnHeldOut:
		accuracy, on = *m.HoldoutAccuracy, "held out"
	case db.OnOutOfFold:
		accuracy, on = *m.OutOfFoldAccuracy, "out of fold"
	}
	// A job has a threshold too, which is the goal that this one meets.
	return row.Without("name", "threshold").With("model_name", row.Get("name")).With("accuracy", accuracy).With("measured_on", on)
}
