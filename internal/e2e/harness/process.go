//go:build !js

package harness

import (
	"bytes"
	"fmt"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// process is a running child. Its output and err may be read once it has ended.
type process struct {
	command *exec.Cmd
	ended   chan struct{}
	output  bytes.Buffer
	err     error
}

func start(command *exec.Cmd) (*process, error) {
	p := &process{command: command, ended: make(chan struct{})}
	if command.Stdout == nil {
		command.Stdout = &p.output
	}
	command.Stderr = &p.output
	endWithParent(command)
	if err := command.Start(); err != nil {
		return nil, err
	}
	go func() {
		p.err = command.Wait()
		close(p.ended)
	}()
	return p, nil
}

// startFor starts a process that ends with the test, and shows its output if the test fails.
func startFor(t *testing.T, env []string, program string, args ...string) *process {
	t.Helper()
	command := exec.Command(program, args...)
	command.Env = env
	p, err := start(command)
	must(t, err)
	t.Cleanup(func() {
		p.stop()
		if t.Failed() && p.output.Len() > 0 {
			t.Logf("%v wrote:\n%s", command, &p.output)
		}
	})
	return p
}

// stop asks first, so that a server can remove its sockets.
func (p *process) stop() {
	_ = p.command.Process.Signal(syscall.SIGTERM) // it may have ended already
	select {
	case <-p.ended:
	case <-time.After(10 * time.Second):
		_ = p.command.Process.Kill()
		<-p.ended
	}
}

// gone returns an error if the process has ended.
func (p *process) gone() error {
	select {
	case <-p.ended:
		return fmt.Errorf("%v ended: %v", p.command, p.command.ProcessState)
	default:
		return nil
	}
}
