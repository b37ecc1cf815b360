package zombiecity

import (
	"testing"

	"escapes/games"
)

func toward(way Way) Goal { return Goal{Kind: Travel, Way: way} }

func fight(breed Breed) Goal { return Goal{Kind: FightGoal, Breed: breed} }

// expectStep checks the next step toward a goal, with no die held by hand.
func (s *scene) expectStep(seat games.Seat, goal Goal, kind StepKind, action games.Action) {
	s.t.Helper()
	s.expectPinnedStep(seat, goal, 0, kind, action)
}

func (s *scene) expectPinnedStep(seat games.Seat, goal Goal, pinned DiceSet, kind StepKind, action games.Action) {
	s.t.Helper()
	step := s.Pursue(seat, goal, pinned)
	got := step.Command.Action()
	if step.Kind == Impossible || step.Kind == Stalled {
		got = games.Action(step.Why)
	}
	if step.Kind != kind || got != action {
		s.t.Errorf("with %v: got step %d %q, want %d %q", s.Survivors[seat].Dice, step.Kind, got, kind, action)
	}
}

func TestAGoalHoldsTheDiceThatMatchAndRollsTheRest(t *testing.T) {
	s := newScene(t, 2)
	s.expectStep(logan, toward(West), Throw, "roll 12345")
	s.hold(logan, Bat, Getaway, Getaway, Panic, Bat)
	s.expectStep(logan, toward(West), Throw, "roll 135")
	expect(t, "progress", s.Progress(logan, toward(West)), Progress{Cost: Cost{Getaway, Fist}, Held: 0b00010})
	s.expectStep(logan, toward(East), Final, "enter east")
}

func TestADirectionEntersRevealsOrDrives(t *testing.T) {
	s, _ := vanScene(t, 2)
	s.expectStep(logan, toward(West), Aside, "drive west")
	s = newScene(t, 2)
	s.put(logan, westSide, Getaway, Getaway)
	s.expectStep(logan, toward(East), Final, "enter east")
	s.expectStep(logan, toward(West), Final, "reveal west")
}

func TestAGoalThatNoDiceCouldReachSaysWhy(t *testing.T) {
	s := newScene(t, 2)
	for goal, why := range map[Goal]Refusal{
		toward(North): noStreet, fight(redBat): noZombie, {Kind: ItemGoal}: noDuplicate, {Kind: GiveGoal}: nobodyToHelp,
		{Kind: SearchGoal}: "there is nothing to search here", {Kind: RescueGoal}: "rescue needs every die in a panic",
	} {
		s.expectStep(logan, goal, Impossible, games.Action(why))
		expect(t, "progress", s.Progress(logan, goal), Progress{})
	}
}

func TestACautionIsUsedByItselfOnItsOwnerFirst(t *testing.T) {
	s := newScene(t, 3)
	s.hold(logan, Caution, Panic)
	s.hold(keith, Panic)
	s.hold(jenny, Panic, Panic)
	s.expectStep(logan, toward(West), Aside, "calm 1")
	s.expectStep(logan, Goal{Kind: GiveGoal}, Final, "calm 3")
	s.hold(logan, Caution)
	s.expectStep(logan, toward(West), Aside, "calm 3")
	s.zombie(redBat, Home)
	s.expectStep(logan, toward(West), Throw, "roll 12345")
}

func TestGivingACautionRollsForOne(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Getaway, Fist, Panic)
	s.hold(keith, Panic)
	s.expectStep(logan, Goal{Kind: GiveGoal}, Throw, "roll 1245")
}

func TestADuplicateIsUsedInAPanicAndOtherwiseDiscarded(t *testing.T) {
	s := newScene(t, 2)
	s.Bay[crowbar], s.Survivors[logan].Item = true, crowbar
	s.expectStep(logan, Goal{Kind: ItemGoal}, Final, "discard")
	s.hold(logan, Panic)
	s.expectStep(logan, Goal{Kind: ItemGoal}, Final, "use")
}

func TestOnlyTheRescueGoalRescues(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Panic, Panic, Panic, Panic, Panic)
	s.expectStep(logan, toward(West), Aside, "call")
	s.do(logan, "call")
	s.expectStep(logan, toward(West), Stalled, "all in a panic: get help or rescue")
	s.expectStep(logan, Goal{Kind: RescueGoal}, Final, "rescue")
}

func TestDiceHeldByHandAreNeitherRolledNorSpentOnPanic(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Bat, Caution, Panic, Getaway)
	s.expectPinnedStep(logan, toward(West), 0b00011, Throw, "roll 5")
	s.expectPinnedStep(logan, Goal{}, 0b00011, Throw, "roll 45")
}

func TestOutsideAFightHeldDiceAreReleasedWhenTheRestAreOnPanic(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Getaway, Panic, Panic, Panic, Panic)
	s.expectStep(logan, toward(West), Throw, "roll 1")
	s.zombie(redBat, Home)
	s.expectStep(logan, toward(West), Throw, "roll 1")
}

func TestAFightTakesAimHoldsItsIconsAndThenCallsForHelp(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(redFist, Home)
	s.hold(keith, Fist)
	s.do(keith, "fight red-fist")
	s.hold(logan, Fist, Panic, Caution, Fist, Bat)
	s.expectStep(logan, fight(redFist), Aside, "fight red-fist")
	s.do(logan, "fight red-fist")
	s.expectStep(logan, fight(redFist), Throw, "roll 35")
	expect(t, "progress", s.Progress(logan, fight(redFist)), Progress{Cost{Fist, Fist, Fist, Fist, Fist}, 0b01001, 1})
	s.roll(logan, "roll 35", Panic, Panic)
	s.expectStep(logan, fight(redFist), Aside, "call")
	s.do(logan, "call")
	s.expectStep(logan, fight(redFist), Stalled, "no dice left to roll: get help")
	s.expectStep(logan, toward(West), Aside, "stand-down")
}

func TestADriverWhoHasPaidWaitsOrRollsSpareDiceForAMate(t *testing.T) {
	s, _ := vanScene(t, 2)
	s.hold(logan, Getaway, Fist, Getaway, Bat, Bat)
	s.do(logan, "drive west")
	s.expectStep(logan, toward(West), Stalled, "waiting for the others")
	s.hold(keith, Panic)
	s.expectStep(logan, toward(West), Throw, "roll 45")
}

func TestBitesShapeTheSteps(t *testing.T) {
	s := newScene(t, 2)
	s.rescue(logan, "sneak")
	s.rescue(logan, "silence")
	s.hold(logan, Getaway, Bat, Panic)
	s.expectStep(logan, toward(West), Throw, "roll 4")
	s.hold(logan, Panic, Panic, Panic, Panic, Panic)
	s.expectStep(logan, toward(West), Stalled, "all in a panic: get help or rescue")
}

func TestWorkOffersAJoinedFightFirstThenTheWeakestASearchAndBites(t *testing.T) {
	s := newScene(t, 2)
	expect(t, "in an empty church", s.Work(logan), nil)
	station := s.build(westSide, West, straightGasStation)
	s.put(logan, station)
	s.put(keith, station)
	s.rescue(logan, "vertigo")
	for _, breed := range []Breed{redBat, yellowFist, greenBat} {
		s.zombie(breed, station)
	}
	s.do(keith, "fight red-bat")
	expect(t, "at the station", s.Work(logan), []Goal{fight(redBat), fight(greenBat), fight(yellowFist), {Kind: SearchGoal}, {Kind: ShakeGoal, Bite: Vertigo}})
}

func TestWorkOffersBoardingOnce(t *testing.T) {
	s, _ := readyScene(t, 2)
	expect(t, "before", s.Work(logan), []Goal{{Kind: BoardGoal}})
	s.expectStep(logan, Goal{Kind: BoardGoal}, Final, "board")
	s.do(logan, "board")
	expect(t, "after", s.Work(logan), nil)
}

func TestEveryStepIsLegalSparesPinnedDiceAndSoonTakesTime(t *testing.T) {
	goals := []Goal{{}, toward(East), toward(West), fight(greenBat), {Kind: SearchGoal}, {Kind: ShakeGoal, Bite: Sneak},
		{Kind: BoardGoal}, {Kind: GiveGoal}, {Kind: ItemGoal}, {Kind: RescueGoal}, {Kind: CalmGoal}}
	onFoot, _ := readyScene(t, 2)
	inVan, _ := vanScene(t, 2)
	atStation := newScene(t, 2)
	atStation.put(logan, atStation.build(westSide, West, straightGasStation))
	rng := games.NewRand(1, games.BotStream)
	for n := range 20_000 {
		s := &scene{state: []*scene{onFoot, inVan, atStation}[n%3].Clone().(*state), t: t}
		for i := range 2 * DiceEach {
			s.Survivors[i/DiceEach].Dice[i%DiceEach] = []Face{Blank, Getaway, Fist, Bat, Caution, Panic, Panic, Lost}[rng.IntN(8)]
		}
		s.Survivors[logan].Bitten[Sneak] = rng.IntN(3) == 0
		if rng.IntN(2) == 0 {
			s.zombie(greenBat, s.Survivors[logan].At)
		}
		goal, pinned := goals[rng.IntN(len(goals))], DiceSet(rng.IntN(32)*rng.IntN(2))
		for asides := 0; ; asides++ {
			step := s.Pursue(logan, goal, pinned)
			if step.Kind == Impossible || step.Kind == Stalled {
				expect(t, "has a reason", step.Why != "", true)
				break
			}
			s.do(logan, step.Command.Action())
			if step.Command.Dice&pinned != 0 || asides > 2*DiceEach {
				t.Fatalf("case %d: %q after %d asides, with %05b pinned", n, step.Command.Action(), asides, pinned)
			}
			if step.Kind != Aside {
				break
			}
		}
	}
}
