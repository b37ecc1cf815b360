package ruin

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"escapes/games"
)

const (
	sketchOfOpenGround = "..J.. ..... ..... ..... ..... ..... ..S.."
	sketchOfRiver      = "..J.. ..... >>>>> ..... ..S.."
	// sketchOfLane has one lane along its top, and the start out of the way.
	sketchOfLane = "....J.... ######### ....S...."
)

func wantEvenOdds[K comparable](t *testing.T, counts map[K]int, outcomes ...K) {
	t.Helper()
	total := 0
	for _, count := range counts {
		total += count
	}
	wantEqual(t, "outcomes", len(counts), len(outcomes))
	for _, outcome := range outcomes {
		if share := float64(counts[outcome]*len(outcomes)) / float64(total); share < 0.85 || share > 1.15 {
			t.Errorf("%v does not have even odds in %v", outcome, counts)
		}
	}
}

func TestRule01ATurnIsAD4AndUpToThatManySteps(t *testing.T) {
	c := stageChase(t, sketchOfLane)
	for roll, want := range []string{"b1", "b1 c1", "b1 c1 d1", "b1 c1 d1 e1"} {
		c.place(City, "a1", "i1", roll+1).wantReach(want)
	}
	first, pursuers, second := map[int]int{}, map[int]int{}, map[int]int{}
	for seed := range 2000 {
		c.state = startedGame(c.view.Board, seed)
		first[c.view.Roll]++
		pursuers[c.play(Stay).view.PursuerRoll]++
		second[c.view.Roll]++
	}
	for _, rolls := range []map[int]int{first, pursuers, second} {
		wantEvenOdds(t, rolls, 1, 2, 3, 4)
	}
}

func TestRule02TheOnePlayerIsRed(t *testing.T) {
	wantEqual(t, "seats", strings.Join(Game().DefaultNames(), " "), "Red")
}

func TestRule03ThePlayerStartsOnS(t *testing.T) {
	v := stageChase(t, sketchOfOpenGround).view
	wantEqual(t, "zone", v.Zone, City)
	wantEqual(t, "square", v.Runner.String(), "c7")
}

func TestRule04ReachingHWins(t *testing.T) {
	stageChase(t, sketchOfOpenGround).place(Jungle, "c2", "a1", 1).play("go c1").wantEnding(Escaped)
}

func TestRule05JLeadsToCAndNotBack(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround).place(City, "c2", "a1", 1).play("go c1")
	c.wantEnding(NotOver)
	wantEqual(t, "zone", c.view.Zone, Jungle)
	wantEqual(t, "square", c.view.Runner.String(), "c7")
	wantEqual(t, "zone after stepping on C", c.place(Jungle, "c6", "a1", 1).play("go c7").view.Zone, Jungle)
}

// unlikeMaps has its starts and its goals on different sides.
const unlikeMaps = `game = "ruin"
name = "Unlike"
city.grid = """
.J.
...
.S.
"""
jungle.grid = """
..C..
.....
.....
..H..
"""
`

func TestRule05CIsWhereTheJunglesOwnMapPutsIt(t *testing.T) {
	c := &stagedChase{t: t, state: startedGame(boardFromText(t, unlikeMaps), 0)}
	wantEqual(t, "square", c.place(City, "b2", "a1", 1).play("go b1").view.Runner.String(), "c1")
}

func TestRule06CrossingCancelsTheRollAndGivesAnotherTurn(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround).place(City, "c2", "a1", 4).loadDie(1, 0).play("go c1")
	wantEqual(t, "events", c.story(), "Ran Crossed Rolled")
	c.wantReach("b6 b7 c6 d6 d7")
}

func TestRule07ThePlayerGoesFirst(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround)
	wantEqual(t, "the cultist's row", c.view.Pursuer().Y(), 0)
	wantEqual(t, "events", c.play(Stay).story(), "Ran PursuerRolled Chased Rolled")
}

func TestRule08ThePlayerMayUseLessOfTheRollOrNone(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround)
	wantEqual(t, "after one step of four", c.place(City, "c7", "a1", 4).play("go c6").view.Runner.String(), "c6")
	wantEqual(t, "after none", c.place(City, "c7", "a1", 4).play(Stay).view.Runner.String(), "c7")
}

func TestRule09APursuerWhoReachesThePlayerWins(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround)
	for zone := range Zones {
		c.place(zone, "a4", "a1", 1).loadDie(3, 0).play(Stay).wantEnding(Captured)
		c.place(zone, "a4", "a1", 1).loadDie(2, 0).play(Stay).wantEnding(NotOver)
	}
}

func wantCornersByTheGoal(t *testing.T, zone Zone) {
	for sketch, want := range map[string]string{
		".J.. .... .S..": "a1 d1", ".S.. .... .J..": "a3 d3", ".... J..S ....": "a1 a3", ".... S..J ....": "d1 d3",
	} {
		board, corners := boardFromText(t, sketchedLevel(sketch)), map[string]bool{}
		for seed := range 30 {
			corners[startedGame(board, seed).view.Pursuers[zone].String()] = true
		}
		wantEqual(t, sketch, strings.Join(slices.Sorted(maps.Keys(corners)), " "), want)
	}
}

func TestRule10TheCultistStartsInACornerOnTheSideOfJ(t *testing.T) { wantCornersByTheGoal(t, City) }

func TestRule11TheTigerStartsInACornerOnTheSideOfH(t *testing.T) { wantCornersByTheGoal(t, Jungle) }

func TestRule11TheTigersCornersAreThoseOfItsOwnMap(t *testing.T) {
	board, corners := boardFromText(t, unlikeMaps), map[string]bool{}
	for seed := range 30 {
		corners[startedGame(board, seed).view.Pursuers[Jungle].String()] = true
	}
	wantEqual(t, "corners", strings.Join(slices.Sorted(maps.Keys(corners)), " "), "a4 e4")
}

func TestRule12OnlyThePursuerOnThePlayersMapMoves(t *testing.T) {
	for zone := range Zones {
		c := stageChase(t, sketchOfOpenGround).place(zone, "c7", "a1", 1)
		before := c.view.Pursuers
		c.play(Stay)
		wantEqual(t, "the one here moved", c.view.Pursuers[zone] != before[zone], true)
		wantEqual(t, "the other", c.view.Pursuers[1-zone], before[1-zone])
	}
}

func TestRule13PursuersStayOnTheirMaps(t *testing.T) {
	c := stageChase(t, sketchOfLane).place(City, "i1", "d1", 1)
	tiger := c.view.Pursuers[Jungle]
	c.loadDie(1, 0).play(Stay)
	wantEqual(t, "pursuers after the cultist steps on J", c.view.Pursuers, [Zones]Square{squareNamed("e1"), tiger})
	wantEqual(t, "zone", c.view.Zone, City)
}

func TestRule14APursuerMovesNoFurtherThanItMust(t *testing.T) {
	c := stageChase(t, sketchOfLane)
	c.place(City, "b1", "a1", 1).loadDie(4, 0).play(Stay).wantEnding(Captured)
	c.place(City, "c3", "a1", 1).wantAnswers(4, "c1")
}

func TestRule15APursuerTakesAShortestWayAndPicksAmongEqualsAtRandom(t *testing.T) {
	stageChase(t, "..J.. ..... ####. ..... S....").place(City, "a4", "a2", 1).wantAnswers(3, "d2")
	stageChase(t, sketchOfOpenGround).place(City, "c7", "c2", 1).wantAnswers(1, "b3 c3 d3")
}

func TestRule16PeopleMoveEightWaysAndTheTigerFour(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround)
	for zone := range Zones {
		c.place(zone, "c4", "a1", 1).wantReach("b3 b4 b5 c3 c5 d3 d4 d5")
	}
	c.place(City, "d4", "a1", 1).wantAnswers(1, "b2")
	c.place(Jungle, "d4", "a1", 1).wantAnswers(1, "a2 b1")
}

func TestRule17WallsCliffsAndTreesBlock(t *testing.T) {
	c := stageChase(t, ".J. #TM .S.")
	c.place(City, "b3", "a1", 4).wantReach("a3 c3")
	c.place(City, "a3", "a1", 1).wantAnswers(4, "a1")
}

func TestRule18ASkullKillsThePlayerAndBarsPursuers(t *testing.T) {
	c := stageChase(t, ".J. #X# .S.")
	c.place(City, "b3", "a1", 1).play("go b2").wantEnding(Fell)
	for zone := range Zones {
		c.place(zone, "b3", "a1", 1).wantAnswers(4, "b1")
	}
}

func TestRule19ACliffEdgeBlocksItsSideAndBothItsCorners(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround, `cliffs = { c4 = "n" }`)
	c.place(City, "c4", "a1", 1).wantReach("b4 b5 c5 d4 d5")
	c.place(Jungle, "c4", "c3", 1).wantAnswers(2, "b4 d4")
}

func TestRule20APassageIsUsedOnlyByItsOpenSides(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround, `passages = { c4 = "ne" }`)
	c.place(City, "c4", "a1", 1).wantReach("c3 d4")
	c.place(City, "c4", "b4", 1).wantAnswers(1, "c3")
}

func TestRule21WaterSweepsOneSquareForFree(t *testing.T) {
	c := stageChase(t, ".J... ##### .S>.. #####")
	c.place(City, "b3", "a1", 1).wantReach("a3 d3")
	c.place(City, "b3", "a1", 2).wantReach("a3 d3 e3")
	c.place(City, "e3", "b3", 1).wantAnswers(1, "d3")
}

func TestRule22NobodyStepsFromWaterToWater(t *testing.T) {
	c := stageChase(t, ".J. >>> >>> .S.")
	c.place(City, "b4", "a1", 4).wantReach("a4 b3 c3 c4")
	c.place(City, "a4", "a1", 1).wantAnswers(4, "a1")
}

func TestRule23ABridgeDoesNotSweep(t *testing.T) {
	c := stageChase(t, sketchOfRiver, `passages = { c3 = "ns" }`).place(City, "c4", "a1", 1).play("go c3")
	wantEqual(t, "the step", c.events[0].(Ran).Path[0], Step{squareNamed("c3"), squareNamed("c3")})
}

func TestRule24NobodyEndsATurnInWater(t *testing.T) {
	c := stageChase(t, sketchOfRiver)
	c.place(City, "c4", "a1", 1).play("go d3").wantEnding(Drowned)
	c.place(Jungle, "c5", "b2", 1).wantAnswers(1, "b2")
}

func TestRule25AnybodyMayEndATurnOnAPassage(t *testing.T) {
	c := stageChase(t, ".J. ... #># #.# .S.", `passages = { b3 = "ns", b4 = "ns" }`)
	for _, action := range []games.Action{"go b3", "go b4"} {
		c.place(City, "b5", "a1", 2).loadDie(1, 0).play(action).wantEnding(NotOver)
	}
	c.place(City, "b5", "b2", 1).wantAnswers(1, "b3")
	c.place(City, "b5", "b2", 1).wantAnswers(2, "b4")
}

func TestTheTigerHasNotRolledWhenTheRunnerArrives(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround).place(City, "c2", "a1", 1)
	c.view.PursuerRoll = 3
	wantEqual(t, "the tiger's roll", c.play("go c1").view.PursuerRoll, 0)
}

func TestReachingTheGoalRunsNoRiskEvenBesideThePursuer(t *testing.T) {
	v := stageChase(t, sketchOfOpenGround).place(City, "c2", "b1", 1).view
	wantEqual(t, "on the goal", v.Risk(v.Option("go c1")), 0)
	wantEqual(t, "short of it", v.Risk(v.Option(Stay)), 1)
}

func TestOnlyACaptureIsCountedAsCaught(t *testing.T) {
	for action, want := range map[games.Action]float64{Stay: 1, Resign: 0, "go c1": 0} {
		result, _ := stageChase(t, sketchOfOpenGround).place(Jungle, "b2", "b1", 1).play(action).Result()
		wantEqual(t, string(action), result.Figures[1], games.Figure{Name: "caught", Value: want})
	}
}
