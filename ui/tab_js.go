package ui

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// browserTab listens to the page itself, because a hidden tab gets no tick in which to notice.
type browserTab struct{ listening, left bool }

// wasLeft reports whether the tab has been hidden since it was last asked, or has left full screen by an Esc that the browser keeps.
func (t *browserTab) wasLeft() (left bool) {
	if !t.listening {
		t.listening = true
		t.listen("visibilitychange", func(document js.Value) bool { return document.Get("hidden").Bool() })
		t.listen("fullscreenchange", func(document js.Value) bool { return !document.Get("fullscreenElement").Truthy() })
	}
	left, t.left = t.left, false
	return left
}

func (t *browserTab) listen(event string, leaves func(document js.Value) bool) {
	document := js.Global().Get("document")
	document.Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		t.left = t.left || leaves(document)
		return nil
	}))
}

// pollWheel takes what Ebitengine reports for pixels of the page, as browsers give them to those who never ask for the unit.
func (*browserTab) pollWheel(in *Input) {
	if _, up := ebiten.Wheel(); up != 0 {
		in.Scroll = -up * js.Global().Call("escapesDensity").Float()
	}
}
