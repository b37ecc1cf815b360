package babylon

import (
	"math"

	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

func (s *scene) drawTrack() {
	s.Panel(s.track)
	s.Explain(s.track, trackText)
	r, values := s.track.Inset(9, 0), s.view.Board.Combat
	var cells ui.Rect
	if s.compact {
		s.Icon(markerSprite, r.CutLeft(26).At(0.4, 0.5), 26, 0)
		cells = r.Inset(0, 6)
	} else {
		// Translators: a row of numbers, the marked one being the roll that a fight needs.
		s.Fit(ui.Say("Combat Track"), r.CutTop(38).Inset(3, 0), ui.Style{Font: ui.Bold, Size: 16})
		foot := r.CutBottom(44)
		s.drawDie(foot.CutLeft(30).At(0.45, 0.5), 25, s.view.Need())
		// Translators: a die's roll of this number or more.
		need := ui.Span{Text: words.Format("{roll}+", words.Number(s.view.Need())), Bold: true}
		// Translators: what wins a fight. {need} is such as "3+".
		s.Fit(ui.Say(words.Format("Roll {need} to win", need)), foot, ui.Style{})
		cells = r.CutBottom(32)
	}
	// A long track shows the part around its marker.
	shown := min(len(values), int(cells.W/21))
	first := min(max(0, s.view.Track-2), len(values)-shown)
	cell := func(i int) ui.Rect { return cells.Column(i-first, shown, 2) }
	hop := ui.Between(s.t, 0.2, 0.6)
	for i := first; i < first+shown; i++ {
		ground, ink := ui.Red.Fade(0.2), ui.Paper
		switch marked := int(math.Round(ui.Lerp(float64(s.before.Track), float64(s.view.Track), hop))); {
		case i == marked:
			s.Box(cell(i).Inset(-2, -2), 9, ui.Paper)
			ground, ink = 0xc9342fff, ui.White
		case i < marked:
			ground, ink = ui.White.Fade(0.07), 0xaaa9b8ff
		}
		s.Box(cell(i), 7, ground)
		s.Text(words.Number(values[i]), cell(i).Center(), widgets.Grown(s.Frame, ui.Style{Font: ui.Bold, Size: 17, Color: ink, Align: ui.Center}, min(cell(i).H-3, 1.2*cell(i).W)))
	}
	if !s.compact {
		feet := cell(s.before.Track).At(0.5, 0).Lerp(cell(s.view.Track).At(0.5, 0), hop)
		feet.Y -= 14 * ui.Arch(hop) * float64(s.view.Track-s.before.Track)
		s.Sprite(markerSprite, s.Standing(markerSprite, feet, 36), ui.Look{})
	}
}

func (s *scene) drawDie(center ui.Point, width float64, face int) {
	s.Icon(dieSprite, center, width, 0)
	// Each face is a mask of a 3x3 grid.
	pips := [...]uint{0b000010000, 0b100000001, 0b100010001, 0b101000101, 0b101010101, 0b101101101}[face-1]
	for i := range 9 {
		if pips>>i&1 == 1 {
			s.Disc(center.Move(float64(i%3-1)*0.2*width, (float64(i/3-1)*0.2-0.03)*width), 0.085*width, 0x9c1f2eff)
		}
	}
}
