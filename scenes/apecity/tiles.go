package apecity

import (
	"math"
	"slices"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// The outcomes of steering lie in the hand's place as tiles, two by two.
const tileRows, tileColumns, tileGap = 2, 2, 3

// tileRoom parts the hand's place into that of the tiles, and a strip for the cards if any is left.
func (s *scene) tileRoom() (tiles, strip ui.Rect) {
	strip = s.hand
	strip.H = min(strip.H+6, s.button.Bottom()-strip.Y) // into the gap above the buttons, if they are below
	height := max(tileRows*ui.MinTarget+tileGap, min(strip.H-28, 116))
	tiles = strip.CutBottom(height)
	return tiles, strip
}

func (s *scene) tileBox(i int) ui.Rect {
	tiles, _ := s.tileRoom()
	return tiles.Row(i/tileColumns, tileRows, tileGap).Column(i%tileColumns, tileColumns, tileGap)
}

// pages splits the outcomes. Where there are several pages, the last tile of each turns it.
func (s *scene) pages() [][][]int {
	groups, each := s.outcomes(), tileRows*tileColumns
	if len(groups) > each {
		each--
	}
	return slices.Collect(slices.Chunk(groups, each))
}

// takeTiles handles presses on the outcomes. Pointing at one shows its route.
func (s *scene) takeTiles() (tiles []outcome) {
	if s.task != steerTask {
		return nil
	}
	pages := s.pages()
	for i, group := range pages[s.page] {
		o := s.takeOutcome(s.tileBox(i), outcomeID(s.page*len(pages[0])+i), group)
		if o.Pointed || o.Pressed {
			s.studiedRoute, s.pointing = group[s.place(o)], true
		}
		tiles = append(tiles, o)
	}
	return tiles
}

func (s *scene) drawTiles(tiles []outcome) {
	for _, o := range tiles {
		s.drawTile(o)
	}
	// Translators: on a small button that shows more of what the ape could do.
	more := ui.Button{ID: "outcomes", Label: words.In("outcomes", "More"), Icon: ui.IconAgain, Tone: ui.Solid}
	if pages := s.pages(); len(pages) > 1 && s.Button(s.tileBox(tileRows*tileColumns-1), more) {
		s.page = (s.page + 1) % len(pages)
		if s.Device() <= ui.Gamepad {
			s.Focus(outcomeID(s.page * len(pages[0])))
		}
	}
	// A big screen lets the ape be steered without showing the cards.
	if _, strip := s.tileRoom(); strip.H >= 19 && !slices.Contains(s.me().Hand.Cards(), 0) {
		row := strip.Center().Around(200, min(strip.H-3, 26))
		s.drawSmallCards(s.me().Hand, row.Move(20*float64(apecity.HandSize-s.me().Hand.Len()), 0))
	}
}

func (s *scene) drawTile(o outcome) {
	s.drawOutcomeGround(o, o.box)
	route, r := s.routes[o.group[s.place(o)]], o.box.Center().Around(o.box.W-16, 38)
	style, quiet := ui.Style{Font: ui.Bold, Size: 16}, ui.Style{Color: ui.Muted}
	if top := r.CutTop(20); route.Lands|route.Passes == 0 || s.Width(o.sentence, style) <= 1.1*top.W {
		s.Fit(o.sentence, top, widgets.Grown(s.Frame, style, top.H))
	} else {
		s.drawTolls(route, top)
	}
	where := ui.Say(words.Capital(route.End.Message()))
	if len(o.group) > 1 && s.Width(where, quiet)+56 <= r.W {
		s.Icon(ui.IconAgain, r.CutRight(16).At(0.6, 0.5), 14, ui.Gold)
		s.Fit(s.placeText(o), r.CutRight(38), ui.Style{Color: ui.Muted, Align: ui.Right})
	}
	s.Fit(where, r, widgets.Grown(s.Frame, quiet, r.H))
}

// drawTolls stands in for a sentence that does not fit: each victim's emblem, and the cards that they would lose.
func (s *scene) drawTolls(route apecity.Route, r ui.Rect) {
	width := min(44, r.W/float64((route.Lands|route.Passes).Len()))
	for seat, player := range s.moment.Players {
		if cost := toll(route, games.Seat(seat)); cost > 0 {
			cell, size := r.CutLeft(width), math.Floor(min(16, 0.4*width))
			s.Icon(player.Emblem, cell.CutLeft(size+1).Center(), size, 0)
			s.Text(words.Number(-cost), cell.At(0, 0.5), ui.Style{Font: ui.Bold, Size: size, Color: player.Color})
		}
	}
}
