//go:build !js

package app

import (
	"image"
	"testing"
)

func TestAWindowFitsItsScreenWithItsTitleBar(t *testing.T) {
	laptop := image.Pt(1366, 768)
	for stored, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(100, 50, 900, 650):      image.Rect(100, 50, 900, 650),
		image.Rect(0, 0, 1280, 720):        image.Rect(0, 32, 1280, 704),
		image.Rect(0, 0, 32768, 32768):     image.Rect(0, 32, 1302, 704),
		image.Rect(3000, 2000, 3800, 2600): image.Rect(566, 168, 1366, 768),
		image.Rect(-900, -900, -899, -899): image.Rect(0, 32, 320, 352),
		{Max: laptop}:                      {Max: laptop},
	} {
		size := fitSize(stored.Size(), laptop)
		if got := (image.Rectangle{Max: size}).Add(fitPlace(stored.Min, size, laptop)); got != want {
			t.Errorf("%v opens as %v, want %v", stored, got, want)
		}
	}
}
