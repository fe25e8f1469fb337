package main

import (
	"context"
	"maps"
	"math"
	"strconv"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// The grid of `ctl tune`. Margins are in units of the mean ‖x‖². A tie goes to the
// first trial, so a moderate margin comes first. Each further trial is another
// chance for luck to win on a small dataset. bench/run accuracy measures it.
var (
	tuningScales  = []string{perceptron.ScaleMaxAbs, perceptron.ScaleNone, perceptron.ScaleStandard}
	tuningMargins = []float64{3, 1, 10, 0.1}
)

// tuningDefaults gives few samples more epochs: under a margin, weights take a
// number of visits to settle, however many samples those are spread over.
func tuningDefaults(shape perceptron.Shape) db.Arguments {
	const visits, fewestEpochs, mostEpochs = 400_000, 30, 100
	defaults := db.Arguments{
		"max_epochs":   min(max(visits/shape.Samples, fewestEpochs), mostEpochs),
		"sample_order": perceptron.OrderShuffle,
		"keep":         perceptron.KeepAverage,
	}
	if shape.Classes > 2 {
		defaults["mistake"] = perceptron.MistakeRival
	}
	return defaults
}

// tuningGrid adds each scaling and margin that the user has not fixed.
func (a *app) tuningGrid(ctx context.Context, t *target, given []db.Arguments, resolve resolver) ([]db.Arguments, error) {
	if len(given)*len(tuningScales)*len(tuningMargins) > maxTrials {
		return nil, misuse("the grid has more than %d combinations", maxTrials)
	}
	samples, err := a.loadTarget(ctx, t)
	if err != nil {
		return nil, err
	}
	var trials []db.Arguments
	for _, fixed := range given {
		for _, scale := range scalesToTry(fixed, samples.Shape().Sparse) {
			trial := tuningDefaults(samples.Shape())
			if scale != "" {
				trial["scale"] = scale
			}
			maps.Copy(trial, fixed)
			if trial["margin"] != nil || trial["mistake"] == perceptron.MistakeSign {
				trials = append(trials, trial)
				continue
			}
			settings, err := resolve(trial)
			if err != nil {
				return nil, err
			}
			for _, margin := range marginsToTry(perceptron.MarginUnit(samples, settings)) {
				trial = maps.Clone(trial)
				trial["margin"] = margin
				trials = append(trials, trial)
			}
		}
	}
	return trials, nil
}

// marginsToTry rounds to three digits, so that a winner is easy to type again.
func marginsToTry(unit float64) (margins []float64) {
	for _, multiple := range tuningMargins {
		margin, err := strconv.ParseFloat(strconv.FormatFloat(multiple*unit, 'g', 3, 64), 64)
		if err == nil && margin > 0 && margin <= math.MaxFloat64 {
			margins = append(margins, margin)
		}
	}
	if margins == nil {
		return []float64{0}
	}
	return margins
}

// scalesToTry returns "" where the scaling is not the grid's to choose.
func scalesToTry(fixed db.Arguments, sparse bool) []string {
	switch {
	case fixed["scale"] != nil || fixed["from_model"] != nil:
		return []string{""}
	case sparse:
		return tuningScales[:2]
	}
	return tuningScales
}
