package embedded

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"time"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	// newDataMajor is the version to download when no data dictates one.
	newDataMajor = 17
	// rootCache stands in for root's cache directory, which the server's user cannot enter.
	rootCache = "/var/cache/perceptrail"
)

// releases are those whose checksums the library pins, by major version.
var releases = map[int]embeddedpostgres.PostgresVersion{
	15: embeddedpostgres.V15,
	16: embeddedpostgres.V16,
	17: embeddedpostgres.V17,
	18: embeddedpostgres.V18,
}

// download returns the folder of the programs of a major version (0 for any) in the
// cache, which it fills first if need be.
func (s Server) download(ctx context.Context, major int) (string, error) {
	release, ok := releases[cmp.Or(major, newDataMajor)]
	if !ok {
		return "", fmt.Errorf("this build knows no release of version %d", major)
	}
	dir, err := s.acquire(ctx, release)
	if err == nil && isRoot() {
		err = share(filepath.Dir(dir))
	}
	return filepath.Join(dir, "bin"), err
}

// downloadClient lets a download take as long as it needs; the library's own ends one after
// two minutes. It still gives up on a server that does not answer or has gone away.
func downloadClient() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.ResponseHeaderTimeout = time.Minute
	return &http.Client{Transport: transport}
}

func (s Server) acquire(ctx context.Context, release embeddedpostgres.PostgresVersion) (dir string, err error) {
	provider := s.Download
	provider.Client = cmp.Or(provider.Client, downloadClient())
	if isRoot() {
		provider.CacheDir = cmp.Or(provider.CacheDir, rootCache)
	}
	request := embeddedpostgres.BinaryRequest{Version: release, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}

	// Looking in the cache first lets us announce only real downloads.
	cache := provider
	cache.Offline = true
	got, err := cache.Acquire(ctx, request)
	if err != nil && !provider.Offline {
		s.notify("downloading PostgreSQL %s, since no installed version will do", release)
		got, err = provider.Acquire(ctx, request)
	}
	if err != nil {
		return "", err
	}
	// The lease only holds off the library's PruneCache, and would end with this
	// process anyway, long before the server does.
	return got.Dir, got.Release()
}

// share lets the server's user run a cache entry, which the library keeps
// private to root. Root stays the only one who can change it.
func share(entry string) error {
	if err := os.Chmod(filepath.Dir(entry), 0o755); err != nil {
		return err
	}
	return filepath.WalkDir(entry, func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.Type() == fs.ModeSymlink {
			return err
		}
		info, err := d.Info()
		if err != nil {
			return err
		}
		readAndRun := info.Mode().Perm() & 0o500
		if shared := info.Mode() | readAndRun>>3 | readAndRun>>6; shared != info.Mode() {
			return os.Chmod(path, shared)
		}
		return nil
	})
}
