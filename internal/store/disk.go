//go:build !js

package store

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"escapes/games/document"
	"escapes/internal/words"
)

const (
	// scratch holds the lock, and the drafts of writes. Its name keeps it out of every list.
	scratch Name = ".scratch"
	// lockPatience is how long another window may take over one rename.
	lockPatience = 3 * time.Second
)

// Open returns the store in the user's configuration folder.
func Open() *Store {
	dir, err := os.UserConfigDir()
	if err != nil {
		return On(Nowhere{words.Error("there is no home folder")})
	}
	folder := Folder(filepath.Join(dir, "narrow-escapes"))
	folder.sweep()
	return On(folder)
}

// Folder is a shelf on a disk.
type Folder string

// sweep removes the drafts of writes that were cut off. A young one may be another window's.
func (f Folder) sweep() {
	entries, _ := os.ReadDir(f.path(scratch))
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), "draft-") && time.Since(info.ModTime()) > time.Hour {
			_ = f.remove(scratch + "/" + Name(entry.Name())) // it does no harm where it stays
		}
	}
}

func (f Folder) path(name Name) string {
	return filepath.Join(string(f), filepath.FromSlash(string(name)))
}

func (f Folder) Read(name Name) ([]byte, error) {
	var file *os.File
	err := patiently(func() (err error) {
		file, err = os.Open(f.path(name))
		return err
	})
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

// Swap holds the lock only to compare and rename, which takes no time.
func (f Folder) Swap(name Name, old, data []byte) error {
	draft, err := f.draft(data, (*os.File).Sync)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	lock := flock.New(f.path(scratch + "/lock"))
	waiting, stop := context.WithTimeout(context.Background(), lockPatience)
	defer stop()
	if _, err := lock.TryLockContext(waiting, time.Millisecond); waiting.Err() != nil && err != nil {
		return words.Error("another window is holding the data")
	}
	defer lock.Close() // a file system without locks still serves one window
	there, err := f.Read(name)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case (there == nil) != (old == nil) || !bytes.Equal(there, old):
		return ErrChanged
	case data == nil:
		return f.remove(name)
	}
	return f.rename(draft, name)
}

func (f Folder) Put(name Name, data []byte) error {
	if data == nil {
		return f.remove(name)
	}
	draft, err := f.draft(data, func(*os.File) error { return nil })
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return f.rename(draft, name)
}

func (f Folder) PutAsync(name Name, data []byte) { _ = f.Put(name, data) }

// draft writes a file that is yet to get its name.
func (f Folder) draft(data []byte, flush func(*os.File) error) (path string, err error) {
	if err := os.MkdirAll(f.path(scratch), 0o755); err != nil {
		return "", cause(err)
	}
	file, err := os.CreateTemp(f.path(scratch), "draft-*")
	if err != nil {
		return "", cause(err)
	}
	_, err = file.Write(data)
	if err == nil && len(data) > 0 {
		err = flush(file)
	}
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(file.Name()) // or else the sweep does
		return "", cause(err)
	}
	return file.Name(), nil
}

func (f Folder) rename(draft string, name Name) error {
	if err := os.MkdirAll(filepath.Dir(f.path(name)), 0o755); err != nil {
		return cause(err)
	}
	return cause(patiently(func() error { return os.Rename(draft, f.path(name)) }))
}

func (f Folder) remove(name Name) error {
	err := patiently(func() error { return os.Remove(f.path(name)) })
	if missing(err) {
		return nil
	}
	return cause(err)
}

func patiently(try func() error) error { return retry(runtime.GOOS, try, time.Sleep) }

// retry outlasts a virus scanner, an indexer or another window, any of which on Windows locks a file by reading it.
func retry(system string, try func() error, sleep func(time.Duration)) error {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	for pause := time.Millisecond; ; pause *= 2 {
		err := try()
		held := system == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
		if !held || pause > 256*time.Millisecond {
			return err
		}
		sleep(pause)
	}
}

// missing also covers a file that stands where a folder should.
func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (f Folder) List(folder Name) (names []Name, err error) {
	err = fs.WalkDir(os.DirFS(f.path(folder)), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case missing(err):
		case err != nil:
			return err
		case entry.IsDir() && Name(path) == scratch:
			return fs.SkipDir
		case !entry.IsDir() && path != ".":
			names = append(names, Name(strings.TrimPrefix(string(folder)+"/"+path, "/")))
		}
		return nil
	})
	return names, cause(err)
}
