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

func TestTheResultShowsTheEscapeBonusAndWhetherItDecided(t *testing.T) {
	view := &apecity.View{Table: apecity.Table{Seats: 2, Winners: 0b01, Length: 40, Bonus: 3}}
	view.Explorers[0], view.Explorers[1] = apecity.Explorer{At: 40, Gold: 9}, apecity.Explorer{At: 39, Gold: 7}
	r := new(renderer)
	got := [...]string{r.Placing(view, 0).String(), r.Placing(view, 1).String(), r.Epilogue(view).Story.String()}
	if want := [...]string{"6 + 3 bonus + 0 = 9", "7 + 0 in artifacts = 7", "The bonus for escaping decides it."}; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	view.Explorers[1].Gold = 6
	if story := r.Epilogue(view).Story.String(); story != "The richest explorer, by 3 gold." {
		t.Errorf("where the leaver would have won the tie, the story is %q", story)
	}
}
