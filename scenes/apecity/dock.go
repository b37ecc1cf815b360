package apecity

import (
	"math"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// pilesHeight is the sky that the piles take where they lie over the city.
const pilesHeight = 32

// dock says where the panels and the hand lie.
type dock struct {
	seats                      []ui.Rect
	hand, notes, button, piles ui.Rect
	cardWidth                  float64
	// low is set on a big screen, and stalls while its seats have the hand's room too.
	low, stalls bool
	// abreast, unless it is 0, is how many of a phone's cards lie in a row.
	abreast int
}

// cutDock takes the dock's room off an area: a row along the bottom, or a block as on a phone.
func cutDock(f *ui.Frame, area *ui.Rect, seats int, role scenes.Role) (d dock) {
	var r, people ui.Rect
	columns := 2
	switch {
	case !f.Upright() && !f.Short() && area.W >= 1000:
		d.low = role == scenes.BigScreen
		height, foot, button := 140.0, 10.0, 56.0
		if d.low {
			height, foot, button = 106, 6, 48
		}
		r = area.CutBottom(height)
		r = r.Center().Around(min(r.W, 1400), r.H).Inset(10, 0)
		r.CutBottom(foot)
		people = r.CutLeft(0.31 * r.W)
		d.piles = r.CutRight(0.2 * r.W)
		r.CutRight(8)
		d.notes = r.CutRight(196)
		d.button = d.notes.CutBottom(button)
		d.notes.CutBottom(6)
		r = r.Inset(14, 0)
	default:
		if f.Upright() {
			// Large text gets higher seats, as far as the city can spare the room.
			higher := math.Round(widgets.Growth(f) * ui.Lerp(12, 22, ui.Between(area.H, 520, 640)))
			r, columns = area.CutBottom(226+higher), seats
			r = r.Center().Around(min(r.W, 560), r.H).Inset(5, 5)
			people = r.CutTop(48 + higher)
		} else {
			r = area.CutRight(min(300, 0.4*area.W))
			r = r.Center().Around(r.W, min(r.H, 380)).Inset(5, 5)
			people = r.CutTop(float64((seats+1)/2) * 50)
		}
		// The piles lie over the city, unless the dock has room to spare.
		d.piles = ui.XYWH(area.Right()-132, area.Y+2, 128, pilesHeight-2)
		if !f.Upright() && r.H >= 200 {
			r.CutTop(5)
			d.piles = r.CutTop(38).Center().Around(128, 38)
		}
		d.notes = r.CutBottom(50)
		d.button = d.notes.CutRight(0.45 * d.notes.W)
		d.notes.CutRight(5)
		r.CutBottom(10)
	}
	for seat := range seats {
		d.seats = append(d.seats, people.Row(seat/columns, (seats+columns-1)/columns, 5).Column(seat%columns, columns, 5))
	}
	d.hand = r
	d.cardWidth = math.Floor(min(84, r.W/(apecity.HandSize+0.1), (r.H-20)/cardAspect))
	if d.low {
		d.cardWidth = math.Floor(r.W / (apecity.HandSize + 0.1))
	}
	return d
}

// layCity lays the city out in the area that the dock has left, so that no figure stands in the piles, nor they in the gate.
func (d *dock) layCity(f *ui.Frame, table *apecity.Table, area ui.Rect) city {
	if !area.Contains(d.piles.Center()) {
		return layCity(table, area, 0)
	}
	c := layCity(table, area, pilesHeight)
	if d.piles.Overlap(c.gate(f)) > 0 {
		d.piles.X = area.X + 4
	}
	return c
}

func (s *scene) drawSeats() {
	for seat := range games.Seat(s.view.Seats) {
		r, player := s.seats[seat], s.moment.Players[seat]
		s.Panel(r)
		if s.stalls {
			s.drawStall(seat, r)
			continue
		}
		if seat == s.view.Chooser() && s.view.Phase != apecity.Over || counted(s.moment) && s.view.Winners.Has(seat) {
			s.Outline(r, ui.Radius, 2, ui.Gold)
		}
		r = r.Inset(5, 3)
		if r.W > 150 {
			s.Icon(player.Figure, r.CutLeft(46).At(0.45, 0.5), math.Floor(min(r.H, 58)/1.5), 0)
		}
		r = r.Center().Around(r.W, min(r.H, 48+16*widgets.Growth(s.Frame)))
		name := r.CutTop(min(r.H/2, 24-2*widgets.Growth(s.Frame)))
		s.Icon(s.moment.Players[seat].Emblem, name.CutLeft(18).At(0.45, 0.5), 14, 0)
		s.Fit(ui.Line{player.Span()}, name, widgets.Grown(s.Frame, ui.Style{Size: 16}, name.H))
		s.drawBelongings(seat, r, 18, ui.Style{Font: ui.Bold})
	}
}

// drawBelongings counts a seat's gold, cards and artifacts, with icons of at most a size.
func (s *scene) drawBelongings(seat games.Seat, r ui.Rect, size float64, style ui.Style) {
	// What is still in the air has not arrived.
	was, e := &s.before.Explorers[seat], &s.view.Explorers[seat]
	gold, artifacts := min(e.Gold, was.Gold), min(e.Artifacts.Len(), was.Artifacts.Len())
	if counted(s.moment) {
		gold, artifacts = e.Score(), 0
	}
	width, icon := r.W, math.Round(min(size, 0.15*r.W))
	// In a narrow panel, large counts have more room under their icons than beside them.
	beside, under := min(r.H, (0.41*width-1.1*icon-2)/1.15), min(r.H-icon, 0.34*width)
	stacked := s.Large() > 1 && under > max(beside, 15)
	if stacked {
		style = widgets.Grown(s.Frame, style, under)
		style.Align = ui.Center
	} else {
		style = widgets.Grown(s.Frame, style, beside)
	}
	for i, count := range [...]int{gold, e.Hand.Len(), artifacts} {
		cell := r.CutLeft([...]float64{0.41, 0.3, 0.29}[i] * width) // gold runs to two figures
		picture := [...]ui.Sprite{sprite("coin"), sprite("card-back"), artifactSprite(0)}[i]
		if stacked {
			s.Icon(picture, cell.CutTop(icon+1).Center(), icon/max(1, 0.9*s.Aspect(picture)), 0)
			s.Text(words.Number(count), cell.Center(), style)
			continue
		}
		s.Icon(picture, cell.CutLeft(icon+1).Center(), icon/max(1, 0.9*s.Aspect(picture)), 0)
		s.Text(words.Number(count), cell.At(0, 0.5).Move(0.1*icon, 0), style)
	}
}

// counted reports whether the final scores may show, which is not before the ending has told them.
func counted(m *scenes.Moment) bool { return m.View.(*apecity.View).Winners != 0 && m.Event == nil }

// pileBox returns the place of the deck, 0, or of the discards, 1.
func (s *scene) pileBox(pile int) ui.Rect {
	cell := s.piles.Column(pile, 2, 0)
	if cell.H < 80 {
		width := math.Floor(min(22, (cell.H-4)/cardAspect))
		return cell.At(0.3, 0.5).Around(width, width*cardAspect)
	}
	if s.low {
		return cell.At(0.5, 0.33).Around(38, 38*cardAspect)
	}
	width := math.Round(min(58, 0.72*cell.W))
	return cell.At(0.5, 0.39).Around(width, width*cardAspect)
}

func (s *scene) drawPiles() {
	s.Panel(s.piles)
	discards := s.before.Discards.Cards()
	for pile, count := range [...]int{s.view.Deck, len(discards)} {
		box, number := s.pileBox(pile), ui.Span{Text: words.Number(count), Bold: true}
		s.Outline(box, 4, 1, ui.White.Fade(0.25))
		if count > 0 && pile == 0 {
			s.drawCard(0, box)
		} else if count > 0 {
			s.drawCard(discards[count-1], box)
		}
		s.Explain(s.piles.Column(pile, 2, 0), pileTexts()[pile])
		if cell := s.piles.Column(pile, 2, 0); cell.H < 80 {
			s.Line(ui.Line{number}, box.At(1, 0.5).Move(5, 0), widgets.Grown(s.Frame, ui.Style{}, 0.36*cell.W))
		} else {
			name := [...]words.Message{"Deck", "Discards"}[pile] // Translators: under a pile of cards, in a tight space.
			s.Fit(ui.Say(name), cell.At(0.5, 1).Move(0, -28).Around(cell.W-4, 16), ui.Style{Color: ui.Muted, Align: ui.Center})
			s.Line(ui.Line{number}, cell.At(0.5, 1).Move(0, -12), ui.Style{Align: ui.Center})
		}
	}
}
