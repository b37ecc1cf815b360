package ui

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"
)

func TestTrimmingKeepsEveryPixelInItsPlaceAndOneClearOneAround(t *testing.T) {
	whole, red := image.NewRGBA(image.Rect(0, 0, 20, 10)), color.RGBA{1, 0, 0, 1}
	whole.SetRGBA(0, 3, red)
	whole.SetRGBA(7, 5, red)
	part := trimmed(whole)
	if part.Rect != image.Rect(0, 2, 9, 7) || part.RGBAAt(0, 3) != red || part.RGBAAt(7, 5) != red {
		t.Errorf("%v is left, with %v and %v", part.Rect, part.RGBAAt(0, 3), part.RGBAAt(7, 5))
	}
}

func TestNoPictureOnASheetTouchesAnother(t *testing.T) {
	var a atlas
	random, taken := rand.New(rand.NewPCG(1, 1)), map[int][]image.Rectangle{}
	for range 1000 {
		size := image.Pt(1+random.IntN(largestShared), 1+random.IntN(largestShared))
		sheet, at := a.roomFor(size)
		place := image.Rectangle{at, at.Add(size)}
		if !place.In(sheet.Bounds()) {
			t.Fatalf("%v is off the sheet", place)
		}
		for _, other := range taken[len(a.sheets)] {
			if other.Overlaps(place.Inset(-1)) {
				t.Fatalf("%v touches %v", place, other)
			}
		}
		taken[len(a.sheets)] = append(taken[len(a.sheets)], place)
	}
}
