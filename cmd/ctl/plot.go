package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/picture"
	"perceptrail/internal/plot"
)

var plotKinds = append([]string{"boundary", "curve", "weights"}, picture.QualityKinds...)

// plotRequest is what `ctl plot` was asked for.
type plotRequest struct {
	output, kind, size string
	format             string // svg, png or gif
	view               picture.View
}

func (a *app) plotCommand() *cobra.Command {
	var r plotRequest
	var cmd *cobra.Command
	cmd = a.command("plot JOB... -o FILE", "Draw a job's boundary, weights or curves, or the curves of several jobs together",
		"  ctl plot 1 -o boundary.svg\n  ctl plot 1 -o step3.png --step 3\n  ctl plot 1 -o training.gif\n  ctl plot 1 -o curve.svg --kind curve\n  ctl plot 1 2 -o both.svg --kind roc", 1, picture.MaxJobs,
		func(ctx context.Context, args []string) error {
			if r.output == "-" && a.json {
				return misuse("-o - and --json both write to standard output; give a file, as in -o boundary.svg")
			}
			if len(args) > 1 && !cmd.Flags().Changed("kind") {
				r.kind = "curve"
			}
			if err := r.resolve(len(args), cmd.Flags().Changed("step")); err != nil {
				return err
			}
			others, err := a.findJobs(ctx, args[1:])
			if err != nil {
				return err
			}
			return a.onJob(func(ctx context.Context, id int64) error {
				return a.db.UnlessRemoved(ctx, a.plot(ctx, append([]int64{id}, others...), &r), others...)
			})(ctx, args[:1])
		})
	flags := cmd.Flags()
	flags.StringVarP(&r.output, "output", "o", "", "the `FILE` to write, ending in .svg, .png or .gif; - is SVG on standard output")
	flags.StringVar(&r.kind, "kind", plotKinds[0], "the `KIND` of picture: boundary, weights (by step), curve (updates and loss by epoch; the default for several jobs), roc, precision-recall or calibration")
	flags.Int64Var(&r.view.Step, "step", 0, "draw the weights after step `N`, or stop there (default: the kept weights)")
	flags.StringSliceVar(&r.view.Features, "features", nil, "the `FEATURES` to show, by name or number, with commas (default: the most telling)")
	flags.BoolVar(&r.view.EqualScales, "equal-scales", false, "draw the boundary with equal scales on both axes, and w as its normal vector")
	flags.StringVar(&r.size, "size", fmt.Sprintf("%dx%d", plot.DefaultSize.Width, plot.DefaultSize.Height), "the picture's `WIDTHxHEIGHT`")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("kind", cobra.FixedCompletions(plotKinds, cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}

// resolve checks all that can be checked without the job.
func (r *plotRequest) resolve(jobs int, stepGiven bool) error {
	isCurve := r.kind != "boundary" && r.kind != "weights"
	if r.format = strings.ToLower(strings.TrimPrefix(filepath.Ext(r.output), ".")); r.output == "-" {
		r.format = "svg"
	}
	switch {
	case r.output == "":
		return misuse("give the file to write, as in -o boundary.svg")
	case !slices.Contains([]string{"svg", "png", "gif"}, r.format):
		return misuse("the file's name must end in .svg, .png or .gif, and %q does not", r.output)
	case !slices.Contains(plotKinds, r.kind):
		return misuse("--kind must be %s, not %q", english.WordSeries(plotKinds, "or"), r.kind)
	case jobs > 1 && !isCurve:
		return misuse("--kind %s draws one job; for several, give curve, roc, precision-recall or calibration", r.kind)
	case r.format == "gif" && r.kind != "boundary":
		return misuse("a GIF animates the boundary; write --kind %s as .svg or .png", r.kind)
	case isCurve && (stepGiven || len(r.view.Features) > 0):
		return misuse("--step and --features do not apply to --kind %s", r.kind)
	case r.view.EqualScales && r.kind != "boundary":
		return misuse("--equal-scales applies only to --kind boundary")
	case r.view.Step < 0:
		return misuse("--step must be 0 or more, not %d", r.view.Step)
	case !stepGiven:
		r.view.Step = picture.Kept
	}
	return r.resolveSize()
}

func (r *plotRequest) resolveSize() error {
	width, height, _ := strings.Cut(r.size, "x")
	for side, text := range map[*int]string{&r.view.Width: width, &r.view.Height: height} {
		var err error
		if *side, err = strconv.Atoi(text); err != nil || *side < plot.MinSide || *side > plot.MaxSide {
			return misuse("--size must be WIDTHxHEIGHT, each from %d to %d, not %q", plot.MinSide, plot.MaxSide, r.size)
		}
	}
	return nil
}

func (a *app) plot(ctx context.Context, ids []int64, r *plotRequest) (err error) {
	jobs := make([]*db.Job, len(ids))
	for i, id := range ids {
		if jobs[i], err = a.db.Job(ctx, id); err != nil {
			return err
		}
	}
	pictures, err := r.draw(ctx, a.db, jobs)
	if _, unfit := errors.AsType[*picture.ViewError](err); unfit {
		return usageError{err}
	}
	if err != nil {
		return err
	}
	if pictures[0].Cramped {
		return misuse("--size %s leaves the chart no room beside its text; give a larger one", r.size)
	}
	if r.output == "-" {
		return r.encode(a.out, pictures, nil)
	}
	// The file is touched only once there is a whole picture to put in it.
	var data bytes.Buffer
	fonts := new(plot.Fonts)
	if err := r.encode(&data, pictures, fonts); err != nil {
		return err
	}
	if err := os.WriteFile(r.output, data.Bytes(), 0o666); err != nil {
		return err
	}
	if missing := fonts.Missing(); missing != "" {
		a.note("no font on this system has %q; install one (for Chinese, fonts-wqy-microhei or Noto Sans CJK), or write an .svg", missing)
	}
	return a.reportPlot(ids, r, pictures)
}

// draw returns a GIF's frames, or else one picture.
func (r *plotRequest) draw(ctx context.Context, database *db.DB, jobs []*db.Job) (plot.Animation, error) {
	job := jobs[0]
	one := func(p *plot.Picture, err error) (plot.Animation, error) { return plot.Animation{p}, err }
	switch r.kind {
	case picture.ROC, picture.PrecisionRecall, picture.Calibration:
		return one(r.drawQuality(ctx, database, jobs))
	case "curve":
		if len(jobs) > 1 {
			return one(picture.Curves(ctx, database, jobs, r.view.Size))
		}
		return one(picture.Curve(ctx, database, job, r.view.Size))
	case "weights":
		return one(picture.Weights(ctx, database, job, r.view))
	}
	scene, err := picture.NewScene(ctx, database, job)
	if err != nil {
		return nil, err
	}
	if r.format == "gif" {
		return scene.Animate(ctx, job, r.view)
	}
	return one(scene.Boundary(ctx, job, r.view))
}

func (r *plotRequest) drawQuality(ctx context.Context, database *db.DB, jobs []*db.Job) (_ *plot.Picture, err error) {
	qualities := make([]*picture.Quality, len(jobs))
	for i, job := range jobs {
		if qualities[i], err = picture.LoadQuality(ctx, database, job); err != nil {
			return nil, err
		}
	}
	return picture.DrawQuality(r.kind, r.view.Size, qualities...), nil
}

func (r *plotRequest) encode(w io.Writer, pictures plot.Animation, fonts *plot.Fonts) error {
	switch r.format {
	case "gif":
		return pictures.WriteGIF(w, fonts)
	case "png":
		return pictures[0].WritePNG(w, fonts)
	}
	_, err := io.WriteString(w, pictures[0].SVG())
	return err
}

func (a *app) reportPlot(ids []int64, r *plotRequest, pictures plot.Animation) error {
	last := pictures[len(pictures)-1]
	row := display.Row{}.With("job_id", ids[0]).With("job_ids", ids).With("file", r.output).With("kind", r.kind).With("frames", len(pictures)).
		With("title", last.Title).With("notes", append([]string{}, last.Notes...))
	what := last.Title
	if r.format == "gif" {
		what = count(len(pictures), "frame") + ", from step 0. " + what
	}
	return a.report(row, "Wrote %s. %s", r.output, strings.Join(append([]string{what + "."}, last.Notes...), " "))
}
