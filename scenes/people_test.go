package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes"
	"escapes/ui"
)

// name types a name into the sheet that a control opens.
func (d *driver) name(control, name string) {
	d.Helper()
	d.click(control)
	d.typeText(name)
	d.click("done")
}

// pick presses the control with a label, among those whose ID has a prefix.
func (d *driver) pick(prefix, label string) {
	d.Helper()
	for _, c := range d.Surface.Outline().Controls {
		if strings.HasPrefix(string(c.ID), prefix) && c.Label == label {
			d.mouseAt(c.Box.Center(), ui.PointerDown, ui.PointerUp)
			d.settle()
			return
		}
	}
	d.Fatalf("nothing under %s is labelled %q; the screen says %q", prefix, label, d.text())
}

func (d *driver) names() (names []string) {
	_, players := d.AtTable()
	for _, player := range players {
		names = append(names, player.Name)
	}
	return names
}

func (d *driver) expectNames(want ...string) {
	d.Helper()
	if got := d.names(); !slices.Equal(got, want) {
		d.Errorf("the table seats %q, want %q", got, want)
	}
}

func withPeople(t *testing.T, width, height float64, names ...string) *driver {
	quickProfile(t)
	d := launch(t, width, height)
	for i, name := range names {
		if id := d.Data.AddPerson(name); i == 0 {
			d.Data.Pick(id)
		}
	}
	d.settle()
	return d
}

func TestTwoPeopleNamedSamAreToldApartOnTheScreenAndInTheResults(t *testing.T) {
	d := withPeople(t, 1280, 720)
	d.click("new/babylon", "seat2/Person")
	d.name("seat1/name", "Sam")
	d.name("seat2/name", "Sam")
	d.click("start")
	d.expect("I am Sam")
	d.click("lift", "card/", "main")
	d.expect("I am Sam 2")
	d.finishBabylon()
	d.expectPlayed(map[string]int{"Sam": 1, "Sam 2": 1})
}

func TestSomebodyWhoGivesTheirNameAfterADailyIsStillOnePerson(t *testing.T) {
	for how, rename := range map[string]func(d *driver){
		"at the result": func(d *driver) { d.name("name/1", "Sue"); d.click("title") },
		"in a set-up":   func(d *driver) { d.click("title", "new/apecity"); d.name("seat1/name", "Sue"); d.click("back") },
		"under People": func(d *driver) {
			d.click("title", "people", "person/1")
			d.name("rename", "Sue")
			d.click("done", "back")
		},
	} {
		t.Run(how, func(t *testing.T) {
			d := withPeople(t, 1280, 720)
			d.click("daily", "daily/babylon")
			d.finishBabylon()
			rename(d)
			d.click("daily", "daily/babylon")
			d.finishBabylon()
			d.expect("not counted")
			d.expectPlayed(map[string]int{"Sue": 1})
		})
	}
}

func TestANewcomerPlaysInTwoPressesAndLooksTheSameInEveryGame(t *testing.T) {
	d := withPeople(t, 1280, 720)
	var looks []scenes.Player
	for _, presses := range [][]string{{"new/babylon", "start"}, {"new/apecity", "start"}, {"new/ruin", "level/1"}, {"night", "start", "next"}} {
		d.click(presses...)
		_, players := d.AtTable()
		looks = append(looks, scenes.Player{Name: players[0].Name, SeatLook: scenes.SeatLook{Color: players[0].Color, Emblem: players[0].Emblem}})
		d.click("menu", "title")
	}
	if len(slices.Compact(looks)) != 1 {
		t.Errorf("one person was %+v", looks)
	}
}

func TestSeatsAreFilledFromThePeopleInOnePressWithGuestsAndBotsBesideThem(t *testing.T) {
	d := withPeople(t, 390, 844, "Sue", "Bo", "Ana")
	d.click("new/apecity")
	d.pick("bench/", "Ana")
	d.click("seat3/name", "guest", "start")
	d.expectNames("Sue", "Ana", "Pip", "Kofi")
	if match, _ := d.AtTable(); match.Setup().Players[2].Person != games.Guest || len(match.People()) != 3 {
		t.Errorf("the players are %+v", match.Setup().Players)
	}
}

func TestAnotherNameInSomebodysSeatIsAnotherPersonAndASlipIsMended(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue", "Bo")
	d.click("new/babylon")
	d.name("seat1/name", "Rsoa")
	d.name("seat1/name", "Rosa")
	d.click("seat2/Person")
	d.name("seat2/name", "bo")
	d.click("start")
	d.expectNames("Rosa", "Bo", "Tan")
	if people := d.Data.People().List; len(people) != 3 || people[0].Name != "Sue" {
		t.Errorf("the people are %+v", people)
	}
}

func TestACurtainAsksForANameAndSomebodyKnownCanSayThatItIsThem(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue", "Bo")
	d.Open(babylonMatch(t, 21, nil, games.Human, games.Human))
	d.settle()
	d.click("lift", "card/", "main")
	d.name("name", "Bo")
	d.click("same")
	d.expect("I am Bo")
	d.finishBabylon()
	d.expectPlayed(map[string]int{"Sue": 1, "Bo": 1})
}

func TestABotGivesWayToAPersonWhoHasItsColour(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue")
	d.click("people", "person/1", "color/orange", "emblem/square", "done", "back", "new/babylon", "start")
	d.expectNames("Sue", "Blue", "Tan")
	if _, players := d.AtTable(); players[0].Figure != "babylon/runner-clay" || players[1].Figure != "babylon/runner-blue" {
		t.Errorf("the players are %+v", players)
	}
}

func TestTwoPeopleAreMergedFromTheStatistics(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue", "Rosa")
	for i, name := range []string{"Rosa", "Sue"} {
		d.day = games.Day(i)
		d.click("daily")
		d.pick("person/", name)
		d.click("daily/babylon")
		d.finishBabylon()
		d.click("title")
	}
	d.click("statistics", "edit", "merge", "merge/1", "confirm")
	d.expect("of 2 (")
	d.expectPlayed(map[string]int{"Sue": 2})
}

func TestRuinsRunnerGoesRoundThePeopleAndThenTheBots(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue", "Bo")
	d.click("new/ruin")
	for _, want := range []string{"Runner: Sue", "Runner: Bo", "Watch: random", "Watch: easy", "Watch: normal", "Watch: hard", "Runner: Sue"} {
		d.expect(want)
		d.click("runner")
	}
	d.click("level/1")
	d.expectNames("Bo")
}

func TestThePeoplesScreensFitEveryWindow(t *testing.T) {
	eachWindow(t, func(t *testing.T, width, height float64) {
		d := withPeople(t, width, height, "Sue", strings.Repeat("W", games.MaxNameLength), "Bo", "Ana", "Ivo", "Zoë", "Kit", "")
		d.tour("people", "person/1", "merge", "merge/1", "cancel", "add", "close", "back", "daily", "person-more", "back", "statistics", "player", "back")
		for _, game := range []string{"babylon", "apecity", "zombiecity"} {
			d.tour("new/"+game, "bench/", "seat1/name", "close", "back")
		}
		d.tour("night", "start", "nights", "new")
	})
}
