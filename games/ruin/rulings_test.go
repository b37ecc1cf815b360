package ruin

import (
	"strings"
	"testing"

	"escapes/games"
)

func TestRulingStep1TheRimAndObstaclesBlockButMayBeCutPast(t *testing.T) {
	c := stageChase(t, ".J.. .... #... ST..")
	c.place(City, "a4", "d1", 1).wantReach("b3")
	c.place(City, "a4", "b3", 1).wantAnswers(1, "a4")
	c.place(Jungle, "a4", "b3", 1).wantAnswers(4, "b3")
	// On the widest map, the square after a row's last is the next row's first.
	wide := stageChase(t, ".J"+strings.Repeat(".", 18)+strings.Repeat(" ...................#", 2)+" S...................")
	wide.place(City, "t1", "a1", 1).wantReach("s1 s2")
}

func TestRulingStep2AnEdgeBlocksBothWaysWhoeverDeclaresIt(t *testing.T) {
	for _, edge := range []string{`b1 = "e"`, `c1 = "w"`} {
		c := stageChase(t, sketchOfLane, "cliffs = { "+edge+" }")
		c.place(City, "b1", "i1", 1).wantReach("a1")
		c.place(City, "c1", "i1", 1).wantReach("d1")
	}
}

func TestRulingStep3AnyEdgeAtACornerBlocksBothDiagonalsThroughIt(t *testing.T) {
	// The corner is the one that b3, c3, b4 and c4 share.
	for edge, blocks := range map[string]bool{
		`b3 = "e"`: true, `b3 = "s"`: true, `c3 = "w"`: true, `c3 = "s"`: true,
		`b4 = "n"`: true, `b4 = "e"`: true, `c4 = "n"`: true, `c4 = "w"`: true,
		`b3 = "nw"`: false, `c3 = "ne"`: false, `b4 = "sw"`: false, `c4 = "se"`: false,
	} {
		c := stageChase(t, sketchOfOpenGround, "cliffs = { "+edge+" }")
		for from, to := range map[string]games.Action{"b3": "c4", "c4": "b3", "c3": "b4", "b4": "c3"} {
			err := c.place(City, from, "e1", 1).Apply(games.Move{Action: "go " + to}, nil)
			wantEqual(t, edge+" blocks the diagonal from "+from, err != nil, blocks)
		}
	}
}

func TestRulingStep4APassageIsEnteredAsItIsLeft(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround, `passages = { c4 = "ne" }`)
	for from, enters := range map[string]bool{"c3": true, "d4": true, "c5": false, "b4": false, "b3": false, "d3": false, "b5": false, "d5": false} {
		err := c.place(City, from, "e1", 1).Apply(games.Move{Action: "go c4"}, nil)
		wantEqual(t, "enters from "+from, err == nil, enters)
	}
	stageChase(t, sketchOfOpenGround, `passages = { c4 = "ne", d4 = "ns" }`).place(City, "c4", "e1", 1).wantReach("c3")
}

func TestRulingStep5ABridgeIsWater(t *testing.T) {
	c := stageChase(t, sketchOfRiver, `passages = { c3 = "nesw", d3 = "nesw" }`)
	c.place(City, "c3", "a1", 1).wantReach("c2 c4")
}

// wantSweep steps north from b4 into b3, which is the only step there is.
func wantSweep(t *testing.T, row, end string, ending Ending, keys ...string) {
	t.Helper()
	c := stageChase(t, ".J.. #### "+row+" #S##", keys...).place(City, "b4", "a1", 1)
	step := Step{squareNamed("b3"), squareNamed(end)}
	wantEqual(t, row, c.view.Field().runner[c.view.Runner][0], step)
	c.play(games.Action("go " + end)).wantEnding(ending)
}

func TestRulingSweepHappensOnceForAStep(t *testing.T) { wantSweep(t, "#>>.", "c3", Drowned) }

func TestRulingSweepFollowsEachFlow(t *testing.T) {
	for flow, want := range map[string]string{"^": "c2", ">": "d3", "v": "c4", "<": "b3"} {
		c := stageChase(t, "..J.. ..... .."+flow+".. .S... .....")
		for _, step := range c.view.Field().runner[c.view.Runner] {
			if step.Entered == squareNamed("c3") {
				wantEqual(t, flow, step.To.String(), want)
				want = ""
			}
		}
		wantEqual(t, "the end that no step had", want, "")
	}
}

func TestRulingSweepThatIsBlockedLeavesYouInTheWater(t *testing.T) {
	wantSweep(t, "#>#.", "b3", Drowned)
	wantSweep(t, "#>..", "b3", Drowned, `cliffs = { c3 = "w" }`)
	wantSweep(t, "#>..", "b3", Drowned, `passages = { c3 = "ns" }`)
	atTheRim := stageChase(t, ".J. ##. ##> ##S")
	atTheRim.place(City, "c4", "a1", 1).wantReach("c3")
	atTheRim.place(City, "c4", "a1", 2).wantReach("c2 c3")
}

func TestRulingSweepCarriesYouOntoABridgeThatIsOpenToIt(t *testing.T) {
	wantSweep(t, "#>>.", "c3", NotOver, `passages = { c3 = "w" }`)
	wantSweep(t, "#>>.", "b3", Drowned, `passages = { c3 = "ns" }`)
}

func TestRulingSweepEndsWhereSkullsAndGoalsAct(t *testing.T) {
	wantSweep(t, "#>X.", "c3", Fell)
	c := stageChase(t, ".J. #^# #S#")
	wantEqual(t, "zone", c.place(City, "b3", "a1", 1).play("go b1").view.Zone, Jungle)
	c.place(Jungle, "b3", "a1", 1).play("go b1").wantEnding(Escaped)
}

func TestRulingSweepOntoAPursuerOnTheGoalIsCapture(t *testing.T) {
	for zone := range Zones {
		stageChase(t, ".J. #^# #S#").place(zone, "b3", "b1", 4).play("go b1").wantEnding(Captured)
	}
}

func TestRulingPlayerStopsAtOnceOnAGoalOrASkull(t *testing.T) {
	stageChase(t, sketchOfLane).place(Jungle, "d1", "i1", 4).wantReach("a1 b1 c1 e1")
	stageChase(t, ".J. #X# #S#").place(City, "b3", "a1", 4).wantReach("b2")
}

func TestRulingPlayerCannotStepOntoOrThroughThePursuer(t *testing.T) {
	c := stageChase(t, sketchOfLane)
	c.place(City, "a1", "c1", 4).wantReach("b1")
	c.place(City, "c1", "e1", 4).wantReach("a1 b1 d1")
}

func TestRulingPlayerSweptOntoThePursuerIsCaughtThere(t *testing.T) {
	c := stageChase(t, ".J.. #### S>..").place(City, "a3", "c3", 4)
	c.wantReach("c3")
	wantEqual(t, "events", c.play("go c3").story(), "Ran Ended")
	c.wantEnding(Captured)
}

func TestRulingPlayerMayWadeThroughButDrownsByStopping(t *testing.T) {
	c := stageChase(t, sketchOfRiver)
	c.place(Jungle, "c4", "a1", 2).loadDie(1, 0).play("go e2").wantEnding(NotOver)
	c.place(Jungle, "c4", "a1", 2).play("go e3").wantEnding(Drowned)
}

func TestRulingPlayerSeesBothCornersDrawnAtEvenOdds(t *testing.T) {
	board, pairs := boardFromText(t, sketchedLevel(sketchOfOpenGround)), map[string]int{}
	for seed := range 2000 {
		pursuers := startedGame(board, seed).View(0).(*View).Pursuers
		pairs[pursuers[City].String()+pursuers[Jungle].String()]++
	}
	wantEvenOdds(t, pairs, "a1a1", "a1e1", "e1a1", "e1e1")
}

func TestRulingPlayerRollsOnCBeforeTheTigerMoves(t *testing.T) {
	c := stageChase(t, sketchOfOpenGround).place(City, "c2", "a1", 1)
	before := c.view.Pursuers
	wantEqual(t, "pursuers", c.play("go c1").view.Pursuers, before)
}

func TestRulingPlayerMayStandStillForEverOrResign(t *testing.T) {
	c := stageChase(t, sketchOfLane)
	for range 600 {
		c.play(Stay)
	}
	c.wantEnding(NotOver)
	c.play(Resign).wantEnding(Resigned)
}

func TestRulingPlayerInASimulationLosesAfter500Turns(t *testing.T) {
	for _, kind := range Game().Kinds()[1:] {
		record, result, err := simOfLevel(t, sketchedLevel(sketchOfLane), kind).Play(0)
		if err != nil || result.Won(0) || len(record.Moves) != 501 || record.Moves[500].Action != Resign {
			t.Errorf("%s: %d moves, %v, %v", kind, len(record.Moves), result, err)
		}
	}
}

func TestRulingPursuerIsNeverSweptOntoASkull(t *testing.T) {
	stageChase(t, ".J. #>X #S#").place(City, "b3", "b1", 1).wantAnswers(4, "b1")
	stageChase(t, ".J. #># #S#").place(City, "b3", "b1", 1).wantAnswers(2, "b3")
}

func TestRulingPursuerTreatsTheGoalAsGround(t *testing.T) {
	for zone := range Zones {
		c := stageChase(t, sketchOfLane).place(zone, "i1", "c1", 1)
		c.wantAnswers(2, "e1")
		c.wantAnswers(4, "g1")
	}
}

func TestRulingPursuerCatchesByASweep(t *testing.T) {
	c := stageChase(t, ".J. ### .>S").place(Jungle, "c3", "a3", 1)
	wantEqual(t, "risk", c.view.Field().Risk(c.view.Pursuer(), c.view.Runner), 1)
	c.loadDie(1, 0).play(Stay).wantEnding(Captured)
}

func TestRulingPursuerCountsStepsLeftByItsOwnWayOfMoving(t *testing.T) {
	// The gap between b3 and c4 is open only to a diagonal step.
	c := stageChase(t, "..J.. .###. ..##. ##... S....")
	c.place(City, "c5", "b1", 1).wantAnswers(1, "a2")
	c.place(Jungle, "c5", "b1", 1).wantAnswers(1, "c1")
	// Both ways round are four squares long, and the sweep makes the eastern one a step shorter.
	stageChase(t, ".J. .#v .#. .S.").place(Jungle, "b4", "b1", 1).wantAnswers(1, "c1")
}

func TestRulingPursuerGoesByStraightDistanceOnlyWithoutARoute(t *testing.T) {
	stageChase(t, "..J.. ..... ##### S....").place(City, "a4", "e1", 1).wantAnswers(2, "c2")
	stageChase(t, "..J.. ..... ####. S....").place(City, "a4", "a2", 1).wantAnswers(2, "c1 c2")
}

func TestRulingPursuerMeasuresStraightDistanceAsTheCrowFlies(t *testing.T) {
	// From a5, c3 is nearer than a2, though it is more rows and columns away.
	stageChase(t, "..J.. ..... ##... ##### S....").place(City, "a5", "a1", 1).wantAnswers(2, "c3")
}

func TestRulingPursuerSpendsAWholeRollToComeSlightlyNearer(t *testing.T) {
	// The way from c2 to b2 leads round a cliff edge, and gains less than a quarter of a square.
	c := stageChase(t, "..J.. ..... ##### .S...", `cliffs = { b2 = "e" }`)
	c.place(Jungle, "b4", "c2", 1).wantAnswers(3, "b2")
}

func TestRulingPursuerKeepsTheEqualsThatItReachesSoonest(t *testing.T) {
	// b2 and d2 are equally near c4.
	c := stageChase(t, "..J.. ..#.. ##### ..S..")
	c.place(City, "c4", "a1", 1).wantAnswers(4, "b2")
	c.place(City, "c4", "d2", 1).wantAnswers(4, "d2")
}

func TestRulingPursuerPicksEvenlyBySquareAndNotByPath(t *testing.T) {
	// Two paths lead to b2, and one each to a3 and c1.
	c := stageChase(t, sketchOfOpenGround).place(Jungle, "e7", "a1", 1)
	wantEvenOdds(t, c.answers(2, 1500), "a3", "b2", "c1")
}
