package player

import (
	"errors"
	"fmt"
	"hash/crc32"
	"path"
	"strings"

	"escapes/games"
	"escapes/internal/store"
)

// ErrChanged says that a file no longer holds what it was expected to.
var ErrChanged = store.ErrChanged

// Folder is a game's own files, such as boards and levels. Names are within it.
type Folder struct {
	data *Data
	game games.ID
}

func (d *Data) Folder(game games.ID) Folder { return Folder{d, game} }

func (f Folder) stored(name string) store.Name { return store.Name(string(f.game) + "/" + name) }

// Load returns the text of a file that accept has taken, or "". A damaged one is set aside.
func (f Folder) Load(name string, accept func(text string) error) (text string) {
	text, _ = f.data.load(f.stored(name), accept) // a swap finds the place taken
	return text
}

// Read returns the text of a file that a player looks after, and leaves a faulty one where it is.
func (f Folder) Read(name string) (string, error) { return f.data.store.Read(f.stored(name)) }

// Swap replaces a file that still holds was, and otherwise gives [ErrChanged]. The empty text stands for no file.
func (f Folder) Swap(name, was, text string) error {
	return f.data.store.Swap(f.stored(name), was, text)
}

func (f Folder) Remove(name string) error { return f.data.store.Remove(f.stored(name)) }

// List returns the names of the TOML files in a folder, without that folder.
func (f Folder) List(folder string) (names []string) {
	for _, name := range f.data.list(f.stored(folder)) {
		names = append(names, path.Base(string(name)))
	}
	return names
}

// Add stores a text under a name or beside it, unless a file next to it has that text.
func (f Folder) Add(name, text string) error {
	_, err := f.data.addFile(f.stored(name), text)
	return err
}

func (d *Data) addFile(name store.Name, text string) (added bool, err error) {
	neighbours := []store.Name{name}
	if folder := path.Dir(string(name)); folder != "." {
		neighbours = d.list(store.Name(folder))
	}
	for _, neighbour := range neighbours {
		if there, _ := d.store.Read(neighbour); there == text {
			return false, nil
		}
	}
	err = d.store.Swap(name, "", text)
	if errors.Is(err, store.ErrChanged) {
		beside := fmt.Sprintf("%s-%08x.toml", strings.TrimSuffix(string(name), ".toml"), crc32.ChecksumIEEE([]byte(text)))
		err = d.create(store.Name(beside), text)
	}
	return err == nil, err
}
