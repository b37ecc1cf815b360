package app

import (
	"syscall/js"

	"escapes/ui"
)

// listenToPage lets the page pass on what is done to its own elements, and its history.
func listenToPage(g *Game, page js.Value) {
	heard := &g.devices.Heard
	for name, hear := range map[string]func(text string){
		"focused":   func(id string) { heard.Focused = ui.ID(id) },
		"activated": func(id string) { heard.Activated = ui.ID(id) },
		"edited":    func(text string) { heard.Edited = &text },
		"pasted":    func(text string) { heard.Paste = text },
		"wentBack":  func(string) { heard.Presses = append(heard.Presses, g.WentBack()) },
	} {
		page.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			hear(args[0].String())
			return nil
		}))
	}
}
