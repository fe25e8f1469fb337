package audit

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/parquet-go/parquet-go"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
)

// A Parquet writer holds a row group in memory. These limits keep one to about 30 MB.
const (
	groupUpdates = 1 << 20
	groupBytes   = 32 << 20
)

// Export is an archive that is to be written.
type Export struct {
	DB *db.DB
	// Jobs must have finished, and be on one dataset.
	Jobs []int64
	// Program names the build that writes it.
	Program string
	// Report writes the page for people to read.
	Report func(ctx context.Context, w io.Writer, jobs []*db.Job) error
	// Progress, if not nil, is told how many updates have been written.
	Progress db.Progress
}

// Write writes the archive, and returns its jobs in order. After an error, what it wrote is no archive.
func (e *Export) Write(ctx context.Context, w io.Writer) ([]*db.Job, error) {
	jobs, err := e.finishedJobs(ctx)
	if err != nil {
		return nil, err
	}
	// A row that is still there after a failover vouches for all that was committed before it.
	ctx = jobs[len(jobs)-1].Pin().On(ctx)
	m := manifest{manifestHead: manifestHead{archiveKind, archiveVersion}, CreatedAt: time.Now().UTC().Truncate(time.Second), Program: e.Program}
	contents := map[string]func(io.Writer) error{
		samplesEntry: func(w io.Writer) error { return e.writeSamples(ctx, w, jobs[0].DatasetID) },
		updatesEntry: func(w io.Writer) (err error) {
			m.Jobs, err = e.writeUpdates(ctx, w, jobs)
			return err
		},
		reportEntry: func(w io.Writer) error { return e.Report(ctx, w, jobs) },
		manifestEntry: func(w io.Writer) (err error) {
			if m.DatasetRecord, err = e.DB.DatasetRecord(ctx, jobs[0].DatasetID); err != nil {
				return err
			}
			encoder := json.NewEncoder(w)
			encoder.SetIndent("", " ")
			return encoder.Encode(m)
		},
	}
	var sums []byte
	contents[sumsEntry] = func(w io.Writer) error {
		_, err := w.Write(sums)
		return err
	}
	archive := zip.NewWriter(w)
	for _, name := range append(slices.Clip(summedEntries), sumsEntry) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: m.CreatedAt}
		if name == samplesEntry || name == updatesEntry {
			header.Method = zip.Store // Parquet is packed already, and is read in place.
		}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		hash := sha256.New()
		if err := contents[name](io.MultiWriter(entry, hash)); err != nil {
			return nil, e.DB.UnlessRemoved(ctx, err, e.Jobs...)
		}
		sums = appendSum(sums, hash.Sum(nil), name)
	}
	return jobs, archive.Close()
}

// appendSum appends a line as sha256sum writes it.
func appendSum(sums, sum []byte, name string) []byte { return fmt.Appendf(sums, "%x  %s\n", sum, name) }

func (e *Export) finishedJobs(ctx context.Context) (jobs []*db.Job, err error) {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(e.Jobs))) {
		job, err := e.DB.Job(ctx, id)
		switch {
		case err != nil:
			return nil, err
		case !job.Finished():
			return nil, &db.Error{Message: fmt.Sprintf("job %d has not finished", id), Next: fmt.Sprintf("wait for it, or run `ctl job cancel %d`", id)}
		case len(jobs) > 0 && job.DatasetID != jobs[0].DatasetID:
			return nil, &db.Error{
				Message: fmt.Sprintf("jobs %d and %d are on different datasets, and an archive holds the jobs of one dataset", jobs[0].ID, id),
				Next:    "write an archive for each dataset",
			}
		}
		jobs = append(jobs, job)
	}
	return jobs, nil
}

func (e *Export) writeSamples(ctx context.Context, w io.Writer, datasetID int64) error {
	d, err := e.DB.Dataset(ctx, datasetID)
	if err != nil {
		return err
	}
	file := parquet.NewGenericWriter[sampleRow](w, parquet.Compression(&parquet.Snappy))
	rows, held := make([]sampleRow, 1), 0
	err = e.DB.EachSample(ctx, d, func(s *dataset.Sample) error {
		rows[0] = sampleRow{Sample: rows[0].Sample + 1, Line: s.Line, Label: s.Label, Features: s.Values, Indices: db.FromOne(s.Indices)}
		if s.HasKey {
			rows[0].Key = &s.Key
		}
		if s.HasGroup {
			rows[0].GroupKey = &s.Group
		}
		if _, err := file.Write(rows); err != nil {
			return err
		}
		if held += 16 + len(s.Label) + len(s.Key) + len(s.Group) + 8*len(s.Values) + 4*len(s.Indices); held < groupBytes {
			return nil
		}
		held = 0
		return file.Flush()
	})
	if err != nil {
		return err
	}
	return file.Close()
}

// writeUpdates writes each job's log, and returns its record as of the same moment.
func (e *Export) writeUpdates(ctx context.Context, w io.Writer, jobs []*db.Job) (records []*db.JobRecord, err error) {
	var done, total int64
	for _, job := range jobs {
		total += job.Updates
	}
	file := parquet.NewGenericWriter[updateRow](w, parquet.Compression(&parquet.Snappy), parquet.MaxRowsPerRowGroup(groupUpdates))
	for _, job := range jobs {
		err := e.DB.ReadJob(ctx, job.ID, func(stored *db.StoredJob) error {
			if !stored.Job.FinishedAt.Equal(job.FinishedAt) {
				return fmt.Errorf("job %d was retried while it was being exported", job.ID)
			}
			record, err := stored.Record(ctx)
			if records = append(records, record); err != nil {
				return err
			}
			return eachStretch(ctx, stored, func(rows []updateRow) error {
				if done += int64(len(rows)); e.Progress != nil {
					e.Progress(done, max(done, total))
				}
				_, err := file.Write(rows)
				return err
			})
		})
		if err != nil {
			return nil, err
		}
	}
	return records, file.Close()
}

// eachStretch passes on a job's whole log in parts. It returns a *db.DamageError if rows are missing.
func eachStretch(ctx context.Context, stored *db.StoredJob, each func([]updateRow) error) error {
	job, found := stored.Job, int64(0)
	span := db.Span{After: math.MinInt64, To: math.MaxInt64, Limit: int(min(max(job.Updates, 0)+1, 1<<16))}
	for rows := make([]updateRow, span.Limit); len(rows) == span.Limit; {
		updates, err := stored.Updates(ctx, span)
		if err != nil {
			return err
		}
		rows = rows[:len(updates)]
		for i, u := range updates {
			rows[i], span.After = updateRow{job.ID, u.Step, u.Epoch, u.Visit, u.Sample, int32(u.Class), u.Score}, u.Step
		}
		if err := each(rows); err != nil {
			return err
		}
		found += int64(len(rows))
	}
	if found != job.Updates {
		return db.Damaged("job %d is damaged: it records %d updates, and its log has %d", job.ID, job.Updates, found)
	}
	return nil
}
