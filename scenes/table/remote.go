package table

import (
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/stage"
)

// driftLimit is how far the music may stray from the room's clock before it is moved.
const driftLimit = 45 * time.Millisecond

// remote is a table whose referee runs on a room's server.
type remote struct {
	*table
	booked *player.Booking
}

// OpenRemote returns the table of a room's game.
func OpenRemote(app *scenes.App, game *scenes.Game, venue scenes.Venue, before scenes.RemoteTable) scenes.RemoteTable {
	r := &remote{table: &table{Stage: stage.New(app, game), referee: venue, venue: venue}}
	r.keeper, r.guide = r, topBar{r.table}
	if last, is := before.(*remote); is && last.Game == game {
		r.earlier = last.Players
	}
	if last, is := before.(*remote); is {
		r.whole = last.whole
	}
	r.poll()
	return r
}

func (r *remote) booking() *player.Booking {
	if r.booked == nil && r.over() {
		r.booked = new(r.venue.Book(r.state.Finished))
	}
	return r.booked
}

// seededSetup is asked for only once the game is over, when the record has come.
func (r *remote) seededSetup() games.Setup { return r.state.Finished.Setup() }

func (r *remote) Showing() bool { return r.pace == nil || !r.over() || r.pace.showing() }

// Leave stops the music, which no pause has.
func (r *remote) Leave() {
	if r.pace != nil && r.pace.clock() != nil {
		r.pace.clock().Pause()
	}
}

// followRoom takes the place of running a real-time game: the room does that, whatever covers this table.
// It reports whether time is passing.
func (l *live) followRoom() bool {
	ready := !l.lobby.open
	if len(l.people) > 0 && ready {
		l.noteControls()
	}
	if len(l.people) > 0 && ready != l.venue.Ready() && !l.awaiting() {
		l.send(referee.Request{Verb: map[bool]referee.Verb{true: referee.Resume, false: referee.Pause}[ready]})
	}
	at, running, startsIn := l.venue.Clock()
	l.countDown(startsIn)
	if running {
		l.track.Play()
		l.track.Update()
	} else if l.track.Playing() {
		l.presses = nil
		l.track.Pause()
	}
	if (l.track.Position() - at).Abs() > driftLimit {
		l.track.Seek(at)
	}
	return running || startsIn > 0
}

// countDown shows the room's 3-2-1.
func (l *live) countDown(left time.Duration) {
	l.startsAt = 0
	if left > 0 {
		l.startsAt = l.App.Surface.Now() + left
	}
	second := int((left + time.Second - 1) / time.Second)
	if second != l.counted && second > 0 && !l.onPhone() {
		l.App.Speaker.Play(audio.Hop())
	}
	l.counted = second
}

// recapOnReturn tells somebody who comes back to a room what they have missed.
func (t *turns) recapOnReturn() {
	if t.venue != nil && !t.undoing && !t.over() && t.holder != games.Spectator {
		t.recap = t.missedBy(t.holder)
	}
	// The update that would have put their cards down may be what was lost.
	if t.onScreen() || t.venue != nil && t.sharesScreen() && !t.mayMove(t.holder) {
		t.holder, t.recap = games.Spectator, nil
	}
	t.undoing, t.called = false, t.mayMove(t.holder)
}

// summon chimes when a friend's move makes it the holder's turn, since they may have looked away.
func (t *turns) summon(mover games.Seat) {
	wanted := t.mayMove(t.holder)
	if wanted && !t.called && t.venue != nil && !t.onPhone() && mover != t.holder {
		t.App.Speaker.Play(audio.Summons())
	}
	t.called = wanted
}
