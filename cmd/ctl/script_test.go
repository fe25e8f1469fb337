package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"perceptrail/internal/db/dbtest"
)

// Each script has a database with a worker, the examples, and a home for the
// embedded server, which it reaches with "env -u DATABASE_URL".
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			t := env.T().(testing.TB)
			url := dbtest.New(t)
			startWorker(t, url)
			env.Setenv("DATABASE_URL", dbtest.Pooled(url))
			env.Setenv("PERCEPTRAIL_HOME", dbtest.Private(t).Home)
			return os.CopyFS(filepath.Join(env.WorkDir, "examples"), os.DirFS(root+"examples"))
		},
	})
}
