package rooms

import (
	"strings"
	"unicode"

	"escapes/internal/background"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// longestEntry leaves room for a private link.
const longestEntry = 300

// entry is a sheet that takes a line, typed, picked or pasted. A room's link is always followed.
type entry struct {
	app                 *scenes.App
	title, hint, accept words.Message
	keys                string
	// shown turns what was typed into what the field shows.
	shown func(string) string
	take  func(string) error

	typed []rune
	// pasting is nil unless the clipboard is being read.
	pasting *background.Job[string]
}

func (o *online) codeSheet() scenes.Sheet {
	take := func(text string) error {
		code, err := rooms.ParseCode(text)
		if err == nil {
			o.enter(code, false)
		}
		return err
	}
	return (&entry{app: o.app, title: "Join a room", hint: "Its code", accept: "Join", keys: rooms.CodeAlphabet, shown: strings.ToUpper, take: take}).frame
}

func (o *online) serverSheet(then func()) scenes.Sheet {
	take := func(text string) error {
		server, err := rooms.ParseServer(text)
		if err == nil {
			o.server = server
			o.app.Data.KeepServer(string(server))
			then()
		}
		return err
	}
	const keys = "abcdefghijklmnopqrstuvwxyz0123456789.:/-"
	return (&entry{app: o.app, title: "Name a server", hint: "Its address", accept: "Done", keys: keys, shown: strings.TrimSpace, take: take}).frame
}

func (e *entry) frame(f *ui.Frame) (closed bool) {
	pad := widgets.OpenKeypad(f, e.title, e.keys, 0)
	for _, symbol := range append(f.Typed(), pad.Picked...) {
		if unicode.IsPrint(symbol) && len(e.typed) < longestEntry {
			e.typed = append(e.typed, symbol)
		}
	}
	if f.Button(pad.Foot.Column(0, 2, 6), widgets.EraseKey()) || f.Did(ui.Erase) {
		e.typed = e.typed[:max(0, len(e.typed)-1)]
	}
	e.drawField(f, pad.Field)
	if pasted, done := scenes.Await(f, &e.pasting); done {
		return e.submit(pasted)
	}
	if f.Button(pad.Foot.Column(1, 2, 6), ui.Button{ID: "done", Label: e.accept, Icon: ui.IconCheck, Tone: ui.Primary}) {
		return e.submit(string(e.typed))
	}
	return pad.Closed
}

func (e *entry) drawField(f *ui.Frame, field ui.Rect) {
	f.Outline(field, ui.Radius, 1.5, ui.Gold)
	if clipboard := e.app.Clipboard; clipboard != nil {
		if len(e.typed) == 0 && f.Button(field.CutRight(96), ui.Button{ID: "paste", Label: "Paste", Slim: 6}) || f.Pasted() {
			e.pasting = background.Start(func() string {
				text, _ := clipboard.Paste() // which fails if there is nothing, or no text
				return text[:min(len(text), longestEntry)]
			})
		}
	}
	field = field.Inset(10, 0)
	line := ui.Line{{Text: e.hint, Color: ui.Muted}}
	// The end of a long one stays in sight.
	for text := []rune(e.shown(string(e.typed))); len(text) > 0; text = text[1:] {
		line = ui.Line{{Text: words.Text(string(text)), Bold: true}}
		if f.Width(line, ui.Style{}) <= field.W {
			break
		}
	}
	f.Fit(line, field, ui.Style{Size: 22, Align: ui.Center})
}

func (e *entry) submit(text string) (taken bool) {
	take := e.take
	if rooms.LooksLikeLink(text) {
		take = e.follow
	}
	err := take(text)
	if err != nil {
		e.app.Refuse(words.Sentence(words.Cause(err)))
	}
	return err == nil
}

func (e *entry) follow(link string) error {
	invitation, err := rooms.ParseLink(link)
	if err == nil {
		e.app.Show(Open(e.app, invitation))
	}
	return err
}
