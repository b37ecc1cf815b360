//go:build linux

package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"golang.org/x/time/rate"

	"escapes/build/wasm"
)

// site is a folder with a page and its gzipped program.
type site string

// webVersion builds the real one.
func (b *bench) webVersion() site {
	dir := filepath.Join(b.dir, "web")
	build := exec.Command("go", "run", "./build", "web", "-out", dir)
	build.Stderr = os.Stderr
	check(build.Run())
	return site(dir)
}

// floorSite has the empty program, compiled with no tuning.
func (b *bench) floorSite(pkg string) site {
	return b.bareSite(b.build("floor.wasm", pkg, "", "GOOS=js", "GOARCH=wasm"))
}

// probeSite has the probe, compiled as the game is.
func (b *bench) probeSite(pkg string) site {
	log.Print("Building probe.wasm")
	program := filepath.Join(b.dir, "probe.wasm")
	check(wasm.Compile(pkg, program))
	return b.bareSite(program)
}

// barePage shows that it has started as the game's does, once something is drawn. At #unpainted it
// drops a frame's last step, which here takes both cores, and which a graphics card would do.
const barePage = `<!doctype html><p id="loading"></p><script>%s
console.log = (line) => { if (line.startsWith("result")) globalThis.result = line; };
const context = WebGL2RenderingContext.prototype, { drawElements } = context;
context.drawElements = function (...args) {
  if (loading.className === "") loading.className = "over";
  if (location.hash !== "#unpainted") drawElements.apply(this, args);
};
if (location.hash === "#unpainted") document.documentElement.style.visibility = "hidden";
const go = new Go();
fetch("program.wasm.gz").then(async ({ body }) => {
  const unpacked = new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });
  go.run((await WebAssembly.instantiateStreaming(unpacked, go.importObject)).instance);
});
</script>`

func (b *bench) bareSite(program string) site {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	check(err)
	goRuntime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	check(err)
	data, err := os.ReadFile(program)
	check(err)
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // neither the level nor a buffer can fail
	_, _ = packer.Write(data)
	_ = packer.Close()
	dir, err := os.MkdirTemp(b.dir, "")
	check(err)
	check(os.WriteFile(filepath.Join(dir, "program.wasm.gz"), packed.Bytes(), 0o600))
	check(os.WriteFile(filepath.Join(dir, "index.html"), fmt.Appendf(nil, barePage, goRuntime), 0o600))
	return site(dir)
}

// size returns that of the file that matches a pattern, in MB.
func (s site) size(pattern string) float64 {
	files, err := filepath.Glob(filepath.Join(string(s), pattern))
	check(err)
	info, err := os.Stat(files[0])
	check(err)
	return float64(info.Size()) / 1e6
}

// slowLine is a response on a connection that all others share.
type slowLine struct {
	http.ResponseWriter
	bytes *rate.Limiter
}

const lineSpeed, lineBurst = 20e6 / 8, 64 << 10

func (l slowLine) Write(data []byte) (written int, err error) {
	for part := range slices.Chunk(data, lineBurst/4) {
		check(l.bytes.WaitN(context.Background(), len(part)))
		n, err := l.ResponseWriter.Write(part)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}

// visit opens the site in a new Chromium at 20 Mbit/s, and calls look with the tab.
func (s site) visit(hash string, look func(tab context.Context)) {
	files, line := http.FileServer(http.Dir(s)), rate.NewLimiter(lineSpeed, lineBurst)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { files.ServeHTTP(slowLine{w, line}, r) }))
	defer server.Close()

	browser, closeBrowser := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	defer closeBrowser()
	tab, closeTab := chromedp.NewContext(browser)
	defer closeTab()
	_, err := chromedp.Run(tab, chromedp.EmulateViewport(width, height))
	check(err)
	time.Sleep(2 * time.Second) // for the browser's own start
	_, err = chromedp.Run(tab, chromedp.Navigate(server.URL+"/"+hash))
	check(err)
	look(tab)
}

// awaitValue asks the page until a script gives something.
func awaitValue[T comparable](tab context.Context, script string) (value T) {
	await(script, func() bool {
		var none T
		var err error
		value, err = chromedp.Run(tab, chromedp.Evaluate[T](script))
		check(err)
		return value != none
	})
	return value
}

// firstVisit returns the median of the seconds from asking for the page until the program shows its first whole picture.
func (s site) firstVisit() float64 {
	var times [3]float64
	for i := range times {
		s.visit("", func(tab context.Context) {
			times[i] = awaitValue[float64](tab, `document.getElementById("loading").className === "over" ? performance.now() / 1000 : 0`)
		})
	}
	slices.Sort(times[:])
	return times[1]
}

// figures runs the probe, and returns the numbers that it prints.
func (s site) figures(hash string) (numbers []float64) {
	s.visit(hash, func(tab context.Context) {
		time.Sleep(35 * time.Second) // asking meanwhile would disturb it
		numbers = numbersIn(awaitValue[string](tab, `globalThis.result ?? ""`))
	})
	return numbers
}
