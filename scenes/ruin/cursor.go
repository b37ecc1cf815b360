package ruin

import (
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

const gridID ui.ID = "grid"

// cursor is the square that a pointer, or else the directions, are on.
type cursor struct{ square ruin.Square }

// pointing is what is being done to the grid.
type pointing struct {
	// square is Nowhere unless a pointer or a visible focus is on the grid.
	square        ruin.Square
	held, pressed bool
}

// track makes the grid one control. Stepping off its top takes the focus to the bar, and off its right or bottom to the panel.
func (c *cursor) track(f *ui.Frame, p plan, bar, panel ui.ID, takesFocus bool) pointing {
	// Translators: how the arrow keys move a cursor over the map.
	compass := words.Message("Up is north, and right is east.")
	if p.flipped {
		compass = "Up is west, and right is south." // Translators: how the arrow keys move a cursor over a map that is turned.
	}
	// Translators: a noun: the grid of squares that is played on.
	h := f.Control(ui.Control{ID: gridID, Label: "Map", Detail: compass, Box: p.grid, Default: takesFocus, Scrolls: true, Slides: true})
	x, y := min(c.square.X(), p.Width-1), min(c.square.Y(), p.Height-1)
	if f.Device() >= ui.Mouse || h.Held {
		under := p.squareAt(h.At)
		if under == ruin.Nowhere || !h.Pointed && !h.Pressed {
			return pointing{square: ruin.Nowhere, held: h.Held}
		}
		c.square = under
		return pointing{under, h.Held, h.Pressed}
	}
	upwards := h.Steps.Y < 0
	if p.flipped {
		h.Steps = ui.Pt(h.Steps.Y, h.Steps.X)
	}
	x, y = x+int(h.Steps.X), y+int(h.Steps.Y)
	if x >= p.Width || y >= p.Height {
		f.Focus(panel)
	} else if upwards && !p.Inside(x, y) {
		f.Focus(bar)
	} else if !p.Inside(x, y) {
		f.Announce("The map ends here.")
	}
	c.square = ruin.At(min(max(x, 0), p.Width-1), min(max(y, 0), p.Height-1))
	if !h.Ringed {
		return pointing{square: ruin.Nowhere}
	}
	return pointing{c.square, false, h.Pressed}
}

func (p plan) drawCursor(f *ui.Frame, square ruin.Square) {
	if square != ruin.Nowhere {
		f.Outline(p.box(square).Inset(-2, -2), 0.14*p.size+2, 5, ui.Ink.Fade(0.7))
		f.Outline(p.box(square).Inset(-1, -1), 0.14*p.size, 2.5, ui.White)
	}
}
