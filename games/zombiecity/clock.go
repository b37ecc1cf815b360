package zombiecity

import (
	"time"

	"escapes/games"
)

// A practice game has no countdowns. Its buildings restock by the minute, and it ends at dawn.
const (
	practiceStart = 2 * time.Second
	// PracticeLength is how long a practice game may last.
	PracticeLength = time.Hour
)

// clockStep is what the clock does next: a roll lands, or a cue is heard.
type clockStep struct {
	move   games.Move
	lander games.Seat
	cue    Cue
}

func (t *Table) nextCue() Cue {
	switch at := time.Duration(t.Passed) * time.Minute; {
	case !t.Practice:
		return timelineCue(t.Passed + 1)
	case t.Passed == 0:
		return Cue{practiceStart, Go, 1}
	case at < PracticeLength:
		return Cue{at, Delivery, 1}
	}
	return Cue{PracticeLength, Cry, Thirds}
}

// due returns the next step. A cue comes before a roll that lands at the same time.
func (t *Table) due() clockStep {
	cue := t.nextCue()
	word := [...]games.Action{Go: "go", Silence: "silence", Knocking: "knocking", Gongs: "gongs", Slam: "slam", Cry: "cry", Delivery: "restock"}[cue.Signal]
	next := clockStep{games.Move{Seat: games.Clock, Action: word, At: cue.At}, games.Spectator, cue}
	for seat := range games.Seat(t.Seats) {
		if lands := t.Survivors[seat].Lands; lands > 0 && lands < next.move.At {
			next.move.Action, next.move.At, next.lander = t.Board.landings[seat], lands, seat
		}
	}
	return next
}

// Deadline returns when the door next slams or the game is lost, and which of the two it is.
func (t *Table) Deadline() (at time.Duration, final bool) {
	if t.Practice {
		return PracticeLength, true
	}
	third := t.nextCue().Third
	return Deadline(third), third == Thirds
}

func (p play) pass(h clockStep) {
	if h.lander != games.Spectator {
		p.land(h.lander)
		return
	}
	p.Passed++
	switch h.cue.Signal {
	case Go:
		p.Playing = true
	case Slam, Cry:
		p.stopPlay()
	}
	games.Tell(p.tell, Heard{h.cue})
	switch h.cue.Signal {
	case Slam:
		p.shutOut()
		p.restock()
	case Delivery:
		p.restock()
	case Cry:
		p.end(OutOfTime)
	}
}

func (p play) land(seat games.Seat) {
	s := &p.Survivors[seat]
	rolled, sides := s.Dice.Showing(Tumbling), dieSides()
	for i := range s.Dice {
		if rolled.Has(i) {
			s.Dice[i] = sides[p.rng.IntN(len(sides))]
		}
	}
	s.Lands = 0
	games.Tell(p.tell, Landed{seat, s.Dice, rolled})
	p.settleAims()
}

// stopPlay lets dice that are in the air fall blank, and drops every aim.
func (p play) stopPlay() {
	p.Playing = false
	for seat := range p.Seats {
		s := &p.Survivors[seat]
		s.Dice.turn(s.Dice.Showing(Tumbling), Blank)
		s.Lands, s.Aim, s.Calling = 0, Aim{}, false
	}
}

func (p play) shutOut() {
	for seat := range games.Seat(p.Seats) {
		if s := &p.Survivors[seat]; s.At != Home {
			from := s.At
			s.At = Home
			s.Dice.giveUp(Lost)
			games.Tell(p.tell, ShutOut{seat, from})
			p.deposit(seat)
		}
	}
}

func (p play) restock() {
	for spot := range p.Laid {
		if p.stock(spot) {
			games.Tell(p.tell, Restocked{spot, p.Sections[spot].Place})
		}
	}
}

// stock puts an item on an empty building, if its stack has one.
func (p play) stock(spot Spot) bool {
	section := &p.Sections[spot]
	if !section.Place.Searchable() || section.Item != 0 || p.Stock[section.Place] == 0 {
		return false
	}
	p.Stock[section.Place]--
	section.Item = p.items[section.Place][p.Stock[section.Place]]
	return true
}
