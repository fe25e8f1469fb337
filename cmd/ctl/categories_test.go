package main

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"perceptrail/internal/dataset/datasettest"
)

const reportedCases = root + "testdata/cases/reported/"

// scoresOf returns the score of each row of a file or a dataset, under a model of two classes.
func (s *system) scoresOf(job int64, rows string) (scores []float64) {
	s.Helper()
	for _, row := range decode[[]struct{ Score float64 }](s, "predict", job, rows, "--scores") {
		scores = append(scores, row.Score)
	}
	return scores
}

func (s *system) near(what string, want, got float64) {
	s.Helper()
	if math.Abs(got-want) > 1e-9*(1+math.Abs(want)) {
		s.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestAnUnknownCategoryScoresAsTheAverage(t *testing.T) {
	s := newSystem(t)
	credit := datasettest.ReadFile(t, reportedCases+"credit.csv")
	women := float64(strings.Count(credit, "\nF,")) / float64(strings.Count(credit, "\n")-1)
	rows := s.file("new.csv", "sex,bureau_score,defaulted\nF,600,no\nM,600,yes\n,600,no\nX,600,no\nf,600,no\n")
	for _, flags := range []string{"--scale maxabs", "--scale standard", "--scale maxabs --kernel poly --degree 1"} {
		job := s.train(reportedCases+"credit.csv", strings.Fields(flags), "--epochs", 2)
		scores := s.scoresOf(job, rows)
		s.equal(flags+": sex has an effect", true, scores[0] != scores[1])
		s.near(flags+": null", women*scores[0]+(1-women)*scores[1], scores[2])
		s.equal(flags+": unseen, and another letter case", []float64{scores[2], scores[0]}, scores[3:])
		s.ctl("dataset", "import", rows, "--like", "credit.csv", "--name", "stored")
		s.equal(flags+": --like", scores, s.scoresOf(job, "stored"))
	}
}

func TestLetterCaseAndSeenGapsInCategories(t *testing.T) {
	s := newSystem(t)
	job := s.train(s.file("t.csv", "c,y\nab,0\nAB,1\nÉté,1\n,0\n"))
	for cell, want := range map[string]string{
		`"ab"`: "{0,0,1,0}", `"ÉTÉ"`: "{0,0,0,1}", `null`: "{1,0,0,0}", `"Ab"`: "{0.25,0.25,0.25,0.25}", `"new"`: "{0.25,0.25,0.25,0.25}",
	} {
		s.equal(cell, want, value[string](s, `SELECT features::text FROM perceptron.encode_row($1, $2::text::jsonb)`, job, `{"c": `+cell+`}`))
	}
}

func TestAWideColumnsAverageLeavesOutItsRarestCategories(t *testing.T) {
	s := newSystem(t)
	s.train(s.file("wide.csv", datasettest.Generate("c,y", 4200, func(i int) string {
		return fmt.Sprintf("c%d,%d", max(i, 2099), i%2)
	})), "--categorical", "c", "--epochs", 1)
	s.ctl("dataset", "import", s.file("new.csv", "c,y\nnew,1\n"), "--like", "wide.csv")
	s.equal("the sample", []float64{0.5}, value[[]float64](s, `SELECT features FROM perceptron.samples WHERE dataset_id = perceptron.dataset_id('new.csv')`))
}

func TestAStoredDatasetGivesWhatItsFileGivesOrIsRefused(t *testing.T) {
	s := newSystem(t)
	job := s.train(s.file("train.csv", "x,c,y\n1,a,no\n,a,no\n2,b,no\n8,a,yes\n9,b,yes\n"), "--missing", "mean")
	gaps, whole := s.file("g.csv", "x,c,y\n100,a,yes\n,b,no\n201,b,yes\n"), s.file("w.csv", "x,c,y\n1,a,no\n7,b,yes\n9,b,yes\n")
	for _, missing := range []string{"mean", "zero"} {
		s.ctl("dataset", "import", gaps, "--missing", missing, "--name", "gaps")
		s.refuses(1, "--like train.csv@1", "model", "evaluate", job, "gaps")
		s.refuses(1, `column "x"`, "predict", job, "gaps")
	}
	s.ctl("dataset", "import", gaps, "--like", "train.csv", "--name", "gaps")
	s.equal("imported with --like", s.scoresOf(job, gaps), s.scoresOf(job, "gaps"))
	s.ctl("dataset", "import", whole, "--missing", "mean", "--name", "whole")
	s.equal("with nothing filled in", s.scoresOf(job, whole), s.scoresOf(job, "whole"))

	s.ctl("dataset", "import", s.file("u.csv", "x,c,y\n1,new,no\n"), "--like", "whole", "--name", "unseen")
	s.refuses(1, `column "c"`, "predict", job, "unseen")
}
