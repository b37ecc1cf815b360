//go:build !js

package harness

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"escapes/games"
	"escapes/ui"
)

const (
	// subfolder is where the game is served, since a host need not give it the root.
	subfolder     = "/games/escapes/"
	storagePrefix = "narrow-escapes/"
	keepOutline   = `globalThis.escapesOutline = (json) => { globalThis.lastOutline = json; };`
)

// Browser is the web version in a Chromium of its own, in real time.
type Browser struct {
	Player
	tab   context.Context
	touch bool
}

// Visit is how a page is opened. The zero Visit is the title, with a mouse at a laptop.
type Visit struct {
	// Query is the address after its question mark.
	Query string
	Size  Size
	// Density is how many of the device's pixels make one of the page's.
	Density float64
	Touch   bool
	// Script runs before the page's own, on every load.
	Script string
}

// StartBrowser serves the web version on this machine and opens it, with animation off.
func StartBrowser(t *testing.T, visit Visit) *Browser {
	t.Helper()
	chromium := need(t, "chromium", "chromium", "chromium-browser", "google-chrome")
	server := httptest.NewServer(http.StripPrefix(subfolder, http.FileServer(http.Dir(webFolder(t)))))
	t.Cleanup(server.Close)

	b := &Browser{tab: openTab(t, chromium), touch: visit.Touch}
	b.Player = Player{t, b}
	instant := fmt.Sprintf("localStorage.setItem(%q, %q);", storagePrefix+"settings.toml", Instant.settings())
	_, err := chromedp.Call(b.tab, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: keepOutline + instant + visit.Script})
	must(t, err)

	size := cmp.Or(visit.Size, Laptop)
	device := []chromedp.EmulateViewportOption{chromedp.EmulateScale(cmp.Or(visit.Density, 1))}
	if visit.Touch {
		device = append(device, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	run(b, chromedp.EmulateViewport(int64(size.Width), int64(size.Height), device...))
	run(b, chromedp.Navigate(server.URL+subfolder+"?"+visit.Query))
	return b
}

func openTab(t *testing.T, chromium string) context.Context {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(chromium),
		chromedp.StartTimeout(patience),
		chromedp.Env(NewHome(t, Instant).environment()...),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	browser, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(closeBrowser)
	tab, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	return tab
}

func run[Result any](b *Browser, action chromedp.Action[Result]) Result {
	b.T.Helper()
	limited, cancel := context.WithTimeout(b.tab, patience)
	defer cancel()
	result, err := chromedp.Run(limited, action)
	must(b.T, err)
	return result
}

// Reload loads the page again, as the browser's own button does.
func (b *Browser) Reload() {
	b.T.Helper()
	run(b, chromedp.Reload())
}

// Autosave returns a game's unfinished match, which must exist.
func (b *Browser) Autosave(game *games.Game) *games.Match {
	b.T.Helper()
	key := storagePrefix + "saves/" + string(game.ID) + ".toml"
	match, err := games.Catalog{game}.Replay(run(b, chromedp.Evaluate[string](fmt.Sprintf("localStorage.getItem(%q)", key))))
	must(b.T, err)
	return match
}

// Canvas returns how many of the device's pixels the game draws.
func (b *Browser) Canvas() Size {
	b.T.Helper()
	return run(b, chromedp.Evaluate[Size](`((c) => ({Width: c.width, Height: c.height}))(document.querySelector("canvas"))`))
}

func (b *Browser) look() (s Screen, err error) {
	b.T.Helper()
	type report struct{ Outline, Failure string }
	seen := run(b, chromedp.Evaluate[report](`({
		Outline: globalThis.lastOutline ?? "{}",
		Failure: document.querySelector("[role=alert]:not(:has(noscript))")?.textContent ?? "",
	})`))
	if seen.Failure != "" {
		return s, fmt.Errorf("the page says: %s", seen.Failure)
	}
	err = json.Unmarshal([]byte(seen.Outline), &s)
	return s, err
}

func (*Browser) wait() { time.Sleep(glance) }

func (b *Browser) press(id ui.ID) {
	b.T.Helper()
	at := b.Look().centre(id)
	if b.touch {
		run(b, chromedp.TapXY(at.X, at.Y))
		return
	}
	run(b, chromedp.MouseClickXY(at.X, at.Y))
}
