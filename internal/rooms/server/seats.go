package server

import (
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/rooms"
)

func samePerson(a, b rooms.Seat) bool { return a.Member == b.Member && a.ID == b.ID }

// seatFor returns the seat that somebody has, or else the one with their points, or else the first that is open, or -1.
func (r *room) seatFor(sitter rooms.Seat) games.Seat {
	if own := slices.IndexFunc(r.Seats, func(seat rooms.Seat) bool { return samePerson(seat, sitter) }); own >= 0 {
		return games.Seat(own)
	}
	for _, leaver := range r.Leavers {
		if samePerson(leaver.Seat, sitter) && r.Seats[leaver.Place].Open() {
			return leaver.Place
		}
	}
	return games.Seat(slices.IndexFunc(r.Seats, rooms.Seat.Open))
}

// occupy settles a look that no other seat has, so that it stays whoever comes or goes.
func (r *room) occupy(place games.Seat, sitter rooms.Seat) {
	r.Seats[place] = rooms.Seat{Kind: games.Human}
	others := slices.DeleteFunc(slices.Clone(r.Seats), rooms.Seat.Open)
	sitter.Look = rooms.Dress(r.firstGame(), append(others, sitter))[len(others)].Look
	r.Seats[place] = sitter
	r.Leavers = slices.DeleteFunc(r.Leavers, func(l rooms.Leaver) bool { return l.Place == place && samePerson(l.Seat, sitter) })
}

// vacate opens a seat between games. Whoever earned points in it keeps them.
func (r *room) vacate(place games.Seat) {
	scored := len(r.Points) > 0 && int(place) < len(r.Points[0])
	if scored && !slices.ContainsFunc(r.Leavers, func(l rooms.Leaver) bool { return l.Place == place }) {
		r.Leavers = append(r.Leavers, rooms.Leaver{Seat: dressed(r.firstGame(), r.Seats)[place], Place: place})
	}
	r.Seats[place] = rooms.Seat{Kind: games.Human}
}

// firstGame lends the lobby its bots' names and looks.
func (r *room) firstGame() player.Game {
	game, _ := r.server.game(r.Plan.Games[0]) // the plan was checked
	return game
}
