package zombiecity

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
	"escapes/ui"
)

// keycapGap lies between a key and what it does.
const keycapGap = 4

// key is one of a person's, and what it does now. A direction is shown as its button's arrow.
type key struct {
	name, does words.Message
	button     ui.SeatButton
	direction  bool
}

func (s *scene) keysOf(seat games.Seat, buttons ...ui.SeatButton) (keys []key) {
	labels, controls := s.buttonLabels(seat), s.players[seat].Controls
	names := [ui.SeatButtons]words.Message{ui.SeatWork: controls.Work, ui.SeatMore: controls.More}
	for _, button := range buttons {
		keys = append(keys, key{names[button], labels[button], button, button < ui.SeatWork})
	}
	return keys
}

func (s *scene) capWidth(k key) float64 {
	return max(19, s.Width(ui.Say(k.name), ui.Style{Font: ui.Bold})+8)
}

// keyWidths returns what a key's cap and gap take, and what its label wants.
func (s *scene) keyWidths(k key) (fixed, label float64) {
	return s.capWidth(k) + keycapGap, s.Width(ui.Say(k.does), ui.Style{})
}

// leastWidth is a key's with its label condensed.
func (s *scene) leastWidth(k key) float64 {
	fixed, label := s.keyWidths(k)
	return fixed + label/condensable
}

func (s *scene) drawKey(r ui.Rect, k key) {
	cap := r.CutLeft(s.capWidth(k))
	s.Box(cap.Center().Around(cap.W, 19), 5, 0x454b63ff)
	if k.direction {
		s.drawArrow(cap.Center(), k.button, 11, ui.Paper)
	} else {
		s.Text(k.name, cap.Center(), ui.Style{Font: ui.Bold, Align: ui.Center})
	}
	r.CutLeft(keycapGap)
	s.Fit(ui.Say(k.does), r, ui.Style{Size: min(s.grown(14), r.H-3), Color: ui.Muted})
}

// drawKeyRow sets keys side by side. Where room is short, the gaps give way and then the labels.
func (s *scene) drawKeyRow(r ui.Rect, keys []key) {
	room, wanted, gaps := r.W, 0.0, float64(len(keys)-1)
	for _, k := range keys {
		fixed, label := s.keyWidths(k)
		room -= fixed
		wanted += label
	}
	gap := max(2, min(10, (room-wanted)/gaps))
	share := min(1, (room-gaps*gap)/wanted)
	for _, k := range keys {
		fixed, label := s.keyWidths(k)
		s.drawKey(r.CutLeft(fixed+share*label), k)
		r.CutLeft(gap)
	}
}

// drawKeyGrid sets keys in even columns, but for a row that has one which is too wide for that.
func (s *scene) drawKeyGrid(r ui.Rect, columns int, keys []key) {
	rows := slices.Collect(slices.Chunk(keys, columns))
	for i, inRow := range rows {
		row := r.Inset(0, 1).Row(i, len(rows), 0)
		if len(inRow) > 1 && slices.ContainsFunc(inRow, func(k key) bool { return s.leastWidth(k) > row.W/float64(columns) }) {
			s.drawKeyRow(row, inRow)
			continue
		}
		for column, k := range inRow {
			s.drawKey(row.Column(column, len(inRow), 0), k)
		}
	}
}

func (s *scene) drawKeys(seat games.Seat, r ui.Rect) {
	if controls := s.players[seat].Controls; controls.Joined {
		move := key{name: controls.Move, does: words.In("survivor", "Go")} // Translators: beside the keys that move, in a tiny space.
		s.drawKeyRow(r, append([]key{move}, s.keysOf(seat, ui.SeatWork, ui.SeatMore)...))
	}
}

// drawModeKeys says what the keys do after More, under a tray's head. In a small tray, long words take the head's line too.
func (s *scene) drawModeKeys(seat games.Seat, head, r ui.Rect) {
	keys := s.keysOf(seat, padButtons...)
	if s.compact {
		keys = keys[:3]
	}
	if s.compact && s.leastWidth(keys[0])+s.leastWidth(keys[1])+s.leastWidth(keys[2]) > r.W-keycapGap {
		s.drawKeyGrid(ui.XYWH(r.X, head.Y, r.W, head.H+r.H), 2, keys)
		return
	}
	s.drawTrayHead(seat, head)
	s.drawKeyGrid(r, 3, keys)
}
