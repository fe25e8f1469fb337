package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/jobs/jobstest"
)

func TestAJobsPage(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Train(jobstest.LiHang, db.Arguments{"sample_order": "restart"})
	s.want("/jobs/1", "Job 1 on data@1", "state succeeded updates 7 epochs 3", "train accuracy 100.0%", "The kept weights: the last",
		"step epoch sample label score weights bias 1 1 1 1 0 3, 3 1", "Updates and loss by epoch", "Weights by step",
		"feature weight x1 1 x2 1", "sample order restart", "attempt worker first step last step outcome")
	s.want("/jobs/1?panel=boundary&step=5", "Step 5 of 7", "w = (3, 3), b = −1")
	if page := s.get("/jobs/1", http.StatusOK); strings.Contains(page, "data-live") || strings.Contains(page, "data-pending") {
		t.Error("a small, finished job's page is not whole as it comes")
	}
}

func TestEveryPanelShowsItsSQL(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.trainOnMarkup()
	for _, path := range everyPage {
		page := s.get(path, http.StatusOK)
		for _, panel := range strings.Split(page, "<section")[1:] {
			if _, sql, _ := strings.Cut(panel, "<summary>SQL"); !strings.Contains(sql, "perceptron.") {
				t.Errorf("%s: a panel shows no SQL: %s", path, textOf(panel))
			}
		}
	}
	// By now these come from the cache, which must not lose their statements.
	s.want("/jobs/1?panel=suspects", "-- $1 = 1 SELECT", "FROM perceptron.counted_updates($1")
	s.want("/jobs/1?panel=boundary&step=1", "FROM perceptron.setups", "FROM perceptron.updates")
}

func TestMarkupStaysText(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.trainOnMarkup()
	for _, path := range everyPage {
		if s.want(path, markedName); strings.Contains(s.get(path, http.StatusOK), "<x-bad") {
			t.Errorf("%s holds a user's markup", path)
		}
	}
	s.want("/jobs/1", markedFeature, markedLabel)
	if page := s.get("/jobs/1?x=<x-bad>", http.StatusBadRequest); strings.Contains(page, "<x-bad") {
		t.Error("an error holds the request's markup")
	}
}

func TestSlowPanelsComeLaterAndUpdatesInPages(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	job := s.Train(jobstest.Blobs(3000, 6, 3), db.Arguments{"max_epochs": 2})
	if text := textOf(s.get("/jobs/1", http.StatusOK)); strings.Contains(text, "perceptron.counted_updates") || !strings.Contains(text, "Loading") {
		t.Errorf("the page waited for its suspects: %s", text)
	}
	s.want("/jobs/1?panel=suspects", "likeliest")
	s.want("/jobs/1?all", "likeliest")
	s.want("/jobs/1?panel=boundary&x=f2&y=f1", "Shows 2 of 6 features: f2 and f1.")
	s.want("/jobs/1?panel=boundary&x=f2&y=", "Shows 1 of 6 features: f2.")
	s.want("/jobs/1?panel=updates", "1 to 16 of")
	s.want("/jobs/1?panel=updates&step=40", "33 to 48 of")
	s.want("/jobs/1?panel=updates&step=40&from=17", "17 to 32 of")
	s.want("/jobs/1?panel=updates&from=99999999999", fmt.Sprintf("to %[1]s of %[1]s", cellOf(job.Updates).Text))
	s.want("/datasets/data?panel=samples&from=2995", "2,991 to 3,000 of 3,000")
}

func TestAQueuedJobIsLiveUntilItEnds(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	id := s.Submit(s.Import("xor", jobstest.XOR), db.Arguments{"queue": "later", "kernel": "poly"})
	s.want("/", "later 0 1 0 0", "worker --queue later", "1 xor@1 queued")
	s.want("/jobs/1", "worker --queue later", "no step is stored", "No worker has claimed")
	if !strings.Contains(s.get("/jobs/1?panel=progress", http.StatusOK), "data-live") {
		t.Error("a queued job's progress is not live")
	}
	s.StartWorker("later")
	s.Await(id, (*db.Job).Finished)
	s.want("/", "Nothing is queued", "alive", "1 xor@1 succeeded")
	s.want("/jobs/1?step=3", "Step 3 of", "there is no weight for each feature")
}

func TestAWorkersJobsAreLinks(t *testing.T) {
	got := runningJobs(display.Of(db.ListedWorker{Jobs: []int64{7, 1200}})).Links
	if want := []link{{"job 7", "/jobs/7"}, {"job 1200", "/jobs/1200"}}; !slices.Equal(got, want) {
		t.Errorf("the links are %v", got)
	}
}

func TestAFailedJobSaysWhy(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Train("a,y\n1e200,1\n2e200,-1\n", nil)
	s.want("/jobs/1", "state failed", "not finite", "The job has no model")
}

func TestListsAndSearches(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.want("/", "No jobs")
	dataset := s.Import("blobs", jobstest.Blobs(40, 2, 2))
	s.search(dataset)
	s.want("/datasets", "blobs 1 40 2 c0, c1")
	s.want("/datasets/blobs@1", "c0 20 50.0%", "f1, f2", "3 blobs@1 succeeded")
	s.want("/searches", "1 blobs@1 succeeded 2 accuracy")
	s.want("/jobs/3", "winner of search 1")
	s.want("/jobs/2", "Search 1")
	s.want("/searches/1", "trials finished 2 of 2", "winner job 3", "trial state score max epochs accuracy")
	for range jobsPerPage {
		s.Submit(dataset, db.Arguments{"queue": "idle"})
	}
	if !strings.Contains(s.get("/", http.StatusOK), `href="?skip=25"`) {
		t.Error("the first page of jobs does not lead to the next")
	}
	s.want("/?skip=25", "3 blobs@1 succeeded")
}

func TestUsersTextSurvivesInNotes(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Train("a,y\n1,`a`\n-1,`b`\n", nil)
	s.want("/jobs/1?panel=coefficients", "speaks for “`b`”")
	if got := noWorker("night shift"); !strings.Contains(got, "--queue 'night shift'") {
		t.Errorf("the command cannot be pasted: %s", got)
	}
}

func TestDatasetsComeInPages(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.want("/datasets", "No datasets")
	for i := range datasetsPerPage + 1 {
		s.Import(fmt.Sprintf("d%02d", i), jobstest.XOR)
	}
	if text := textOf(s.get("/datasets", http.StatusOK)); !strings.Contains(text, "d49") || strings.Contains(text, "d50") {
		t.Errorf("the first page is: %s", text)
	}
	s.want("/datasets?from=51", "d50", "51 to 51 of 51")
}

func TestCostlyBoundariesComeLater(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for name, file := range map[string]string{
		"rare": "a,y\n" + strings.Repeat("1,x\n2,y\n", 11_000) + "3,z\n",
		"wide": strings.Repeat("1 1:1 50000:1\n-1 2:1\n", 5000),
	} {
		path := fmt.Sprint("/jobs/", s.Submit(s.Import(name, file), db.Arguments{"queue": "idle"}))
		s.want(path, "Boundary Loading")
		s.want(path+"?panel=boundary", "The samples alone")
	}
}

func TestAFinishedJobsWeightsAreDrawnOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Train(jobstest.XOR, db.Arguments{"kernel": "poly"})
	drawn := func() any {
		s.want("/jobs/1?panel=weights", "weights by step", "FROM perceptron.updates")
		entries := s.server.weightCharts.entries
		return entries[len(entries)-1].value
	}
	if first := drawn(); first != drawn() {
		t.Error("the weights were drawn again")
	}
}
