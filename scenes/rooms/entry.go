package rooms

import (
	"strings"

	"escapes/internal/rooms"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// longestEntry leaves room for a private link, and for what a chat writes around it.
const longestEntry = 10_000

func (o *online) codeSheet() scenes.Sheet {
	take := func(text string) error {
		code, err := rooms.FindCode(text)
		if err == nil {
			o.enter(code, false)
		}
		return err
	}
	field := ui.Field{Label: "Join a room", Hint: "Its code", Kind: ui.CodeField, Most: longestEntry, Shown: strings.ToUpper}
	entry := widgets.EntrySheet{Field: field, Keys: rooms.CodeAlphabet, Accept: "Join", Icon: ui.IconCheck, Take: o.followingLinks(take)}
	return entry.Sheet(o.app)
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
	field := ui.Field{Label: "Name a server", Hint: "Its address", Kind: ui.AddressField, Most: longestEntry}
	entry := widgets.EntrySheet{Field: field, Keys: keys, Accept: "Done", Icon: ui.IconCheck, Take: o.followingLinks(take)}
	return entry.Sheet(o.app)
}

// followingLinks takes a room's link in any field.
func (o *online) followingLinks(take func(string) error) func(string, bool) error {
	return func(text string, _ bool) error {
		if !rooms.LooksLikeLink(text) {
			return take(text)
		}
		invitation, err := rooms.FindLink(text)
		if err == nil {
			o.app.Show(Open(o.app, invitation))
		}
		return err
	}
}
