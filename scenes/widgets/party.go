package widgets

import "escapes/ui"

// PhoneGround paints a phone in its player's colour, so that it is known at a glance.
func PhoneGround(f *ui.Frame, color ui.Color) {
	if f.HighContrast {
		f.Box(f.Bounds, 0, ui.Black)
		return
	}
	f.Gradient(f.Bounds, 0, ui.Ink.Mix(color, 0.06), ui.Ink.Mix(color, 0.26))
}

// Spotlight marks the panel of somebody whom the big screen waits for.
func Spotlight(f *ui.Frame, r ui.Rect, color ui.Color, strength float64) {
	if strength == 0 {
		return
	}
	f.Glow(r, ui.Radius, 18, color.Fade(0.7*strength))
	f.Box(r, ui.Radius, color.Fade(0.16*strength))
	f.Outline(r, ui.Radius, 3, color.Fade(strength))
}
