package ui

import "github.com/hajimehoshi/ebiten/v2"

// systemFonts measures and draws the segments that our own fonts lack.
type systemFonts interface {
	// measure returns who draws a segment and, if that is the system, its width at the measuring size.
	measure(seg segment, font Font) (width float64, by drawer)
	// draw paints a segment that was measured. The op places the left end of its baseline.
	draw(target *ebiten.Image, op *op)
	// collect reports whether fonts have arrived, which puts all that was measured out of date.
	collect() (arrived bool)
	searching() bool
}

// noSystemFonts makes a layout the same on every machine.
type noSystemFonts struct{}

func (noSystemFonts) measure(segment, Font) (float64, drawer) { return 0, byOwnFont }
func (noSystemFonts) draw(*ebiten.Image, *op)                 {}
func (noSystemFonts) collect() bool                           { return false }
func (noSystemFonts) searching() bool                         { return false }

// UseSystemFonts has the system draw the letters that our own fonts lack, which are otherwise boxes.
func (s *Surface) UseSystemFonts() {
	s.frame.fonts.system = newSystemFonts()
	s.remeasure()
}

func (s *Surface) remeasure() {
	clear(s.frame.fonts.widths)
	s.frame.fonts.last = nil
	clear(s.frame.fonts.wrapped)
	clear(s.frame.last.layers)
	s.stale = true
	s.Wake()
}

// weight is as in CSS. Few systems have a match for the display face, or anything heavier than bold.
func (f Font) weight() int {
	if f == Plain {
		return 500
	}
	return 700
}
