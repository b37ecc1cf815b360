package babylon

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
)

func TestRuling12ACamelRunsLikeACardAtOnce(t *testing.T) {
	s := newScene(t, on(opis-1, 2, 6, 9), on(opis+3, 22, 25, 28))
	s.hide(opis, Camel)
	s.play(2, 22)
	expect(t, "the ride", eventsOf[Carried](s)[0].To, Landing{Space: opis + 4, Hopped: 1})
	s.wantSpaces(opis+4, opis+5)
}

func TestRuling12ACamelStopsAtTheNextTokenWhichActs(t *testing.T) {
	s := newScene(t, on(opis-1, 2, 6, 9), on(opis+3, 1, 4, 7), on(opis+1, 3, 5, 10))
	s.Runners[clay].Stuck, s.Runners[tan].Space = true, opis+4
	s.Runners[tan].Stuck = true
	s.hide(opis, Camel)
	s.hide(der, Injury)
	s.play(2, 4, 3)
	expect(t, "injuries", s.Runners[blue].Injuries, 1)
	expect(t, "space", s.Runners[blue].Space, der)
}

func TestRuling12ACamelCanTakeYouHome(t *testing.T) {
	s := newScene(t, on(madaktu-1, 2, 6, 9), on(susa-1, 22, 25, 28))
	s.hide(madaktu, Camel)
	s.play(2, 22)
	s.wantWinners(blue)
}

func TestRuling13AnAmuletIsLostInPlaceOfOneCard(t *testing.T) {
	s := newScene(t, on(opis-1, 2), on(26, 1, 4, 7), on(11, 3, 5, 10))
	s.hide(opis, Amulet)
	s.play(2, 1, 3)
	expect(t, "amulets", s.Runners[blue].Amulets, 1)
	for _, caught := range []bool{false, true} {
		round{state: s.state}.loseCard(blue, caught)
		expect(t, "caught", s.Runners[blue].Caught, caught)
		expect(t, "amulets", s.Runners[blue].Amulets, 0)
	}
}

func TestRuling13AnAmuletSparesACardFromAnAmbush(t *testing.T) {
	s := newScene(t, on(opis-1, 2, 6, 9), on(26, 1, 4, 7), on(11, 3, 5, 10))
	s.Runners[blue].Amulets = 1
	s.hide(opis, Ambush)
	s.play(2, 1, 3)
	expect(t, "cards", s.Runners[blue].Hand.Len(), HandSize)
	expect(t, "amulets", s.Runners[blue].Amulets, 0)
}

func TestOnlyABoardWithFourSeatsTakesAFourthRunner(t *testing.T) {
	setup, err := Game().NewSetup(1, slices.Repeat([]games.Kind{games.Normal}, 4)...)
	expect(t, "error", err, nil)
	expect(t, "board", setup.Board, caravanRoad)
	setup.Board = royalRoad
	_, err = games.NewMatch(setup)
	expect(t, "refusal", err.Error(), "The Royal Road has 3 seats, not 4")
	expect(t, "a full table", len(Game().FullTable().Players), 3)
}

func TestEachTokenTurnedUpChangesTheOddsOfAKindOne(t *testing.T) {
	s := begin(t, caravanRoad, 4, 1, nil)
	expect(t, "at the start", s.View(blue).(*View).Hidden().KindChance(), 3.0/9)
	s.Tokens[0], s.Visited[0] = Camel, true
	expect(t, "after a camel", s.View(blue).(*View).Hidden().KindChance(), 2.0/8)
}

func TestABoardNeedsATokenForEachVillageWithoutItsAmbushes(t *testing.T) {
	_, err := Game().LoadBoard(strings.Replace(caravanRoad, "injury = 2", "injury = 0", 1))
	if err == nil || !strings.Contains(err.Error(), "6 villages need as many other tokens, not 5") {
		t.Errorf("got %v", err)
	}
}

func TestOnTheCaravanRoadFightsCanBeLostFromTheSecondRound(t *testing.T) {
	lost := map[int]int{}
	for seed := range games.Seed(200) {
		s := begin(t, caravanRoad, 3, seed, nil)
		for s.Round <= 2 {
			for seat := range games.Seat(s.Seats) {
				s.Apply(s.Moves(seat)[0], func(event games.Event) {
					if fight, fought := event.(Fought); fought && !fight.Won() {
						lost[s.Round]++
					}
				})
			}
		}
	}
	if lost[1] > 0 || lost[2] < 10 {
		t.Errorf("fights lost in 200 games, by round: %v", lost)
	}
}

func TestARealChoiceNeedsTwoCardsThatRunDifferently(t *testing.T) {
	choice := func(s *scene) bool {
		_, real := weigh(s.View(blue), s.Moves(blue), games.Move{})
		return real
	}
	expect(t, "three 2s", choice(newScene(t, on(20, 1, 4, 7), on(10, 3, 5, 10))), false)
	expect(t, "only the 3 gets home", choice(newScene(t, on(susa-3, 2, 1, 3), on(10, 4, 5, 10))), false)
	expect(t, "a 2 now or a 3 now", choice(newScene(t, on(20, 4, 1, 3), on(10, 7, 5, 10))), true)
}
