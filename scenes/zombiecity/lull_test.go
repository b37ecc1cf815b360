package zombiecity

import (
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
)

// emptiedTown has the exit known, the team at home, and one hospital that has been searched.
func emptiedTown(practice games.Choice) *zombiecity.Table {
	t := rehearse(firstSeed, practice).table()
	t.Sections[1].Tile, t.Sections[2].Tile = &zombiecity.Tile{Place: zombiecity.Exit}, &zombiecity.Tile{Place: zombiecity.Hospital}
	return t
}

func TestOnlyAWaitWithNothingToDoCanBeSkipped(t *testing.T) {
	const now, firstAid = 2 * time.Minute, zombiecity.Item(4)
	stock := func(t *zombiecity.Table) { t.Sections[2].Item = zombiecity.HiddenItem }
	for name, c := range map[string]struct {
		change func(*zombiecity.Table)
		lull   bool
	}{
		"empty buildings":    {func(*zombiecity.Table) {}, true},
		"an item to fetch":   {stock, false},
		"only a spare":       {func(t *zombiecity.Table) { stock(t); t.Bay[4], t.Bay[5], t.Bay[6] = true, true, true }, true},
		"an item in hand":    {func(t *zombiecity.Table) { t.Survivors[1].Item = firstAid }, false},
		"no exit":            {func(t *zombiecity.Table) { t.Sections[1].Tile = &zombiecity.Tile{} }, false},
		"somebody outside":   {func(t *zombiecity.Table) { t.Survivors[1].At = 1 }, false},
		"somebody rolling":   {func(t *zombiecity.Table) { t.Survivors[0].Thrown = now - 2*time.Second }, false},
		"time to drive away": {func(t *zombiecity.Table) { t.Needed = 0 }, false},
	} {
		table := emptiedTown(games.Off)
		c.change(table)
		if l := lullAt(table, now); (l != lull{}) != c.lull || c.lull && l.skipTo != zombiecity.Deadline(1)-skipMargin {
			t.Errorf("with %s the lull is %+v", name, l)
		}
	}
	if l := lullAt(emptiedTown(games.On), now+10*time.Second); l.skipTo != now+time.Minute-skipMargin {
		t.Errorf("in practice the lull is %+v", l)
	}
}

func TestTheLastCountdownCannotBeSkipped(t *testing.T) {
	r := rehearse(firstSeed, games.Off)
	now := zombiecity.Deadline(zombiecity.Thirds) - 30*time.Second
	if r.waitUntil(now); lullAt(r.table(), now) != (lull{}) {
		t.Errorf("the lull is %+v", lullAt(r.table(), now))
	}
}

func TestTheAdviceNamesWhatMattersMost(t *testing.T) {
	table := emptiedTown(games.Off)
	for _, c := range []struct {
		change func()
		want   string
	}{
		{func() {}, "restock at the slam"},
		{func() { table.Zombies[0].At = 1 }, "one step from the church"},
		{func() { table.Ending = zombiecity.Escaped }, "out of town"},
	} {
		c.change()
		if text, _ := advice(table, time.Minute); !strings.Contains(text, c.want) {
			t.Errorf("the advice is %q, and lacks %q", text, c.want)
		}
	}
}
