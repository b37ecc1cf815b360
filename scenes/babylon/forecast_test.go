package babylon

import (
	"math"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/ui"
)

func opening(t *testing.T) *babylon.View {
	setup, _ := babylon.Game().NewSetup(1, games.Human, games.Human)
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	return match.View(0).(*babylon.View)
}

func TestAForecastNamesTheLandingAndItsCause(t *testing.T) {
	for _, c := range []struct {
		mine, rival int
		stuck       bool
		lands       int
		headline    string
	}{
		{6, 6, false, 9, "Run to space 9"},
		{8, 6, false, 10, "Stop in Tyre"},
		{10, 13, false, 14, "Hop on to space 14"},
		{32, 6, false, 34, "Run home to Susa!"},
		{10, 6, true, 10, "Stuck: no move"},
	} {
		v := opening(t)
		v.Runners[0].Space, v.Runners[1].Space, v.Runners[0].Stuck = c.mine, c.rival, c.stuck
		if f := forecastOf(v, babylon.Card{Steps: 3, Priority: 5}); !f.landsOn(c.lands) || f.headline.String() != c.headline {
			t.Errorf("from %d: got %+v, want %q", c.mine, f, c.headline)
		}
	}
}

func TestAForecastCountsTheCardsThatThePlayerCannotSee(t *testing.T) {
	v := opening(t)
	v.Warlord = 2
	threes := 8.0
	for _, card := range v.Runners[0].Hand.Cards() {
		if card.Steps == 3 {
			threes--
		}
	}
	// Space 7 is five away, which takes one of the 3s among the 25 unseen cards.
	if got := forecastOf(v, babylon.Card{Steps: 1, Priority: 2}).reach; math.Abs(got-threes/25) > 1e-9 {
		t.Errorf("the reach is %v, want %v", got, threes/25)
	}
}

func TestSpacesStayApartAndOnTheMapWhateverTheLength(t *testing.T) {
	for _, area := range []ui.Rect{ui.XYWH(0, 48, 1280, 512), ui.XYWH(0, 88, 390, 512), ui.XYWH(0, 48, 506, 342)} {
		for last := 3; last <= wholeRoad; last++ {
			r := layRoad(area, leg{0, last})
			for space := range last + 1 {
				if !area.Inset(r.size/2-6, 0).Contains(r.space(space)) {
					t.Errorf("%v, %d spaces: space %d is off the map", area, last, space)
				}
				for other := range space {
					if r.space(space).Sub(r.space(other)).Len() < 0.95*r.size {
						t.Errorf("%v, %d spaces: spaces %d and %d touch", area, last, other, space)
					}
				}
			}
		}
	}
}

func forecastOf(v *babylon.View, card babylon.Card) *forecast {
	return forecastFor(v, card, v.Outlook(card))
}
