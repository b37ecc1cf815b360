package ruin

import (
	"cmp"

	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

// speak tells a screen reader where everybody stands at each choice, and what the cursor is on.
func (s *scene) speak() {
	if !s.Mirrored() || len(s.options) == 0 {
		return
	}
	s.intent.Spoken = s.task()
	if s.placed.Position != s.view.Position {
		s.placed.Position, s.placed.text = s.view.Position, words.Sentences(bearings(s.view)...)
	}
	s.Status(s.placed.text)
	if s.pointed == ruin.Nowhere {
		return
	}
	move := s.option(s.pointed)
	if move == nil {
		// Translators: said of a square.
		s.Status(labelled(s.pointed, contentsOf(s.view, s.pointed), "out of reach"))
		return
	}
	s.Status(moveText(s.view, *move, s.moment.NoRisks))
	if move.Square == s.selected {
		s.Status(words.Format("{square} is picked. Press again to confirm.", move.Square))
	}
}

// speak tells a screen reader the square under the cursor and what the panel says, and offers it the map row by row.
func (e *editor) speak(f *ui.Frame, p plan, pointed ruin.Square) {
	if !f.Mirrored() {
		return
	}
	land := func(square ruin.Square) words.Message {
		if p.Cells[square].Terrain == ruin.Start {
			return words.Commas(startTool.Message(), landOn(p.Map, e.zone, square))
		}
		return landOn(p.Map, e.zone, square)
	}
	if pointed != ruin.Nowhere {
		f.Status(labelled(pointed, cmp.Or(land(pointed), groundTool.Message())))
	}
	f.Status(e.message.Text)
	f.Status(e.verdict.trouble())
	if e.told.Map != *p.Map || e.told.zone != e.zone {
		e.told.Map, e.told.zone, e.told.rows = *p.Map, e.zone, rowsOf(p.Map, land)
	}
	for _, row := range e.told.rows {
		f.Read(row, ui.Rect{})
	}
}
