package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/jobs"
)

func (a *app) jobVerifyCommand() *cobra.Command {
	var all bool
	var digest string
	var cmd *cobra.Command
	cmd = a.command("verify JOB…|FILE…|--all", "Train jobs again, and compare their data, every update and the model with what is stored or archived",
		"  ctl job verify 1\n  ctl job verify --all\n  ctl job verify churn.zip", 0, -1, func(ctx context.Context, args []string) error {
			switch {
			case all == (len(args) > 0):
				return misuse("give the jobs to verify, or --all")
			case cmd.Flags().Changed("digest") && len(args) != 1:
				return misuse("--digest goes with one job")
			case cmd.Flags().Changed("digest") && digest == "":
				return misuse("--digest is empty")
			}
			digest = strings.ToLower(strings.TrimSpace(digest))
			if slices.ContainsFunc(args, isArchive) {
				return a.verifyArchives(ctx, args, digest)
			}
			if i := slices.IndexFunc(args, isFolderPath); i >= 0 {
				return misuse("%s is a folder; give the archives in it, as in %s", args[i], filepath.Join(args[i], "*.zip"))
			}
			ids, err := a.findJobs(ctx, args)
			if err == nil && all {
				ids, err = a.db.JobIDs(ctx)
			}
			if err != nil {
				return err
			}
			return a.verify(ctx, ids, digest, len(args) == 1, all)
		})
	cmd.Flags().BoolVar(&all, "all", false, "verify every job")
	cmd.Flags().StringVar(&digest, "digest", "", "also demand that the model has this `DIGEST`, noted elsewhere")
	return cmd
}

func (a *app) newVerifier() (*audit.Verifier, error) {
	memory, err := jobs.DefaultMemory()
	return &audit.Verifier{DB: a.db, Memory: memory, Progress: func(job, done, total int64) {
		a.progress.show(float64(done)/float64(total), fmt.Sprintf("verifying job %d: %s", job, count(done, "update")))
	}}, err
}

func (a *app) verify(ctx context.Context, ids []int64, digest string, single, all bool) error {
	verifier, err := a.newVerifier()
	if err != nil {
		return err
	}
	verdicts, failed := []audit.Verdict{}, 0
	for _, id := range ids {
		v, err := verifier.Verify(ctx, id)
		if err != nil {
			if err = a.db.UnlessRemoved(ctx, err, id); all && db.NotFound(err) {
				a.note("job %d has been deleted meanwhile", id)
				continue
			}
		}
		if err != nil && (single || ctx.Err() != nil) {
			return fmt.Errorf("job %d could not be verified: %w", id, err)
		} else if err != nil {
			v.Error, _ = db.Describe(err)
		}
		if v, err = demandDigest(v, digest); err != nil {
			return err
		}
		if verdicts = append(verdicts, v); !v.Verified {
			failed++
		}
		if !a.json {
			a.printVerdict(v)
		}
	}
	switch {
	case a.json && single:
		err = a.printJSON(verdicts[0])
	case a.json:
		err = a.printJSON(verdicts)
	case len(ids) == 0:
		a.note("no jobs")
	}
	if err == nil && failed > 0 {
		return fmt.Errorf("%d of %s failed verification", failed, count(len(ids), "job"))
	}
	return err
}

// demandDigest fails a verdict whose digest is not the one given, if one is.
func demandDigest(v audit.Verdict, digest string) (audit.Verdict, error) {
	if v.Verified && digest != "" && v.Digest != digest {
		if strings.HasPrefix(v.Digest, digest) {
			return v, misuse("--digest is only the start of job %d's digest; a proof needs all %d digits", v.JobID, len(v.Digest))
		}
		v.Verified, v.Difference = false, fmt.Sprintf("its digest is %q, and not the one given", v.Digest)
	}
	return v, nil
}

func (a *app) printVerdict(v audit.Verdict) {
	switch {
	case v.Error != "":
		a.say("Job %d COULD NOT BE VERIFIED: %s", v.JobID, v.Error)
	case !v.Verified:
		a.say("Job %d DIFFERS: %s", v.JobID, v.Difference)
	case v.State == db.Succeeded:
		a.say("Job %d is verified: %s, digest %s", v.JobID, count(v.Updates, "update"), v.Digest)
	default:
		a.say("Job %d is verified as far as it got: %s and no model (%s)", v.JobID, count(v.Updates, "update"), v.State)
	}
	_ = a.out.Flush() // Shows each verdict as it comes; close reports a failure.
}
