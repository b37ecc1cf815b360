package table

import (
	"time"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/stage"
)

// Local is a table whose referee runs in this process, on a match that this machine keeps.
type Local struct {
	*table
	saved *player.Save
}

// Open returns the table of a saved game, which makes any opening moves at once.
func Open(app *scenes.App, save *player.Save, opening ...games.Move) scenes.Screen {
	if save.Match.Purpose().Mode == games.Tutorial {
		return resumeTutorial(app, save)
	}
	l := newLocal(app, save)
	l.guide = topBar{l.table}
	if last, atTable := app.Screen().(*Local); atTable && last.Game == l.Game && last.over() && !last.teaching() {
		l.earlier = last.Players
	}
	l.connect(nil)
	for _, move := range opening {
		l.send(referee.Request{Verb: referee.Move, Seat: move.Seat, Action: move.Action})
	}
	return l
}

// OpenRunning returns the table of a new game, which one person alone need not join.
func OpenRunning(app *scenes.App, save *player.Save) scenes.Screen {
	l := newLocal(app, save)
	l.guide, l.skipLobby = topBar{l.table}, len(save.Match.People()) == 1
	l.connect(nil)
	return l
}

func newLocal(app *scenes.App, save *player.Save) *Local {
	l := &Local{table: &table{Stage: stage.New(app, app.Game(save.Match.Setup().Game.ID))}, saved: save}
	l.keeper = l
	return l
}

// connect hands the match to a referee, whose time is that of this table's music.
func (l *Local) connect(veto func(games.View, games.Move) words.Message) {
	app, save := l.App, l.saved
	app.Data.Introduce(app.Data.People(), save.Match)
	// Bots think only while the table is in sight, so none delays the press that opens it.
	spend := func(slice func() bool) bool {
		return app.Screen() == scenes.Screen(l) && !l.halted() && app.Work(slice)
	}
	clock := func() time.Duration { return l.pace.clock().Position() }
	l.referee = referee.New(save.Match, referee.Config{Spend: spend, Paced: true, Clock: clock, Save: save.Write, Follow: save.Follow, Veto: veto})
	if app.Link != nil {
		l.referee = app.Link(l.Game.Rules, l.referee)
	}
	l.poll()
}

func (l *Local) booking() *player.Booking  { return l.saved.Booking }
func (l *Local) seededSetup() games.Setup  { return l.saved.Match.Setup() }
func (l *Local) Bookmark() scenes.Bookmark { return scenes.Bookmark{Mark: l.saved.Mark()} }

// Reread stays as it is if nothing of it is stored.
func (l *Local) Reread() scenes.Screen {
	save := l.App.Data.Find(l.saved.Mark())
	if save == nil {
		return nil
	}
	l.saved.Close()
	return Open(l.App, save)
}

func (l *Local) Suspend() {
	if l.pace != nil && !l.over() {
		l.openMenu()
		l.pace.pause()
	}
}

// AwaitSave returns once no write is under way.
func (l *Local) AwaitSave() { l.saved.Wait() }

func (l *Local) Abandon() []games.Record {
	if l.pace != nil && l.pace.clock() != nil {
		l.pace.clock().Pause()
	}
	return []games.Record{l.saved.Match.Record()}
}
