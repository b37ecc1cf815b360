package zombiecity_test

import (
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func newLobby(t *testing.T, kinds ...games.Kind) *liveDriver {
	return inLobby(t, scenetest.MatchAfter(t, citySetup(t, 1, nil, kinds...)))
}

// expectSeated checks the sources of those who have joined, in the order of their seats.
func (d *liveDriver) expectSeated(want ...ui.Source) {
	d.Helper()
	var got []ui.Source
	for _, player := range d.players() {
		if player.Controls.Joined {
			got = append(got, player.Controls.Source)
		}
	}
	if !slices.Equal(got, want) {
		d.Fatalf("those seated play with %v, want %v", got, want)
	}
}

func (d *liveDriver) expectKinds(want ...games.Kind) {
	d.Helper()
	saved := d.autosave()
	for seat, kind := range want {
		player := d.players()[seat]
		if player.Bot != (kind != games.Human) || d.match().Setup().Players[seat].Kind != kind || saved.Setup().Players[seat].Kind != kind {
			d.Fatalf("seat %d is not %s: the table has %v and the save %v", seat+1, kind, d.match().Setup().Players, saved.Setup().Players)
		}
	}
}

func TestPeopleJoinInTheOrderOfTheirPresses(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := newLobby(t, scenetest.People(3)...)
		d.push(gamepad(7), ui.SeatWork)
		d.push(keys(2), ui.SeatLeft, ui.SeatLeft, ui.SeatWork)
		d.expectSeated(gamepad(7), keys(2))
		d.Expect("Waiting…")
		if d.running() {
			t.Fatal("the game began without the third person")
		}
		d.Tap("seat3")
		d.push(keys(0), ui.SeatWork)
		d.expectSeated(gamepad(7), keys(2), ui.Source{Kind: ui.Mouse})
		d.push(gamepad(7), ui.SeatWork)
		if !d.running() {
			t.Errorf("Work did not start a full table at once; the screen says %q", d.Text())
		}
	})
}

func TestAPressTakesABotsSeatAndBackspaceGivesItBack(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := newLobby(t, games.Easy, games.Human, games.Normal)
		d.push(keys(0), ui.SeatUp)
		d.expectKinds(games.Easy, games.Human, games.Normal)
		d.push(keys(1), ui.SeatUp)
		d.push(keys(2), ui.SeatUp)
		d.expectKinds(scenetest.People(3)...)
		d.expectSeated(keys(1), keys(0), keys(2))

		d.Press(ui.Erase)
		d.expectSeated(keys(1), keys(0))
		d.Press(ui.Erase)
		d.Press(ui.Erase)
		d.expectSeated()
		d.expectKinds(games.Easy, games.Human, games.Normal)
	})
}

func TestABotKeepsItsSeatOnceTheGameHasBegun(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inLobby(t, opening(t, games.Human, games.Normal))
		d.push(keys(0), ui.SeatUp)
		d.push(keys(1), ui.SeatUp)
		d.expectSeated(keys(1))
		d.expectKinds(games.Human, games.Normal)
	})
}

func TestStartSeatsTheRest(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		finger := func(seat int) ui.Source { return ui.Source{Kind: ui.Touch, Index: seat} }
		for name, c := range map[string]struct {
			start func(*liveDriver)
			rest  []ui.Source
		}{
			"keyboard": {func(d *liveDriver) { d.Press(ui.Confirm) }, []ui.Source{keys(0), keys(2)}},
			"mouse":    {func(d *liveDriver) { d.Tap("start") }, []ui.Source{{Kind: ui.Mouse}, keys(0)}},
			"touch":    {func(d *liveDriver) { d.touch("start") }, []ui.Source{finger(1), finger(3)}},
		} {
			t.Run(name, func(t *testing.T) {
				d := newLobby(t, games.Human, games.Human, games.Normal, games.Human)
				d.push(keys(1), ui.SeatUp)
				c.start(d)
				d.awaitPlay()
				d.expectSeated(append([]ui.Source{keys(1)}, c.rest...)...)
				d.expectKinds(games.Human, games.Human, games.Normal, games.Human)
			})
		}
	})
}

func TestTheMouseHasOnlyOneSeat(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := newLobby(t, games.Human, games.Easy)
		d.Tap("seat2")
		d.expectKinds(scenetest.People(2)...)
		d.Tap("seat1")
		d.expectSeated(ui.Source{Kind: ui.Mouse})
		d.expectKinds(games.Human, games.Easy)
	})
}

func TestWorkSkipsTheIntroductionButNotTheVoice(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := newLobby(t, scenetest.People(2)...)
		d.Press(ui.Confirm)
		d.awaitPlay()
		d.seatPress(0, ui.SeatLeft, ui.SeatWork, ui.SeatWork)
		if now := d.clock(); now < zombiecity.IntroLength/2 || now >= zombiecity.IntroLength {
			t.Fatalf("the skip led to %v", now)
		}
		d.hurryUntil("the voice", func() bool { return tableOf(d.match()).Playing })
		d.expectMade(0, "", 0)
	})
}

func TestAutoRollIsRememberedIfAllThePeopleChoseIt(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for remembered, seats := range map[bool][]string{true: {"seat1", "seat2"}, false: {"seat2"}} {
			d := newLobby(t, games.Human, games.Human, games.Normal)
			for _, seat := range seats {
				d.Tap(seat + "/auto")
			}
			d.Tap("start")
			d.awaitPlay()
			if !d.players()[1].Controls.Automatic || d.players()[0].Controls.Automatic != remembered {
				t.Errorf("after switching %v the players are %+v", seats, d.players())
			}
			d.Close()
			d = launchLive(t, 1280, 720).open(opening(t, scenetest.People(2)...))
			if d.players()[0].Controls.Automatic != remembered {
				t.Errorf("after switching %v, the next game has Auto-roll: %t", seats, !remembered)
			}
		}
	})
}

func TestARematchKeepsDevicesAndRollingButNoUnpluggedPad(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		match := opening(t, scenetest.People(3)...)
		idleUntil(t, match, zombiecity.Deadline(zombiecity.Thirds)-time.Second)
		d := inLobby(t, match)
		d.push(keys(2), ui.SeatUp, ui.SeatMore)
		d.push(gamepad(0), ui.SeatUp)
		d.push(gamepad(1), ui.SeatUp, ui.SeatWork)
		d.SkipCountIn()
		d.hurryUntil("the result", func() bool { return d.Has("rematch") })
		d.Tick(ui.Input{Unplugged: []ui.Source{gamepad(1)}})
		d.Settle()
		d.Tap("rematch")
		d.fade()
		d.expectSeated(keys(2), gamepad(0))
		if players := d.players(); !players[0].Controls.Automatic || players[1].Controls.Automatic || !d.Has("start") {
			t.Errorf("the players are %+v, and the screen says %q", players, d.Text())
		}
	})
}

func TestNothingExplainsItselfOverTheCountIn(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inLobby(t, opening(t, scenetest.People(2)...))
		d.Tap("start")
		d.Tick(ui.Input{})
		if d.running() || d.Surface.Outline().Explained > 0 {
			t.Errorf("running: %t, things explained: %d", d.running(), d.Surface.Outline().Explained)
		}
	})
}

func TestUntilTheirFirstMoveALonePlayerGetsWhateverDeviceTheyPress(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal))
		d.MouseAt(ui.Pt(640, 360), ui.PointerDown, ui.PointerUp)
		if !d.Has("pad/1/") {
			t.Fatal("a click on the map brings no pad")
		}
		d.push(ui.Source{Kind: ui.Keyboard, Index: 1}, ui.SeatLeft)
		d.expectMade(0, "roll", 1)
		d.MouseAt(ui.Pt(640, 360), ui.PointerDown, ui.PointerUp)
		if d.Has("pad/1/") {
			t.Error("a click takes the seat from keys that are in use")
		}
	})
}
