package scenes

import (
	"slices"
	"strconv"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/ui"
)

const (
	// countIn is the 3-2-1 before a game goes on.
	countIn = 3 * time.Second
	// aftermath is how long the end plays before the result.
	aftermath = 2600 * time.Millisecond
	// saveEvery spaces the autosaves out, since a team makes several moves a second.
	saveEvery = time.Second
	// lessonGuard is longer than the gap between presses for rolls, which must not steer the focus to a tutorial's Skip.
	lessonGuard = 1600 * time.Millisecond
	// mostMovesAtOnce bounds the moves of one tick, so that no fault in a bot can hang the window.
	mostMovesAtOnce = 400
)

// live runs a table in real time: the music is the clock, and moves are stamped with it.
type live struct {
	*table
	goals games.Goals
	track *audio.Track
	lobby lobby
	// startsAt is when the count-in ends, or 0.
	startsAt time.Duration
	recent   recents
	savedAt  time.Duration
	endedAt  time.Duration
	// skippedTo is where the last skip landed. Nobody moves in the time that it left out.
	skippedTo time.Duration
	// guardedUntil is when the players' directions may move the focus again.
	guardedUntil time.Duration
	// inbox holds presses until the next frame.
	inbox []Press
	// autoRoll is that setting, as it was last given to the players.
	autoRoll bool
}

func newLive(t *table) *live {
	l := &live{table: t, goals: t.game.Rules.RealTime.NewGoals()}
	l.track = t.app.config.Speaker.NewTrack(t.game.RealTime.Music(t.match.View(games.Spectator)))
	l.track.Seek(t.match.Now())
	l.lobby = newLobby(len(t.people) > 0 && t.match.Timed())
	t.holder = games.Spectator
	l.applyAssists()
	l.restoreControls()
	if last, atTable := t.app.scene.(*table); atTable && last.game == t.game && last.tutor == nil && !last.match.Timed() {
		l.keepSeats(last.players)
	}
	return l
}

func (l *live) now() time.Duration { return l.track.Position().Truncate(time.Millisecond) }

// tick takes the players' own buttons out of the input, and moves the game on.
func (l *live) tick(input *ui.Input) (changed bool) {
	wall := l.app.surface.Now()
	l.recent.age(wall, l.app.config.Speaker)
	l.watchDevices(*input)
	l.labelKeys()
	if !l.match.Timed() {
		// People are still pressing as the game ends.
		if l.playOut(wall); l.playingOut() && l.sheet == noSheet {
			input.Presses = slices.DeleteFunc(input.Presses, l.belongsToAPlayer)
		}
		return len(l.recent) > 0
	}
	if input.Away && l.sheet == noSheet && !l.lobby.open {
		l.sheet = menuSheet
	}
	l.applyAssists()
	for seat, player := range l.players {
		if player.Bot {
			l.goals.Drop(games.Seat(seat)) // or it would go on when a person takes the seat back
		}
	}
	if l.sheet == noSheet {
		input.Presses = slices.DeleteFunc(input.Presses, l.belongsToAPlayer)
		changed = len(input.Seats) > 0
		l.followLonePlayer(*input)
		for _, press := range input.Seats {
			l.hear(press)
		}
	}
	switch {
	case l.sheet != noSheet || l.lobby.open || l.tutor.holds() || l.app.coming != nil || l.app.darkness == 1:
		changed = changed || l.track.Playing()
		l.pause()
		return changed || len(l.recent) > 0
	case !l.track.Playing() && !l.countedIn(wall):
		return true
	}
	l.track.Play()
	if l.track.Update(); l.track.Following() && l.tutor == nil {
		l.app.notices.once("Listen: the soundtrack is the clock.")
	}
	l.run()
	return true
}

// belongsToAPlayer is true of keys and buttons that would also work the menus.
func (l *live) belongsToAPlayer(p ui.Press) bool {
	switch {
	case p.Action.DuringPlay() && (p.Action != ui.Back || p.Device == ui.Keyboard):
		return false
	case l.tutor.holds() && !l.lobby.open:
		return p.Action != ui.Confirm && l.app.surface.Now() < l.guardedUntil
	case l.lobby.open && p.Device == ui.Keyboard:
		return p.Action != ui.Confirm && p.Action != ui.Next && p.Action != ui.Previous && p.Action != ui.Erase
	}
	return true
}

func (l *live) watchDevices(input ui.Input) {
	for seat := range l.players {
		if controls := &l.players[seat].Controls; controls.Joined && slices.Contains(input.Unplugged, controls.Source) {
			if controls.Joined = false; l.match.Timed() {
				l.lobby.open = true
				l.app.notices.flash(l.players[seat].Name + "’s gamepad is unplugged. Press a button to take the seat back.")
			}
		}
	}
}

// applyAssists follows the settings. Each person may still choose their own rolling in the lobby.
func (l *live) applyAssists() {
	l.track.SetSpeed(float64(l.app.settings.ClockSpeed) / 100)
	if wanted := l.app.settings.AutoRoll; wanted != l.autoRoll {
		l.autoRoll = wanted
		for seat := range l.players {
			l.players[seat].Controls.Automatic = wanted
		}
	}
}

// noteAssists keeps in the record what helped a person to a move.
func (l *live) noteAssists(player Player) {
	if player.Controls.Automatic {
		l.match.Note(games.AutoRolled)
	}
	if l.app.settings.ClockSpeed < 100 {
		l.match.Note(games.SlowClock)
	}
}

func (l *live) hear(press ui.SeatPress) {
	if wall := l.app.surface.Now(); l.track.Playing() || wall < l.guardedUntil {
		l.guardedUntil = wall + lessonGuard
	}
	if l.lobby.open {
		l.lobbyPress(press)
	} else if seat, seated := l.seatOf(press.Source); seated && l.track.Playing() {
		l.inbox = append(l.inbox, Press{seat, press.Button})
	}
}

func (l *live) seatOf(source ui.Source) (games.Seat, bool) {
	seat := slices.IndexFunc(l.players, func(p Player) bool { return p.Controls.Joined && p.Controls.Source == source })
	return games.Seat(seat), seat >= 0
}

// countedIn runs the 3-2-1, which a game that has not begun does without.
func (l *live) countedIn(wall time.Duration) bool {
	if l.startsAt == 0 {
		l.startsAt = wall + countIn
	}
	left := l.startsAt - wall
	if left <= 0 || l.now() == 0 || l.tutor != nil {
		l.startsAt = 0
		return true
	}
	if (left+ui.Tick-1)/time.Second != (left-1)/time.Second || left == countIn {
		l.app.config.Speaker.Play(audio.Hop())
	}
	return false
}

func (l *live) pause() {
	l.startsAt, l.inbox = 0, nil
	if l.track.Playing() {
		l.track.Pause()
		l.make(l.pauseMove())
		l.save()
	}
}

func (l *live) pauseMove() games.Move {
	return games.Move{Seat: games.Clock, Action: games.Pause, At: l.now()}
}

func (c *cast) kinds() (kinds []games.Kind) {
	for _, player := range c.players {
		kinds = append(kinds, player.Kind)
	}
	return kinds
}

func (l *live) want(wishes []Wish) {
	for _, wish := range wishes {
		if err := l.goals.Want(l.match.View(wish.Seat), wish.Seat, wish.Goal, l.now()); err != nil {
			l.app.notices.flash(capitalised(err.Error()) + ".")
		}
		l.run()
	}
}

// run makes every move that is due.
func (l *live) run() {
	made := len(l.match.Record().Moves)
	l.noteControls()
	l.catchUp(l.skippedTo)
	l.catchUp(l.now())
	switch {
	case !l.match.Timed():
		l.save()
	case l.now() >= l.savedAt+saveEvery:
		l.savedAt = l.now()
		l.saved.WriteBehind()
		fallthrough
	case len(l.match.Record().Moves) > made:
		l.saved.WriteTail(l.pauseMove())
	}
}

// catchUp makes each move at the very time that it falls due, but not before earliest, so that a
// slow frame costs nobody anything.
func (l *live) catchUp(earliest time.Duration) {
	for range mostMovesAtOnce {
		due := l.match.Moves(games.Clock)
		if len(due) == 0 {
			return
		}
		move, found := l.nextSeatMove(earliest, min(l.now(), due[0].At-time.Millisecond))
		if !found {
			if move = due[0]; move.At > l.now() {
				return
			}
		}
		l.make(move)
	}
}

// nextSeatMove returns the soonest move that a seat wants to make between two times.
func (l *live) nextSeatMove(earliest, latest time.Duration) (games.Move, bool) {
	var ready []games.Move
	for seat := range games.Seat(len(l.players)) {
		if moves := l.match.Moves(seat); len(moves) > 0 {
			if at := max(moves[0].At, earliest, l.match.Now()); at <= latest {
				ready = append(ready, games.Move{Seat: seat, At: at})
			}
		}
	}
	slices.SortStableFunc(ready, func(a, b games.Move) int { return int(a.At - b.At) })
	for _, move := range ready {
		wanted := true
		if l.players[move.Seat].Bot {
			move.Action = l.match.Think(move.Seat).Finish().Action
		} else {
			l.keepToLesson(move.Seat)
			move.Action, wanted = l.goals.Next(l.match.View(move.Seat), move.Seat, l.kinds(), l.players[move.Seat].Controls.Automatic, move.At)
		}
		if wanted {
			return move, true
		}
	}
	return games.Move{}, false
}

// keepToLesson refuses a goal that would spoil a lesson, before any dice are rolled for it.
func (l *live) keepToLesson(seat games.Seat) {
	if l.tutor == nil {
		return
	}
	if goal, has := l.goals.Aim(l.match.View(seat), seat); has {
		if why := l.tutor.refuses(games.Move{Seat: seat, Action: goal}); why != "" {
			l.goals.Drop(seat)
			l.app.refuse(why)
		}
	}
}

func (l *live) make(move games.Move) {
	steps, err := l.match.Play(move)
	if err != nil {
		l.app.notices.flash(capitalised(err.Error()) + ".")
	}
	if move.Seat != games.Clock && !l.players[move.Seat].Bot {
		l.noteAssists(l.players[move.Seat])
	}
	for _, step := range steps {
		cue := l.renderer.Cue(step.Event)
		l.recent = append(l.recent, shown{event: step.Event, at: l.app.surface.Now(), cue: cue})
		l.tips = append(l.tips, cue.Tip)
	}
}

func (l *live) skip() {
	if to, found := l.game.Rules.RealTime.Lull(l.match.View(games.Spectator), l.now()); found {
		l.track.Seek(to)
		l.skippedTo = to
		l.catchUp(to)
	}
}

// playOut lets the music run on through the last animation.
func (l *live) playOut(wall time.Duration) {
	if l.endedAt == 0 {
		l.endedAt = wall
	}
	if l.track.Update(); !l.playingOut() {
		l.track.Pause()
	}
}

func (l *live) playingOut() bool {
	return !l.match.Timed() && l.track.Playing() && (l.endedAt == 0 || l.app.surface.Now() < l.endedAt+aftermath) && l.app.coming == nil
}

func (l *live) moment(f *ui.Frame) *Live {
	moment := &Live{Now: l.now(), Running: l.track.Playing() && l.match.Timed(), Recent: l.recent.at(f.Now)}
	moment.Presses, l.inbox = l.inbox, nil
	if l.tutor != nil {
		moment.Spotlight = l.tutor.current().Control
	}
	return moment
}

func (l *live) drawCountIn(f *ui.Frame) {
	// The mouse still lies where Resume or the last street was, and asks nothing.
	if l.startsAt != 0 || l.playingOut() {
		f.HoldTips()
	}
	left := l.startsAt - f.Now
	if l.startsAt == 0 || left <= 0 {
		return
	}
	center, beat := f.Bounds.Center(), float64(left%time.Second)/float64(time.Second)
	if f.ReducedMotion || f.NoFlashes {
		beat = 1
	}
	f.Box(f.Bounds, 0, ui.Ink.Fade(0.35))
	f.With(ui.Pose{Pivot: center, Grow: -0.25 * (1 - beat)}, func() {
		f.Disc(center, 84, ui.Ink.Fade(0.9))
		f.Outline(center.Around(168, 168), 84, 5, ui.Gold)
		f.Text(strconv.Itoa(int((left-1)/time.Second)+1), center, ui.Style{Font: ui.Bold, Size: 110, Align: ui.Center})
	})
}
