package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAClassWithoutRowsHasNoFigures(t *testing.T) {
	s := newSystem(t)
	good, poor := s.withCustomers()
	s.ctl("model", "name", good, "live")
	onNegatives := []string{"--query", "SELECT * FROM recent WHERE label = 'no'"}
	for _, metric := range []string{"recall", "precision", "f1", "recall:yes"} {
		for _, name := range []string{"live", "unused"} {
			s.refuses(1, "no row has that label", "model", "promote", poor, name, onNegatives, "--metric", metric)
		}
	}
	s.refuses(1, "no row has that label", "model", "compare", good, poor, onNegatives, "--metric", "recall")
	s.equal("namings", 1, value[int](s, `SELECT count(*) FROM perceptron.model_names`))

	byAge := []string{"model", "evaluate", fmt.Sprint(good), "--query", "SELECT *, x > 0.1 AS old FROM recent", "--by", "old"}
	groups := decode[evaluated](s, byAge).Groups
	s.equal("undefined figures", [][]string{{"precision", "recall", "f1"}, nil}, [][]string{groups[0].Undefined, groups[1].Undefined})
	s.equal("the table shows 0%", false, strings.Contains(s.ctl(byAge), " 0.0%"))
	s.refuses(1, "has no rows", "model", "evaluate", good, "--query", "SELECT * FROM recent WHERE false")
}

func TestRolesThatMayOnlyRead(t *testing.T) {
	s := newSystem(t)
	good, poor := s.withCustomers()
	s.as("scorer").refuses(0, "cannot tell whether job", "model", "compare", good, poor, onRecent)

	reader, folder := s.as("reader"), filepath.Join(t.TempDir(), "archives")
	prune := []string{"db", "prune", "--older-than", "1ms", "--archive", folder}
	reader.ctl(prune, "--dry-run")
	reader.refuses(1, "only the owner of the schema may delete", prune, "--yes")
	if _, err := os.Stat(folder); err == nil {
		t.Error("a reader's prune wrote an archive")
	}

	s.exec(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET default_transaction_read_only = on', current_database()); END $$`)
	s.refuses(1, "connect to the primary", "model", "name", good, "live", "--database-url", s.url) // A pooler keeps sessions from before.
	s.exec(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I RESET default_transaction_read_only', current_database()); END $$`)
}

func TestADeletionShowsEveryNameOfAModel(t *testing.T) {
	s := newSystem(t)
	job := s.train(root+"examples/or.csv", "--name", "live")
	s.ctl("model", "name", job, "trial")
	s.refuses(0, `job 1 ("trial", "live")`, "job", "delete", job, "--named", "--dry-run")
	s.ctl("job", "delete", job, "--named", "--yes")
	s.equal("recorded names", []string{"live", "trial"}, value[[]string](s, `SELECT details -> 'names' FROM perceptron.removals`))
}

func TestVerifyingSeveralArchives(t *testing.T) {
	s := newSystem(t)
	folder := t.TempDir()
	path, cut := filepath.Join(folder, "or.zip"), s.file("cut.zip", "PK")
	sum := decode[struct{ SHA256 string }](s, "job", "export", s.train(root+"examples/or.csv"), "-o", path).SHA256
	s.equal("results", []struct{ Verified bool }{{true}, {true}}, decode[[]struct{ Verified bool }](s, "job", "verify", path, path))
	out, problem, code := s.try("job", "verify", cut, path)
	if code != 1 || !strings.Contains(out, "COULD NOT BE VERIFIED") || !strings.Contains(out, "Job 1 is verified") || !strings.Contains(problem, "1 of 2 archives") {
		t.Errorf("exit code %d:\n%s%s", code, out, problem)
	}
	s.refuses(2, "either archives or jobs", "job", "verify", path, 1)
	s.refuses(2, "is a folder", "job", "verify", folder)
	s.refuses(1, "the SHA-256 of the file", "job", "verify", path, "--digest", sum)
}

func TestScoringATableSaysWhatIsInTheWay(t *testing.T) {
	s := newSystem(t)
	good, _ := s.withCustomers()
	s.exec(`CREATE TABLE once (id int PRIMARY KEY, prediction text, probability real, job_id int);
		CREATE TABLE typed (id int, prediction boolean, probability real, job_id int)`)
	s.ctl("predict", good, onRecent, "--into", "once")
	s.refuses(1, "only adds rows", "predict", good, onRecent, "--into", "once")
	s.refuses(1, "prediction must be text", "predict", good, onRecent, "--into", "typed")
	s.refuses(2, "--into cannot go with --top", "predict", good, onRecent, "--into", "other", "--top", 2)
	s.refuses(2, "--by-sample cannot go with --by-feature", "model", "explain", good, "--by-sample", "--by-feature")
}

func TestAskingForAPrunedJobNamesItsArchive(t *testing.T) {
	s := newSystem(t)
	job, folder := s.train(root+"examples/or.csv"), t.TempDir()
	s.ctl("db", "prune", "--older-than", "1ms", "--archive", folder, "--yes")
	for _, command := range []string{"job show", "model show"} {
		s.refuses(1, "restores it from "+folder, strings.Fields(command), job)
	}
	s.refuses(1, "`ctl job list` shows", "job", "show", job+1)
}
