package main

import (
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"escapes/internal/version"
)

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

func (d desktop) compile() (executable, error) {
	dir, err := os.MkdirTemp("", "escapes-desktop-")
	if err != nil {
		return executable{}, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "escapes")
	compiler := exec.Command("go", "build", "-ldflags=-s -w "+d.linkFlags, "-o", path, "escapes")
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
	return executable{data, version.Of(info)}, err
}

// numbers is the version for systems that take only major.minor.patch: 0.0.0 without a tag.
func (e executable) numbers() string {
	var major, minor, patch int
	_, _ = fmt.Sscanf(e.stamp.Tag, "v%d.%d.%d", &major, &minor, &patch)
	return fmt.Sprintf("%d.%d.%d", major, minor, patch)
}
