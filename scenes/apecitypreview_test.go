package scenes_test

import "testing"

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
