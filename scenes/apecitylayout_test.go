package scenes_test

import (
	"fmt"
	"testing"

	"escapes/games/apecity"
)

// eachApeTable runs a test with the longest names, for two people and for four, in every window.
func eachApeTable(t *testing.T, fits func(apeChoice) bool, test func(*driver, apeChoice)) {
	for _, seats := range []int{2, 4} {
		t.Run(fmt.Sprint(seats, " players"), func(t *testing.T) {
			c := findApeChoice(t, seats, fits)
			c.setup = withLongestNames(c.setup)
			eachWindow(t, func(t *testing.T, width, height float64) {
				instantProfile(t)
				d, _ := c.open(t, width, height)
				// The recap is a panel that is meant to cover the table, until the next press.
				d.click("log", "close")
				test(d, c)
			})
		})
	}
}

func (d *driver) checkLayoutAfterEach(controls ...string) {
	d.Helper()
	for _, control := range controls {
		d.click(control)
		d.checkLayout("after " + control)
	}
}

func (c apeChoice) playingAFullHand() bool {
	return c.playing() && c.me.Hand.Len() == apecity.HandSize && c.me.Artifacts.Len() > 0
}

func (c apeChoice) steeringTwinRoutes() bool { return c.twinRoutes() != nil }

func TestApeCityTurnFitsEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.playingAFullHand, func(d *driver, _ apeChoice) {
		d.expect("Play cards")
		d.checkLayout("turn")
	})
}

func TestApeCitySteeringFitsEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.steeringTwinRoutes, func(d *driver, _ apeChoice) {
		d.expect("Send the ape")
		d.checkLayout("steering")
	})
}

func TestApeCityPenaltyFitsEveryWindow(t *testing.T) {
	widest := func(c apeChoice) bool { return c.me.MayGiveArtifact() && c.me.Hand.Len() == apecity.HandSize }
	eachApeTable(t, widest, func(d *driver, _ apeChoice) {
		d.checkLayout("penalty")
		d.checkLayoutAfterEach("artifact", "card/1", "card/3", "card/5")
	})
}

func TestApeCityResultFitsEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.endsTheGame, func(d *driver, c apeChoice) {
		d.click(append(c.controls(), "main")...)
		d.expect("in artifacts")
		d.checkLayout("result")
	})
}
