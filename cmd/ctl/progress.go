package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

const (
	// quietFor keeps quick work from flashing a bar.
	quietFor = 300 * time.Millisecond
	// lineEvery is how often progress is written where no bar can be drawn.
	lineEvery = 10 * time.Second
	barSteps  = 1000
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// progress shows how far one piece of work has come: as a bar on a terminal, and
// elsewhere as a plain line now and then.
type progress struct {
	stderr io.Writer
	draws  bool
	label  atomic.Value

	mu        sync.Mutex
	since     time.Time
	container *mpb.Progress
	bar       *mpb.Bar
}

func newProgress(stderr io.Writer) *progress {
	return &progress{stderr: stderr, draws: isTerminal(stderr) && os.Getenv("TERM") != "dumb"}
}

// show reports the share done, from 0 to 1.
func (p *progress) show(share float64, label string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.label.Store(printable(label))
	if p.since.IsZero() {
		p.since = time.Now()
	}
	switch waited := time.Since(p.since); {
	case !p.draws && waited > lineEvery:
		p.since = time.Now()
		fmt.Fprintln(p.stderr, p.label.Load())
	case p.draws && p.bar == nil && waited > quietFor:
		p.container = mpb.New(mpb.WithOutput(p.stderr), mpb.WithWidth(24))
		p.bar = p.container.AddBar(barSteps+1, mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return p.label.Load().(string) })))
	}
	if p.bar != nil {
		p.bar.SetCurrent(int64(min(share, 1) * barSteps))
	}
}

// end takes the bar away, if there is one.
func (p *progress) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		p.bar.Abort(true)
		p.container.Wait()
	}
	p.since, p.bar = time.Time{}, nil
}
