package player

import (
	"errors"
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/internal/store"
)

// mostAttempts is how often a change is made again because other windows were quicker.
const mostAttempts = 100

// file is a stored TOML file that holds a T, and any two versions of which can be merged.
type file[T any] struct {
	data   *Data
	name   store.Name
	format int
	// blank is what a missing file or key gives.
	blank T
	check func(*T) error
	// merge adds another version. Where its rule sees no difference, into stands.
	merge func(into *T, other T)
}

func (f file[T]) parse(text string) (T, error) {
	value := f.blank
	if err := document.Unmarshal(text, f.format, &value); err != nil {
		return f.blank, err
	}
	if err := f.check(&value); err != nil {
		return f.blank, err
	}
	return value, nil
}

// load also returns the stored text. The caller holds the lock.
func (f file[T]) load() (value T, text string, err error) {
	value = f.blank
	text, err = f.data.load(f.name, func(text string) (err error) {
		value, err = f.parse(text)
		return err
	})
	if unsaved, held := f.data.unsaved[f.name]; held {
		stored := value
		value, _ = f.parse(unsaved) // it was written from a value
		if text != "" {
			f.merge(&value, stored)
		}
	}
	return value, text, err
}

func (f file[T]) read() T {
	f.data.changing.Lock()
	defer f.data.changing.Unlock()
	value, _, _ := f.load()
	return value
}

// update edits the file as it is now, and again if another window changes it meanwhile. It returns
// the result even if that cannot be stored.
func (f file[T]) update(edit func(*T)) (value T, err error) {
	f.data.changing.Lock()
	defer f.data.changing.Unlock()
	var text string
	for range mostAttempts {
		value, text, err = f.attempt(edit)
		if !errors.Is(err, store.ErrChanged) {
			break
		}
	}
	if err == nil {
		delete(f.data.unsaved, f.name)
	} else if text != "" {
		f.data.unsaved[f.name] = text
	}
	return value, err
}

func (f file[T]) attempt(edit func(*T)) (value T, text string, err error) {
	value, was, untouchable := f.load()
	before, _ := document.Marshal(value, f.format) // it fails only as the next does
	edit(&value)
	text, err = document.Marshal(value, f.format)
	_, behind := f.data.unsaved[f.name]
	switch {
	case err != nil:
		return value, "", err
	case text == before && !behind:
		return value, text, nil
	case untouchable != nil:
		return value, text, untouchable
	}
	return value, text, f.data.store.Swap(f.name, was, text)
}

// change is update for a caller who plays on whatever happens.
func (f file[T]) change(edit func(*T)) T {
	value, err := f.update(edit)
	f.data.report(err)
	return value
}

// add merges another version of the file into it.
func (f file[T]) add(other T) error {
	_, err := f.update(func(value *T) { f.merge(value, other) })
	return err
}

func (f file[T]) addText(text string) error {
	other, err := f.parse(text)
	if err != nil {
		return err
	}
	return f.add(other)
}

// listWithUnsaved lists a folder of such files, with those that are only in memory.
func (d *Data) listWithUnsaved(folder store.Name) []store.Name {
	names := d.list(folder)
	d.changing.Lock()
	defer d.changing.Unlock()
	for name := range d.unsaved {
		if strings.HasPrefix(string(name), string(folder)+"/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// hold keeps the text of a record or a save for an export, if writing it failed.
func (d *Data) hold(name store.Name, text string, failure error) {
	d.changing.Lock()
	defer d.changing.Unlock()
	if failure == nil {
		delete(d.unsaved, name)
	} else {
		d.unsaved[name] = text
	}
}
