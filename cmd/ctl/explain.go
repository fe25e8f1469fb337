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
	"perceptrail/internal/perceptron"
)

type explainFlags struct {
	source      *sourceFlags
	row, sample int
	features    []float64
	bySample    bool
	limit       uint
}

func (a *app) modelExplainCommand() *cobra.Command {
	var f explainFlags
	cmd := a.command("explain MODEL [FILE]", "Split one prediction's score by feature, or by training sample",
		"  ctl model explain churn customers.csv --row 3\n  ctl model explain 1 --features 3,3 --by-sample", 1, 2,
		a.connected(func(ctx context.Context, args []string) error {
			p, err := a.loadPredictor(ctx, args[0])
			if err != nil {
				return err
			}
			if len(args) == 1 && f.source.query == "" && f.sample == 0 && f.features == nil {
				a.note("no row is given, so this is the model as a whole; give a FILE, --sample or --features for one prediction")
				return a.showModel(ctx, p.Model, f.limit)
			}
			x, err := a.chooseRow(ctx, &p, &f, args[1:])
			if err != nil {
				return err
			}
			return a.explain(ctx, &p, &f, x)
		}))
	cmd.Flags().IntVar(&f.row, "row", 1, "explain row `N` of the file, not counting its header")
	cmd.Flags().IntVar(&f.sample, "sample", 0, "explain sample `N` of the model's own dataset")
	cmd.Flags().Float64SliceVar(&f.features, "features", nil, "explain these `VALUES`, one for each feature")
	cmd.Flags().BoolVar(&f.bySample, "by-sample", false, "split by the training samples whose updates made the score, as for a kernel")
	f.source = addReadFlags(cmd)
	return addLimitFlag(cmd, &f.limit, 20)
}

var errRowFound = errors.New("the row is found")

func (a *app) chooseRow(ctx context.Context, p *predictor, f *explainFlags, args []string) (x perceptron.Vector, err error) {
	fromRows := len(args) > 0 || f.source.query != ""
	switch d := p.Dataset; {
	case f.features != nil && f.sample != 0 || fromRows && (f.features != nil || f.sample != 0):
		return x, misuse("give one of a file, --sample and --features")
	case f.features != nil && len(f.features) != d.Features:
		return x, misuse("--features has %s, and the model takes %d", count(len(f.features), "value"), d.Features)
	case slices.ContainsFunc(f.features, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }):
		return x, misuse("--features must be finite numbers")
	case f.features != nil:
		return perceptron.Vector{Values: f.features}, nil
	case !fromRows && (f.sample < 1 || f.sample > d.Samples):
		return x, misuse("--sample must be from 1 to %d, not %d", d.Samples, f.sample)
	case !fromRows:
		return a.db.SampleFeatures(ctx, d, f.sample)
	}
	rows := 0
	err = a.eachRow(ctx, p, f.source, args, false, func(s *dataset.Sample) error {
		if rows++; rows != f.row {
			return nil
		}
		x = perceptron.Vector{Indices: slices.Clone(s.Indices), Values: slices.Clone(s.Values)}
		return errRowFound
	})
	if errors.Is(err, errRowFound) {
		return x, nil
	}
	return x, cmp.Or(err, fmt.Errorf("there is no row %d: there are %s", f.row, count(rows, "row")))
}

func (a *app) explain(ctx context.Context, p *predictor, f *explainFlags, x perceptron.Vector) error {
	scores, err := p.scorer.Scores(x)
	if err != nil {
		return err
	}
	prediction, plane := perceptron.Decide(scores), 0
	if len(scores) > 1 {
		plane = prediction
	}
	split, columns := a.db.ExplainRecords, []string{"feature", "value", "weight", "contribution"}
	if f.bySample || !p.Job.Linear() {
		split, columns = a.db.InfluenceRecords, []string{"sample", "key", "line", "label", "updates", "contribution"}
	}
	parts, err := split(ctx, p.Job.ID, x)
	if err != nil {
		return err
	}
	label, class := p.Dataset.Classes[prediction], p.Weights[plane].Class
	record := db.Record{}.With("job_id", p.Job.ID).With("prediction", label).With("score", scores[plane])
	total := fmt.Sprintf("The score for %q is %s", class, number(scores[plane]))
	if p.Job.Mistake == perceptron.MistakeRival {
		others := slices.Clone(scores)
		others[plane] = math.Inf(-1)
		rival := perceptron.Decide(others)
		name, lead := p.Weights[rival].Class, scores[plane]-scores[rival]
		parts = subtract(partsOf(parts, class), partsOf(parts, name), columns[0])
		record, total = record.With("rival", name).With("lead", lead), fmt.Sprintf("Its score leads that of %q by %s", name, number(lead))
	} else {
		parts = partsOf(parts, class)
	}
	if a.json {
		return a.printJSON(record.With("parts", parts))
	}
	a.say("The prediction is %q. %s, of which the largest parts are:", label, total)
	a.say("")
	size := func(r db.Record) float64 { return math.Abs(r.Get("contribution").(float64)) }
	slices.SortStableFunc(parts, func(r, s db.Record) int { return cmp.Compare(size(s), size(r)) })
	if f.limit > 0 {
		parts = parts[:min(len(parts), int(f.limit))]
	}
	for _, part := range parts {
		if part.Get(columns[0]) == nil {
			part.Set("feature", "(bias)")
			part.Set("sample", "(start)")
		}
	}
	a.printColumns(parts, columns...)
	a.noteLimit(len(parts), f.limit)
	return nil
}

func partsOf(parts []db.Record, class string) []db.Record {
	return slices.DeleteFunc(slices.Clone(parts), func(r db.Record) bool { return r.Get("class") != class })
}

// subtract turns the parts of a score into those of its lead over a rival's, matching them by a column.
func subtract(parts, rivals []db.Record, by string) []db.Record {
	own := map[any]db.Record{}
	for _, part := range parts {
		own[part.Get(by)] = part
	}
	for _, rival := range rivals {
		part, both := own[rival.Get(by)]
		if !both {
			parts = append(parts, rival)
			rival.Set("contribution", 0-rival.Get("contribution").(float64)) // Only a split by sample can lack a part.
			continue
		}
		for _, field := range rival {
			switch field.Name {
			case "weight", "contribution":
				part.Set(field.Name, part.Get(field.Name).(float64)-field.Value.(float64))
			case "updates":
				part.Set(field.Name, part.Get(field.Name).(int64)+field.Value.(int64))
			}
		}
	}
	return parts
}
