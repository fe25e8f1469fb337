package main

import (
	"bytes"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestSilentWorkGetsASpinner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen bytes.Buffer
		p := &progress{stderr: &screen, draws: true, began: time.Now()}
		output := clearWriter{&strings.Builder{}, p}
		want := func(when string, wait time.Duration, spins bool) {
			time.Sleep(wait) // The clock is synctest's.
			synctest.Wait()
			if p.mu.Lock(); p.spins != spins {
				t.Errorf("%s: spinning is %t", when, p.spins)
			}
			p.mu.Unlock()
		}
		p.watch("ctl plot is working")
		want("at first", silentFor/2, false)
		want("after a silence", silentFor, true)
		_, _ = output.Write([]byte("half a line"))
		want("in the middle of a line", 3*silentFor, false)
		_, _ = output.Write([]byte("\n"))
		want("after the line", 2*silentFor, true)
		p.watch("")
		want("at the end", 3*silentFor, false)
	})
}
