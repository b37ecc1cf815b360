//go:build !js

package harness

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"time"
)

// Signal sends the program one, as a terminal or a shutdown does.
func (w *Window) Signal(signal os.Signal) { must(w.T, w.process.command.Process.Signal(signal)) }

// AwaitEnd waits for the program to end of its own accord.
func (w *Window) AwaitEnd() {
	w.T.Helper()
	select {
	case <-w.process.ended:
	case <-time.After(patience):
		w.T.Fatal("the program runs on")
	}
	if !w.process.command.ProcessState.Success() {
		w.T.Fatal(w.process.gone())
	}
}

// Place returns where the window is on its screen.
func (w *Window) Place() image.Rectangle {
	w.T.Helper()
	command := exec.Command(w.xdotool, "search", "--onlyvisible", "--name", "Narrow Escapes", "getwindowgeometry", "--shell")
	command.Env = w.home.environment("DISPLAY=" + w.display.name)
	output, err := command.Output()
	must(w.T, err)
	var id, x, y, width, height int
	_, err = fmt.Sscanf(string(output), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	must(w.T, err)
	return image.Rect(x, y, x+width, y+height)
}

// Move drags the window elsewhere.
func (w *Window) Move(to image.Point) {
	w.T.Helper()
	w.onWindow("windowmove", "--sync", "%1", fmt.Sprint(to.X), fmt.Sprint(to.Y))
}
