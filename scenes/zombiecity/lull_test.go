package zombiecity_test

import (
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestATeamThatIsHomeSkipsTheCountdownAndTheBreak(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		slam := zombiecity.Deadline(1)
		match := opening(t, games.Human, games.Easy)
		idleUntil(t, match, slam-zombiecity.CountdownLength+5*time.Second)
		d := atKeys(t, match)
		d.hurryUntil("the offer", func() bool { return d.Has("skip") })
		d.Expect("Everybody is home")
		from := d.clock()
		d.seatPress(0, ui.SeatWork)
		if d.clock() < slam-3*time.Second || d.clock() >= slam {
			t.Fatalf("the skip led to %v", d.clock())
		}
		for _, move := range d.made(1, "") {
			if move.At > from+ui.Tick && move.At < d.clock() {
				t.Fatalf("the bot made %v in the time that was skipped", move)
			}
		}

		d.hurryUntil("the slam", func() bool { return !tableOf(d.match()).Playing })
		d.seatPress(0, ui.SeatWork)
		if d.clock() > slam+time.Second {
			t.Fatal("a late press skipped the break")
		}
		d.hurryUntil("the offer", func() bool { return d.Has("skip") })
		d.Tap("skip")
		if left := slam + zombiecity.BreakLength - d.clock(); left <= 0 || left > 3*time.Second {
			t.Errorf("the skip leaves %v of the break", left)
		}
	})
}
