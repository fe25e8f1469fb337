package jobs

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"perceptrail/internal/dataset"
	"perceptrail/internal/perceptron"
)

var errTooLarge = errors.New("the job does not fit this worker's memory")

// demand is the memory that one job needs.
type demand struct {
	key     string
	shared  int64 // the dataset, counted once for all its jobs
	own     int64
	load    func() (*perceptron.Samples, error) // nil if it needs no dataset
	waiting func()                              // called once, if the job has to wait
}

// cacheKey adds to a digest what it does not cover: how the samples are stored, and how they are grouped.
func cacheKey(digest string, shape perceptron.Shape, grouping dataset.Grouping) string {
	return fmt.Sprint(digest, shape.Sparse, grouping)
}

func (d *demand) total() int64 { return d.shared + d.own }

// cache keeps datasets, and the jobs that use them, within a budget. Jobs are let
// in in the order they came, so small ones cannot starve a large one.
type cache struct {
	budget int64
	report func(used int64)

	mu      sync.Mutex
	used    int64
	entries []*entry // the least recently used first
	waiters []*demand
	changed chan struct{} // closed and replaced when a waiter should look again
}

type entry struct {
	key     string
	bytes   int64
	users   int
	turn    chan struct{} // holds a token while somebody loads or reads samples
	samples *perceptron.Samples
}

func newCache(budget int64, report func(used int64)) *cache {
	return &cache{budget: budget, report: report, changed: make(chan struct{})}
}

// acquire waits for enough memory, and returns the dataset, loading it unless it is at hand.
func (c *cache) acquire(ctx context.Context, want demand) (samples *perceptron.Samples, release func(), err error) {
	if want.total() > c.budget {
		return nil, nil, errTooLarge
	}
	e, err := c.reserve(ctx, &want)
	if err != nil {
		return nil, nil, err
	}
	free := func() {
		c.update(func() {
			e.users--
			c.used -= want.own
		})
	}
	// Deferred, since the worker lives on after a panic in load.
	defer func() {
		if release == nil {
			free()
		}
	}()
	if samples, err = e.get(ctx, want.load); err != nil {
		return nil, nil, err
	}
	return samples, free, nil
}

func (e *entry) get(ctx context.Context, load func() (*perceptron.Samples, error)) (_ *perceptron.Samples, err error) {
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if e.samples == nil && load != nil {
		e.samples, err = load()
	}
	return e.samples, err
}

func (c *cache) reserve(ctx context.Context, want *demand) (*entry, error) {
	leave := func() { c.waiters = slices.DeleteFunc(c.waiters, func(d *demand) bool { return d == want }) }
	c.mu.Lock()
	c.waiters = append(c.waiters, want)
	for notify := sync.OnceFunc(want.waiting); ; c.mu.Lock() {
		var e *entry
		var evicted int64
		if c.waiters[0] == want {
			e, evicted = c.admit(want)
		}
		changed := c.changed
		if e != nil {
			leave()
		}
		c.mu.Unlock()
		if e != nil {
			// The evicted datasets must be gone before the next one is allocated.
			if evicted > c.budget/64 {
				debug.FreeOSMemory()
			}
			c.update(func() {})
			return e, nil
		}
		notify()
		select {
		case <-changed:
		case <-ctx.Done():
			c.update(leave)
			return nil, context.Cause(ctx)
		}
	}
}

// admit books a demand if evicting idle datasets frees enough memory for it.
func (c *cache) admit(want *demand) (e *entry, evicted int64) {
	need, idle := want.total(), int64(0)
	for _, other := range c.entries {
		if other.key == want.key {
			e, need = other, want.own
		} else if other.users == 0 {
			idle += other.bytes
		}
	}
	if c.used-idle+need > c.budget {
		return nil, 0
	}
	c.entries = slices.DeleteFunc(c.entries, func(other *entry) bool {
		evict := other != e && other.users == 0 && c.used-evicted+need > c.budget
		if evict {
			evicted += other.bytes
		}
		return evict || other == e
	})
	if e == nil {
		e = &entry{key: want.key, bytes: want.shared, turn: make(chan struct{}, 1)}
	}
	e.users++
	c.entries, c.used = append(c.entries, e), c.used-evicted+need
	return e, evicted
}

// update makes a change, and has the waiters look again.
func (c *cache) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
	c.report(c.used)
	close(c.changed)
	c.changed = make(chan struct{})
}
