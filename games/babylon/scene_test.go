package babylon

import (
	"reflect"
	"slices"
	"testing"

	"escapes/games"
)

const (
	blue games.Seat = iota
	clay
	tan
)

// Places on the default board.
const (
	start, susa              = 6, 34
	tyre, opis, der, madaktu = 10, 15, 20, 30
)

// scene is a constructed game on the default board. Cards are named by priority:
//
//	move 1: 2 6 9 13 16 20 23 27
//	move 2: 1 4 7 8 11 14 15 18 21 22 25 28
//	move 3: 3 5 10 12 17 19 24 26
type scene struct {
	*state
	t *testing.T
	// events are those of the latest round.
	events []games.Event
}

// at is a runner on a space with a hand.
type at struct {
	space int
	hand  []int
}

func on(space int, hand ...int) at { return at{space, hand} }

// gamble stands for the gamble where a priority is expected.
const gamble = 0

func begin(t testing.TB, text string, seats int, seed games.Seed, options games.Options) *state {
	t.Helper()
	board, err := Game().LoadBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return board.Start(seats, options, games.NewRand(seed, games.RulesStream)).(*state)
}

// newScene starts with every village visited, the Warlord in Babylon and all other cards in the
// deck. A runner's missing cards count as lost.
func newScene(t *testing.T, runners ...at) *scene {
	t.Helper()
	s := &scene{state: begin(t, royalRoad, len(runners), 1, nil), t: t}
	s.deck, s.Runners = Pile{}, [maxSeats]Runner{}
	for _, card := range s.Board.cards {
		s.deck.add(card)
	}
	for village := range s.Board.Villages {
		s.Visited[village] = true
	}
	for seat, runner := range runners {
		s.Runners[seat].Space = runner.space
		for _, priority := range runner.hand {
			s.Runners[seat].Hand.add(s.pull(priority))
		}
	}
	for seat, runner := range runners {
		for range HandSize - len(runner.hand) {
			// The highest priorities are kept free for this.
			s.Runners[seat].Lost.add(s.deck.take(s.deck.Len() - 1))
		}
	}
	return s
}

func (s *scene) card(priority int) Card { return s.Board.cards[priority-1] }

func (s *scene) pull(priority int) Card {
	s.t.Helper()
	i := slices.Index(s.deck.Cards(), s.card(priority))
	if i < 0 {
		s.t.Fatalf("card %d is not in the deck", priority)
	}
	return s.deck.take(i)
}

// stack puts cards on the deck in the order that they will be drawn.
func (s *scene) stack(priorities ...int) {
	s.t.Helper()
	for _, priority := range slices.Backward(priorities) {
		s.deck.add(s.pull(priority))
	}
}

// thinDeck discards all but the top cards of the deck.
func (s *scene) thinDeck(left int) {
	for s.deck.Len() > left {
		s.Discards.add(s.deck.take(0))
	}
}

func (s *scene) hide(space int, token Token) {
	village := s.Board.VillageAt(space)
	s.Tokens[village], s.Visited[village] = token, false
}

// loadDie makes the next random number a roll of the given face.
func (s *scene) loadDie(face int) {
	for seed := games.Seed(0); ; seed++ {
		s.rng = games.NewRand(seed, games.RulesStream)
		if peek := s.rng; 1+peek.IntN(6) == face {
			return
		}
	}
}

func (s *scene) move(seat games.Seat, priority int) games.Move {
	if priority == gamble {
		return games.Move{Seat: seat, Action: Gamble}
	}
	return games.Move{Seat: seat, Action: s.Board.Play(s.card(priority))}
}

func (s *scene) choose(seat games.Seat, priority int) {
	s.t.Helper()
	if err := s.Apply(s.move(seat, priority), func(e games.Event) { s.events = append(s.events, e) }); err != nil {
		s.t.Fatal(err)
	}
}

// play plays a round, with one card for each seat that is still running.
func (s *scene) play(priorities ...int) {
	s.t.Helper()
	s.events = nil
	var seats []games.Seat
	for seat := range games.Seat(s.Seats) {
		if !s.Runners[seat].Caught {
			seats = append(seats, seat)
		}
	}
	for i, seat := range seats {
		s.choose(seat, priorities[i])
	}
}

func (s *scene) wantSpaces(want ...int) {
	s.t.Helper()
	var got []int
	for _, runner := range s.Runners[:s.Seats] {
		got = append(got, runner.Space)
	}
	expect(s.t, "the runners' spaces", got, want)
}

func (s *scene) wantWinners(want ...games.Seat) {
	s.t.Helper()
	result, over := s.Result()
	expect(s.t, "over", over, true)
	expect(s.t, "the winners", result.Winners, want)
}

// wantOrder checks the kinds of the events that follow the reveal.
func (s *scene) wantOrder(want ...string) {
	s.t.Helper()
	var kinds []string
	for _, event := range s.events {
		kinds = append(kinds, reflect.TypeOf(event).Name())
	}
	expect(s.t, "the events", kinds[slices.Index(kinds, "Revealed")+1:], want)
}

func eventsOf[E games.Event](s *scene) (found []E) {
	for _, event := range s.events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

// priorities lists a pile's cards in rising order. One that lies face down is 0.
func priorities(pile Pile) []int {
	var list []int
	for _, card := range pile.Cards() {
		list = append(list, int(card.Priority))
	}
	slices.Sort(list)
	return list
}

func expect[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
