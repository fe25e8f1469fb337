package main

import (
	"strings"
	"testing"
)

func TestALongListIsWholeAcrossPages(t *testing.T) {
	s := newSystem(t)
	s.train(root+"examples/lihang.csv", "--name", "oldest")
	s.exec(`SELECT perceptron.add_task(jsonb_populate_record(t, '{"queue": "idle", "name": null, "stop_reason": null}'))
		FROM perceptron.tasks t, generate_series(1, 1002)`)
	jobs := decode[[]struct{ ID int }](s, "job", "list", "--limit", 0)
	s.equal("ids", []int{1003, 1003, 1}, []int{len(jobs), jobs[0].ID, jobs[1002].ID})
	lines := strings.Split(strings.TrimSpace(s.ctl("job", "list", "--limit", 0)), "\n")
	s.equal("a column that only the last page fills", []any{1004, true}, []any{len(lines), strings.Contains(lines[1003], "oldest")})
	s.equal("limited", 1001, len(decode[[]any](s, "job", "list", "--limit", 1001)))
}

func TestAnyTimeoutIsListed(t *testing.T) {
	s := newSystem(t)
	s.ctl("dataset", "import", root+"examples/lihang.csv")
	for timeout, want := range map[string]string{"10000 years": "86400000h0m0s", "90.5 s": "1m30.5s", "1 day -1 s": "23h59m59s"} {
		job := value[int64](s, `SELECT perceptron.submit('lihang.csv', timeout => $1::text::interval)`, timeout)
		s.ctl("job", "wait", job)
		s.equal(timeout, want, decode[[]struct{ Timeout string }](s, "job", "list")[0].Timeout)
	}
}

func TestALabelMayBeLongerThanAnIndexEntry(t *testing.T) {
	s := newSystem(t)
	label := value[string](s, `SELECT string_agg(encode(sha256(i::text::bytea), 'hex'), '') FROM generate_series(1, 200) i`)
	job := s.train(s.file("long.csv", "x,y\n1,a\n2,a\n5,"+label+"1\n6,"+label+"1\n9,"+label+"2\n10,"+label+"2\n"))
	s.ctl("job", "verify", job)
}
