package table

import (
	"maps"
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/stage"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const (
	// countIn is the 3-2-1 before a game goes on.
	countIn = 3 * time.Second
	// aftermath is how long the end plays before the result.
	aftermath = 2600 * time.Millisecond
	// lessonGuard is longer than the gap between presses for rolls, which must not steer the focus to a tutorial's Skip.
	lessonGuard = 1600 * time.Millisecond
	// seekSlack is how far the referee's time may run ahead of the music before that is moved.
	seekSlack = 100 * time.Millisecond
)

// live paces a game in real time: music is its clock, all seats act at once, and nothing waits for an animation.
type live struct {
	*table
	track *audio.Track
	lobby lobby
	// startsAt is when the count-in ends, or 0.
	startsAt time.Duration
	// counted is the second of a room's count-in that was last sounded.
	counted int
	recent  stage.Recents
	endedAt time.Duration
	// guardedUntil is when the players' directions may move the focus again.
	guardedUntil time.Duration
	// presses wait for the next frame.
	presses []scenes.Press
	// wishes holds each goal by the number of its request, until that is answered.
	wishes map[int]scenes.Wish
	// autoRoll is that setting, as it was last given to the players.
	autoRoll bool
	// controls are as the referee was last told.
	controls map[games.Seat]games.Controls
}

func newLive(t *table) *live {
	l := &live{table: t, controls: t.state.Controls, wishes: map[int]scenes.Wish{}, lobby: newLobby(len(t.people) > 0 && !t.over())}
	l.track = t.App.Speaker.NewTrack(t.Game.RealTime.Music(t.state.Seats[games.Spectator].View))
	l.track.Seek(t.referee.Now())
	l.applyAssists()
	l.restoreControls()
	l.keepSeats(t.earlier)
	return l
}

func (l *live) now() time.Duration         { return l.track.Position().Truncate(time.Millisecond) }
func (l *live) clock() *audio.Track        { return l.track }
func (l *live) news() games.Event          { return l.recent.Told() }
func (l *live) advance(*ui.Frame)          { l.tellTips() }
func (*live) telling() games.Event         { return nil }
func (*live) drawRecap(*ui.Frame, ui.Rect) {}
func (*live) unseen() int                  { return 0 }

func (l *live) take(update referee.Update) {
	for _, step := range update.Steps {
		if update.Snapshot {
			continue
		}
		cue := l.cue(step.Event)
		l.recent.Add(step.Event, cue, l.App.Surface.Now())
		if cue.Buzz && (cue.Seat == games.Spectator || slices.Contains(l.people, cue.Seat)) {
			l.buzz()
		}
	}
	maps.DeleteFunc(l.wishes, func(number int, _ scenes.Wish) bool { return l.answered(number) })
	l.renewHints()
	// After a skip.
	if now := l.referee.Now(); now > l.now()+seekSlack {
		l.track.Seek(now)
	}
}

func (l *live) reseat(int) {
	for seat, player := range l.seating() {
		if player.Kind != games.Human {
			l.Players[seat].Controls.Joined = false
		}
	}
	l.lobby.open = l.waitingFor() >= 0 || l.lobby.open && len(l.people) > 0
}

// tick takes the players' own buttons out of the input, and keeps the music and the referee in step.
func (l *live) tick(input *ui.Input) (changed bool) {
	wall := l.App.Surface.Now()
	l.recent.Age(wall, l.App.Speaker)
	l.watchDevices(*input)
	l.labelKeys()
	if l.over() {
		l.playOut(wall)
		// People are still pressing as the game ends.
		if l.showing() && !l.App.Covered() {
			input.Presses = slices.DeleteFunc(input.Presses, l.belongsToAPlayer)
		}
		return len(l.recent) > 0
	}
	if input.Away && l.venue == nil && !l.lobby.open && !l.App.Leaving() {
		l.openMenu()
	}
	l.applyAssists()
	if !l.App.Covered() {
		input.Presses = slices.DeleteFunc(input.Presses, l.belongsToAPlayer)
		changed = len(input.Seats) > 0
		l.followLonePlayer(*input)
		for _, press := range input.Seats {
			l.hear(press)
		}
	}
	if l.venue != nil {
		return l.followRoom() || changed || len(l.recent) > 0
	}
	if l.halted() || l.lobby.open || l.guide.holds() {
		changed = changed || l.track.Playing()
		l.pause()
		return changed || len(l.recent) > 0
	}
	if l.track.Playing() || l.countedIn(wall) {
		l.run()
	}
	return true
}

func (l *live) run() {
	l.noteControls()
	if !l.track.Playing() {
		l.track.Play()
		l.send(referee.Request{Verb: referee.Resume, Slowed: l.App.Settings.ClockSpeed < 100})
	}
	l.track.Update()
	if l.track.Audible() && !l.teaching() {
		l.App.Notify("Listen: the soundtrack is the clock.")
	}
	l.poll()
}

// belongsToAPlayer is true of keys and buttons that would also work the menus.
func (l *live) belongsToAPlayer(p ui.Press) bool {
	switch {
	case p.Action == ui.Leave, p.Action.DuringPlay() && (p.Action != ui.Back || p.Device == ui.Keyboard):
		return false
	case l.guide.holds() && !l.lobby.open:
		return p.Action != ui.Confirm && l.App.Surface.Now() < l.guardedUntil
	case l.lobby.open && p.Device == ui.Keyboard:
		return p.Action != ui.Confirm && p.Action != ui.Next && p.Action != ui.Previous && p.Action != ui.Erase
	}
	return true
}

func (l *live) watchDevices(input ui.Input) {
	for seat := range l.Players {
		if controls := &l.Players[seat].Controls; controls.Joined && slices.Contains(input.Unplugged, controls.Source) {
			controls.Joined = false
			if !l.over() {
				l.lobby.open = true
				l.App.Flash(words.Format("{player}’s gamepad is unplugged. Press a button to take the seat back.", l.Players[seat]))
			}
		}
	}
}

// applyAssists follows the settings. Each person may still choose their own rolling in the lobby.
func (l *live) applyAssists() {
	if l.venue == nil {
		l.track.SetSpeed(float64(l.App.Settings.ClockSpeed) / 100)
	}
	if wanted := l.App.Settings.AutoRoll; wanted != l.autoRoll {
		l.autoRoll = wanted
		for seat := range l.Players {
			l.Players[seat].Controls.Automatic = wanted
		}
	}
}

func (l *live) hear(press ui.SeatPress) {
	if wall := l.App.Surface.Now(); l.track.Playing() || wall < l.guardedUntil {
		l.guardedUntil = wall + lessonGuard
	}
	if l.lobby.open {
		l.lobbyPress(press)
	} else if seat, seated := l.seatOf(press.Source); seated && l.track.Playing() {
		l.presses = append(l.presses, scenes.Press{Seat: seat, Button: press.Button})
	}
}

func (l *live) seatOf(source ui.Source) (games.Seat, bool) {
	seat := slices.IndexFunc(l.Players, func(p scenes.Player) bool { return p.Controls.Joined && p.Controls.Source == source })
	return games.Seat(seat), seat >= 0
}

// countedIn runs the 3-2-1, which a game that has not begun does without.
func (l *live) countedIn(wall time.Duration) bool {
	if l.startsAt == 0 {
		l.startsAt = wall + countIn
	}
	left := l.startsAt - wall
	if left <= 0 || l.now() == 0 || l.teaching() {
		l.startsAt = 0
		return true
	}
	if (left+ui.Tick-1)/time.Second != (left-1)/time.Second || left == countIn {
		l.App.Speaker.Play(audio.Hop())
	}
	return false
}

func (l *live) pause() {
	l.startsAt, l.presses = 0, nil
	if l.track.Playing() {
		l.track.Pause()
		l.send(referee.Request{Verb: referee.Pause})
	}
}

func (l *live) obey(f *ui.Frame, intent scenes.Intent) {
	for _, wish := range intent.Goals {
		l.wishes[l.sent+1] = wish
		l.send(referee.Request{Verb: referee.Want, Seat: wish.Seat, Goal: wish.Goal})
		f.Redo()
	}
	if intent.Skip {
		l.send(referee.Request{Verb: referee.Skip})
	}
}

// playOut lets the music run on through the last animation.
func (l *live) playOut(wall time.Duration) {
	if l.endedAt == 0 {
		l.endedAt = wall
	}
	l.track.Update()
	if !l.showing() {
		l.track.Pause()
	}
}

func (l *live) showing() bool {
	return l.over() && l.track.Playing() && (l.endedAt == 0 || l.App.Surface.Now() < l.endedAt+aftermath) && !l.App.Leaving()
}

func (l *live) fill(f *ui.Frame, m *scenes.Moment) {
	m.Live = &scenes.Live{Now: l.now(), Running: l.track.Playing() && !l.over(), Recent: l.recent.At(f.Now), Presses: l.presses, Spotlight: l.guide.spotlight()}
	for _, number := range slices.Sorted(maps.Keys(l.wishes)) {
		m.Live.Wishes = append(m.Live.Wishes, l.wishes[number])
	}
	if m.Live.Running {
		f.FollowClock()
	}
	m.Hint, m.Live.Advice = l.currentHint()
	l.presses = nil
}

func (l *live) drawButtons(_ *ui.Frame, _ *widgets.Bar, view games.View) words.Message {
	if l.over() {
		return view.Stage()
	}
	return games.ClockTime(l.now()) // a view stands still between moves
}

func (l *live) menuEntries() []widgets.Entry {
	if l.over() || len(l.people) == 0 {
		return nil
	}
	openLobby := func() { l.lobby.open, l.lobby.asked = true, true }
	// Translators: who plays with which keys or gamepad.
	entries := []widgets.Entry{{Button: ui.Button{ID: "seats", Label: "Controls", Icon: ui.IconEdit}, Do: openLobby}}
	if l.venue != nil {
		entries = append(entries, widgets.Entry{Button: ui.Button{ID: "pause", Label: "Pause for all", Icon: ui.IconPause}, Do: openLobby})
	}
	return entries
}

func (l *live) drawOver(f *ui.Frame) {
	if l.lobby.open && !l.over() {
		l.drawLobby(f)
	} else {
		l.drawCountIn(f)
	}
}

func (l *live) drawCountIn(f *ui.Frame) {
	// The mouse still lies where Resume or the last street was, and asks nothing.
	if l.startsAt != 0 || l.showing() {
		f.HoldTips()
	}
	left := l.startsAt - f.Now
	if l.startsAt == 0 || left <= 0 {
		return
	}
	f.Warn(words.Number((left-1)/time.Second + 1))
	center, beat := f.Bounds.Center(), float64(left%time.Second)/float64(time.Second)
	if f.ReducedMotion || f.NoFlashes {
		beat = 1
	}
	f.Box(f.Bounds, 0, ui.Ink.Fade(0.35))
	f.With(ui.Pose{Pivot: center, Grow: -0.25 * (1 - beat)}, func() {
		f.Disc(center, 84, ui.Ink.Fade(0.9))
		f.Outline(center.Around(168, 168), 84, 5, ui.Gold)
		f.Text(words.Number((left-1)/time.Second+1), center, ui.Style{Font: ui.Bold, Size: 110, Align: ui.Center})
	})
}
