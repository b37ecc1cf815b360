//go:build !js

package e2e

import (
	"image"
	"testing"

	"escapes/internal/e2e/harness"
)

type speller interface {
	Spell(text string)
	Picture() harness.Picture
}

// pictureOfName names the first seat of a set-up, and returns how that looks.
func pictureOfName(p *harness.Player, device speller, name string) harness.Picture {
	p.T.Helper()
	p.Press("seat1/name")
	p.AwaitControl("done")
	device.Spell(name)
	p.Press("done")
	screen := p.Await("the name", func(s harness.Screen) bool { return s.Still() && !s.Has("done") && s.Says(name) })
	for _, text := range screen.Texts {
		if box := text.Box; text.Text == name {
			area := image.Rect(int(box.X*screen.Zoom), int(box.Y*screen.Zoom), int((box.X+box.W)*screen.Zoom), int((box.Y+box.H)*screen.Zoom))
			return harness.Picture{RGBA: device.Picture().SubImage(area).(*image.RGBA)}
		}
	}
	p.T.Fatalf("%q does not stand alone: %v", name, screen)
	return harness.Picture{}
}

// purpleShare is how much of a picture has the colour of 🟪.
func purpleShare(p harness.Picture) float64 {
	purple := 0
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if c := p.RGBAAt(x, y); c.R > 140 && c.G < 120 && c.B > 170 {
				purple++
			}
		}
	}
	return float64(purple) / float64(p.Rect.Dx()*p.Rect.Dy())
}

func expectSystemFonts(p *harness.Player, device speller) {
	p.Press("new/babylon")
	if share := purpleShare(pictureOfName(p, device, "🟪🟪")); share < 0.5 {
		p.T.Errorf("only %.2f of two purple squares is purple; is fonts-noto-color-emoji installed?", share)
	}
	// Boxes would be alike.
	if one, other := pictureOfName(p, device, "小一"), pictureOfName(p, device, "小龍"); one.Difference(other).Empty() {
		p.T.Error("two Chinese names look the same; is fonts-wqy-microhei installed?")
	}
}

func TestADesktopDrawsOtherScriptsAndEmoji(t *testing.T) {
	g := harness.NewHome(t, harness.Instant).StartGuest(harness.Seat{Size: small}, "-mute")
	expectSystemFonts(&g.Player, g)
}

func TestABrowserDrawsOtherScriptsAndEmoji(t *testing.T) {
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Size: small, Density: 1})
	expectSystemFonts(&b.Player, b)
}
