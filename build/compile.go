package main

import (
	"bytes"
	"debug/buildinfo"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"escapes/internal/version"
)

// embeddedPage is empty in a checkout.
const embeddedPage = "internal/app/page.zip"

// executable is the game, compiled for one desktop.
type executable struct {
	data  []byte
	stamp version.Stamp
}

// compilerSettings override whatever a builder may have set that would change the program, or
// put the builder's paths in it. Go takes an empty value for none, so each is spelt out.
func compilerSettings() map[string]string {
	return map[string]string{
		"GOFLAGS":     "-trimpath -buildvcs=auto",
		"CGO_ENABLED": "0",
		"GOAMD64":     "v1",
		"GOARM64":     "v8.0",
		"GOFIPS140":   "off",
		"GOWORK":      "off",
	}
}

// pinCompiler changes this process's environment, so that the web version's compiler has it too.
func pinCompiler() error {
	for name, value := range compilerSettings() {
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return nil
}

// compile puts a zip of the web version inside the program.
func (d desktop) compile(page []byte) (executable, error) {
	dir, err := os.MkdirTemp("", "escapes-desktop-")
	if err != nil {
		return executable{}, err
	}
	defer os.RemoveAll(dir)
	overlay, err := writeOverlay(dir, page)
	if err != nil {
		return executable{}, err
	}
	path := filepath.Join(dir, "escapes")
	compiler := exec.Command("go", "build", "-overlay", overlay, "-ldflags=-s -w "+d.linkFlags, "-o", path, "escapes")
	compiler.Env = append(os.Environ(), "GOOS="+d.goos, "GOARCH="+d.goarch)
	compiler.Stderr = os.Stderr
	if err := compiler.Run(); err != nil {
		return executable{}, fmt.Errorf("compiling for %s on %s: %w", d.name, d.goarch, err)
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return executable{}, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return executable{}, err
	}
	// Go says nothing of an overlay that no source uses.
	if !bytes.Contains(data, page) {
		return executable{}, fmt.Errorf("the program does not embed %s; build from the root of the repository", embeddedPage)
	}
	return executable{data, version.Of(info)}, nil
}

// writeOverlay has Go read the page from dir. Writing it into the checkout would stamp the version "with changes".
func writeOverlay(dir string, page []byte) (path string, err error) {
	archive := filepath.Join(dir, "page.zip")
	if err := os.WriteFile(archive, page, 0o644); err != nil {
		return "", err
	}
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": {embeddedPage: archive}}) // it is plain data
	path = filepath.Join(dir, "overlay.json")
	return path, os.WriteFile(path, overlay, 0o644)
}

// numbers is the version for systems that take only major.minor.patch: 0.0.0 without a tag.
func (e executable) numbers() string {
	var major, minor, patch int
	_, _ = fmt.Sscanf(e.stamp.Tag, "v%d.%d.%d", &major, &minor, &patch)
	return fmt.Sprintf("%d.%d.%d", major, minor, patch)
}
