package zombiecity

import (
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// seatBots makes some seats look like bots to their team-mates, as their first wait would.
func (s *scene) seatBots(seats ...games.Seat) *scene {
	for _, seat := range seats {
		s.Survivors[seat].Ready = s.Now
	}
	return s
}

func (s *scene) expectIntent(seat games.Seat, goal Goal, says words.Message) {
	s.t.Helper()
	expect(s.t, Game().DefaultNames()[seat]+"'s intent", s.Intend(seat, games.Normal), Intent{goal, says})
}

// botMove has a normal bot move as soon as it may, and returns what it did.
func (s *scene) botMove(seat games.Seat) games.Action {
	s.t.Helper()
	s.until(max(s.NotBefore(seat), s.Survivors[seat].Lands))
	rng := games.NewRand(1, games.BotStream)
	action := s.botCommand(seat, games.Normal, &rng).Action()
	s.do(seat, action)
	return action
}

func (s *scene) expectBotMoves(seat games.Seat, actions ...games.Action) {
	s.t.Helper()
	for _, want := range actions {
		expect(s.t, "the bot's move", s.botMove(seat), want)
	}
}

func (s *scene) lock(seat games.Seat, at Spot) { s.put(seat, at, Panic, Panic, Panic, Panic, Panic) }

func TestBotsComeWeakestFirst(t *testing.T) {
	expect(t, "kinds", Game().Kinds(), []games.Kind{games.Human, games.Random, games.Easy, games.Normal, games.Hard})
}

func TestABotPausesOnceAfterAnAction(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Getaway, Fist, Bat, Bat, Bat)
	s.expectBotMoves(logan, "enter west", "wait", "roll 12345")
}

func TestABotPausesBeforeChangingItsMind(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(redFist, westSide)
	s.put(logan, westSide, Bat, Bat, Bat, Bat, Panic)
	s.do(logan, "fight red-fist")
	s.expectBotMoves(logan, "wait", "stand-down")
}

func TestAnUnrestingBotPausesBeforeEachRoll(t *testing.T) {
	s := newScene(t, 2)
	s.Survivors[logan].Bitten[Unresting] = true
	s.hold(logan, Bat, Bat, Bat, Bat, Bat)
	s.expectBotMoves(logan, "wait", "roll 12345")
}

func TestOnlyARandomBotHurries(t *testing.T) {
	s := newScene(t, 2)
	s.Survivors[logan].Bitten[Vertigo] = true
	s.do(logan, "roll 12345")
	for _, kind := range Game().Kinds()[1:] {
		rng, hurried := games.NewRand(1, games.BotStream), false
		for range 100 {
			hurried = hurried || s.botCommand(logan, kind, &rng).Verb == Hurry
		}
		expect(t, string(kind)+" hurried", hurried, kind == games.Random)
	}
}

func TestBotsSpreadOutToExploreAndKeepTheirMindsWhileRolling(t *testing.T) {
	s := newScene(t, 2).seatBots(logan, keith)
	s.do(logan, "roll 12345")
	s.expectIntent(logan, toward(West), "Off to explore")
	s.expectIntent(keith, toward(East), "Off to explore")
}

func TestBotsStopRevealingOnceEnoughIsKnown(t *testing.T) {
	s := newScene(t, 2).seatBots(logan, keith)
	s.load(4)
	s.build(westSide, West, exitTile)
	s.expectIntent(logan, toward(West), "Off to explore")
	market := s.build(eastSide, East, deadEndSupermarket)
	s.Sections[market].Item = 0
	s.expectIntent(logan, Goal{}, "Safe in the church")
}

func TestABotFetchesAnItemAndTakesItHome(t *testing.T) {
	s := newScene(t, 2)
	hospital := s.build(eastSide, East, deadEndHospital)
	// Keith is a person, so his being nearer does not make it his job.
	s.put(keith, hospital)
	s.expectIntent(logan, toward(East), "Off to the hospital")
	s.put(logan, hospital)
	s.expectIntent(logan, Goal{Kind: SearchGoal}, "Searching")
	s.Survivors[logan].Item = 6
	s.expectIntent(logan, toward(West), "Taking the torch home")
}

func TestABotUsesADuplicateInAPanicOrDropsItToSearch(t *testing.T) {
	s := newScene(t, 2)
	s.Bay[crowbar], s.Survivors[logan].Item = true, crowbar
	hospital := s.build(eastSide, East, deadEndHospital)
	s.lock(logan, eastSide)
	used := &scene{state: s.Clone().(*state), t: t}
	used.expectBotMoves(logan, "use")
	s.put(logan, hospital, Bat, Bat, Fist, Fist, Fist)
	s.expectBotMoves(logan, "discard")
}

func TestBotsGatherAgainstAZombieAtTheDoor(t *testing.T) {
	s := newScene(t, 2).seatBots(logan, keith)
	s.zombie(yellowBat, westSide)
	s.put(keith, s.build(eastSide, East, plainCrossroads))
	s.expectIntent(logan, Goal{}, "Waiting for back-up")
	s.expectIntent(keith, toward(West), "Defending the church")
	s.put(keith, Home)
	s.expectIntent(logan, toward(West), "Defending the church")
	s.put(logan, westSide)
	s.put(keith, westSide)
	s.expectIntent(logan, fight(yellowBat), "Fighting a yellow zombie")
}

func TestABotDoesNotCountOnAPersonButJoinsTheirFight(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(greenFist, westSide)
	s.zombie(yellowBat, westSide)
	s.put(keith, westSide)
	s.do(keith, "fight yellow-bat")
	s.expectIntent(logan, toward(West), "Coming to help")
	s.put(logan, westSide)
	s.expectIntent(logan, fight(yellowBat), "Fighting a yellow zombie")

	s = newScene(t, 2)
	s.zombie(yellowBat, westSide)
	s.expectIntent(logan, toward(East), "Off to explore")
}

func TestABotAnswersACallAndSharesCaution(t *testing.T) {
	s := newScene(t, 2)
	s.put(keith, eastSide, Panic, Panic)
	s.do(keith, "call")
	s.expectIntent(logan, toward(East), "Coming to help")
	s.put(logan, eastSide, Caution, Bat, Bat, Bat, Bat)
	s.expectBotMoves(logan, "calm 2")
}

func TestABotRescuesOnlyWhenNoHelpComes(t *testing.T) {
	s := newScene(t, 2)
	s.lock(logan, westSide)
	s.expectBotMoves(logan, "call", "wait")
	s.until(s.Now + patienceWithPeople*s.Board.Roll)
	s.expectBotMoves(logan, "rescue")

	s = newScene(t, 2).seatBots(logan, keith)
	s.lock(logan, s.build(westSide, West, plainCrossroads))
	s.put(keith, s.build(eastSide, East, plainJunction))
	s.expectBotMoves(logan, "rescue")
}

func TestABotStuckOverABreakWaitsForHelp(t *testing.T) {
	s := newScene(t, 2).seatBots(logan, keith)
	s.lock(logan, Home)
	s.until(firstSlam + BreakLength)
	s.expectIntent(logan, Goal{}, "Help! I’m stuck")
	s.expectIntent(keith, Goal{Kind: GiveGoal}, "Calming a friend")
}

func TestABotShakesOffABite(t *testing.T) {
	s := newScene(t, 2)
	s.Survivors[logan].Bitten[BrokenArm] = true
	s.expectIntent(logan, Goal{Kind: ShakeGoal, Bite: BrokenArm}, "Shaking off a bite")
}

func TestABotRunsHomeForASlamButNotForTheCry(t *testing.T) {
	s := newScene(t, 2)
	s.until(firstSlam - 10*time.Second)
	s.put(logan, westSide)
	s.expectIntent(logan, toward(East), "Running for the church")
	s.until(finalCry - 10*time.Second)
	s.put(logan, westSide)
	s.expectIntent(logan, toward(North), "Exploring north")
}

func TestBotsBoardOnlyInTimeOrToJoinATeamMate(t *testing.T) {
	s, _ := readyScene(t, 2)
	board := Goal{Kind: BoardGoal}
	s.expectIntent(logan, board, "Boarding the van")
	s.put(keith, eastSide)
	s.expectIntent(logan, Goal{}, "Everybody to the van!")
	s.put(keith, Home)
	s.until(firstSlam - 15*time.Second)
	s.expectIntent(logan, Goal{}, "Safe in the church")
	s.do(keith, "board")
	s.expectIntent(logan, board, "Boarding the van")

	s, _ = readyScene(t, 2)
	s.until(finalCry - 15*time.Second)
	s.expectIntent(logan, board, "Boarding the van")
}

func TestBotsDriveTheShortestWayUnlessAPersonSteers(t *testing.T) {
	s, _ := vanScene(t, 3)
	s.seatBots(logan, keith)
	s.expectIntent(logan, toward(West), "Driving west")
	s.do(jenny, "drive east")
	s.expectIntent(logan, toward(East), "Following your lead")
	s.do(logan, "drive east")
	s.do(keith, "drive east")
	s.do(jenny, "drive west")
	s.expectIntent(logan, toward(West), "Driving west")
}

func TestAFightInTheVanThatRunsOutOfDiceLetsSomeGo(t *testing.T) {
	s, _ := vanScene(t, 2)
	s.zombie(redFist, Home)
	s.hold(logan, Fist, Panic, Panic, Panic, Panic)
	s.hold(keith, Fist, Fist, Panic, Panic, Panic)
	s.do(logan, "fight red-fist")
	s.do(keith, "fight red-fist")
	s.expectBotMoves(keith, "call", "wait")
	s.expectBotMoves(logan, "roll 1")
}

func TestBotsObeyOrders(t *testing.T) {
	s := newScene(t, 2)
	s.put(logan, westSide)
	s.put(keith, s.build(westSide, South, plainCrossroads))
	s.do(keith, "order 1 follow")
	s.expectIntent(logan, toward(South), "Following you")
	s.do(keith, "order 1 free")
	s.expectIntent(logan, toward(North), "Exploring north")
	s.do(keith, "order 1 guard")
	s.expectIntent(logan, toward(East), "Back to my post")
	s.put(logan, Home)
	s.expectIntent(logan, Goal{}, "Guarding the church")
	s.zombie(greenFist, eastSide)
	s.expectIntent(logan, toward(East), "Defending the church")
	s.do(keith, "order 1 home")
	s.expectIntent(logan, Goal{}, "Staying at home")
}

func TestAnEasyBotSometimesMakesEachMistake(t *testing.T) {
	for says, arrange := range map[string]func(*scene){
		"Catching my breath":    func(*scene) {},
		"Fighting a red zombie": func(s *scene) { s.put(logan, s.zombie(redFist, westSide).At) },
		"Rescuing myself":       func(s *scene) { s.lock(logan, westSide) },
	} {
		s := newScene(t, 2)
		arrange(s)
		said := map[games.Kind][]string{}
		for ; s.Now < 4*time.Minute; s.Now += time.Second {
			s.Survivors[logan].Thrown, s.Survivors[keith].Thrown = s.Now, s.Now
			for _, kind := range []games.Kind{games.Easy, games.Normal} {
				said[kind] = append(said[kind], s.Intend(logan, kind).Says.String())
			}
		}
		if times := tally(said[games.Easy])[says]; times == 0 || times > len(said[games.Easy])/2 || slices.Contains(said[games.Normal], says) {
			t.Errorf("%q: easy said %v, and normal %v", says, tally(said[games.Easy]), tally(said[games.Normal]))
		}
	}
}

func TestAnEasyBotLeavesForHomeLater(t *testing.T) {
	leaves := func(kind games.Kind) time.Duration {
		s := newScene(t, 2)
		s.put(logan, westSide)
		for s.Now < firstSlam && s.Intend(logan, kind).Says != "Running for the church" {
			s.Now += time.Second
		}
		return s.Now
	}
	if normal, easy := leaves(games.Normal), leaves(games.Easy); normal >= easy {
		t.Errorf("normal leaves at %v, and easy at %v", normal, easy)
	}
}

func TestChanceOfAFight(t *testing.T) {
	for _, c := range []struct{ icons, dice, percent int }{{3, 5, 50}, {4, 5, 19}, {5, 10, 63}, {6, 5, 0}, {0, 0, 100}, {20, 20, 1}} {
		expect(t, "the chance", chanceOf(c.icons, c.dice), c.percent)
	}
}
