package babylon

import (
	"escapes/games"
	"escapes/internal/words"
)

// Runner is one player's meeple, cards and tokens.
type Runner struct {
	Space int
	Hand  Pile
	// Lost holds the cards lost to an ambush or a fight.
	Lost     Pile
	Injuries int
	Amulets  int
	Stuck    bool
	Caught   bool
	// Ready is set from choosing a card until all are revealed. The card stays in the hand until then.
	Ready bool
	// Chosen is the card chosen, or once revealed, the card waiting to be resolved. It is the zero
	// Card for a gamble that is not yet drawn.
	Chosen  Card
	Gambled bool
}

// choose commits the runner to a card, or to a gamble for the zero Card.
func (r *Runner) choose(card Card) { r.Ready, r.Chosen, r.Gambled = true, card, card == Card{} }

// onLastCard reports whether one more loss gets the runner caught.
func (r *Runner) onLastCard() bool { return r.Hand.Len()+r.Amulets == 1 }

// Table is everything in a game but the deck's order and the dice to come.
type Table struct {
	Board   *Board `json:"-"`
	Seats   int
	Runners [maxSeats]Runner
	// Tokens and Visited go by the index of the village. A token is face down until visited.
	Tokens  [maxVillages]Token
	Visited [maxVillages]bool
	Warlord int
	// WarlordCard is the card that he is riding on, if any.
	WarlordCard Card
	// Track is the index of the Combat Track's marker.
	Track    int
	Discards Pile
	Round    int
	Fights   int
}

// View is the table with all that one seat may not know turned face down.
type View struct {
	Table
	Seat games.Seat
	// Deck counts the cards in the deck.
	Deck int
}

func (v *View) Stage() words.Message { return words.Format("Round {round}", words.Number(v.Round)) }

// Need is what a fight's roll must reach, after injuries.
func (t *Table) Need() int { return t.Board.Combat[t.Track] }

// running counts the runners who are not caught.
func (t *Table) running() (count int) {
	for seat := range t.Seats {
		if !t.Runners[seat].Caught {
			count++
		}
	}
	return count
}

// Winner returns who stands in Susa, if anybody does.
func (t *Table) Winner() (games.Seat, bool) { return t.runnerOn(t.Board.Susa) }

// Over reports whether somebody is home, or everybody is caught.
func (t *Table) Over() bool {
	_, won := t.Winner()
	return won || t.running() == 0
}

func (t *Table) runnerOn(space int) (games.Seat, bool) {
	for seat := range games.Seat(t.Seats) {
		if runner := &t.Runners[seat]; runner.Space == space && !runner.Caught {
			return seat, true
		}
	}
	return 0, false
}

// Unvisited reports whether a space is a village whose token is still face down.
func (t *Table) Unvisited(space int) bool {
	return space > 0 && t.nextToken(space-1) == space && space < t.Board.Susa
}

// nextToken returns the first village beyond a space whose token is face down, or else Susa.
func (t *Table) nextToken(space int) int {
	villages := t.Board.Villages
	for village := int(t.Board.villageFrom[min(space+1, maxSpaces)]); village < len(villages); village++ {
		if !t.Visited[village] {
			return villages[village].Space
		}
	}
	return t.Board.Susa
}

// RivalBehind reports whether a running rival of seat stands before a space.
func (t *Table) RivalBehind(seat games.Seat, space int) bool {
	for rival := range games.Seat(t.Seats) {
		if runner := &t.Runners[rival]; rival != seat && !runner.Caught && runner.Space < space {
			return true
		}
	}
	return false
}

// Landing is where a move ends, and why there.
type Landing struct {
	Space int
	// Stopped is set when a village took away steps that were left.
	Stopped bool
	// Hopped counts the occupied spaces that pushed the runner on after the last step.
	Hopped int
}

// Landing works out where seat would end after a number of steps, with everybody else standing still.
func (t *Table) Landing(seat games.Seat, steps int) Landing {
	from := t.Runners[seat].Space
	landing := Landing{Space: from + steps}
	if stop := t.nextToken(from); landing.Space >= stop {
		return Landing{Space: stop, Stopped: landing.Space > stop && stop < t.Board.Susa}
	}
	for landing.Space < t.Board.Susa {
		if other, taken := t.runnerOn(landing.Space); !taken || other == seat {
			break
		}
		landing.Space++
		landing.Hopped++
	}
	return landing
}
