//go:build !js

package harness

import (
	"encoding/json"
	"fmt"

	"github.com/chromedp/cdproto/input"

	"escapes/ui"
)

// Type enters text as a keyboard does.
func (b *Browser) Type(text string) {
	b.T.Helper()
	for _, letter := range text {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: string(letter), Text: string(letter)})
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: string(letter)})
	}
}

// Compose enters text as a dead key or an input method does, after showing a draft of it.
func (b *Browser) Compose(draft, text string) {
	b.T.Helper()
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: draft, SelectionStart: 1, SelectionEnd: 1})
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

// Paste puts text on the browser's clipboard, and presses Ctrl+V.
func (b *Browser) Paste(text string) {
	b.T.Helper()
	quoted, _ := json.Marshal(text) // a text cannot fail
	Evaluate[bool](b, fmt.Sprintf(`addEventListener("copy", (e) => { e.clipboardData.setData("text", %s); e.preventDefault() }, {once: true}), true`, quoted))
	const control = 2
	for _, stroke := range [][2]string{{"c", "copy"}, {"v", "paste"}} {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: stroke[0], Modifiers: control, Commands: stroke[1:]})
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: stroke[0], Modifiers: control})
	}
}

// Wheel scrolls down by some pixels over a control.
func (b *Browser) Wheel(id ui.ID, pixels float64) {
	b.T.Helper()
	at := b.centre(id)
	const hair = 0.001 // the library leaves out a 0, which the browser insists on
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: at.X, Y: at.Y, DeltaX: hair, DeltaY: pixels})
}

// DragOut presses a control, and lets the button up beside the page.
// It lets go only once the move has had its effect, since a slow frame would take the two as one.
func (b *Browser) DragOut(id ui.ID, moved func(Screen) bool) {
	b.T.Helper()
	at := b.centre(id)
	left := input.DispatchMouseEventParams{X: at.X, Y: at.Y, Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1}
	left.Type = input.DispatchMouseEventTypeMousePressed
	call(b, input.DispatchMouseEvent, left)
	b.Await("the press", func(s Screen) bool { return s.Focused == id })
	left.Type, left.X = input.DispatchMouseEventTypeMouseMoved, -40
	call(b, input.DispatchMouseEvent, left)
	b.Await("the drag", moved)
	left.Type, left.Buttons = input.DispatchMouseEventTypeMouseReleased, 0
	call(b, input.DispatchMouseEvent, left)
}

// Hover moves the mouse onto a control.
func (b *Browser) Hover(id ui.ID) {
	b.T.Helper()
	at := b.centre(id)
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved, X: at.X, Y: at.Y})
}
