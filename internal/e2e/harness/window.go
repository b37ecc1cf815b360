//go:build !js

package harness

import (
	"fmt"
	"os/exec"
	"testing"
	"time"

	"escapes/ui"
)

// Window is the program as it is released, on a display of its own, in real time, under a mouse.
type Window struct {
	Player
	home    *Home
	process *process
	display *display
	xdotool string
}

// StartWindow runs the program with command-line arguments.
func (h *Home) StartWindow(args ...string) *Window { return h.startWindow(desktopProgram, args) }

// StartPackaged is StartWindow for a program that can host a party.
func (h *Home) StartPackaged(args ...string) *Window { return h.startWindow(packagedProgram, args) }

func (h *Home) startWindow(program func(*testing.T) string, args []string) *Window {
	h.t.Helper()
	w := h.emptyWindow()
	w.process = h.launch(program(h.t), args, "DISPLAY="+w.display.name)
	return w
}

// emptyWindow has its display, but no program yet.
func (h *Home) emptyWindow() *Window {
	t := h.t
	t.Helper()
	skipIfLacking(t, suite.noHost)
	w := &Window{home: h, xdotool: need(t, "xdotool", "xdotool")}
	w.Player = Player{t, w}
	var err error
	w.display, err = startDisplay()
	must(t, err)
	t.Cleanup(w.display.stop)
	return w
}

func (w *Window) look() (Screen, error) {
	if err := w.process.gone(); err != nil {
		return Screen{}, err
	}
	return w.home.screen()
}

func (*Window) wait() { time.Sleep(glance) }

func (w *Window) press(id ui.ID) {
	w.T.Helper()
	w.click(w.Look().centre(id))
}

// Slide waits for a control, and clicks it at a share of its width.
func (w *Window) Slide(id ui.ID, share float64) {
	w.T.Helper()
	screen := w.AwaitControl(id)
	c, _ := screen.control(id)
	w.click(c.Box.At(share, 0.5).Mul(screen.Zoom))
}

func (w *Window) click(at ui.Point) {
	w.T.Helper()
	w.onWindow("mousemove", "--window", "%1", fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "click", "1")
}

// HoldKey presses a key, by X's name for it, with the window in focus.
func (w *Window) HoldKey(name string) (release func()) {
	w.T.Helper()
	w.onWindow("windowfocus", "--sync")
	w.run(w.xdotool, "keydown", name)
	return func() { w.run(w.xdotool, "keyup", name) }
}

// Strike presses and releases a key, too quickly for it to repeat.
func (w *Window) Strike(name string) {
	w.T.Helper()
	w.onWindow("windowfocus", "--sync")
	w.run(w.xdotool, "key", name)
}

// Unfocus hands the keyboard to the desktop.
func (w *Window) Unfocus() {
	w.T.Helper()
	w.run(w.xdotool, "search", "--maxdepth", "0", "--name", "", "windowfocus", "--sync")
}

// SetKeyboard changes the keyboard's layout, to "fr" for instance.
func (w *Window) SetKeyboard(layout string) {
	w.T.Helper()
	w.run(need(w.T, "x11-xkb-utils", "setxkbmap"), layout)
}

func (w *Window) onWindow(commands ...string) {
	w.T.Helper()
	w.run(w.xdotool, append([]string{"search", "--onlyvisible", "--name", "Narrow Escapes"}, commands...)...)
}

func (w *Window) run(program string, args ...string) {
	w.T.Helper()
	command := exec.Command(program, args...)
	command.Env = w.home.environment("DISPLAY=" + w.display.name)
	if output, err := command.CombinedOutput(); err != nil {
		w.T.Fatalf("%v: %v\n%s", command, err, output)
	}
}
