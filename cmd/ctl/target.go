package main

import (
	"context"
	"encoding/hex"
	"fmt"
	"os"
	"sync"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// target is what a job or a search is to train on: a stored dataset, or one that
// is stored together with the job.
type target struct {
	dataset *db.Dataset
	pending *db.Import
}

// findTarget reads the file that args name or, if there is none, finds the dataset.
func (a *app) findTarget(ctx context.Context, s *sourceFlags, args []string, given choices) (*target, error) {
	if from := given["from"]; from != nil {
		s.from = from[0].(string)
	}
	if len(args) == 0 && s.query == "" {
		return nil, misuse("give a file or a dataset to train on")
	}
	path, err := s.path(args)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); path == "" || path == "-" || err == nil && !info.IsDir() || os.IsPermission(err) {
		return a.importTarget(ctx, s, path)
	}
	if err := a.connect(ctx); err != nil {
		return nil, err
	}
	d, err := a.findDatasetNotFile(ctx, path)
	if err == nil && s.given() != "" {
		return nil, misuse("--%s applies to a file, and %s is a dataset, which never changes", s.given(), d.Ref())
	}
	if err != nil || s.from == "" {
		return &target{dataset: d}, err
	}
	return a.widenTarget(ctx, d, s.from)
}

// widenTarget copies a stored dataset that lacks classes or features of the model that training goes on from.
func (a *app) widenTarget(ctx context.Context, d *db.Dataset, model string) (*target, error) {
	base, err := a.db.BaseOf(ctx, model)
	if err != nil {
		return nil, err
	}
	widened, err := a.db.Widened(ctx, d, base)
	if widened == nil {
		return &target{dataset: d}, err
	}
	a.note("%s differs from the model in its classes or features, so the job trains on a copy that fits", d.Ref())
	widened.AlsoLast = true
	return &target{pending: widened}, nil
}

// findDatasetNotFile finds the dataset that an argument means because it names no file.
func (a *app) findDatasetNotFile(ctx context.Context, ref string) (*db.Dataset, error) {
	d, err := a.db.FindDataset(ctx, ref)
	if db.NotFound(err) {
		return nil, &db.Error{Message: fmt.Sprintf("there is no file or dataset %q", ref), Next: "`ctl dataset list` shows the datasets"}
	}
	return d, err
}

func (a *app) importTarget(ctx context.Context, s *sourceFlags, path string) (*target, error) {
	in, err := a.prepare(ctx, s, path)
	if err != nil {
		return nil, err
	}
	in.AlsoLast = s.from != ""
	t := &target{pending: in}
	if err := a.connect(ctx); err != nil {
		t.close()
		return nil, err
	}
	if has, _ := a.db.HasDataset(ctx, path); !has {
		return t, nil // A path that the server cannot take as text is no dataset either.
	}
	if d, err := a.db.FindDataset(ctx, path); err == nil {
		a.note("%q is both a file and a dataset; using the file (the dataset is %s)", path, d.Ref())
	}
	return t, nil
}

// queue runs submit in a transaction, with the dataset's import if it is pending.
// So a refused job leaves nothing behind.
func (a *app) queue(ctx context.Context, t *target, submit func(tx db.Tx, datasetID int64) error) error {
	if t.pending == nil {
		return a.db.Transact(ctx, func(tx db.Tx) error { return submit(tx, t.dataset.ID) })
	}
	// While the server takes the rows, another core has time to load them.
	preloading, stop := context.WithCancel(ctx)
	var loading sync.WaitGroup
	loading.Go(func() { a.preloadTarget(preloading, t) })
	defer stop()
	d, line, err := a.store(ctx, t.pending, submit)
	if err != nil {
		stop()
	}
	if loading.Wait(); err == nil {
		t.dataset = d
		a.note("%s", line)
	}
	return err
}

// preloadTarget gives the local worker the samples of a pending import, if it has the memory to keep them.
func (a *app) preloadTarget(ctx context.Context, t *target) {
	if draft := t.pending.Draft; a.local != nil {
		a.local.Preload(ctx, hex.EncodeToString(draft.Digest), draft.Shape(), draft.Grouping, func() (*perceptron.Samples, error) { return draft.Load(ctx) })
	}
}

// store imports a dataset, and returns it with a line that says what happened.
func (a *app) store(ctx context.Context, in *db.Import, also func(db.Tx, int64) error) (*db.Dataset, string, error) {
	defer a.progress.end()
	id, created, err := a.db.Import(ctx, *in, also)
	if err != nil {
		return nil, "", err
	}
	// It is stored, and an interruption must not make it seem otherwise.
	d, err := a.db.Dataset(context.WithoutCancel(ctx), id)
	if err != nil {
		return nil, "", err
	}
	what := "imported " + d.Ref()
	if !created {
		what = d.Ref() + " has this content already"
	}
	return d, fmt.Sprintf("%s: %s, %s, %s", what, count(d.Samples, "sample"), count(d.Features, "feature"), count(len(d.Classes), "class")), nil
}

func (t *target) close() {
	if t.pending != nil {
		_ = t.pending.Draft.Close() // It holds only a scratch file.
	}
}
