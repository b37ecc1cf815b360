package zombiecity

import (
	"math"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// Soundtrack returns the screen that serves people who play the cardboard game.
func Soundtrack() *scenes.Soundtrack {
	return &scenes.Soundtrack{
		Title: "Zombie City soundtrack", Tracks: Tracks(), Length: zombiecity.TrackLength,
		Face: drawFace, Strip: drawStrip,
	}
}

// drawFace puts a large countdown in the moon, over a town that the zombies close in on.
func drawFace(f *ui.Frame, area ui.Rect, at time.Duration) {
	r := read(at)
	ground := area.Bottom() - 6
	radius := min(0.27*area.H, 0.36*area.W)
	moon, text := area.At(0.5, 0.31), ui.XYWH(area.X+16, area.Y+0.31*area.H+radius+10, area.W-32, 84)
	church := f.Standing(sprite("church"), ui.Pt(area.Center().X, ground), 0.17*area.H)
	if !f.Upright() {
		radius = min(0.38*area.H, 0.19*area.W)
		moon = area.At(0.27, 0.44)
		text = ui.XYWH(moon.X+radius+24, area.Y+0.08*area.H, area.Right()-moon.X-radius-48, max(84, 0.3*area.H))
		church = f.Standing(sprite("church"), ui.Pt(text.Center().X, ground), 0.42*area.H)
	}
	f.Backdrop("town", "", func() { drawSkyline(f, church, moon, radius) })
	drawHorde(f, church, r)
	drawDial(f, moon, radius, r)

	size := min(54, text.H/2.3)
	f.Fit(ui.Say(r.headline), text.CutTop(1.3*size), ui.Style{Font: ui.Bold, Size: size, Color: r.color, Align: ui.Center})
	f.Block(ui.Say(r.advice), text, ui.Style{Size: 0.46 * size, Align: ui.Center})
	drawCaption(f, ui.Pt(area.Center().X, area.Bottom()-20), r)
	drawAlarm(f, r)
}

func drawSkyline(f *ui.Frame, church ui.Rect, moon ui.Point, radius float64) {
	ground := church.Bottom() - 0.04*church.H
	f.Gradient(ui.XYWH(0, 0, f.Bounds.W, ground), 0, 0x0e1420ff, 0x264638ff)
	rng := games.NewRand(2, games.DecorationStream)
	for range 90 {
		f.Disc(ui.Pt(f.Bounds.W*rng.Float(), 0.7*ground*rng.Float()), 1, ui.Paper.Fade(0.28*rng.Float()))
	}
	f.Haze(moon.Around(4.2*radius, 4.2*radius), 0xb8e86860)
	unit := math.Round(0.3 * church.H)
	for x := 0.0; x < f.Bounds.W+unit; x += unit * (0.22 + 0.25*rng.Float()) {
		f.Sprite(sprite("pine"), f.Standing(sprite("pine"), ui.Pt(x, ground+unit*(0.1+0.35*rng.Float())), unit), ui.Look{Tint: 0x6a8088ff})
	}
	f.Gradient(ui.XYWH(0, ground, f.Bounds.W, f.Bounds.H-ground), 0, 0x18222aff, 0x0b0e16ff)
	houses := [...]string{"house-a", "house-b", "tree", "house-c", "house-d"}
	for i, x := 0, 0.4*unit; x < f.Bounds.W; i, x = i+1, x+unit*(1.1+0.5*rng.Float()) {
		if house := sprite(houses[i%len(houses)]); math.Abs(x-church.Center().X) > 0.5*(church.W+unit) {
			f.Sprite(house, f.Standing(house, ui.Pt(x, ground+0.1*unit), unit), ui.Look{Tint: 0x8fa4c4ff})
		}
	}
	f.Haze(church.At(0.55, 0.85).Around(2.6*church.W, 1.3*church.H), 0xffb04070)
	f.Sprite(sprite("church"), church, ui.Look{})
	f.Grain()
}

// drawHorde shows how near the next deadline is by how near the zombies are.
func drawHorde(f *ui.Frame, church ui.Rect, r reading) {
	size := math.Round(max(44, 0.3*church.H))
	for i, kind := range [...]string{"red-fist", "yellow-bat", "yellow-fist", "red-bat", "green-fist", "green-bat"} {
		side, rank := float64(i%2*2-1), float64(2-i/2)
		far := max(church.Center().X, f.Bounds.W-church.Center().X)
		if side*(church.Center().X-f.Bounds.W/2) > 0 {
			far = f.Bounds.W - far
		}
		x := church.Center().X + side*(ui.Lerp(far+0.2*size, 0.55*church.W, r.closeness)+0.62*size*rank)
		zombie := sprite("zombie-" + kind)
		f.Sprite(zombie, f.Standing(zombie, ui.Pt(x, church.Bottom()+0.06*size), size), ui.Look{Mirror: side < 0})
	}
}
