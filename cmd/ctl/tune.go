package main

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// tuningGrid crosses the settings that the user gave with perceptron.TuningGrid. What the user fixed stays.
func tuningGrid(ctx context.Context, tx db.Tx, datasetID int64, given []db.Arguments) ([]db.Arguments, error) {
	d, schema, err := tx.Dataset(ctx, datasetID)
	if err != nil {
		return nil, err
	}
	var trials []db.Arguments
	for _, fixed := range given {
		base := maps.Clone(fixed)
		if base["from_model"] == nil && (base["preset"] == nil || base["preset"] == "auto") {
			base["preset"] = perceptron.PresetPractical
		}
		settings, err := tx.Resolve(ctx, datasetID, base)
		if err != nil {
			return nil, err
		}
		first := len(trials)
		for _, c := range perceptron.TuningGrid(d.Shape(), schema) {
			trial := db.Arguments{}
			if settings.Form != perceptron.FormDual && settings.Init != perceptron.InitModel && settings.InitWeights == nil {
				trial["bins"], trial["pairs"] = c.Bins, c.Pairs
			}
			if base["margin"] == nil && settings.Mistake != perceptron.MistakeSign {
				trial["relative_margin"] = c.RelativeMargin
			}
			maps.Copy(trial, base)
			if !slices.ContainsFunc(trials[first:], func(other db.Arguments) bool { return reflect.DeepEqual(trial, other) }) {
				trials = append(trials, trial)
			}
		}
		if len(trials) > maxTrials {
			return nil, misuse("the grid has more than %d combinations", maxTrials)
		}
	}
	return trials, nil
}
