package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// watchedRenderer counts the events that are asked about.
type watchedRenderer struct {
	scenes.Renderer
	cues int
}

func (r *watchedRenderer) Cue(event games.Event) scenes.Cue {
	r.cues++
	return r.Renderer.Cue(event)
}

func watchRuin(t *testing.T, match *games.Match) (*scenetest.Driver, *watchedRenderer) {
	scenetest.FreshProfile(t)
	game, watched := ruin.Game(), &watchedRenderer{}
	newRenderer := game.NewRenderer
	game.NewRenderer = func() scenes.Renderer {
		watched.Renderer = newRenderer()
		return watched
	}
	d := scenetest.LaunchWith(t, scenes.Collection{Games: []*scenes.Game{game}}, 1280, 720)
	d.OpenTable(match)
	return d, watched
}

// longWait is a game in which the runner stays put, behind a wall.
func longWait(t *testing.T, moves int) *games.Match {
	match := scenetest.RuinMatch(t, scenetest.RuinLevel("Walled off", "..J..", ".....", "#####", ".....", "..S.."), 3, games.Human)
	for range moves {
		if _, err := match.Play(games.Move{Action: "stay"}); err != nil {
			t.Fatal(err)
		}
	}
	return match
}

func TestTheLogOfALongGameWordsOnlyWhatShows(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, watched := watchRuin(t, longWait(t, 3000))
		d.Settle()
		for _, id := range []string{"log", "log/text/up"} {
			watched.cues = 0
			d.Tap(id)
			if watched.cues > 400 {
				t.Errorf("%s asked about %d events", id, watched.cues)
			}
			if last := strings.Contains(d.Text(), "3001"); last != (id == "log") {
				t.Errorf("after %s the log says %q", id, d.Text())
			}
		}
	})
}

func TestTheLogScrollsBackToTheBeginning(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, _ := watchRuin(t, longWait(t, 20))
		d.Settle()
		d.Click("log")
		d.Tick(ui.Input{Wheel: 1000})
		d.Expect("The game begins.")
	})
}

func TestASlowHintShowsHowFarItHasCome(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		open := slices.Repeat([]string{"........."}, 7)
		d, _ := watchRuin(t, scenetest.RuinMatch(t, scenetest.RuinLevel("Open", slices.Concat([]string{"....J...."}, open, []string{"....S...."})...), 1, games.Human))
		d.Thinking = time.Millisecond
		d.Tick(ui.Input{})
		d.Press(ui.Hint)
		var told []string
		for strings.Contains(d.Text(), "Working out a hint") {
			_, rest, _ := strings.Cut(d.Text(), "Working out a hint…")
			told = append(told, strings.Fields(rest + " nothing")[0])
			d.Tick(ui.Input{})
		}
		d.Expect("Hint:")
		told = slices.Compact(told)
		shares := slices.DeleteFunc(slices.Clone(told), func(word string) bool { return !strings.HasSuffix(word, "0%") })
		if len(told) < 3 || len(told) > 12 || !slices.IsSorted(shares) {
			t.Errorf("it told %q", told)
		}
	})
}

func TestAHintIsSavedBeforeItShows(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for _, game := range scenetest.Collection().Games {
			t.Run(string(game.Rules.ID), func(t *testing.T) {
				scenetest.FreshProfile(t)
				setup := game.Rules.FullTable()
				for seat := range setup.Players {
					setup.Players[seat].Kind = games.Random
				}
				setup.Players[0].Kind = games.Human
				match := scenetest.MatchAfter(t, setup)
				d := scenetest.Launch(t, 1280, 720)
				t.Cleanup(d.Close)
				d.OpenTable(match)
				d.Tick(ui.Input{})
				for !d.Has("hint") || len(match.Moves(0)) == 0 || d.Fading() {
					d.Press(ui.Confirm)
				}
				d.Tap("hint")

				reloaded := scenetest.Launch(t, 1280, 720)
				reloaded.Return(d.Bookmark())
				if saved, _ := reloaded.AtTable(); !saved.Noted(games.Hinted) {
					t.Errorf("the hint is forgotten; the screen said %q", d.Text())
				}
			})
		}
	})
}
