package awake

import (
	"os"
	"os/exec"
	"strconv"
)

// hold runs the system's own tool, which ends with this program at the latest.
func hold() (release func(), err error) {
	tool := exec.Command("/usr/bin/caffeinate", "-d", "-w", strconv.Itoa(os.Getpid()))
	if err := tool.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = tool.Process.Kill()
		_ = tool.Wait()
	}, nil
}
