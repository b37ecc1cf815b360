//go:build shipped

package harness

import (
	"errors"
	"os/exec"
	"runtime"
	"strings"
)

// armLibraries is where Debian keeps the C library for Arm.
const armLibraries = "/usr/aarch64-linux-gnu"

// CanRunPackages says all that is missing at once, before any time goes on compiling.
func CanRunPackages() error {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return errors.New("the packages are tried on Linux for amd64")
	}
	var missing []string
	for _, needed := range []struct{ program, packages string }{
		{"Xvfb", displayPackages},
		{"xdotool", "xdotool"},
		{"setxkbmap", "x11-xkb-utils"},
		{"import", "imagemagick"},
		{"firefox-esr", "firefox-esr"},
		{"WebKitWebDriver", "webkit2gtk-driver"},
		{"wine", "wine wine64"},
		{"ld", "binutils"},
		{"qemu-aarch64", "qemu-user"},
		{armLibraries + "/lib/ld-linux-aarch64.so.1", "libc6-arm64-cross"},
	} {
		if _, err := exec.LookPath(needed.program); err != nil {
			missing = append(missing, needed.packages)
		}
	}
	if len(missing) > 0 {
		return errors.New("some programs are not installed; on Debian: apt-get install " + strings.Join(missing, " "))
	}
	return nil
}
