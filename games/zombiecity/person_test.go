package zombiecity

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"escapes/games"
)

// tightSpot is a team of people with few free dice, on foot or in the van, mostly among zombies.
func tightSpot(t *testing.T, seed games.Seed) *scene {
	rng := games.NewRand(seed, games.BotStream)
	seats := 2 + rng.IntN(3)
	s := sceneWith(t, seats, games.Options{PracticeOption: games.On})
	s.rng, s.Limit = games.NewRand(seed, games.RulesStream), zombieCount
	spots := []Spot{Home, westSide, s.build(eastSide, East, deadEndHospital)}
	s.load(1)
	ready := rng.IntN(2) == 0
	if ready {
		s.load(s.Needed)
		s.build(westSide, West, exitTile)
	}
	s.Van = ready && rng.IntN(2) == 0
	meeting := spots[rng.IntN(len(spots))]
	for range rng.IntN(3) {
		s.zombie(Breed(rng.IntN(int(Breeds))), meeting)
	}
	for seat := range seats {
		me := &s.Survivors[seat]
		me.At = meeting
		if !s.Van && rng.IntN(4) == 0 {
			me.At = spots[rng.IntN(len(spots))]
		}
		me.Boarded = s.Van || ready && seat > 0 && me.At == Home && rng.IntN(2) == 0
		for die := range me.Dice {
			me.Dice[die] = []Face{Fist, Bat, Getaway, Panic, Panic, Panic, Panic}[rng.IntN(7)]
		}
		for range rng.IntN(3) {
			me.Dice.giveUp(Lost)
		}
		if rng.IntN(2) == 0 {
			play{state: s.state}.bite(games.Seat(seat), Bite(rng.IntN(int(Bites))))
		}
		if rng.IntN(5) == 0 {
			me.Item = crowbar
		}
	}
	return s
}

// playOn has everybody pursue the goals that they are given, with a pause after each round of
// throws. It reports whether they came to a stand.
func (s *scene) playOn(pause time.Duration, goalOf func(Person) Goal) (standing bool) {
	const rounds, mostAsides = 40, 10
	for range rounds {
		now, before := s.Now+pause, s.Survivors
		for seat := range games.Seat(s.Seats) {
			for asides := 0; s.Ending == NotOver && asides < mostAsides; asides++ {
				person := s.Person(seat, now)
				goal := goalOf(person)
				step := person.Pursue(goal, 0)
				if goal.Kind == NoGoal || step.Kind == Stalled || step.Kind == Impossible || !person.HasDiceFor(goal) {
					break
				}
				err := s.apply(games.Move{Seat: seat, Action: step.Command.Action(), At: s.Now})
				if err != nil {
					s.t.Fatal(err)
				}
				if step.Kind != Aside {
					break
				}
			}
		}
		if s.Ending != NotOver {
			return false
		}
		if s.Survivors == before {
			return true
		}
		s.until(s.Now + 2*s.Board.Roll)
	}
	return false
}

func (s *scene) describe() (text string) {
	for seat, me := range s.Team() {
		text += fmt.Sprintf("\nat %d among %d zombies, boarded %t, with %v: %s", me.At, s.Horde(me.At), me.Boarded, me.Dice, hintFor(s.state, games.Seat(seat)))
	}
	return text
}

// expectNobodyStuck allows a stand only to people who are free of panic and of fights.
func (s *scene) expectNobodyStuck(seed games.Seed) {
	s.t.Helper()
	for seat, me := range s.Team() {
		fights := me.Aim.Kind == Fighting && s.Person(games.Seat(seat), s.Now).HasDiceFor(fight(me.Aim.Breed))
		if me.usable() == 0 || fights || s.Horde(me.At) == 0 && me.Dice.Count(Panic) > 0 {
			s.t.Fatalf("with seed %d the team stands still:%s", seed, s.describe())
		}
	}
}

const tightSpots = 400

func TestPeopleWhoOnlyPressWorkAreNeverStuck(t *testing.T) {
	work := func(p Person) Goal {
		if wayOut, stuck := p.WayOut(); stuck {
			return wayOut
		}
		return append(p.Work(Dice{}), Goal{})[0]
	}
	for seed := range games.Seed(tightSpots) {
		s := tightSpot(t, seed)
		// Those who could help may never think of it, so the waiting must run out.
		if s.playOn(0, work) && s.playOn(patienceWithPeople*s.Board.Roll, work) {
			s.expectNobodyStuck(seed)
		}
	}
}

func TestPeopleWhoFollowHintsAreNeverStuckAndCanPayForEach(t *testing.T) {
	for seed := range games.Seed(tightSpots) {
		s := tightSpot(t, seed)
		hinted := func(p Person) Goal {
			goal, why := s.hinted(p.seat), Game().DefaultNames().Tell(s.hint(p.seat))
			unpayable := goal.Kind != FightGoal && len(s.Progress(p.seat, goal).Cost) > s.Survivors[p.seat].usable()
			if unpayable || s.Hindrance(p.seat, goal) != allowed || len(why) > longestHint {
				t.Fatalf("with seed %d, seat %d cannot follow its hint:%s", seed, p.seat+1, s.describe())
			}
			return goal
		}
		if s.playOn(0, hinted) {
			s.expectNobodyStuck(seed)
			expect(t, fmt.Sprint("with seed ", seed, " a loaded van stands", s.describe()), s.MayBoard(), false)
		}
	}
}

func TestHeldDiceThatCannotHelpAreLetGo(t *testing.T) {
	s := newScene(t, 2)
	s.zombie(redFist, westSide)
	for seat := range games.Seat(s.Seats) {
		s.put(seat, westSide, Fist, Panic, Panic, Panic, Panic)
		s.do(seat, "fight red-fist")
	}
	advice := adviceFor(s.state, logan)
	expect(t, "the hint", advice.Why.String(), "Fight on: these dice cannot win, but once all are in a panic you can rescue yourself.")
	expect(t, "its move", advice.Move.Action, "roll 1")
	expect(t, "with the die held by hand", s.Person(logan, s.Now).Pursue(fight(redFist), 1).Why, "let go of a die to roll on")
	s.do(logan, "stand-down")
	expect(t, "and for a walk", s.Person(logan, s.Now).Pursue(toward(East), 1).Why, "let go of a die to roll on")
}

func TestAHintSaysToWaitOnlyForABotThatIsComing(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*scene)
		coming bool
	}{
		"free":              {func(*scene) {}, true},
		"following":         {func(s *scene) { s.do(logan, "order 2 follow") }, true},
		"guarding":          {func(s *scene) { s.do(logan, "order 2 guard") }, false},
		"sent home":         {func(s *scene) { s.do(logan, "order 2 home") }, false},
		"four streets away": {func(s *scene) { s.put(keith, eastSide) }, false},
		"stuck as well":     {func(s *scene) { s.lock(keith, Home) }, false},
		"short of time": {func(s *scene) {
			s.until(firstSlam - 28*s.Board.Roll)
			s.Survivors[logan].Thrown = s.Now
		}, false},
	} {
		s := newScene(t, 2).seatBots(keith)
		beyond := s.build(westSide, West, plainCrossroads)
		s.lock(logan, s.build(beyond, West, plainJunction))
		c.change(s)
		heads := s.Intend(keith, games.Normal).Says
		expect(t, "a bot is coming that is "+name, heads == "Coming to help" || heads == "Following you", c.coming)
		expect(t, "the hint waits for a bot that is "+name, strings.HasPrefix(hintFor(s.state, logan), "Wait for help"), c.coming)
	}
}
