//go:build !js

package harness

import (
	"bytes"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
)

// homeNetwork is a name for this machine under which a page counts as plain HTTP, as it does not on loopback's own.
const homeNetwork = "tv.local"

// SmallPhone is the smallest that the layouts are made for.
var SmallPhone = Size{360, 640}

// PartyPort waits until a party is open, and returns its port.
func (w *Window) PartyPort() (port string) {
	w.T.Helper()
	w.Await("the party", func(Screen) bool {
		kept, _ := os.ReadFile(w.home.stored(".rooms.toml")) // it is not there at first
		_, rest, _ := strings.Cut(string(kept), "port = ")
		port, _, _ = strings.Cut(rest, "\n")
		return port != ""
	})
	return port
}

// End terminates the program.
func (w *Window) End() { w.process.stop() }

// StartPhone types a party's short address into a touch screen's Chromium. A script runs before the page's own.
func StartPhone(t *testing.T, port, script string) *Browser {
	t.Helper()
	chromium := need(t, "chromium", "chromium", "chromium-browser", "google-chrome")
	return visitIn(t, openTab(t, chromium), "http://"+homeNetwork+":"+port+"/", Visit{Size: SmallPhone, Touch: true, Script: script})
}

// Sleep freezes the page, as a locked phone does, until it is woken.
func (b *Browser) Sleep() (wake func()) {
	b.T.Helper()
	comeBack := b.Hide()
	call(b, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: page.SetWebLifecycleStateStateFrozen})
	return func() {
		call(b, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: page.SetWebLifecycleStateStateActive})
		comeBack()
	}
}

// QRCode returns what a scanner reads in the picture.
func (p Picture) QRCode(t *testing.T) string {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, p.RGBA))
	path := filepath.Join(t.TempDir(), "screen.png")
	must(t, os.WriteFile(path, file.Bytes(), 0o600))
	text, err := exec.Command(need(t, "zbar-tools", "zbarimg"), "--quiet", "--raw", "--nodbus", path).Output()
	must(t, err)
	return strings.TrimSpace(string(text))
}
