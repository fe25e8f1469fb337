package web

import (
	"context"
	"fmt"
	"net/http"

	"github.com/dustin/go-humanize"

	"perceptrail/internal/db"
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
	records, err := s.db.QueueRecords(ctx)
	c := listing(records, "Nothing is queued or running.", plain("queue", "running", "queued", "trials", "workers")...)
	for _, r := range records {
		if r.Get("workers") == int64(0) {
			c.Warning += noWorker(fmt.Sprint(r.Get("queue"))) + " "
		}
	}
	return c, err
}

func noWorker(queue string) string {
	return fmt.Sprintf("No worker is alive on the queue %s. `worker --queue %s` starts one.", asProse(queue), asProse(phrase.ShellWord(queue)))
}

func (s *Server) workers(ctx context.Context) (content, error) {
	records, err := s.db.WorkerRecords(ctx, false)
	memory := value("memory").with(func(c *cell, r db.Record) { c.Text = humanize.IBytes(uint64(r.Get("memory").(int64))) })
	return listing(records, "No worker is alive.", verbatim("id").named("worker"), stateColumn(), value("host"), verbatim("pid"),
		value("queues"), value("jobs").named("running"), value("concurrency").named("slots"), memory), err
}

// jobsPanel lists the jobs on one dataset, or on all if that is 0.
func (s *Server) jobsPanel(r *http.Request, dataset int64) *panel {
	return &panel{ID: "jobs", Title: "Latest jobs", Live: true, fill: func(ctx context.Context) (content, error) {
		before, err := parameter(r, "before", 0)
		if err != nil {
			return content{}, err
		}
		// One more than a page tells whether there is another.
		records, err := s.db.JobPageRecords(ctx, db.JobPage{DatasetID: dataset, Before: before, Limit: jobsPerPage + 1})
		c := listing(records[:min(len(records), jobsPerPage)], "No jobs. `ctl train FILE` makes one.",
			jobColumn(), datasetColumn(), stateColumn(), value("name"), value("stop_reason"), value("epochs"), value("updates"),
			share("train_accuracy"), share("holdout_accuracy"), value("submitted_at"))
		newest, older := link{Text: "Newest"}, link{Text: "Older"}
		if before > 0 {
			newest.Href = "?before="
		}
		if len(records) > jobsPerPage {
			older.Href = fmt.Sprint("?before=", records[jobsPerPage-1].Get("job_id"))
		}
		if newest.Href != "" || older.Href != "" {
			c.Pager = []link{newest, older}
		}
		return c, err
	}}
}
