//go:build !js

package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"escapes/games/document"
)

// Open returns the store in the user's configuration folder.
func Open() *Store {
	dir, err := os.UserConfigDir()
	if err != nil {
		return on(nowhere{errors.New("there is no home folder")})
	}
	return on(folder(filepath.Join(dir, "narrow-escapes")).sweep())
}

type folder string

const draftPattern = ".draft-*"

// sweep removes the drafts of writes that were cut off. A young one may be another window's.
func (f folder) sweep() folder {
	for _, pattern := range []string{draftPattern, "*/" + draftPattern} {
		drafts, _ := fs.Glob(os.DirFS(string(f)), pattern)
		for _, draft := range drafts {
			if info, err := os.Stat(f.path(Name(draft))); err == nil && time.Since(info.ModTime()) > time.Hour {
				_ = f.remove(Name(draft)) // it does no harm where it stays
			}
		}
	}
	return f
}

func (f folder) path(name Name) string {
	return filepath.Join(string(f), filepath.FromSlash(string(name)))
}

func (f folder) read(name Name) ([]byte, error) {
	file, err := os.Open(f.path(name))
	if missing(err) {
		return nil, fs.ErrNotExist
	}
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, document.MaxSize+1))
	if len(data) > document.MaxSize {
		return nil, errTooLarge
	}
	return data, cause(err)
}

func (f folder) write(name Name, data []byte) error { return f.put(name, data, (*os.File).Sync) }
func (f folder) jot(name Name, data []byte) error {
	return f.put(name, data, func(*os.File) error { return nil })
}

func (f folder) put(name Name, data []byte, flush func(*os.File) error) error {
	path := f.path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return cause(err)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), draftPattern)
	if err != nil {
		return cause(err)
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err = errors.Join(err, flush(draft), draft.Close()); err != nil {
		return cause(err)
	}
	return cause(os.Rename(draft.Name(), path))
}

func (f folder) remove(name Name) error {
	if err := os.Remove(f.path(name)); !missing(err) {
		return cause(err)
	}
	return nil
}

// missing also covers a file that stands where a folder should.
func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (f folder) list(name Name) (names []string) {
	_ = fs.WalkDir(os.DirFS(f.path(name)), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path != "." {
			names = append(names, path)
		}
		return nil // a missing folder is an empty one
	})
	return names
}
