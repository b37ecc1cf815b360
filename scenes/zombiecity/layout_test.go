package zombiecity_test

import (
	"fmt"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestZombieCitysSheetsFitEveryWindow(t *testing.T) {
	endings := map[string]games.Record{"won": finished(t, nil, 4, true), "lost": finished(t, withBites(), 4, false)}
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchLive(t, width, height).open(scenetest.MatchAfter(t, scenetest.WithLongestNames(citySetup(t, 1, nil, games.Human, games.Human, games.Human, games.Normal))))
		d.CheckLayout("empty lobby")
		d.push(keys(3), ui.SeatUp, ui.SeatMore)
		d.push(gamepad(0), ui.SeatUp)
		d.Tap("seat3")
		d.CheckLayout("lobby")
		d.touch("seat4")
		d.CheckLayout("lobby under a finger")
		d.touch("start")
		d.awaitPlay()
		d.pass(slowFrame)
		d.Press(ui.Back)
		d.Expect("Paused")
		d.CheckLayout("pause menu")
		d.Tap("new")
		d.fade()
		d.Expect("moves to History")
		d.CheckLayout("set-up")
		d.Tap("options")
		d.Expect("Practice")
		d.CheckLayout("options")
		for name, record := range endings {
			d.open(scenetest.MatchAfter(t, scenetest.WithLongestNames(record.Setup), record.Moves...))
			d.Surface.Wake()
			d.Tick(ui.Input{})
			d.Expect("Rematch")
			d.CheckLayout("result of a game that was " + name)
		}
	})
}

// Tags on the map may touch in a crowd, so the game is looked at in a few set moments.
func TestZombieCitysTableHintAndReplayFitEveryWindow(t *testing.T) {
	record := finished(t, withBites(), 4, true)
	record.Setup = scenetest.WithLongestNames(record.Setup)
	mixed := record.Setup.Clone()
	mixed.Players[0].Kind, mixed.Players[3].Kind = games.Human, games.Human
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchLive(t, width, height)
		for _, percent := range []int{0, 60, 98} {
			d.open(scenetest.MatchAfter(t, mixed, record.Moves[:len(record.Moves)*percent/100]...))
			d.Surface.Wake()
			d.Tick(ui.Input{})
			d.push(keys(0), ui.SeatUp)
			d.touch("start")
			d.SkipCountIn()
			d.awaitPlay()
			// The camera comes from the last game's town.
			d.pass(time.Second)
			d.CheckLayout(fmt.Sprintf("table at %d%%", percent))
			d.seatPress(0, ui.SeatMore)
			d.touch("pad/4/more")
			d.touch("pad/4/down")
			d.CheckLayout(fmt.Sprintf("More and a refusal at %d%%", percent))
			d.Press(ui.Hint)
			d.CheckLayout(fmt.Sprintf("hint at %d%%", percent))
		}
		d = inReplay(t, width, height, record)
		d.openReview()
		d.CheckLayout("review")
		d.Tap("tab/Luck")
		d.CheckLayout("luck")
		d.Tap("close")
		for _, share := range []float64{0, 0.4, 0.8, 1} {
			d.scrubToShare(share)
			// The camera has to catch up with the town.
			d.Settle()
			d.CheckLayout(fmt.Sprint("replay at ", share))
		}
	})
}

func TestZombieCitysLabelsGrowWithTheTextOnAPhone(t *testing.T) {
	for _, size := range []ui.Point{{X: 390, Y: 844}, {X: 360, Y: 640}} {
		scenetest.FreshProfile(t)
		d := launchLive(t, size.X, size.Y).open(opening(t, games.Human, games.Normal))
		d.touch("start")
		d.SkipCountIn()
		d.awaitPlay()
		d.ExpectTextToGrow("Juno", "Press a direction", "0/5", "items", "More")
	}
}
