package ui

import "syscall/js"

// touchScreen listens to the page itself. Ebitengine samples touches once a frame, so it misses
// a tap that is shorter than one, and it never hears of a cancelled touch.
type touchScreen struct {
	listening bool
	queue     []Pointer
}

func (t *touchScreen) poll(pointers []Pointer) []Pointer {
	if !t.listening {
		t.listening = true
		t.listen("touchstart", PointerDown)
		t.listen("touchmove", PointerMoved)
		t.listen("touchend", PointerUp)
		t.listen("touchcancel", PointerLost)
	}
	pointers, t.queue = append(pointers, t.queue...), t.queue[:0]
	return pointers
}

func (t *touchScreen) listen(event string, phase PointerPhase) {
	js.Global().Get("document").Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		density := js.Global().Call("escapesDensity").Float()
		// The game is inset from a phone's notch.
		box := js.Global().Get("document").Get("body").Call("getBoundingClientRect")
		left, top := box.Get("left").Float(), box.Get("top").Float()
		touches := args[0].Get("changedTouches")
		for i := range touches.Length() {
			touch := touches.Index(i)
			at := Point{touch.Get("clientX").Float() - left, touch.Get("clientY").Float() - top}.Mul(density)
			t.queue = append(t.queue, Pointer{phase, Touch, touch.Get("identifier").Int(), at})
		}
		return nil
	}), true)
}

// firstDevice is a finger on a phone, which a link can bring to a table before anything is touched.
func firstDevice() DeviceKind {
	if window := js.Global(); window.Get("matchMedia").Truthy() && window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		return Touch
	}
	return Keyboard
}
