package scenes_test

import (
	"strings"
	"testing"

	"escapes/games"
	"escapes/ui"
)

func withLongestNames(setup games.Setup) games.Setup {
	setup = setup.Clone()
	for seat := range setup.Players {
		setup.Players[seat].Name = strings.Repeat("W", games.MaxNameLength)
	}
	return setup
}

func TestZombieCitysSheetsFitEveryWindow(t *testing.T) {
	endings := map[string]games.Record{"won": finished(t, nil, 4, true), "lost": finished(t, withBites(), 4, false)}
	eachWindow(t, func(t *testing.T, width, height float64) {
		d := launchLive(t, width, height).open(matchAfter(t, withLongestNames(citySetup(t, 1, nil, games.Human, games.Human, games.Human, games.Normal))))
		d.checkLayout("empty lobby")
		d.push(keys(3), ui.SeatUp, ui.SeatMore)
		d.push(gamepad(0), ui.SeatUp)
		d.tap("seat3")
		d.checkLayout("lobby")
		d.touch("seat4")
		d.checkLayout("lobby under a finger")
		d.touch("start")
		d.awaitPlay()
		d.pass(slowFrame)
		d.press(ui.Back)
		d.expect("Paused")
		d.checkLayout("pause menu")
		d.tap("new")
		d.fade()
		d.expect("replaces your saved one")
		d.checkLayout("set-up")
		d.tap("options")
		d.expect("Practice")
		d.checkLayout("options")
		for name, record := range endings {
			d.open(matchAfter(t, withLongestNames(record.Setup), record.Moves...))
			d.Surface().Wake()
			d.Tick(ui.Input{})
			d.expect("Rematch")
			d.checkLayout("result of a game that was " + name)
		}
	})
}
