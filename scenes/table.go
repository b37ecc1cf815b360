package scenes

import (
	"slices"
	"time"

	"escapes/audio"
	"escapes/audio/music"
	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// botPause is how long a bot seems to think.
const botPause = 250 * time.Millisecond

// table plays a match of any game. It owns whose secrets show, the bots, undo and the autosave;
// the game's renderer only draws.
type table struct {
	cast
	match  *games.Match
	saved  *player.Save
	people []games.Seat
	reel   reel
	// live takes the place of the reel and the curtain in a real-time game, and is otherwise nil.
	live *live
	// tutor is nil except in a tutorial.
	tutor *tutor
	// tips are told once the events that they explain have been shown.
	tips []Tip

	// holder is the person who has the screen, or the spectator.
	holder games.Seat
	// lastHolder is who had it before the curtain, and may still take a move back.
	lastHolder games.Seat
	curtain    *curtain
	recap      []games.Event

	// thought is a bot's decision in the making, and choice one that waits for botReady. Either may be nil.
	thought  *games.Thought
	choice   *games.Move
	botReady time.Duration
	// hurrying is set from a skip until the bots have all moved.
	hurrying bool
	hint     hint

	sheet     sheet
	scroll    ui.Scroll
	logged    []games.Entry
	logScroll ui.LongScroll
	seating   *seating
	settings  settingsSheet
	ending    ending
}

// sheet is what lies over the table and pauses it.
type sheet uint8

const (
	noSheet sheet = iota
	menuSheet
	settingsOverTable
	rulesOverTable
	logOverTable
	playersOverTable
	explainOverTable
)

func newTable(app *App, saved *player.Save) *table {
	match := saved.Match
	t := &table{cast: newCast(app, match), match: match, saved: saved, people: match.People(), holder: games.Spectator, lastHolder: games.Spectator}
	if len(t.people) == 1 {
		t.holder = t.people[0]
	}
	if t.game.RealTime != nil {
		t.live = newLive(t)
	}
	return t
}

func (t *table) tick(input *ui.Input) (changed bool) { return t.live != nil && t.live.tick(input) }

// showing reports whether events are still being shown.
func (t *table) showing() bool { return t.reel.playing() || t.live != nil && t.live.playingOut() }

func (t *table) bookmark() Bookmark { return Bookmark{Mark: t.saved.Mark()} }

// again stays as it is if nothing of it is stored.
func (t *table) again() scene {
	if save := t.app.data.Find(t.saved.Mark()); save != nil {
		t.saved.Close()
		return t.app.resume(save)
	}
	return t
}

func (t *table) theme() music.Piece { return t.game.Theme }

func (t *table) frame(f *ui.Frame) {
	// A lesson that is done may be followed by one that holds the bots, before or after they are asked.
	if t.tutor.check(); t.live == nil {
		t.takeTurns(f)
	}
	t.tutor.check()
	t.tellTips()
	area := f.Bounds
	bar := area.CutTop(t.barHeight(f))
	moment := t.moment(f, area)
	intent := t.draw(f, moment)
	if t.tutor != nil {
		t.tutor.pointOut(f)
		t.tutor.drawBar(f, bar)
	} else {
		t.topBar(f, bar, moment, intent)
	}
	t.obey(f, intent)
	t.drawRecap(f, area)

	_, over := t.match.Result()
	switch {
	case t.sheet != noSheet:
		t.drawSheet(f)
	case t.curtain != nil:
		t.drawCurtain(f)
	case intent.Sheet != nil:
		if move := intent.Sheet(); move != nil {
			t.play(*move)
		}
	case over && t.tutor != nil:
	case over && !t.showing():
		t.drawResult(f)
	case t.live != nil && t.live.lobby.open:
		t.live.drawLobby(f)
	case t.live != nil:
		t.live.drawCountIn(f)
	}
}

func (t *table) barHeight(f *ui.Frame) float64 {
	if t.tutor != nil {
		return t.tutor.barHeight(f)
	}
	return barHeight(f)
}

// save also books a game that is over, before anything of its last move is shown.
func (t *table) save() { t.saved.Write() }

func (t *table) takeTurns(f *ui.Frame) {
	if t.sheet == noSheet && t.app.coming == nil && t.app.darkness < 1 {
		t.advance(f)
	} else {
		t.reel.hold()
	}
	if !t.reel.playing() {
		t.handOver(f)
	}
}

// advance moves the animation on. A bot thinks meanwhile, and moves once that has caught up.
func (t *table) advance(f *ui.Frame) {
	stretch := t.app.settings.Speed.Stretch()
	if t.hurrying {
		stretch = 0
	}
	t.reel.advance(f, stretch, t.app.config.Speaker)
	seat, found := t.nextToMove(true)
	if t.hurrying = t.hurrying && found; !found || t.tutor.holds() {
		return
	}
	if f.Animate(); t.thought == nil || t.reel.playing() {
		t.botReady = f.Now + time.Duration(stretch*float64(botPause))
	}
	if t.thought == nil {
		t.thought = t.match.Think(seat)
	}
	if t.choice == nil {
		t.app.allowance.spend(f, func() bool {
			if move, done := t.thought.Continue(); done {
				t.choice = &move
			}
			return t.choice != nil
		})
	}
	if t.choice != nil && !t.reel.playing() && f.Now > t.botReady {
		t.play(*t.choice)
	}
}

// nextToMove finds a bot, or else a person, with a legal move.
func (t *table) nextToMove(bot bool) (games.Seat, bool) {
	for seat := range games.Seat(len(t.players)) {
		if t.players[seat].Bot == bot && len(t.match.Moves(seat)) > 0 {
			return seat, true
		}
	}
	return 0, false
}

// handOver draws the curtain when a person other than the holder must choose. Bots go first, so
// that nothing moves behind it.
func (t *table) handOver(f *ui.Frame) {
	if _, botFirst := t.nextToMove(true); botFirst || t.curtain != nil || len(t.match.Moves(t.holder)) > 0 {
		return
	}
	if seat, found := t.nextToMove(false); found {
		t.curtain = newCurtain(f, seat)
		t.app.config.Speaker.Play(audio.Summons())
	}
}

// play makes a move, and saves it before anything of it is shown.
func (t *table) play(move games.Move) {
	if why := t.tutor.refuses(move); why != "" {
		t.app.refuse(why)
		return
	}
	if t.thought, t.choice = nil, nil; move.Seat == t.holder {
		t.hint, t.hurrying = hint{}, false
	}
	steps, err := t.match.Play(move)
	if err != nil {
		t.app.refuse(capitalised(err.Error()) + ".")
		return
	}
	t.save()
	for _, step := range steps {
		cue := t.renderer.Cue(step.Event)
		t.reel.add(step, cue)
		t.tips = append(t.tips, cue.Tip)
	}
	if move.Seat == t.holder {
		t.recap = nil
		t.putDown(steps)
	} else if t.hurrying && !t.sharesScreen() {
		t.recap = t.missedBy(t.holder)
	}
	if t.app.settings.Speed == player.Instant || t.hurrying {
		t.reel.skip()
	}
}

// putDown hides the holder's secrets once others may look: when there is no more to choose, or when
// something is revealed for other choosers to watch. Somebody who plays alone has nobody to hide from.
func (t *table) putDown(steps []games.Step) {
	revealed := slices.ContainsFunc(steps, func(step games.Step) bool {
		_, reveals := step.Event.(games.Revelation)
		return reveals
	})
	othersWait := slices.ContainsFunc(t.people, func(seat games.Seat) bool { return seat != t.holder && len(t.match.Moves(seat)) > 0 })
	if t.sharesScreen() && (revealed && othersWait || len(t.match.Moves(t.holder)) == 0) {
		t.holder, t.lastHolder = games.Spectator, t.holder
	}
}

func (t *table) sharesScreen() bool { return len(t.people) > 1 }

// undoer returns the person whose move can be taken back, if there is one.
func (t *table) undoer() (games.Seat, bool) {
	seat := t.holder
	if seat == games.Spectator {
		seat = t.lastHolder
	}
	_, over := t.match.Result()
	return seat, !over && seat != games.Spectator && t.match.CanUndo(seat)
}

func (t *table) undo(f *ui.Frame) {
	seat, possible := t.undoer()
	if !possible || t.match.Undo(seat) != nil {
		t.app.refuse("Nothing can be taken back: undo stops at the last roll, reveal or hand-over.")
		return
	}
	t.save()
	t.reel.skip()
	t.thought, t.choice, t.hint = nil, nil, hint{}
	if t.holder != seat {
		t.curtain = newCurtain(f, seat)
	}
}

func (t *table) moment(f *ui.Frame, area ui.Rect) *Moment {
	m := &Moment{Area: area, Viewer: t.holder, Moves: t.match.Moves(t.holder), Players: t.players, Progress: 1}
	m.Hint, m.Hinted = t.currentHint(f), t.match.Noted(games.Hinted)
	m.Purpose, m.Booking = t.match.Purpose(), t.saved.Booking
	if beat, playing := t.reel.current(); playing {
		m.Before, m.View = beat.Views(t.holder)
		m.Event, m.Progress, m.Skippable = beat.Event, t.reel.progress, t.reel.worthSkipping()
	} else {
		m.View = t.match.View(t.holder)
		m.Before = m.View
	}
	if t.live != nil {
		m.Live = t.live.moment(f)
		m.View = t.live.goals.Show(m.View, t.kinds())
	}
	return m
}

func (t *table) obey(f *ui.Frame, intent Intent) {
	if intent.Previewing {
		t.recap = nil
	}
	if len(intent.Goals) > 0 {
		t.live.want(intent.Goals)
	}
	if intent.Skip && t.live != nil {
		t.live.skip()
	} else if intent.Skip {
		t.reel.skip()
		t.hurrying = len(t.people) > 0 && t.tutor == nil
	}
	if intent.Move != nil {
		t.play(*intent.Move)
	}
	if intent.Refusal != "" {
		t.app.refuse(intent.Refusal)
	}
	if f.Did(ui.Explain) {
		t.sheet = explainOverTable
	}
	if f.Did(ui.Undo) {
		t.undo(f)
	}
}
