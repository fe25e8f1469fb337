package audit

import (
	"context"
	"fmt"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// VerifyArchive is Verify for each job of an archive. It needs no database.
func (v *Verifier) VerifyArchive(ctx context.Context, a *Archive) ([]Verdict, error) {
	verdicts := make([]Verdict, len(a.jobs))
	for i, j := range a.jobs {
		digest, err := v.compareArchived(ctx, j, nil)
		verdict := Verdict{JobID: j.job.ID, State: j.job.State, Updates: j.job.Updates, Digest: digest}
		if verdicts[i], err = verdict.after(err); err != nil {
			return nil, fmt.Errorf("verify job %d: %w", j.job.ID, err)
		}
	}
	return verdicts, nil
}

func (v *Verifier) compareArchived(ctx context.Context, j *archivedJob, restored *db.RestoredJob) (digest string, err error) {
	if !bounded(j.job.Settings) {
		return "", db.Damaged("jobs: its settings are past their limits")
	}
	if j.job.Format != 1 && len(j.record.Tables["setups"]) > 0 {
		// An import would store them in place of the means that training gives.
		return "", db.Damaged("setups: only a job in format 1 has its means in an archive")
	}
	err = recovered(func() (err error) {
		digest, err = v.compare(ctx, &subject{job: j.job, begun: j.begun, data: j.archive.dataset, rows: j, restored: restored})
		return err
	})
	return digest, err
}

// bounded reports whether the settings that size a job's work are within what resolve_settings
// allows, for which an archive has no database to ask. A row of tasks also has only one margin.
func bounded(s perceptron.Settings) bool {
	within := func(n, most int32) bool { return n >= 0 && n <= most }
	return within(s.Degree, 100) && within(s.Bins, 256) && within(s.CalibrationFolds, 100) &&
		s.Holdout >= 0 && s.Holdout < 1 && (s.Margin == 0 || s.RelativeMargin == 0)
}

// Imported says what became of one job of an archive.
type Imported struct {
	JobID      int64 `json:"job_id"`
	ArchivedID int64 `json:"archived_id"`
	// Created is false if the database had the job already.
	Created bool   `json:"created"`
	Dataset string `json:"dataset"`
	Updates int64  `json:"updates"`
	Digest  string `json:"digest,omitempty"`
}

// Import stores the jobs of an archive in v.DB, marked with its name, or on any error none. It trains
// each again for the rows that an archive leaves out, and a difference is a *db.DamageError.
// Call VerifyArchive first, so that a bad archive writes nothing that has to be rolled back.
func (v *Verifier) Import(ctx context.Context, a *Archive, name string) (imported []Imported, err error) {
	d := a.dataset
	encoding, err := d.record.Encoding(d.details)
	if err != nil {
		return nil, err
	}
	err = v.DB.Restore(ctx, name, d.record, d.checkedSamples(ctx, encoding), func(r *db.Restoration) error {
		for _, j := range a.jobs {
			job, err := v.importJob(ctx, r, j)
			if err != nil {
				return fmt.Errorf("import job %d: %w", j.job.ID, err)
			}
			imported = append(imported, job)
		}
		return nil
	})
	return imported, err
}

func (v *Verifier) importJob(ctx context.Context, r *db.Restoration, j *archivedJob) (Imported, error) {
	job := Imported{ArchivedID: j.job.ID, Dataset: r.Dataset.Ref(), Updates: j.job.Updates}
	model, err := j.record.Model()
	if err != nil {
		return job, err
	} else if len(model.Summaries) > 0 {
		job.Digest = model.Summaries[0].Digest
	}
	if job.JobID, err = r.Find(ctx, j.job, job.Digest); err != nil || job.JobID != 0 {
		return job, err
	}
	restored, err := r.Begin(ctx, j.record)
	if err != nil {
		return job, err
	}
	job.JobID, job.Created = restored.ID, true
	_, err = v.compareArchived(ctx, j, restored)
	return job, err
}
