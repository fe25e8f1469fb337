package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/phrase"
)

const jobsPerPage = 25

func (s *Server) overviewPage(r *http.Request) (*page, error) {
	return &page{Section: "jobs", Title: "Jobs", Panels: []*panel{
		{ID: "queue", Title: "Queue", Columns: 5, Live: true, fill: s.queue},
		{ID: "workers", Title: "Workers", Columns: 7, Live: true, fill: s.workers},
		s.jobsPanel(r, 0),
	}}, nil
}

func (s *Server) queue(ctx context.Context) (content, error) {
	queues, err := s.db.Queues(ctx)
	c := listing(queues, "Nothing is queued or running.", plain(db.Columns[db.Queue]()...)...)
	for _, q := range queues {
		if q.Workers == 0 {
			c.Warning += noWorker(q.Queue) + " "
		}
	}
	return c, err
}

func noWorker(queue string) string {
	return fmt.Sprintf("No worker is alive on the queue %s. `worker --queue %s` starts one.", asProse(queue), asProse(phrase.ShellWord(queue)))
}

func (s *Server) workers(ctx context.Context) (content, error) {
	workers, err := s.db.Workers(ctx, false)
	return listing(workers, "No worker is alive.", numbered("worker", "", display.WorkerColumns)...), err
}

// jobsPanel lists the jobs on one dataset, or on all if that is 0.
func (s *Server) jobsPanel(r *http.Request, dataset int64) *panel {
	return &panel{ID: "jobs", Title: "Latest jobs", Live: true, fill: func(ctx context.Context) (content, error) {
		before, err := parameter(r, "before", 0)
		if err != nil {
			return content{}, err
		}
		// One more than a page tells whether there is another.
		jobs, err := s.db.Jobs(ctx, db.JobFilter{DatasetID: dataset, Before: before, Limit: jobsPerPage + 1})
		if err != nil {
			return content{}, err
		}
		rows, err := s.withModels(ctx, jobs[:min(len(jobs), jobsPerPage)])
		c := listing(rows, "No jobs. `ctl train FILE` makes one.", numbered("job", "/jobs/", display.JobColumns, display.ScoreColumns, "submitted_at")...)
		newest, older := link{Text: "Newest"}, link{Text: "Older"}
		if before > 0 {
			newest.Href = "?before="
		}
		if len(jobs) > jobsPerPage {
			older.Href = fmt.Sprint("?before=", jobs[jobsPerPage-1].ID)
		}
		if newest.Href != "" || older.Href != "" {
			c.Pager = []link{newest, older}
		}
		return c, err
	}}
}

// withModels returns each job's columns and its model's. The name is the one that the model has now.
func (s *Server) withModels(ctx context.Context, jobs []db.ListedJob) ([]display.Row, error) {
	ids, rows := make([]int64, len(jobs)), make([]display.Row, len(jobs))
	for i, job := range jobs {
		ids[i], rows[i] = job.ID, display.Of(job).Without("name")
	}
	models, err := s.db.Models(ctx, ids, 0)
	for _, m := range models {
		i := slices.Index(ids, m.JobID)
		rows[i] = append(rows[i], display.Of(m)...)
	}
	return rows, err
}
