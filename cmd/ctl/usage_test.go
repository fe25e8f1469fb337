package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
)

func allCommands(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, sub := range cmd.Commands() {
		all = append(all, allCommands(sub)...)
	}
	return all
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, cmd := range allCommands(newApp(nil, &bytes.Buffer{}, &bytes.Buffer{}).rootCommand()) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) || cmd.Short == "" {
			t.Errorf("%s: %q", cmd.CommandPath(), cmd.Example)
		}
	}
}

func TestExitCodes(t *testing.T) {
	s := newSystem(t)
	s.train(root + "examples/lihang.csv")
	for _, args := range []string{"trian", "job lst", "job show", "job cancel one", "job show 1 2", "train", "job list --wrong", "job verify", "job verify 1 --all", "db prune"} {
		s.refuses(2, "ctl: ", strings.Fields(args))
	}
	for _, args := range []string{"job show 9", "job cancel 1", "job retry 1", "model show x", "dataset show x", "predict 1 missing.csv", "search show 1"} {
		s.refuses(1, "ctl: ", strings.Fields(args))
	}
	s.refuses(0, "ctl version", "--version")
	s.refuses(0, "bash completion", "completion", "bash")
}

func TestEveryResultHasAJSONForm(t *testing.T) {
	s := newSystem(t)
	for _, args := range []string{
		"job list", "model list", "dataset list", "search list", "train " + root + "examples/lihang.csv --trace --timeout 1h --name m", "tune lihang.csv",
		"train lihang.csv --detach --queue idle", "job cancel 9", "job retry 9", "job list", "job show 1", "job wait 1", "job updates 1", "job updates 1 --from 99",
		"job verify 1", "job verify --all", "job suspects 1", "job diff 1 8", "dataset import " + root + "examples/or.csv", "dataset show or.csv",
		"dataset find --key x", "model show m", "model name 8 m", "model rollback m", "model evaluate m", "model explain m --features 1,2", "model export m",
		"predict m " + root + "examples/lihang.csv --scores", "search show 1", "search wait 1", "worker list", "db migrate", "db url",
		"job delete 8 --yes", "dataset delete or.csv --yes", "db prune --older-than 1d",
	} {
		if out := s.ctl(strings.Fields(args), "--json"); !json.Valid([]byte(out)) || strings.TrimSpace(out) == "null" {
			t.Errorf("ctl %s --json:\n%s", args, out)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	s := newSystem(t)
	const steer = "\x1b[2J\u202e"
	path := s.file("a"+steer+"'; --.csv", "=id,x"+steer+",y\n@a,1,=SUM(A1)\n-2,-1,b"+steer+"\n")
	for _, args := range [][]any{
		{"train", path, "--id", 1, "--trace"},
		{"dataset", "list"},
		{"dataset", "show", 1},
		{"model", "show", 1},
		{"job", "suspects", 1},
		{"model", "evaluate", 1},
		{"model", "explain", 1, "--sample", 2},
		{"model", "export", 1, "--format", "sql"},
		{"model", "show", steer},
		{"train", steer},
		{"dataset", "show", 1, "--json"},
		{"job", "updates", 1, "--json"},
		{"model", "export", 1},
	} {
		if stdout, stderr, _ := s.try(args...); strings.ContainsAny(stdout+stderr, "\x1b\u202e") || stdout+stderr == "" {
			t.Errorf("ctl %q:\n%q\n%q", args, stdout, stderr)
		}
	}
	s.equal("CSV", "'=id,prediction\n'@a,'=SUM(A1)\n-2,b"+steer+"\n", s.ctl("predict", 1, path))
	s.equal("after a semicolon", "a;'=1+1", spreadsheetText("a;=1+1"))
	s.equal("raw CSV", true, strings.Contains(s.ctl("predict", 1, path, "--raw"), "\n@a,=SUM(A1)\n"))
}

func TestPsqlGetsNoPasswordOnItsCommandLine(t *testing.T) {
	for url, want := range map[string]string{
		"postgres://u:s%40cret@h:1/d?sslmode=disable":        "postgres://u@h:1/d?sslmode=disable",
		"postgresql://h/d?password=s%40cret&sslmode=disable": "postgresql://h/d?sslmode=disable",
		"postgres://h/d?user=u&password=s%40cret":            "postgres://h/d?user=u",
		"host=h password = 's@cret' dbname=d":                "host=h dbname=d",
	} {
		if rest, password, err := db.SplitPassword(url); rest != want || password != "s@cret" || err != nil {
			t.Errorf("%s: %q, %q, %v", url, rest, password, err)
		}
	}
}
