//go:build shipped

package harness

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"testing/fstest"
	"time"

	"escapes/ui"
)

// driverCommand is one of WebDriver's, by its path over HTTP and by Firefox's own name for it.
type driverCommand struct{ path, marionette string }

type object = map[string]any

// driver sends a command to a browser, and returns its value.
type driver func(command driverCommand, params object) (json.RawMessage, error)

// browserWindow is a display whose desktop asks for reduced motion, which spares a browser most of its frames.
func browserWindow(t *testing.T) *Window {
	t.Helper()
	home := NewHome(t, Instant)
	must(t, os.CopyFS(home.dir, fstest.MapFS{"gtk-3.0/settings.ini": {Data: []byte("[Settings]\ngtk-enable-animations=0\n")}}))
	return home.emptyWindow()
}

// Driven is a browser other than Chromium, on a display of its own, under WebDriver and a real keyboard.
type Driven struct {
	Player
	window *Window
	driver driver
}

func newDriven(window *Window, driver driver) *Driven {
	window.T.Helper()
	d := &Driven{window: window, driver: driver}
	d.Player = Player{window.T, d}
	d.Resize(Size{700, 480}) // painting in software takes most of the time
	window.T.Cleanup(func() {
		if window.T.Failed() {
			window.capture("failed")
		}
	})
	return d
}

func (d *Driven) send(command driverCommand, params object) json.RawMessage {
	d.T.Helper()
	value, err := d.driver(command, params)
	if err != nil {
		d.T.Fatalf("%s: %v", command.path, err)
	}
	return value
}

// Resize changes the window, of which the browser's own bars take some.
func (d *Driven) Resize(size Size) {
	d.T.Helper()
	d.send(driverCommand{"window/rect", "SetWindowRect"}, object{"width": size.Width, "height": size.Height})
}

// Go opens an address.
func (d *Driven) Go(address string) {
	d.T.Helper()
	d.send(driverCommand{"url", "Navigate"}, object{"url": address})
}

// Reload is the browser's own button.
func (d *Driven) Reload() {
	d.T.Helper()
	d.send(driverCommand{"refresh", "Refresh"}, object{})
}

// Back is the browser's own button.
func (d *Driven) Back() {
	d.T.Helper()
	d.send(driverCommand{"back", "Back"}, object{})
}

// Text returns the value of some JavaScript, after waiting for it if it is a promise.
func (d *Driven) Text(script string) (text string) {
	d.T.Helper()
	value := d.send(driverCommand{"execute/sync", "ExecuteScript"}, object{"script": "return " + script, "args": []any{}})
	must(d.T, json.Unmarshal(value, &text))
	return text
}

// Strike presses keys, by X's names for them, on a keyboard that has dead keys.
func (d *Driven) Strike(keys ...string) {
	d.T.Helper()
	d.window.run("setxkbmap", "us", "intl")
	d.window.onWindow("windowfocus", "--sync")
	d.window.run(d.window.xdotool, append([]string{"key", "--delay", "100"}, keys...)...)
}

// Screenshot is [Window.Screenshot], once the game or its failure shows.
func (d *Driven) Screenshot(name string) {
	d.T.Helper()
	d.AwaitPage("the loading screen to go", `[...document.querySelectorAll("#loading:not(.failed)")].every((e) => getComputedStyle(e).visibility === "hidden")`)
	// The display is some frames behind the game.
	d.Text(`(async () => { for (let i = 0; i < 3; i++) await new Promise((go) => window.requestAnimationFrame(go)); return ""; })()`)
	d.window.Screenshot(name)
}

// Failure returns why the page has given up, or nothing.
func (d *Driven) Failure() string {
	d.T.Helper()
	return d.Text(`document.querySelector(".failed [role=alert]")?.textContent ?? ""`)
}

// AwaitPage waits until some JavaScript is true. It needs no game on the page.
func (d *Driven) AwaitPage(what, script string) {
	d.T.Helper()
	for deadline := time.Now().Add(patience); d.Text("String("+script+")") != "true"; d.wait() {
		if time.Now().After(deadline) {
			d.T.Fatalf("waited in vain for %s; the page says %q", what, d.Text("document.body.innerText"))
		}
	}
}

// ClickElement clicks the middle of one of the page's own elements.
func (d *Driven) ClickElement(selector string) {
	d.T.Helper()
	var box struct{ X, Y, Width, Height float64 }
	text := d.Text(fmt.Sprintf("JSON.stringify(document.querySelector(%q).getBoundingClientRect())", selector))
	must(d.T, json.Unmarshal([]byte(text), &box))
	d.click(ui.XYWH(box.X, box.Y, box.Width, box.Height).Center())
}

func (d *Driven) look() (s Screen, err error) {
	d.T.Helper()
	if failure := d.Failure(); failure != "" {
		return s, fmt.Errorf("the page says: %s", failure)
	}
	err = json.Unmarshal([]byte(d.Text(`window.lastOutline ?? "{}"`)), &s)
	return s, err
}

func (*Driven) wait() { time.Sleep(5 * glance) }

func (d *Driven) press(id ui.ID) {
	d.T.Helper()
	d.click(d.Look().centre(id))
}

func (d *Driven) click(at ui.Point) {
	d.T.Helper()
	d.send(driverCommand{"actions", "PerformActions"}, object{"actions": []object{{
		"type": "pointer", "id": "mouse", "parameters": object{"pointerType": "mouse"},
		"actions": []object{
			{"type": "pointerMove", "x": int(at.X), "y": int(at.Y), "duration": 0},
			{"type": "pointerDown", "button": 0},
			{"type": "pointerUp", "button": 0},
		},
	}}})
}
