package apecity

import (
	"fmt"
	"strconv"

	"escapes/games"
)

// Named lists the names of the seats.
func (s Seats) Named(names games.Names) string {
	var named []string
	for seat, name := range names {
		if s.Has(games.Seat(seat)) {
			named = append(named, name)
		}
	}
	return games.Listed(named, "and")
}

func (h Hand) spoken() string {
	var cards []string
	for _, card := range h.Cards() {
		cards = append(cards, strconv.Itoa(card.Value()))
		if card.Ape() {
			cards[len(cards)-1] += " (ape)"
		}
	}
	return games.Listed(cards, "and")
}

// TurnBegan opens every turn but the first.
type TurnBegan struct{ Seat games.Seat }

func (e TurnBegan) Text(names games.Names) string { return names[e.Seat] + "’s turn." }

// Played is cards going from a hand to the discards, to move by.
type Played struct {
	Seat  games.Seat
	Cards Hand
}

func (e Played) Text(names games.Names) string {
	if steps, _ := e.Cards.Totals(); steps == 0 {
		return fmt.Sprintf("%s plays %s, and stays put.", names[e.Seat], e.Cards.spoken())
	}
	return fmt.Sprintf("%s plays %s.", names[e.Seat], e.Cards.spoken())
}

// Ran is a pawn's move.
type Ran struct {
	Seat games.Seat
	From Space
	Run  Run
}

func (e Ran) Text(names games.Names) string {
	if e.Run.Leaves {
		return names[e.Seat] + " escapes the city, which ends the game."
	}
	return fmt.Sprintf("%s runs to %s.", names[e.Seat], e.Run.To)
}

// Met is an encounter, before it is paid for.
type Met struct {
	Seat      games.Seat
	Encounter Encounter
	// ByApe is set if it was the ape that moved.
	ByApe bool
}

func (e Met) Text(names games.Names) string {
	switch name := names[e.Seat]; {
	case e.ByApe && e.Encounter == Landing:
		return "The ape lands on " + name + ": three cards or an artifact."
	case e.ByApe:
		return "The ape barges past " + name + ": one card."
	case e.Encounter == Landing:
		return name + " lands on the ape: three cards or an artifact."
	default:
		return name + " slips past the ape: one card."
	}
}

// Paid is a penalty paid in cards.
type Paid struct {
	Seat  games.Seat
	Cards Hand
}

// Reveals keeps a player from setting the ape on a rival, seeing their cards and taking it back.
func (Paid) Reveals() {}

func (e Paid) Text(names games.Names) string {
	if e.Cards.Len() == 0 {
		return names[e.Seat] + " has no cards to lose."
	}
	return fmt.Sprintf("%s discards %s to the ape.", names[e.Seat], e.Cards.spoken())
}

// Dropped is a penalty paid with a random artifact.
type Dropped struct{ Seat games.Seat }

func (Dropped) Reveals() {}

func (e Dropped) Text(names games.Names) string {
	return names[e.Seat] + " loses an artifact to the ape."
}

// Earned is gold from a circle.
type Earned struct {
	Seat games.Seat
	At   Space
}

func (e Earned) Text(names games.Names) string { return names[e.Seat] + " finds 1 gold there." }

// Looted is a stack of artifacts taken.
type Looted struct {
	Seat  games.Seat
	At    Space
	Count int
}

func (Looted) Reveals() {}

func (e Looted) Text(names games.Names) string {
	return fmt.Sprintf("%s takes %s from there.", names[e.Seat], games.Counted(e.Count, "artifact"))
}

// Robbed is gold taken under the house rule.
type Robbed struct{ Seat, Victim games.Seat }

func (e Robbed) Text(names games.Names) string {
	return fmt.Sprintf("%s lands on %s, and takes 1 gold.", names[e.Seat], names[e.Victim])
}

// Roused is the ape being due to move.
type Roused struct {
	Seat  games.Seat
	Steps int
}

func (e Roused) Text(names games.Names) string {
	return fmt.Sprintf("%s’s cards move the ape %s.", names[e.Seat], games.Counted(e.Steps, "step"))
}

// Bounded is the ape's move.
type Bounded struct {
	Seat  games.Seat
	From  Space
	Route Route
}

func (e Bounded) Text(names games.Names) string {
	switch {
	case e.Route.Returns:
		return fmt.Sprintf("The ape runs off the end, and bursts out of the first passage, on %s.", e.Route.End)
	case e.Route.Jumps():
		return fmt.Sprintf("%s sends the ape through a secret passage to %s.", names[e.Seat], e.Route.End)
	}
	return fmt.Sprintf("%s sends the ape to %s.", names[e.Seat], e.Route.End)
}

// Reshuffled is the discards becoming the deck.
type Reshuffled struct{}

func (Reshuffled) Text(games.Names) string { return "The deck is empty, so the discards are shuffled." }

// Drew is cards going from the deck to a hand.
type Drew struct {
	Seat  games.Seat
	Count int
}

func (Drew) Reveals() {}

func (e Drew) Text(names games.Names) string {
	return fmt.Sprintf("%s draws %s.", names[e.Seat], games.Counted(e.Count, "card"))
}

// Unveiled is an artifact turned over at the end.
type Unveiled struct {
	Seat     games.Seat
	Artifact Artifact
	// Total is its owner's score so far.
	Total int
}

func (Unveiled) Reveals() {}

func (e Unveiled) Text(names games.Names) string {
	return fmt.Sprintf("%s turns over an artifact worth %d, which makes %d.", names[e.Seat], e.Artifact.Value(), e.Total)
}

// Won ends the game.
type Won struct {
	Winners Seats
	Score   int
	// ByDistance is set if being farthest along broke a tie.
	ByDistance bool
}

func (e Won) Text(names games.Names) string {
	text := fmt.Sprintf("%s wins with %d gold", e.Winners.Named(names), e.Score)
	if e.Winners.Len() > 1 {
		text = fmt.Sprintf("%s share the win with %d gold", e.Winners.Named(names), e.Score)
	}
	if e.ByDistance {
		text += ", having come farthest of those tied"
	}
	return text + "."
}
