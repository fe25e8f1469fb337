//go:build unix

// Package harness runs the real programs against a real PostgreSQL, for the tests
// beside it. It builds ctl and worker, starts and signals them, puts a proxy
// between them and the server, and waits for what the database says.
//
// Everything that it starts ends with the test.
package harness

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"perceptrail/internal/db/dbtest"
)

// Timeout bounds every wait. It only tells "never" from "slowly on a busy machine".
const Timeout = 2 * time.Minute

var binFolder string

// Main runs the tests, removes what they left, and returns the exit code.
func Main(m *testing.M) int {
	// These tests mostly wait for silence to be noticed, so the number of CPUs is
	// too low a default. The command line is parsed later, and wins.
	err := flag.Set("test.parallel", "10")
	if err == nil {
		binFolder, err = os.MkdirTemp("", "harness")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "harness:", err)
		return 1
	}
	code := dbtest.Main(m)
	if err := os.RemoveAll(binFolder); err != nil {
		fmt.Fprintln(os.Stderr, "harness:", err)
		return 1
	}
	return code
}

// Root is the top of the checkout, seen from the folder of a package beside this one.
const Root = "../.."

var build = sync.OnceValue(func() error {
	// Go's test cache knows only the files that the test itself has looked at.
	for _, folder := range []string{"cmd", "internal", "migrations"} {
		if err := filepath.WalkDir(filepath.Join(Root, folder), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return err
		}
	}
	cmd := exec.Command("go", "build", raceFlag, "-buildvcs=false", "-ldflags=-s -w", "-o", binFolder, "./cmd/ctl", "./cmd/worker")
	cmd.Dir = Root
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("build the programs: %w\n%s", err, output)
	}
	return nil
})

// Check ends the test if err is not nil.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits until done returns true, and ends the test if it never does.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for began := time.Now(); !done(); {
		waited := time.Since(began)
		if waited > Timeout {
			t.Fatalf("waited %s in vain for %s", Timeout, what)
		}
		time.Sleep(min(5*time.Millisecond+waited/10, 100*time.Millisecond))
	}
}
