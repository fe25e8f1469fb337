package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"perceptrail/internal/db"
)

// deleteFlags are shared by every command that deletes.
type deleteFlags struct{ yes, named, dryRun bool }

func (f *deleteFlags) add(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().BoolVarP(&f.yes, "yes", "y", false, "do not ask first")
	cmd.Flags().BoolVar(&f.named, "named", false, "also delete named models, and those that a rollback would return to")
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "only show what would be deleted")
	return cmd
}

func (a *app) jobDeleteCommand() *cobra.Command {
	var f deleteFlags
	return f.add(a.command("delete JOB…", "Delete finished jobs with their logs and models, and record who did", "  ctl job delete 3 4 --yes", 1, -1,
		a.connected(func(ctx context.Context, args []string) error {
			ids, err := parseIDs("job", args)
			if err != nil {
				return err
			}
			resumed, err := a.unpurged(ctx, func(r db.Removed) bool { return r.Kind == "job" && slices.Contains(ids, r.ObjectID) })
			if err != nil {
				return err
			}
			ids = slices.DeleteFunc(ids, func(id int64) bool {
				return slices.ContainsFunc(resumed, func(r db.Removed) bool { return r.ObjectID == id })
			})
			return a.remove(ctx, f, db.RemoveJobs(ids, f.named), resumed)
		})))
}

func (a *app) datasetDeleteCommand() *cobra.Command {
	var f deleteFlags
	var cascade bool
	cmd := a.command("delete DATASET", "Delete one version of a dataset, and record who did", "  ctl dataset delete lihang.csv@1 --cascade", 1, 1,
		a.connected(func(ctx context.Context, args []string) error {
			resumed, err := a.unpurged(ctx, func(r db.Removed) bool {
				name, _, _ := strings.Cut(r.Name, "@")
				return r.Kind == "dataset" && slices.Contains([]string{name, r.Name, fmt.Sprint(r.ObjectID)}, args[0])
			})
			if err != nil {
				return err
			}
			if len(resumed) > 0 {
				// The name may mean an earlier version by now, which must stay.
				return a.remove(ctx, f, db.RemoveJobs(nil, false), resumed)
			}
			d, err := a.db.FindDataset(ctx, args[0])
			if err != nil {
				return err
			}
			return a.remove(ctx, f, db.RemoveDataset(d.ID, cascade, f.named), nil)
		}))
	cmd.Flags().BoolVar(&cascade, "cascade", false, "delete its jobs, logs and models too")
	return f.add(cmd)
}

func (a *app) dbPruneCommand() *cobra.Command {
	var f deleteFlags
	var olderThan, folder string
	var cmd *cobra.Command
	cmd = a.command("prune --older-than TIME", "Delete old jobs and searches, sparing named models, rollback targets and all datasets",
		"  ctl db prune --older-than 90d --dry-run\n  ctl db prune --older-than 90d --archive /srv/archives", 0, 0, func(ctx context.Context, _ []string) error {
			age, err := parseDuration(olderThan)
			if err != nil {
				return misuse("--older-than: %w", err)
			}
			if cmd.Flags().Changed("archive") && folder == "" {
				return misuse("--archive is empty")
			}
			if err := a.connect(ctx); err != nil {
				return err
			}
			removal, err := a.db.RemoveOld(ctx, age.(time.Duration), f.named)
			if err != nil {
				return err
			}
			var differences []string
			if folder != "" {
				removal.Archive = func(ctx context.Context, jobs []int64) (where db.Archived, kept []int64, err error) {
					where, damaged, err := a.archiveSound(ctx, folder, jobs)
					for _, v := range damaged {
						kept, differences = append(kept, v.JobID), append(differences, fmt.Sprintf("job %d differs: %s", v.JobID, v.Difference))
					}
					return where, kept, err
				}
			}
			resumed, err := a.db.Unpurged(ctx)
			if err != nil {
				return err
			}
			if err := a.remove(ctx, f, removal, resumed); err != nil || differences == nil {
				return err
			}
			return &db.Error{
				Message: fmt.Sprintf("kept %s that failed verification: %s", count(len(differences), "job"), strings.Join(differences, "; ")),
				Next:    "restore what is damaged from a backup, or delete it with `ctl job delete`, which writes no archive",
			}
		})
	cmd.Flags().StringVar(&olderThan, "older-than", "", "delete what finished more than this `TIME` ago, such as 12h or 90d")
	cmd.Flags().StringVar(&folder, "archive", "", "first write and verify an archive of each dataset's jobs in the folder `DIR`")
	return f.add(cmd)
}

// unpurged returns the objects that a command means, and that an interrupted run of it has half deleted.
func (a *app) unpurged(ctx context.Context, meant func(db.Removed) bool) ([]db.Removed, error) {
	all, err := a.db.Unpurged(ctx)
	return slices.DeleteFunc(all, func(r db.Removed) bool { return !meant(r) }), err
}

// remove carries a removal out, and finishes every earlier one. Of those, it reports the resumed ones.
func (a *app) remove(ctx context.Context, f deleteFlags, removal db.Removal, resumed []db.Removed) (err error) {
	if !f.dryRun {
		if err := a.db.RequireDeleter(ctx); err != nil {
			return err
		}
	}
	var preview []db.Removed
	if !f.yes || f.dryRun {
		if preview, err = a.db.Preview(ctx, removal); err != nil {
			return err
		}
		if f.dryRun {
			return a.printRemovals("Would delete", append(resumed, preview...))
		}
		if len(preview) > 0 {
			if err := a.confirm(ctx, preview); err != nil {
				return err
			}
		}
	}
	removed, err := a.db.Remove(ctx, removal, preview, a.showCount("deleting", "objects"))
	if err == nil {
		err = a.db.Purge(ctx, a.showCount("purging logs and samples", "rows"))
	}
	removed = append(resumed, removed...)
	if err == nil {
		return a.printRemovals("Deleted", removed)
	}
	if len(removed) == 0 {
		return err
	}
	message, _ := db.Describe(err)
	message, next := fmt.Sprintf("stopped after deleting %s: %s", count(len(removed), "object"), message), "the same command goes on from there"
	if ctx.Err() != nil {
		return &interruption{"interrupted after deleting " + count(len(removed), "object"), next}
	}
	return &db.Error{Message: message, Next: next}
}

func (a *app) showCount(action, things string) db.Progress {
	return func(done, total int64) {
		a.progress.show(float64(done)/float64(total), fmt.Sprintf("%s: %s of %s %s", action, humanize.Comma(done), humanize.Comma(total), things))
	}
}

func (a *app) printRemovals(verb string, removals []db.Removed) error {
	if a.json || len(removals) == 0 {
		return a.printRows(removals, "nothing to delete")
	}
	for _, r := range removals {
		a.say("%s %s", verb, describeRemoval(r))
	}
	for _, line := range describeInheritors(removals) {
		a.say("%s", line)
	}
	return nil
}

func describeRemoval(r db.Removed) string {
	what := fmt.Sprint(r.Kind, " ", r.ObjectID)
	var job struct {
		Updates *int64
		Names   []string
	}
	_ = json.Unmarshal(r.Details, &job) // The server wrote it, and it is an object.
	if r.Name != "" {
		what += fmt.Sprintf(" (%q", r.Name)
		for _, name := range job.Names {
			if name != r.Name {
				what += fmt.Sprintf(", %q", name)
			}
		}
		what += ")"
	}
	if job.Updates != nil {
		what += " with " + count(*job.Updates, "update")
	}
	if r.Archive != "" {
		what += ", archived in " + r.Archive
	}
	return what
}

// describeInheritors lists the jobs that outlive a dataset although they hold what was learned from it.
func describeInheritors(removals []db.Removed) (lines []string) {
	for _, r := range removals {
		var details struct {
			Inheritors []struct {
				JobID int64 `json:"job_id"`
				Name  string
			}
		}
		_ = json.Unmarshal(r.Details, &details) // The server wrote it, and it is an object.
		for _, job := range details.Inheritors {
			what := fmt.Sprint("job ", job.JobID)
			if job.Name != "" {
				what += fmt.Sprintf(" (%q)", job.Name)
			}
			lines = append(lines, fmt.Sprintf("The model of %s inherits from %q through --from, and is not deleted.", what, r.Name))
		}
	}
	return lines
}

func (a *app) confirm(ctx context.Context, preview []db.Removed) error {
	for _, r := range preview {
		a.note("  %s", describeRemoval(r))
	}
	for _, line := range describeInheritors(preview) {
		a.note("%s", line)
	}
	a.progress.watch("")
	fmt.Fprint(a.stderr, "Delete the above for good? [y/N] ")
	answer := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(a.stdin).ReadString('\n') // No answer is a no.
		answer <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case word := <-answer:
		if !isTerminal(a.stdin) {
			a.note("")
		}
		if word != "y" && word != "yes" {
			return &db.Error{Message: "nothing was deleted", Next: "answer y, or pass --yes"}
		}
		return nil
	}
}
