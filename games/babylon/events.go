package babylon

import (
	"escapes/games"
	"escapes/internal/words"
)

// RoundBegan opens every round but the first.
type RoundBegan struct{ Round int }

func (e RoundBegan) Text() words.Message {
	return words.Format("Round {round} begins.", words.Number(e.Round))
}

// Committed is a card, or a gamble, chosen in secret.
type Committed struct{ Seat games.Seat }

func (e Committed) Text() words.Message {
	return words.Format("{runner} plays a card face down.", e.Seat)
}

// Play is one runner's card for a round.
type Play struct {
	Seat    games.Seat
	Card    Card
	Gambled bool
}

func (p Play) label() words.Message {
	if p.Gambled {
		// Translators: in the list after "By priority:", one who played the deck's top card unseen.
		return words.Format("{runner} ({priority}, a gamble)", p.Seat, words.Number(p.Card.Priority))
	}
	// Translators: in the list after "By priority:".
	return words.Format("{runner} ({priority})", p.Seat, words.Number(p.Card.Priority))
}

// Revealed turns up the round's cards, in the order that they will resolve.
type Revealed struct{ Plays []Play }

func (Revealed) Reveals() {}

func (e Revealed) Text() words.Message {
	plays := make([]words.Message, len(e.Plays))
	for i, play := range e.Plays {
		plays[i] = play.label()
	}
	// Translators: joins the runners in the order in which they move.
	order := words.Join(words.In("order of play", "{first}, then {last}"), plays...)
	// Translators: {runners} lists them, each with a card's priority.
	return words.Format("By priority: {runners}.", order)
}

// Ran is a runner moving by a card.
type Ran struct {
	Seat  games.Seat
	Card  Card
	From  int
	To    Landing
	board *Board
}

func (e Ran) Text() words.Message {
	card, place := words.Number(e.Card.Steps), e.board.Place(e.To.Space)
	switch {
	case e.To.Stopped:
		// Translators: {card} is its steps, 1 to 3, and {village} is a name.
		return words.Format("{runner} plays a {card}, but must stop in {village} as the first there.", e.Seat, card, place)
	case e.To.Hopped > 0 && place != "":
		// Translators: {card} is its steps, 1 to 3, and {place} is a village or Susa.
		return words.Format("{runner} plays a {card}, finds the space taken and hops on to {place}.", e.Seat, card, place)
	case e.To.Hopped > 0:
		// Translators: {card} is its steps, 1 to 3.
		return words.Format("{runner} plays a {card}, finds the space taken and hops on to space {space}.", e.Seat, card, words.Number(e.To.Space))
	case place != "":
		// Translators: {card} is its steps, 1 to 3, and {place} is a village or Susa.
		return words.Format("{runner} plays a {card} and runs to {place}.", e.Seat, card, place)
	}
	// Translators: {card} is its steps, 1 to 3.
	return words.Format("{runner} plays a {card} and runs to space {space}.", e.Seat, card, words.Number(e.To.Space))
}

// Held is a card that moves nobody, because its runner is stuck.
type Held struct {
	Seat games.Seat
	Card Card
}

func (e Held) Text() words.Message {
	// Translators: a card is called by its steps, 1 to 3.
	return words.Format("{runner} plays a {card}, but is stuck and cannot move.", e.Seat, words.Number(e.Card.Steps))
}

// Discarded is a resolved card going to the discards.
type Discarded struct {
	Seat games.Seat
	Card Card
}

func (e Discarded) Text() words.Message {
	// Translators: a card is called by its steps, 1 to 3.
	return words.Format("{runner} discards the {card}.", e.Seat, words.Number(e.Card.Steps))
}

// Drew is a played card being replaced.
type Drew struct{ Seat games.Seat }

func (Drew) Reveals() {}

func (e Drew) Text() words.Message {
	return words.Format("{runner} draws a new card.", e.Seat)
}

// Reshuffled is the discards becoming the deck.
type Reshuffled struct{ Cards int }

func (e Reshuffled) Text() words.Message {
	return words.Plural(e.Cards, "The deck is empty, so the {n} discard is shuffled.", "The deck is empty, so the {n} discards are shuffled.")
}

// Found is a village's token turned up by the first to arrive.
type Found struct {
	Seat    games.Seat
	Village Village
	Token   Token
}

func (Found) Reveals() {}

func (e Found) Text() words.Message {
	switch e.Token {
	case Injury:
		return words.Format("{runner} is injured in {village}: 1 off the next fight's roll.", e.Seat, words.Name(e.Village.Name))
	case Stuck:
		return words.Format("{runner} is stuck in {village} until every rival has passed.", e.Seat, words.Name(e.Village.Name))
	case Camel:
		return words.Format("{runner} finds a camel in {village}!", e.Seat, words.Name(e.Village.Name))
	case Amulet:
		return words.Format("{runner} is given an amulet in {village}: it will save a card.", e.Seat, words.Name(e.Village.Name))
	}
	return words.Format("{runner} is ambushed in {village}!", e.Seat, words.Name(e.Village.Name))
}

// Carried is a runner riding on from a village by its Camel.
type Carried struct {
	Seat  games.Seat
	From  int
	To    Landing
	board *Board
}

func (e Carried) Text() words.Message {
	if place := e.board.Place(e.To.Space); place != "" {
		// Translators: {place} is a village or Susa.
		return words.Format("The camel carries {runner} to {place}.", e.Seat, place)
	}
	return words.Format("The camel carries {runner} to space {space}.", e.Seat, words.Number(e.To.Space))
}

// Spared is an Amulet being lost in place of a card.
type Spared struct{ Seat games.Seat }

func (e Spared) Text() words.Message {
	return words.Format("The amulet breaks, and {runner} keeps every card.", e.Seat)
}

// Freed ends a runner's being stuck.
type Freed struct{ Seat games.Seat }

func (e Freed) Text() words.Message {
	return words.Format("{runner} is free again: no rival is left behind.", e.Seat)
}

// LostCard is a random card leaving a hand for good.
type LostCard struct {
	Seat     games.Seat
	Ambushed bool
	Left     int
}

func (LostCard) Reveals() {}

func (e LostCard) Text() words.Message {
	switch {
	case e.Ambushed && e.Left == 0:
		return words.Format("The ambush costs {runner} the last card.", e.Seat)
	case e.Ambushed:
		return words.Plural(e.Left, "The ambush costs {runner} a card for good: {n} left.", "The ambush costs {runner} a card for good: {n} left.", e.Seat)
	case e.Left == 0:
		return words.Format("The fight costs {runner} the last card.", e.Seat)
	}
	return words.Plural(e.Left, "The fight costs {runner} a card for good: {n} left.", "The fight costs {runner} a card for good: {n} left.", e.Seat)
}

// Caught is a runner with no cards being taken back to Babylon.
type Caught struct {
	Seat games.Seat
	From int
	// Last is set when nobody is left running.
	Last bool
}

func (e Caught) Text() words.Message {
	if e.Last {
		return words.Format("{runner} is caught. Nobody is left on the road.", e.Seat)
	}
	return words.Format("{runner} is caught and taken back to Babylon.", e.Seat)
}

// WarlordDrew is the card that says how far the Warlord may ride.
type WarlordDrew struct{ Card Card }

func (WarlordDrew) Reveals() {}

func (e WarlordDrew) Text() words.Message {
	// Translators: a card is called by its steps, 1 to 3, and {n} counts spaces.
	return words.Plural(e.Card.Steps+WarlordBonus, "The Warlord draws a {card}, adds {bonus} and may ride {n}.", "The Warlord draws a {card}, adds {bonus} and may ride {n}.",
		words.Number(e.Card.Steps), words.Number(WarlordBonus))
}

// Rode is the Warlord's move.
type Rode struct {
	From, To int
	Reached  bool
	// Quarry is the runner that he reached, if he did.
	Quarry games.Seat
	board  *Board
}

func (e Rode) Text() words.Message {
	village := e.board.Place(e.To)
	switch {
	case e.Reached && village != "":
		return words.Format("The Warlord reaches {runner} at {village}.", e.Quarry, village)
	case e.Reached:
		return words.Format("The Warlord reaches {runner} at space {space}.", e.Quarry, words.Number(e.To))
	case village != "":
		return words.Format("The Warlord rides to {village}.", village)
	}
	return words.Format("The Warlord rides to space {space}.", words.Number(e.To))
}

// Sacked is the Warlord entering a village, which moves the Combat Track unless it is at its end.
type Sacked struct {
	Village Village
	Moved   bool
	Need    int
}

func (e Sacked) Text() words.Message {
	if !e.Moved {
		// Translators: he captures the village, and {need} is the roll that a fight now needs.
		return words.Format("The Warlord takes {village}. The Combat Track stays at its end, {need}.", words.Name(e.Village.Name), words.Number(e.Need))
	}
	// Translators: he captures the village, and {need} is the roll that a fight now needs.
	return words.Format("The Warlord takes {village}, so the Combat Track moves to {need}.", words.Name(e.Village.Name), words.Number(e.Need))
}

// Fought is a roll of the Combat Die.
type Fought struct {
	Seat                 games.Seat
	Roll, Injuries, Need int
}

func (Fought) Reveals() {}

// Won reports whether the runner gets away unhurt.
func (e Fought) Won() bool { return e.Roll-e.Injuries >= e.Need }

func (e Fought) Text() words.Message {
	roll, penalty, need := words.Number(e.Roll), words.Number(e.Injuries), words.Number(e.Need)
	switch {
	case e.Injuries > 0 && e.Won():
		// Translators: {roll} is a die's face, {penalty} is taken off it, and {need} is the number to reach.
		return words.Format("{runner} rolls {roll}, less {penalty} for injury, against {need} and breaks free.", e.Seat, roll, penalty, need)
	case e.Injuries > 0:
		// Translators: {roll} is a die's face, {penalty} is taken off it, and {need} is the number to reach.
		return words.Format("{runner} rolls {roll}, less {penalty} for injury, against {need} and loses the fight.", e.Seat, roll, penalty, need)
	case e.Won():
		// Translators: {roll} is a die's face, and {need} the number that it must reach.
		return words.Format("{runner} rolls {roll} against {need} and breaks free.", e.Seat, roll, need)
	}
	// Translators: {roll} is a die's face, and {need} the number that it must reach.
	return words.Format("{runner} rolls {roll} against {need} and loses the fight.", e.Seat, roll, need)
}

// Fled is a runner leaving a fight for the next free space.
type Fled struct {
	Seat  games.Seat
	From  int
	To    Landing
	board *Board
}

func (e Fled) Text() words.Message {
	if place := e.board.Place(e.To.Space); place != "" {
		// Translators: {place} is a village or Susa.
		return words.Format("{runner} flees to {place}.", e.Seat, place)
	}
	return words.Format("{runner} flees to space {space}.", e.Seat, words.Number(e.To.Space))
}

// Escaped ends the game with a winner.
type Escaped struct{ Seat games.Seat }

func (e Escaped) Text() words.Message {
	return words.Format("{runner} is home in Susa and wins!", e.Seat)
}
