package harness

import "syscall"

// processAttributes has the kernel kill a child, even a frozen one, when the test binary dies.
func processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
