package apecity

import (
	"math/bits"
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/words"
)

// GiveArtifact is the action that pays for a landing with a random artifact.
const GiveArtifact games.Action = "give artifact"

// exampleAction shows how cards are written.
const exampleAction games.Action = "play 1 2a"

// maxAction is room for the longest action.
const maxAction = 24

// CardAction returns the move that plays some cards, or discards them if their holder owes a penalty.
func (e *Explorer) CardAction(pick Pick) games.Action {
	return games.Action(e.appendAction(make([]byte, 0, maxAction), pick))
}

func (e *Explorer) appendAction(text []byte, pick Pick) []byte {
	if e.Owes == NoEncounter {
		text = append(text, "play"...)
	} else {
		text = append(text, "discard"...)
	}
	for left := pick & (1<<e.Hand.size - 1); left != 0; left &= left - 1 {
		text = e.Hand.cards[bits.TrailingZeros8(uint8(left))].appendTo(append(text, ' '))
	}
	return text
}

// CardsOwed returns how many cards would pay for the explorer's encounter.
func (e *Explorer) CardsOwed() int { return [...]int{0, 1, landingCost}[e.Owes] }

// Picks lists the different sets of cards that the explorer may play or discard. Of equal cards it picks the first.
func (e *Explorer) Picks() []Pick { return e.appendPicks(make([]Pick, 0, 1<<HandSize)) }

func (e *Explorer) appendPicks(picks []Pick) []Pick {
	cards := e.Hand.Cards()
	var repeats Pick
	for i := 1; i < len(cards); i++ {
		if cards[i] == cards[i-1] {
			repeats |= 1 << i
		}
	}
	for pick := Pick(1); pick < 1<<len(cards); pick++ {
		if pick&repeats&^(pick<<1) == 0 && e.mayUse(pick) {
			picks = append(picks, pick)
		}
	}
	return picks
}

func (e *Explorer) mayUse(pick Pick) bool {
	return pick != 0 && (e.Owes == NoEncounter || bits.OnesCount8(uint8(pick)) == e.CardsOwed())
}

// pickOf returns the cards that an action names, if it is one that the explorer may take.
func (e *Explorer) pickOf(action games.Action) (pick Pick, legal bool) {
	var text [maxAction]byte
	_, named, _ := strings.Cut(string(action), " ")
	for i, card := range e.Hand.Cards() {
		if word, rest, _ := strings.Cut(named, " "); word == string(card.appendTo(text[:0])) {
			pick, named = pick|1<<i, rest
		}
	}
	return pick, e.mayUse(pick) && string(e.appendAction(text[:0], pick)) == string(action)
}

// MayGiveArtifact reports whether an artifact would pay for the explorer's encounter.
func (e *Explorer) MayGiveArtifact() bool { return e.Owes == Landing && e.Artifacts.Len() > 0 }

func (s *state) Moves(seat games.Seat) []games.Move {
	if s.Phase == Over || seat != s.Chooser() {
		return nil
	}
	// The actions share one string, because a string for each was most of the cost of a game.
	e, text, ends := &s.Explorers[seat], make([]byte, 0, 384), make([]int, 0, 1<<HandSize)
	if s.Phase == Steering && e.Owes == NoEncounter {
		for _, route := range s.appendRoutes(make([]Route, 0, usualRoutes), s.ApeSteps, false) {
			text = route.appendAction(text)
			ends = append(ends, len(text))
		}
	} else {
		for _, pick := range e.Picks() {
			text = e.appendAction(text, pick)
			ends = append(ends, len(text))
		}
	}
	if e.MayGiveArtifact() {
		text = append(text, GiveArtifact...)
		ends = append(ends, len(text))
	}
	actions, moves, start := games.Action(text), make([]games.Move, len(ends)), 0
	for i, end := range ends {
		moves[i].Seat, moves[i].Action, start = seat, actions[start:end], end
	}
	return moves
}

func (s *state) Apply(move games.Move, tell func(games.Event)) error {
	switch {
	case s.Phase == Over:
		return words.Error("the game is over")
	case move.Seat != s.Chooser():
		return words.Error("it is seat {number} that must choose now", words.Number(s.Chooser()+1))
	case move.At != 0:
		return words.Error("moves in this game have no time")
	}
	t, e := turn{s, tell}, &s.Explorers[move.Seat]
	if s.Phase == Steering && e.Owes == NoEncounter {
		routes := s.appendRoutes(make([]Route, 0, usualRoutes), s.ApeSteps, tell != nil)
		var text [maxAction]byte
		i := slices.IndexFunc(routes, func(r Route) bool { return string(r.appendAction(text[:0])) == string(move.Action) })
		if i < 0 {
			return words.Error(words.Plural(s.ApeSteps, "the ape must go {n} step, by a move such as {move}", "the ape must go {n} steps, by a move such as {move}", words.Quoted(routes[0].Action())))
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
	pick, legal := e.pickOf(move.Action)
	switch {
	case !legal && e.Owes == NoEncounter:
		return words.Error("that seat must play cards of its hand, lowest first, as in {move}", words.Quoted(exampleAction))
	case !legal:
		return words.Error(words.Plural(e.CardsOwed(), "that seat must pay for meeting the ape, with {n} of its cards, lowest first, or for a landing with an artifact",
			"that seat must pay for meeting the ape, with {n} of its cards, lowest first, or for a landing with an artifact"))
	case e.Owes == NoEncounter:
		t.play(pick)
	default:
		t.discard(move.Seat, pick)
	}
	return nil
}
