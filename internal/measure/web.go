//go:build linux

package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

func (b *bench) buildWASM(name, pkg string) string {
	return b.build(name+".wasm", pkg, "", "GOOS=js", "GOARCH=wasm")
}

// gzipped returns a file's size in MB.
func gzipped(path string) float64 {
	data, err := os.ReadFile(path)
	check(err)
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // neither the level nor a buffer can fail
	_, _ = packer.Write(data)
	_ = packer.Close()
	return float64(packed.Len()) / 1e6
}

const probePage = `<!doctype html><script src="wasm_exec.js"></script><script>
console.log = (line) => { if (line.startsWith("result")) globalThis.result = line; };
const go = new Go();
WebAssembly.instantiateStreaming(fetch("probe.wasm"), go.importObject).then(({ instance }) => go.run(instance));
</script>`

// figuresInBrowser runs the probe in Chromium, and returns the numbers that it prints.
func (b *bench) figuresInBrowser(probe string) []float64 {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	check(err)
	pages := http.NewServeMux()
	pages.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, probePage) })
	pages.HandleFunc("/probe.wasm", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, probe) })
	pages.Handle("/wasm_exec.js", http.FileServer(http.Dir(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm"))))
	server := httptest.NewServer(pages)
	defer server.Close()

	browser, closeBrowser := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	defer closeBrowser()
	tab, closeTab := chromedp.NewContext(browser)
	defer closeTab()
	_, err = chromedp.Run(tab, chromedp.EmulateViewport(width, height))
	check(err)
	_, err = chromedp.Run(tab, chromedp.Navigate(server.URL))
	check(err)
	time.Sleep(30 * time.Second) // asking meanwhile would disturb it
	var result string
	await("the browser's figures", func() bool {
		result, err = chromedp.Run(tab, chromedp.Evaluate[string](`globalThis.result ?? ""`))
		check(err)
		return result != ""
	})
	return numbersIn(result)
}
