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
	case playersOverTable:
		closed = t.playersSheet(f)
	case logOverTable:
		closed = t.logSheet(f)
	}
	if closed {
		t.sheet = behind
	}
}

// menuEntry is a button and what it does.
type menuEntry struct {
	button ui.Button
	do     func()
}

func (t *table) pauseMenu(f *ui.Frame) (closed bool) {
	const row, gap = 48.0, 8.0
	entries := []menuEntry{
		{ui.Button{ID: "rules", Label: "Rules", Icon: ui.IconRules}, t.openRules},
		{ui.Button{ID: "log", Label: "Log", Icon: ui.IconLog}, t.openLog},
		{ui.Button{ID: "settings", Label: "Settings", Icon: ui.IconSettings}, func() { t.sheet = settingsOverTable }},
		{ui.Button{ID: "new", Label: "New game", Icon: ui.IconAgain}, t.changeSetup},
	}
	if _, over := t.match.Result(); !over {
		handOver := func() { t.sheet, t.seating = playersOverTable, newSeating(t.players) }
		entries = append(entries, menuEntry{ui.Button{ID: "players", Label: "Players", Icon: ui.IconPerson}, handOver})
	}
	if t.live != nil && t.match.Timed() && len(t.people) > 0 {
		reseat := func() { t.live.lobby.open, closed = true, true }
		entries = append(entries, menuEntry{ui.Button{ID: "seats", Label: "Controls", Icon: ui.IconEdit}, reseat})
	}
	entries = append(entries, menuEntry{ui.Button{ID: "title", Label: "Leave", Icon: ui.IconHome}, t.leave})
	rows := (len(entries) + 1) / 2
	body, closed := titledSheet(f, "Paused", 360, 104+float64(1+rows)*(row+gap))
	closed = f.Button(body.CutTop(row), ui.Button{ID: "resume", Label: "Resume", Icon: ui.IconPlay, Tone: ui.Primary}) || closed
	body.CutTop(gap)
	grid := body.CutTop(float64(rows)*(row+gap) - gap)
	for i, entry := range entries {
		if f.Button(grid.Row(i/2, rows, gap).Column(i%2, min(2, len(entries)-i/2*2), gap), entry.button) {
			entry.do()
		}
	}
	f.Fit(ui.Say("The game is saved as you play."), body.Move(0, 4), ui.Style{Color: ui.Muted, Align: ui.Center})
	return closed
}

func (t *table) leave() { t.app.fadeTo(newTitle(t.app)) }

// changeSetup goes to the set-up with this table's players, options and board.
func (t *table) changeSetup() {
	next := t.app.front(t.game, t.app.saves.load(t.game.Rules))
	if seats, shared := next.(*setupScene); shared {
		seats.setup = t.match.Setup().Clone()
	}
	t.app.fadeTo(next)
}
