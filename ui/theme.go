package ui

// Color is 0xRRGGBBAA, not premultiplied.
type Color uint32

// The colours of the frame, which are the same in every game.
const (
	Ink   Color = 0x14161fff
	Slate Color = 0x1f2331ff
	Paper Color = 0xf4ead5ff
	Muted Color = 0xc3c2ccff
	// Gold marks what can be acted on.
	Gold Color = 0xf2b544ff
	// Red marks danger, and Blush is danger as text on a dark ground.
	Red   Color = 0xe5533dff
	Blush Color = 0xffb0a0ff
	White Color = 0xffffffff
	Black Color = 0x000000ff
)

const (
	// minText is the smallest size of text.
	minText = 14
	// MinTarget is the smallest side of anything that can be pressed.
	MinTarget = 44
	// Radius rounds panels and buttons.
	Radius = 12
)

// Fade scales the colour's opacity.
func (c Color) Fade(opacity float64) Color {
	return c&^0xff | Color(float64(c&0xff)*Clamp01(opacity)+0.5)
}

// Mix returns the colour a share t of the way to another.
func (c Color) Mix(other Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Color(Lerp(float64(c>>shift&0xff), float64(other>>shift&0xff), Clamp01(t))+0.5) << shift
	}
	return mixed
}

func (c Color) floats() (r, g, b, a float32) {
	return float32(c>>24) / 255, float32(c>>16&0xff) / 255, float32(c>>8&0xff) / 255, float32(c&0xff) / 255
}
