//go:build unix

package embedded

import (
	"errors"
	"os"
	"strconv"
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

// keepInheritedFiles keeps descriptors that this process inherited, such as a
// shell's pipe, from reaching the server, which would hold them open for good.
func keepInheritedFiles() {
	open, _ := os.ReadDir("/dev/fd") // Without that folder there is no way to find them.
	for _, entry := range open {
		if fd, err := strconv.Atoi(entry.Name()); err == nil && fd > 2 {
			syscall.CloseOnExec(fd)
		}
	}
}

func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	defer dir.Close()
	return dir.Sync()
}
