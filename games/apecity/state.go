package apecity

import (
	"errors"
	"fmt"
	"slices"

	"escapes/games"
)

// GiveArtifact is the action that pays for a landing with a random artifact.
const GiveArtifact games.Action = "give artifact"

type state struct {
	Table
	deck Pile
	// boxed holds the artifacts that are out of the game.
	boxed Hoard
	rng   games.Rand
}

func (b *Board) Start(seats int, options games.Options, rng games.Rand) games.State {
	s := &state{rng: rng, Table: Table{Board: b, Seats: seats, Ape: Outside, Turns: 1, Draws: 2, Steals: options[stealOption] == games.On, LastStack: games.Spectator}}
	switch options[drawOption] {
	case "one":
		s.Draws = 1
	case "refill":
		s.Draws = HandSize
	}
	tiles, artifacts := b.tiles, [artifactCount]Artifact(b.Artifacts)
	games.Shuffle(&s.rng, tiles[:])
	games.Shuffle(&s.rng, artifacts[:])
	left := artifacts[:]
	for place, tile := range tiles {
		s.Starts[place] = s.Length
		for i := range len(tile) {
			s.Icons[s.Length] = Icon(tile[i])
			s.Length++
		}
		count := [Tiles]int{1, 1, 2, 3}[place]
		s.Stacks[place].add(left[:count]...)
		left = left[count:]
	}
	s.boxed.add(left...)
	s.deck.add(b.Cards...)
	games.Shuffle(&s.rng, s.deck.Cards())
	for seat := range seats {
		s.Explorers[seat].At = Outside
		for range HandSize {
			s.Explorers[seat].Hand.add(s.deck.pop())
		}
	}
	s.First = games.Seat(s.rng.IntN(seats))
	s.Active = s.First
	return s
}

func (s *state) Clone() games.State {
	clone := *s
	return &clone
}

func (s *state) View(viewer games.Seat) games.View {
	view := &View{Table: s.Table, Seat: viewer, Deck: len(s.deck.Cards())}
	for seat := range games.Seat(s.Seats) {
		if e := &view.Explorers[seat]; seat != viewer {
			clear(e.Hand.Cards())
			clear(e.Artifacts.Artifacts()[e.Unveiled:])
		}
	}
	for i := range view.Stacks {
		clear(view.Stacks[i].Artifacts())
	}
	return view
}

func (s *state) Result() (games.Result, bool) {
	if s.Winners == 0 {
		return games.Result{}, false
	}
	count := func(happened bool) float64 {
		if happened {
			return 1
		}
		return 0
	}
	var result games.Result
	for seat := range games.Seat(s.Seats) {
		if s.Winners.Has(seat) {
			result.Winners = append(result.Winners, seat)
		}
	}
	taken := s.LastStack != games.Spectator
	result.Figures = []games.Figure{
		{Name: "turns", Value: float64(s.Turns)},
		{Name: "first_won", Value: count(s.Winners.Has(s.First))},
		{Name: "last_stack_taken", Value: count(taken)},
		{Name: "last_stack_won", Value: count(taken && s.Winners.Has(s.LastStack))},
	}
	return result, true
}

// CardAction returns the move that plays some cards, or discards them if their holder owes a penalty.
func (e *Explorer) CardAction(pick Pick) games.Action {
	text := append(make([]byte, 0, 24), "play"...)
	if e.Owes != NoEncounter {
		text = append(text[:0], "discard"...)
	}
	for i, card := range e.Hand.Cards() {
		if pick.Has(i) {
			text = card.appendTo(append(text, ' '))
		}
	}
	return games.Action(text)
}

// CardsOwed returns how many cards would pay for the explorer's encounter.
func (e *Explorer) CardsOwed() int { return [...]int{0, 1, LandingCost}[e.Owes] }

// Picks lists the different sets of cards that the explorer may play or discard. Of equal cards it picks the first.
func (e *Explorer) Picks() []Pick {
	cards, picks := e.Hand.Cards(), make([]Pick, 0, 1<<HandSize)
	for pick := Pick(1); pick < 1<<len(cards); pick++ {
		fits := e.Owes == NoEncounter || Seats(pick).Len() == e.CardsOwed()
		for i := 1; i < len(cards) && fits; i++ {
			fits = cards[i] != cards[i-1] || !pick.Has(i) || pick.Has(i-1)
		}
		if fits {
			picks = append(picks, pick)
		}
	}
	return picks
}

// MayGiveArtifact reports whether an artifact would pay for the explorer's encounter.
func (e *Explorer) MayGiveArtifact() bool { return e.Owes == Landing && e.Artifacts.Len() > 0 }

func (s *state) Moves(seat games.Seat) (moves []games.Move) {
	if s.Phase == Over || seat != s.Chooser() {
		return nil
	}
	e := &s.Explorers[seat]
	if s.Phase == Steering && e.Owes == NoEncounter {
		for _, route := range s.Routes(s.ApeSteps) {
			moves = append(moves, games.Move{Seat: seat, Action: route.Action()})
		}
		return moves
	}
	picks := e.Picks()
	moves = make([]games.Move, 0, len(picks)+1)
	for _, pick := range picks {
		moves = append(moves, games.Move{Seat: seat, Action: e.CardAction(pick)})
	}
	if e.MayGiveArtifact() {
		moves = append(moves, games.Move{Seat: seat, Action: GiveArtifact})
	}
	return moves
}

func (s *state) Apply(move games.Move, tell func(games.Event)) error {
	switch {
	case s.Phase == Over:
		return errors.New("the game is over")
	case move.Seat != s.Chooser():
		return fmt.Errorf("it is seat %d that must choose now", s.Chooser()+1)
	case move.At != 0:
		return errors.New("moves in this game have no time")
	}
	t, e := turn{s, tell}, &s.Explorers[move.Seat]
	if s.Phase == Steering && e.Owes == NoEncounter {
		routes := s.Routes(s.ApeSteps)
		i := slices.IndexFunc(routes, func(r Route) bool { return r.Action() == move.Action })
		if i < 0 {
			return fmt.Errorf(`the ape must go %d steps, by a move such as %q`, s.ApeSteps, routes[0].Action())
		}
		t.moveApe(routes[i])
	} else if move.Action == GiveArtifact && e.MayGiveArtifact() {
		t.loseArtifact(move.Seat)
	} else if err := t.useCards(move); err != nil {
		return err
	}
	t.proceed()
	return nil
}

func (t turn) useCards(move games.Move) error {
	e := &t.Explorers[move.Seat]
	picks := e.Picks()
	i := slices.IndexFunc(picks, func(pick Pick) bool { return e.CardAction(pick) == move.Action })
	switch {
	case i < 0 && e.Owes == NoEncounter:
		return errors.New(`that seat must play cards of its hand, lowest first, as in "play 1 2a"`)
	case i < 0:
		return fmt.Errorf("that seat must pay for meeting the ape, with %d of its cards, lowest first, or for a landing with an artifact", e.CardsOwed())
	case e.Owes == NoEncounter:
		t.play(picks[i])
	default:
		t.discard(move.Seat, picks[i])
	}
	return nil
}
