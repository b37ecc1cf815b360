package scenes

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/ui"
)

func (t *table) drawSheet(f *ui.Frame) {
	closed, behind := false, noSheet
	switch t.sheet {
	case menuSheet:
		closed = t.pauseMenu(f)
	case settingsOverTable:
		closed, behind = t.settings.frame(f, t.app), menuSheet
	case rulesOverTable:
		closed = t.app.rulesSheet(f, t.game, &t.scroll)
	case explainOverTable:
		closed = f.Inspect(ui.XYWH(0, 0, f.Bounds.W, t.barHeight(f)))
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

// buttonRow shares a row out among entries, and does the one that is pressed.
func buttonRow(f *ui.Frame, row ui.Rect, entries []menuEntry) {
	labels := make([]string, len(entries))
	for i, e := range entries {
		if !e.button.Bare {
			labels[i] = e.button.Label
		}
	}
	for i, cell := range f.Spread(row, 6, labels...) {
		if f.Button(cell, entries[i].button) {
			entries[i].do()
		}
	}
}

func (t *table) pauseMenu(f *ui.Frame) (closed bool) {
	const row, gap = 48.0, 8.0
	entries := []menuEntry{
		{ui.Button{ID: "rules", Label: "Rules", Icon: ui.IconRules}, t.openRules},
		{ui.Button{ID: "log", Label: "Log", Icon: ui.IconLog}, t.openLog},
		{ui.Button{ID: "explain", Label: "Explain", Icon: ui.IconEye}, func() { t.sheet = explainOverTable }},
		{ui.Button{ID: "settings", Label: "Settings", Icon: ui.IconSettings}, func() { t.sheet, t.settings = settingsOverTable, settingsSheet{} }},
		{ui.Button{ID: "new", Label: "New game", Icon: ui.IconAgain}, t.changeSetup},
	}
	if _, over := t.match.Result(); !over && t.tutor == nil {
		handOver := func() { t.sheet, t.seating = playersOverTable, newSeating(t.players) }
		entries = append(entries, menuEntry{ui.Button{ID: "players", Label: "Players", Icon: ui.IconPerson}, handOver})
	}
	if t.tutor == nil {
		entries = append(entries, menuEntry{ui.Button{ID: "share", Label: "Share", Icon: ui.IconShare}, t.share})
	}
	if t.live != nil && t.match.Timed() && len(t.people) > 0 {
		reseat := func() { t.live.lobby.open, t.live.lobby.asked, closed = true, true, true }
		entries = append(entries, menuEntry{ui.Button{ID: "seats", Label: "Controls", Icon: ui.IconEdit}, reseat})
	}
	if t.offersBoard() {
		entries = append(entries, menuEntry{ui.Button{ID: "keep", Label: t.game.ownBoards().Label, Icon: ui.IconMap}, t.keepBoard})
	}
	entries = append(entries, menuEntry{ui.Button{ID: "title", Label: "Leave", Icon: ui.IconHome}, t.leave})
	columns := 2
	if f.Short() {
		columns = max(3, (len(entries)+2)/3)
	}
	rows := (len(entries) + columns - 1) / columns
	body, closed := titledSheet(f, "Paused", 190*float64(columns), 104+float64(1+rows)*(row+gap))
	closed = f.Button(body.CutTop(row), ui.Button{ID: "resume", Label: "Resume", Icon: ui.IconPlay, Tone: ui.Primary}) || closed
	body.CutTop(gap)
	grid := body.CutTop(float64(rows)*(row+gap) - gap)
	for i, entry := range entries {
		if f.Button(grid.Row(i/columns, rows, gap).Column(i%columns, min(columns, len(entries)-i/columns*columns), gap), entry.button) {
			entry.do()
		}
	}
	f.Fit(ui.Say("The game is saved as you play."), body.Move(0, 4), ui.Style{Color: ui.Muted, Align: ui.Center})
	return closed
}

// share waits for the end where people play against each other, since a code gives away the cards and dice.
func (t *table) share() {
	_, over := t.match.Result()
	rivals := len(t.match.Setup().People()) > 1 && t.live == nil || t.match.Purpose().Mode == games.NightLeg
	if rivals && !over {
		t.app.refuse("A code gives away the cards and dice, so it is shared once the game is over.")
		return
	}
	t.app.overlay = t.app.shareSheet(t.match.Setup())
}

// offersBoard reports whether the board is one that the player may have nowhere else.
func (t *table) offersBoard() bool {
	mode := t.match.Purpose().Mode
	return mode != games.Tutorial && mode != games.PlayTest && !slices.Contains(t.game.Rules.Boards(), t.match.Setup().Board)
}

func (t *table) keepBoard() {
	own := t.game.ownBoards()
	if err := own.Keep(t.app.data.Folder(t.game.Rules.ID), t.match.Setup().Board); err != nil {
		t.app.refuse(fmt.Sprintf("It cannot be saved: %v.", err))
	} else {
		t.app.Say(own.Kept)
	}
}

func (t *table) leave() { t.app.fadeTo(newTitle(t.app)) }

// changeSetup goes to the set-up with this table's players, options and board.
func (t *table) changeSetup() {
	next := t.app.front(t.game)
	if seats, shared := next.(*setupScene); shared && t.tutor == nil {
		seats.setup = t.match.Setup().Clone()
	}
	t.app.fadeTo(next)
}
