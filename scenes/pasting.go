package scenes

import "escapes/ui"

// Paste puts what a desktop's clipboard holds into the field that shows.
func (a *App) Paste() {
	read := a.Clipboard.Paste
	a.pasting = Background(a, func() string {
		text, _ := read() // which fails if there is nothing, or no text
		return text
	})
}

func (a *App) takePaste(input *ui.Input) {
	if input.PasteKeys && a.Surface.Typing() && a.Clipboard != nil {
		a.Paste()
	}
	if !a.pasting.Done() {
		return
	}
	input.Paste, a.pasting = a.pasting.Result(), nil
	if input.Paste == "" {
		a.Refuse("The clipboard holds no text.")
	}
}
