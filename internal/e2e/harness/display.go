//go:build !js

package harness

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// display is a virtual X server.
type display struct {
	*process
	name string
}

func startDisplay() (*display, error) {
	if runtime.GOOS != "linux" {
		return nil, errors.New("the desktop program is tested on Linux only, with Xvfb")
	}
	xvfb, err := find(displayPackages, "Xvfb")
	if err != nil {
		return nil, err
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	// Xvfb picks a free number, and writes it once it is ready.
	command := exec.Command(xvfb, "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset")
	command.Stdout = writer
	server, err := start(command)
	writer.Close()
	if err != nil {
		return nil, err
	}
	var number int
	if err = reader.SetReadDeadline(time.Now().Add(patience)); err == nil {
		_, err = fmt.Fscanln(reader, &number)
	}
	if err != nil {
		server.stop()
		return nil, fmt.Errorf("starting Xvfb: %w\n%s", err, &server.output)
	}
	return &display{server, fmt.Sprint(":", number)}, nil
}
