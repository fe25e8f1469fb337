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

func (s *Server) overviewPage(r *http.Request) (*page, error) {
	return &page{Section: "jobs", Title: "Jobs", Panels: []*panel{
		{ID: "queue", Title: "Queue", Columns: 5, Live: true, fill: s.queue},
		{ID: "workers", Title: "Workers", Columns: 7, Live: true, fill: s.workers},
		s.jobsPanel(r, ""),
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
	columns := numbered("worker", "", display.WorkerColumns)
	columns[slices.IndexFunc(columns, func(c column) bool { return c.name == "jobs" })] = column{"running", runningJobs}
	return listing(workers, "No worker is alive.", columns...).asCards(), err
}

// runningJobs links to what a worker runs. A trial's address leads to its search.
func runningJobs(worker display.Row) cell {
	c := cell{Style: "prose"}
	for _, id := range worker.Get("jobs").([]int64) {
		c.Links = append(c.Links, link{fmt.Sprint("job ", id), fmt.Sprint("/jobs/", id)})
	}
	return c
}
