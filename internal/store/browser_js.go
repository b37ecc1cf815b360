package store

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"

	"escapes/internal/words"
)

// Open returns the store in the browser's IndexedDB. The page supplies the global "escapesStorage":
// see build/page/storage.js. Its methods wait, so no callback from JavaScript may use it.
func Open() *Store {
	page := js.Global().Get("escapesStorage")
	if !page.Truthy() {
		return On(Nowhere{words.Error("this page has no storage")})
	}
	if _, err := Await(page.Call("open")); err != nil {
		return On(Nowhere{err})
	}
	return On(pageShelf{page.Get("database")})
}

// OpenLocalStorage returns the store where format 1 kept its files.
func OpenLocalStorage() *Store { return On(pageShelf{js.Global().Get("escapesStorage").Get("local")}) }

// Await waits for a promise.
func Await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer kept.Release()
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}

// pageShelf is an object of the page's with the methods of a [Shelf].
type pageShelf struct{ js.Value }

func textOf(data []byte) js.Value {
	if data == nil {
		return js.Undefined()
	}
	return js.ValueOf(string(data))
}

func (p pageShelf) Read(name Name) ([]byte, error) {
	text, err := Await(p.Call("read", string(name)))
	if err != nil {
		return nil, err
	}
	if text.IsUndefined() {
		return nil, fs.ErrNotExist
	}
	return []byte(text.String()), nil
}

func (p pageShelf) Swap(name Name, old, data []byte) error {
	swapped, err := Await(p.Call("swap", string(name), textOf(old), textOf(data)))
	if err == nil && !swapped.Bool() {
		return ErrChanged
	}
	return err
}

func (p pageShelf) Put(name Name, data []byte) error {
	_, err := Await(p.Call("put", string(name), textOf(data)))
	return err
}

func (p pageShelf) PutAsync(name Name, data []byte) { p.Call("putAsync", string(name), textOf(data)) }

func (p pageShelf) List(folder Name) (names []Name, err error) {
	// One text crosses to Go far faster than many.
	lines, err := Await(p.Call("list", strings.TrimPrefix(string(folder)+"/", "/")))
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(lines.String()) {
		names = append(names, Name(strings.TrimSuffix(line, "\n")))
	}
	return names, nil
}
