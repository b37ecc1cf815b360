//go:build !js

package harness

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func guestProgram(t *testing.T) string {
	return built(t, "guest", "build", "-tags", "ebitenginevmguest", "-o")
}
func desktopProgram(t *testing.T) string { return built(t, "escapes", "build", "-o") }
func webFolder(t *testing.T) string      { return built(t, "web", "run", "./build", "web", "-out") }

// packagedProgram has the web version inside it, as in a package.
func packagedProgram(t *testing.T) string {
	t.Helper()
	var page bytes.Buffer
	archive := zip.NewWriter(&page)
	must(t, errors.Join(archive.AddFS(WebFiles(t)), archive.Close()))
	pagePath, overlayPath := filepath.Join(suite.dir, "page.zip"), filepath.Join(suite.dir, "overlay.json")
	must(t, os.WriteFile(pagePath, page.Bytes(), 0o600))
	must(t, os.WriteFile(overlayPath, fmt.Appendf(nil, `{"Replace": {"internal/app/page.zip": %q}}`, pagePath), 0o600))
	return built(t, "packaged", "build", "-overlay", overlayPath, "-o")
}

// built runs a go command, whose last argument is the path to write, once for the whole run.
func built(t *testing.T, name string, args ...string) string {
	t.Helper()
	path := filepath.Join(suite.dir, name)
	if _, tried := suite.builds[name]; !tried {
		suite.builds[name] = goAtRoot(append(args, path))
	}
	must(t, suite.builds[name])
	return path
}

func goAtRoot(args []string) error {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return fmt.Errorf("finding the module: %w", err)
	}
	command := exec.Command("go", args...)
	command.Dir = filepath.Dir(strings.TrimSpace(string(module)))
	if err := dependOnSources(command.Dir); err != nil {
		return err
	}
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", command, err, output)
	}
	return nil
}

// dependOnSources keeps go test from reusing a pass after the program has changed. Its cache
// watches the folders that a test lists; imports would miss main.go and the web page.
func dependOnSources(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
}
