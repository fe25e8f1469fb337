package web

import (
	"context"
	"slices"
	"sync"

	"perceptrail/internal/db"
)

// cache holds a value for each of the jobs last asked for. It suits only what never changes.
type cache[T any] struct {
	size    int
	mutex   sync.Mutex
	entries []*entry[T] // the most recently used last
}

type entry[T any] struct {
	job    string
	lock   chan struct{} // held by whoever loads or uses the value
	loaded bool
	value  T
	ran    db.Transcript
}

func newCache[T any](size int) *cache[T] { return &cache[T]{size: size} }

// use calls do with the job's value, which nobody else uses meanwhile. It first
// calls load unless an earlier load said to keep its value. Either way the
// statements that load ran go into ctx's transcript.
func (c *cache[T]) use(ctx context.Context, job string, load func(context.Context) (value T, keep bool, err error), do func(T) error) error {
	e := c.entry(job)
	select {
	case e.lock <- struct{}{}:
		defer func() { <-e.lock }()
	case <-ctx.Done():
		return ctx.Err()
	}
	var err error
	if !e.loaded {
		e.ran = nil
		e.value, e.loaded, err = load(e.ran.Into(ctx))
		e.loaded = e.loaded && err == nil
	}
	db.Transcribe(ctx, e.ran...)
	if err != nil {
		return err
	}
	return do(e.value)
}

func (c *cache[T]) entry(job string) *entry[T] {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	e := &entry[T]{job: job, lock: make(chan struct{}, 1)}
	if i := slices.IndexFunc(c.entries, func(e *entry[T]) bool { return e.job == job }); i >= 0 {
		e = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	} else if len(c.entries) == c.size {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	c.entries = append(c.entries, e)
	return e
}
