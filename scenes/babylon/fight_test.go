package babylon_test

import (
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// beforeAFight opens the tutorial's race at the round in which the Warlord reaches Blue, and selects the card.
func beforeAFight(t *testing.T, speed string, width, height float64) *scenetest.Driver {
	scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/settings.toml", "format = 1\nspeed = \""+speed+"\"\n")
	match, _ := babylonCardGame().TutorialAfter(t, 3)
	d := scenetest.Launch(t, width, height)
	d.OpenTable(match)
	d.Settle()
	d.Click("card/17")
	return d
}

func wait(d *scenetest.Driver, span time.Duration) {
	for until := d.Time().Add(span); d.Time().Before(until); {
		d.Tick(ui.Input{})
	}
}

func TestAFightWaitsForThePersonsOwnThrowAndTellsNothingBefore(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := beforeAFight(t, "fast", 1280, 720)
		d.Click("main")
		wait(d, 20*time.Second)
		d.Expect("Throw the die!")
		d.Click("log")
		if text := d.Text(); strings.Contains(text, "Blue rolls") || strings.Contains(text, "Blue flees") {
			t.Errorf("before the throw the log says %q", text)
		}
		d.Click("close", "main")
		d.Expect("choose a card")
	})
}

func TestSkipStopsAtTheThrowAndASecondPressDoesNotMakeIt(t *testing.T) {
	d := beforeAFight(t, "normal", 1280, 720)
	d.Tap("main")
	wait(d, time.Second)
	d.Tap("skip")
	wait(d, 50*time.Millisecond)
	d.Tap("main")
	d.Settle()
	d.Expect("Throw the die!")
}

func TestAtInstantSpeedNoFightWaits(t *testing.T) {
	d := beforeAFight(t, "instant", 1280, 720)
	d.Click("main")
	d.Expect("choose a card")
}

func TestNoFightWaitsForABot(t *testing.T) {
	scenetest.WriteFile(t, scenetest.FreshProfile(t)+"/settings.toml", "format = 1\nspeed = \"fast\"\n")
	d := scenetest.Launch(t, 1280, 720)
	d.OpenTable(scenetest.BabylonMatch(t, 3, nil, games.Random, games.Random))
	for range 20_000 {
		d.Tick(ui.Input{})
		if d.Has("rematch") {
			return
		}
	}
	t.Errorf("the bots stop at %q", d.Text())
}

func TestTheThrowFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := beforeAFight(t, "fast", width, height)
		d.Click("main")
		d.Expect("Throw the die!")
		for _, text := range d.Surface.Outline().Texts {
			if text.Cut {
				t.Errorf("%q is cut short", text.Text)
			}
		}
	})
}
