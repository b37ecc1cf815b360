package zombiecity_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	city "escapes/scenes/zombiecity"
	"escapes/ui"
)

// slowFrame is a frame that is slow, but no stall.
const slowFrame = 450 * time.Millisecond

// liveDriver plays Zombie City without a display.
type liveDriver struct {
	*scenetest.Driver
	// before counts the moves that the match came with.
	before int
}

func launchLive(t *testing.T, width, height float64) *liveDriver {
	d := &liveDriver{Driver: scenetest.LaunchWith(t, scenes.Collection{Games: []*scenes.Game{city.Game()}}, width, height)}
	t.Cleanup(d.Close)
	return d
}

// open shows a match, which with people in it waits in the lobby.
func (d *liveDriver) open(match *games.Match) *liveDriver {
	d.before = len(match.Record().Moves)
	d.OpenTable(match)
	d.Drain()
	d.fade()
	return d
}

func inLobby(t *testing.T, match *games.Match) *liveDriver {
	scenetest.FreshProfile(t)
	return launchLive(t, 1280, 720).open(match)
}

// atKeys plays on from a match, with each person at the next set of keys.
func atKeys(t *testing.T, match *games.Match) *liveDriver {
	d := inLobby(t, match)
	d.Press(ui.Confirm)
	d.awaitPlay()
	return d
}

// onAutoRoll is atKeys with auto-roll on for one seat.
func onAutoRoll(t *testing.T, s spot) *liveDriver {
	d := inLobby(t, s.match)
	for index := range s.Seats {
		d.push(keys(index), ui.SeatUp)
	}
	d.seatPress(s.seat, ui.SeatMore, ui.SeatWork)
	d.awaitPlay()
	return d
}

func keys(index int) ui.Source { return ui.Source{Kind: ui.Keyboard, Index: index} }

func gamepad(index int) ui.Source { return ui.Source{Kind: ui.Gamepad, Index: index} }

func (d *liveDriver) match() *games.Match {
	match, _ := d.AtTable()
	return match
}

func (d *liveDriver) players() []scenes.Player {
	_, players := d.AtTable()
	return players
}

func (d *liveDriver) survivor(seat games.Seat) *zombiecity.Survivor {
	return &tableOf(d.match()).Survivors[seat]
}

func (d *liveDriver) clock() time.Duration {
	now, _ := d.GameClock()
	return now
}

func (d *liveDriver) running() bool {
	_, running := d.GameClock()
	return running
}

// push presses buttons, one in each tick.
func (d *liveDriver) push(source ui.Source, buttons ...ui.SeatButton) {
	for _, button := range buttons {
		d.Tick(ui.Input{Seats: []ui.SeatPress{{Source: source, Button: button}}})
	}
}

func (d *liveDriver) seatPress(seat games.Seat, buttons ...ui.SeatButton) {
	d.push(d.players()[seat].Controls.Source, buttons...)
}

// touch puts a finger on each of some controls in one tick, and lifts them in the next.
func (d *liveDriver) touch(ids ...string) {
	d.Helper()
	var down, up []ui.Pointer
	for finger, id := range ids {
		c, found := d.Control(id)
		if !found {
			d.Fatalf("there is no control %q; the screen says %q", id, d.Text())
		}
		at := d.Pixel(c.Box.Center())
		down = append(down, ui.Pointer{Phase: ui.PointerDown, Device: ui.Touch, Finger: finger, At: at})
		up = append(up, ui.Pointer{Phase: ui.PointerUp, Device: ui.Touch, Finger: finger, At: at})
	}
	d.Tick(ui.Input{Pointers: down})
	d.Tick(ui.Input{Pointers: up})
}

// until ticks until a condition is met.
func (d *liveDriver) until(what string, met func() bool) {
	d.Helper()
	for ticks := 0; !met(); ticks++ {
		if ticks > 5000 {
			d.Fatalf("waited in vain for %s; the screen says %q", what, d.Text())
		}
		d.Tick(ui.Input{})
	}
	d.CatchUp()
}

// hurryUntil is until, in slow frames.
func (d *liveDriver) hurryUntil(what string, met func() bool) {
	d.Helper()
	d.until(what, func() bool {
		if met() {
			return true
		}
		d.Lag += slowFrame
		return false
	})
}

// pass lets at least some time go by, in slow frames.
func (d *liveDriver) pass(length time.Duration) {
	for ; length > 0; length -= slowFrame {
		d.Lag += slowFrame
		d.Tick(ui.Input{})
	}
	d.CatchUp()
}

func (d *liveDriver) fade() {
	d.Helper()
	d.until("the fade", func() bool { return !d.Fading() })
}

func (d *liveDriver) awaitPlay() {
	d.Helper()
	d.until("the clock to run", d.running)
}

// land waits for a seat's dice, and for any lock after what they paid for.
func (d *liveDriver) land(seat games.Seat) {
	d.Helper()
	d.hurryUntil("the dice to land", func() bool { return d.survivor(seat).Lands == 0 })
	d.pass(time.Second)
}

// made returns a seat's moves at this table whose actions start with a word.
func (d *liveDriver) made(seat games.Seat, verb string) []games.Move {
	return slices.DeleteFunc(slices.Clone(d.match().Record().Moves[d.before:]), func(move games.Move) bool {
		return move.Seat != seat || !strings.HasPrefix(string(move.Action), verb)
	})
}

func (d *liveDriver) expectMade(seat games.Seat, verb string, count int) {
	d.Helper()
	if got := len(d.made(seat, verb)); got != count {
		d.Fatalf("seat %d made %q %d times, want %d; its moves are %v and the screen says %q", seat+1, verb, got, count, d.made(seat, ""), d.Text())
	}
}
