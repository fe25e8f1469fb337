//go:build browser

package web

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
)

// tab is Chromium on a site. Its test fails if a page asks for anything from
// elsewhere, breaks its security policy, or throws.
type tab struct {
	*site
	ctx context.Context
}

func newTab(s *site) *tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.NoSandbox, // It cannot start as root with one, and opens only our own pages.
		chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	var mutex sync.Mutex
	var faults []string
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		if fault := faultIn(event, s.url); fault != "" {
			faults = append(faults, fault)
		}
	}))
	s.t.Cleanup(func() {
		closeTab()
		closeBrowser()
		mutex.Lock()
		defer mutex.Unlock()
		if len(faults) > 0 {
			s.t.Errorf("the browser saw: %q", faults)
		}
	})
	b := &tab{s, ctx}
	b.open("/searches?token=" + url.QueryEscape(token))
	b.await(`location.search === ""`)
	return b
}

func faultIn(event any, own string) string {
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(e.Request.URL, own+"/") && !strings.HasPrefix(e.Request.URL, "data:") {
			return "a request for " + e.Request.URL
		}
	case *runtime.EventExceptionThrown:
		return "an exception: " + e.ExceptionDetails.Exception.Description
	case *log.EventEntryAdded:
		if e.Entry.Source == "security" {
			return e.Entry.Text
		}
	}
	return ""
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, actions...))
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.url + path))
	b.await(`document.documentElement.matches(".scripted")`)
}

func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	check(b.t, err)
	return value
}

// await waits until a condition in JavaScript holds.
func (b *tab) await(condition string) {
	b.t.Helper()
	const script = `new Promise((done) => {
		const deadline = Date.now() + 60000;
		const look = () => (%s) ? done(true) : Date.now() > deadline ? done(false) : setTimeout(look, 10);
		look();
	})`
	if !evaluate[bool](b, fmt.Sprintf(script, condition)) {
		b.t.Fatalf("%s never held of: %s", condition, evaluate[string](b, "document.body.innerText"))
	}
}

func (b *tab) awaitText(selector, text string) {
	b.t.Helper()
	b.await(fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q)", selector, text))
}

func (b *tab) line() string {
	return evaluate[string](b, `document.querySelector("#boundary .boundary").getAttribute("d")`)
}

func TestBrowserSliderMovesTheLine(t *testing.T) {
	b := newTab(newSite(t))
	b.Train(jobstest.LiHang, db.Arguments{"sample_order": "restart"})
	b.open("/jobs/1")
	kept := b.line()

	b.do(chromedp.Focus(`input[type=range]`), chromedp.KeyEvent(kb.ArrowLeft+kb.ArrowLeft))
	b.awaitText("#boundary figure", "w = (3, 3), b = −1")
	b.awaitText("#updates tr[aria-current] a", "5")
	b.await(`location.search === "?step=5"`)
	if b.line() == kept {
		t.Error("the line has not moved")
	}

	// The middle of the slider lies between steps 3 and 4.
	b.do(chromedp.Click(`input[type=range]`))
	b.await(`/Step [34] of 7/.test(document.querySelector("#boundary figure").textContent)`)
	b.do(chromedp.Click(`#updates a[href="?step=6"]`))
	b.awaitText("#boundary figure", "w = (2, 2), b = −2")
	b.do(chromedp.Click(`.play`))
	b.awaitText("#boundary figure", "Step 7 of 7")
	b.do(chromedp.Click(`.reset`))
	b.awaitText("#boundary figure", "The kept weights")
	if b.line() != kept {
		t.Error("the line has not come back")
	}
}

func TestBrowserWatchesAJobFinish(t *testing.T) {
	b := newTab(newSite(t))
	id := b.Submit(b.Import("blobs", jobstest.Blobs(200, 2, 2)), db.Arguments{"queue": "later", "max_epochs": 20})
	b.open(fmt.Sprint("/jobs/", id))
	b.awaitText("#progress .badge", "queued")
	b.do(chromedp.Click("#progress summary"))

	// The lock holds the job in the state running until the page has shown that.
	hold, err := b.DB.Pool().Begin(t.Context())
	check(t, err)
	defer func() { _ = hold.Rollback(context.Background()) }() // It matters only if the test has failed.
	_, err = hold.Exec(t.Context(), "LOCK perceptron.results IN SHARE MODE")
	check(t, err)
	b.StartWorker("later")
	b.awaitText("#progress .badge", "running")
	check(t, hold.Commit(t.Context()))

	b.awaitText("#progress .badge", "succeeded")
	b.await(`!document.querySelector("[data-live]")`)
	b.awaitText("#boundary figure", "The kept weights")
	b.awaitText("#coefficients", "f2")
	job := b.Await(id, (*db.Job).Finished)
	b.await(fmt.Sprintf(`document.querySelector("input[type=range]").value === "%d"`, job.Updates))
	if !evaluate[bool](b, `document.querySelector("#progress details").open`) {
		t.Error("refreshing closed the SQL that was open")
	}
}

func TestBrowserKeepsMarkupAsTextAndFitsAPhone(t *testing.T) {
	b := newTab(newSite(t))
	b.trainOnMarkup()
	b.do(chromedp.EmulateViewport(360, 740))
	const sound = `!document.querySelector("x-bad") && document.documentElement.scrollWidth <= 360`
	for _, path := range everyPage {
		b.open(path)
		b.awaitText("main", markedName)
		b.await(sound)
	}
	// These pictures came through the script, which asked for them at the phone's width.
	b.open("/jobs/1?step=2")
	b.await(`[...document.querySelectorAll("figure svg")].every((svg) => svg.getAttribute("width") < 360)`)
	b.awaitText("#boundary figure", markedFeature)
	b.awaitText("#boundary figure", markedLabel)
	b.do(chromedp.Focus(`select[name=y]`), chromedp.KeyEvent(kb.Home))
	b.awaitText("#boundary figure", "Shows 1 of 3 features")
	b.await(sound)
}

// follow clicks what leads to another page, and waits for that to load.
func (b *tab) follow(selector string) {
	b.t.Helper()
	_, err := chromedp.RunResponse(b.ctx, chromedp.Click(selector))
	check(b.t, err)
	b.await(`document.documentElement.matches(".scripted")`)
}

func TestBrowserFiltersComparesAndScores(t *testing.T) {
	b := newTab(newSite(t))
	b.trainThree()
	b.do(chromedp.EmulateViewport(360, 740))
	b.open("/")
	b.await(`[...document.querySelectorAll(".scroll")].every((list) => list.scrollWidth <= list.clientWidth)`)
	b.do(chromedp.SendKeys(`input[name=dataset]`, "xor"))
	b.follow(`#jobs .inputs button`)
	b.await(`[...document.querySelectorAll("input[name=jobs]")].map((box) => box.value).join() === "3,2"`)

	// The ticks must outlast a refresh of the list.
	b.do(chromedp.Click(`input[name=jobs][value="2"]`), chromedp.Click(`input[name=jobs][value="3"]`))
	check(t, b.DB.Cancel(t.Context(), 3))
	b.awaitText("#jobs tbody", "cancelled")
	b.await(`document.querySelectorAll("input[name=jobs]:checked").length === 2`)
	b.follow(`#compare button`)
	b.await(`location.pathname + location.search === "/compare?jobs=2,3"`)
	b.awaitText("#settings table", "keep")
	b.awaitText("#roc figure", "job 2: AUC")

	b.open("/models/Textbook")
	b.do(chromedp.SendKeys(`input[name="row.x1"]`, "<x-bad>"), chromedp.SendKeys(`input[name="row.x2"]`, "1"))
	b.follow(`#row button`)
	b.awaitText("#prediction .warning", `"<x-bad>" is not a number`)
	evaluate[string](b, `document.querySelector("#row input").value = "0"`)
	b.follow(`#row button`)
	b.awaitText("#prediction .figures", "prediction-1")
	b.awaitText("#prediction table", "x2")
}

// BenchmarkBrowser times what a visitor waits for: the page until it has loaded,
// and a move of the slider until the frame after the new picture.
func BenchmarkBrowser(bench *testing.B) {
	b := newTab(newSite(bench))
	job := b.millionUpdates(30_000, 100, "linear")
	bench.Run("open", func(bench *testing.B) {
		measure(bench, func() time.Duration {
			b.open("/datasets")
			b.server.scenes.entries = nil
			start := time.Now()
			b.open("/jobs/1")
			defer b.await(`!document.querySelector("[data-pending]")`)
			return time.Since(start)
		})
	})
	const slide = `new Promise((done) => {
		const slider = document.querySelector("input[type=range]"), start = performance.now();
		new MutationObserver((_, observer) => {
			observer.disconnect();
			requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
		}).observe(document.querySelector("#boundary"), { childList: true });
		slider.value = %d;
		slider.dispatchEvent(new Event("input", { bubbles: true }));
	})`
	bench.Run("slide", func(bench *testing.B) {
		b.open("/jobs/1")
		b.await(`!document.querySelector("[data-pending]")`)
		random := rand.New(rand.NewPCG(2, 2))
		measure(bench, func() time.Duration {
			return time.Duration(evaluate[float64](b, fmt.Sprintf(slide, random.Int64N(job.Updates))) * float64(time.Millisecond))
		})
	})
}
