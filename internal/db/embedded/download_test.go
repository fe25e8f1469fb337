//go:build unix

package embedded

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// No stand-in can serve an archive that matches a pinned checksum. So one test
// goes as far as the checksum, and the other starts from what a good archive
// leaves in the cache. Only the library's own unpacking lies between them.

const target = "x86_64-unknown-linux-gnu"

var bundle = fmt.Sprintf("postgresql-%s-%s", releases[newDataMajor], target)

func TestDownloadRefusesAnotherArchive(t *testing.T) {
	t.Parallel()
	s, requests := withMirror(t)
	var notes []string
	s.Notify = func(note string) { notes = append(notes, note) }

	_, err := s.Start(t.Context())
	wantError(t, err, "SHA-256 mismatch", "apt-get install postgresql")
	if got, want := <-requests, fmt.Sprintf("/%s/%s.tar.gz", releases[newDataMajor], bundle); got != want {
		t.Errorf("asked for %s, want %s", got, want)
	}
	if len(notes) != 1 || !strings.HasPrefix(notes[0], "downloading PostgreSQL") || s.Exists() {
		t.Errorf("notes = %q; Exists = %v", notes, s.Exists())
	}
}

func TestDownloadedPostgresServes(t *testing.T) {
	s, requests := withMirror(t)
	bin := fillCache(t, s.Download.CacheDir)
	psql, err := s.Tool(t.Context(), "psql")
	if want := filepath.Join(bin, "psql"); psql != want || err != nil {
		t.Fatalf("Tool = %q, %v, want %q", psql, err, want)
	}

	url := start(t, s)
	// The data bears the version of the real programs, not that of the cache entry.
	s.BinDirs = []string{bin}
	wantPsql(t, s, url)
	if len(requests) > 0 {
		t.Errorf("asked for %s despite the cache", <-requests)
	}
}

func TestADownloadThatCannotRunSaysWhy(t *testing.T) {
	s, _ := withMirror(t)
	install(t, fillCache(t, s.Download.CacheDir), "postgres", `echo "libc.so.6: version GLIBC_2.36 not found" >&2; exit 1`, 0o700)
	_, err := s.Start(t.Context())
	wantError(t, err, "does not run here", "apt-get install postgresql")
	wantError(t, err, "version GLIBC_2.36 not found", "DATABASE_URL")
}

// withMirror returns a server that finds no PostgreSQL installed and downloads
// from a local stand-in, and the paths that it asks for there.
func withMirror(t *testing.T) (Server, <-chan string) {
	t.Helper()
	requests := make(chan string, 10)
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests <- r.URL.Path
		fmt.Fprint(w, "not the pinned archive")
	}))
	t.Cleanup(mirror.Close)
	cache := tempDir(t)
	s := newServer(t, "home")
	s.BinDirs = []string{}
	s.Download = embeddedpostgres.DownloadProvider{CacheDir: cache, BaseURL: mirror.URL, Target: target}
	return s, requests
}

// fillCache lays out an entry as the library does under umask 077, with programs
// that run the installed ones. It returns their folder.
func fillCache(t *testing.T, cache string) string {
	t.Helper()
	sum := pinnedChecksum(t)
	entry := filepath.Join(cache, bundle+"-"+sum[:16])
	bin := filepath.Join(entry, bundle, "bin")
	check(t, os.MkdirAll(bin, 0o700))
	check(t, os.WriteFile(filepath.Join(entry, ".complete"), []byte(sum), 0o600))
	source := installed(t).dir
	for _, program := range []string{"postgres", "initdb", "pg_ctl", "psql", "createdb"} {
		install(t, bin, program, fmt.Sprintf(`exec '%s/%s' "$@"`, source, program), 0o700)
	}
	return bin
}

func pinnedChecksum(t *testing.T) string {
	t.Helper()
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/fergusstrange/embedded-postgres/v2").Output()
	check(t, err)
	text, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "internal", "binaries", "manifest.json"))
	check(t, err)
	var manifest map[string]struct{ SHA256 string }
	check(t, json.Unmarshal(text, &manifest))
	return manifest[bundle+".tar.gz"].SHA256
}
