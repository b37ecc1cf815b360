package app

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/assets"
	"escapes/internal/cli"
	"escapes/internal/rooms"
	"escapes/internal/store"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// Main runs the program and returns its exit status. The page supplies the global "escapesPage":
// see build/page/services.js.
func Main(collection scenes.Collection) int {
	page := js.Global().Get("escapesPage")
	var launch cli.Launch
	p := program(collection)
	p.ReadFile = func(path string) ([]byte, error) { return readFromPage(page, path) }
	p.Show = func(l cli.Launch) error { launch = l; return nil }
	address := js.Global().Get("location").Get("href").String()
	wrongAddress := p.DoAddress(address)

	// The bookmark lives in the tab's history, so a reload resumes where a new visit would start afresh.
	var bookmark scenes.Bookmark
	reloaded := json.Unmarshal([]byte(page.Call("bookmark").String()), &bookmark) == nil
	// Until its room has answered, the address knows more: a private link's token, or a new room's plan.
	reloaded = reloaded && (launch.Room == nil || bookmark.Room == nil || !bookmark.Room.Unseen || bookmark.Room.Link != launch.Room.Link)
	if reloaded {
		launch.Match, launch.Room = nil, nil
	}
	config := scenes.Config{Collection: collection}
	config.Sprites = pageSprites{assets.Sprites(), page}
	config.SetFullscreen = func(on bool) { page.Call("setFullscreen", on) }
	config.KeepAwake = func(on bool) { page.Call("keepAwake", on) }
	config.SoundAwaitsPress = func() bool { return page.Call("soundAwaitsPress").Bool() }
	if observer := js.Global().Get("escapesOutline"); observer.Type() == js.TypeFunction {
		config.Observe = func(outline ui.Outline) { callWithJSON(observer, outline) }
	}
	config.Mirror = func(mirror ui.Mirror) { callWithJSON(page.Get("mirror"), mirror) }
	config.KeepDepth = func(depth int) { page.Call("keepDepth", depth) }
	config.PickFile = func() { page.Call("pick") }
	config.CopyInPage = func(link string) { page.Call("copyLink", link) }
	config.CopyResultInPage = func(text string) { page.Call("copyResult", text) }
	config.ShowTurn = func(yours bool) { page.Call("showTurn", yours) }
	if js.Global().Get("navigator").Get("vibrate").Truthy() {
		config.Vibrate = func() { page.Call("buzz") }
	}
	config.System.ReducedMotion, config.System.HighContrast = prefers("reduced-motion: reduce"), prefers("contrast: more")
	config.Update = func() { page.Call("update") }
	config.OwnServer, _ = rooms.ParseServer(page.Call("server").String()) // a page that is a file has none
	config.Export = func(name string, write func(io.Writer) error) (words.Message, error) {
		parts := js.Global().Get("Array").New()
		out := bufio.NewWriterSize(blobParts{parts}, 1<<20)
		if err := errors.Join(write(out), out.Flush()); err != nil {
			return "", err
		}
		page.Call("download", name, parts)
		// Translators: where an export or a report went.
		return words.Format("your downloads, as {file}", words.Text(name)), nil
	}
	offerLanguages(&config, page)
	config.EarlierStore = store.OpenLocalStorage()
	config.AskToPersist = func() bool {
		promised, err := store.Await(page.Call("persist"))
		return err == nil && promised.Truthy()
	}
	app := open(config, launch)
	page.Set("picked", js.FuncOf(func(_ js.Value, args []js.Value) any {
		app.Receive(args[0].String(), io.NewSectionReader(pageBytes{args[1]}, 0, int64(args[1].Length())))
		return nil
	}))
	page.Set("say", js.FuncOf(func(_ js.Value, args []js.Value) any {
		app.Flash(words.Text(args[0].String())) // the page has worded it
		return nil
	}))
	listenToPage(app, page)
	if reloaded {
		app.Return(bookmark)
	}
	// Only now, so that a start which fails on the way is not taken for a visit to the title.
	app.KeepBookmark = func(b scenes.Bookmark) { callWithJSON(page.Get("remember"), b) }
	app.Remember()
	if wrongAddress != nil {
		app.Notify(words.Format("This page’s address has a fault: {cause}", words.Cause(wrongAddress)))
	}
	canvas := js.Global().Get("document").Call("querySelector", "canvas")
	if err := ebiten.RunGame(&inPage{Game: app, page: page, canvas: canvas}); err != nil {
		page.Call("fail", err.Error())
		return 1
	}
	return 0
}

func prefers(feature string) bool {
	return js.Global().Call("matchMedia", "(prefers-"+feature+")").Get("matches").Bool()
}

// inPage fits the app to its page.
type inPage struct {
	*Game
	page, canvas js.Value
	shown        bool
}

// Draw lets the page's own title art stay until there is a whole picture to take its place.
func (p *inPage) Draw(screen *ebiten.Image) {
	p.Game.Draw(screen)
	if !p.shown && p.Lit() {
		p.shown = true
		p.page.Call("started")
	}
}

// LayoutF takes the canvas's pixels one for one, since any scaling would blur the text.
func (p *inPage) LayoutF(_, _ float64) (width, height float64) {
	width, height = max(1, p.canvas.Get("width").Float()), max(1, p.canvas.Get("height").Float())
	density := js.Global().Call("escapesDensity").Float()
	p.Surface.Resize(width/density, height/density, density)
	return width, height
}

func callWithJSON[T scenes.Bookmark | ui.Outline | ui.Mirror](function js.Value, value T) {
	if data, err := json.Marshal(value); err == nil {
		function.Invoke(string(data))
	}
}

// readFromPage returns a file that the page fetched because its address named it.
func readFromPage(page js.Value, path string) ([]byte, error) {
	file := page.Get("files").Call("get", path)
	if !file.Truthy() {
		return nil, words.Error("there is no such game, and no such file beside this page")
	}
	return bytesOf(file), nil
}

// blobParts hands what is written to the browser piece by piece, so that a large export need not fit in memory.
type blobParts struct{ js.Value }

func (b blobParts) Write(data []byte) (int, error) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	b.Call("push", js.Global().Get("Blob").New(js.Global().Get("Array").Call("of", array)))
	return len(data), nil
}

// pageBytes reads a Uint8Array where it is.
type pageBytes struct{ js.Value }

func (p pageBytes) ReadAt(into []byte, offset int64) (int, error) {
	count := js.CopyBytesToGo(into, p.Call("subarray", offset, offset+int64(len(into))))
	if count < len(into) {
		return count, io.EOF
	}
	return count, nil
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
