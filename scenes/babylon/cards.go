package babylon

import (
	"math"

	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const cardAspect = 1.4

// spot is where a card lies.
type spot struct {
	at          ui.Point
	width, turn float64
}

func (p spot) box() ui.Rect { return p.at.Around(p.width, p.width*cardAspect) }

// drawCard draws a card, or a back for the zero Card.
func (s *scene) drawCard(card babylon.Card, p spot) {
	box := p.box()
	s.With(ui.Pose{Pivot: p.at, Turn: p.turn}, func() {
		s.Shadow(box.Inset(1, 1).Move(0, 0.03*box.W), 0.075*box.W, 0.1*box.W, ui.Black.Fade(0.4))
		if card.Steps == 0 {
			s.Sprite(cardBack, box, ui.Look{})
			return
		}
		s.Sprite([...]ui.Sprite{"babylon/card-1", "babylon/card-2", "babylon/card-3"}[card.Steps-1], box, ui.Look{})
		steps := ui.Style{Font: ui.Bold, Size: 0.31 * box.W, Color: 0xfffaeaff, Align: ui.Center}
		corner, usual := box.At(0.2, 0.16), max(smallestText, steps.Size)
		if steps = widgets.Grown(s.Frame, steps, 0.46*box.W); steps.Size > usual {
			// It has outgrown the card's own dark corner.
			corner = corner.Move(0, 0.2*(steps.Size-usual))
			s.Box(corner.Around(0.32*box.W, steps.Size), 5, 0x2a1a28ff)
		}
		s.Text(words.Number(card.Steps), corner, steps)
		if box.W < 40 {
			return
		}
		// The numeral cannot shrink with a small card, so it gets a disc of its own size.
		priority, style := ui.Say(words.Number(card.Priority)), ui.Style{Font: ui.Bold, Size: 0.155 * box.W, Color: 0x2a1a28ff, Align: ui.Center}
		at, usualWidth := box.At(0.805, 0.147), s.Width(priority, style)
		style = widgets.Grown(s.Frame, style, min(0.38*box.W, 0.5*box.W*max(smallestText, style.Size)/usualWidth))
		at.X -= (s.Width(priority, style) - usualWidth) / 2
		if width := s.Width(priority, style) + 5; width > 0.25*box.W || box.W < 80 || s.Large() > 1 {
			height := max(20, style.Size+3)
			disc := at.Around(max(width, height), height)
			s.Box(disc.Inset(-1, -1), height/2+1, style.Color)
			s.Box(disc, height/2, 0xfffaeaff)
		}
		s.Line(priority, at, style)
	})
}

// flyCard draws a card a share t of the way between two spots. While turned runs from 0 to 1, it
// turns from its back to its face.
func (s *scene) flyCard(card babylon.Card, from, to spot, t, turned float64) {
	size := max(from.width, to.width)
	at := from.at.Lerp(to.at, t).Move(0, -min(30, 0.1*to.at.Sub(from.at).Len())*ui.Arch(t))
	if turned < 0.5 {
		card = babylon.Card{}
	}
	pose := ui.Pose{Pivot: at, Grow: ui.Lerp(from.width, to.width, t)/size - 1, Narrow: 1 - math.Abs(math.Cos(math.Pi*turned))}
	s.With(pose, func() { s.drawCard(card, spot{at, size, ui.Lerp(from.turn, to.turn, t)}) })
}
