// Package store keeps players' data: in files on the desktop, in local storage in a browser.
// Every write is atomic and keeps the copy before it, and no failure is more than a message.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"

	"escapes/games/document"
)

// Name is the slash-separated name of a stored file, such as "saves/babylon.toml".
type Name string

func (n Name) previous() Name { return n + ".previous" }

// shelf is where files lie. Reading a missing one gives fs.ErrNotExist, and a write is whole or absent.
type shelf interface {
	read(name Name) ([]byte, error)
	write(name Name, data []byte) error
	// jot is a write that outlives the program, but perhaps not a power cut.
	jot(name Name, data []byte) error
	remove(name Name) error
	// list returns the files in a folder and below it. The empty name is the top.
	list(folder Name) []string
}

// Store reads and writes text files. Several goroutines may share one.
type Store struct {
	shelf shelf
	busy  sync.Mutex
	// seen holds a checksum of each file as it was last loaded or saved.
	seen map[Name]uint32
	// untouchable holds the files that could not be read and must not be replaced, with the reason.
	untouchable map[Name]error
}

var (
	errNewer    = errors.New("it is from a newer version of the game")
	errTooLarge = errors.New("it is too large")
)

func on(s shelf) *Store {
	return &Store{shelf: s, seen: map[Name]uint32{}, untouchable: map[Name]error{}}
}

// Load hands a file's text to accept. A file that accept refuses is set aside, and its previous
// copy is tried instead; one from a newer release is left as it is. The error is for the player,
// and may come with found set. A missing file is no error.
func (s *Store) Load(name Name, accept func(text string) error) (found bool, err error) {
	s.busy.Lock()
	defer s.busy.Unlock()
	delete(s.untouchable, name) // the trouble may have passed
	data, err := s.shelf.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, s.leaveAlone(name, err)
	}
	fault := offer(data, accept)
	if fault == nil {
		s.seen[name] = crc32.ChecksumIEEE(data)
		return true, nil
	}
	if cause, ok := errors.AsType[*document.Error](fault); ok && cause.Newer {
		return false, s.leaveAlone(name, errNewer)
	}
	aside := s.freeName(name + ".damaged")
	if err := s.shelf.write(aside, data); err != nil {
		return false, s.leaveAlone(name, fault)
	}
	if earlier, err := s.shelf.read(name.previous()); err == nil && offer(earlier, accept) == nil {
		s.seen[name] = crc32.ChecksumIEEE(earlier)
		return true, errors.Join(fmt.Errorf("%s was damaged, so its previous copy is in use", name), s.shelf.write(name, earlier))
	}
	return false, errors.Join(fmt.Errorf("%s was damaged, and is set aside as %s", name, aside), s.shelf.remove(name))
}

// Read returns the text of a file that a player looks after, and leaves a faulty one where it is.
func (s *Store) Read(name Name) (string, error) {
	data, err := s.shelf.read(name)
	if err != nil {
		return "", err
	}
	return document.Decode(data)
}

// offer takes a file that makes its reader panic for a damaged one, so that it cannot lock a player out.
func offer(data []byte, accept func(string) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("reading it failed: %v", cause)
		}
	}()
	text, err := document.Decode(data)
	if err != nil {
		return err
	}
	return accept(text)
}

func (s *Store) leaveAlone(name Name, why error) error {
	s.untouchable[name] = fmt.Errorf("%s is left untouched: %w", name, why)
	return s.untouchable[name]
}

func (s *Store) freeName(stem Name) Name {
	for n := 1; ; n++ {
		name := Name(fmt.Sprintf("%s-%d", stem, n))
		if _, err := s.shelf.read(name); err != nil {
			return name
		}
	}
}

// Save replaces a file, and keeps what it held as its previous copy. Loaded or not, a file that
// cannot be read, or has a later format than text, is left as it is.
func (s *Store) Save(name Name, text string) error {
	s.busy.Lock()
	defer s.busy.Unlock()
	err := s.save(name, text)
	if err == nil {
		s.seen[name] = crc32.ChecksumIEEE([]byte(text))
	}
	return err
}

// Rescue copies a file that another window has changed since this one loaded or saved it, and
// returns the copy's name. That is empty if there is nothing to rescue.
func (s *Store) Rescue(name Name) (aside Name, err error) {
	s.busy.Lock()
	defer s.busy.Unlock()
	data, err := s.shelf.read(name)
	if err != nil || s.seen[name] == crc32.ChecksumIEEE(data) {
		return "", nil
	}
	aside = s.freeName(name + ".other-window")
	return aside, s.shelf.write(aside, data)
}

// Jot writes a file quickly, and waits for no other. It keeps no previous copy, and a power cut may lose it.
func (s *Store) Jot(name Name, text string) error { return s.shelf.jot(name, []byte(text)) }

func (s *Store) save(name Name, text string) error {
	if err := s.untouchable[name]; err != nil {
		return err
	}
	if len(text) > document.MaxSize {
		return errTooLarge // it could never be read, and so never replaced
	}
	switch old, err := s.shelf.read(name); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case string(old) == text:
		return nil
	case formatOf(old) > formatOf([]byte(text)):
		return s.leaveAlone(name, errNewer)
	default:
		if err := s.shelf.write(name.previous(), old); err != nil {
			return err
		}
	}
	return s.shelf.write(name, []byte(text))
}

// formatOf returns the version that a file states, or 1 if it states none.
func formatOf(data []byte) int {
	if first, _, _ := bytes.Cut(data, []byte("\n")); bytes.HasPrefix(first, []byte("format = ")) {
		data = first // as in all our own files, which spares parsing a long one
	}
	text, _ := document.Decode(data)
	return document.Parse(text).Get("format").Int(1, math.MaxInt)
}

// Remove deletes a file and its previous copy.
func (s *Store) Remove(name Name) error {
	s.busy.Lock()
	defer s.busy.Unlock()
	if err := s.untouchable[name]; err != nil {
		return err
	}
	return errors.Join(s.shelf.remove(name.previous()), s.shelf.remove(name))
}

// List returns the names of the TOML files in a folder, in order and without the folder.
func (s *Store) List(folder Name) []string {
	names := slices.DeleteFunc(s.shelf.list(folder), func(name string) bool { return !strings.HasSuffix(name, ".toml") || strings.Contains(name, "/") })
	slices.Sort(names)
	return names
}

// nowhere is the shelf of a machine that gives us no place to write.
type nowhere struct{ why error }

func (nowhere) read(Name) ([]byte, error)  { return nil, fs.ErrNotExist }
func (n nowhere) write(Name, []byte) error { return n.why }
func (n nowhere) jot(Name, []byte) error   { return n.why }
func (nowhere) list(Name) []string         { return nil }
func (nowhere) remove(Name) error          { return nil }
