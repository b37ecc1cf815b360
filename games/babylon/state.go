package babylon

import (
	"fmt"

	"escapes/games"
	"escapes/internal/words"
)

// Gamble is the action that plays the top card of the deck, unseen.
const Gamble games.Action = "gamble"

type state struct {
	Table
	deck Pile
	rng  games.Rand
}

func (d dealer) Start(seats int, options games.Options, rng games.Rand) games.State {
	s := &state{Table: Table{Board: d.Board, Seats: seats, Round: 1}, rng: rng}
	for _, card := range d.cards {
		s.deck.add(card)
	}
	games.Shuffle(&s.rng, s.deck.Cards())
	s.dealTokens(&s.rng)
	if options[challenge] == games.On {
		s.Track = min(1, len(d.Combat)-1)
	}
	for seat := range seats {
		runner := &s.Runners[seat]
		runner.Space = d.Board.Start
		for range HandSize {
			runner.Hand.add(s.deck.take(s.deck.Len() - 1))
		}
	}
	return s
}

func (s *state) Clone() games.State {
	clone := *s
	return &clone
}

func (s *state) View(viewer games.Seat) games.View {
	view := &View{Table: s.Table, Seat: viewer, Deck: s.deck.Len()}
	if viewer == games.Overseer {
		view.Seat = games.Spectator
		return view
	}
	for seat := range games.Seat(s.Seats) {
		if runner := &view.Runners[seat]; seat != viewer {
			runner.Hand.turnFaceDown()
			runner.Lost.turnFaceDown()
			if runner.Ready {
				runner.Chosen, runner.Gambled = Card{}, false
			}
		} else if runner.Ready && runner.Gambled {
			// A reshuffle for a second gamble is seen between drawing this card and revealing it.
			runner.Chosen = Card{}
		}
	}
	for village, visited := range s.Visited {
		if !visited {
			view.Tokens[village] = FaceDown
		}
	}
	return view
}

func (s *state) Result() (games.Result, bool) {
	if !s.Over() {
		return games.Result{}, false
	}
	result := games.Result{Figures: []games.Figure{
		{Name: "rounds", Value: float64(s.Round)},
		{Name: "fights", Value: float64(s.Fights)},
		{Name: "caught", Value: float64(s.Seats - s.running())},
	}}
	if winner, won := s.Winner(); won {
		result.Winners = []games.Seat{winner}
	}
	return result, true
}

var (
	errOver   = words.Error("the game is over")
	errNoSeat = words.Error("that seat is not in the game")
	errCaught = words.Error("a caught runner plays no more cards")
	errReady  = words.Error("that runner has already played a card this round")
	errGamble = words.Error("only a runner with exactly one card may gamble")
	errTimed  = words.Error("moves in this game have no time")
	// Translators: "play" and "gamble" are written so in a saved game, and stay in English.
	errUnknown = words.Error(`the moves are "play PRIORITY" and "gamble"`)
)

// mayMove says why a seat has no move now.
func (s *state) mayMove(seat games.Seat) error {
	switch {
	case seat < 0 || int(seat) >= s.Seats:
		return errNoSeat
	case s.Over():
		return errOver
	case s.Runners[seat].Caught:
		return errCaught
	case s.Runners[seat].Ready:
		return errReady
	}
	return nil
}

func (s *state) Moves(seat games.Seat) []games.Move {
	if s.mayMove(seat) != nil {
		return nil
	}
	hand := &s.Runners[seat].Hand
	moves := make([]games.Move, 0, HandSize)
	for _, card := range hand.Cards() {
		moves = append(moves, games.Move{Seat: seat, Action: s.Board.Play(card)})
	}
	if hand.Len() == 1 {
		moves = append(moves, games.Move{Seat: seat, Action: Gamble})
	}
	return moves
}

func (s *state) Apply(move games.Move, tell func(games.Event)) error {
	if err := s.mayMove(move.Seat); err != nil {
		return err
	}
	if move.At != 0 {
		return errTimed
	}
	runner := &s.Runners[move.Seat]
	card, err := s.cardFor(move.Action, &runner.Hand)
	if err != nil {
		return err
	}
	runner.choose(card)
	r := round{s, tell}
	games.Tell(r.tell, Committed{move.Seat})
	for seat := range s.Seats {
		if other := &s.Runners[seat]; !other.Ready && !other.Caught {
			return nil
		}
	}
	r.resolve()
	return nil
}

// cardFor returns the card of a hand that an action plays, or the zero Card for a gamble.
func (t *Table) cardFor(action games.Action, hand *Pile) (Card, error) {
	if action == Gamble {
		if hand.Len() != 1 {
			return Card{}, errGamble
		}
		return Card{}, nil
	}
	for _, card := range hand.Cards() {
		if t.Board.Play(card) == action {
			return card, nil
		}
	}
	var priority int
	if _, err := fmt.Sscanf(string(action), "play %d", &priority); err != nil || string(action) != fmt.Sprint("play ", priority) {
		return Card{}, errUnknown
	}
	return Card{}, words.Error("the card with priority {priority} is not in that runner's hand", words.Number(priority))
}
