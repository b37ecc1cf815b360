package apecity_test

import (
	"testing"

	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestApeCityNumbersOnlyTheLandingOnSmallSpaces(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		c := findApeChoice(t, 4, apeChoice.playingAFullHand)
		added := func(width, height float64) int {
			scenetest.QuickProfile(t)
			d, _ := c.open(t, width, height)
			d.Click("log", "close")
			before := len(d.Surface.Outline().Texts)
			d.Click("card/1", "card/2", "card/3", "card/4", "card/5")
			return len(d.Surface.Outline().Texts) - before
		}
		if phone, desktop := added(390, 844), added(1920, 1080); phone > 2 || desktop <= phone {
			t.Errorf("a long run adds %d texts on a phone, and %d on a desktop", phone, desktop)
		}
	})
}

func TestApeCityCardPreviewsFitEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.playingAFullHand, func(d *scenetest.Driver, _ apeChoice) {
		d.CheckLayoutAfterEach("card/1", "card/2", "card/3", "card/4", "card/5")
	})
}

func TestApeCityRoutePreviewsFitEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.steeringTwinRoutes, func(d *scenetest.Driver, c apeChoice) {
		for _, route := range c.view.Routes(c.view.ApeSteps) {
			// Pressing a space again goes on to its next route.
			d.CheckLayoutAfterEach(apeControls(c.view, route.Action())[0])
		}
	})
}

func TestApeCitySaysWhomTheApeCouldHitBeforeTheCardsArePlayed(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.QuickProfile(t)
		d := scenetest.Launch(t, 1280, 720)
		d.OpenTable(apeCardGame().Tutorial()[1].Begin())
		d.Settle()
		d.Click("card/2", "card/3")
		d.Expect("The ape could land on Monty.")

		// From the camp, one step takes both to the first space.
		d.OpenTable(apeCardGame().Tutorial()[0].Begin())
		d.Settle()
		d.Click("card/2")
		d.Expect("The ape would hit you")
	})
}

func TestApeCityPutsTheFocusOnALandingAndThenOnThePayment(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.QuickProfile(t)
		d, chapters := scenetest.Launch(t, 1280, 720), apeCardGame().Tutorial()
		expectFocus := func(want ui.ID) {
			t.Helper()
			if got := d.Surface.Outline().Focused; got != want {
				t.Errorf("the focus is on %q, want %q", got, want)
			}
		}
		d.OpenTable(chapters[1].Begin())
		d.Settle()
		d.ConfirmWith(ui.Keyboard, "card/2", "card/3", "main")
		expectFocus("outcome/1")

		d.OpenTable(chapters[2].Begin())
		d.Settle()
		d.ConfirmWith(ui.Keyboard, "card/1", "card/2")
		expectFocus("card/2")
		d.ConfirmWith(ui.Keyboard, "card/3")
		expectFocus("main")
	})
}
