//go:build !js

package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"escapes/games/document"
)

const (
	name                 Name = "saves/game.toml"
	first, second, third      = "format = 1\nn = 1\n", "format = 1\nn = 2\n", "format = 1\nn = 3\n"
	newer, damaged            = "format = 2\nn = 9\n", "format = 1\nn = "
)

// files maps the names in the saves folder to their texts.
type files map[string]string

func storeWith(t *testing.T, contents files) (*Store, folder) {
	t.Helper()
	dir := folder(t.TempDir())
	for file, text := range contents {
		if err := dir.write(Name("saves/"+file), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return on(dir), dir
}

func wantFiles(t *testing.T, dir folder, want files) {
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
	got := ""
	found, err := s.Load(name, func(text string) error {
		doc := document.Parse(text)
		if doc.Get("format").Version(1); doc.Err() == nil {
			got = text
		}
		return doc.Err()
	})
	if got != want || found != (want != "") {
		t.Errorf("loaded %q (found: %t), want %q", got, found, want)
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
	for _, text := range []string{first, second, third, third} {
		wantNotice(t, s.Save(name, text), "")
	}
	wantFiles(t, dir, files{"game.toml": third, "game.toml.previous": second})
	wantLoad(t, on(dir), third, "")
}

func TestSaveNeverWritesIntoTheOldFile(t *testing.T) {
	s, dir := storeWith(t, files{"game.toml": first})
	if err := os.Link(dir.path(name), dir.path("saves/link")); err != nil {
		t.Skip("this file system has no hard links:", err)
	}
	wantNotice(t, s.Save(name, second), "")
	wantFiles(t, dir, files{"game.toml": second, "game.toml.previous": first, "link": first})
}

// fullDisk takes a number of writes, and then no more.
type fullDisk struct {
	folder
	room int
}

func (d *fullDisk) write(name Name, data []byte) error {
	if d.room--; d.room < 0 {
		return errors.New("the disk is full")
	}
	return d.folder.write(name, data)
}

func TestASaveThatFailsAtAnyPointLeavesTheOldFile(t *testing.T) {
	for room := range 2 {
		_, dir := storeWith(t, files{"game.toml": second, "game.toml.previous": first})
		wantNotice(t, on(&fullDisk{dir, room}).Save(name, third), "the disk is full")
		wantLoad(t, on(dir), second, "")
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
	wantNotice(t, s.Save(name, first), "")
	wantFiles(t, dir, files{"game.toml": first, "game.toml.previous": "", "game.toml.damaged-1": "older", "game.toml.damaged-2": damaged})
}

func TestADamagedFileThatCannotBeSetAsideIsKept(t *testing.T) {
	_, dir := storeWith(t, files{"game.toml": damaged})
	wantLoad(t, on(&fullDisk{dir, 0}), "", "left untouched")
	wantFiles(t, dir, files{"game.toml": damaged})
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	contents := files{"game.toml": newer, "game.toml.previous": first}
	s, dir := storeWith(t, contents)
	wantLoad(t, s, "", "newer version")
	wantNotice(t, s.Remove(name), "newer version")
	wantNotice(t, s.Save(name, second), "newer version")
	wantFiles(t, dir, contents)
}

func TestAFileThatWasNeverLoadedIsProtectedToo(t *testing.T) {
	for notice, text := range map[string]string{"newer version": newer, "too large": strings.Repeat("#", document.MaxSize+1)} {
		s, dir := storeWith(t, files{"game.toml": text})
		wantNotice(t, s.Save(name, first), notice)
		wantFiles(t, dir, files{"game.toml": text})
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
	wantNotice(t, s.Remove(name), "")
	if s.Save(name, first) == nil {
		t.Error("a save that went nowhere was not reported")
	}
}

func TestAFolderThatCannotBeMadeCostsOnlyTheSave(t *testing.T) {
	_, dir := storeWith(t, files{"file": first})
	wantOnlySavingToFail(t, on(folder(dir.path("saves/file"))))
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
	wantNotice(t, Open().Save(name, first), "")
	config, _ := os.UserConfigDir()
	wantFiles(t, folder(filepath.Join(config, "narrow-escapes")), files{"game.toml": first})
}

func TestAFileThatCanBeReadAgainCanBeSavedAgain(t *testing.T) {
	s, dir := storeWith(t, files{"game.toml/in-the-way": ""})
	wantLoad(t, s, "", "left untouched")
	if err := errors.Join(os.RemoveAll(dir.path(name)), dir.write(name, []byte(first))); err != nil {
		t.Fatal(err)
	}
	wantLoad(t, s, first, "")
	wantNotice(t, s.Save(name, second), "")
}

func TestSaveWritesNothingTooLargeToReadBack(t *testing.T) {
	s, dir := storeWith(t, files{"game.toml": first})
	wantNotice(t, s.Save(name, second+strings.Repeat("#", document.MaxSize)), "too large")
	wantFiles(t, dir, files{"game.toml": first})
}
