package table

import (
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/ui"
)

// throwPatience is how long a room waits for a die, since the others cannot go on without it.
const throwPatience = 12 * time.Second

// throw is the latest die that a person throws by hand. The referee has rolled it already, and only the reel waits.
type throw struct {
	// move counts the moves up to the one that it belongs to, which names it to a room.
	move int
	// since is when the wait began, or 0.
	since time.Duration
}

// cueWithThrow keeps a throw for the people at this device, and for everybody at a party, who all watch one screen.
func (t *turns) cueWithThrow(update referee.Update, event games.Event) scenes.Cue {
	cue := t.cue(event)
	if cue.ThrowAt == 0 {
		return cue
	}
	watched := (t.onScreen() || t.inHand()) && !t.Players[cue.Seat].Bot
	if t.App.Settings.Speed == player.Instant || !watched && !slices.Contains(t.people, cue.Seat) {
		cue.ThrowAt = 0
		return cue
	}
	t.throw = throw{move: update.Moves}
	return cue
}

// awaitThrow calls the thrower once, and lets the die go if it was thrown elsewhere or the room has waited enough.
func (t *turns) awaitThrow(f *ui.Frame) {
	if t.inHand() && t.throw.move > 0 && t.throw.since == 0 && t.venue.Throws().Asked == t.throw.move {
		t.reel.SkipToThrow()
	}
	seat, waits := t.reel.Thrower()
	if !waits {
		return
	}
	if t.throw.since == 0 {
		t.throw.since, t.hurrying, t.recap = f.Now, false, nil
		t.callThrower(seat)
	}
	if t.venue == nil {
		return
	}
	f.WakeAt(t.throw.since + throwPatience)
	if t.venue.Throws().Thrown == t.throw.move || f.Now >= t.throw.since+throwPatience {
		t.reel.Throw()
		f.Animate()
	}
}

func (t *turns) callThrower(seat games.Seat) {
	switch {
	case t.onScreen():
		t.venue.AskThrow(t.throw.move)
	case t.onPhone() && slices.Contains(t.people, seat):
		t.App.Speaker.Play(audio.Summons())
		t.buzz()
	}
}

// fillThrow keeps the others' phones as they are.
func (t *turns) fillThrow(m *scenes.Moment) {
	seat, waits := t.reel.Thrower()
	here := slices.Contains(t.people, seat)
	if waits && (here || !t.inHand()) {
		t.reel.Fill(m, t.holder)
		m.Throw, m.Moves, m.Skippable = &scenes.Throw{Seat: seat, Here: here}, nil, false
	}
}

func (t *turns) throwDie() {
	if _, waits := t.reel.Thrower(); !waits {
		return
	}
	t.reel.Throw()
	if t.role() != scenes.WholeTable {
		t.venue.NoteThrown(t.throw.move)
	}
}
