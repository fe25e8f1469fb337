package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perceptrail/internal/dataset/datasettest"
)

func TestPredictKeepsTheOrderAndTheKeysOfItsRows(t *testing.T) {
	s := newSystem(t)
	job := s.train(reportedCases + "keyed.csv")
	s.equal("another header", "customer_id,prediction\n51,no\n52,yes\n", s.ctl("predict", job, reportedCases+"keyed-new.csv"))
	const query = `SELECT * FROM (VALUES (3, 'z', 9), (1, '007', 1), (2, 'm', 8)) t(customer_id, account, a)`
	s.equal("a query", "customer_id,prediction\n3,yes\n1,no\n2,yes\n", s.ctl("predict", job, "--query", query))
	s.equal("--id", "account,prediction\nz,yes\n007,no\nm,yes\n", s.ctl("predict", job, "--query", query, "--id", "account"))
	s.equal("a feature as --id", "a,prediction\n9,yes\n1,no\n8,yes\n", s.ctl("predict", job, "--query", query, "--id", "a"))
	s.equal("--id none", "prediction\nyes\nno\nyes\n", s.ctl("predict", job, "--query", query, "--id", "none"))
	s.refuses(1, "no such column", "predict", job, "--query", query, "--id", "other")
	s.refuses(1, "is not the key", "predict", job, "keyed.csv", "--id", "a")
}

func TestNamesMatchButForCaseSpacesAndUnderscores(t *testing.T) {
	s := newSystem(t)
	job := s.train(s.file("t.csv", "größe_cm,x2,y\n1,1,no\n9,1,yes\n"))
	s.equal("a file", "prediction\nyes\n", s.ctl("predict", job, s.file("a.csv", "X_2,GRÖßE CM\n1,9\n")))
	s.equal("a raw row", "yes", value[string](s, `SELECT perceptron.predict_row($1::bigint, '{"X_2": 1, "GRÖßE CM": 9}')`, job))
	s.refuses(1, `lacks 1 column: "x2"`, "predict", job, s.file("b.csv", "größe_cm,x,x\n1,9,9\n"))
	s.refuses(1, `lacks 1 column: "x2"`, "predict", job, s.file("c.csv", "größe_cm,x 2,x_2\n1,9,9\n"))
	s.sqlRefuses(`no column "x2"`, `SELECT perceptron.predict_row($1::bigint, '{"größe_cm": 1, "x 2": 9, "x_2": 9}')`, job)
}

func TestAFailedPredictLeavesNoOutput(t *testing.T) {
	s := newSystem(t)
	job := s.train(reportedCases + "keyed.csv")
	bad := s.file("bad.csv", "a\n"+strings.Repeat("1\n", 30_000)+"oops\n")
	stdout, _, code := s.try("predict", job, bad)
	s.equal("standard output", []any{1, 0}, []any{code, len(stdout)})

	folder := t.TempDir()
	output := filepath.Join(folder, "out.csv")
	datasettest.Check(t, os.WriteFile(output, []byte("old"), 0o600))
	s.refuses(1, "oops", "predict", job, bad, "-o", output)
	s.refuses(1, "oops", "predict", job, bad, "-o", filepath.Join(folder, "new.csv"))
	s.refuses(2, "would replace", "predict", job, output, "-o", output)
	s.equal("the old file", "old", datasettest.ReadFile(t, output))

	s.equal("printed", "", s.ctl("predict", job, reportedCases+"keyed-new.csv", "-o", output))
	s.equal("the new file", "customer_id,prediction\n51,no\n52,yes\n", datasettest.ReadFile(t, output))
	entries, err := os.ReadDir(folder)
	datasettest.Check(t, err)
	info, err := entries[0].Info()
	datasettest.Check(t, err)
	s.equal("what is left", []any{1, os.FileMode(0o600)}, []any{len(entries), info.Mode()})
}

func TestLongOutputIsHeldBackWhole(t *testing.T) {
	t.Parallel()
	var want, got bytes.Buffer
	datasettest.Check(t, holdBack(&got, func(w io.Writer) (err error) {
		for i := byte(0); err == nil && want.Len() < heldInMemory+1<<20; i++ {
			_, err = io.MultiWriter(w, &want).Write(bytes.Repeat([]byte{i}, 100_000))
		}
		return err
	}))
	if !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("passed on %d bytes that differ from the %d written", got.Len(), want.Len())
	}
}
