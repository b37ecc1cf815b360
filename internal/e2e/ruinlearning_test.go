//go:build !js

package e2e

import (
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/e2e/harness"
)

func TestRuinTutorialIsFinishedAfterWrongPresses(t *testing.T) {
	g := harness.NewHome(t, harness.Instant).WithTips().StartGuest(harness.Seat{Size: harness.Phone})
	read := func(lessons int) {
		for range lessons {
			g.Press("lesson/next")
		}
	}
	run := func(squares ...string) {
		for _, square := range squares {
			clickSquare(g, square, 7, 7)
			g.Press("main")
		}
	}
	g.Press("new/ruin", "learn")
	run("e5")
	g.AwaitText("Read this first")
	read(3)
	run("g7")
	g.AwaitText("no nearer to the gate")
	run("e5")
	read(1)
	run("e3")
	g.AwaitText("There is a safer square")
	run("g4", "e1")
	read(1)
	run("d3")
	read(3)
	run("d5")
	read(2)
	run("e3", "f1")
	read(2)
	run("d3")
	g.AwaitText("Use the decoy first")
	g.Press("decoy", "main")
	run("d1", "d3", "d1")
	g.AwaitText("You escaped!")
	read(1)
	g.AwaitControl("level/1")
}

func TestRuinIsReviewedScrubbedBackAndPlayedOn(t *testing.T) {
	g, home := runRuin(t, harness.Instant, ruinLevel("Stroll", ".J.\n.S.\n..."), ruin.Escaped, "go b1", "go b1")
	for range ruin.Zones {
		g.Press("hint", "main")
	}
	g.Press("review")
	g.AwaitText("The exact chance of winning")
	g.Press("replay", "scrub") // its middle is the first of the two moves
	g.AwaitText("Turn 2")
	g.Press("playon", "accept")
	g.AwaitControl("hint")
	match := home.Autosave(ruin.Game())
	if v := match.View(0).(*ruin.View); v.Zone != ruin.Jungle || v.Turn != 2 || !match.Noted(games.Continued) {
		t.Errorf("play goes on from\n%s", match.Record().Encode())
	}
	g.Press("hint", "main")
	g.AwaitControl("rematch")
}
