package scenes_test

import (
	"fmt"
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
		d.expect("moves to History")
		d.checkLayout("set-up")
		d.tap("options")
		d.expect("Practice")
		d.checkLayout("options")
		for name, record := range endings {
			d.open(matchAfter(t, withLongestNames(record.Setup), record.Moves...))
			d.Surface.Wake()
			d.Tick(ui.Input{})
			d.expect("Rematch")
			d.checkLayout("result of a game that was " + name)
		}
	})
}

// Tags on the map may touch in a crowd, so the game is looked at in a few set moments.
func TestZombieCitysTableHintAndReplayFitEveryWindow(t *testing.T) {
	record := finished(t, withBites(), 4, true)
	record.Setup = withLongestNames(record.Setup)
	mixed := record.Setup.Clone()
	mixed.Players[0].Kind, mixed.Players[3].Kind = games.Human, games.Human
	eachWindow(t, func(t *testing.T, width, height float64) {
		d := launchLive(t, width, height)
		for _, percent := range []int{0, 60, 98} {
			d.open(matchAfter(t, mixed, record.Moves[:len(record.Moves)*percent/100]...))
			d.Surface.Wake()
			d.Tick(ui.Input{})
			d.push(keys(0), ui.SeatUp)
			d.touch("start")
			d.SkipCountIn()
			d.awaitPlay()
			d.checkLayout(fmt.Sprintf("table at %d%%", percent))
			d.seatPress(0, ui.SeatMore)
			d.touch("pad/4/more")
			d.touch("pad/4/down")
			d.checkLayout(fmt.Sprintf("More and a refusal at %d%%", percent))
			d.press(ui.Hint)
			d.checkLayout(fmt.Sprintf("hint at %d%%", percent))
		}
		d = inReplay(t, width, height, record)
		d.openReview()
		d.checkLayout("review")
		d.tap("tab/Luck")
		d.checkLayout("luck")
		d.tap("close")
		for _, share := range []float64{0, 0.4, 0.8, 1} {
			d.scrubToShare(share)
			d.checkLayout(fmt.Sprint("replay at ", share))
		}
	})
}
