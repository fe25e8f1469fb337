package embedded

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/windows"
)

const entersByDescriptor = false

// An account is always the caller: pg_ctl itself drops an administrator's rights.
type account struct{}

func serverAccount(string) (account, error) { return account{}, nil }

// processAttributes gives a process a hidden console, out of Ctrl-C's reach.
func (account) processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_NO_WINDOW}
}

func (account) mkdir(path string) error { return os.Mkdir(path, 0o700) }

func (account) admit(_ *exec.Cmd, data, _ *os.File) (string, error) {
	return filepath.Abs(data.Name())
}

// ownedByCaller relies on the access list that a user's profile passes down.
func ownedByCaller(fs.FileInfo) bool { return true }

func shortTempDir() string { return os.TempDir() }

// tryLock always succeeds: children cannot inherit a lock on Windows, so the
// socket alone says whether a server is there.
func tryLock(*os.File) (bool, error) { return true, nil }

// syncDir does nothing, since Windows cannot flush a folder.
func syncDir(string) error { return nil }

// On Windows a child gets only the handles that it is given.
func keepInheritedFiles() {}
