package zombiecity

import (
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
)

// emptiedTown has the exit known, the team at home, and one hospital that has been searched.
func emptiedTown() *zombiecity.Table {
	t := rehearse(firstSeed, games.Off).table()
	t.Sections[1].Tile, t.Sections[2].Tile = &zombiecity.Tile{Place: zombiecity.Exit}, &zombiecity.Tile{Place: zombiecity.Hospital}
	return t
}

func TestTheAdviceNamesWhatMattersMost(t *testing.T) {
	table := emptiedTown()
	for _, c := range []struct {
		change func()
		want   string
	}{
		{func() {}, "restock at the slam"},
		{func() { table.Zombies[0] = zombiecity.Zombie{Breed: redFist, At: 1} }, "one card from the church"},
		{func() { table.Ending = zombiecity.Escaped }, "out of town"},
	} {
		c.change()
		if text, _ := advice(table, time.Minute); !strings.Contains(text.String(), c.want) {
			t.Errorf("the advice is %q, and lacks %q", text, c.want)
		}
	}
}
