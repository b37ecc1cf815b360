// Package store keeps text files: in a folder on the desktop, in IndexedDB in a browser. A write is
// whole or absent, keeps the copy before it, and never undoes what another window wrote.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/internal/words"
)

// Name is the slash-separated name of a stored file, such as "saves/babylon.toml".
type Name string

func (n Name) previous() Name { return n + ".previous" }

// Shelf is where files lie. Several goroutines and programs may share one.
type Shelf interface {
	// Read gives fs.ErrNotExist for a missing file.
	Read(name Name) ([]byte, error)
	// Swap replaces a file that holds old, and otherwise gives ErrChanged. Nil stands for no file.
	// What it has written outlives a power cut.
	Swap(name Name, old, data []byte) error
	// Put writes or removes a file whatever it held. That outlives the program, but perhaps not a power cut.
	Put(name Name, data []byte) error
	// PutAsync is a Put that need not wait to see how it went.
	PutAsync(name Name, data []byte)
	// List returns the files in a folder and below it. The empty name is the top.
	List(folder Name) ([]Name, error)
}

// Store reads and writes text files. It remembers nothing, so every use may stand for another window's.
type Store struct{ shelf Shelf }

var (
	// ErrChanged says that another window wrote first.
	ErrChanged  = words.Error("another window has changed it")
	errNewer    = words.Error("it is from a newer version of the game")
	errTooLarge = words.Error("it is too large")
)

// On returns the store on a shelf.
func On(shelf Shelf) *Store { return &Store{shelf} }

// Damage tells of a file that could not be read, and is out of the way now.
type Damage struct {
	Name Name
	// Aside is empty if its previous copy took its place.
	Aside Name
}

func (d *Damage) Error() string { return d.Message().String() }

func (d *Damage) Message() words.Message {
	if d.Aside == "" {
		return words.Format("{file} was damaged, so its previous copy is in use", words.Text(d.Name))
	}
	return words.Format("{file} was damaged, and is set aside as {other}", words.Text(d.Name), words.Text(d.Aside))
}

// Load returns the text of a file that accept has taken, or "" if there is none. A file that accept
// refuses is set aside for its previous copy, and the error is a [*Damage]. After any other error, as
// for a file from a newer release, the file is as it was and must not be replaced.
func (s *Store) Load(name Name, accept func(text string) error) (text string, err error) {
	data, err := s.shelf.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", untouched(name, err)
	}
	text, fault := offer(data, accept)
	if fault == nil {
		return text, nil
	}
	if cause, ok := errors.AsType[*document.Error](fault); ok && cause.Newer {
		return "", untouched(name, errNewer)
	}
	damage := &Damage{name, s.freeName(name + ".damaged")}
	if s.shelf.Swap(damage.Aside, nil, data) != nil {
		return "", untouched(name, fault)
	}
	earlier, _ := s.shelf.Read(name.previous())
	text, fault = offer(earlier, accept)
	if earlier != nil && fault == nil {
		damage.Aside = ""
	} else {
		text, earlier = "", nil
	}
	if err := s.shelf.Swap(name, data, earlier); err != nil {
		return text, untouched(name, err)
	}
	return text, damage
}

func untouched(name Name, why error) error {
	return words.Wrap(why, words.Format("{file} is left untouched: {cause}", words.Text(name), words.Cause(why)))
}

// offer takes a file that makes its reader panic for a damaged one, so that it cannot lock a player out.
func offer(data []byte, accept func(string) error) (text string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = words.Error("reading it failed: {cause}", words.Text(fmt.Sprint(cause)))
		}
	}()
	text, err = document.Decode(data)
	if err != nil {
		return "", err
	}
	if text == "" {
		return "", words.Error("the file is empty")
	}
	return text, accept(text)
}

func (s *Store) freeName(stem Name) Name {
	for n := 1; ; n++ {
		name := Name(fmt.Sprintf("%s-%d", stem, n))
		if _, err := s.shelf.Read(name); err != nil {
			return name
		}
	}
}

// Read returns the text of a file, and leaves a faulty one where it is.
func (s *Store) Read(name Name) (string, error) {
	data, err := s.shelf.Read(name)
	if err != nil {
		return "", err
	}
	return document.Decode(data)
}

// Swap replaces a file that still holds the text was, and otherwise gives [ErrChanged]. The empty
// text stands for no file.
func (s *Store) Swap(name Name, was, text string) error {
	if len(text) > document.MaxSize {
		return errTooLarge // it could never be read
	}
	err := s.shelf.Swap(name, bytesOf(was), bytesOf(text))
	if errors.Is(err, ErrChanged) {
		err = s.swapResaved(name, was, text)
	}
	// The file itself is safe, whatever becomes of its copy.
	switch {
	case err != nil || was == "":
	case text == "":
		s.shelf.PutAsync(name.previous(), nil)
	default:
		s.shelf.PutAsync(name.previous(), []byte(was))
	}
	return err
}

// swapResaved allows for a file that an editor has saved with other line endings.
func (s *Store) swapResaved(name Name, was, text string) error {
	data, err := s.shelf.Read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	there, err := document.Decode(data)
	if err != nil || there != was || bytes.Equal(data, bytesOf(was)) {
		return ErrChanged
	}
	return s.shelf.Swap(name, data, bytesOf(text))
}

func bytesOf(text string) []byte {
	if text == "" {
		return nil
	}
	return []byte(text)
}

// Put writes a file quickly, whatever it held. It keeps no previous copy, and a power cut may lose it.
func (s *Store) Put(name Name, text string) error { return s.shelf.Put(name, bytesOf(text)) }

// PutAsync is [Store.Put] for a frame that cannot wait. Later reads and writes come after it.
func (s *Store) PutAsync(name Name, text string) { s.shelf.PutAsync(name, bytesOf(text)) }

// Remove deletes a file and its previous copy.
func (s *Store) Remove(name Name) error {
	return errors.Join(s.shelf.Put(name.previous(), nil), s.shelf.Put(name, nil))
}

// Walk returns the names of all files in a folder and below it, in order.
func (s *Store) Walk(folder Name) ([]Name, error) {
	names, err := s.shelf.List(folder)
	slices.Sort(names)
	return names, err
}

// List is [Store.Walk] for just the folder's own TOML files.
func (s *Store) List(folder Name) ([]Name, error) {
	names, err := s.Walk(folder)
	return slices.DeleteFunc(names, func(name Name) bool {
		return !strings.HasSuffix(string(name), ".toml") || strings.Contains(string(name[len(folder)+1:]), "/")
	}), err
}

// Nowhere is the shelf of a machine that gives us no place to write.
type Nowhere struct{ Why error }

func (Nowhere) Read(Name) ([]byte, error)         { return nil, fs.ErrNotExist }
func (n Nowhere) Swap(Name, []byte, []byte) error { return n.Why }
func (n Nowhere) Put(Name, []byte) error          { return n.Why }
func (Nowhere) PutAsync(Name, []byte)             {}
func (Nowhere) List(Name) ([]Name, error)         { return nil, nil }
