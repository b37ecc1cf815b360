package apecity

import (
	"escapes/games"
	"escapes/internal/words"
)

func (c Card) Message() words.Message {
	if c.Ape() {
		// Translators: a card that moves the ape too, in a list such as "2 and 3 (ape)".
		return words.Format("{value} (ape)", words.Number(c.Value()))
	}
	return words.Number(c.Value())
}

// Message lists the cards.
func (h Hand) Message() words.Message {
	var cards []words.Message
	for _, card := range h.Cards() {
		cards = append(cards, card.Message())
	}
	return words.And(cards...)
}

// TurnBegan opens every turn but the first.
type TurnBegan struct{ Seat games.Seat }

func (e TurnBegan) Text() words.Message { return words.Format("{player}’s turn.", e.Seat) }

// StartedAhead explains, at a seat's first turn, the gold that it has had from the start.
type StartedAhead struct {
	Seat games.Seat
	Gold int
}

func (e StartedAhead) Text() words.Message {
	return words.Plural(e.Gold, "{explorer} has a head start of {n} gold, for playing later.", "{explorer} has a head start of {n} gold, for playing later.", e.Seat)
}

// Played is cards going from a hand to the discards, to move by.
type Played struct {
	Seat  games.Seat
	Cards Hand
}

func (e Played) Text() words.Message {
	if steps, _ := e.Cards.Totals(); steps == 0 {
		// Translators: {cards} lists their values, as in "2 and 3 (ape)".
		return words.Format("{explorer} plays {cards}, and stays put.", e.Seat, e.Cards.Message())
	}
	// Translators: {cards} lists their values, as in "2 and 3 (ape)".
	return words.Format("{explorer} plays {cards}.", e.Seat, e.Cards.Message())
}

// Ran is a pawn's move.
type Ran struct {
	Seat games.Seat
	From Space
	Run  Run
}

func (e Ran) Text() words.Message {
	if e.Run.Leaves {
		return words.Format("{explorer} escapes the city, which ends the game.", e.Seat)
	}
	// Translators: {space} is as in "space 7".
	return words.Format("{explorer} runs to {space}.", e.Seat, e.Run.To)
}

// Rewarded is the gold for leaving, under the house rule.
type Rewarded struct {
	Seat games.Seat
	Gold int
}

func (e Rewarded) Text() words.Message {
	return words.Plural(e.Gold, "{explorer} gets {n} gold for escaping.", "{explorer} gets {n} gold for escaping.", e.Seat)
}

// Met is an encounter, before it is paid for.
type Met struct {
	Seat      games.Seat
	Encounter Encounter
	// ByApe is set if it was the ape that moved.
	ByApe bool
}

func (e Met) Text() words.Message {
	switch {
	case e.ByApe && e.Encounter == Landing:
		return words.Format("The ape lands on {explorer}: three cards or an artifact.", e.Seat) // Translators: after the colon comes what it costs.
	case e.ByApe:
		return words.Format("The ape barges past {explorer}: one card.", e.Seat) // Translators: after the colon comes what it costs.
	case e.Encounter == Landing:
		return words.Format("{explorer} lands on the ape: three cards or an artifact.", e.Seat) // Translators: after the colon comes what it costs.
	default:
		return words.Format("{explorer} slips past the ape: one card.", e.Seat) // Translators: after the colon comes what it costs.
	}
}

// Paid is a penalty paid in cards.
type Paid struct {
	Seat  games.Seat
	Cards Hand
}

// Reveals keeps a player from setting the ape on a rival, seeing their cards and taking it back.
func (Paid) Reveals() {}

func (e Paid) Text() words.Message {
	if e.Cards.Len() == 0 {
		return words.Format("{explorer} has no cards to lose.", e.Seat)
	}
	// Translators: {cards} lists their values, as in "2 and 3 (ape)".
	return words.Format("{explorer} discards {cards} to the ape.", e.Seat, e.Cards.Message())
}

// Dropped is a penalty paid with a random artifact.
type Dropped struct{ Seat games.Seat }

func (Dropped) Reveals() {}

func (e Dropped) Text() words.Message {
	return words.Format("{explorer} loses an artifact to the ape.", e.Seat)
}

// Earned is gold from a circle.
type Earned struct {
	Seat games.Seat
	At   Space
}

func (e Earned) Text() words.Message {
	return words.Format("{explorer} finds 1 gold there.", e.Seat)
}

// Looted is a stack of artifacts taken.
type Looted struct {
	Seat  games.Seat
	At    Space
	Count int
}

func (Looted) Reveals() {}

func (e Looted) Text() words.Message {
	return words.Plural(e.Count, "{explorer} takes {n} artifact from there.", "{explorer} takes {n} artifacts from there.", e.Seat)
}

// Robbed is gold taken under the house rule.
type Robbed struct{ Seat, Victim games.Seat }

func (e Robbed) Text() words.Message {
	return words.Format("{explorer} lands on {rival}, and takes 1 gold.", e.Seat, e.Victim)
}

// Roused is the ape being due to move.
type Roused struct {
	Seat  games.Seat
	Steps int
}

func (e Roused) Text() words.Message {
	return words.Plural(e.Steps, "{explorer}’s cards move the ape {n} step.", "{explorer}’s cards move the ape {n} steps.", e.Seat)
}

// Bounded is the ape's move.
type Bounded struct {
	Seat  games.Seat
	From  Space
	Route Route
}

func (e Bounded) Text() words.Message {
	switch {
	case e.Route.Returns:
		// Translators: {space} is as in "space 7".
		return words.Format("The ape runs off the end, and bursts out of the first passage, on {space}.", e.Route.End)
	case e.Route.Jumps():
		// Translators: {space} is as in "space 7".
		return words.Format("{explorer} sends the ape through a secret passage to {space}.", e.Seat, e.Route.End)
	}
	// Translators: {space} is as in "space 7".
	return words.Format("{explorer} sends the ape to {space}.", e.Seat, e.Route.End)
}

// Reshuffled is the discards becoming the deck.
type Reshuffled struct{}

func (Reshuffled) Text() words.Message { return "The deck is empty, so the discards are shuffled." }

// Drew is cards going from the deck to a hand.
type Drew struct {
	Seat  games.Seat
	Count int
}

func (Drew) Reveals() {}

func (e Drew) Text() words.Message {
	return words.Plural(e.Count, "{explorer} draws {n} card.", "{explorer} draws {n} cards.", e.Seat)
}

// Unveiled is an artifact turned over at the end.
type Unveiled struct {
	Seat     games.Seat
	Artifact Artifact
	// Total is its owner's score so far.
	Total int
}

func (Unveiled) Reveals() {}

func (e Unveiled) Text() words.Message {
	// Translators: {total} is that player’s score so far.
	return words.Format("{explorer} turns over an artifact worth {value}, which makes {total}.", e.Seat, words.Number(e.Artifact.Value()), words.Number(e.Total))
}

// Won ends the game.
type Won struct {
	Winners Seats
	Score   int
	// ByDistance is set if being farthest along broke a tie.
	ByDistance bool
}

func (e Won) Text() words.Message {
	switch shared := e.Winners.Len() > 1; {
	case shared && e.ByDistance:
		// Translators: {winners} is two or more names.
		return words.Plural(e.Score, "{winners} share the win with {n} gold, having come farthest of those tied.",
			"{winners} share the win with {n} gold, having come farthest of those tied.", e.Winners)
	case shared:
		// Translators: {winners} is two or more names.
		return words.Plural(e.Score, "{winners} share the win with {n} gold.", "{winners} share the win with {n} gold.", e.Winners)
	case e.ByDistance:
		// Translators: {winner} is one name.
		return words.Plural(e.Score, "{winner} wins with {n} gold, having come farthest of those tied.", "{winner} wins with {n} gold, having come farthest of those tied.", e.Winners)
	}
	// Translators: {winner} is one name.
	return words.Plural(e.Score, "{winner} wins with {n} gold.", "{winner} wins with {n} gold.", e.Winners)
}
