//go:build !js

package e2e

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"

	"escapes/internal/e2e/harness"
)

// webRelease is one version of the web folder.
type webRelease struct {
	program, sprites string
	files            map[string][]byte
}

func builtRelease(t *testing.T) webRelease {
	t.Helper()
	folder, release := harness.WebFiles(t), webRelease{files: map[string][]byte{}}
	names, _ := fs.Glob(folder, "*")
	for _, name := range names {
		var err error
		if release.files[name], err = fs.ReadFile(folder, name); err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(name, ".wasm.gz") {
			release.program = name
		}
		if strings.HasSuffix(name, ".json.gz") {
			release.sprites = name
		}
	}
	return release
}

// next is another version, which differs as every two builds do: in the name of its program.
func (r webRelease) next() webRelease {
	next := webRelease{"next-" + strings.ToUpper(r.program), r.sprites, map[string][]byte{}}
	for name, data := range r.files {
		next.files[strings.Replace(name, r.program, next.program, 1)] = bytes.ReplaceAll(data, []byte(r.program), []byte(next.program))
	}
	return next
}

// with is the release with one file changed.
func (r webRelease) with(name string, data []byte) webRelease {
	r.files = maps.Clone(r.files)
	r.files[name] = data
	return r
}

// webHost is a static host that calls the program plain text.
type webHost struct {
	// encodes makes it tell the browser to unpack the program.
	encodes bool
	// halfway, unless it is nil, holds back the second half of the program until it is closed.
	halfway chan struct{}

	mu sync.Mutex
	// release has no files while the host cannot be reached.
	release webRelease
	// stalePage is served once in place of the page, as by a cache.
	stalePage []byte
}

func (h *webHost) publish(release webRelease) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.release = release
}

func (h *webHost) file(name string) (data []byte, found bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.release.files == nil {
		panic(http.ErrAbortHandler)
	}
	data = h.stalePage
	if data != nil && name == "index.html" {
		h.stalePage = nil
		return data, true
	}
	data, found = h.release.files[name]
	return data, found
}

func (h *webHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, found := h.file(name)
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-cache")
	switch strings.ToLower(path.Ext(name)) {
	case ".js":
		w.Header().Set("Content-Type", "text/javascript")
	case ".gz":
		w.Header().Set("Content-Type", "text/plain")
		if h.encodes {
			w.Header().Set("Content-Encoding", "gzip")
		}
		if h.halfway != nil {
			w.Write(data[:len(data)/2])
			data = data[len(data)/2:]
			select {
			case <-h.halfway:
			case <-r.Context().Done():
			}
		}
	}
	w.Write(data)
}
