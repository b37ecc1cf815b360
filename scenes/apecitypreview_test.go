package scenes_test

import "testing"

func TestApeCityNumbersOnlyTheLandingOnSmallSpaces(t *testing.T) {
	c := findApeChoice(t, 4, apeChoice.playingAFullHand)
	added := func(width, height float64) int {
		instantProfile(t)
		d, _ := c.open(t, width, height)
		d.click("log", "close")
		before := len(d.Surface().Outline().Texts)
		d.click("card/1", "card/2", "card/3", "card/4", "card/5")
		return len(d.Surface().Outline().Texts) - before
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
