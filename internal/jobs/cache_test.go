package jobs

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"perceptrail/internal/perceptron"
)

// testCache has a budget of 100, and datasets of 30 each.
type testCache struct {
	*cache
	t *testing.T

	logMu sync.Mutex
	loads []string
}

func newTestCache(t *testing.T) *testCache {
	return &testCache{t: t, cache: newCache(100, func(used int64) {
		if used < 0 || used > 100 {
			t.Errorf("%d bytes are booked", used)
		}
	})}
}

func (c *testCache) demand(key string, own int64) demand {
	return demand{key: key, shared: 30, own: own, waiting: func() {}, load: func() (*perceptron.Samples, error) {
		c.logMu.Lock()
		defer c.logMu.Unlock()
		c.loads = append(c.loads, key)
		return new(perceptron.Samples), nil
	}}
}

func (c *testCache) hold(key string, own int64) (release func()) {
	_, release, err := c.acquire(c.t.Context(), c.demand(key, own))
	if err != nil {
		c.t.Error(err)
		return func() {}
	}
	return release
}

func (c *testCache) expectLoads(want ...string) {
	c.t.Helper()
	synctest.Wait()
	c.logMu.Lock()
	defer c.logMu.Unlock()
	if !slices.Equal(c.loads, want) {
		c.t.Errorf("loaded %q, want %q", c.loads, want)
	}
}

func inBubble(t *testing.T, test func(*testing.T, *testCache)) {
	synctest.Test(t, func(t *testing.T) { test(t, newTestCache(t)) })
}

func TestCacheLoadsAndCountsADatasetOnce(t *testing.T) {
	inBubble(t, func(_ *testing.T, c *testCache) {
		var all sync.WaitGroup
		for range 7 {
			all.Go(func() { c.hold("a", 10) })
		}
		all.Wait()
		c.expectLoads("a")
	})
}

func TestCacheEvictsTheLeastRecentlyUsedIdleDataset(t *testing.T) {
	inBubble(t, func(_ *testing.T, c *testCache) {
		c.hold("busy", 0)
		for _, key := range []string{"a", "b", "a", "c", "a", "busy", "b"} {
			c.hold(key, 0)()
		}
		c.expectLoads("busy", "a", "b", "c", "b")
	})
}

func TestCacheLetsJobsInInOrder(t *testing.T) {
	inBubble(t, func(_ *testing.T, c *testCache) {
		release := c.hold("first", 10)
		go func() { c.hold("large", 70)() }()
		synctest.Wait()
		go c.hold("small", 0) // It would fit now.
		c.expectLoads("first")
		release()
		c.expectLoads("first", "large", "small")
	})
}

func TestCacheForgetsAWaiterThatGivesUp(t *testing.T) {
	inBubble(t, func(t *testing.T, c *testCache) {
		c.hold("first", 10)
		ctx, giveUp := context.WithCancel(t.Context())
		large := c.demand("large", 70)
		large.waiting = giveUp
		if _, _, err := c.acquire(ctx, large); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		c.hold("small", 0)
		c.expectLoads("first", "small")
	})
}

func TestCacheRefusesWhatCanNeverFit(t *testing.T) {
	c := newTestCache(t)
	if _, _, err := c.acquire(t.Context(), c.demand("a", 71)); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestCacheFreesTheRoomOfALoadThatFailsOrPanics(t *testing.T) {
	inBubble(t, func(t *testing.T, c *testCache) {
		broken, fault := c.demand("a", 70), errors.New("no answer")
		broken.load = func() (*perceptron.Samples, error) { return nil, fault }
		if _, _, err := c.acquire(t.Context(), broken); !errors.Is(err, fault) {
			t.Errorf("got %v", err)
		}
		broken.load = func() (*perceptron.Samples, error) { panic(fault) }
		func() {
			defer func() { _ = recover() }()
			_, _, err := c.acquire(t.Context(), broken)
			t.Errorf("got %v, and no panic", err)
		}()
		c.hold("a", 70)
		c.expectLoads("a")
	})
}

// The bubble fails the test if a job waits for ever, and the report if the budget is passed.
func TestCacheServesACrowdWithinItsBudget(t *testing.T) {
	inBubble(t, func(t *testing.T, c *testCache) {
		var all sync.WaitGroup
		for seed := range uint64(8) {
			all.Go(func() {
				random := rand.New(rand.NewPCG(seed, 0))
				for range 10 {
					c.hold(fmt.Sprint(random.IntN(4)), random.Int64N(71))()
				}
			})
		}
		all.Wait()
		if want := 30 * int64(len(c.entries)); c.used != want {
			t.Errorf("%d bytes are booked for idle datasets of %d", c.used, want)
		}
	})
}
