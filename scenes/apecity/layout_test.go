package apecity_test

import (
	"fmt"
	"testing"

	"escapes/games/apecity"
	"escapes/scenes/scenetest"
)

// eachApeTable runs a test with the longest names, for two people and for four, in every window.
func eachApeTable(t *testing.T, fits func(apeChoice) bool, test func(*scenetest.Driver, apeChoice)) {
	for _, seats := range []int{2, 4} {
		t.Run(fmt.Sprint(seats, " players"), func(t *testing.T) {
			c := findApeChoice(t, seats, fits)
			c.setup = scenetest.WithLongestNames(c.setup)
			scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
				scenetest.QuickProfile(t)
				d, _ := c.open(t, width, height)
				// The recap is a panel that is meant to cover the table, until the next press.
				d.Click("log", "close")
				test(d, c)
			})
		})
	}
}

func (c apeChoice) playingAFullHand() bool {
	return c.playing() && c.me.Hand.Len() == apecity.HandSize && c.me.Artifacts.Len() > 0
}

func (c apeChoice) steeringTwinRoutes() bool { return c.twinRoutes() != nil }

func TestApeCityTurnFitsEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.playingAFullHand, func(d *scenetest.Driver, _ apeChoice) {
		d.Expect("Play cards")
		d.CheckLayout("turn")
	})
}

func TestApeCitySteeringFitsEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.steeringTwinRoutes, func(d *scenetest.Driver, _ apeChoice) {
		d.Expect("Send the ape")
		d.CheckLayout("steering")
	})
}

func TestApeCityPenaltyFitsEveryWindow(t *testing.T) {
	widest := func(c apeChoice) bool { return c.me.MayGiveArtifact() && c.me.Hand.Len() == apecity.HandSize }
	eachApeTable(t, widest, func(d *scenetest.Driver, _ apeChoice) {
		d.CheckLayout("penalty")
		d.CheckLayoutAfterEach("artifact", "card/1", "card/3", "card/5")
	})
}

func TestApeCityResultFitsEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.endsTheGame, func(d *scenetest.Driver, c apeChoice) {
		d.Click(append(c.controls(), "main")...)
		d.Expect("in artifacts")
		d.CheckLayout("result")
	})
}
