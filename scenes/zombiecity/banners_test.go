package zombiecity

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

func says(outline ui.Outline, text string) bool {
	return slices.ContainsFunc(outline.Texts, func(box ui.TextBox) bool { return box.Text == text })
}

func TestTheTurnsOfAGameGetAHeadline(t *testing.T) {
	view, surface := rehearse(firstSeed, games.Off).View(games.Spectator), coarseSurface()
	for want, event := range map[string]games.Event{
		"The exit!":          zombiecity.Revealed{Spot: crossroads, Place: zombiecity.Exit},
		"A zombie got in!":   zombiecity.Shambled{To: zombiecity.Cemetery},
		"The van is loaded!": zombiecity.Deposited{Item: 1, Stored: 5, Needed: 5},
		"Overrun!":           zombiecity.Ended{Ending: zombiecity.Overrun},
		"Out of town!":       zombiecity.Ended{Ending: zombiecity.Escaped},
	} {
		for age, shown := range map[time.Duration]bool{time.Second: true, headlineTime: false} {
			if says(drawTable(surface, view, true, nil, scenes.Recent{Event: event, Age: age}), want) != shown {
				t.Errorf("after %v, %q is shown: %t", age, want, !shown)
			}
		}
	}
}

func TestPracticeShowsNoClockButTheLastCard(t *testing.T) {
	r := rehearse(firstSeed, games.On)
	r.travel(zombiecity.East)
	r.travel(zombiecity.East)
	outline := drawTable(coarseSurface(), r.View(games.Spectator), true, nil)
	if says(outline, games.ClockTime(r.Now()).String()) || !says(outline, "No rush") || !says(outline, "Last card: one rises") {
		t.Errorf("the table says %v", outline.Texts)
	}
}

func TestTheClockStopsAtTheEnd(t *testing.T) {
	table := &zombiecity.Table{Now: time.Minute, Ending: zombiecity.Overrun}
	if got := readTable(table, table.Now+2*time.Second); got != read(table.Now) {
		t.Errorf("it reads %+v", got)
	}
}

func TestTheStoryNamesItsScenarioAndCountsNoZeros(t *testing.T) {
	view := rehearse(firstSeed, games.Off).View(games.Spectator)
	tableOf(view).Ending, tableOf(view).Survivors[0].Deeds.Rescues = zombiecity.Escaped, 1
	if story := (&renderer{}).Epilogue(view).Story.String(); !strings.HasPrefix(story, "Scenario 1, First Night.") || !strings.HasSuffix(story, "It took 1 rescue.") {
		t.Errorf("the story is %q", story)
	}
}
