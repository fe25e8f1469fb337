//go:build unix

package embedded

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
)

// entersByDescriptor is whether a process can open paths below a folder that it
// inherited, whatever the permissions above that folder.
const entersByDescriptor = runtime.GOOS == "linux"

// An account is the user that the server runs as. The zero value is the caller.
type account struct{ other *syscall.Credential }

// serverAccount picks who runs the server on data. PostgreSQL refuses to run as
// root, so for root it is the data's owner, or for new data postgres or nobody.
func serverAccount(data string) (account, error) {
	if !isRoot() {
		return account{}, nil
	}
	if info, err := os.Stat(data); err == nil {
		if ownedByCaller(info) {
			return account{}, withHint(fmt.Errorf("%s belongs to root, and PostgreSQL will not run as root", data),
				"give it to another user, as in `chown -R postgres: %s`", data)
		}
		stat := info.Sys().(*syscall.Stat_t)
		return account{&syscall.Credential{Uid: stat.Uid, Gid: stat.Gid}}, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			// Signed, since nobody is -2 on macOS.
			uid, uidErr := strconv.ParseInt(u.Uid, 10, 64)
			gid, gidErr := strconv.ParseInt(u.Gid, 10, 64)
			return account{&syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}, errors.Join(uidErr, gidErr)
		}
	}
	return account{}, withHint(errors.New("PostgreSQL will not run as root, and there is no user postgres or nobody"),
		"run as an ordinary user, or add one with `useradd --system postgres`")
}

// processAttributes puts a process in a session of its own, out of Ctrl-C's reach.
func (a account) processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Credential: a.other}
}

// mkdir creates a folder that is private to the account.
func (a account) mkdir(path string) error {
	if err := os.Mkdir(path, 0o700); err != nil || a.other == nil {
		return err
	}
	return os.Lchown(path, int(a.other.Uid), int(a.other.Gid))
}

// admit hands cmd the lease (if not nil), and returns the path by which cmd can
// reach the folder data.
func (a account) admit(cmd *exec.Cmd, data, lease *os.File) (string, error) {
	cmd.ExtraFiles = []*os.File{lease}
	if a.other != nil && entersByDescriptor {
		// This opens the one folder to the server, and leaves those above it shut.
		cmd.ExtraFiles = append(cmd.ExtraFiles, data)
		return "/proc/self/fd/4", nil
	}
	path, err := filepath.Abs(data.Name())
	if err != nil || a.other == nil {
		return path, err
	}
	return path, a.checkReach(path)
}

func (a account) checkReach(path string) error {
	test := exec.Command("/bin/test", "-x", path)
	test.SysProcAttr = a.processAttributes()
	if err := test.Run(); err != nil {
		return withHint(fmt.Errorf("PostgreSQL will not run as root, and user %d cannot reach %s", a.other.Uid, path),
			"run as an ordinary user, or set PERCEPTRAIL_HOME to a folder whose parents anyone may enter")
	}
	return nil
}

func ownedByCaller(info fs.FileInfo) bool {
	return int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid()
}
