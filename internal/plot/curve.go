package plot

import (
	"context"
	"fmt"
	"image/color"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
)

// mostPoints is about one point for every two pixels of a line.
const mostPoints = 300

// Curve draws the updates and the loss of each finished epoch. Many epochs are
// drawn as the mean and the range of runs of them.
func Curve(ctx context.Context, database *db.DB, job *db.Job, size Size) (*Picture, error) {
	d, err := database.Dataset(ctx, job.DatasetID)
	if err != nil {
		return nil, err
	}
	length := (job.Epochs-1)/mostPoints + 1
	runs, err := database.EpochRuns(ctx, job.ID, job.Epochs, length)
	if err != nil {
		return nil, err
	}
	h := heading{title: "Updates and loss by epoch", source: source(job, d)}
	if length > 1 {
		h.notes = []string{fmt.Sprintf("Each point is the mean of %s, and the band is their range.", phrase.Count(length, "epoch"))}
	}
	if len(runs) == 0 {
		return emptyPicture(size, h, job, "No epoch has finished."), nil
	}
	p, room := newPicture(size, h)
	p.drawSubtitle(Progress(job))
	updates := func(r db.EpochRun) db.Spread { return r.Updates }
	loss := func(r db.EpochRun) db.Spread { return r.Loss }
	epochs := axis{title: "epoch", span: span{1, float64(max(job.Epochs, 2))}.padded(0.02), counts: true}
	charts := newCharts(room, epochs,
		axis{title: "updates", span: spanOf(runs, updates), counts: true},
		axis{title: "epoch's loss: Σ −y·s over its updates", span: spanOf(runs, loss)})
	drawRuns(p, charts[0], hue(1), runs, updates)
	drawRuns(p, charts[1], hue(0), runs, loss)
	charts[1].drawXTitle(p)
	return p, nil
}

// Progress says how far a job has come and, if it has stopped, why.
func Progress(job *db.Job) string {
	ending := map[string]string{
		perceptron.StopConverged: "Converged after ", perceptron.StopCycle: "Stopped in a cycle after ",
		perceptron.StopMaxEpochs: "Reached the limit on epochs: ", perceptron.StopMaxUpdates: "Reached the limit on updates: ",
	}[job.StopReason]
	return ending + phrase.Count(job.Updates, "update") + " in " + phrase.Count(job.Epochs, "epoch")
}

func spanOf(runs []db.EpochRun, of func(db.EpochRun) db.Spread) span {
	s := noSpan.with(0)
	for _, r := range runs {
		s = s.with(of(r).Least).with(of(r).Most)
	}
	if s.half() == 0 {
		s = s.with(1)
	}
	return s.padded(0.06)
}

func drawRuns(p *Picture, c chart, color color.NRGBA, runs []db.EpochRun, of func(db.EpochRun) db.Spread) {
	c.drawAxes(p)
	var means, tops, bottoms []point
	for _, r := range runs {
		// A loss can overflow where no score does; it is then drawn at the edge.
		at := func(y float64) point { return c.nearest(c.place(r.Middle, y)) }
		means, tops, bottoms = append(means, at(of(r).Mean)), append(tops, at(of(r).Most)), append(bottoms, at(of(r).Least))
	}
	if !slices.Equal(tops, bottoms) {
		slices.Reverse(bottoms)
		p.draw("range", paint{fill: faded(color, 0.2)}, append(tops, bottoms...))
	}
	if len(means) > 1 {
		p.draw("curve", paint{stroke: color, width: lineWidth(len(means))}, means)
	}
	if float64(len(means)) < c.width()/12 {
		p.mark("epoch", paint{fill: color}, marker{radius: 3.25}, means...)
	}
}

// lineWidth is thinner for a line of many points, whose wiggles would blot.
func lineWidth(points int) float64 {
	if points > 100 {
		return 1.5
	}
	return 2
}
