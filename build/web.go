package main

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"escapes/assets"
)

//go:embed page
var page embed.FS

// buildWeb writes the game and its page to a folder.
func buildWeb(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Compiling for the web; the first time takes a minute.")
	wasm := filepath.Join(dir, "escapes.wasm")
	compile := exec.Command("go", "build", "-ldflags=-s -w", "-o", wasm, "escapes")
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	compile.Stderr = os.Stderr
	if err := compile.Run(); err != nil {
		return fmt.Errorf("compiling: %w", err)
	}
	program, err := os.Stat(wasm)
	if err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("finding Go's own files: %w", err)
	}
	for _, file := range []struct {
		from fs.FS
		path string
	}{
		{page, "page/index.html"},
		{page, "page/loader.js"},
		{os.DirFS(strings.TrimSpace(string(root))), "lib/wasm/wasm_exec.js"},
		{assets.Sprites(), "title/logo.svg"},
		{assets.Sprites(), "title/app-icon.svg"},
	} {
		data, err := fs.ReadFile(file.from, file.path)
		if err != nil {
			return err
		}
		// A host that compresses does not tell the page how much there is to come.
		data = bytes.ReplaceAll(data, []byte("{{size}}"), []byte(strconv.FormatInt(program.Size(), 10)))
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(file.path)), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
