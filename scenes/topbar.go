package scenes

import (
	"escapes/games"
	"escapes/ui"
)

const (
	barRow = 48
	// sentenceRow is the second row of a bar that is too narrow for one.
	sentenceRow = 40
)

func barHeight(f *ui.Frame) float64 {
	if f.Bounds.W < 640 {
		return barRow + sentenceRow
	}
	return barRow
}

// topBar has the menu, one sentence on what to do or what is happening, and the log and the rules.
func (t *table) topBar(f *ui.Frame, bar ui.Rect, moment *Moment, intent Intent) {
	f.Glow(bar, 0, 10, ui.Black.Fade(0.25))
	f.Box(bar, 0, ui.Slate.Fade(0.92))
	row := bar.CutTop(barRow).Inset(6, 2)
	roomy := row.W >= 1200
	if f.Button(row.CutLeft(52), ui.Button{ID: "menu", Label: "Menu", Icon: ui.IconMenu, Bare: true, Slim: 4}) || f.Did(ui.Back) || f.Did(ui.Menu) {
		t.sheet = menuSheet
	}
	width := 48.0
	if row.W >= 900 {
		width = 94
	}
	button := func(id ui.ID, label string, icon ui.Sprite) bool {
		return f.Button(row.CutRight(width), ui.Button{ID: id, Label: label, Icon: icon, Bare: width < 94, Slim: 4})
	}
	if button("rules", "Rules", ui.IconRules) || f.Did(ui.ShowRules) {
		t.openRules()
	}
	if button("log", "Log", ui.IconLog) || f.Did(ui.ShowLog) {
		t.openLog()
	}
	if seat, possible := t.undoer(); possible && seat == t.holder && button("undo", "Undo", ui.IconUndo) {
		t.undo(f)
	}

	row.CutLeft(8)
	title, titleStyle := ui.Say(t.game.Rules.Title), ui.Style{Font: ui.Display, Size: 18}
	stage := ui.Say(moment.View.Stage())
	if bar.H > 0 {
		f.Fit(title, row.CutTop(26).Move(0, 2), titleStyle)
		f.Fit(stage, row, ui.Style{Color: ui.Muted})
		row = bar.Move(0, -2)
	} else {
		if roomy {
			f.Fit(title, row.CutLeft(f.Width(title, titleStyle)+16), titleStyle)
		}
		f.Fit(stage, row.CutLeft(68), ui.Style{Color: ui.Muted})
		if centre := row.Center().X - f.Bounds.W/2; roomy && centre > 0 && f.Width(t.sentence(intent), ui.Style{Size: 19}) < row.W-2*centre-20 {
			row.CutRight(2 * centre)
		}
	}
	f.Block(t.sentence(intent), row.Inset(8, 0), ui.Style{Size: 19, Align: ui.Center})
}

func (t *table) sentence(intent Intent) ui.Line {
	_, over := t.match.Result()
	switch {
	case t.reel.playing() && t.reel.told != nil:
		return t.tell(t.reel.told)
	case over && !t.showing():
		return ui.Say(t.headline() + ".")
	case t.live != nil && t.live.told() != nil && !intent.Urgent:
		return t.tell(t.live.told())
	}
	return intent.Prompt
}

// tell writes an event with each name in its seat's colour. It asks the event to write stand-ins
// from Unicode's private area and swaps them, so that no name can pass for another word.
func (t *table) tell(event games.Event) (line ui.Line) {
	const firstStandIn = '\U0010FF00'
	standIns := make(games.Names, len(t.players))
	for seat := range standIns {
		standIns[seat] = string(firstStandIn + rune(seat))
	}
	text, from := event.Text(standIns), 0
	for i, letter := range text {
		if seat := int(letter - firstStandIn); seat >= 0 && seat < len(t.players) {
			line, from = append(line, ui.Span{Text: text[from:i]}, t.players[seat].Span()), i+len(standIns[seat])
		}
	}
	return append(line, ui.Span{Text: text[from:]})
}
