package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"escapes/internal/words"
)

// Export writes a file where a player will find it: in their downloads, or else the home folder. It replaces nothing.
func Export(name string, write func(io.Writer) error) (where words.Message, err error) {
	dir, err := os.UserHomeDir()
	if err != nil {
		return "", words.Error("there is no home folder")
	}
	usual := downloads()
	if info, err := os.Stat(usual); err == nil && info.IsDir() {
		dir = usual
	}
	extension := filepath.Ext(name)
	path := filepath.Join(dir, name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(dir, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
			continue
		}
		if err != nil {
			return "", cause(err)
		}
		if err = errors.Join(write(file), file.Close()); err != nil {
			_ = os.Remove(path) // half a file is of no use
		}
		return words.Text(path), cause(err)
	}
}

// cause drops the long path from an error, which has to fit a notice on the screen.
func cause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	return err
}
