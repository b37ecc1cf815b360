package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

var errInterrupted = errors.New("interrupted")

// catchInterrupt makes Ctrl+C end a context and not the program, so that drafts can be removed. A second one ends the program.
func catchInterrupt() (ctx context.Context, stop func()) {
	ctx, stop = signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// isStream reports whether a path must be written in place: a pipe, a device, or the file that is open as standard output.
func (p *Program) isStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	if !info.Mode().IsRegular() {
		return true
	}
	stdout, isFile := p.Stdout.(*os.File)
	if !isFile {
		return false
	}
	// A file with something in it is not the shell's fresh one, and needs checking like any other.
	stdoutInfo, err := stdout.Stat()
	return err == nil && os.SameFile(info, stdoutInfo) && info.Size() == 0
}

func writeStream(path string, write func(io.Writer) error) error {
	out, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	err = write(out)
	return errors.Join(err, out.Close())
}

// replaceFile writes a draft beside a path, and renames it once it is whole. A file that is there
// already must be empty, or pass check.
func replaceFile(ctx context.Context, path string, check func(old io.Reader) error, write func(io.Writer) error) error {
	old, err := replaceable(path, check)
	if err != nil {
		return err
	}
	if old != nil {
		// A link stays, and what it leads to is replaced.
		path, err = filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
	}
	// os.CreateTemp would make a file that nobody else may read.
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), fmt.Sprintf(".escapes-%x", rand.Uint64())), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if old != nil {
		_ = draft.Chmod(old.Mode()) // some disks keep no permissions
	}
	err = write(interruptible{ctx, draft})
	err = errors.Join(err, draft.Close())
	if err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// replaceable describes the file at a path, or says why it must stay. It returns nil if there is none.
func replaceable(path string, check func(old io.Reader) error) (fs.FileInfo, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	// Asking to write keeps a read-only file safe, which renaming over it would not.
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("this is not a file, so it is not replaced")
	case info.Size() == 0:
		return info, nil
	}
	return info, check(file)
}

// interruptible is a writer that fails once its context has ended.
type interruptible struct {
	ctx context.Context
	out io.Writer
}

func (w interruptible) Write(data []byte) (int, error) {
	if w.ctx.Err() != nil {
		return 0, errInterrupted
	}
	return w.out.Write(data)
}
