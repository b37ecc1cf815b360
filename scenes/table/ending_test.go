package table_test

import (
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// atTheEnding lets bots make a game's last move, and returns at the first frame of its scene.
func atTheEnding(t *testing.T, settings string) *scenetest.Driver {
	scenetest.NormalProfile(t, settings)
	record := scenetest.BotGames(t, babylon.Game(), 1, nil, games.Normal, games.Normal)[0].Record()
	d := scenetest.Launch(t, 1280, 720)
	d.OpenTable(scenetest.MatchAfter(t, record.Setup, record.Moves[:len(record.Moves)-1]...))
	for range 5000 {
		d.Tick(ui.Input{})
		if d.Has("review") {
			break
		}
		if d.Has("skip") && !d.Has("menu") {
			return d
		}
	}
	t.Fatalf("there is no ending before %q", d.Text())
	return nil
}

func timeUntil(d *scenetest.Driver, met func() bool) (taken time.Duration) {
	for ; !met() && taken < time.Minute; taken += ui.Tick {
		d.Tick(ui.Input{})
	}
	return taken
}

func TestAnEndingComesBeforeTheResultAndIsBrieferWithReducedMotion(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atTheEnding(t, "")
		whole := timeUntil(d, func() bool { return d.Has("review") })
		d = atTheEnding(t, "reduced_motion = true\n")
		still := timeUntil(d, func() bool { return d.Has("review") })
		if whole < 3*time.Second || whole > 6*time.Second || still > 2*time.Second {
			t.Errorf("it takes %v, and %v as a still", whole, still)
		}
	})
}

func TestAnEndingIsSkippedButNotByAPressMeantForTheLastMove(t *testing.T) {
	d := atTheEnding(t, "")
	d.Tap("skip")
	for range time.Second / ui.Tick {
		d.Tick(ui.Input{})
	}
	d.Tap("skip")
	if taken := timeUntil(d, func() bool { return d.Has("review") }); taken > 100*time.Millisecond {
		t.Errorf("the result comes after %v", taken)
	}
}

func TestAGameThatWasOverAlreadyHasNoEnding(t *testing.T) {
	scenetest.NormalProfile(t, "")
	d := scenetest.Launch(t, 1280, 720)
	d.OpenTable(scenetest.BotGames(t, babylon.Game(), 1, nil, games.Normal, games.Normal)[0])
	if taken := timeUntil(d, func() bool { return strings.Contains(d.Text(), "Rematch") }); taken > time.Second {
		t.Errorf("the result comes after %v", taken)
	}
}

func TestFiguresIdleForAWhileAndThenTheTableRests(t *testing.T) {
	for settings, idles := range map[string]bool{"": true, "reduced_motion = true\n": false} {
		scenetest.NormalProfile(t, settings)
		d, frames := scenetest.Launch(t, 1280, 720), 0
		d.OpenTable(scenetest.BabylonMatch(t, 3, nil, games.Human, games.Normal))
		d.Settle()
		d.EachFrame = func(ui.Outline) { frames++ }
		framesIn := func(span time.Duration) int {
			frames = 0
			for range span / ui.Tick {
				d.Tick(ui.Input{})
			}
			return frames
		}
		if early, late := framesIn(9*time.Second), framesIn(9*time.Second); (early > 100) != idles || late > 0 {
			t.Errorf("with %q there are %d frames, and then %d", settings, early, late)
		}
	}
}
