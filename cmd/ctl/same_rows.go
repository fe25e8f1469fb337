package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/db"
	"perceptrail/internal/model"
)

// sameRows gives several models the same labelled rows: those that the user chose or, if there are
// none, held-out samples that no model was trained on.
type sameRows struct {
	app    *app
	source *sourceFlags
	args   []string
	stream *os.File // a copy of standard input or of a pipe
}

// openSameRows reads at once what could not be read twice. Close the result.
func (a *app) openSameRows(ctx context.Context, source *sourceFlags, args []string, key string) (r *sameRows, err error) {
	r = &sameRows{app: a, source: source, args: args}
	if !source.chosen(args) {
		return r, nil
	}
	path, err := source.path(args)
	if err != nil {
		return nil, err
	}
	source.read.Progress = a.showReading
	switch info, missing := os.Stat(path); {
	case path == "":
		source.spool, err = a.db.SpoolQuery(ctx, source.query, &key)
	case path == "-":
		err = r.keep(ctx, func() (io.ReadCloser, error) { return io.NopCloser(a.stdin), nil })
	case missing == nil && !info.Mode().IsRegular() && !info.IsDir():
		err = r.keep(ctx, func() (io.ReadCloser, error) { return os.Open(path) })
	}
	if err != nil {
		r.close()
		return nil, err
	}
	return r, nil
}

// keep copies a stream. It gives up on Ctrl-C, which does not end a read that is waiting.
func (r *sameRows) keep(ctx context.Context, open func() (io.ReadCloser, error)) (err error) {
	if r.stream, err = formats.UnlinkedFile(); err != nil {
		return fmt.Errorf("keep a copy of the rows: %w", err)
	}
	done := make(chan error, 1)
	go func() {
		from, err := open()
		if err == nil {
			defer from.Close()
			_, err = io.Copy(r.stream, from)
		}
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (r *sameRows) close() {
	// Both hold only a scratch file.
	if r.stream != nil {
		_ = r.stream.Close()
	}
	if r.source.spool != nil {
		_ = r.source.spool.Close()
	}
}

// A measured is a model's figures, with the row of perceptron.evaluations that will record them.
type measured struct {
	*model.Measurement
	record *db.Evaluation
}

// measure measures each model, and says in words which the rows were.
func (r *sameRows) measure(ctx context.Context, command string, models ...*model.Model) (all []measured, on string, err error) {
	measure, source := r.measureChosen, r.source.describe(r.args)
	if on = r.source.shortName(r.args); !r.source.chosen(r.args) {
		unseen, err := model.FindUnseen(ctx, r.app.db, models...)
		if err != nil {
			return nil, "", err
		} else if unseen == nil {
			return nil, "", noUnseenRows(models)
		}
		on = "the held-out samples of " + unseen.Dataset.Ref()
		if len(models) > 1 {
			on += " that neither model was trained on"
		}
		source = on
		measure = func(ctx context.Context, m *model.Model) (*model.Measurement, error) {
			return m.Measure(on, unseen.Rows(ctx, r.app.db, m))
		}
	}
	for _, m := range models {
		measurement, err := measure(ctx, m)
		if err = r.app.db.UnlessRemoved(ctx, err, m.Job.ID); err != nil {
			return nil, "", fmt.Errorf("job %d: %w", m.Job.ID, err)
		}
		all = append(all, measured{measurement, m.Record(measurement.Evaluation, command, source)})
	}
	if len(all) == 2 {
		all[0].record.ComparedWith, all[1].record.ComparedWith = &models[1].Job.ID, &models[0].Job.ID
	}
	return all, on, nil
}

func noUnseenRows(models []*model.Model) error {
	message := fmt.Sprintf("job %d has no held-out samples that it was certainly not trained on", models[0].Job.ID)
	if len(models) > 1 {
		message = fmt.Sprintf("there are no held-out samples that neither job %d nor job %d was trained on, as far as their splits and keys tell", models[0].Job.ID, models[1].Job.ID)
	}
	return &db.Error{Message: message, Next: "give a file, a dataset or --query with labelled rows that are new"}
}

// chosenRows reads the rows that the user chose, from their start.
func (r *sameRows) chosenRows(ctx context.Context, m *model.Model) model.Rows {
	return func(each func(*dataset.Sample) error) error {
		args := r.args
		if r.stream != nil {
			if _, err := r.stream.Seek(0, io.SeekStart); err != nil {
				return err
			}
			r.app.stdin, args = struct{ io.Reader }{r.stream}, []string{"-"}
		}
		return r.app.rows(ctx, m, r.source, args, true)(each)
	}
}

// measureChosen also says whether the model was trained on the rows. If it cannot tell, TrainedLines is nil.
func (r *sameRows) measureChosen(ctx context.Context, m *model.Model) (e *model.Measurement, err error) {
	a := r.app
	var exposure model.Exposure
	if e, err = m.Measure(r.source.shortName(r.args), exposure.Watch(r.chosenRows(ctx, m))); err != nil {
		return nil, err
	}
	e.TrainedLines, e.Overlap, err = exposure.Trained(ctx, a.db, m)
	switch o := e.Overlap; {
	case db.Forbidden(err):
		e.TrainedLines, e.Overlap, err = nil, model.Overlap{}, nil
		a.note("this role may not read samples, so it cannot tell whether job %d was trained on these rows", m.Job.ID)
	case err != nil:
		return nil, err
	case e.TrainingRows:
		a.note("job %d was trained on these rows, so its figures flatter it", m.Job.ID)
	case o.TrainedKeys > 0:
		a.note("job %d was trained on %d of these rows' %s, so its figures may flatter it", m.Job.ID, o.TrainedKeys, count(o.Keys, "key"))
	case o.TrainedGroups > 0:
		a.note("job %d was trained on %d of these rows' %s, so its figures may flatter it", m.Job.ID, o.TrainedGroups, count(o.Groups, "group"))
	case len(e.TrainedLines) > 0:
		a.note("job %d was trained on samples that equal %d of these rows, so its figures may flatter it", m.Job.ID, len(e.TrainedLines))
	}
	if e.Unlabelled > 0 {
		a.note("left out %s with no label", count(e.Unlabelled, "row"))
	}
	return e, err
}

// chosen reports whether the user gave any rows.
func (s *sourceFlags) chosen(args []string) bool { return len(args) > 0 || s.query != "" }

// shortName is what a sentence calls the chosen rows.
func (s *sourceFlags) shortName(args []string) string {
	if len(args) > 0 {
		return args[0]
	}
	return "the query"
}

// describe is what a record calls them.
func (s *sourceFlags) describe(args []string) string {
	return strings.ToValidUTF8(cmp.Or(s.query, s.shortName(args)), "?")
}
