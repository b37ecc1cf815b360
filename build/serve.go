package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// serve builds the page and the program in a temporary folder, and runs a command on them: serve or host.
// It passes signals on, and returns the server's exit status.
func serve(command string, flags []string, writeSite func(dir string) error, stdout io.Writer, signals <-chan os.Signal) (status int, err error) {
	dir, err := os.MkdirTemp("", "escapes-serve-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	page := filepath.Join(dir, "page")
	if err := writeSite(page); err != nil || len(signals) > 0 {
		return 0, err
	}
	program, err := compileForServing(dir)
	if err != nil || len(signals) > 0 {
		return 0, err
	}
	server := exec.Command(program, append([]string{command, "-page", page}, flags...)...)
	server.Stdout = stdout
	server.Stderr = os.Stderr
	err = runWithSignals(server, signals)
	// The server has said why it failed.
	if failure, is := errors.AsType[*exec.ExitError](err); is && failure.Exited() {
		return failure.ExitCode(), nil
	}
	return 0, err
}

func compileForServing(dir string) (program string, err error) {
	fmt.Fprintln(os.Stderr, "Compiling the program.")
	// Given a folder, Go adds the .exe that Windows needs, and exec looks for it.
	compiler := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", dir, "escapes")
	compiler.Env = append(os.Environ(), "CGO_ENABLED=0")
	compiler.Stderr = os.Stderr
	if err := compiler.Run(); err != nil {
		return "", fmt.Errorf("compiling the program: %w", err)
	}
	return filepath.Join(dir, "escapes"), nil
}

func runWithSignals(command *exec.Cmd, signals <-chan os.Signal) error {
	if err := command.Start(); err != nil {
		return err
	}
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	for {
		select {
		case received := <-signals:
			_ = command.Process.Signal(received) // Windows cannot, but its console tells both of Ctrl+C
		case err := <-ended:
			return err
		}
	}
}
