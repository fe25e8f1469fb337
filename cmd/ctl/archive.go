package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/report"
	"perceptrail/internal/version"
)

func (a *app) jobExportCommand() *cobra.Command {
	var path string
	cmd := a.command("export JOB… -o FILE", "Write finished jobs of one dataset to an archive, with their samples, updates and a report",
		"  ctl job export churn -o churn.zip", 1, -1, func(ctx context.Context, args []string) error {
			if isStdout(path) {
				return misuse("name the archive with -o FILE")
			}
			ids, err := a.findJobs(ctx, args)
			if err != nil {
				return err
			}
			jobs, sum, err := a.writeArchive(ctx, path, ids)
			if err != nil {
				return err
			}
			ids = ids[:0]
			var updates int64
			for _, job := range jobs {
				ids, updates = append(ids, job.ID), updates+job.Updates
			}
			return a.report(display.Row{}.With("archive", path).With("sha256", sum).With("jobs", ids).With("updates", updates),
				"Wrote %s with %s to %s, whose SHA-256 is %s", count(len(jobs), "job"), count(updates, "update"), path, sum)
		})
	cmd.Flags().StringVarP(&path, "output", "o", "", "write the archive, a zip file, to `FILE`")
	return cmd
}

// writeArchive writes an archive whole or not at all, and returns its jobs and its SHA-256.
func (a *app) writeArchive(ctx context.Context, path string, ids []int64) (jobs []*db.Job, sum string, err error) {
	export := audit.Export{
		DB: a.db, Jobs: ids, Program: version.String(), Progress: a.showCount("exporting", "updates"),
		Report: func(ctx context.Context, w io.Writer, jobs []*db.Job) error { return report.Write(ctx, w, a.db, jobs) },
	}
	hash := sha256.New()
	err = writeFile(path, func(w io.Writer) (err error) {
		jobs, err = export.Write(ctx, io.MultiWriter(w, hash))
		return err
	})
	return jobs, hex.EncodeToString(hash.Sum(nil)), err
}

// onArchive opens an archive and verifies its jobs, with no database, and then calls do.
func (a *app) onArchive(ctx context.Context, path string, do func(*audit.Verifier, *audit.Archive, []audit.Verdict) error) error {
	verifier, err := a.newVerifier()
	if err != nil {
		return err
	}
	archive, err := audit.OpenArchive(ctx, path, verifier.Memory)
	if err != nil {
		return err
	}
	defer archive.Close()
	verdicts, err := verifier.VerifyArchive(ctx, archive)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return do(verifier, archive, verdicts)
}

// firstDifference returns an error if a job has failed verification.
func firstDifference(path string, verdicts []audit.Verdict) error {
	for _, v := range verdicts {
		if !v.Verified {
			return fmt.Errorf("%s failed verification: job %d differs: %s", path, v.JobID, v.Difference)
		}
	}
	return nil
}

func (a *app) jobImportCommand() *cobra.Command {
	return a.command("import FILE", "Verify an archive, and restore its jobs with their dataset, logs and models", "  ctl job import churn.zip", 1, 1,
		func(ctx context.Context, args []string) error {
			return a.onArchive(ctx, args[0], func(verifier *audit.Verifier, archive *audit.Archive, verdicts []audit.Verdict) error {
				if err := firstDifference(args[0], verdicts); err != nil {
					return &db.Error{Message: err.Error(), Next: "nothing was imported"}
				}
				if err := a.connect(ctx); err != nil {
					return err
				}
				verifier.DB, verifier.Progress = a.db, func(job, done, total int64) {
					a.showCount(fmt.Sprint("importing job ", job), "updates")(done, total)
				}
				imported, err := verifier.Import(ctx, archive, strings.ToValidUTF8(filepath.Base(args[0]), "?"))
				if err != nil {
					return err
				}
				return a.printImported(imported)
			})
		})
}

func (a *app) printImported(imported []audit.Imported) error {
	if a.json {
		return a.printJSON(imported)
	}
	for _, job := range imported {
		if job.Created {
			a.say("Imported job %d on dataset %s, with %s. It is job %d in the archive.", job.JobID, job.Dataset, count(job.Updates, "update"), job.ArchivedID)
		} else {
			a.say("Job %d on dataset %s is here already. It is job %d in the archive.", job.JobID, job.Dataset, job.ArchivedID)
		}
	}
	return nil
}

var unsafeInFileName = regexp.MustCompile(`[^A-Za-z0-9_]+`)

// archiveSound is archiveInto, but leaves out the jobs that are damaged, and returns their verdicts.
func (a *app) archiveSound(ctx context.Context, folder string, ids []int64) (where db.Archived, damaged []audit.Verdict, err error) {
	where, failure := a.archiveInto(ctx, folder, ids)
	if _, onDisk := errors.AsType[*os.PathError](failure); failure == nil || onDisk {
		return where, nil, failure
	}
	// Damage can stop any step of writing or reading an archive, and not every step knows whose it is.
	verifier, err := a.newVerifier()
	if err != nil {
		return where, nil, err
	}
	verifier.DB = a.db
	var sound []int64
	for _, id := range ids {
		switch verdict, err := verifier.Verify(ctx, id); {
		case err != nil:
			return where, nil, failure
		case verdict.Verified:
			sound = append(sound, id)
		default:
			damaged = append(damaged, verdict)
		}
	}
	if damaged == nil {
		return where, nil, failure
	}
	if sound != nil {
		where, err = a.archiveInto(ctx, folder, sound)
	}
	return where, damaged, err
}

// archiveInto writes jobs of one dataset to a new archive in a folder. Once it returns, the archive
// has been read back and verified, and will outlast a loss of power.
func (a *app) archiveInto(ctx context.Context, folder string, ids []int64) (where db.Archived, err error) {
	job, err := a.db.Job(ctx, ids[0])
	if err != nil {
		return where, err
	}
	d, err := a.db.Dataset(ctx, job.DatasetID)
	if err != nil {
		return where, err
	}
	if folder, err = filepath.Abs(folder); err != nil {
		return where, err
	}
	if err := makeFolder(folder); err != nil {
		return where, err
	}
	// The random part keeps another run, or another database, from replacing the file.
	name := cmp.Or(strings.Trim(unsafeInFileName.ReplaceAllString(d.Name, "-"), "-"), "dataset")
	path := filepath.Join(folder, fmt.Sprintf("%.80s-v%d-jobs-%d-%d-%s.zip", name, d.Version, slices.Min(ids), slices.Max(ids), strings.ToLower(rand.Text()[:10])))
	_, sum, err := a.writeArchive(ctx, path, ids)
	if err != nil {
		return where, err
	}
	err = a.onArchive(ctx, path, func(_ *audit.Verifier, _ *audit.Archive, verdicts []audit.Verdict) error {
		return firstDifference("the new archive of dataset "+d.Ref(), verdicts)
	})
	if err != nil {
		return where, errors.Join(err, os.Remove(path))
	}
	return db.Archived{Archive: path, ArchiveSHA256: sum}, syncFolder(folder)
}

// makeFolder is os.MkdirAll, but syncs the entry of each folder that it makes.
func makeFolder(path string) error {
	parent := filepath.Dir(path)
	if _, err := os.Stat(path); !errors.Is(err, os.ErrNotExist) || parent == path {
		return err
	}
	if err := makeFolder(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o777); err != nil {
		return err
	}
	return syncFolder(parent)
}

// syncFolder writes a folder's entries to the disk.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil // It refuses to sync a folder that was opened for reading.
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
