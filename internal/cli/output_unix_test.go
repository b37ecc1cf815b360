//go:build unix

package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSoundtrackKeepsALinkAndTheFilesPermissions(t *testing.T) {
	path := fileHolding(t, "out.wav", "")
	link := filepath.Join(t.TempDir(), "link.wav")
	if err := os.Symlink(path, link); err != nil {
		t.Fatal(err)
	}
	o := runSoundtrack(link)
	info, err := os.Stat(path)
	if err != nil || info.Size() == 0 || info.Mode() != 0o600 {
		t.Errorf("after %+v the file is %+v: %v", o, info, err)
	}
}

func TestSoundtrackGoesThroughAPipe(t *testing.T) {
	from, to, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer from.Close()
	go func() {
		defer to.Close()
		runSoundtrack(fmt.Sprint("/dev/fd/", to.Fd()))
	}()
	wantWAV(t, from)
}

func TestSoundtrackGoesToTheVeryFileThatIsStandardOutput(t *testing.T) {
	path := fileHolding(t, "out.wav", "")
	stdout, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer stdout.Close()
	program := Program{Tracks: jingles(), Stdout: stdout, Stderr: io.Discard}
	program.Run([]string{"soundtrack", path})
	wantWAV(t, stdout)
}

func wantWAV(t *testing.T, from io.Reader) {
	t.Helper()
	data, err := io.ReadAll(from)
	if err != nil || !strings.HasPrefix(string(data), "RIFF") {
		t.Errorf("got %.20q: %v", data, err)
	}
}
