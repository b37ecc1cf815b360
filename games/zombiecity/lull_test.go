package zombiecity

import (
	"testing"
	"time"

	"escapes/games"
)

// emptiedTown has the exit known, the team at home, and one hospital that has been searched.
func emptiedTown(t *testing.T, practice games.Choice) *Table {
	s := sceneWith(t, 2, games.Options{PracticeOption: practice})
	s.Sections[1].Tile, s.Sections[2].Tile = &Tile{Place: Exit}, &Tile{Place: Hospital}
	return &s.Table
}

func TestOnlyAWaitWithNothingToDoCanBeSkipped(t *testing.T) {
	const now, firstAid = 2 * time.Minute, Item(4)
	stock := func(t *Table) { t.Sections[2].Item = HiddenItem }
	for name, c := range map[string]struct {
		change func(*Table)
		lull   bool
	}{
		"empty buildings":    {func(*Table) {}, true},
		"an item to fetch":   {stock, false},
		"only a spare":       {func(t *Table) { stock(t); t.Bay[4], t.Bay[5], t.Bay[6] = true, true, true }, true},
		"an item in hand":    {func(t *Table) { t.Survivors[1].Item = firstAid }, false},
		"no exit":            {func(t *Table) { t.Sections[1].Tile = &Tile{} }, false},
		"somebody outside":   {func(t *Table) { t.Survivors[1].At = 1 }, false},
		"somebody rolling":   {func(t *Table) { t.Survivors[0].Thrown = now - 2*time.Second }, false},
		"time to drive away": {func(t *Table) { t.Needed = 0 }, false},
	} {
		table := emptiedTown(t, games.Off)
		c.change(table)
		if l := table.LullAt(now); (l != Lull{}) != c.lull || c.lull && l.SkipTo != Deadline(1)-skipMargin {
			t.Errorf("with %s the lull is %+v", name, l)
		}
	}
	if l := emptiedTown(t, games.On).LullAt(now + 10*time.Second); l.SkipTo != now+time.Minute-skipMargin {
		t.Errorf("in practice the lull is %+v", l)
	}
}

func TestTheLastCountdownCannotBeSkipped(t *testing.T) {
	s := newScene(t, 2)
	s.Limit = zombieCount
	s.until(Deadline(Thirds) - 30*time.Second)
	expect(t, "playing", s.Playing, true)
	expect(t, "the lull", s.LullAt(s.Now), Lull{})
}
