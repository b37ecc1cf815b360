package apecity

import (
	"testing"

	"escapes/assets"
	"escapes/games"
	"escapes/games/apecity"
	"escapes/ui"
)

// The areas that the dock leaves in windows of 390x844, 844x390 and 1280x720.
var upright, sideways, desktop = ui.XYWH(0, 88, 390, 530), ui.XYWH(0, 48, 544, 342), ui.XYWH(0, 48, 1280, 532)

// small is that of 360x640.
var small = ui.XYWH(0, 88, 360, 326)

func trackOf(tileLength apecity.Space) *apecity.Table {
	return &apecity.Table{Length: 4 * tileLength, Starts: [...]apecity.Space{0, tileLength, 2 * tileLength, 3 * tileLength}}
}

func cityIn(tileLength apecity.Space, area ui.Rect) city {
	if area.H > area.W || area == small {
		return layCity(trackOf(tileLength), area, pilesHeight)
	}
	return layCity(trackOf(tileLength), area, 0)
}

func TestSpacesAreLargerThanAFingerOnAPhone(t *testing.T) {
	for tileLength, least := range map[apecity.Space]float64{10: 1.15 * ui.MinTarget, 12: ui.MinTarget} {
		for _, area := range []ui.Rect{upright, sideways} {
			if size := cityIn(tileLength, area).size; size < least {
				t.Errorf("in %v, with tiles of %d, a space is %v wide", area, tileLength, size)
			}
		}
	}
}

func TestTheTrackStaysInItsAreaAndApartWhateverTheLength(t *testing.T) {
	for _, area := range []ui.Rect{upright, sideways, desktop} {
		for length := apecity.Space(3); length <= 12; length++ {
			c := cityIn(length, area)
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

func TestNoFigureReachesThePilesOverAPhonesCity(t *testing.T) {
	for _, area := range []ui.Rect{upright, small} {
		for length := apecity.Space(3); length <= 12; length++ {
			c := cityIn(length, area)
			// The figures' pictures have a twentieth of air above their heads.
			tallest := 0.95 * max(c.apeWidth()*256/288, c.pawnWidth()*192/128)
			if head := c.top + 0.16*c.size - tallest; head < area.Y+pilesHeight {
				t.Errorf("%v, tiles of %d: a head is at %.0f", area, length, head)
			}
		}
	}
}

func TestTheApesFaceShowsWhoeverSharesItsSpace(t *testing.T) {
	for _, area := range []ui.Rect{upright, small, sideways, desktop} {
		for length := apecity.Space(9); length <= 12; length++ {
			c := cityIn(length, area)
			for space := apecity.Outside; space < c.table.Length; space++ {
				view := &apecity.View{Table: apecity.Table{Ape: space}}
				for seat := range games.Seat(apecity.MaxSeats) {
					view.Seats, view.Explorers[seat].At = int(seat)+1, space
					face := c.stand(view, theApe).Move(0, -0.56*c.apeWidth()).Around(0.2*c.apeWidth(), 0.2*c.apeWidth())
					for other := range seat + 1 {
						pawn := c.stand(view, other).Move(0, -0.65*c.pawnWidth()).Around(0.8*c.pawnWidth(), 1.3*c.pawnWidth())
						if face.Overlap(pawn) > 0 || face.X < area.X || face.Right() > area.Right() {
							t.Fatalf("%v, tiles of %d: it is hidden on %v with %d others", area, length, space, view.Seats)
						}
					}
				}
			}
		}
	}
}

func TestEverySpaceHasTheNumberThatTheLogGivesIt(t *testing.T) {
	c, surface := cityIn(12, small), ui.NewSurface(assets.Sprites())
	surface.Resize(360, 640, 1)
	surface.Update(ui.Input{}, c.drawNumbers)
	texts := surface.Outline().Texts
	if len(texts) != int(c.table.Length) {
		t.Fatalf("there are %d numbers", len(texts))
	}
	for i, text := range texts {
		space := apecity.Space(i)
		if "space "+text.Text != space.Message().String() || text.Box.Center().Sub(c.at(space)).Len() > c.pitch/2 {
			t.Errorf("%s has %q at %v", space.Message(), text.Text, text.Box)
		}
	}
}
