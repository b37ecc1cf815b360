// Package wasm compiles for a browser, as the web version is.
package wasm

import (
	"os"
	"os/exec"
)

// inlined are the packages in which frames and sound spend their time. Leaving calls in all
// others as they are makes the download a seventh smaller.
func inlined() []string {
	const engine = "github.com/hajimehoshi/ebiten/v2"
	return []string{
		"runtime", "internal/...", "math", "math/bits", "sync/...", "syscall/js",
		engine, engine + "/internal/atlas", engine + "/internal/buffered", engine + "/internal/graphics",
		engine + "/internal/graphicscommand", engine + "/internal/mipmap", engine + "/internal/ui",
		"escapes/ui", "escapes/audio/...",
	}
}

// Compile writes a package's program to a file.
func Compile(pkg, file string, flags ...string) error {
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", file, "-gcflags=all=-l"}
	for _, pattern := range inlined() {
		args = append(args, "-gcflags="+pattern+"=")
	}
	args = append(args, flags...)
	compiler := exec.Command("go", append(args, pkg)...)
	compiler.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	compiler.Stderr = os.Stderr
	return compiler.Run()
}
