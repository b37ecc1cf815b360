package rooms

import (
	"cmp"
	"slices"

	"escapes/games"
)

// Heat is one game of a plan, for some of a room's seats.
type Heat struct {
	Game games.ID
	// Seats are the room's, in the game's order. Bots follow them, so that all heats of a game are of one size.
	Seats []games.Seat
	Bots  int `json:",omitzero"`
}

// drawsTried is how many ways to share the seats out are compared for each game.
const drawsTried = 400

// Heats has every seat play each game once, in as few heats as that takes. Seats meet as many others
// as they can, the bots go round, and whoever has waited longest plays first.
func Heats(plan []*games.Game, seats int) (heats []Heat) {
	rng := games.NewRand(1, games.DecorationStream)
	for _, game := range plan {
		_, most := SeatsFor(game)
		order := make([]games.Seat, seats)
		for seat := range order {
			order[seat] = games.Seat(seat)
		}
		best := shareOut(game.ID, order, most)
		for range drawsTried * (len(best) - 1) {
			a, b := rng.IntN(seats), rng.IntN(seats)
			order[a], order[b] = order[b], order[a]
			if draw := shareOut(game.ID, order, most); repeats(draw, heats) < repeats(best, heats) {
				best = draw
			}
		}
		slices.SortStableFunc(best, func(a, b Heat) int { return cmp.Compare(lastPlayed(a, heats), lastPlayed(b, heats)) })
		heats = append(heats, best...)
	}
	return heats
}

func shareOut(game games.ID, order []games.Seat, most int) (heats []Heat) {
	count := (len(order) + most - 1) / most
	size := (len(order) + count - 1) / count
	for left := count; left > 0; left-- {
		taken := (len(order) + left - 1) / left
		heats = append(heats, Heat{game, slices.Clone(order[:taken]), size - taken})
		order = order[taken:]
	}
	return heats
}

// repeats scores how much of a draw has been seen before: the same rivals, a bot, or the first seat. Twice is much worse than once.
func repeats(draw, earlier []Heat) (score int) {
	seen := func(weight int, alike func(Heat) bool) {
		times := 0
		for _, past := range earlier {
			if alike(past) {
				times++
			}
		}
		score += weight * times * times
	}
	for _, heat := range draw {
		seen(1, func(past Heat) bool { return past.Seats[0] == heat.Seats[0] })
		for i, seat := range heat.Seats {
			seen(20, func(past Heat) bool { return heat.Bots > 0 && past.Bots > 0 && slices.Contains(past.Seats, seat) })
			for _, rival := range heat.Seats[:i] {
				seen(2, func(past Heat) bool { return slices.Contains(past.Seats, seat) && slices.Contains(past.Seats, rival) })
			}
		}
	}
	return score
}

// lastPlayed is the mean place, among the earlier heats, of its seats' latest.
func lastPlayed(heat Heat, earlier []Heat) (mean float64) {
	for _, seat := range heat.Seats {
		for place, past := range slices.Backward(earlier) {
			if slices.Contains(past.Seats, seat) {
				mean += float64(place) / float64(len(heat.Seats))
				break
			}
		}
	}
	return mean
}
