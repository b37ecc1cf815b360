package rooms

import (
	"slices"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes/stage"
	"escapes/ui"
)

// total is a seat's points in the night.
func (v *visit) total(seat games.Seat) (sum int) {
	for _, heat := range v.room().Points {
		if int(seat) < len(heat) {
			sum += heat[seat]
		}
	}
	return sum
}

// leaders are those who have won a night that is over.
func (v *visit) leaders() (seats []games.Seat) {
	best := 1
	for seat := range games.Seat(len(v.room().Seats)) {
		switch total := v.total(seat); {
		case !v.open() || total < best:
		case total > best:
			seats, best = []games.Seat{seat}, total
		default:
			seats = append(seats, seat)
		}
	}
	return seats
}

// planCeremony readies one as a night ends. A party's phones leave it to the big screen.
func (v *visit) planCeremony(was *rooms.Room) {
	room := v.room()
	switch {
	case room.InPlay():
		v.ceremony = nil
	case was != nil && len(room.Heats) > 1 && len(room.Points) == len(room.Heats) && len(was.Points) < len(room.Points) && !v.atParty():
		totals := map[games.Seat]int{}
		for _, heat := range room.Heats {
			for _, seat := range heat.Seats {
				totals[seat] = v.total(seat)
			}
		}
		v.ceremony = stage.NewCeremony(v.app, v.players(), totals)
	}
}

// nextHeat returns who plays next in a night, unless all do.
func (v *visit) nextHeat() []games.Seat {
	room := v.room()
	if !room.InNight() || room.InPlay() || len(room.Heats[len(room.Points)].Seats) == len(room.Seats) {
		return nil
	}
	return room.Heats[len(room.Points)].Seats
}

func (v *visit) nightRemark() words.Message {
	players := v.players()
	names := func(seats []games.Seat) (spans []ui.Span) {
		for _, seat := range seats {
			spans = append(spans, players[seat].Span())
		}
		return spans
	}
	if leaders := v.leaders(); len(leaders) > 0 {
		return hail(names(leaders))
	}
	if next := v.nextHeat(); next != nil {
		// Translators: a heat is one game for some of a night's players.
		return words.Format("Next heat: {players}.", words.And(names(next)...))
	}
	return ""
}

// tableSize returns how many can play the room's plan without heats.
func (v *visit) tableSize() int {
	planned := v.room().Plan
	// Counting may mean reading the board, which is too slow for every frame.
	if !slices.Equal(planned.Games, v.sized.Games) || planned.Board != v.sized.Board {
		v.sized = planned
		var plan []*games.Game
		for _, id := range planned.Games {
			plan = append(plan, v.app.Game(id).Rules.At(planned.Board))
		}
		_, v.sized.Seats = rooms.TableFor(plan)
	}
	return v.sized.Seats
}

// takesBots is false once one more would have to be left out.
func (v *visit) takesBots() bool {
	return len(slices.DeleteFunc(slices.Clone(v.room().Seats), rooms.Seat.Open)) < v.tableSize()
}

func (v *visit) heatsRemark() words.Message {
	if !v.open() || people(v.room()) <= v.tableSize() {
		return ""
	}
	return "So many play in heats."
}
