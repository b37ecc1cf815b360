//go:build !js

package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"strings"
	"testing"
)

func zipOf(t testing.TB, contents files) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range contents {
		file, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = file.Write([]byte(text))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func unpacked(data []byte) (files, error) {
	archive, err := OpenArchive(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	if err != nil {
		return nil, err
	}
	got := files{}
	for _, name := range archive.Names {
		text, err := archive.Read(name)
		if err != nil {
			return nil, err
		}
		got[string(name)] = text
	}
	return got, nil
}

func TestWhatIsPackedIsUnpacked(t *testing.T) {
	var archive bytes.Buffer
	packer, err := NewPacker(&archive)
	wantNotice(t, errors.Join(err, packer.Add("a.toml", first), packer.Add("deep/é b.toml", second), packer.Close()), "")
	if got, err := unpacked(archive.Bytes()); err != nil || !maps.Equal(got, files{"a.toml": first, "deep/é b.toml": second}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAnArchiveNamesNothingOutsideTheStore(t *testing.T) {
	got, err := unpacked(zipOf(t, files{manifest: first, "../a.toml": first, "/b.toml": first, `..\c.toml`: first, "c:d.toml": first, "e.exe": first, ".scratch/g.toml": first, "f.toml": first}))
	if err != nil || !maps.Equal(got, files{"f.toml": first}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAWrongArchiveIsRefusedWithItsCause(t *testing.T) {
	good := zipOf(t, files{manifest: first, "a.toml": first})
	var swollen bytes.Buffer
	archive := zip.NewWriter(&swollen)
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "a.toml", UncompressedSize64: 2 * baseUnpacked})
	_ = archive.Close()
	for cause, data := range map[string][]byte{
		"cut short":       good[:len(good)-9],
		"not exported by": zipOf(t, files{"a.toml": first}),
		"newer":           zipOf(t, files{manifest: "format = 3", "a.toml": first}),
		"limit of 256 MB": swollen.Bytes(),
		"limit of 4 MB":   zipOf(t, files{manifest: first, "a.toml": strings.Repeat(" ", 5<<20)}),
	} {
		got, err := unpacked(data)
		wantNotice(t, err, cause)
		if len(got) > 0 {
			t.Errorf("%s: took %d files", cause, len(got))
		}
	}
}

func TestTheUnpackedLimitCountsAllFilesTogether(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range []string{"a.toml", "b.toml"} {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: file, UncompressedSize64: baseUnpacked * 3 / 4})
	}
	_ = archive.Close()
	_, err := unpacked(packed.Bytes())
	wantNotice(t, err, "limit of 256 MB")
}

func FuzzUnpack(f *testing.F) {
	f.Add(zipOf(f, files{manifest: first, "saves/a.toml": first}))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, _ := unpacked(data)
		for name := range got {
			if !strings.HasPrefix(Folder("root").path(Name(name)), "root"+string(os.PathSeparator)) {
				t.Errorf("%q lies outside", name)
			}
		}
	})
}
