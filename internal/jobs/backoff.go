package jobs

import (
	"context"
	"math/rand/v2"
	"time"

	"perceptrail/internal/db"
)

// backOff waits before a retry: 50 ms after the first fault, doubling to 3 s, and
// spread so that workers do not all return at once. It fails if ctx ends.
func backOff(ctx context.Context, faults int) error {
	longest := min(50*time.Millisecond<<min(faults-1, 10), 3*time.Second)
	select {
	case <-time.After(longest/2 + rand.N(longest/2)):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// retry repeats a request until it succeeds, fails for good, or ctx ends.
func (w *Worker) retry(ctx context.Context, request func(context.Context) error) error {
	for faults := 1; ; faults++ {
		err := request(ctx)
		if err == nil || ctx.Err() != nil || !db.IsTransient(err) {
			return err
		}
		w.Stats.Faults.Add(1)
		w.log().Warn("waiting for the database", "error", describe(err))
		if err := backOff(ctx, faults); err != nil {
			return err
		}
	}
}

func describe(err error) string {
	message, _ := db.Describe(err)
	return message
}
