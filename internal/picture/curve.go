package picture

import (
	"context"
	"fmt"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
	"perceptrail/internal/phrase"
	"perceptrail/internal/plot"
)

// maxPoints gives a curve about one point for every two pixels.
const maxPoints = 300

const curveTitle, plainLoss, marginLoss = "Updates and loss by epoch", "epoch's loss: Σ −y·s over its updates", "epoch's loss: Σ (margin − y·s)"

// epochRuns returns a job's finished epochs, in runs of some length. The stored loss, Σ −y·s, is
// negative under a margin and rises as training goes well. So the margin is added for each mistake.
func epochRuns(ctx context.Context, database *db.DB, job *db.Job) (runs []db.EpochRun, length int32, err error) {
	length, perUpdate := (job.Epochs-1)/maxPoints+1, job.Margin
	if job.Mistake == perceptron.MistakeRival {
		perUpdate /= 2 // A mistake takes two updates.
	}
	runs, err = database.EpochRuns(ctx, job.ID, job.Epochs, length, perUpdate)
	return runs, length, err
}

// Curve draws the updates and the loss of each finished epoch. Many epochs are
// drawn as the mean and the range of runs of them.
func Curve(ctx context.Context, database *db.DB, job *db.Job, size plot.Size) (*plot.Picture, error) {
	d, err := database.Dataset(ctx, job.DatasetID)
	if err != nil {
		return nil, err
	}
	runs, length, err := epochRuns(ctx, database, job)
	if err != nil {
		return nil, err
	}
	c := plot.Caption{Title: curveTitle, Subtitle: Progress(job), Source: source(job, d)}
	if len(runs) == 0 {
		return empty(size, c, job, "No epoch has finished."), nil
	}
	if length > 1 {
		c.Notes = []string{fmt.Sprintf("Each point is the mean of %s, and the band is their range.", phrase.Count(length, "epoch"))}
	}
	curve := plot.Curve{Caption: c, LastEpoch: job.Epochs, LossTitle: plainLoss}
	if job.Margin != 0 {
		curve.LossTitle = marginLoss
		curve.Notes = append(curve.Notes, "The loss is how far the epoch's mistakes fell short of the margin, "+plot.Number(job.Margin)+".")
	}
	for _, r := range runs {
		curve.Epochs = append(curve.Epochs, r.Middle)
		curve.Updates, curve.Loss = append(curve.Updates, plot.Spread(r.Updates)), append(curve.Loss, plot.Spread(r.Loss))
	}
	return curve.Draw(size), nil
}

// Curves draws the curves of up to MaxJobs jobs together.
func Curves(ctx context.Context, database *db.DB, jobs []*db.Job, size plot.Size) (*plot.Picture, error) {
	c := plot.Caption{Title: curveTitle, Subtitle: "Losses compare only between jobs with the same margin and scaling."}
	updates, loss := plot.Chart{XTitle: "epoch", XCounts: true, YTitle: "updates"}, plot.Chart{XTitle: "epoch", XCounts: true, YTitle: plainLoss}
	drawn := false
	for _, job := range jobs {
		runs, length, err := epochRuns(ctx, database, job)
		if err != nil {
			return nil, err
		}
		if drawn = drawn || len(runs) > 0; len(runs) == 0 {
			c.Notes = append(c.Notes, fmt.Sprintf("Job %d has finished no epoch.", job.ID))
		} else if length > 1 {
			c.Notes = append(c.Notes, fmt.Sprintf("A point of job %d is the mean of %s.", job.ID, phrase.Count(length, "epoch")))
		}
		if job.Margin != 0 {
			loss.YTitle = marginLoss
		}
		var epochs, counts, losses []float64
		for _, r := range runs {
			epochs, counts, losses = append(epochs, r.Middle), append(counts, r.Updates.Mean), append(losses, r.Loss.Mean)
		}
		name := fmt.Sprint("job ", job.ID)
		updates.Series = append(updates.Series, plot.Series{Name: name, X: epochs, Y: counts})
		loss.Series = append(loss.Series, plot.Series{Name: name, X: epochs, Y: losses})
	}
	if !drawn {
		return plot.Empty(size, plot.Caption{Title: curveTitle}, "No epoch has finished."), nil
	}
	return plot.Lines{Caption: c, Charts: []plot.Chart{updates, loss}}.Draw(size), nil
}
