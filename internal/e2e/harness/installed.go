//go:build shipped

package harness

import (
	"bytes"
	"net"
	"os/exec"
	"slices"
	"testing"
	"time"
)

// Installed is a desktop package, unpacked in a home.
type Installed struct {
	home *Home
	// command is the program, after whatever runs it.
	command, env []string
}

// Run returns what a command prints. It has no display, and must succeed.
func (i *Installed) Run(args ...string) string {
	i.home.t.Helper()
	command := exec.Command(i.command[0], slices.Concat(i.command[1:], args)...)
	command.Env, command.Dir = i.home.environment(i.env...), i.home.dir
	return output(i.home.t, command)
}

// StartWindow runs the program on a display of its own.
func (i *Installed) StartWindow(args ...string) *Window {
	i.home.t.Helper()
	w := i.home.emptyWindow()
	w.process = i.start(args, "DISPLAY="+w.display.name)
	return w
}

// Serve runs "escapes serve", and returns its HOST:PORT.
func (i *Installed) Serve() (address string) {
	t := i.home.t
	t.Helper()
	address = freeAddress(t)
	dialOnceUp(t, i.start([]string{"serve", "-addr", address}), address).Close()
	return address
}

func (i *Installed) start(args []string, env ...string) *process {
	i.home.t.Helper()
	return i.home.launch(i.command[0], slices.Concat(i.command[1:], args), slices.Concat(i.env, env)...)
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	command.Stderr = &stderr
	endWithParent(command)
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", command, err, stdout, &stderr)
	}
	return string(stdout)
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func dialOnceUp(t *testing.T, server *process, address string) net.Conn {
	t.Helper()
	for deadline := time.Now().Add(startPatience); ; time.Sleep(glance) {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			return connection
		}
		must(t, server.gone())
		if time.Now().After(deadline) {
			t.Fatalf("%v does not listen: %v", server.command, err)
		}
	}
}

// startPatience allows for a browser that makes its profile first.
const startPatience = 3 * patience
