//go:build platforms

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"perceptrail/internal/db/dbtest"
)

func (s *system) run(env []string, stdin []byte, command ...string) []byte {
	s.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	var stderr bytes.Buffer
	cmd.Env, cmd.Stdin, cmd.Stderr = append(os.Environ(), env...), bytes.NewReader(stdin), &stderr
	out, err := cmd.Output()
	if err != nil {
		s.Fatalf("%v: %v\n%s%s", command, err, out, &stderr)
	}
	return out
}

// Verifying trains again, so each build must arrive at every stored bit and digest.
func TestEveryPlatformGivesTheSameDigests(t *testing.T) {
	s := newSystem(t)
	s.everyKind()
	customers := []string{"dataset", "import", root + "examples/customers.csv", "--missing", "mean"}
	s.ctl(customers)
	want := s.ctl("job", "verify", "--all")
	for name, platform := range map[string]struct{ build, run string }{
		"vector code off": {"", "env GODEBUG=cpu.avx2=off"},
		"GOAMD64=v3":      {"GOAMD64=v3", "env"},
		"arm64":           {"GOARCH=arm64", "qemu-aarch64"},
	} {
		binary := filepath.Join(t.TempDir(), "ctl")
		s.run(strings.Fields(platform.build), nil, "go", "build", "-o", binary, ".")
		ctl := func(args ...string) string {
			return string(s.run([]string{"DATABASE_URL=" + s.url}, nil, append(append(strings.Fields(platform.run), binary), args...)...))
		}
		s.equal(name, want, ctl("job", "verify", "--all"))
		s.equal(name+" imports the same", true, strings.Contains(ctl(customers...), "has this content already"))
	}
}

func TestDigestsAreTheSameInAnotherDatabaseAndAfterARestore(t *testing.T) {
	s := newSystem(t)
	s.everyKind()
	want := s.ctl("job", "verify", "--all")

	other := connectTo(t, dbtest.New(t))
	startWorker(t, other.url)
	other.everyKind()
	s.equal("another database", want, other.ctl("job", "verify", "--all"))

	restored := connectTo(t, dbtest.Empty(t))
	s.run(nil, s.run(nil, nil, "pg_dump", "--format=custom", s.url), "pg_restore", "--exit-on-error", "--dbname", restored.url)
	s.equal("restored", want, restored.ctl("job", "verify", "--all"))
	startWorker(t, restored.url)
	restored.ctl("job", "verify", restored.train(root+"examples/lihang.csv"))
	restored.sqlRefuses("audit trail", `DELETE FROM perceptron.updates`)
}
