package web

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
)

// trainThree makes jobs 1 to 3, whose accuracies are 100%, 50% and none.
func (s *site) trainThree() {
	s.Await(s.Submit(s.Import("book", jobstest.LiHang), db.Arguments{"name": "Textbook", "learning_rate": 0.5}), (*db.Job).Finished)
	xor := s.Import("xor", jobstest.XOR)
	s.Await(s.Submit(xor, db.Arguments{"keep": "last"}), (*db.Job).Finished)
	s.Submit(xor, db.Arguments{"queue": "idle", "name": "later"})
}

var tick = regexp.MustCompile(`name="jobs" value="(\d+)"`)

func TestTheJobListFiltersAndSorts(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.trainThree()
	_, err := s.DB.NameModel(t.Context(), "2", "renamed", "")
	check(t, err)
	var role string
	check(t, s.DB.Pool().QueryRow(t.Context(), "SELECT session_user").Scan(&role))
	for query, want := range map[string]string{
		"": "321", "order=asc": "123", "skip=2": "1",
		"dataset=xor": "32", "dataset=xor@1": "32", "dataset=xor@2": "", "dataset=xo": "",
		"state=queued": "3", "dataset=xor&state=succeeded": "2",
		"name=textb": "1", "name=later": "3", "name=renamed": "2", "name=%25": "", "name='": "",
		"submitter=" + role: "321", "submitter=nobody": "",
		"sort=accuracy": "123", "sort=accuracy&order=asc": "213", "sort=duration&dataset=xor": "23",
	} {
		var got string
		for _, match := range tick.FindAllStringSubmatch(s.get("/?"+query, http.StatusOK), -1) {
			got += match[1]
		}
		if got != want {
			t.Errorf("?%s lists the jobs %q, want %q", query, got, want)
		}
	}
	s.want("/", "1 book@1 Textbook succeeded 100.0% training", "learning rate 0.5", "keep last")
	for _, query := range []string{"state=done", "sort=size", "name=%00", "skip=-1"} {
		s.get("/?"+query, http.StatusBadRequest)
	}
}

func TestComparingJobs(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.trainThree()
	s.want("/compare?jobs=2,1,3&all", "Jobs 2, 1 and 3", "accuracy 50.0% 100.0%", "learning rate 1 0.5 1", "sample order cyclic",
		"Job 3 has finished no epoch", "job 1: AUC 1.000", "Job 1: 3 training samples", "Job 3 has no model")
	s.want("/compare?jobs=1&jobs=2&jobs=1", "Jobs 1 and 2")
	s.get("/compare?jobs=1,4", http.StatusNotFound)
	for _, jobs := range []string{"", "1,x", "1,2,3,4,5,6,7,8,9,10,11"} {
		s.get("/compare?jobs="+jobs, http.StatusBadRequest)
	}
}

func TestAWideJobLeadsWithItsQuality(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	dataset := s.Import("blobs", jobstest.Blobs(200, 4, 2))
	for holdout, samples := range map[float64]string{0: "200 out-of-fold samples", 0.25: "50 held-out samples"} {
		job := s.Await(s.Submit(dataset, db.Arguments{"holdout": holdout, "bins": 4, "max_epochs": 5}), (*db.Job).Finished)
		m, err := s.DB.Model(t.Context(), job)
		check(t, err)
		path := fmt.Sprint("/jobs/", job.ID)
		s.want(path+"?panel=confusion", "On "+samples)
		s.want(path+"?panel=roc", "On "+samples, fmt.Sprintf("AUC %.3f", *m.AUC))
		s.want(path+"?panel=calibration", "On "+samples, fmt.Sprintf("log loss %.3f", *m.LogLoss))
		s.want(path+"?panel=effects", "f1", "f4", "Higher speaks for “c1”")
		if page := s.get(path, http.StatusOK); strings.Index(page, `id="confusion"`) > strings.Index(page, `id="boundary"`) {
			t.Error("the boundary comes first")
		}
	}
}
