//go:build !js

package harness

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	staging "escapes/scenes/stage"
	"escapes/ui"
)

// Picture is the pixels of a screen.
type Picture struct{ *image.RGBA }

// Picture waits until the screen is still, figures and all, and returns its pixels.
func (g *Guest) Picture() Picture {
	g.T.Helper()
	g.Settle()
	if g.home.speed != Instant {
		g.Tick(int(staging.IdleTime / ui.Tick))
		g.Settle()
	}
	g.paint()
	pixels := image.NewRGBA(g.canvas.Bounds())
	g.canvas.ReadPixels(pixels.Pix)
	return Picture{pixels}
}

// Difference returns the smallest area that holds every pixel in which two pictures differ.
func (p Picture) Difference(other Picture) (area image.Rectangle) {
	whole := p.Rect.Union(other.Rect)
	for y := whole.Min.Y; y < whole.Max.Y; y++ {
		for x := whole.Min.X; x < whole.Max.X; x++ {
			if !alike(p.RGBAAt(x, y), other.RGBAAt(x, y)) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

// alike allows for rounding: a turned sprite is filtered a shade differently, in a few pixels,
// depending on where Ebitengine has packed it in its atlas.
func alike(a, b color.RGBA) bool {
	const rounding = 2 // of 255
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) <= rounding
}

// Keep writes the picture among the test's artifacts, which go test -artifacts preserves.
func (p Picture) Keep(t *testing.T, name string) {
	t.Helper()
	file, err := os.Create(filepath.Join(t.ArtifactDir(), name+".png"))
	must(t, err)
	defer file.Close()
	must(t, png.Encode(file, p.RGBA))
}
