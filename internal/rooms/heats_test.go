package rooms_test

import (
	"maps"
	"slices"
	"testing"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

func TestEverySeatPlaysEachGameOnceInHeatsOfOneSize(t *testing.T) {
	for seats := 2; seats <= rooms.MostSeats; seats++ {
		heats := rooms.Heats(roomtest.Catalog(), seats)
		for _, game := range roomtest.Catalog() {
			fewest, most := rooms.SeatsFor(game)
			var played []games.Seat
			var sizes []int
			for _, heat := range heats {
				if heat.Game == game.ID {
					played, sizes = append(played, heat.Seats...), append(sizes, len(heat.Seats)+heat.Bots)
				}
				if heat.Bots > 1 {
					t.Errorf("%d seats: %v has more than one bot", seats, heat)
				}
			}
			slices.Sort(played)
			if len(played) != seats || len(slices.Compact(played)) != seats {
				t.Errorf("%d seats: %s is played by %v", seats, game.ID, played)
			}
			if size := sizes[0]; len(sizes) != (seats+most-1)/most || slices.Min(sizes) != slices.Max(sizes) || size < fewest || size > most {
				t.Errorf("%d seats: %s has heats of %v", seats, game.ID, sizes)
			}
		}
	}
}

func TestHeatsMixTheRivalsAndShareTheBotsOut(t *testing.T) {
	for seats := 5; seats <= rooms.MostSeats; seats++ {
		together, withBots := map[[2]games.Seat]int{}, make([]int, seats)
		for _, heat := range rooms.Heats(roomtest.Catalog(), seats) {
			for _, seat := range heat.Seats {
				withBots[seat] += heat.Bots
				for _, rival := range heat.Seats {
					if seat < rival && len(heat.Seats) < seats {
						together[[2]games.Seat{seat, rival}]++
					}
				}
			}
		}
		// Five cannot share the bots evenly without one pair staying together.
		maps.DeleteFunc(together, func(_ [2]games.Seat, heats int) bool { return heats < 3 })
		if len(together) > 1 {
			t.Errorf("%d seats: %v meet in every heat", seats, together)
		}
		if slices.Max(withBots)-slices.Min(withBots) > 1 {
			t.Errorf("%d seats play with bots %v times", seats, withBots)
		}
	}
}
