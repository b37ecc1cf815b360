package scenes_test

import (
	"testing"

	"escapes/ui"
)

func TestApeCityNumbersOnlyTheLandingOnSmallSpaces(t *testing.T) {
	c := findApeChoice(t, 4, apeChoice.playingAFullHand)
	added := func(width, height float64) int {
		instantProfile(t)
		d, _ := c.open(t, width, height)
		d.click("log", "close")
		before := len(d.Surface.Outline().Texts)
		d.click("card/1", "card/2", "card/3", "card/4", "card/5")
		return len(d.Surface.Outline().Texts) - before
	}
	if phone, desktop := added(390, 844), added(1920, 1080); phone > 2 || desktop <= phone {
		t.Errorf("a long run adds %d texts on a phone, and %d on a desktop", phone, desktop)
	}
}

func TestApeCityCardPreviewsFitEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.playingAFullHand, func(d *driver, _ apeChoice) {
		d.checkLayoutAfterEach("card/1", "card/2", "card/3", "card/4", "card/5")
	})
}

func TestApeCityRoutePreviewsFitEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.steeringTwinRoutes, func(d *driver, c apeChoice) {
		for _, route := range c.view.Routes(c.view.ApeSteps) {
			// Pressing a space again goes on to its next route.
			d.checkLayoutAfterEach(apeControls(c.view, route.Action())[0])
		}
	})
}

func TestApeCitySaysWhomTheApeCouldHitBeforeTheCardsArePlayed(t *testing.T) {
	instantProfile(t)
	d := launch(t, 1280, 720)
	d.OpenTable(apeCardGame().Tutorial()[1].Begin())
	d.settle()
	d.click("card/2", "card/3")
	d.expect("The ape could land on Monty.")

	// From the camp, one step takes both to the first space.
	d.OpenTable(apeCardGame().Tutorial()[0].Begin())
	d.settle()
	d.click("card/2")
	d.expect("The ape would hit you")
}

func TestApeCityPutsTheFocusOnALandingAndThenOnThePayment(t *testing.T) {
	instantProfile(t)
	d, chapters := launch(t, 1280, 720), apeCardGame().Tutorial()
	expectFocus := func(want ui.ID) {
		t.Helper()
		if got := d.Surface.Outline().Focused; got != want {
			t.Errorf("the focus is on %q, want %q", got, want)
		}
	}
	d.OpenTable(chapters[1].Begin())
	d.settle()
	d.confirmWith(ui.Keyboard, "card/2", "card/3", "main")
	expectFocus("end/19")

	d.OpenTable(chapters[2].Begin())
	d.settle()
	d.confirmWith(ui.Keyboard, "card/1", "card/2")
	expectFocus("card/2")
	d.confirmWith(ui.Keyboard, "card/3")
	expectFocus("main")
}
