//go:build unix

package workers

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"perceptrail/test/harness"
)

// huge writes about 23 MB of rows, and more than two 16 MB files of WAL.
const huge = `'noisy', max_epochs => 10000, max_updates => 250000`

func TestFullDataDiskMakesTheJobWait(t *testing.T) {
	s := newServer(t)
	free := nearlyFill(t, s, "base")
	s.Worker(eager)
	job := s.Submit(huge)
	ctl := s.Ctl("job", "wait", fmt.Sprint(job))
	ctl.Says("No space left on device")
	free()
	ctl.Exits(0)
	s.EndsUndisturbed(job, huge)
}

// With no disk space for WAL the server stops. It may stay down until it is started again.
func TestFullWALDiskIsAnOutage(t *testing.T) {
	s := newServer(t)
	free := nearlyFill(t, s, "pg_wal")
	job := s.Submit(huge)
	worker := s.Worker(eager)
	harness.Eventually(t, "the server to run out of space", func() bool { return strings.Contains(s.Read("postgres.log"), "No space left on device") })
	worker.Says(`"level":"WARN"`)
	free()
	s.Crash() // It may be in recovery, or about to give up.
	s.Start()
	s.EndsUndisturbed(job, huge)
}

// nearlyFill moves a folder of the server's data to a file system of its own with 4 MB left.
func nearlyFill(t *testing.T, s *harness.Server, name string) (free func()) {
	run := func(args ...string) {
		t.Helper()
		harness.StartCommand(t, exec.Command(args[0], args[1:]...)).Exits(0)
	}
	folder, aside := s.Path("pgdata", name), s.Path(name)
	s.Stop()
	harness.Check(t, os.Rename(folder, aside))
	harness.Check(t, os.Mkdir(folder, 0o700))
	if output, err := exec.Command("mount", "-t", "tmpfs", "-o", "size=512m", "tmpfs", folder).CombinedOutput(); err != nil {
		t.Skipf("this needs the right to mount a tmpfs, which root has on Linux: %v: %s", err, output)
	}
	t.Cleanup(func() {
		s.Stop()
		run("umount", folder)
	})
	run("cp", "-a", aside+"/.", folder)
	s.Start()
	var disk syscall.Statfs_t
	harness.Check(t, syscall.Statfs(folder, &disk))
	run("mount", "-o", fmt.Sprint("remount,size=", (disk.Blocks-disk.Bfree)*uint64(disk.Bsize)+4<<20), folder)
	return func() { run("mount", "-o", "remount,size=512m", folder) }
}
