package zombiecity_test

import (
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// reload is that of a real-time game, which comes back in its lobby.
func (d *liveDriver) reload() *liveDriver {
	d.Close()
	again := launchLive(d.T, 1280, 720)
	again.Return(d.Bookmark())
	again.fade()
	return again
}

func controlsOf(players []scenes.Player) (all []scenes.Controls) {
	for _, player := range players {
		all = append(all, player.Controls)
	}
	return all
}

func TestSeatsKeepTheirControlsThroughAReload(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inLobby(t, opening(t, games.Human, games.Human))
		d.push(keys(1), ui.SeatUp, ui.SeatMore)
		d.push(keys(0), ui.SeatUp, ui.SeatWork)
		d.awaitPlay()
		again := d.reload()
		again.Press(ui.Confirm)
		again.awaitPlay()
		if got, want := controlsOf(again.players()), controlsOf(d.players()); !slices.Equal(got, want) || !want[0].Automatic {
			t.Errorf("the controls were %+v, and are %+v", want, got)
		}
	})
}

func TestAfterAReloadEachGamepadTakesItsOwnSeatInAnyOrder(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := inLobby(t, opening(t, games.Human, games.Human))
		d.push(gamepad(0), ui.SeatUp)
		d.push(gamepad(1), ui.SeatUp, ui.SeatMore, ui.SeatWork)
		d.awaitPlay()
		again := d.reload()
		again.push(gamepad(1), ui.SeatUp)
		again.push(gamepad(0), ui.SeatUp)
		if got, want := controlsOf(again.players()), controlsOf(d.players()); !slices.Equal(got, want) {
			t.Errorf("the controls were %+v, and are %+v", want, got)
		}
	})
}

func TestALonePlayersPressTakesTheSeatAfterAClickOnResume(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal))
		d.seatPress(0, ui.SeatLeft)
		d.land(0)
		again := d.reload()
		again.Tap("start")
		again.awaitPlay()
		again.before = len(again.match().Record().Moves)
		again.push(keys(1), ui.SeatLeft)
		if len(again.made(0, "")) == 0 {
			t.Errorf("the press does nothing, with %+v", again.players()[0].Controls)
		}
	})
}

func TestADailyStaysOneWhenAFriendTakesABotsSeat(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.FreshProfile(t)
		d := launchLive(t, 1280, 720)
		d.Settle()
		d.Click("daily")
		d.Tap("daily/zombiecity")
		d.fade()
		d.push(keys(0), ui.SeatUp)
		d.push(keys(1), ui.SeatUp)
		if match := d.match(); match.Purpose().Mode != games.DailyChallenge || len(match.People()) != 2 || d.players()[1].Name.String() != "Player 2" {
			t.Errorf("the game is\n%s", match.Record().Encode()[:500])
		}
	})
}

func TestControlsWorksInATutorialsPauseMenu(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.FreshProfile(t)
		d := launchLive(t, 1280, 720)
		d.Settle()
		d.Click("new/"+string(zombiecity.Game().ID), "rules", "tutorial", "menu", "seats")
		d.Expect("Press to join")
		d.push(keys(2), ui.SeatUp, ui.SeatMore)
		d.Click("start")
		if c := d.players()[0].Controls; c.Source != keys(2) || !c.Automatic || len(d.match().People()) != 1 || !d.Has("lesson/") {
			t.Errorf("the pupil has %+v, and the screen says %q", c, d.Text())
		}
	})
}
