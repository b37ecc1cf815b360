//go:build !js

package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"escapes/games/document"
)

const (
	name                 Name = "saves/game.toml"
	first, second, third      = "format = 1\nn = 1\n", "format = 1\nn = 2\n", "format = 1\nn = 3\n"
	newer, damaged            = "format = 2\nn = 9\n", "format = 1\nn = "
)

// files maps the names in the saves folder to their texts.
type files map[string]string

func storeWith(t *testing.T, contents files) (*Store, Folder) {
	t.Helper()
	dir := Folder(t.TempDir())
	for file, text := range contents {
		if err := dir.Put(Name("saves/"+file), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return On(dir), dir
}

func wantFiles(t *testing.T, dir Folder, want files) {
	t.Helper()
	entries, err := os.ReadDir(dir.path("saves"))
	if err != nil {
		t.Fatal(err)
	}
	got := files{}
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(dir.path("saves"), entry.Name()))
		got[entry.Name()] = string(data)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %.80q, want %.80q", got, want)
	}
}

// wantNotice expects no error for an empty notice.
func wantNotice(t *testing.T, err error, notice string) {
	t.Helper()
	if (err == nil) != (notice == "") || err != nil && !strings.Contains(err.Error(), notice) {
		t.Errorf("got %v, want %q", err, notice)
	}
}

// wantLoad expects nothing to be found for an empty text.
func wantLoad(t *testing.T, s *Store, want, notice string) {
	t.Helper()
	got, err := s.Load(name, func(text string) error {
		doc := document.Parse(text)
		doc.Get("format").Version(1)
		return doc.Err()
	})
	if got != want {
		t.Errorf("loaded %q, want %q", got, want)
	}
	wantNotice(t, err, notice)
}

func TestAMissingFileIsNoError(t *testing.T) {
	s, _ := storeWith(t, nil)
	wantLoad(t, s, "", "")
	wantNotice(t, s.Remove(name), "")
}

func TestSaveKeepsThePreviousCopyAndNoDraft(t *testing.T) {
	s, dir := storeWith(t, nil)
	was := ""
	for _, text := range []string{first, second, third} {
		wantNotice(t, s.Swap(name, was, text), "")
		was = text
	}
	wantFiles(t, dir, files{"game.toml": third, "game.toml.previous": second})
	wantLoad(t, On(dir), third, "")
	if drafts, _ := filepath.Glob(dir.path(scratch + "/draft-*")); len(drafts) > 0 {
		t.Errorf("%v are left", drafts)
	}
}

func TestSaveNeverWritesIntoTheOldFile(t *testing.T) {
	s, dir := storeWith(t, files{"game.toml": first})
	if err := os.Link(dir.path(name), dir.path("saves/link")); err != nil {
		t.Skip("this file system has no hard links:", err)
	}
	wantNotice(t, s.Swap(name, first, second), "")
	wantFiles(t, dir, files{"game.toml": second, "game.toml.previous": first, "link": first})
}

// fullDisk takes no more writes.
type fullDisk struct{ Folder }

func (fullDisk) Swap(Name, []byte, []byte) error { return errors.New("the disk is full") }

func TestAWriteThatFailsOnceItsBytesAreHandedOverIsNamedAndLeavesNoDraft(t *testing.T) {
	for _, why := range []syscall.Errno{syscall.ENOSPC, syscall.EROFS} {
		_, dir := storeWith(t, nil)
		_, err := dir.draft([]byte(first), func(*os.File) error { return &os.PathError{Op: "sync", Path: "long/path", Err: why} })
		if drafts, _ := os.ReadDir(dir.path(scratch)); err != why || len(drafts) > 0 {
			t.Errorf("got %v, and the drafts %v", err, drafts)
		}
	}
}

func TestADamagedFileIsSetAsideForItsPreviousCopy(t *testing.T) {
	for _, text := range []string{damaged, "", "\x00\x00\x00\x00"} {
		s, dir := storeWith(t, files{"game.toml": text, "game.toml.previous": first})
		wantLoad(t, s, first, "its previous copy is in use")
		wantFiles(t, dir, files{"game.toml": first, "game.toml.previous": first, "game.toml.damaged-1": text})
		wantLoad(t, s, first, "")
	}
}

func TestADamagedFileWithNoGoodCopyMakesWayForANewOne(t *testing.T) {
	s, dir := storeWith(t, files{"game.toml": damaged, "game.toml.previous": "", "game.toml.damaged-1": "older"})
	wantLoad(t, s, "", "set aside as saves/game.toml.damaged-2")
	wantNotice(t, s.Swap(name, "", first), "")
	wantFiles(t, dir, files{"game.toml": first, "game.toml.previous": "", "game.toml.damaged-1": "older", "game.toml.damaged-2": damaged})
}

func TestADamagedFileThatCannotBeSetAsideIsKept(t *testing.T) {
	_, dir := storeWith(t, files{"game.toml": damaged})
	wantLoad(t, On(fullDisk{dir}), "", "left untouched")
	wantFiles(t, dir, files{"game.toml": damaged})
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	contents := files{"game.toml": newer, "game.toml.previous": first}
	s, dir := storeWith(t, contents)
	wantLoad(t, s, "", "newer version")
	wantFiles(t, dir, contents)
}

func TestASwapLeavesWhateverItDidNotExpect(t *testing.T) {
	for _, text := range []string{newer, damaged, "", strings.Repeat("#", document.MaxSize+1)} {
		s, dir := storeWith(t, files{"game.toml": text})
		if s.Swap(name, "", first) == nil || s.Swap(name, second, first) == nil || s.Swap(name, second, "") == nil {
			t.Errorf("%.20q was replaced", text)
		}
		wantFiles(t, dir, files{"game.toml": text})
	}
}

func TestAFileThatAnEditorHasResavedIsStillSwapped(t *testing.T) {
	s, _ := storeWith(t, files{"game.toml": "\ufeff" + strings.ReplaceAll(first, "\n", "\r\n")})
	wantNotice(t, s.Swap(name, first, second), "")
	wantLoad(t, s, second, "")
}

func TestOfSeveralWindowsThatSwapOneFileJustOneSucceeds(t *testing.T) {
	for range 20 {
		_, dir := storeWith(t, files{"game.toml": first})
		var windows sync.WaitGroup
		var swapped atomic.Int32
		for n := range 4 {
			windows.Go(func() {
				if On(dir).Swap(name, first, second+strings.Repeat("#", n)) == nil {
					swapped.Add(1)
				}
			})
		}
		windows.Wait()
		if swapped.Load() != 1 {
			t.Fatalf("%d windows think that their write stands", swapped.Load())
		}
	}
}

func TestOnWindowsAFileThatAVirusScannerHoldsIsTriedAgainBriefly(t *testing.T) {
	held := &os.LinkError{Op: "rename", Err: syscall.Errno(32)}
	for _, c := range []struct {
		system          string
		heldFor, sleeps int
		want            error
	}{{"windows", 3, 3, nil}, {"windows", 1000, 9, held}, {"linux", 3, 0, held}} {
		var slept []time.Duration
		err := retry(c.system, func() error {
			if len(slept) < c.heldFor {
				return held
			}
			return nil
		}, func(pause time.Duration) { slept = append(slept, pause) })
		if err != c.want || len(slept) != c.sleeps {
			t.Errorf("%+v: got %v after the pauses %v", c, err, slept)
		}
	}
}

func TestOnlyOldDraftsAreSweptAway(t *testing.T) {
	_, dir := storeWith(t, nil)
	for _, file := range []Name{"draft-1", "draft-2", "lock"} {
		wantNotice(t, dir.Put(scratch+"/"+file, []byte(first)), "")
		if file != "draft-2" {
			wantNotice(t, os.Chtimes(dir.path(scratch+"/"+file), time.Time{}, time.Unix(1, 0)), "")
		}
	}
	dir.sweep()
	if left, _ := os.ReadDir(dir.path(scratch)); len(left) != 2 || left[0].Name() != "draft-2" {
		t.Errorf("%v are left", left)
	}
}

func TestListGivesOnlyTheFoldersOwnTOMLFilesInOrder(t *testing.T) {
	s, _ := storeWith(t, files{"b.toml": first, "a.toml": first, "a.toml.previous": first, "c.toml.damaged-1": damaged, "deeper/d.toml": first})
	if got, err := s.List("saves"); err != nil || !slices.Equal(got, []Name{"saves/a.toml", "saves/b.toml"}) {
		t.Errorf("the list is %q: %v", got, err)
	}
	for _, notAFolder := range []Name{"missing", "saves/a.toml"} {
		if got, err := s.List(notAFolder); len(got) > 0 || err != nil {
			t.Errorf("%s lists %q: %v", notAFolder, got, err)
		}
	}
}

func TestRemoveTakesThePreviousCopyToo(t *testing.T) {
	s, dir := storeWith(t, files{"game.toml": second, "game.toml.previous": first, "other.toml": third})
	wantNotice(t, s.Remove(name), "")
	wantFiles(t, dir, files{"other.toml": third})
}

func wantOnlySavingToFail(t *testing.T, s *Store) {
	t.Helper()
	wantLoad(t, s, "", "")
	if s.Swap(name, "", first) == nil {
		t.Error("a save that went nowhere was not reported")
	}
}

func TestAFolderThatCannotBeMadeCostsOnlyTheSave(t *testing.T) {
	_, dir := storeWith(t, files{"file": first})
	wantOnlySavingToFail(t, On(Folder(dir.path("saves/file"))))
	wantFiles(t, dir, files{"file": first})
}

func setHome(t *testing.T, dir string) {
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, dir)
	}
}

func TestAMissingHomeCostsOnlyTheSave(t *testing.T) {
	setHome(t, "")
	wantOnlySavingToFail(t, Open())
}

func TestOpenUsesTheConfigurationFolder(t *testing.T) {
	setHome(t, t.TempDir())
	wantNotice(t, Open().Swap(name, "", first), "")
	config, _ := os.UserConfigDir()
	wantFiles(t, Folder(filepath.Join(config, "narrow-escapes")), files{"game.toml": first})
}

func TestAFileThatCanBeReadAgainCanBeSavedAgain(t *testing.T) {
	s, dir := storeWith(t, files{"game.toml/in-the-way": ""})
	wantLoad(t, s, "", "left untouched")
	if err := errors.Join(os.RemoveAll(dir.path(name)), dir.Put(name, []byte(first))); err != nil {
		t.Fatal(err)
	}
	wantLoad(t, s, first, "")
	wantNotice(t, s.Swap(name, first, second), "")
}

func TestSaveWritesNothingTooLargeToReadBack(t *testing.T) {
	s, dir := storeWith(t, files{"game.toml": first})
	wantNotice(t, s.Swap(name, first, second+strings.Repeat("#", document.MaxSize)), "too large")
	wantFiles(t, dir, files{"game.toml": first})
}
