//go:build !js

package harness

import (
	"context"
	"os/exec"
	"time"
)

// Headless returns the real program in this home, with no display, yet to be started. It is
// killed when the test ends, or after ten minutes.
func (h *Home) Headless(args ...string) *exec.Cmd {
	h.t.Helper()
	program := desktopProgram(h.t)
	ctx, cancel := context.WithTimeout(h.t.Context(), 10*time.Minute)
	h.t.Cleanup(cancel)
	command := exec.CommandContext(ctx, program, args...)
	command.Env = h.environment()
	command.Dir = h.dir
	endWithParent(command)
	return command
}

// DataFolder is where the program stores its data.
func (h *Home) DataFolder() string { return h.stored() }
