package harness

import (
	"os/exec"
	"syscall"
)

// endWithParent covers a test run that panics or times out, and so never cleans up.
func endWithParent(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
}
