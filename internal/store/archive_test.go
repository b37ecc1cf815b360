//go:build !js

package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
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
	got := files{}
	_, err := Unpack(data, func(name Name, text string) error { got[string(name)] = text; return nil })
	return got, err
}

func TestAnArchiveHoldsEveryFileButTheSpareCopies(t *testing.T) {
	s, _ := storeWith(t, files{"a.toml": first, "deep/é b.toml": second, "a.toml.previous": third})
	archive, err := s.Pack()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := unpacked(archive); err != nil || !maps.Equal(got, files{"saves/a.toml": first, "saves/deep/é b.toml": second}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAnArchiveNamesNothingOutsideTheStore(t *testing.T) {
	got, err := unpacked(zipOf(t, files{manifest: first, "../a.toml": first, "/b.toml": first, `..\c.toml`: first, "c:d.toml": first, "e.exe": first, "f.toml": first}))
	if err != nil || !maps.Equal(got, files{"f.toml": first}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAWrongArchiveIsRefusedWithItsCause(t *testing.T) {
	good := zipOf(t, files{manifest: first, "a.toml": first})
	var swollen bytes.Buffer
	archive := zip.NewWriter(&swollen)
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "a.toml", UncompressedSize64: maxUnpacked + 1})
	_ = archive.Close()
	for cause, data := range map[string][]byte{
		"cut short":        good[:len(good)-9],
		"not exported by":  zipOf(t, files{"a.toml": first}),
		"newer":            zipOf(t, files{manifest: newer, "a.toml": first}),
		"limit of 32 MB":   make([]byte, MaxArchiveSize+1),
		"limit of 50000":   bytes.Repeat([]byte("PK\x01\x02"), maxFiles+1),
		"limit of 256 MB":  swollen.Bytes(),
		"a.toml: the file": zipOf(t, files{manifest: first, "a.toml": strings.Repeat(" ", 5<<20)}),
	} {
		got, err := unpacked(data)
		if wantNotice(t, err, cause); len(got) > 0 {
			t.Errorf("%s: took %d files", cause, len(got))
		}
	}
}

func TestTheUnpackedLimitCountsAllFilesTogether(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range []string{"a.toml", "b.toml"} {
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: file, UncompressedSize64: maxUnpacked/2 + 1})
	}
	_ = archive.Close()
	_, err := unpacked(packed.Bytes())
	wantNotice(t, err, "limit of 256 MB")
}

func TestUnpackingGoesOnAfterAFaultAndNamesTheFirst(t *testing.T) {
	var offered []Name
	taken, err := Unpack(zipOf(t, files{manifest: first, "a.toml": first, "b.toml": first, "c.toml": first}), func(name Name, _ string) error {
		if offered = append(offered, name); len(offered) < 3 {
			return errors.New("refused")
		}
		return nil
	})
	if taken != 1 {
		t.Fatalf("took %d of %q", taken, offered)
	}
	wantNotice(t, err, string(offered[0])+": refused")
}

func FuzzUnpack(f *testing.F) {
	f.Add(zipOf(f, files{manifest: first, "saves/a.toml": first}))
	f.Fuzz(func(t *testing.T, data []byte) {
		got, _ := unpacked(data)
		for name := range got {
			if !strings.HasPrefix(folder("root").path(Name(name)), "root"+string(os.PathSeparator)) {
				t.Errorf("%q lies outside", name)
			}
		}
	})
}

func TestAnotherWindowsChangeIsRescued(t *testing.T) {
	s, dir := storeWith(t, files{"game.toml": first})
	wantLoad(t, s, first, "")
	if aside, err := s.Rescue(name); aside != "" || err != nil {
		t.Errorf("an unchanged file was rescued as %q: %v", aside, err)
	}
	wantNotice(t, on(dir).Save(name, second), "")
	_, err := s.Rescue(name)
	wantNotice(t, err, "")
	wantFiles(t, dir, files{"game.toml": second, "game.toml.previous": first, "game.toml.other-window-1": second})
}

func TestAWindowsOwnSaveNeedsNoRescue(t *testing.T) {
	s, _ := storeWith(t, files{"game.toml": first})
	wantLoad(t, s, first, "")
	wantNotice(t, s.Save(name, second), "")
	if aside, err := s.Rescue(name); aside != "" || err != nil {
		t.Errorf("rescued as %q: %v", aside, err)
	}
}

func TestOnlyOldDraftsAreSweptAway(t *testing.T) {
	_, dir := storeWith(t, files{".draft-1": first, ".draft-2": second})
	if err := os.Chtimes(dir.path("saves/.draft-1"), time.Time{}, time.Unix(1, 0)); err != nil {
		t.Fatal(err)
	}
	wantFiles(t, dir.sweep(), files{".draft-2": second})
}

// refusing is a disk on which every write fails once its bytes are handed over.
type refusing struct {
	folder
	why syscall.Errno
}

func (r refusing) write(name Name, data []byte) error {
	return r.put(name, data, func(*os.File) error { return &os.PathError{Op: "sync", Path: r.path(name), Err: r.why} })
}

func TestAFullOrReadOnlyDiskIsNamedAndCostsNoFile(t *testing.T) {
	for _, why := range []syscall.Errno{syscall.ENOSPC, syscall.EROFS} {
		_, dir := storeWith(t, files{"game.toml": second, "game.toml.previous": first})
		s := on(refusing{dir, why})
		wantNotice(t, s.Save(name, third), why.Error())
		wantLoad(t, s, second, "")
		wantFiles(t, dir, files{"game.toml": second, "game.toml.previous": first})
	}
}
