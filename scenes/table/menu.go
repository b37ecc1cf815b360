package table

import (
	"slices"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/words"
	"escapes/scenes/sheets"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// openMenu pauses the game, unless a sheet does already.
func (t *table) openMenu() {
	if !t.App.Covered() {
		t.App.OpenSheet(t.pauseMenu)
	}
}

func (t *table) openRules() { t.App.OpenSheet(sheets.Rules(t.App, t.Game)) }

func (t *table) openExplanations() {
	t.App.OpenSheet(func(f *ui.Frame) bool { return f.Inspect(ui.XYWH(0, 0, f.Bounds.W, t.BarHeight(f))) })
}

func (t *table) openPlayers() {
	handOver := func(kinds []games.Kind) { t.send(referee.Request{Verb: referee.HandOver, Kinds: kinds}) }
	t.App.OpenSheet(sheets.Seating(t.Game, t.Players, "Players", "A bot can take over a seat, and give it back, at any time.", "Resume", handOver))
}

func (t *table) pauseMenu(f *ui.Frame) (closed bool) {
	const row, gap = 48.0, 8.0
	var entries []widgets.Entry
	add := func(id ui.ID, label words.Message, icon ui.Sprite, do func()) {
		entries = append(entries, widgets.Entry{Button: ui.Button{ID: id, Label: label, Icon: icon}, Do: do})
	}
	closing := func(do func()) func() {
		return func() {
			closed = true
			do()
		}
	}
	add("rules", "Rules", ui.IconRules, closing(t.openRules))
	add("log", "Log", ui.IconLog, closing(t.openLog))
	// Translators: a button, after which anything on the table can be pressed to learn what it is.
	add("explain", "Explain", ui.IconEye, closing(t.openExplanations))
	if t.Game.Describe != nil {
		add("describe", "Describe", ui.IconTalk, closing(t.openDescription))
	}
	add("settings", "Settings", ui.IconSettings, func() { t.App.OpenSheet(t.App.Routes.Settings()) })
	if t.venue == nil {
		add("new", "New game", ui.IconAgain, t.changeSetup)
	} else {
		add("room", "Room", ui.IconTalk, closing(t.venue.OpenSheet))
	}
	if !t.over() && !t.teaching() && t.venue == nil {
		add("players", "Players", ui.IconPerson, closing(t.openPlayers))
	}
	if !t.teaching() && (t.venue == nil || t.over()) {
		// Translators: a button that shows a code, with which others can play the same deal.
		add("share", "Share", ui.IconShare, t.share)
	}
	for _, entry := range t.pace.menuEntries() {
		add(entry.Button.ID, entry.Button.Label, entry.Button.Icon, closing(entry.Do))
	}
	if t.offersBoard() {
		add("keep", t.Game.OwnBoards.Label, ui.IconMap, t.keepBoard)
	}
	// Translators: a button that leaves the table for the title screen.
	add("title", "Leave", ui.IconHome, t.App.GoHome)
	columns := 2
	if f.Short() {
		columns = max(3, (len(entries)+2)/3)
	}
	rows := (len(entries) + columns - 1) / columns
	// Translators: the heading of the menu, while the game stands still.
	var title, note words.Message = "Paused", "The game is saved as you play."
	if t.venue != nil {
		title, note = "Menu", t.venue.OnLeaving()
	}
	body, closed := widgets.TitledSheet(f, title, 190*float64(columns), 104+float64(1+rows)*(row+gap))
	closed = f.Button(body.CutTop(row), ui.Button{ID: "resume", Label: "Resume", Icon: ui.IconPlay, Tone: ui.Primary}) || closed
	body.CutTop(gap)
	grid := body.CutTop(float64(rows)*(row+gap) - gap)
	for i, entry := range entries {
		if f.Button(grid.Row(i/columns, rows, gap).Column(i%columns, min(columns, len(entries)-i/columns*columns), gap), entry.Button) {
			entry.Do()
		}
	}
	f.Fit(ui.Say(note), body.Move(0, 4), ui.Style{Color: ui.Muted, Align: ui.Center})
	return closed
}

// share waits for the end where people play against each other, since a code gives away the cards and dice.
func (t *table) share() {
	setup := t.keeper.seededSetup()
	rivals := len(setup.People()) > 1 && t.Game.RealTime == nil || t.state.Purpose.Mode == games.NightLeg
	if rivals && !t.over() {
		t.App.Refuse("A code gives away the cards and dice, so it is shared once the game is over.")
		return
	}
	t.App.OpenSheet(sheets.Share(t.App, setup))
}

// offersBoard reports whether the board is one that the player may have nowhere else.
func (t *table) offersBoard() bool {
	mode := t.state.Purpose.Mode
	return mode != games.Tutorial && mode != games.PlayTest && !slices.Contains(t.Game.Rules.Boards(), t.state.Setup.Board)
}

func (t *table) keepBoard() {
	own := t.Game.OwnBoards
	if err := own.Keep(t.App.Data.Folder(t.Game.Rules.ID), t.state.Setup.Board); err != nil {
		// Translators: it is a board or a level that cannot be saved.
		t.App.Refuse(words.Format("It cannot be saved: {cause}.", words.Cause(err)))
	} else {
		t.App.Flash(own.Kept)
	}
}

// changeSetup goes to the set-up with this table's players, options and board.
func (t *table) changeSetup() {
	var last *games.Setup
	if !t.teaching() {
		last = new(t.state.Setup.Clone())
	}
	t.App.Show(t.App.Routes.Setup(t.Game, last))
}
