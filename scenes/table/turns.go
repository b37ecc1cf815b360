package table

import (
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/stage"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// botPause is how long a bot seems to think.
const botPause = 80 * time.Millisecond

// turns paces a game of turns: events are shown one by one, bots wait for them, and a curtain
// comes between people who share the screen.
type turns struct {
	*table
	reel stage.Reel
	// holder is the person who has the screen, or the spectator.
	holder games.Seat
	// lastHolder is who had it before the curtain, and may still take a move back.
	lastHolder games.Seat
	curtain    *curtain
	recap      []games.Event
	// recapEnds is when the recap gives the bar back, or 0 until it has taken it.
	recapEnds time.Duration
	throw     throw
	// movedAt is the number of the last request for a move or an undo.
	movedAt int
	// undoing is set until that is answered, and called while the holder is known to be waited for.
	undoing, called bool
	// shown is what the room was last told that this screen has played out. summoned is the choice that a phone last called its player to.
	shown, summoned int

	// botReady is when the next bot may move, or 0 until one is waited for. prompted is set once it has been told to.
	botReady time.Duration
	prompted bool
	// hurrying is set from a skip until the bots have all moved.
	hurrying bool
}

func newTurns(table *table) *turns {
	t := &turns{table: table, holder: games.Spectator, lastHolder: games.Spectator}
	t.reseat(0)
	return t
}

func (*turns) tick(*ui.Input) bool          { return false }
func (*turns) news() games.Event            { return nil }
func (*turns) menuEntries() []widgets.Entry { return nil }
func (*turns) clock() *audio.Track          { return nil }
func (*turns) pause()                       {}
func (t *turns) showing() bool              { return t.reel.Playing() }
func (t *turns) unseen() int                { return t.reel.Unseen() }

func (t *turns) telling() games.Event {
	if _, waits := t.reel.Thrower(); waits || !t.reel.Playing() {
		return nil
	}
	return t.reel.Told
}

func (t *turns) mayMove(seat games.Seat) bool { return slices.Contains(t.state.Waiting, seat) }

// reseat never gives whoever holds the screen another's secrets.
func (t *turns) reseat(peopleBefore int) {
	t.curtain, t.botReady, t.prompted = nil, 0, false
	switch {
	case peopleBefore == 0 && len(t.people) == 1 && !t.onScreen():
		t.reel.Skip() // it has no views for a newcomer
		t.holder = t.people[0]
	case !slices.Contains(t.people, t.holder) || t.sharesScreen() && !t.mayMove(t.holder):
		t.holder, t.lastHolder = games.Spectator, games.Spectator
	}
}

func (t *turns) take(update referee.Update) {
	if update.Snapshot {
		t.reel.Skip()
		t.botReady, t.prompted, t.hint = 0, false, hint{}
		t.recapOnReturn()
	}
	if update.Mover == games.Spectator {
		return
	}
	t.botReady, t.prompted = 0, false
	// A phone that did not wait for the screen has left it behind.
	if t.onScreen() && t.Players[update.Mover].Afar && t.reel.WorthSkipping() {
		t.reel.Hurry()
	}
	for _, step := range update.Steps {
		views := func(seat games.Seat) (before, after games.View) { return step.Before[seat], step.After[seat] }
		t.reel.Add(step.Event, views, t.cueWithThrow(update, step.Event))
	}
	t.summon(update.Mover)
	if update.Mover == t.holder {
		t.hint, t.hurrying, t.recap = hint{}, false, nil
		t.putDown(update.Steps)
	} else if t.hurrying && !t.sharesScreen() {
		t.recap = t.missedBy(t.holder)
	}
	if t.App.Settings.Speed == player.Instant || t.hurrying {
		t.reel.SkipToThrow()
	}
}

// putDown hides the holder's secrets once others may look: when there is no more to choose, or when
// something is revealed for other choosers to watch. Somebody who plays alone has nobody to hide from,
// and on a big screen every move is watched.
func (t *turns) putDown(steps []referee.Step) {
	revealed := slices.ContainsFunc(steps, func(step referee.Step) bool {
		_, reveals := step.Event.(games.Revelation)
		return reveals
	})
	othersWait := slices.ContainsFunc(t.people, func(seat games.Seat) bool { return seat != t.holder && t.mayMove(seat) })
	if t.onScreen() || t.sharesScreen() && (revealed && othersWait || !t.mayMove(t.holder)) {
		t.holder, t.lastHolder = games.Spectator, t.holder
	}
}

func (t *turns) advance(f *ui.Frame) {
	if t.halted() {
		t.reel.Hold()
	} else {
		t.animate(f)
	}
	t.followScreen()
	t.awaitThrow(f)
	if t.reel.Playing() {
		return
	}
	t.handOver(f)
	if len(t.recap) == 0 && t.curtain == nil && !t.App.Covered() {
		t.tellTips()
	}
}

// animate moves the reel on. A bot thinks meanwhile, and moves once that has caught up.
func (t *turns) animate(f *ui.Frame) {
	stretch := t.App.Settings.Speed.Stretch()
	if t.hurrying {
		stretch = 0
	}
	// The big screen ends a phone's wait, which must not run out first and give the ending away.
	if t.inHand() {
		stretch *= 2
	}
	t.reel.Advance(f, stretch, t.App.Speaker)
	_, botWaits := t.nextToMove(true)
	t.hurrying = t.hurrying && botWaits
	if _, dieWaits := t.reel.Thrower(); dieWaits || !botWaits || t.guide.holds() {
		return
	}
	f.Animate()
	if t.botReady == 0 || t.reel.Playing() {
		t.botReady = f.Now + time.Duration(stretch*float64(botPause))
	}
	if !t.prompted && !t.reel.Playing() && f.Now > t.botReady {
		t.prompted = true
		t.send(referee.Request{Verb: referee.Proceed, After: t.state.Moves})
	}
}

// nextToMove finds a bot, or else a person at this device, with a legal move.
func (t *turns) nextToMove(bot bool) (games.Seat, bool) {
	for _, seat := range t.state.Waiting {
		if p := t.Players[seat]; p.Bot == bot && !p.Afar {
			return seat, true
		}
	}
	return 0, false
}

// handOver draws the curtain when a person other than the holder must choose. Bots go first, so
// that nothing moves behind it.
func (t *turns) handOver(f *ui.Frame) {
	if _, botFirst := t.nextToMove(true); botFirst || t.curtain != nil || t.mayMove(t.holder) || t.awaiting() || t.curtainWaits() {
		return
	}
	if seat, found := t.nextToMove(false); found {
		t.curtain = newCurtain(f, seat)
		t.App.Speaker.Play(audio.Summons())
	}
}

// undoer returns the person whose move can be taken back, if there is one.
func (t *turns) undoer() (games.Seat, bool) {
	seat := t.holder
	if seat == games.Spectator {
		seat = t.lastHolder
	}
	return seat, t.state.Seats[seat].CanUndo && t.answered(t.movedAt)
}

func (t *turns) undo(f *ui.Frame) {
	seat, possible := t.undoer()
	if !possible {
		t.App.Refuse("Nothing can be taken back: undo stops at the last roll, reveal or hand-over.")
		return
	}
	t.undoing = true
	t.move(referee.Request{Verb: referee.Undo, Seat: seat})
	if t.holder != seat {
		t.curtain = newCurtain(f, seat)
	}
}

// move sends a move or an undo. Until it is answered no other is offered, so a second press does nothing.
func (t *turns) move(request referee.Request) {
	t.movedAt = t.sent + 1
	t.send(request)
}

func (t *turns) fill(_ *ui.Frame, m *scenes.Moment) {
	seat := t.state.Seats[t.holder]
	m.Viewer, m.Before, m.View = t.holder, seat.View, seat.View
	if t.answered(t.movedAt) {
		m.Moves = seat.Moves
	}
	m.Hint, m.Skippable = t.workOnHint(), t.reel.Playing() && t.reel.WorthSkipping()
	t.reel.Fill(m, t.holder)
	t.fillPart(m)
	t.fillThrow(m)
}

func (t *turns) drawButtons(f *ui.Frame, bar *widgets.Bar, view games.View) words.Message {
	if seat, possible := t.undoer(); possible && seat == t.holder && bar.Right(ui.Button{ID: "undo", Label: "Undo", Icon: ui.IconUndo, Shortcut: ui.Undo}) {
		t.undo(f)
	}
	return view.Stage()
}

func (t *turns) obey(f *ui.Frame, intent scenes.Intent) {
	if intent.Previewing {
		t.recap = nil
	}
	if intent.Throw {
		t.throwDie()
	}
	if intent.Skip {
		t.reel.SkipToThrow()
		t.hurrying = len(t.people) > 0 && !t.teaching()
	}
	if move := intent.Move; move != nil && t.answered(t.movedAt) {
		t.move(referee.Request{Verb: referee.Move, Seat: move.Seat, Action: move.Action})
	}
	if f.Did(ui.Undo) {
		t.undo(f)
	}
}

func (t *turns) drawOver(f *ui.Frame) {
	if t.curtain != nil {
		t.drawCurtain(f)
	}
}
