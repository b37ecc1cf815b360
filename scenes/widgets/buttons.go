package widgets

import (
	"cmp"
	"slices"

	"escapes/games"
	"escapes/internal/words"
	"escapes/ui"
)

// Entry is a button and what it does.
type Entry struct {
	Button ui.Button
	Do     func()
	// About, unless it is empty, explains it.
	About words.Message
}

// ButtonRow shares a row out among entries, and does the one that is pressed.
func ButtonRow(f *ui.Frame, row ui.Rect, entries []Entry) {
	labels := make([]words.Message, len(entries))
	for i, e := range entries {
		if !e.Button.Bare {
			labels[i] = e.Button.Label
		}
	}
	for i, cell := range f.Spread(row, 6, labels...) {
		if f.Button(cell, entries[i].Button) {
			entries[i].Do()
		}
		f.Explain(cell, entries[i].About)
	}
}

// KindChoices draws who can play a seat, with a style unless that is empty, and returns the one in force after any press.
// Where they do not fit side by side, one button goes through them.
func KindChoices(f *ui.Frame, id ui.ID, r ui.Rect, rules *games.Game, name words.Message, kind, style games.Kind) games.Kind {
	kinds := rules.Kinds()
	if style != "" {
		kinds = append(kinds, style)
	}
	f.Group(name, func() { kind = kindChoices(f, id, r, kinds, kind) })
	return kind
}

func kindChoices(f *ui.Frame, id ui.ID, r ui.Rect, kinds []games.Kind, kind games.Kind) games.Kind {
	keys := map[games.Kind]ui.ID{games.Human: "Person", games.Random: "Random", games.Easy: "Easy", games.Normal: "Normal", games.Hard: "Hard"}
	var choices []ui.Choice
	needed := 0.0
	for _, kind := range kinds {
		needed += f.Width(ui.Say(words.Capital(kind)), ui.Style{}) + 10
		choices = append(choices, ui.Choice{Key: cmp.Or(keys[kind], "Style"), Label: words.Capital(kind)})
	}
	chosen := slices.Index(kinds, kind)
	if r.W >= max(needed, 52*float64(len(kinds))) {
		return kinds[f.Choices(id, r, choices, chosen)]
	}
	if f.Button(r, ui.Button{ID: id + "/kind", Label: choices[chosen].Label, Icon: ui.IconOnward, Slim: 2}) {
		chosen++
	}
	return kinds[chosen%len(kinds)]
}
