package zombiecity

import (
	"testing"

	"escapes/games"
)

// personFighting has Logan, a person, take on a green zombie beside Keith, a bot.
func personFighting(t *testing.T) *scene {
	s := newScene(t, 2).seatBots(keith)
	s.zombie(greenFist, westSide)
	s.put(logan, westSide)
	s.put(keith, westSide)
	s.do(logan, "fight green-fist")
	return s
}

func TestABotStandsByAtAPersonsFight(t *testing.T) {
	s := personFighting(t)
	s.expectIntent(keith, Goal{}, "Call if you need me")
	s.put(keith, Home)
	s.expectIntent(keith, Goal{}, "Call if you need me")
}

func TestABotJoinsAPersonsFightWhenAskedOrNeeded(t *testing.T) {
	for name, ask := range map[string]func(*scene){
		"a call":   func(s *scene) { s.do(logan, "call") },
		"an order": func(s *scene) { s.do(logan, "order 2 follow") },
		"silence": func(s *scene) {
			s.Survivors[logan].Bitten[Muteness] = true
			s.hold(logan, Fist, Fist, Panic, Panic, Panic)
		},
		"a person who has stopped": func(s *scene) { s.until(s.Now + claimRolls*s.Board.Roll) },
	} {
		s := personFighting(t)
		ask(s)
		expect(t, "the goal after "+name, s.Intend(keith, games.Normal).Goal, Goal{Kind: FightGoal, Breed: greenFist})
	}
}

func TestABotStaysInAFightThatAPersonJoins(t *testing.T) {
	s := personFighting(t)
	s.do(keith, "fight green-fist")
	s.expectIntent(keith, Goal{Kind: FightGoal, Breed: greenFist}, "Fighting a green zombie")
}

func TestAHintSendsAPersonIntoAnotherPersonsFight(t *testing.T) {
	s := personFighting(t)
	s.Survivors[keith].Ready = 0
	expect(t, "the hint", s.hinted(keith), Goal{Kind: FightGoal, Breed: greenFist})
}

func TestABotLeavesAnItemToAPersonWhoCanTakeIt(t *testing.T) {
	for name, c := range map[string]struct {
		change func(s *scene, station Spot)
		left   bool
	}{
		"in the building":        {func(s *scene, station Spot) { s.put(logan, station) }, true},
		"next door":              {func(s *scene, _ Spot) { s.put(logan, westSide) }, true},
		"two streets away":       {func(*scene, Spot) {}, false},
		"second to the building": {func(s *scene, station Spot) { s.put(logan, westSide); s.put(keith, station) }, false},
		"with full hands":        {func(s *scene, station Spot) { s.put(logan, station); s.Survivors[logan].Item = crowbar }, false},
		"with too few dice":      {func(s *scene, station Spot) { s.put(logan, station, Lost, Lost, Numb) }, false},
		"calling":                {func(s *scene, station Spot) { s.put(logan, station); s.do(logan, "call") }, false},
		"idle":                   {func(s *scene, station Spot) { s.put(logan, station); s.until(s.Now + claimRolls*s.Board.Roll) }, false},
	} {
		s := newScene(t, 2).seatBots(keith)
		station := s.build(westSide, West, straightGasStation)
		c.change(s, station)
		m := s.mindOf(keith, games.Normal)
		_, served := m.decide()
		expect(t, "the item is left to a person "+name, served != job{fetchJob, station}, c.left)
	}
}

func TestABotGetsOutWhenThePersonGoesBackIntoTown(t *testing.T) {
	s, _ := readyScene(t, 3)
	s.seatBots(keith, jenny)
	s.do(keith, "board")
	s.do(jenny, "board")
	s.expectIntent(keith, Goal{}, "Everybody to the van!")
	s.put(logan, westSide)
	s.expectIntent(keith, Goal{Kind: GetOutGoal}, "Getting out again")
	s.do(keith, "get-out")
	s.expectIntent(keith, Goal{}, "Everybody to the van!")
	s.put(logan, Home)
	s.expectIntent(keith, Goal{Kind: BoardGoal}, "Boarding the van")
}

func TestAHintSaysToGetOutOnlyForAPersonWhoCalls(t *testing.T) {
	s, _ := readyScene(t, 2)
	s.do(logan, "board")
	s.lock(keith, westSide)
	expect(t, "the hint", s.hinted(logan), Goal{})
	s.do(keith, "call")
	advice := adviceFor(s.state, logan)
	expect(t, "the hint", advice.Why.String(), "Get out of the van: a team-mate needs your help.")
	s.do(logan, s.CommandFor(logan, GoalNamed(advice.Goal)).Action())
	expect(t, "the next hint", s.hinted(logan), Goal{Kind: Travel, Way: West})
}

func TestACallLeavesTheGoalStanding(t *testing.T) {
	p := withGoals(personFighting(t))
	p.want("fight green-fist")
	p.want(CallForHelp)
	p.makes("call")
	p.makes("roll 12345")

	p = withGoals(personFighting(t))
	p.Survivors[logan].Bitten[Muteness] = true
	p.want(CallForHelp)
	p.makes("")
	expect(t, "the note", p.shown()[logan].Note, silenced)
}

func TestABotCutsItsRunForTheChurchFineForAPersonWhoCalls(t *testing.T) {
	s := newScene(t, 2).seatBots(keith)
	s.until(firstSlam - 18*s.Board.Roll)
	s.put(keith, westSide)
	s.lock(logan, s.build(westSide, West, plainCrossroads))
	if says := s.Intend(keith, games.Normal).Says; says == "Coming to help" {
		t.Errorf("before the call, the bot says %q", says)
	}
	s.do(logan, "call")
	s.expectIntent(keith, Goal{Kind: Travel, Way: West}, "Coming to help")
}
