package main

import (
	"context"
	"encoding/hex"
	"fmt"
	"runtime"
	"time"

	"perceptrail/internal/db"
	"perceptrail/internal/perceptron"
)

// timeTrainer counts all that follows from samples in memory: making the
// screen's copy, training, picking and scoring the kept weights, and the digest,
// which must be the stored one.
func timeTrainer(ctx context.Context, database *db.DB, job int64, repeats int) error {
	m, err := database.FindModel(ctx, fmt.Sprint(job))
	if err != nil {
		return err
	}
	samples, err := database.LoadSamples(ctx, m.Dataset)
	if err != nil {
		return err
	}
	schema, err := database.DatasetSchema(ctx, m.Dataset)
	if err != nil {
		return err
	}
	samples = samples.WithSchema(schema)
	for range repeats {
		samples.ForgetScreen()
		runtime.GC()
		began := time.Now()
		digest, err := train(ctx, samples, m)
		if err != nil {
			return err
		}
		fmt.Println(time.Since(began).Seconds())
		if digest != m.Digest {
			return fmt.Errorf("the trainer alone does not give job %d's digest", job)
		}
	}
	return nil
}

func train(ctx context.Context, samples *perceptron.Samples, m *db.Model) (digest string, err error) {
	var batch perceptron.Batch
	trainer, err := perceptron.New(samples, m.Job.Settings, nil)
	for err == nil && trainer.StopReason() == "" {
		batch.Reset()
		err = trainer.Advance(&batch, perceptron.Stretch)
	}
	if err != nil {
		return "", err
	}
	result, err := trainer.Finish(ctx)
	if err != nil {
		return "", err
	}
	return hex.EncodeToString(trainer.Digest(perceptron.Origin{Format: m.Job.Format, Dataset: m.Dataset.Digest}, result)), nil
}
