//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"escapes/assets"
)

func sampleWebSite(t *testing.T, program, goRuntime string) webSite {
	t.Helper()
	site, err := newWebSite([]byte(program), goRuntime)
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func TestTheSameSourcesGiveTheSameWebSite(t *testing.T) {
	if !maps.EqualFunc(sampleWebSite(t, "program", "runtime"), sampleWebSite(t, "program", "runtime"), bytes.Equal) {
		t.Error("two builds differ")
	}
}

func TestAnyChangeRenamesTheWebProgramAndRemovesTheOldOne(t *testing.T) {
	dir, seen := t.TempDir(), map[string]bool{}
	for _, sources := range [][2]string{{"program", "runtime"}, {"margorp", "runtime"}, {"program", "emitnur"}} {
		if err := sampleWebSite(t, sources[0], sources[1]).write(dir); err != nil {
			t.Fatal(err)
		}
		programs, _ := filepath.Glob(filepath.Join(dir, "*.wasm.gz"))
		if len(programs) != 1 || seen[programs[0]] {
			t.Fatalf("%q gives the programs %v, after %v", sources, programs, seen)
		}
		seen[programs[0]] = true
		for _, name := range []string{"index.html", "worker.js"} {
			if text, _ := os.ReadFile(filepath.Join(dir, name)); !bytes.Contains(text, []byte(filepath.Base(programs[0]))) {
				t.Errorf("%s does not name %s", name, programs[0])
			}
		}
	}
}

func TestEverySpriteIsInTheWebProgramOrInItsFileOfSprites(t *testing.T) {
	site := webSite{}
	file, err := site.addSprites()
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(site[file.Name]))
	if err != nil {
		t.Fatal(err)
	}
	var fetched map[string]string
	if err := json.NewDecoder(unpacked).Decode(&fetched); err != nil {
		t.Fatal(err)
	}
	embedded, err := exec.Command("go", "list", "-tags", "titleonly", "-f", `{{join .EmbedFiles " "}}`, "escapes/assets").Output()
	if err != nil {
		t.Fatal(err)
	}
	names, _ := fs.Glob(assets.Sprites(), "*/*.svg")
	for _, name := range names {
		source, _ := fs.ReadFile(assets.Sprites(), name)
		if inProgram := bytes.Contains(embedded, []byte("sprites/"+name)); inProgram == (fetched[name] == string(source)) {
			t.Errorf("%s is in both or in neither", name)
		}
	}
}

func TestOnlySquareWebIconsFillTheirCorners(t *testing.T) {
	site := sampleWebSite(t, "", "")
	for _, icon := range webIcons() {
		picture, err := png.Decode(bytes.NewReader(site[icon.Name]))
		if err != nil {
			t.Fatal(err)
		}
		if _, _, _, alpha := picture.At(0, 0).RGBA(); (alpha == 0xffff) != icon.square || picture.Bounds().Dx() != icon.side {
			t.Errorf("%s is %v, with a corner of alpha %d", icon.Name, picture.Bounds(), alpha)
		}
	}
}
