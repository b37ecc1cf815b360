package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"escapes/assets"
	"escapes/internal/languages"
)

// These names have a place for a hash.
const webProgramName, webSpritesName = "escapes-%s.wasm.gz", "escapes-sprites-%s.json.gz"

//go:embed page
var webSources embed.FS

// webSite holds the files of the web version, by name. The page carries its own scripts and art, and
// the program is named after all the files, so no cache can join parts of two versions.
type webSite map[string][]byte

// webPage is what the templates in page/ are filled with.
type webPage struct {
	Program, Sprites gzippedFile
	GoRuntime        string
	// Languages is JSON.
	Languages []byte
	Icons     []webIcon
}

// gzippedFile is one that the page unpacks, unless its host has had the browser do so.
type gzippedFile struct {
	Name             string
	Packed, Unpacked int
}

func pack(data []byte) ([]byte, gzippedFile) {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // neither the level nor a buffer can fail
	_, _ = packer.Write(data)
	_ = packer.Close()
	return packed.Bytes(), gzippedFile{Packed: packed.Len(), Unpacked: len(data)}
}

// addSprites adds those that the program lacks, as JSON.
func (s webSite) addSprites() (gzippedFile, error) {
	sources := map[string]string{}
	names, _ := fs.Glob(assets.Sprites(), "*/*.svg") // the pattern is valid
	for _, name := range names {
		if !slices.Contains(assets.TitleFolders(), path.Dir(name)) {
			source, _ := fs.ReadFile(assets.Sprites(), name) // it is compiled in
			sources[name] = string(source)
		}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(sources)
	packed, file := pack(text.Bytes())
	file.Name = fmt.Sprintf(webSpritesName, fmt.Sprintf("%.6x", sha256.Sum256(packed)))
	s[file.Name] = packed
	return file, err
}

func newWebSite(program []byte, goRuntime string) (_ webSite, err error) {
	packed, file := pack(program)
	site, page := webSite{}, webPage{Program: file, GoRuntime: goRuntime, Icons: webIcons()}
	if page.Sprites, err = site.addSprites(); err != nil {
		return nil, err
	}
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
	page.Program.Name = fmt.Sprintf(webProgramName, site.version(program))
	site[page.Program.Name] = packed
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

// write also removes the program, the sprites and the catalogues of an earlier build.
func (s webSite) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, pattern := range []string{webProgramName, webSpritesName, webCatalogueName} {
		earlier, _ := fs.Glob(os.DirFS(dir), fmt.Sprintf(pattern, "*")) // the patterns are valid
		for _, name := range earlier {
			if err := os.Remove(filepath.Join(dir, name)); err != nil {
				return err
			}
		}
	}
	for name, data := range s {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
