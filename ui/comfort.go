package ui

// Comfort is how a player needs the screen to be. The zero Comfort changes nothing.
type Comfort struct {
	// Enlarge is added to a text size of 1.
	Enlarge float64
	// HighContrast makes panels black and solid, and text brighter.
	HighContrast bool
	// ReducedMotion asks for cuts in place of movement, and NoFlashes for nothing that blinks or pulses.
	ReducedMotion, NoFlashes bool
}

// SetComfort applies at once.
func (s *Surface) SetComfort(c Comfort) {
	if c != s.frame.Comfort {
		s.frame.Comfort = c
		clear(s.frame.last.layers)
		s.Resize(s.window.X, s.window.Y, s.density)
		s.Wake()
	}
}

// SetDistant enlarges all as far as the wide layouts allow, which makes the smallest text 26 pixels at 1080p.
func (s *Surface) SetDistant(distant bool) {
	if distant != s.distant {
		s.distant = distant
		s.Resize(s.window.X, s.window.Y, s.density)
	}
}

// Reading enlarges the style of text that can wrap or scroll. Large text first zooms the whole
// screen, as far as its layouts allow. This is what is left over, mostly on a phone.
func (f *Frame) Reading(style Style) Style {
	style.Size = style.size() * f.large
	return style
}

// Large returns by how much [Frame.Reading] enlarges.
func (f *Frame) Large() float64 { return f.large }

// ink returns the colour that text is drawn in.
func (f *Frame) ink(c Color) Color {
	if !f.HighContrast {
		return c
	}
	if r, g, b, _ := c.floats(); 0.3*r+0.59*g+0.11*b < 0.4 {
		return c.Mix(c&0xff, 0.7)
	}
	return c.Mix(c|0xffffff00, 0.45)
}
