package main

import (
	"context"
	"maps"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// tuningGrid adds each scaling and margin that the user has not fixed.
func (a *app) tuningGrid(ctx context.Context, t *target, given []db.Arguments, resolve resolver) ([]db.Arguments, error) {
	samples, err := a.loadTarget(ctx, t)
	if err != nil {
		return nil, err
	}
	var trials []db.Arguments
	shape := samples.Shape()
	for _, fixed := range given {
		scales := perceptron.TuningScales(shape)
		if fixed["scale"] != nil || fixed["from_model"] != nil {
			scales = []string{""}
		}
		for _, scale := range scales {
			trial := db.Arguments{"max_epochs": perceptron.TuningEpochs(shape), "sample_order": perceptron.OrderShuffle, "keep": perceptron.KeepAverage}
			if shape.Classes > 2 {
				trial["mistake"] = perceptron.MistakeRival
			}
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
			for _, margin := range perceptron.TuningMargins(samples, settings) {
				trial = maps.Clone(trial)
				trial["margin"] = margin
				trials = append(trials, trial)
			}
		}
		if len(trials) > maxTrials {
			return nil, misuse("the grid has more than %d combinations", maxTrials)
		}
	}
	return trials, nil
}
