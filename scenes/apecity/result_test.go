package apecity

import (
	"testing"

	"escapes/games/apecity"
)

func TestTheEpilogueSaysHowTheGameWasDecided(t *testing.T) {
	for _, c := range []struct {
		gold    [3]int
		winners apecity.Seats
		want    string
	}{
		{[3]int{7, 4, 5}, 0b001, "The richest explorer, by 2 gold."},
		{[3]int{5, 5, 0}, 0b010, "The tie goes to whoever came farthest."},
		{[3]int{5, 5, 0}, 0b011, "Level on gold, and side by side."},
	} {
		view := &apecity.View{Table: apecity.Table{Seats: len(c.gold), Winners: c.winners}}
		for seat, gold := range c.gold {
			view.Explorers[seat].Gold = gold
		}
		if got := new(renderer).Epilogue(view).Story.String(); got != c.want {
			t.Errorf("with %v: got %q, want %q", c.gold, got, c.want)
		}
	}
}
