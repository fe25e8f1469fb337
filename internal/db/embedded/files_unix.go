//go:build unix

package embedded

import (
	"errors"
	"os"
	"syscall"
)

// shortTempDir ignores TMPDIR, which may be long and differs between processes.
func shortTempDir() string { return "/tmp" }

// tryLock takes a lock that lasts until every copy of f's descriptor is closed.
// The flock package will not do here: it unlocks on Close, for children too.
func tryLock(f *os.File) (bool, error) {
	err := syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return false, nil
	}
	return err == nil, os.NewSyscallError("flock", err)
}

func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	defer dir.Close()
	return dir.Sync()
}
