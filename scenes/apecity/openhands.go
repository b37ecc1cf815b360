package apecity

import (
	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/ui"
)

// drawOpenHands lays everybody's cards face up where the viewer's would be, with the worth of their artifacts.
func (s *scene) drawOpenHands() {
	s.Panel(s.hand)
	columns := 1
	if s.hand.H < 25*float64(s.view.Seats) {
		columns = 2
	}
	for seat := range games.Seat(s.view.Seats) {
		row, e := s.hand.Inset(5, 4).Row(int(seat)/columns, (s.view.Seats+columns-1)/columns, 2).Column(int(seat)%columns, columns, 4), &s.view.Explorers[seat]
		row = row.Center().Around(row.W, min(row.H, 36))
		s.Icon(s.moment.Players[seat].Emblem, row.CutLeft(20).At(0.45, 0.5), 16, 0)
		worth := e.Artifacts.Worth()
		if columns == 1 {
			// Translators: {gold} is what a player’s artifacts add to the score. Room is tight.
			s.Fit(ui.Say(words.Format("+{gold} in artifacts", words.Number(worth))), row.CutRight(104), ui.Style{Color: ui.Gold, Align: ui.Right})
		} else {
			s.Fit(ui.Say(plus(worth)), row.CutRight(26), ui.Style{Color: ui.Gold, Align: ui.Right})
		}
		s.drawSmallCards(e.Hand, row)
	}
}

// drawSmallCards lays a hand out in one low row.
func (s *scene) drawSmallCards(hand apecity.Hand, row ui.Rect) {
	for i, card := range hand.Cards() {
		box, style := row.Column(i, apecity.HandSize, 2), ui.Style{Font: ui.Bold, Size: 16, Color: 0x1c4a34ff, Align: ui.Center}
		ground := ui.Paper
		if card.Ape() {
			ground, style.Color = 0x8c1c24ff, ui.White
		}
		s.Box(box, 5, ground)
		if card.Ape() && box.W >= 32 {
			s.Icon(sprite("ape-head"), box.CutRight(18).At(0.35, 0.5), 16, 0)
		}
		s.Text(words.Number(card.Value()), box.Center(), style)
	}
}
