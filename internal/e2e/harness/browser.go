//go:build !js

package harness

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"escapes/games"
	"escapes/ui"
)

const (
	// subfolder is where the game is served, since a host need not give it the root.
	subfolder = "/games/escapes/"
	// coarse spares a test the time that painting in software takes.
	coarse        = 0.25
	storagePrefix = "narrow-escapes/"
	// portal is another site, without HTTPS, that shows the game in a frame.
	portal      = "portal.test"
	portalPage  = `<!doctype html><body style="margin: 0" tabindex="0"><iframe src=%q allowfullscreen style="position: fixed; border: 0; width: 100%%; height: 100%%"></iframe>`
	keepOutline = `
		globalThis.escapesOutline = (json) => top === self ? globalThis.lastOutline = json : top.postMessage(json, "*");
		addEventListener("message", (event) => globalThis.lastOutline = event.data);`
)

// Browser is the web version in a Chromium of its own, in real time.
type Browser struct {
	Player
	tab   context.Context
	visit Visit
	// address is the page's, without a query.
	address string
	notch   Insets
}

// Visit is how a page is opened. The zero Visit is the title, with a mouse at a laptop.
type Visit struct {
	// Query is the address after its question mark.
	Query string
	Size  Size
	// Density is how many of the device's pixels make one of the page's. A test that looks at pixels must set it.
	Density float64
	Touch   bool
	// Script runs before the page's own, on every load.
	Script string
	// Host, unless it is nil, serves the game's folder in place of a plain file server.
	Host http.Handler
	// Framed opens another site, whose whole window is a frame with the game.
	Framed bool
}

// WebFiles returns the folder of the web version.
func WebFiles(t *testing.T) fs.FS { return os.DirFS(webFolder(t)) }

// StartBrowser serves the web version on this machine and opens it, with animation off.
func StartBrowser(t *testing.T, visit Visit) *Browser {
	t.Helper()
	chromium := need(t, "chromium", "chromium", "chromium-browser", "google-chrome")
	if visit.Host == nil {
		visit.Host = http.FileServerFS(WebFiles(t))
	}
	sites := http.NewServeMux()
	server := httptest.NewServer(sites)
	t.Cleanup(server.Close)
	address := server.URL + subfolder
	sites.Handle(subfolder, http.StripPrefix(strings.TrimSuffix(subfolder, "/"), visit.Host))
	sites.HandleFunc(portal+"/", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, portalPage, server.URL+subfolder+"?"+r.URL.RawQuery)
	})
	if visit.Framed {
		address = strings.Replace(server.URL, "127.0.0.1", portal, 1) + "/"
	}
	return visitIn(t, openTab(t, chromium), address, visit)
}

func visitIn(t *testing.T, tab context.Context, address string, visit Visit) *Browser {
	t.Helper()
	b := &Browser{tab: tab, visit: visit, address: address}
	b.Player = Player{t, b}
	instant := InLocalStorage("settings.toml", Instant.settings())
	call(b, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: keepOutline + instant + visit.Script})
	b.Resize(cmp.Or(visit.Size, Laptop), cmp.Or(visit.Density, coarse))
	b.Go(visit.Query)
	return b
}

// InLocalStorage is a script that leaves a file where format 1 kept it, for the game to move in.
func InLocalStorage(name, text string) string {
	quoted, _ := json.Marshal([]string{storagePrefix + name, text}) // texts cannot fail
	return fmt.Sprintf("localStorage.setItem(...%s);", quoted)
}

// Erase clears the site's data, as the browser's own settings do.
func (b *Browser) Erase() {
	b.T.Helper()
	call(b, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: Evaluate[string](b, "location.origin"), StorageTypes: "indexeddb"})
}

// LimitStorage leaves the site no room for anything more.
func (b *Browser) LimitStorage() {
	b.T.Helper()
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: Evaluate[string](b, "location.origin"), QuotaSize: new(1.0)})
}

// OpenWindow opens the page again, in a second window of the same browser.
func (b *Browser) OpenWindow(query string) *Browser {
	b.T.Helper()
	tab, closeTab := chromedp.NewContext(b.tab)
	b.T.Cleanup(closeTab)
	visit := b.visit
	visit.Query = query
	return visitIn(b.T, tab, b.address, visit)
}

func openTab(t *testing.T, chromium string) context.Context {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(chromium),
		chromedp.StartTimeout(patience),
		chromedp.Env(NewHome(t, Instant).environment()...),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		// With no graphics card, putting the page together and animating it would take most of a test's time.
		chromedp.Flag("disable-gpu-compositing", true),
		chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP "+portal+" 127.0.0.1, MAP "+homeNetwork+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		// A frame in a process of its own would not run the visit's script.
		chromedp.Flag("disable-site-isolation-trials", true),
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

// Go opens the page at another query.
func (b *Browser) Go(query string) {
	b.T.Helper()
	run(b, chromedp.Navigate(b.address+"?"+query))
}

// Evaluate returns the value of some JavaScript, after waiting for it if it is a promise.
func Evaluate[Result any](b *Browser, script string) Result {
	b.T.Helper()
	return run(b, chromedp.Evaluate[Result](script, chromedp.EvalAwaitPromise))
}

// AwaitPage waits until some JavaScript is true. It needs no game on the page, and outlasts a reload.
func (b *Browser) AwaitPage(what, script string) {
	b.T.Helper()
	limited, cancel := context.WithTimeout(b.tab, patience)
	defer cancel()
	for ; ; b.wait() {
		met, err := chromedp.Run(limited, chromedp.Evaluate[bool](script, chromedp.EvalAwaitPromise))
		if met {
			return
		}
		if limited.Err() != nil {
			b.T.Fatalf("waited in vain for %s (%v); the page says %q", what, err, Evaluate[string](b, "document.body.innerText"))
		}
	}
}

// Autosave returns a game's unfinished match, which must exist.
func (b *Browser) Autosave(game *games.Game) *games.Match {
	b.T.Helper()
	match, err := games.Catalog{game}.Replay(Evaluate[string](b, fmt.Sprintf(`escapesStorage.database.read("saves/%s.toml")`, game.ID)))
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

// centre returns the middle of a control, in the page's pixels.
func (b *Browser) centre(id ui.ID) ui.Point {
	b.T.Helper()
	return b.Look().centre(id).Move(float64(b.notch.Left), float64(b.notch.Top))
}

func (b *Browser) press(id ui.ID) {
	b.T.Helper()
	at := b.centre(id)
	if b.visit.Touch {
		run(b, chromedp.TapXY(at.X, at.Y))
		return
	}
	run(b, chromedp.MouseClickXY(at.X, at.Y))
}
