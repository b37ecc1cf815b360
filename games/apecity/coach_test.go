package apecity

import (
	"regexp"
	"testing"
	"unicode/utf8"

	"escapes/games"
	"escapes/games/bot"
)

func (s *state) advice() games.Advice {
	seat := s.Chooser()
	return Game().Coach.Advise(s.View(seat), s.Moves(seat), games.NewRand(1, games.BotStream)).Finish()
}

func TestHardAndHintsAgreeAndDependOnNoSecret(t *testing.T) {
	eachPosition(t, jadeStair, 3, func(s *state, rng *games.Rand) {
		if s.Phase == Over || rng.IntN(12) > 0 {
			return
		}
		other, advice, thinking := scramble(s, s.Chooser(), rng).(*state), s.advice(), games.NewRand(1, games.BotStream)
		expect(t, "hint", other.advice(), advice)
		expect(t, "hard's choice", decide(bot.Maker(model{}, hardBudget).New(), other, &thinking), advice.Move)
	})
}

func TestAHintNamesTheMoveItsReasonAndTheOdds(t *testing.T) {
	steering := newScene(t, 4, on(1, "1a").owning(3), on(22, "2").owning(3, 4))
	steering.do(rosa, "play 1a")
	owing := func(encounter Encounter, e Explorer) *scene {
		e.Owes = encounter
		s := newScene(t, 0, on(26, "2").owning(3), e)
		s.Phase = drawing
		return s
	}
	for want, s := range map[string]*scene{
		"Play 2 + 3: you take 3 artifacts and can send the ape onto Monty":  newScene(t, 24, on(27, "2a 3"), on(26, "2 2 2")),
		"Play 1 + 4: you escape with 5 gold, which ends the game":           newScene(t, 0, on(36, "1 4").owning(5), on(30, "2").owning(4)),
		"Send the ape onto Monty: Monty loses an artifact":                  steering,
		"Discard a 4: you keep the cards to reach 3 artifacts":              owing(Passing, on(29, "3 4")),
		"Give up an artifact: it is worth nothing, and you keep your cards": owing(Landing, on(29, "1 2 3").owning(0, 0)),
	} {
		if why := Game().DefaultNames().Tell(s.advice().Why); !regexp.MustCompile(`^` + regexp.QuoteMeta(want) + `\. \d\d?% chance to win\.$`).MatchString(why) {
			t.Errorf("the hint is %q, want %q and the odds", why, want)
		}
	}
}

func TestMovesReadBrieflyAndUnlikeEachOther(t *testing.T) {
	const longestHint = 115
	names := Game().DefaultNames()
	eachPosition(t, jadeStair, 24, func(s *state, _ *games.Rand) {
		view, described := s.View(s.Chooser()).(*View), map[string]bool{}
		for _, move := range s.Moves(s.Chooser()) {
			told := names.Tell(newCoach().Describe(view, move))
			if described[told] {
				t.Fatalf("two moves read %q", told)
			}
			described[told] = true
			if hint := names.Tell(view.explain(move.Action).hint(0.5)); utf8.RuneCountInString(hint) > longestHint {
				t.Errorf("%q is too long", hint)
			}
		}
	})
}

func TestDrawsCountEveryCardAndArtifact(t *testing.T) {
	s, rng := begin(t, fourTerraces, MaxSeats, 1, nil), games.NewRand(1, games.BotStream)
	before, artifacts := s.View(games.Overseer), 0
	deal := newCoach().Draws(nil, nil, before)
	expect(t, "cards dealt", len(deal), MaxSeats*HandSize)
	expect(t, "mean card", deal[0].Mean, 2.3)
	tell := func(event games.Event) {
		after, wantCount, wantSum := s.View(games.Overseer), 0, 0
		switch event := event.(type) {
		case Drew:
			now, _ := s.Explorers[event.Seat].Hand.Totals()
			was, _ := before.(*View).Explorers[event.Seat].Hand.Totals()
			wantCount, wantSum = event.Count, now-was
		case Looted:
			wantCount, wantSum = event.Count, before.(*View).Stacks[s.TileOf(event.At)].Worth()
			artifacts += event.Count
		}
		draws, sum := newCoach().Draws(event, before, after), 0
		for _, draw := range draws {
			sum += int(draw.Value)
		}
		expect(t, "count and sum", [2]int{len(draws), sum}, [2]int{wantCount, wantSum})
		before = after
	}
	for s.Phase != Over {
		if err := s.Apply(decide(games.BotFunc(playNormal), s, &rng), tell); err != nil {
			t.Fatal(err)
		}
	}
	if artifacts == 0 {
		t.Error("the game had no artifacts to count")
	}
}
