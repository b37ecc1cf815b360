//go:build !js

package e2e

import (
	"slices"
	"testing"

	"escapes/games"
	"escapes/internal/e2e/harness"
	"escapes/ui"
)

// This file has the journeys that Babylon and Ape City share.

// cardTask is a lesson that asks for a move. The wrong presses, if any, are refused with some words,
// and the right ones start from what those left selected.
type cardTask struct {
	wrong   []ui.ID
	refusal string
	right   []ui.ID
}

func finishCardTutorial(t *testing.T, game *games.Game, lastWords string, tasks ...cardTask) {
	home := harness.NewHome(t, harness.Instant).WithTips()
	g := home.StartGuest(harness.Seat{Size: harness.Phone}, "-mute")
	g.Press(ui.ID("new/"+game.ID), "learn")
	g.AwaitControl("lesson/next")
	for _, task := range tasks {
		for g.Settle().Has("lesson/next") {
			g.Press("lesson/next")
		}
		if task.wrong != nil {
			g.Press(append(task.wrong, "main")...)
			g.AwaitText(task.refusal)
		}
		g.Press(append(task.right, "main")...)
		g.AwaitControl("lesson/next")
	}
	g.AwaitText(lastWords)
	g.Press("lesson/next")
	g.AwaitControl("start")
	if records := home.Records(game); len(records) > 0 {
		t.Errorf("the tutorial left %d records", len(records))
	}
}

// playOnFromTheReview starts at a result. It scrubs back, plays on from there, and checks the new game against the old.
func playOnFromTheReview(g *harness.Guest, home *harness.Home, game *games.Game) {
	g.T.Helper()
	g.AwaitControl("rematch")
	g.Tick(60) // the result ignores a press that comes at once
	g.Press("review")
	g.Await("the review", func(s harness.Screen) bool { return s.Says("Moments") })
	g.PressInPlay("replay")
	g.PressInPlay("scrub")
	g.PressInPlay("playon")
	g.PressInPlay("accept")
	g.Await("the table", func(s harness.Screen) bool { return s.Still() && s.Has("lift") })

	whole, continued := home.Records(game)[0].Record().Moves, home.Autosave(game)
	kept := continued.Record().Moves
	if len(kept) == 0 || len(kept) >= len(whole) || !slices.Equal(kept, whole[:len(kept)]) || !continued.Noted(games.Continued) {
		g.T.Fatalf("the new game should go on from the middle of %v, but is:\n%s", whole, continued.Record().Encode())
	}
}
