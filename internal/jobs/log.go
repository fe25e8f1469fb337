package jobs

import (
	"context"
	"log/slog"
)

// log returns a logger that adds the worker's id, which changes if a failover loses its row.
func (w *Worker) log() *slog.Logger {
	if self := w.self.Load(); self != nil {
		return w.config.Logger.With("worker", self.ID)
	}
	return w.config.Logger
}

// warningsOnly drops River's messages about its own services.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
