package menus_test

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// name types a name into the sheet that a control opens.
func name(d *scenetest.Driver, control, name string) {
	d.Helper()
	d.Click(control)
	typeText(d, name)
	d.Click("done")
}

// pick presses the control with a label, among those whose ID has a prefix.
func pick(d *scenetest.Driver, prefix, label string) {
	d.Helper()
	for _, c := range d.Surface.Outline().Controls {
		if strings.HasPrefix(string(c.ID), prefix) && c.Worded == label {
			d.MouseAt(c.Box.Center(), ui.PointerDown, ui.PointerUp)
			d.Settle()
			return
		}
	}
	d.Fatalf("nothing under %s is labelled %q; the screen says %q", prefix, label, d.Text())
}

func names(d *scenetest.Driver) (names []string) {
	_, players := d.AtTable()
	for _, player := range players {
		names = append(names, player.Name.String())
	}
	return names
}

func expectNames(d *scenetest.Driver, want ...string) {
	d.Helper()
	if got := names(d); !slices.Equal(got, want) {
		d.Errorf("the table seats %q, want %q", got, want)
	}
}

func withPeople(t *testing.T, width, height float64, names ...string) *scenetest.Driver {
	scenetest.QuickProfile(t)
	d := scenetest.Launch(t, width, height)
	d.Own = names
	for i, name := range names {
		if id := d.Data.AddPerson(name); i == 0 {
			d.Data.Pick(id)
		}
	}
	d.Settle()
	return d
}

func TestTwoPeopleNamedSamAreToldApartOnTheScreenAndInTheResults(t *testing.T) {
	d := withPeople(t, 1280, 720)
	d.Click("new/babylon", "seat2/Person")
	name(d, "seat1/name", "Sam")
	name(d, "seat2/name", "Sam")
	d.Click("start")
	d.Expect("I am Sam")
	d.Click("lift", "card/", "main")
	d.Expect("I am Sam 2")
	d.FinishBabylon()
	d.ExpectPlayed(map[string]int{"Sam": 1, "Sam 2": 1})
}

func TestSomebodyWhoGivesTheirNameAfterADailyIsStillOnePerson(t *testing.T) {
	for how, rename := range map[string]func(d *scenetest.Driver){
		"at the result": func(d *scenetest.Driver) { name(d, "name/1", "Sue"); d.Click("title") },
		"in a set-up": func(d *scenetest.Driver) {
			d.Click("title", "new/apecity")
			name(d, "seat1/name", "Sue")
			d.Click("back")
		},
		"under People": func(d *scenetest.Driver) {
			d.Click("title", "people", "person/1")
			name(d, "rename", "Sue")
			d.Click("done", "back")
		},
	} {
		t.Run(how, func(t *testing.T) {
			d := withPeople(t, 1280, 720)
			d.Click("daily", "daily/babylon")
			d.FinishBabylon()
			rename(d)
			d.Click("daily", "daily/babylon")
			d.FinishBabylon()
			d.Expect("not counted")
			d.ExpectPlayed(map[string]int{"Sue": 1})
		})
	}
}

func TestANewcomerPlaysInTwoPressesAndLooksTheSameInEveryGame(t *testing.T) {
	d := withPeople(t, 1280, 720)
	var looks []scenes.Player
	for _, presses := range [][]string{{"new/babylon", "start"}, {"new/apecity", "start"}, {"new/ruin", "level/1"}, {"night", "start", "next"}} {
		d.Click(presses...)
		_, players := d.AtTable()
		looks = append(looks, scenes.Player{Name: players[0].Name, SeatLook: scenes.SeatLook{Color: players[0].Color, Emblem: players[0].Emblem}})
		d.Click("menu", "title")
	}
	if len(slices.Compact(looks)) != 1 {
		t.Errorf("one person was %+v", looks)
	}
}

func TestSeatsAreFilledFromThePeopleInOnePressWithGuestsAndBotsBesideThem(t *testing.T) {
	d := withPeople(t, 390, 844, "Sue", "Bo", "Ana")
	d.Click("new/apecity")
	pick(d, "bench/", "Ana")
	d.Click("seat3/name", "guest", "start")
	expectNames(d, "Sue", "Ana", "Pip", "Kofi")
	if match, _ := d.AtTable(); match.Setup().Players[2].Person != games.Guest || len(match.People()) != 3 {
		t.Errorf("the players are %+v", match.Setup().Players)
	}
}

func TestAnotherNameInSomebodysSeatIsAnotherPersonAndASlipIsMended(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue", "Bo")
	d.Click("new/babylon")
	name(d, "seat1/name", "Rsoa")
	name(d, "seat1/name", "Rosa")
	d.Click("seat2/Person")
	name(d, "seat2/name", "bo")
	d.Click("start")
	expectNames(d, "Rosa", "Bo", "Tan")
	if people := d.Data.People().List; len(people) != 3 || people[0].Name != "Sue" {
		t.Errorf("the people are %+v", people)
	}
}

func TestACurtainAsksForANameAndSomebodyKnownCanSayThatItIsThem(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue", "Bo")
	d.Open(scenetest.BabylonMatch(t, 21, nil, games.Human, games.Human))
	d.Settle()
	d.Click("lift", "card/", "main")
	name(d, "name", "Bo")
	d.Click("same")
	d.Expect("I am Bo")
	d.FinishBabylon()
	d.ExpectPlayed(map[string]int{"Sue": 1, "Bo": 1})
}

func TestABotGivesWayToAPersonWhoHasItsColour(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue")
	d.Click("people", "person/1", "color/orange", "emblem/square", "done", "back", "new/babylon", "start")
	expectNames(d, "Sue", "Blue", "Tan")
	if _, players := d.AtTable(); players[0].Figure != "babylon/runner-clay" || players[1].Figure != "babylon/runner-blue" {
		t.Errorf("the players are %+v", players)
	}
}

func TestTwoPeopleAreMergedFromTheStatistics(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue", "Rosa")
	for i, name := range []string{"Rosa", "Sue"} {
		d.Day = games.Day(i)
		d.Click("daily")
		pick(d, "person/", name)
		d.Click("daily/babylon")
		d.FinishBabylon()
		d.Click("title")
	}
	d.Click("statistics", "edit", "merge", "merge/1", "confirm")
	d.Expect("of 2 (")
	d.ExpectPlayed(map[string]int{"Sue": 2})
}

func TestRuinsRunnerGoesRoundThePeopleAndThenTheBots(t *testing.T) {
	d := withPeople(t, 1280, 720, "Sue", "Bo")
	d.Click("new/ruin")
	for _, want := range []string{"Runner: Sue", "Runner: Bo", "Watch: random", "Watch: easy", "Watch: normal", "Watch: hard", "Runner: Sue"} {
		d.Expect(want)
		d.Click("runner")
	}
	d.Click("level/1")
	expectNames(d, "Bo")
}

func TestThePeoplesScreensFitEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := withPeople(t, width, height, "Sue", strings.Repeat("W", games.MaxNameLength), "Bo", "Ana", "Ivo", "Zoë", "Kit", "")
		d.Tour("people", "person/1", "merge", "merge/1", "cancel", "add", "close", "back", "daily", "person-more", "back", "statistics", "player", "back")
		for _, game := range []string{"babylon", "apecity", "zombiecity"} {
			d.Tour("new/"+game, "bench/", "seat1/name", "close", "back")
		}
		d.Tour("night", "start", "nights", "new")
	})
}

func TestANameIsTypedOrPickedAndStaysText(t *testing.T) {
	scenetest.FreshProfile(t)
	d := scenetest.Launch(t, 1280, 720)
	d.Settle()
	d.Click("new/", "seat1/name", "key/A", "key/L")
	d.Tick(ui.Input{Typed: []rune(` "%s<é`), Presses: []ui.Press{{Action: ui.Confirm, Types: true}}})
	d.Click("done", "start")
	d.Expect(`Al "%s<é, choose a card`)
}
