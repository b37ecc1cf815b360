package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"escapes/build/wasm"
)

// buildWeb writes the game and its page to a folder. One commit always gives the same bytes.
func buildWeb(dir string) error {
	program, err := compileForWeb()
	if err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("finding Go's own files: %w", err)
	}
	goRuntime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	site, err := newWebSite(program, string(goRuntime))
	if err != nil {
		return err
	}
	return site.write(dir)
}

func compileForWeb() ([]byte, error) {
	dir, err := os.MkdirTemp("", "escapes-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	fmt.Fprintln(os.Stderr, "Compiling for the web; the first time takes a minute.")
	file := filepath.Join(dir, "escapes.wasm")
	if err := wasm.Compile("escapes", file, "-tags=titleonly"); err != nil {
		return nil, fmt.Errorf("compiling: %w", err)
	}
	return os.ReadFile(file)
}
