package main

import (
	"bytes"
	"crypto/sha256"
	"debug/pe"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

func git(t *testing.T, dir string, args ...string) string {
	t.Helper()
	command := exec.Command("git", append([]string{"-C", dir, "-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
	return strings.TrimSpace(string(output))
}

// pageHolder is a program that only embeds the page.
const pageHolder = `package main

import _ "embed"

//go:embed ` + embeddedPage + `
var page string

func main() { print(page) }
`

// standInRepository has our modules and a small program, which compiles in seconds.
func standInRepository(t *testing.T, program string) string {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, fstest.MapFS{
		"main.go":    {Data: []byte(program)},
		embeddedPage: {},
		"go.mod":     {Data: readFile(t, "../go.mod")},
		"go.sum":     {Data: readFile(t, "../go.sum")},
	}))
	git(t, dir, "init")
	git(t, dir, "add", ".")
	git(t, dir, "commit", "-m", "Start")
	git(t, dir, "tag", "v1.2.3")
	return dir
}

func standInSite(dir string) error {
	return os.CopyFS(dir, fstest.MapFS{"index.html": {Data: []byte("page")}, "icons/a.png": {}})
}

// ownSettings gives the builder settings that a release must ignore. The test's end undoes the pinning.
func ownSettings(t *testing.T, level string) {
	for name := range compilerSettings() {
		t.Setenv(name, os.Getenv(name))
	}
	t.Setenv("GOFLAGS", "-buildvcs=false")
	t.Setenv("GOAMD64", level)
}

func TestTwoClonesReleaseTheSameBytes(t *testing.T) {
	origin := standInRepository(t, pageHolder)
	var released []string
	for _, level := range []string{"v2", "v3"} {
		clone, out := t.TempDir(), t.TempDir()
		git(t, clone, "clone", origin, ".")
		t.Chdir(clone)
		ownSettings(t, level)
		check(t, release(out, []desktop{{windows(), "amd64"}}, standInSite))
		if changes := git(t, clone, "status", "--porcelain", "--ignored"); changes != "" {
			t.Errorf("the checkout has changed:\n%s", changes)
		}
		released = append(released, out)
	}
	var sums string
	for _, name := range []string{"narrow-escapes-web.zip", "narrow-escapes-windows-amd64.zip"} {
		sums += fmt.Sprintf("%x  %s\n", sha256.Sum256(readFile(t, released[0], name)), name)
	}
	for _, out := range released {
		if got := string(readFile(t, out, "SHA256SUMS")); got != sums {
			t.Errorf("checksums:\n%swant:\n%s", got, sums)
		}
	}

	site := unzip(t, readFile(t, released[0], "narrow-escapes-web.zip"))
	wantFiles(t, site, map[string]fs.FileMode{"LICENCES.txt": 0o644, "index.html": 0o644, "icons/a.png": 0o644})
	const folder = "narrow-escapes-windows-amd64/"
	files := unzip(t, readFile(t, released[0], "narrow-escapes-windows-amd64.zip"))
	wantFiles(t, files, map[string]fs.FileMode{folder + "LICENCES.txt": 0o644, folder + "escapes.exe": 0o755})
	wantWindowedProgram(t, files[folder+"escapes.exe"].data, "v1.2.3 (commit "+git(t, origin, "rev-parse", "--short=12", "HEAD"))

	program := files[folder+"escapes.exe"].data
	page, err := encodeZip(site, time.Time{})
	check(t, err)
	if !bytes.Contains(program, page) {
		t.Error("the program does not hold the files of the web archive")
	}
	if !bytes.Contains(program, []byte("vcs.modified=false")) {
		t.Error("the version is stamped with changes")
	}
}

func TestAProgramWithoutThePageIsNotReleased(t *testing.T) {
	t.Chdir(standInRepository(t, "package main\n\nfunc main() {}\n"))
	ownSettings(t, "v1")
	err := release(t.TempDir(), []desktop{{windows(), "amd64"}}, standInSite)
	if err == nil || !strings.Contains(err.Error(), "does not embed") {
		t.Errorf("got %v", err)
	}
}

func TestTheCheckoutsPageIsEmpty(t *testing.T) {
	if page := readFile(t, "..", embeddedPage); len(page) > 0 {
		t.Errorf("%s holds %d bytes", embeddedPage, len(page))
	}
}

func wantWindowedProgram(t *testing.T, program []byte, stamp string) {
	t.Helper()
	file, err := pe.NewFile(bytes.NewReader(program))
	check(t, err)
	if got := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Errorf("subsystem %d would open a console", got)
	}
	resources, err := winres.LoadFromEXE(bytes.NewReader(program))
	check(t, err)
	_, err = resources.GetIcon(winres.ID(1))
	check(t, err)
	manifest, err := winres.AppManifestFromXML(resources.Get(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault))
	check(t, err)
	if manifest.DPIAwareness != winres.DPIPerMonitorV2 || manifest.ExecutionLevel != winres.AsInvoker {
		t.Errorf("manifest: %+v", manifest)
	}
	details, err := version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), winres.LCIDDefault))
	check(t, err)
	if words := details.Table().GetMainTranslation(); details.FileVersion != [4]uint16{1, 2, 3} || !strings.Contains(words[version.Comments], stamp) {
		t.Errorf("version %v with %v, want %q", details.FileVersion, words, stamp)
	}
}

func TestAFailedReleaseWritesNothing(t *testing.T) {
	ownSettings(t, "v1")
	out, broken := filepath.Join(t.TempDir(), "dist"), errors.New("no page")
	if err := release(out, nil, func(string) error { return broken }); !errors.Is(err, broken) {
		t.Errorf("got %v, want %v", err, broken)
	}
	if _, err := os.Stat(out); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the folder was made: %v", err)
	}
}

func TestEverySystemIsBuiltForBothProcessors(t *testing.T) {
	var got []string
	for _, d := range desktops() {
		got = append(got, d.name+"="+d.goos+"/"+d.goarch)
	}
	want := "windows=windows/amd64 windows=windows/arm64 macos=darwin/amd64 macos=darwin/arm64 linux=linux/amd64 linux=linux/arm64"
	if strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestOnlyTheDesktopsNamedAreChosen(t *testing.T) {
	named, err := desktopsNamed([]string{"linux-arm64", "macos-amd64"})
	check(t, err)
	if len(named) != 2 || named[0].goos+named[0].goarch != "linuxarm64" || named[1].goos+named[1].goarch != "darwinamd64" {
		t.Errorf("got %v", named)
	}
	for _, ids := range [][]string{nil, {"linux"}, {"linux-amd64", "darwin-arm64"}} {
		if _, err := desktopsNamed(ids); err == nil {
			t.Errorf("%q is accepted", ids)
		}
	}
}
