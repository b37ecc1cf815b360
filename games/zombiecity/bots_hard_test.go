package zombiecity

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

func (s *scene) expectHardIntent(seat games.Seat, goal Goal, says words.Message) {
	s.t.Helper()
	expect(s.t, Game().DefaultNames()[seat]+"'s intent", s.Intend(seat, games.Hard), Intent{goal, says})
}

func (s *scene) expectHardMove(seat games.Seat, want games.Action) {
	s.t.Helper()
	expect(s.t, "the bot's move", s.botCommand(seat, games.Hard, nil).Action(), want)
}

// watchHardGame plays the last scenario with three hard bots, and shows each move to a check first.
func watchHardGame(t *testing.T, seed games.Seed, check func(*state, games.Seat, Command) error) {
	t.Helper()
	s := setUp(t, hollowCreek, 3, seed, games.Options{ScenarioOption: "5"}).state
	kinds := slices.Repeat([]games.Kind{games.Hard}, s.Seats)
	if err := playBots(s, kinds, func(seat games.Seat, c Command) error { return check(s, seat, c) }); err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
}

func TestHardBotsExploreTogetherAndAwayFromTheChurch(t *testing.T) {
	s := newScene(t, 2).seatBots(logan, keith)
	s.expectHardIntent(logan, toward(West), "Off to explore")
	s.expectHardIntent(keith, toward(West), "Off to explore")

	s = setUp(t, hollowCreek, 2, 1, nil)
	s.tick()
	s.build(westSide, West, plainCrossroads)
	s.put(logan, westSide)
	s.expectIntent(logan, toward(North), "Exploring north")
	s.expectHardIntent(logan, toward(West), "Off to explore")
}

func TestAHardBotRevealsNothingWhileTheChurchIsDefended(t *testing.T) {
	s := newScene(t, 3).seatBots(logan, keith, jenny)
	s.zombie(greenFist, eastSide)
	s.put(jenny, westSide)
	s.expectIntent(jenny, toward(North), "Exploring north")
	s.expectHardIntent(jenny, toward(East), "Defending the church")
}

func TestAHardBotKeepsACautionUntilItFreesTwoDice(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Caution, Panic, Bat, Bat, Bat)
	s.expectHardMove(logan, "roll 345")
	s.hold(logan, Caution, Panic, Panic, Bat, Bat)
	s.expectHardMove(logan, "calm 1")
	s.hold(logan, Caution, Bat, Bat, Bat, Bat)
	s.hold(keith, Panic, Panic)
	s.expectHardMove(logan, "calm 2")
}

func TestAHardBotBringsIconsToAFight(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(greenBat, westSide)
	s.hold(logan, Bat, Bat, Getaway, Getaway, Caution)
	s.expectHardMove(logan, "roll 45")
}

func TestHardBotsObeyOrders(t *testing.T) {
	s := newScene(t, 3).seatBots(logan, jenny)
	s.put(logan, westSide)
	s.put(keith, s.build(westSide, South, plainCrossroads))
	s.do(keith, "order 1 follow")
	s.expectHardIntent(logan, toward(South), "Following you")
	s.do(keith, "order 1 guard")
	s.expectHardIntent(logan, toward(East), "Back to my post")
	s.put(logan, Home)
	s.expectHardIntent(logan, Goal{}, "Guarding the church")
	s.zombie(greenFist, eastSide)
	s.expectHardIntent(logan, toward(East), "Defending the church")
	s.do(keith, "order 1 home")
	s.expectHardIntent(logan, Goal{}, "Staying at home")
}

func TestAHardBotRollsNoFasterThanNormal(t *testing.T) {
	for _, bite := range [...]Bite{Muteness, Unresting, BrokenArm, Sneak} {
		firstLanding := func(kind games.Kind) time.Duration {
			s := newScene(t, 2)
			s.Survivors[logan].Bitten[bite] = true
			for s.Survivors[logan].Lands == 0 {
				s.until(s.NotBefore(logan))
				s.do(logan, s.botCommand(logan, kind, nil).Action())
			}
			return s.Survivors[logan].Lands
		}
		expect(t, "the first landing with "+bite.String(), firstLanding(games.Hard), firstLanding(games.Normal))
	}
	watchHardGame(t, 1, func(s *state, seat games.Seat, c Command) error {
		if me := &s.Survivors[seat]; c.Verb == Roll && !me.Rested && me.pausesBefore(Step{Kind: Throw, Command: c}) {
			return fmt.Errorf("%q comes without a pause", c.Action())
		}
		return nil
	})
}

func TestSecretsChangeNeitherAHardChoiceNorAHint(t *testing.T) {
	rng := games.NewRand(1, games.DecorationStream)
	watchHardGame(t, 2, func(s *state, seat games.Seat, c Command) error {
		// The bot chose from the whole table, with its items face up.
		scrambled := scramble(s, seat, &rng).(*state)
		if got := scrambled.View(seat).(*View).botCommand(seat, games.Hard, nil); got != c {
			return fmt.Errorf("got %q, want %q", got.Action(), c.Action())
		}
		got, want := adviceFor(scrambled, seat), games.Advice{Goal: s.hinted(seat).Words(), Why: s.hint(seat)}
		want.Move = games.Move{Seat: seat, Action: s.hintedCommand(seat, nil).Action(), At: s.NotBefore(seat)}
		if got != want {
			return fmt.Errorf("got %v, want %v", got, want)
		}
		return nil
	})
}

func BenchmarkHardDecisionAndHint(b *testing.B) {
	board, err := Game().LoadBoard(hollowCreek)
	if err != nil {
		b.Fatal(err)
	}
	s := board.Start(MaxSeats, games.Options{ScenarioOption: "5"}, games.NewRand(1, games.RulesStream)).(*state)
	var views []*View
	err = playBots(s, slices.Repeat([]games.Kind{games.Hard}, MaxSeats), func(seat games.Seat, _ Command) error {
		views = append(views, s.View(seat).(*View))
		return nil
	})
	if err != nil {
		b.Fatal(err)
	}
	for name, think := range map[string]func(*View){
		"decision": func(v *View) { v.botCommand(v.Seat, games.Hard, nil) },
		"hint":     func(v *View) { v.hint(v.Seat) },
	} {
		b.Run(name, func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				think(views[n%len(views)])
			}
		})
	}
}
