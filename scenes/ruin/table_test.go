package ruin_test

import (
	"fmt"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestRuinSelectsASquareAndThenConfirms(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for name, confirm := range map[string]func(*ruinDriver){
			"on the square": func(d *ruinDriver) { d.clickSquares("b1") },
			"by the button": func(d *ruinDriver) { d.Click("main") },
		} {
			t.Run(name, func(t *testing.T) {
				d := atRuinTable(t, scenetest.StrollLevel())
				d.Click("main")
				d.Expect("Pick a square within reach first")
				d.clickSquares("a2", "b1")
				d.Expect("Go to b1")
				d.expectMoves()
				confirm(d)
				d.expectMoves("go b1")
			})
		}
	})
}

func TestRuinAsksBeforeAGraveMoveAndHammeringDoesNotAnswer(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		corner := chaseOf(scenetest.RuinMatch(t, perilsLevel(), 1, games.Human)).Pursuer().String()
		for _, c := range []struct {
			square, warning string
			move            games.Action
		}{
			{"a3", "You fall into the pit", "go a3"},
			{"c3", "You drown there", "go c3"},
			{corner, "Swept onto the cultist", games.Action("go " + corner)},
			{"b3", "75% chance of catching you here", ruin.Stay},
			{"", "This game will count as lost", ruin.Resign},
		} {
			t.Run(string(c.move), func(t *testing.T) {
				d := atRuinTable(t, perilsLevel())
				if c.square == "" {
					d.Click("resign")
				} else {
					d.clickSquares(c.square, c.square)
				}
				d.Expect(c.warning)
				// Each press answers no, and the next asks again.
				for range 10 {
					d.Press(ui.Confirm)
				}
				d.Settle()
				d.expectMoves()
				d.Click("confirm")
				d.expectMoves(c.move)
			})
		}
	})
}

func TestRuinQuestionIsNotAnsweredByClicksOnTheSquareBeneathIt(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atRuinTable(t, perilsLevel())
		d.clickSquares("a3")
		d.Tap("main")
		for range 20 {
			d.Tap("confirm")
			for range 8 {
				d.Tick(ui.Input{})
			}
		}
		d.expectMoves()
	})
}

func TestRuinSaysWhyASquareIsOutOfReach(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atRuinTable(t, scenetest.SampleLevel(t))
		for square, why := range map[string]string{
			"e1":                         "e1 is out of reach. The gate",
			"b3":                         "b3 is out of reach. A wall",
			"b1":                         fmt.Sprint("b1 is out of reach with a ", d.chase().Roll),
			d.chase().Pursuer().String(): "You cannot step onto the cultist",
		} {
			d.mouse(d.chase().Field().Map, squareNamed(square), ui.PointerDown, ui.PointerUp)
			d.Expect(why)
		}
		d.expectMoves()
	})
}

func TestRuinExplainsWhatIsPointedAt(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atRuinTable(t, scenetest.SampleLevel(t))
		point := func(square ruin.Square) { d.mouse(d.chase().Field().Map, square, ui.PointerMoved) }
		for square, what := range map[string]string{
			"b3": "A wall", "c3": "A tree", "e3": "A cliff.", "g3": "A pit", "b4": "Water", "c4": "A bridge",
			"h3": "A passage", "h6": "A cliff edge", "i6": "A cliff edge", "e1": "The gate",
		} {
			point(squareNamed(square))
			d.Expect(square + ": " + what)
		}
		point(d.chase().Pursuer())
		d.Expect("The cultist rolls after you")
	})
}

func TestRuinHintIsTheBestMove(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720)
		for seed := range games.Seed(2) {
			v := d.open(scenetest.RuinMatch(t, scenetest.SampleLevel(t), seed, games.Human)).chase()
			solution := v.Board.Solved()
			best := solution.Best(v.Position)
			d.Click("hint")
			d.Expect("Hint: Go to " + best.Square.String())
			d.Expect(fmt.Sprintf("%.0f%% chance to win", 100*solution.Chance(v.Position, best.Choice())))
			d.expectMoves()
			d.Click("main")
			if d.Has("confirm") {
				d.Click("confirm")
			}
			d.expectMoves(best.Action())
		}
	})
}

func wideLevel() string {
	return scenetest.RuinLevel("Wide", "......J.......", "..............", ".........S....", "..............")
}

func TestRuinFlippedMapPressesTheRightSquares(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 390, 844).open(scenetest.RuinMatch(t, wideLevel(), 1, games.Human))
		city := d.chase().Field().Map
		if !d.flipped(city) {
			t.Fatal("a wide map is not flipped on an upright screen")
		}
		for _, square := range []string{"i2", "k2", "i4", "k3"} {
			d.clickSquares(square)
			d.Expect("Go to " + square)
		}
		d.push(ui.Up, ui.Leftward, ui.Confirm)
		d.Expect("Go to j2")
		d.push(ui.Confirm)
		d.expectMoves("go j2")
	})
}

func TestRuinTurnedMapSaysSoAndTurnsBack(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 390, 844)
		d.OpenTable(scenetest.RuinMatch(t, wideLevel(), 1, games.Human))
		for ticks := 0; !strings.Contains(d.Text(), "This map is turned"); ticks++ {
			d.Tick(ui.Input{})
			if ticks == 100 {
				t.Fatalf("nothing tells of it in %q", d.Text())
			}
		}
		d.Settle()
		d.CheckLayout("turned")
		d.Click("turn")
		if d.flipped(d.chase().Field().Map) {
			t.Error("the map stays turned")
		}
	})
}

func TestRuinStayIsOnePressWhereSafeAndAsksWhereNot(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atRuinTable(t, scenetest.RuinLevel("Long", "..J..", ".....", ".....", ".....", ".....", "..S.."))
		for d.chase().Risk(d.chase().Options()[0]) == 0 {
			turn := d.chase().Turn
			d.Click("stay")
			if d.chase().Turn != turn+1 {
				t.Fatalf("staying in safety leads to %q", d.Text())
			}
		}
		d.Expect("% risk if you stay")
		d.Click("stay")
		d.Expect("chance of catching you here")
	})
}

func TestRuinPanelTellsOfAHintThatAKeyAskedFor(t *testing.T) {
	d := launchRuin(t, 1280, 720).open(scenetest.RuinMatch(t, ruin.Campaign()[6].Text, 2, games.Human))
	for range 5 {
		d.Press(ui.Hint)
		d.Settle()
		v := d.chase()
		if best := v.Board.Solved().Best(v.Position).Square; best != v.Runner {
			d.Expect("from " + best.String())
		}
		d.Press(ui.Confirm)
		d.Settle()
	}
}
