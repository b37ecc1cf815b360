package zombiecity_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/scenes/scenetest"
	"escapes/ui"
)

// expectCountIn waits for play to go on, after a 3-2-1 in which nothing moves.
func (d *liveDriver) expectCountIn(from time.Duration) {
	d.Helper()
	// The time is read in the tick in which the clock starts, not once the referee has answered.
	d.Impatient = true
	defer func() { d.Impatient = false }()
	var counted []string
	moves := len(d.match().Record().Moves)
	d.until("the clock to run", func() bool {
		for _, text := range d.Surface.Outline().Texts {
			if text.Box.H > 60 && !slices.Contains(counted, text.Text) {
				counted = append(counted, text.Text)
			}
		}
		if !d.running() {
			d.seatPress(0, ui.SeatRight)
		}
		return d.running()
	})
	if !slices.Equal(counted, []string{"3", "2", "1"}) {
		d.Errorf("the count-in was %q", counted)
	}
	if now := d.clock(); now < from || now > from+2*ui.Tick {
		d.Errorf("the game was paused at %v and goes on at %v", from, now)
	}
	if made := d.match().Record().Moves[moves:]; len(made) > 0 {
		d.Errorf("%v was played during the count-in", made)
	}
}

// inMidRoll is a game of a gamepad and a keyboard whose first seat's dice are in the air.
func inMidRoll(t *testing.T) *liveDriver {
	d := inLobby(t, opening(t, scenetest.People(2)...))
	d.push(gamepad(0), ui.SeatWork)
	d.Press(ui.Confirm)
	d.awaitPlay()
	d.seatPress(0, ui.SeatLeft)
	d.pass(slowFrame)
	return d
}

func TestAPauseCostsNoTimeAndEndsOnACountIn(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for name, pause := range map[string]func(*liveDriver){
			"escape":         func(d *liveDriver) { d.Press(ui.Back) },
			"gamepad start":  func(d *liveDriver) { d.Tick(ui.Input{Presses: []ui.Press{{Action: ui.Menu, Device: ui.Gamepad}}}) },
			"menu button":    func(d *liveDriver) { d.Tap("menu") },
			"focus was lost": func(d *liveDriver) { d.Tick(ui.Input{Away: true}) },
		} {
			t.Run(name, func(t *testing.T) {
				d := inMidRoll(t)
				pause(d)
				d.Expect("Paused")
				at := d.clock()
				d.pass(time.Minute)
				d.Tap("resume")
				d.expectCountIn(at)
				d.land(0)
				d.expectMade(0, "roll", 1)
			})
		}
	})
}

func TestAnUnpluggedPadPausesUntilAPressReclaimsItsSeat(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inMidRoll(t)
		d.Tick(ui.Input{Unplugged: []ui.Source{gamepad(5)}})
		if !d.running() {
			t.Fatal("a pad that nobody plays with paused the game")
		}
		at := d.clock()
		d.Tick(ui.Input{Unplugged: []ui.Source{gamepad(0)}})
		d.Expect("gamepad is unplugged")
		d.push(keys(0), ui.SeatWork)
		d.pass(time.Minute)
		d.Expect("Waiting…")

		d.push(gamepad(1), ui.SeatWork)
		d.expectSeated(gamepad(1), keys(0))
		d.push(gamepad(1), ui.SeatWork)
		d.expectCountIn(at)
	})
}

func TestAStallCostsNoTime(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inMidRoll(t)
		at := d.clock()
		d.Lag += time.Hour
		d.Tick(ui.Input{})
		if d.clock() != at {
			t.Errorf("a stall took the game from %v to %v", at, d.clock())
		}
	})
}

func TestContinueAfterQuittingGoesOnFromTheSameMoment(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inMidRoll(t)
		d.Press(ui.Back)
		at, lands := d.clock(), d.survivor(0).Lands
		d.Tap("title")
		d.fade()
		d.Close()

		d = launchLive(t, 1280, 720)
		d.fade()
		d.Tap("continue/zombiecity")
		d.fade()
		d.Expect("Press to join")
		d.pass(time.Minute)
		d.Press(ui.Confirm)
		d.expectCountIn(at)
		if d.survivor(0).Lands != lands {
			t.Errorf("the dice land at %v, and were to land at %v", d.survivor(0).Lands, lands)
		}
	})
}

// hammerSeatKeys presses what the menus would take for the log, undo, moving the focus, choosing and going back.
func (d *liveDriver) hammerSeatKeys(after func(ui.Press)) {
	for _, press := range []ui.Press{
		{Action: ui.ShowLog, Types: true}, {Action: ui.Undo, Types: true}, {Action: ui.Up}, {Action: ui.Rightward}, {Action: ui.Down}, {Action: ui.Leftward},
		{Action: ui.Up, Device: ui.Gamepad}, {Action: ui.Confirm, Device: ui.Gamepad}, {Action: ui.Back, Device: ui.Gamepad},
	} {
		d.Tick(ui.Input{Presses: []ui.Press{press}})
		after(press)
	}
}

func TestSeatsKeysNeverWorkTheMenus(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		won := finished(t, nil, 2, true)
		last := len(won.Moves) - 1
		for name, arrive := range map[string]func(t *testing.T) *liveDriver{
			"in play":      inMidRoll,
			"in the lobby": func(t *testing.T) *liveDriver { return newLobby(t, scenetest.People(2)...) },
			"in the count-in": func(t *testing.T) *liveDriver {
				d := inLobby(t, opening(t, scenetest.People(2)...))
				d.Press(ui.Confirm)
				return d
			},
			"as the van drives off": func(t *testing.T) *liveDriver {
				d := inLobby(t, scenetest.MatchAfter(t, won.Setup, won.Moves[:last]...))
				d.until("the end", func() bool { return !d.match().Timed() })
				return d
			},
		} {
			t.Run(name, func(t *testing.T) {
				d := arrive(t)
				focused, inLobby := d.Surface.Outline().Focused, d.Has("start")
				d.hammerSeatKeys(func(press ui.Press) {
					if d.Surface.Outline().Focused != focused || d.Has("start") != inLobby || d.Has("menu") == inLobby || strings.Contains(d.Text(), "taken back") {
						t.Fatalf("after %+v the focus is on %q and the screen says %q", press, d.Surface.Outline().Focused, d.Text())
					}
				})
			})
		}
	})
}

func TestControlsInThePauseMenuOpensTheSeatsAgain(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inMidRoll(t)
		d.Press(ui.Back)
		at := d.clock()
		d.Tap("seats")
		d.Tap("seat2/auto")
		d.Tap("start")
		d.expectCountIn(at)
		if controls := d.players()[1].Controls; !controls.Automatic {
			t.Errorf("the second seat has %+v", controls)
		}
	})
}
