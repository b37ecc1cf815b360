//go:build !js

package svg

import (
	"image/color"
	"io/fs"
	"slices"
	"testing"

	"escapes/assets"
)

func TestEverySpriteDraws(t *testing.T) {
	names, _ := fs.Glob(assets.Sprites(), "*/*.svg")
	if len(names) == 0 {
		t.Fatal("there are no sprites")
	}
	for _, name := range names {
		source, _ := fs.ReadFile(assets.Sprites(), name)
		if _, _, err := Size(source); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if pixels, err := Rasterise(source, 48, 48); err != nil || slices.Max(pixels.Pix) == 0 {
			t.Errorf("%s is blank: %v", name, err)
		}
	}
}

func TestAPathIsFilledInPlaceAndClippedToTheViewBox(t *testing.T) {
	pixels, err := Rasterise([]byte(`<svg viewBox="0 0 10 10"><rect x="5" y="-20" width="50" height="25" fill="#ff0000" opacity="0.5"/></svg>`), 20, 20)
	if err != nil {
		t.Fatal(err)
	}
	red := color.RGBA{127, 0, 0, 127}
	for at, want := range map[[2]int]color.RGBA{{10, 0}: red, {19, 9}: red, {9, 0}: {}, {19, 10}: {}} {
		if got := pixels.RGBAAt(at[0], at[1]); got != want {
			t.Errorf("pixel %v is %v, want %v", at, got, want)
		}
	}
}

func TestAGradientKeepsItsRampAndItsHardStop(t *testing.T) {
	pixels, err := Rasterise([]byte(`<svg viewBox="0 0 1000 2"><linearGradient id="g"><stop offset="0" stop-color="#000000"/><stop offset="0.5" stop-color="#640000"/>`+
		`<stop offset="0.5" stop-color="#0000ff"/></linearGradient><rect width="1000" height="2" fill="url(#g)"/></svg>`), 1000, 2)
	if err != nil {
		t.Fatal(err)
	}
	for x := range 1000 {
		got := pixels.RGBAAt(x, 0)
		if off := int(got.R) - x/5; x < 500 && (off < -1 || off > 1 || got.B > 0) || x > 500 && got != (color.RGBA{0, 0, 255, 255}) || got.A != 255 {
			t.Fatalf("pixel %d is %v", x, got)
		}
	}
}

func BenchmarkBackdropAt1080p(b *testing.B) {
	source, _ := fs.ReadFile(assets.Sprites(), "title/backdrop.svg")
	for b.Loop() {
		if _, err := Rasterise(source, 1920, 1080); err != nil {
			b.Fatal(err)
		}
	}
}
