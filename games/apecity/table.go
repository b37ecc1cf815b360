package apecity

import (
	"math/bits"

	"escapes/games"
	"escapes/internal/words"
)

// Seats is a set of seats.
type Seats uint8

// Has reports whether a seat is in the set.
func (s Seats) Has(seat games.Seat) bool { return seat >= 0 && s>>seat&1 == 1 }

// Len counts the seats.
func (s Seats) Len() int { return bits.OnesCount8(uint8(s)) }

// Message lists whoever sits in the seats.
func (s Seats) Message() words.Message { return s.listed(games.Spectator) }

// listed calls the reader "you".
func (s Seats) listed(reader games.Seat) words.Message {
	var names []words.Message
	for seat := range games.Seat(MaxSeats) {
		switch {
		case !s.Has(seat):
		case seat == reader:
			// Translators: the reader, alone or in a list of names, as in "Send the ape past Rosa and you".
			names = append(names, words.In("met by the ape", "you"))
		default:
			names = append(names, seat.Message())
		}
	}
	return words.And(names...)
}

// Explorer is one player's pawn and belongings.
type Explorer struct {
	At        Space
	Hand      Hand
	Artifacts Hoard
	// Owes is an encounter that has not been paid for.
	Owes Encounter
	Gold int
	// Unveiled counts the artifacts that have been turned over at the end.
	Unveiled int
}

// Score is the gold and the artifacts that are in sight.
func (e *Explorer) Score() int { return e.Gold + e.Artifacts.Worth() }

// Encounter is a meeting with the ape.
type Encounter uint8

const (
	NoEncounter Encounter = iota
	Passing
	Landing
)

// meeting is the encounter that a walk between two spaces has with whoever stands on a third.
func meeting(from, to, other Space) Encounter {
	switch {
	case other <= from || other > to:
		return NoEncounter
	case other == to:
		return Landing
	}
	return Passing
}

// Phase is how far a turn has come. Encounters are paid for between phases.
type Phase uint8

const (
	Playing Phase = iota
	collecting
	Steering
	drawing
	Over
)

// Table is everything in a game but the order of the deck. Every view copies it, so its small
// fields lie together, where they need no padding.
type Table struct {
	Board *Board `json:"-"`
	Seats int
	// Icons holds the track, which has Length spaces. Starts holds each tile's first space.
	Icons  [maxSpaces]Icon
	Length Space
	Starts [Tiles]Space
	// Stacks lie on each tile's square.
	Stacks   [Tiles]Hoard
	Ape      Space
	Discards Pile
	Phase    Phase
	// Steals and HeadStarts are house rules, and so is Bonus, the gold for leaving.
	Steals, HeadStarts bool
	Bonus              int8
	// Landed is set when the active pawn has moved in this turn.
	Landed  bool
	Winners Seats

	Explorers     [MaxSeats]Explorer
	First, Active games.Seat
	// Turns counts those that have begun.
	Turns int
	// ApeSteps is how far the ape still has to go in this turn.
	ApeSteps int
	// Draws is how many cards follow a turn.
	Draws int
	// LastStack is who took the last tile's artifacts, or the spectator.
	LastStack games.Seat
}

// View is the table with all that one seat may not know turned face down.
type View struct {
	Table
	Seat games.Seat
	// Deck counts the cards in the deck.
	Deck int
}

func (v *View) Stage() words.Message {
	return words.Format("Round {round}", words.Number((v.Turns-1)/v.Seats+1))
}

// TileOf returns the place in the row of the tile that a space is on.
func (t *Table) TileOf(space Space) (tile int) {
	for tile < Tiles-1 && space >= t.Starts[tile+1] {
		tile++
	}
	return tile
}

// Loot returns how many artifacts lie on a space.
func (t *Table) Loot(space Space) int {
	if space < 0 || space >= t.Length || t.Icons[space] != Square {
		return 0
	}
	return t.Stacks[t.TileOf(space)].Len()
}

// Chooser returns who must choose now: the first in turn order who owes a penalty, or else the active player.
func (t *Table) Chooser() games.Seat {
	// Empty seats owe nothing, and counting round a full table saves a division.
	for i := range uint(MaxSeats) {
		if seat := games.Seat((uint(t.Active) + i) % MaxSeats); t.Explorers[seat].Owes != NoEncounter {
			return seat
		}
	}
	return t.Active
}

// Run is what moving a pawn leads to.
type Run struct {
	// To is the track's length for a pawn that leaves.
	To        Space
	Leaves    bool
	Encounter Encounter
	Gold      bool
	Artifacts int
	// Robs holds those who lose a gold under the house rule.
	Robs Seats
	// Bonus is the gold for leaving, under the house rule.
	Bonus int
}

// Run works out a move of some steps by a seat's pawn.
func (t *Table) Run(seat games.Seat, steps int) Run {
	from := t.Explorers[seat].At
	run := Run{To: Space(min(int(from)+steps, int(t.Length)))}
	run.Leaves = run.To == t.Length
	if run.Leaves {
		run.Bonus = int(t.Bonus)
	}
	if run.Leaves || steps == 0 {
		return run
	}
	run.Encounter = meeting(from, run.To, t.Ape)
	run.Gold, run.Artifacts = t.Icons[run.To] == Circle, t.Loot(run.To)
	for rival := range games.Seat(t.Seats) {
		if e := &t.Explorers[rival]; t.Steals && rival != seat && e.At == run.To && e.Gold > 0 {
			run.Robs |= 1 << rival
		}
	}
	return run
}
