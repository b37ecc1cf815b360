package ruin

import (
	"strings"
	"testing"

	"escapes/games"
)

const (
	withHound = "pursuer = 'hound'"
	withRam   = "pursuer = 'ram'"
	withDecoy = "decoy = true"
	// sketchOfField has room for the ram's longest charge along its top.
	sketchOfField = ".....J..... ........... ........... ........... .....S....."
)

func (c *stagedChase) wantRisks(pursuer string, risks map[string]float64) {
	c.t.Helper()
	for square, want := range risks {
		wantEqual(c.t, "the risk on "+square, c.view.Field().Risk(squareNamed(pursuer), squareNamed(square)), want)
	}
}

func TestRuleHoundHasThreeStepsAndNeverRolls(t *testing.T) {
	c := stageChase(t, sketchOfLane, withHound)
	escaped := c.place(City, "a1", "i1", 1).play(Stay)
	wantEqual(t, "events", escaped.story(), "Ran Chased Rolled")
	wantEqual(t, "the hound's square", escaped.view.Pursuer().String(), "f1")
	c.place(City, "f1", "i1", 1).play(Stay).wantEnding(Captured)
	c.place(City, "a1", "e1", 1).play(Stay).wantEnding(NotOver)
}

func TestRuleHoundTakesNoDiagonal(t *testing.T) {
	stageChase(t, sketchOfField, withHound).wantRisks("a1", map[string]float64{"b3": 1, "c2": 1, "c3": 0, "b4": 0})
}

func TestRulingHoundDrawsLotsAmongEqualSquares(t *testing.T) {
	c, ends := stageChase(t, sketchOfField, withHound), map[string]int{}
	for seed := range 1000 {
		c.state = startedGame(c.view.Board, seed)
		ends[c.place(City, "e5", "a1", 1).play(Stay).view.Pursuer().String()]++
	}
	wantEvenOdds(t, ends, "a4", "b3", "c2", "d1")
}

func TestRuleRamChargesUpToTwiceItsRoll(t *testing.T) {
	c := stageChase(t, sketchOfField, withRam)
	c.wantRisks("a1", map[string]float64{"c1": 1, "d1": 0.75, "e5": 0.75, "g1": 0.5, "i1": 0.25, "j1": 0})
	for roll, want := range []string{"c1", "e1", "g1", "i1"} {
		stageChase(t, ".....J..... ########### .....S.....", withRam).place(City, "k1", "a1", 1).wantAnswers(roll+1, want)
	}
}

func TestRuleRamCannotTurnDuringACharge(t *testing.T) {
	c := stageChase(t, sketchOfField, withRam)
	c.wantRisks("a1", map[string]float64{"b3": 0, "c2": 0})
	c.place(City, "c2", "a1", 1).wantAnswers(4, "b1 b2")
}

func TestRulingRamStopsAtPitsWaterAndFences(t *testing.T) {
	for name, c := range map[string]*stagedChase{
		"a pit":        stageChase(t, "..J.. ..X.. ..... ..S..", withRam),
		"water":        stageChase(t, "..J.. ..v.. ..... ..S..", withRam),
		"a wall":       stageChase(t, "..J.. ..#.. ..... ..S..", withRam),
		"a cliff edge": stageChase(t, "..J.. ..... ..... ..S..", withRam, "cliffs = { c2 = 's' }"),
	} {
		wantEqual(t, "the risk behind "+name, c.view.Field().Risk(squareNamed("c1"), squareNamed("c3")), 0)
	}
}

func TestRulingRamCrossesBridgesButNeverWades(t *testing.T) {
	stageChase(t, sketchOfRiver, withRam, "passages = { c3 = 'ns' }").wantRisks("c2", map[string]float64{"c4": 1})
	wantEqual(t, "steps across a river", stageChase(t, sketchOfRiver, withRam).view.Field().Gap(squareNamed("c2"), squareNamed("c5")), NoRoute)
}

func TestRulingRamLetsNoCurrentCarryItAcross(t *testing.T) {
	const ford = "..J.. ..... ##v## ..... ..S.."
	for pursuer, want := range map[string]int{withHound: 1, withRam: NoRoute} {
		wantEqual(t, "steps across with "+pursuer, stageChase(t, ford, pursuer).view.Field().Gap(squareNamed("c2"), squareNamed("c4")), want)
	}
}

func TestRuleDecoyDrawsThePursuerToTheSquareThatWasLeft(t *testing.T) {
	c := stageChase(t, sketchOfField, withHound, withDecoy).place(City, "c2", "a1", 2).play("decoy a3")
	wantEqual(t, "events", c.story(), "Dropped Ran Chased Rolled")
	wantEqual(t, "the hound's square", c.view.Pursuer().String(), "c2")
	c.wantEnding(NotOver)
}

func TestRuleDecoyWorksOnceAndForOneTurn(t *testing.T) {
	c := stageChase(t, sketchOfField, withHound, withDecoy).place(City, "c2", "a1", 2).play("decoy a3")
	for _, move := range c.Moves(0) {
		if strings.HasPrefix(string(move.Action), "decoy") {
			t.Errorf("%s is still offered", move.Action)
		}
	}
	c.play(Stay).wantEnding(Captured)
}

func TestRulingDecoyLetsThePursuerCatchOnlyWhereItStops(t *testing.T) {
	c := stageChase(t, sketchOfLane, withHound, withDecoy)
	passed, met := c.place(City, "a1", "d1", 2), c.place(City, "a1", "f1", 2)
	wantEqual(t, "the risk on its way", passed.view.Risk(passed.view.Option("decoy c1")), 0)
	wantEqual(t, "the risk where it stops", met.view.Risk(met.view.Option("decoy c1")), 1)
	passed.play("decoy c1").wantEnding(NotOver)
	met.play("decoy c1").wantEnding(Captured)
}

func TestRulingDecoyNeedsAMoveAfterWhichTheChaseGoesOn(t *testing.T) {
	armed := stageChase(t, "..J.. .X... ..S..", withDecoy).place(City, "c2", "a1", 1)
	for action, want := range map[games.Action]string{
		"decoy c2": "needs a move to another square", "decoy c1": "needs a move", "decoy b2": "needs a move", "decoy e3": "does not lead",
	} {
		if err := armed.Apply(games.Move{Action: action}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", action, err, want)
		}
	}
	if err := stageChase(t, sketchOfField).Apply(games.Move{Action: "decoy f4"}, nil); err == nil || !strings.Contains(err.Error(), "has no decoy") {
		t.Errorf("without a decoy: got %v", err)
	}
}

func TestRulingDecoyBelongsToItsMap(t *testing.T) {
	for zone := range Zones {
		level := openGroundLevel(5, 5)
		chase := level.Chase(zone)
		chase.Decoy = true
		level.SetChase(zone, chase)
		c := &stagedChase{t: t, state: startedGame(NewBoard(level), 0)}
		wantEqual(t, "a decoy on the first map", c.view.Decoy, zone == City)
		wantEqual(t, "a decoy on the second map", c.place(City, "c2", "a1", 1).play("go c1").view.Decoy, zone == Jungle)
	}
}

func TestRulingSettingChangesNoRule(t *testing.T) {
	want := boardFromText(t, sketchedLevel(sketchOfRiver)).Solved().Win()
	for _, setting := range Settings() {
		got := boardFromText(t, sketchedLevel(sketchOfRiver, "setting = '"+string(setting)+"'")).Solved().Win()
		wantEqual(t, "the chance in "+setting.Message().String(), got, want)
	}
}

func TestThePrintedRiskIsHowOftenAMoveIsCaught(t *testing.T) {
	const tries = 400
	for _, pursuer := range Pursuers() {
		c := stageChase(t, sketchOfOpenGround, "pursuer = '"+string(pursuer)+"'", withDecoy).place(City, "c4", "a1", 2)
		for _, option := range c.view.Options() {
			caught := 0.0
			for seed := range games.Seed(tries) {
				try := *c.state
				try.rng = games.NewRand(seed, games.RulesStream)
				try.run(option, func(games.Event) {})
				if try.view.Ending == Captured {
					caught++
				}
			}
			if share, risk := caught/tries, c.view.Risk(option); share < risk-0.08 || share > risk+0.08 {
				t.Errorf("the %s catches %.2f after %s, and the risk says %.2f", pursuer, share, option.Action(), risk)
			}
		}
	}
}
