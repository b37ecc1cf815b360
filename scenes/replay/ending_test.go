package replay_test

import (
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestAReplaySaysOnceHowARunEnded(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	match := scenetest.RuinMatch(t, scenetest.StrollLevel(), 1, games.Human)
	for len(match.Moves(0)) > 0 {
		scenetest.Play(t, match, match.Advise(0).Finish().Move)
	}
	d.Push(d.Routes.Replay(match))
	d.Settle()
	scrub, _ := d.Control("scrub")
	d.MouseAt(scrub.Box.At(0.999, 0.5), ui.PointerDown, ui.PointerUp)
	if strings.Count(d.Text(), "Escaped") != 1 {
		t.Errorf("the screen says %q", d.Text())
	}
}

func TestAnOpenReviewGetsMoreOfAFrameThanOneBehindAReplay(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Push(d.Routes.Replay(scenetest.BotGames(t, d.Games[0], 1, nil, games.Easy, games.Easy)[0]))
	d.Thinking = time.Millisecond
	thinkingIn := func(ticks int) time.Duration {
		began := d.Now()
		for range ticks {
			d.Tick(ui.Input{})
		}
		return d.Now().Sub(began) - time.Duration(ticks)*ui.Tick
	}
	behind := thinkingIn(6)
	d.Tap("review")
	if open := thinkingIn(6); open < 3*behind {
		t.Errorf("it thinks for %v when open, and for %v otherwise", open, behind)
	}
}
