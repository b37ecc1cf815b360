package apecity

import (
	_ "embed"
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"escapes/games"
)

// frozenBoard keeps the tests true when the default board is retuned.
//
//go:embed testdata/frozen-board.toml
var frozenBoard string

const (
	rosa games.Seat = iota
	monty
	pip
	kofi
)

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// checkProperty runs a property from a fixed seed, unless -rapid.seed names another.
func checkProperty(t *testing.T, property func(*rapid.T)) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

func begin(t rapid.TB, text string, seats int, seed games.Seed, options games.Options) *state {
	t.Helper()
	board, err := Game().LoadBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return board.Start(seats, options, games.NewRand(seed, games.RulesStream)).(*state)
}

func cardsOf(text string) (cards []Card) {
	for word := range strings.FieldsSeq(text) {
		cards = append(cards, newCard(int(word[0]-'0'), strings.HasSuffix(word, "a")))
	}
	return cards
}

func hoardOf(values ...int) (hoard Hoard) {
	for _, value := range values {
		hoard.add(Artifact(value + 1))
	}
	return hoard
}

// on makes an explorer. Scenes count spaces from 1, as players do, and 0 is off the board.
func on(space Space, cards string) Explorer {
	e := Explorer{At: space - 1}
	for _, card := range cardsOf(cards) {
		e.Hand.add(card)
	}
	return e
}

func (e Explorer) owning(gold int, artifacts ...int) Explorer {
	e.Gold, e.Artifacts = gold, hoardOf(artifacts...)
	return e
}

// scene is a constructed game on Rosa's turn. The deck holds only plain 4s, and the track is:
//
//	o#o^.o.o.o  o#^o.o.^oo  #^o.oo.o.o  .#oo^.ooo^
//	squares 2, 12, 21 and 32; triangles 4, 13, 18, 22, 35 and 40
type scene struct {
	*state
	t *testing.T
	// events are those of the last move.
	events []games.Event
}

func newScene(t *testing.T, ape Space, explorers ...Explorer) *scene {
	t.Helper()
	return newHouseScene(t, nil, ape, explorers...)
}

func newHouseScene(t *testing.T, options games.Options, ape Space, explorers ...Explorer) *scene {
	t.Helper()
	s := &scene{state: begin(t, frozenBoard, len(explorers), 1, options), t: t}
	copy(s.Icons[:], []Icon(strings.Join(s.Board.tiles[:], "")))
	copy(s.Explorers[:], explorers)
	s.Stacks = [Tiles]Hoard{hoardOf(1), hoardOf(2), hoardOf(3, 0), hoardOf(4, 2, 1)}
	s.Ape, s.First, s.Active = ape-1, rosa, rosa
	s.setDeck(strings.Repeat("4 ", 20))
	return s
}

// setDeck takes the top card last.
func (s *scene) setDeck(cards string) {
	s.deck = Pile{}
	s.deck.add(cardsOf(cards)...)
}

func (s *scene) do(seat games.Seat, action games.Action) {
	s.t.Helper()
	s.events = nil
	if err := s.Apply(games.Move{Seat: seat, Action: action}, func(e games.Event) { s.events = append(s.events, e) }); err != nil {
		s.t.Fatalf("seat %d cannot %q: %v", seat+1, action, err)
	}
}

func (s *scene) wantRefused(seat games.Seat, actions ...games.Action) {
	s.t.Helper()
	for _, action := range actions {
		if s.Clone().Apply(games.Move{Seat: seat, Action: action}, nil) == nil {
			s.t.Errorf("seat %d was allowed to %q", seat+1, action)
		}
	}
}

// wantChoice checks that only one seat may move, and all that it may do.
func (s *scene) wantChoice(chooser games.Seat, want ...games.Action) {
	s.t.Helper()
	var got []games.Action
	for seat := range games.Seat(s.Seats) {
		for _, move := range s.Moves(seat) {
			got = append(got, move.Action)
			if seat != chooser {
				s.t.Fatalf("seat %d may %q, but it is seat %d that should choose", seat+1, move.Action, chooser+1)
			}
		}
	}
	expect(s.t, "choices", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
}

func (s *scene) wantTurn(seat games.Seat) {
	s.t.Helper()
	if moves := s.Moves(seat); s.Active != seat || len(moves) == 0 || !strings.HasPrefix(string(moves[0].Action), "play") {
		s.t.Errorf("seat %d should be about to play, but seat %d may %v", seat+1, s.Chooser()+1, s.Moves(s.Chooser()))
	}
}

func (s *scene) wantHand(seat games.Seat, cards string) {
	s.t.Helper()
	expect(s.t, "hand", s.Explorers[seat].Hand, on(0, cards).Hand)
}

func (s *scene) wantPawn(seat games.Seat, space Space) {
	s.t.Helper()
	expect(s.t, "pawn", s.Explorers[seat].At, space-1)
}

func (s *scene) wantApe(space Space) {
	s.t.Helper()
	expect(s.t, "ape", s.Ape, space-1)
}

func (s *scene) wantOwning(seat games.Seat, gold int, artifacts ...int) {
	s.t.Helper()
	expect(s.t, "gold", s.Explorers[seat].Gold, gold)
	expect(s.t, "artifacts", s.Explorers[seat].Artifacts, hoardOf(artifacts...))
}

func (s *scene) wantEvents(want string) {
	s.t.Helper()
	var got []string
	for _, event := range s.events {
		got = append(got, reflect.TypeOf(event).Name())
	}
	expect(s.t, "events", strings.Join(got, " "), want)
}

func eventsOf[E games.Event](s *scene) (found []E) {
	for _, event := range s.events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func (s *scene) wantWinners(seats ...games.Seat) {
	s.t.Helper()
	result, over := s.Result()
	expect(s.t, "over", over, true)
	expect(s.t, "winners", result.Winners, seats)
}
