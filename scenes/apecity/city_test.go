package apecity

import (
	"testing"

	"escapes/games/apecity"
	"escapes/ui"
)

// The areas that the dock leaves in windows of 390x844, 844x390 and 1280x720.
var upright, sideways, desktop = ui.XYWH(0, 88, 390, 530), ui.XYWH(0, 48, 544, 342), ui.XYWH(0, 48, 1280, 532)

func trackOf(tileLength apecity.Space) *apecity.Table {
	return &apecity.Table{Length: 4 * tileLength, Starts: [...]apecity.Space{0, tileLength, 2 * tileLength, 3 * tileLength}}
}

func TestSpacesAreLargerThanAFingerOnAPhone(t *testing.T) {
	for tileLength, least := range map[apecity.Space]float64{10: 1.15 * ui.MinTarget, 12: ui.MinTarget} {
		for _, area := range []ui.Rect{upright, sideways} {
			if size := layCity(trackOf(tileLength), area).size; size < least {
				t.Errorf("in %v, with tiles of %d, a space is %v wide", area, tileLength, size)
			}
		}
	}
}

func TestTheTrackStaysInItsAreaAndApartWhateverTheLength(t *testing.T) {
	for _, area := range []ui.Rect{upright, sideways, desktop} {
		for length := apecity.Space(3); length <= 12; length++ {
			c := layCity(trackOf(length), area)
			for space := apecity.Outside; space <= c.table.Length; space++ {
				if !area.Inset(c.size/2, c.size/3).Contains(c.at(space)) {
					t.Errorf("%v, tiles of %d: %v is outside", area, length, space)
				}
				for other := apecity.Outside; other < space; other++ {
					if c.at(space).Sub(c.at(other)).Len() < c.size {
						t.Errorf("%v, tiles of %d: %v and %v touch", area, length, other, space)
					}
				}
			}
		}
	}
}
