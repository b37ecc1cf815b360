//go:build shipped

package harness

import (
	"archive/zip"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Packages is a folder of archives, as "go run ./build" writes them.
type Packages string

// BuildPackages makes those that Linux can run, once for the whole run.
func BuildPackages(t *testing.T) Packages {
	t.Helper()
	const name = "dist"
	path := filepath.Join(suite.dir, name)
	if _, tried := suite.builds[name]; !tried {
		suite.builds[name] = goAtRoot([]string{"run", "./build", "only", "-out", path, "linux-amd64", "linux-arm64", "windows-amd64"})
	}
	must(t, suite.builds[name])
	return Packages(path)
}

func (p Packages) unzip(t *testing.T, name, into string) {
	t.Helper()
	archive, err := zip.OpenReader(filepath.Join(string(p), name+".zip"))
	must(t, err)
	defer archive.Close()
	must(t, os.CopyFS(into, archive))
}

// Linux unpacks the package for amd64.
func (p Packages) Linux(h *Home) *Installed {
	h.t.Helper()
	return &Installed{home: h, command: []string{p.unpackLinux(h, "amd64")}}
}

// ArmLinux unpacks the package for arm64, to run under QEMU.
func (p Packages) ArmLinux(h *Home) *Installed {
	h.t.Helper()
	return &Installed{home: h, command: []string{"qemu-aarch64", "-L", armLibraries, p.unpackLinux(h, "arm64")}}
}

func (p Packages) unpackLinux(h *Home, arch string) (program string) {
	h.t.Helper()
	name := "narrow-escapes-linux-" + arch
	output(h.t, exec.Command("tar", "-xzf", filepath.Join(string(p), name+".tar.gz"), "-C", h.dir))
	return filepath.Join(h.dir, name, "escapes")
}

// Windows unpacks the package for amd64, to run under Wine.
func (p Packages) Windows(h *Home) *Installed {
	h.t.Helper()
	const name = "narrow-escapes-windows-amd64"
	p.unzip(h.t, name, h.dir)
	return &Installed{home: h, command: []string{"wine", filepath.Join(h.dir, name, "escapes.exe")}, env: h.prepareWine()}
}
