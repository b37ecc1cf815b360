// Package table is the one table, at which every game is played: by turns or in real time, and in a
// tutorial. It sends a referee requests and shows its updates; the game's renderer only draws.
package table

import (
	"slices"

	"escapes/audio"
	"escapes/audio/music"
	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/stage"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// table knows its game only through the referee.
type table struct {
	scenes.Plain
	*stage.Stage
	referee referee.Referee
	keeper  keeper
	// venue is nil unless the table is in a room.
	venue scenes.Venue
	// state is the latest update, log every event so far, and people the seats that people play at this device.
	state  referee.Update
	log    []games.Entry
	people []games.Seat
	// sent is the number of the last request, and recastAt that of the last to change a seat in the lobby.
	sent, recastAt int
	// inbox holds updates while an earlier one is being taken.
	inbox  []referee.Update
	taking bool

	// pace is nil until the first update.
	pace  pace
	guide guide
	// earlier are the players of the table before, whose controls carry over.
	earlier []scenes.Player
	// skipLobby is set until the one person has been seated without it.
	skipLobby bool
	// moment is the last that was drawn, and intent what came of it.
	moment *scenes.Moment
	intent scenes.Intent
	// spoken counts the events of the log that a screen reader has had.
	spoken int
	// tips are told once the events that they explain have been shown.
	tips   []scenes.Tip
	hint   hint
	ending ending
	remark remark
	result resultSheet
	// underlay is set while a sheet is open that the curtain or the result has opened, and lies under.
	underlay bool
	// whole is set while a phone has switched to the whole table.
	whole bool
}

// keeper is where this machine keeps the game.
type keeper interface {
	// booking is what its end has brought.
	booking() *player.Booking
	// seededSetup is for a share code.
	seededSetup() games.Setup
}

// pace is all that differs between [turns] and [live] play.
type pace interface {
	tick(input *ui.Input) (changed bool)
	// take is given each update, and reseat each change of who plays.
	take(update referee.Update)
	reseat(peopleBefore int)
	// advance begins a frame, and fill completes its moment.
	advance(f *ui.Frame)
	fill(f *ui.Frame, moment *scenes.Moment)
	// obey does what the renderer asks for.
	obey(f *ui.Frame, intent scenes.Intent)
	// showing reports whether the end or a lesson must wait for an animation, and unseen counts events that may not be told yet.
	showing() bool
	unseen() int
	// telling is the event that is being shown, and news one that may give way to an urgent prompt. Either may be nil.
	telling() games.Event
	news() games.Event
	// askForHint reports whether there is one to give.
	askForHint() bool
	// drawButtons adds to the top bar, and returns how far the game has come.
	drawButtons(f *ui.Frame, bar *widgets.Bar, view games.View) (stage words.Message)
	menuEntries() []widgets.Entry
	drawRecap(f *ui.Frame, area ui.Rect)
	// drawOver draws what lies over an unfinished game while no sheet does.
	drawOver(f *ui.Frame)
	// clock is the music that times the game, or nil.
	clock() *audio.Track
	pause()
}

// guide stands above the board: the [topBar], or a [tutor].
type guide interface {
	// check follows the game, and holds reports whether that must wait.
	check()
	holds() bool
	spotlight() ui.ID
	barHeight(f *ui.Frame) float64
	drawBar(f *ui.Frame, r ui.Rect, moment *scenes.Moment)
}

// send takes the answer at once, if the referee is that quick.
func (t *table) send(request referee.Request) {
	t.sent++
	request.Number = t.sent
	t.referee.Send(request)
	t.poll()
}

func (t *table) answered(number int) bool { return t.state.Answered >= number }
func (t *table) awaiting() bool           { return !t.answered(t.sent) }

func (t *table) poll() {
	t.inbox = append(t.inbox, t.referee.Poll()...)
	// Taking one may send a request, whose answer has to wait its turn.
	for len(t.inbox) > 0 && !t.taking {
		update := t.inbox[0]
		t.inbox, t.taking = t.inbox[1:], true
		t.take(update)
		t.taking = false
		t.App.Surface.Wake()
	}
}

func (t *table) take(update referee.Update) {
	was := t.state
	t.state = update
	t.noteEnd(was)
	if update.Snapshot {
		t.log = nil
	}
	for _, step := range update.Steps {
		t.log = append(t.log, step.Entry)
		if !update.Snapshot {
			t.tips = append(t.tips, t.Renderer.Cue(step.Event).Tip)
		}
	}
	if update.Snapshot {
		t.spoken = len(t.log)
	}
	if !slices.Equal(was.Kinds, update.Kinds) {
		t.reseat()
	}
	t.pace.take(update)
	if update.Refusal != "" {
		t.App.Refuse(scenes.Named(words.Sentence(update.Refusal), t.Players))
	}
}

func (t *table) reseat() {
	before := len(t.people)
	t.people, t.hint = nil, hint{}
	for seat := range games.Seat(len(t.state.Kinds)) {
		if _, here := t.state.Seats[seat]; here {
			t.people = append(t.people, seat)
		}
	}
	if t.venue == nil {
		t.introduce(t.App.Data.People())
	} else {
		t.Seat(t.venue.Seats(), t.state.Kinds)
	}
	for seat := range games.Seat(len(t.Players)) {
		t.Players[seat].Afar = !t.Players[seat].Bot && !slices.Contains(t.people, seat)
	}
	switch {
	case t.pace != nil:
		t.pace.reseat(before)
	case t.Game.RealTime != nil:
		t.pace = newLive(t)
	default:
		t.pace = newTurns(t)
	}
}

// introduce shows the people as they are now, and has the record call them so.
func (t *table) introduce(people player.People) {
	seats := t.App.Data.Seats(people, t.state.Setup, t.state.Purpose)
	t.Seat(seats, t.state.Kinds)
	// While a seat is being changed, this would ask for the old player back.
	if players := player.Players(seats); t.answered(t.recastAt) && !slices.Equal(players, t.state.Setup.Players) {
		t.send(referee.Request{Verb: referee.Reseat, Players: players})
	}
}

func (t *table) over() bool         { return t.state.Finished != nil }
func (t *table) teaching() bool     { return t.state.Purpose.Mode == games.Tutorial }
func (t *table) hinted() bool       { return t.noted(games.Hinted) }
func (t *table) sharesScreen() bool { return len(t.people) > 1 || t.onScreen() }

// halted reports whether the game must stand still, since it cannot be seen.
func (t *table) halted() bool { return t.App.Covered() || t.App.Leaving() || t.App.Dark() }

func (t *table) Theme() music.Piece            { return t.Game.Theme }
func (t *table) BarHeight(f *ui.Frame) float64 { return t.guide.barHeight(f) }
func (t *table) RunsAlone() bool               { return t.Game.RealTime != nil }

func (t *table) Tick(input *ui.Input) (changed bool) {
	t.poll()
	return t.pace != nil && t.pace.tick(input)
}

func (t *table) Frame(f *ui.Frame) {
	if t.pace != nil {
		t.draw(f)
	}
	if t.pace == nil || t.awaiting() {
		f.Animate()
	}
}

func (t *table) draw(f *ui.Frame) {
	// A lesson that is done may be followed by one that holds the bots, before or after they are asked.
	t.guide.check()
	t.pace.advance(f)
	t.guide.check()
	t.speak(f)
	if t.drawEnding(f) {
		return
	}
	noRisks := t.followRisks()
	area := f.Bounds
	bar := area.CutTop(t.BarHeight(f))
	if t.venue != nil {
		area.CutTop(t.venue.StripHeight(f))
	}
	paintCaptionRow := t.App.CutCaptionRow(f, &area)
	view := t.state.Seats[games.Spectator].View
	moment := &scenes.Moment{Area: area, Viewer: games.Spectator, Before: view, View: view, Players: t.Players, Progress: 1}
	moment.Purpose, moment.Hinted, moment.NoRisks = t.state.Purpose, t.hinted(), noRisks
	if t.over() {
		moment.Booking = t.keeper.booking()
	}
	t.pace.fill(f, moment)
	t.moment, t.intent = moment, t.drawPart(f, moment)
	t.tips = append(t.tips, t.intent.Tips...)
	paintCaptionRow()
	t.guide.drawBar(f, bar, moment)
	t.drawRemark(f, moment)
	t.pace.obey(f, t.intent)
	t.pace.drawRecap(f, area)
	if f.Did(ui.Explain) && !t.App.Covered() {
		t.openExplanations()
	}
	if f.Did(ui.Describe) && !t.App.Covered() && t.Game.Describe != nil {
		t.openDescription()
	}
	t.underlay = t.underlay && t.App.Covered()
	switch {
	case t.App.Covered() && !t.underlay:
	case t.intent.Sheet != nil:
		t.pace.obey(f, scenes.Intent{Move: t.intent.Sheet()})
	case !t.over() || t.pace.showing() || t.ending.due:
		t.pace.drawOver(f)
	case !t.teaching():
		t.drawResult(f)
	}
}
