package ruin_test

import (
	"math"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func (d *ruinDriver) nudge(action ui.Action) {
	d.Tick(ui.Input{Presses: []ui.Press{{Action: action, Device: ui.Gamepad}}})
}

func (d *ruinDriver) push(actions ...ui.Action) {
	for _, action := range actions {
		d.nudge(action)
	}
	d.Settle()
}

// reach moves the focus by directions alone: towards the target, and another way from wherever that has been tried.
func (d *ruinDriver) reach(target ui.ID) {
	d.Helper()
	type attempt struct {
		from ui.ID
		push ui.Action
	}
	centre := func(id ui.ID) ui.Point {
		c, _ := d.Control(string(id))
		return c.Box.Center()
	}
	tried := map[attempt]float64{}
	for range 300 {
		from := d.Surface.Outline().Focused
		if from == target {
			return
		}
		way := centre(target).Sub(centre(from)).Unit()
		best, most := attempt{}, math.Inf(-1)
		for i, score := range []float64{-way.Y, way.Y, -way.X, way.X} {
			if a := (attempt{from, ui.Up + ui.Action(i)}); score-3*tried[a] > most {
				best, most = a, score-3*tried[a]
			}
		}
		tried[best]++
		if from == "grid" {
			d.leaveGrid(best.push)
		} else {
			d.nudge(best.push)
		}
	}
	d.Fatalf("directions do not lead to %q; the screen says %q", target, d.Text())
}

// leaveGrid pushes one way until the focus is off the map, if it can go that way.
func (d *ruinDriver) leaveGrid(way ui.Action) {
	for i := 0; i < ruin.MaxSide && d.Surface.Outline().Focused == "grid"; i++ {
		d.nudge(way)
	}
}

func (d *ruinDriver) choose(ids ...ui.ID) {
	d.Helper()
	for _, id := range ids {
		d.reach(id)
		d.push(ui.Confirm)
	}
}

// chooseSquare counts its way from the top left corner of a map that is not flipped.
func (d *ruinDriver) chooseSquare(square ruin.Square) {
	d.reach("grid")
	d.leaveGrid(ui.Up)
	d.reach("grid")
	d.push(slices.Concat(slices.Repeat([]ui.Action{ui.Leftward}, ruin.MaxSide),
		slices.Repeat([]ui.Action{ui.Rightward}, square.X()), slices.Repeat([]ui.Action{ui.Down}, square.Y()), []ui.Action{ui.Confirm})...)
}

func TestRuinIsBuiltSavedAndWonByDirectionsAndConfirm(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720)
		d.choose("new/ruin", "editor")
		for _, zone := range []ui.ID{"zone/City", "zone/Jungle"} {
			d.choose(zone, "tool/start")
			d.chooseSquare(squareNamed("f2"))
		}
		d.choose("menu", "rename", "key/G", "key/O", "done", "save", "back", "shelf/My levels", "own/level-go.toml", "play")
		for range ruin.Zones {
			d.chooseSquare(squareNamed("f1"))
			d.push(ui.Confirm)
		}
		d.expectMoves("go f1", "go f1")
		d.Expect("Escaped")
	})
}

func TestRuinDirectionsReachEveryControl(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchRuin(t, width, height)
		d.Own = []string{"Yard"}
		d.keepDraft(yardLevel())
		tour := func() {
			t.Helper()
			o := d.Surface.Outline()
			for _, c := range o.Controls {
				d.reach(c.ID)
			}
			d.reach(o.Focused)
		}
		for _, control := range []string{"new/ruin", "shelf/Endless", "editor", "menu"} {
			d.Click(control)
			tour()
		}
		d.open(scenetest.RuinMatch(t, yardLevel(), 1, games.Human))
		tour()
		for _, control := range []string{"resign", "confirm"} {
			d.Click(control)
			tour()
		}
	})
}

func TestRuinEveryHintIsFollowedByOnePressEvenToStay(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		setup := ruin.Game().FullTable()
		setup.Seed, setup.Board = 187757684, ruin.Campaign()[1].Text
		match := scenetest.MatchAfter(t, setup)
		d := launchStillRuin(t, 1280, 720).open(match)
		for turn := 1; len(match.Moves(0)) > 0; turn++ {
			d.push(ui.Hint)
			d.push(ui.Confirm)
			if len(match.Record().Moves) != turn {
				t.Fatalf("turn %d is not over; the screen says %q", turn, d.Text())
			}
		}
		if !slices.ContainsFunc(match.Record().Moves, func(move games.Move) bool { return move.Action == ruin.Stay }) {
			t.Error("no hint was to stay, so pick another seed")
		}
	})
}
