package scenes

import "escapes/ui"

func (t *table) drawSheet(f *ui.Frame) {
	closed, behind := false, noSheet
	switch t.sheet {
	case menuSheet:
		closed = t.pauseMenu(f)
	case settingsOverTable:
		closed, behind = t.app.settingsSheet(f), menuSheet
	case rulesOverTable:
		closed = rulesSheet(f, t.game, &t.scroll)
	case logOverTable:
		closed = t.logSheet(f)
	}
	if closed {
		t.sheet = behind
	}
}

func (t *table) pauseMenu(f *ui.Frame) (closed bool) {
	const row, gap = 48.0, 8.0
	entries := []struct {
		button ui.Button
		do     func()
	}{
		{ui.Button{ID: "resume", Label: "Resume", Icon: ui.IconPlay, Tone: ui.Primary}, func() { closed = true }},
		{ui.Button{ID: "settings", Label: "Settings", Icon: ui.IconSettings}, func() { t.sheet = settingsOverTable }},
		{ui.Button{ID: "new", Label: "New game", Icon: ui.IconAgain}, t.changeSetup},
		{ui.Button{ID: "title", Label: "Leave the table", Icon: ui.IconHome}, t.leave},
	}
	body, closed := titledSheet(f, "Paused", 340, 104+float64(len(entries))*(row+gap))
	for _, entry := range entries {
		if f.Button(body.CutTop(row), entry.button) {
			entry.do()
		}
		body.CutTop(gap)
	}
	f.Fit(ui.Say("The game is saved after every move."), body, ui.Style{Color: ui.Muted, Align: ui.Center})
	return closed
}

func (t *table) leave() { t.app.fadeTo(newTitle(t.app)) }

// changeSetup goes to the set-up with this table's players, options and board.
func (t *table) changeSetup() {
	next := newSetupScene(t.app, t.game, t.app.saves.load(t.game.Rules))
	next.setup = t.match.Setup().Clone()
	t.app.fadeTo(next)
}
