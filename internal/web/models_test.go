package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"perceptrail/internal/db"
	"perceptrail/internal/jobs/jobstest"
	"perceptrail/internal/perceptron"
)

func (s *site) trainNamed(name, file string, settings db.Arguments) {
	settings["name"] = name
	s.Await(s.Submit(s.Import(name, file), settings), (*db.Job).Finished)
}

func TestAModelsPageScoresATypedRow(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.want("/models", "No model has a name")
	s.get("/models/book", http.StatusNotFound)
	s.trainNamed("book", jobstest.XOR, db.Arguments{"kernel": "poly"})
	s.want("/models/book?row.a=0&row.b=1", "prediction 1", "sample label adds")
	s.trainNamed("book", jobstest.LiHang, db.Arguments{"sample_order": "restart"})
	s.want("/models", "book 2 book@2 100.0% training")
	s.want("/models/book", "2 book@2 100.0%", "1 book@1 100.0%", "press Score")
	m, err := s.DB.FindModel(t.Context(), "book")
	check(t, err)
	figures := db.Figures{Metrics: perceptron.Metrics{Samples: 8, Accuracy: 0.75}}
	check(t, s.DB.RecordEvaluations(t.Context(), &db.Evaluation{
		JobID: 2, Command: "evaluate", Source: markedName, RowsDigest: m.Dataset.Digest, Figures: figures, Classes: []db.ClassFigures{},
	}))
	s.want("/models/book", "1 2 evaluate "+markedName+" 8 75.0%")
	// w = (1, 1) and b = −3, and the average sample is (8/3, 7/3).
	s.want("/models/book?row.x1=4&row.x2=2", "prediction 1 score 3", "x1 4 1.333 x2 2 -0.3333", "sample scores 2,")
	if text := textOf(s.get("/models/book?row.x1=four&row.x2=2", http.StatusBadRequest)); !strings.Contains(text, `"four" is not a number`) {
		t.Errorf("a bad cell gives: %s", text)
	}
	s.want("/models/book?row.x1=&row.x2=", "x1 (missing) 0")
	s.trainNamed("sparse", "1 1:1\n-1 2:1\n", db.Arguments{})
	s.want("/models/sparse?row.features=2:3", "prediction -1")
}

func TestTextIsShownAsWords(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	file := "note,y\n"
	for i := range 20 {
		file += fmt.Sprintf("please win this big prize number %d now,spam\nplease come to the team lunch at %d today,ham\n", i, i)
	}
	s.trainNamed("mail", file, db.Arguments{})
	s.want("/jobs/1?panel=strongest", "speaks for word weight")
	s.want("/models/mail?row.note=win+a+prize", "prediction spam", "note prize")
	s.want("/datasets/mail", "y (label) note", "spam 0 big now number please prize this win")
}

func TestSamplesAppearUnderTheirColumnNames(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.Import("pets", "size,colour,pet\n0.30000000000000004,red,cat\n2,blue,dog\n3,red,dog\n")
	s.want("/datasets/pets", "pet (label) size colour 1 2 cat 0.3 red 2 3 dog 2 blue")
}
