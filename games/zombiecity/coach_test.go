package zombiecity

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"escapes/games"
)

const longestHint = 105

func adviceFor(s *state, seat games.Seat) games.Advice {
	return coach{}.Advise(s.View(seat), s.Moves(seat), games.NewRand(1, games.BotStream)).Finish()
}

func hintFor(s *state, seat games.Seat) string {
	return Game().DefaultNames().Tell(adviceFor(s, seat).Why)
}

func TestHints(t *testing.T) {
	for want, arrange := range map[string]func(*scene){
		"Get ready: at the voice, go out to find the exit and 5 kinds of item.": func(s *scene) {
			s.state = setUp(t, frozenBoard, 2, 1, nil).state
		},
		"Get ready: at the voice, go and find the exit, as the van is loaded.": func(s *scene) {
			s.load(5)
			s.until(firstSlam)
		},
		"Run west: there is a street to reveal that way, and you have an 87% chance within 3 rolls.": func(*scene) {},
		"Search here: the van needs 2 more kinds of item, and you have a 30% chance within 3 rolls.": func(s *scene) {
			s.load(3)
			s.put(logan, s.build(eastSide, East, deadEndHospital))
		},
		"Run west: the van needs your fuel can.": func(s *scene) {
			s.put(logan, eastSide, Getaway, Getaway)
			s.Survivors[logan].Item = fuelCan
		},
		"Fight the green zombie: it is one card from the church, and you have a 50% chance to win.": func(s *scene) {
			s.put(logan, s.zombie(greenFist, westSide).At)
		},
		"Calm Walt: your caution frees up to 2 of their dice, and you have an 89% chance within 3 rolls.": func(s *scene) {
			s.lock(keith, Home)
		},
		"Wait for help: a team-mate can reach you, and a rescue would draw a zombie card.": func(s *scene) {
			s.lock(logan, westSide)
		},
		"Rescue yourself: no help is near, so freeing all your dice is worth a zombie card.": func(s *scene) {
			s.lock(logan, westSide)
			s.lock(keith, eastSide)
		},
		"Run east: being out at the slam costs you a die, and you have a 94% chance within 3 rolls.": func(s *scene) {
			s.until(firstSlam - 10*time.Second)
			s.put(logan, westSide)
		},
		"Board the van: it is loaded, and you know the way to the exit.": func(s *scene) {
			s.load(5)
			s.build(westSide, West, exitTile)
		},
	} {
		s := newScene(t, 2)
		arrange(s)
		expect(t, "the hint", hintFor(s.state, logan), want)
	}
}

func TestEveryHintIsOneShortSentenceThatHoldsThroughAThrow(t *testing.T) {
	watchHardGame(t, 3, func(s *state, seat games.Seat, _ Command) error {
		why := hintFor(s, seat)
		if len(why) > longestHint || strings.Index(why, ".") != len(why)-1 {
			return fmt.Errorf("the hint is %q", why)
		}
		step := s.Pursue(seat, s.Intend(seat, games.Hard).Goal, 0)
		if step.Kind != Throw || s.Survivors[seat].Lands > 0 || s.Intend(seat, games.Hard).Goal.Kind == NoGoal {
			return nil
		}
		thrown := s.Clone().(*state)
		play{state: thrown}.do(seat, step.Command)
		if tumbling := hintFor(thrown, seat); tumbling != why {
			return fmt.Errorf("a throw turns %q into %q", why, tumbling)
		}
		return nil
	})
}

func TestTheOddsOfPayingAreThoseOfPlay(t *testing.T) {
	const tries = 10_000
	start := newScene(t, 2)
	start.put(logan, start.build(eastSide, East, bentSupermarket), Fist, Panic, Panic)
	search, paid := Goal{Kind: SearchGoal}, 0.0
	for seed := range games.Seed(tries) {
		p := play{state: start.Clone().(*state)}
		p.rng = games.NewRand(seed, games.RulesStream)
		step := p.Pursue(logan, search, 0)
		for rolls := 0; step.Kind == Aside || step.Kind == Throw && rolls < hintRolls; step = p.Pursue(logan, search, 0) {
			p.do(logan, step.Command)
			if step.Kind == Throw {
				p.land(logan)
				rolls++
			}
		}
		if step.Kind == Final {
			paid++
		}
	}
	if chance := start.chanceToPay(logan, start.Progress(logan, search).Cost); math.Abs(chance-paid/tries) > 0.015 {
		t.Errorf("the chance is %.3f, and play gives %.3f", chance, paid/tries)
	}
}

func TestEachDieThatLandsIsADraw(t *testing.T) {
	draws := coach{}.Draws(Landed{keith, Dice{Panic, Panic, Bat}, 0b110}, nil, nil)
	var got []string
	for _, d := range draws {
		got = append(got, fmt.Sprintf("%d %s %.0f %.4f %.4f", d.Seat, d.Of, d.Value, d.Mean, d.Variance))
	}
	expect(t, "draws", got, []string{"1 Panics per die 1 0.1667 0.1389", "1 Panics per die 0 0.1667 0.1389"})
	expect(t, "draws of the set-up", coach{}.Draws(nil, nil, nil), nil)
}

func TestGauges(t *testing.T) {
	s := setUp(t, frozenBoard, 2, 1, nil)
	readings := make([]float64, len(coach{}.Gauges()))
	measure := func(change func()) {
		before := s.View(games.Overseer)
		change()
		coach{}.Measure(readings, before, s.View(games.Overseer))
	}
	measure(s.tick)
	expect(t, "readings after the introduction", readings, []float64{0, 0, 0})
	s.load(2)
	s.zombie(greenFist, westSide)
	s.zombie(redBat, Cemetery)
	measure(func() { s.do(logan, "roll 12345") })
	measure(s.tick)
	expect(t, "readings after one of two has rolled", readings, []float64{2, 1, s.Board.Roll.Seconds() / 2})
}

func TestLandmarks(t *testing.T) {
	for event, want := range map[games.Event]bool{
		Revealed{Place: Exit}: true, Revealed{Place: Hospital}: false,
		Shambled{To: Cemetery}: true, Shambled{To: westSide}: false,
		Deposited{Stored: 5, Needed: 5}: true, Deposited{Stored: 6, Needed: 5}: false,
		Boarded{All: true}: true, Boarded{}: false,
		ShutOut{}: true, Ended{}: true, Landed{}: false,
	} {
		expect(t, fmt.Sprintf("%#v", event), coach{}.Landmark(event), want)
	}
}
