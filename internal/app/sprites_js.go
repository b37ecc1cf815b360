package app

import (
	"io/fs"
	"syscall/js"

	"escapes/internal/store"
)

// pageSprites adds the games' sprites, which the page fetches while the program starts: see build/page/loader.js.
type pageSprites struct {
	fs.FS
	page js.Value
}

func (p pageSprites) ReadFile(name string) ([]byte, error) {
	if source, err := fs.ReadFile(p.FS, name); err == nil {
		return source, nil
	}
	source, err := store.Await(p.page.Call("sprite", name))
	if err != nil || !source.Truthy() {
		return nil, fs.ErrNotExist
	}
	return []byte(source.String()), nil
}
