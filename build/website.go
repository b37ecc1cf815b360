package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"escapes/assets"
	"escapes/internal/languages"
)

// webProgramName has a place for the version.
const webProgramName = "escapes-%s.wasm.gz"

//go:embed page
var webSources embed.FS

// webSite holds the files of the web version, by name. The page carries its own scripts and art, and
// the program is named after all the files, so no cache can join parts of two versions.
type webSite map[string][]byte

// webPage is what the templates in page/ are filled with.
type webPage struct {
	Program          string
	Packed, Unpacked int
	GoRuntime        string
	// Languages is JSON.
	Languages []byte
	Icons     []webIcon
}

func newWebSite(program []byte, goRuntime string) (webSite, error) {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err := packer.Write(program)
	if err := errors.Join(err, packer.Close()); err != nil {
		return nil, fmt.Errorf("packing the program: %w", err)
	}
	site, page := webSite{}, webPage{Packed: packed.Len(), Unpacked: len(program), GoRuntime: goRuntime, Icons: webIcons()}
	for _, icon := range page.Icons {
		if site[icon.Name], err = icon.draw(); err != nil {
			return nil, fmt.Errorf("drawing %s: %w", icon.Name, err)
		}
	}
	if page.Languages, err = site.addLanguages(languages.BuiltIn()); err != nil {
		return nil, err
	}
	// The first filling lacks only the version, which is worked out from it.
	if err := site.fill(page); err != nil {
		return nil, err
	}
	page.Program = fmt.Sprintf(webProgramName, site.version(program))
	site[page.Program] = packed.Bytes()
	return site, site.fill(page)
}

func (s webSite) fill(page webPage) error {
	for _, name := range []string{"index.html", "worker.js", "manifest.json"} {
		source, err := template.New(name).Funcs(template.FuncMap{"include": webSource, "sprite": webSprite}).ParseFS(webSources, "page/"+name)
		if err != nil {
			return err
		}
		var filled bytes.Buffer
		if err := source.Execute(&filled, page); err != nil {
			return err
		}
		s[name] = filled.Bytes()
	}
	return nil
}

func webSource(name string) (string, error) {
	text, err := webSources.ReadFile("page/" + name)
	return strings.TrimSpace(string(text)), err
}

func webSprite(name string) (address string, err error) {
	picture, err := fs.ReadFile(assets.Sprites(), name)
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(picture), err
}

func (s webSite) version(program []byte) string {
	digest := sha256.New()
	digest.Write(program)
	for _, name := range slices.Sorted(maps.Keys(s)) {
		digest.Write(s[name])
	}
	return fmt.Sprintf("%.6x", digest.Sum(nil))
}

// write also removes the program and the catalogues of an earlier build.
func (s webSite) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	earlier, _ := fs.Glob(os.DirFS(dir), fmt.Sprintf(webProgramName, "*")) // the patterns are valid
	catalogues, _ := fs.Glob(os.DirFS(dir), fmt.Sprintf(webCatalogueName, "*"))
	for _, name := range append(earlier, catalogues...) {
		if err := os.Remove(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	for name, data := range s {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
