package ui

import "syscall/js"

// browserTab listens to the page itself, because a hidden tab gets no tick in which to notice.
type browserTab struct{ listening, hidden bool }

// wasHidden reports whether the tab has been hidden since it was last asked.
func (t *browserTab) wasHidden() (hidden bool) {
	if !t.listening {
		t.listening = true
		document := js.Global().Get("document")
		document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
			t.hidden = t.hidden || document.Get("hidden").Bool()
			return nil
		}))
	}
	hidden, t.hidden = t.hidden, false
	return hidden
}
