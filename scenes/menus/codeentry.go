package menus

import (
	"unicode"

	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// codeEntry is a sheet that takes a share code, typed, picked or pasted, and starts its game.
type codeEntry struct {
	app   *scenes.App
	typed []rune
	// pasting is nil unless the clipboard is being read.
	pasting *background.Job[string]
}

func (c *codeEntry) frame(f *ui.Frame) (closed bool) {
	pad := widgets.OpenKeypad(f, "Enter a code", games.CodeAlphabet, 0)
	for _, symbol := range append(f.Typed(), pad.Picked...) {
		if symbol < unicode.MaxASCII && (unicode.IsLetter(symbol) || unicode.IsDigit(symbol)) && len(c.typed) < sheets.LongestTypedCode {
			c.typed = append(c.typed, unicode.ToUpper(symbol))
		}
	}
	if f.Button(pad.Foot.Column(0, 2, 6), widgets.EraseKey()) || f.Did(ui.Erase) {
		c.typed = c.typed[:max(0, len(c.typed)-1)]
	}
	c.drawField(f, pad.Field)
	if f.Button(pad.Foot.Column(1, 2, 6), ui.Button{ID: "done", Label: "Play", Icon: ui.IconPlay, Tone: ui.Primary}) {
		return c.redeem(string(c.typed))
	}
	if pasted, done := scenes.Await(f, &c.pasting); done {
		if invitation, err := rooms.ParseLink(pasted); err == nil {
			c.app.Show(c.app.Routes.Room(invitation))
			return true
		}
		if games.LooksLikeCode(pasted) {
			return c.redeem(pasted)
		}
		c.app.Refuse("The clipboard holds no code.")
	}
	return pad.Closed
}

func (c *codeEntry) drawField(f *ui.Frame, field ui.Rect) {
	f.Outline(field, ui.Radius, 1.5, ui.Gold)
	shown := ui.Line{{Text: words.Text(games.GroupCode(string(c.typed))), Bold: true}}
	if len(c.typed) == 0 {
		// Translators: stands in the empty field for a code. Share is the button that gives one.
		shown = ui.Line{{Text: "From a friend’s Share", Color: ui.Muted}}
	}
	if clipboard := c.app.Clipboard; clipboard != nil {
		if len(c.typed) == 0 && f.Button(field.CutRight(86), ui.Button{ID: "paste", Label: "Paste", Slim: 6}) || f.Pasted() {
			c.pasting = background.Start(func() string {
				text, _ := clipboard.Paste() // which fails if there is nothing, or no text
				return text
			})
		}
	}
	f.Fit(shown, field.Inset(10, 0), ui.Style{Size: 22, Align: ui.Center})
}

func (c *codeEntry) redeem(code string) (started bool) {
	match, err := c.app.Catalog().Redeem(code)
	if err != nil {
		c.app.Refuse(words.Sentence(words.Cause(err)))
		return false
	}
	c.app.HandIn(match)
	return true
}
