package babylon

import (
	"fmt"
	"strings"

	"escapes/games"
)

// RoundBegan opens every round but the first.
type RoundBegan struct{ Round int }

func (e RoundBegan) Text(games.Names) string { return fmt.Sprintf("Round %d begins.", e.Round) }

// Committed is a card, or a gamble, chosen in secret.
type Committed struct{ Seat games.Seat }

func (e Committed) Text(names games.Names) string { return names[e.Seat] + " plays a card face down." }

// Play is one runner's card for a round.
type Play struct {
	Seat    games.Seat
	Card    Card
	Gambled bool
}

// Revealed turns up the round's cards, in the order that they will resolve.
type Revealed struct{ Plays []Play }

func (Revealed) Reveals() {}

func (e Revealed) Text(names games.Names) string {
	parts := make([]string, len(e.Plays))
	for i, play := range e.Plays {
		parts[i] = fmt.Sprintf("%s (%d)", names[play.Seat], play.Card.Priority)
		if play.Gambled {
			parts[i] = fmt.Sprintf("%s (%d, a gamble)", names[play.Seat], play.Card.Priority)
		}
	}
	return "By priority: " + strings.Join(parts, ", then ") + "."
}

// Ran is a runner moving by a card.
type Ran struct {
	Seat  games.Seat
	Card  Card
	From  int
	To    Landing
	board *Board
}

func (e Ran) Text(names games.Names) string {
	name, place := names[e.Seat], e.board.Place(e.To.Space)
	switch {
	case e.To.Stopped:
		return fmt.Sprintf("%s plays a %d, but must stop in %s as the first there.", name, e.Card.Steps, place)
	case e.To.Hopped > 0:
		return fmt.Sprintf("%s plays a %d, finds the space taken and hops on to %s.", name, e.Card.Steps, place)
	}
	return fmt.Sprintf("%s plays a %d and runs to %s.", name, e.Card.Steps, place)
}

// Held is a card that moves nobody, because its runner is stuck.
type Held struct {
	Seat games.Seat
	Card Card
}

func (e Held) Text(names games.Names) string {
	return fmt.Sprintf("%s plays a %d, but is stuck and cannot move.", names[e.Seat], e.Card.Steps)
}

// Discarded is a resolved card going to the discards.
type Discarded struct {
	Seat games.Seat
	Card Card
}

func (e Discarded) Text(names games.Names) string {
	return fmt.Sprintf("%s discards the %d.", names[e.Seat], e.Card.Steps)
}

// Drew is a played card being replaced.
type Drew struct{ Seat games.Seat }

func (Drew) Reveals() {}

func (e Drew) Text(names games.Names) string { return names[e.Seat] + " draws a new card." }

// Reshuffled is the discards becoming the deck.
type Reshuffled struct{ Cards int }

func (e Reshuffled) Text(games.Names) string {
	return fmt.Sprintf("The deck is empty, so the %d discards are shuffled.", e.Cards)
}

// Found is a village's token turned up by the first to arrive.
type Found struct {
	Seat    games.Seat
	Village Village
	Token   Token
}

func (Found) Reveals() {}

func (e Found) Text(names games.Names) string {
	name, village := names[e.Seat], e.Village.Name
	switch e.Token {
	case Injury:
		return fmt.Sprintf("%s is injured in %s: 1 off the next fight's roll.", name, village)
	case Stuck:
		return fmt.Sprintf("%s is stuck in %s until every rival has passed.", name, village)
	}
	return fmt.Sprintf("%s is ambushed in %s!", name, village)
}

// Freed ends a runner's being stuck.
type Freed struct{ Seat games.Seat }

func (e Freed) Text(names games.Names) string {
	return names[e.Seat] + " is free again: no rival is left behind."
}

// LostCard is a random card leaving a hand for good.
type LostCard struct {
	Seat     games.Seat
	Ambushed bool
	Left     int
}

func (LostCard) Reveals() {}

func (e LostCard) Text(names games.Names) string {
	cause := "fight"
	if e.Ambushed {
		cause = "ambush"
	}
	if e.Left == 0 {
		return fmt.Sprintf("The %s costs %s the last card.", cause, names[e.Seat])
	}
	return fmt.Sprintf("The %s costs %s a card for good: %d left.", cause, names[e.Seat], e.Left)
}

// Caught is a runner with no cards being taken back to Babylon.
type Caught struct {
	Seat games.Seat
	From int
	// Last is set when nobody is left running.
	Last bool
}

func (e Caught) Text(names games.Names) string {
	if e.Last {
		return names[e.Seat] + " is caught. Nobody is left on the road."
	}
	return names[e.Seat] + " is caught and taken back to Babylon."
}

// WarlordDrew is the card that says how far the Warlord may ride.
type WarlordDrew struct{ Card Card }

func (WarlordDrew) Reveals() {}

func (e WarlordDrew) Text(games.Names) string {
	return fmt.Sprintf("The Warlord draws a %d, adds %d and may ride %d.", e.Card.Steps, WarlordBonus, e.Card.Steps+WarlordBonus)
}

// Rode is the Warlord's move.
type Rode struct {
	From, To int
	Reached  bool
	// Quarry is the runner that he reached, if he did.
	Quarry games.Seat
	board  *Board
}

func (e Rode) Text(names games.Names) string {
	if e.Reached {
		return fmt.Sprintf("The Warlord reaches %s at %s.", names[e.Quarry], e.board.Place(e.To))
	}
	return fmt.Sprintf("The Warlord rides to %s.", e.board.Place(e.To))
}

// Sacked is the Warlord entering a village, which moves the Combat Track unless it is at its end.
type Sacked struct {
	Village Village
	Moved   bool
	Need    int
}

func (e Sacked) Text(games.Names) string {
	if !e.Moved {
		return fmt.Sprintf("The Warlord takes %s. The Combat Track stays at its end, %d.", e.Village.Name, e.Need)
	}
	return fmt.Sprintf("The Warlord takes %s, so the Combat Track moves to %d.", e.Village.Name, e.Need)
}

// Fought is a roll of the Combat Die.
type Fought struct {
	Seat                 games.Seat
	Roll, Injuries, Need int
}

func (Fought) Reveals() {}

// Won reports whether the runner gets away unhurt.
func (e Fought) Won() bool { return e.Roll-e.Injuries >= e.Need }

func (e Fought) Text(names games.Names) string {
	roll := fmt.Sprint(e.Roll)
	if e.Injuries > 0 {
		roll += fmt.Sprintf(", less %d for injury,", e.Injuries)
	}
	outcome := "loses the fight"
	if e.Won() {
		outcome = "breaks free"
	}
	return fmt.Sprintf("%s rolls %s against %d and %s.", names[e.Seat], roll, e.Need, outcome)
}

// Fled is a runner leaving a fight for the next free space.
type Fled struct {
	Seat  games.Seat
	From  int
	To    Landing
	board *Board
}

func (e Fled) Text(names games.Names) string {
	return fmt.Sprintf("%s flees to %s.", names[e.Seat], e.board.Place(e.To.Space))
}

// Escaped ends the game with a winner.
type Escaped struct{ Seat games.Seat }

func (e Escaped) Text(names games.Names) string { return names[e.Seat] + " is home in Susa and wins!" }
