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
	// silentFor is how long a command may show nothing before it gets a spinner.
	silentFor = time.Second
	// lineEvery is how often progress is written where no bar can be drawn.
	lineEvery = 10 * time.Second
	barSteps  = 1000
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// progress shows how far one piece of work has come: as a bar on a terminal, and elsewhere as a plain
// line now and then. On a terminal, work that reports nothing gets a spinner. Both show the time so far.
type progress struct {
	stderr io.Writer
	draws  bool
	began  time.Time
	label  atomic.Value

	mu        sync.Mutex
	since     time.Time // when the work first reported; zero if it has not
	container *mpb.Progress
	bar       *mpb.Bar
	spins     bool        // bar is a spinner
	activity  string      // the spinner's label; "" if there is to be none
	silence   *time.Timer // starts the spinner
	held      bool        // a spinner would get in the way of output
}

func newProgress(stderr io.Writer) *progress {
	return &progress{stderr: stderr, draws: isTerminal(stderr) && os.Getenv("TERM") != "dumb", began: time.Now()}
}

// watch shows a spinner with a label whenever the command has been silent for a while.
// A command that asks a question, runs another program or serves calls watch("") first.
func (p *progress) watch(activity string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.removeSpinner()
	if p.activity = activity; p.draws && p.silence == nil {
		p.silence = time.AfterFunc(silentFor, p.spin)
	}
}

func (p *progress) spin() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.activity == "" {
		return
	}
	p.silence.Reset(silentFor / 2)
	if p.bar == nil && !p.held {
		if p.since.IsZero() {
			p.label.Store(p.activity)
		}
		p.add(mpb.SpinnerStyle(), 1)
		p.spins = true
	}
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
	case p.draws && (p.bar == nil || p.spins) && waited > quietFor:
		p.remove()
		p.add(mpb.BarStyle(), 24)
	}
	if p.bar != nil {
		p.bar.SetCurrent(int64(min(share, 1) * barSteps))
	}
}

func (p *progress) add(style mpb.BarFillerBuilder, width int) {
	p.container = mpb.New(mpb.WithOutput(p.stderr), mpb.WithWidth(width))
	p.bar = p.container.New(barSteps+1, style, mpb.AppendDecorators(decor.Any(func(decor.Statistics) string {
		return fmt.Sprintf("%s (%s)", p.label.Load(), time.Since(p.began).Truncate(time.Second))
	})))
}

// end takes the bar away, if there is one.
func (p *progress) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remove()
	p.since = time.Time{}
}

func (p *progress) remove() {
	if p.bar != nil {
		p.bar.Abort(true)
		p.container.Wait()
	}
	p.bar, p.spins = nil, false
}

func (p *progress) removeSpinner() {
	if p.spins {
		p.remove()
	}
}

// hold keeps the spinner away until it is called with false, and for a while after.
func (p *progress) hold(held bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.removeSpinner(); p.silence != nil {
		p.silence.Reset(silentFor)
	}
	p.held = held
}

// around returns a writer whose output the spinner keeps clear of. That goes for a pipe too, which may end in a pager.
func (p *progress) around(w io.Writer) io.Writer {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil && !info.Mode().IsRegular() && p.draws {
			return clearWriter{w, p}
		}
	}
	return w
}

type clearWriter struct {
	io.Writer
	progress *progress
}

func (w clearWriter) Write(data []byte) (int, error) {
	w.progress.hold(true)
	// The spinner would erase a line that is not finished.
	defer w.progress.hold(len(data) > 0 && data[len(data)-1] != '\n')
	return w.Writer.Write(data)
}
