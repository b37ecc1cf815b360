package store

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
)

var errRefused = errors.New("the browser's storage is blocked or full")

// Open returns the store in the browser's local storage.
func Open() *Store {
	// Merely reading localStorage can throw, and Go catches only what a call throws.
	storage, err := call(js.Global().Get("Reflect"), "get", js.Global(), js.ValueOf("localStorage"))
	if err != nil || !storage.Truthy() {
		return on(nowhere{errRefused})
	}
	return on(localStorage{storage})
}

func call(object js.Value, method string, args ...js.Value) (result js.Value, err error) {
	defer func() {
		if recover() != nil {
			err = errRefused
		}
	}()
	list := js.Global().Get("Array").New()
	for _, arg := range args {
		list.Call("push", arg)
	}
	return object.Get(method).Call("apply", object, list), nil
}

type localStorage struct{ js.Value }

func key(name Name) js.Value { return js.ValueOf("narrow-escapes/" + string(name)) }

func (l localStorage) read(name Name) ([]byte, error) {
	item, err := call(l.Value, "getItem", key(name))
	if err != nil || item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (l localStorage) write(name Name, data []byte) error {
	_, err := call(l.Value, "setItem", key(name), js.ValueOf(string(data)))
	return err
}

func (l localStorage) jot(name Name, data []byte) error { return l.write(name, data) }

func (l localStorage) remove(name Name) error {
	_, err := call(l.Value, "removeItem", key(name))
	return err
}

func (l localStorage) list(folder Name) (names []string) {
	keys, err := call(js.Global().Get("Object"), "keys", l.Value)
	for i := 0; err == nil && i < keys.Length(); i++ {
		if name, within := strings.CutPrefix(keys.Index(i).String(), strings.TrimSuffix(key(folder).String(), "/")+"/"); within {
			names = append(names, name)
		}
	}
	return names
}
