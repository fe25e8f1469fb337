package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"perceptrail/internal/dataset"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/model"
	"perceptrail/internal/perceptron"
)

type explainFlags struct {
	source      *sourceFlags
	row, sample int
	features    []float64
	bySample    bool
	byFeature   bool
	limit       uint
}

func (a *app) modelExplainCommand() *cobra.Command {
	var f explainFlags
	cmd := a.command("explain MODEL [FILE]", "Split one prediction's score by column, by feature or by training sample",
		"  ctl model explain churn customers.csv --row 3\n  ctl model explain 1 --features 3,3 --by-sample", 1, 2,
		a.connected(func(ctx context.Context, args []string) error {
			m, err := model.Load(ctx, a.db, args[0])
			if err != nil {
				return err
			}
			if len(args) == 1 && f.source.query == "" && f.sample == 0 && f.features == nil {
				a.note("no row is given, so this is the model as a whole; give a FILE, --sample or --features for one prediction")
				return a.db.UnlessRemoved(ctx, a.showModel(ctx, m.Model, f.limit), m.Job.ID)
			}
			x, err := a.chooseRow(ctx, m, &f, args[1:])
			if err != nil {
				return err
			}
			return a.db.UnlessRemoved(ctx, a.explain(ctx, m, &f, x), m.Job.ID)
		}))
	cmd.Flags().IntVar(&f.row, "row", 1, "explain row `N` of the file, not counting its header")
	cmd.Flags().IntVar(&f.sample, "sample", 0, "explain sample `N` of the model's own dataset")
	cmd.Flags().Float64SliceVar(&f.features, "features", nil, "explain these `VALUES`, one for each feature")
	cmd.Flags().BoolVar(&f.bySample, "by-sample", false, "split by the training samples whose updates made the score, as for a kernel")
	cmd.Flags().BoolVar(&f.byFeature, "by-feature", false, "split by feature, as each weight times its value, and not by column")
	cmd.PreRunE = excludes("by-sample", "by-feature")
	f.source = addReadFlags(cmd)
	return addLimitFlag(cmd, &f.limit, 20)
}

var errRowFound = errors.New("the row is found")

func (a *app) chooseRow(ctx context.Context, m *model.Model, f *explainFlags, args []string) (x model.Row, err error) {
	fromRows := len(args) > 0 || f.source.query != ""
	switch d := m.Dataset; {
	case f.features != nil && f.sample != 0 || fromRows && (f.features != nil || f.sample != 0):
		return x, misuse("give one of a file, --sample and --features")
	case f.features != nil && len(f.features) != d.Features:
		return x, misuse("--features has %s, and the model takes %d", count(len(f.features), "value"), d.Features)
	case slices.ContainsFunc(f.features, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }):
		return x, misuse("--features must be finite numbers")
	case f.features != nil:
		return model.Row{Features: perceptron.Vector{Values: f.features}}, nil
	case !fromRows && (f.sample < 1 || f.sample > d.Samples):
		return x, misuse("--sample must be from 1 to %d, not %d", d.Samples, f.sample)
	case !fromRows:
		samples, err := a.db.Samples(ctx, d, []int32{int32(f.sample)})
		if len(samples) == 0 {
			return x, cmp.Or(err, db.Damaged("dataset %s is damaged: sample %d is missing", d.Ref(), f.sample))
		}
		return model.Row{Features: samples[0].Features}, nil
	}
	rows := 0
	m.Encoding.KeepCells = true
	err = a.rows(ctx, m, f.source, args, false)(func(s *dataset.Sample) error {
		if rows++; rows != f.row {
			return nil
		}
		x = model.Row{Features: perceptron.Vector{Indices: s.Indices, Values: s.Values}.Clone(), Cells: s.Cells}
		return errRowFound
	})
	if errors.Is(err, errRowFound) {
		return x, nil
	}
	return x, cmp.Or(err, fmt.Errorf("there is no row %d: there are %s", f.row, count(rows, "row")))
}

func (a *app) explain(ctx context.Context, m *model.Model, f *explainFlags, row model.Row) error {
	if m.Job.Linear() && !f.bySample && !f.byFeature {
		return a.explainByColumn(ctx, m, row, f.limit)
	}
	x := row.Features
	split, unnamed, header := a.db.PartsByFeature, "(bias)", []string{"feature", "value", "weight", "contribution"}
	if f.bySample || !m.Job.Linear() && !f.byFeature {
		split, unnamed, header = a.db.PartsBySample, "(start)", []string{"sample", "key", "line", "label", "updates", "contribution"}
	}
	parts, err := split(ctx, m.Job.ID, x)
	if err != nil {
		return err
	}
	e, err := m.Explain(x, parts)
	if err != nil {
		return err
	}
	if a.json {
		return a.printJSON(e)
	}
	total := fmt.Sprintf("The score for %q is %s", e.Class, number(e.Score))
	if e.Lead != nil {
		total = fmt.Sprintf("Its score leads that of %q by %s", e.Rival, number(*e.Lead))
	}
	a.say("The prediction is %q. %s, of which the largest parts are:", e.Prediction, total)
	a.say("")
	slices.SortStableFunc(e.Parts, func(p, q db.Part) int { return cmp.Compare(math.Abs(q.Contribution), math.Abs(p.Contribution)) })
	var rows []display.Row
	for _, p := range upTo(e.Parts, f.limit) {
		row := display.Row{}.With(header[0], cmp.Or(p.Name(), unnamed)).With("contribution", p.Contribution)
		if p.OfFeature != nil {
			rows = append(rows, slices.Concat(row, display.Of(p.OfFeature)))
		} else {
			rows = append(rows, slices.Concat(row, display.Of(p.OfSample)))
		}
	}
	a.printColumns(rows, header...)
	a.noteLimit(len(rows), f.limit)
	return nil
}
