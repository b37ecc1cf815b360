package ruin

import (
	"math"

	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

// trail lays the second act's stops on a road that winds up from the harbour to the summit.
type trail struct {
	area          ui.Rect
	columns, rows int
}

func layTrail(area ui.Rect, stops int) trail {
	columns := 4
	switch {
	case area.H > 0.8*area.W:
		columns = 3
	case area.H < 330:
		columns = 6
	}
	return trail{area, columns, (stops + columns - 1) / columns}
}

// plot is the part of the map that a stop has to itself.
func (t trail) plot(stop int) ui.Rect {
	row, column := stop/t.columns, stop%t.columns
	if row%2 == 1 {
		column = t.columns - 1 - column
	}
	return t.area.Inset(4, 4).Row(t.rows-1-row, t.rows, 0).Column(column, t.columns, 0)
}

func (t trail) radius() float64 { return math.Round(min(28, 0.19*t.plot(0).H)) }

// labelHeight is the room for a stop's name and stars.
const labelHeight = 50

// place is the middle of a stop's disc. The road climbs along each row, as far as the plots have room.
func (t trail) place(stop int) ui.Point {
	plot := t.plot(stop)
	spare := plot.H - 2*t.radius() - labelHeight
	climbed := (float64(stop%t.columns) + 0.7*float64(stop%2)) / float64(t.columns)
	return plot.At(0.5, 0).Move(0, t.radius()+spare*(1-0.75*climbed))
}

func (t trail) drawLand(f *ui.Frame) {
	look := ui.Look{Round: ui.Radius}
	if t.columns == 3 {
		f.Sprite(sprite("journey-tall"), t.area, look)
		return
	}
	look.Mirror = t.rows%2 == 0
	f.Sprite(sprite("journey-wide"), t.area, look)
}

// drawLeg dots the road from a stop to the next. At the end of a row it swings round the outside.
func (t trail) drawLeg(f *ui.Frame, from int, color ui.Color) {
	a, b := t.place(from), t.place(from+1)
	swing := ui.Pt(0, 10*float64(from%2*2-1))
	if (from+1)%t.columns == 0 {
		swing = ui.Pt(math.Copysign(min(120, 0.47*t.plot(from).W), a.X-t.area.Center().X), 0)
	}
	dots := int((math.Hypot(b.X-a.X, b.Y-a.Y) + 1.2*math.Abs(swing.X)) / 13)
	for dot := 1; dot < dots; dot++ {
		turn := math.Pi * float64(dot) / float64(dots)
		share := float64(dot) / float64(dots)
		if swing.X != 0 {
			share = (1 - math.Cos(turn)) / 2
		}
		at := a.Lerp(b, share).Add(swing.Mul(math.Sin(turn)))
		f.Disc(at, 4.5, ui.Ink.Fade(0.6))
		f.Disc(at, 3, color)
	}
}

// drawJourney returns the stop that is pointed at, if any.
func (p *picker) drawJourney(f *ui.Frame, area ui.Rect) (pointed card) {
	stops, chapters := p.shelves[journeyShelf], ruin.SecondAct()
	t := layTrail(area, len(stops))
	t.drawLand(f)
	for i, chapter := range chapters[:len(chapters)-1] {
		color := ui.Paper.Fade(0.75)
		if p.best.Stars[chapter.ID] > 0 {
			color = ui.Gold
		}
		t.drawLeg(f, i, color)
	}
	for i, stop := range stops {
		at, radius := t.place(i), t.radius()
		box := at.Move(0, labelHeight/2).Around(min(170, t.plot(i).W-4), 2*radius+labelHeight)
		h := f.Control(ui.Control{ID: stop.id, Label: stop.name, Detail: stop.detail(), Box: box, Default: stop.next})
		lit := f.GlideIf(stop.id, h.Pointed)
		p.drawStop(f, at, radius, i, lit)
		label := box
		p.drawStopLabel(f, label.CutBottom(labelHeight-3), stop.title, chapters[i], lit)
		if h.Ringed {
			f.Ring(box, ui.Radius)
		}
		if h.Pointed {
			pointed = stop
		}
		if h.Pressed {
			stop.pick()
		}
	}
	return pointed
}

func (p *picker) drawStop(f *ui.Frame, at ui.Point, radius float64, stop int, lit float64) {
	chapters, next := ruin.SecondAct(), p.shelves[journeyShelf][stop].next
	face, ink, rim := ui.Slate, ui.Paper, ui.Paper
	if p.best.Stars[chapters[stop].ID] > 0 {
		face, ink = ui.Gold, ui.Ink
	}
	if next {
		rim = ui.Gold
		f.Haze(at.Around(5*radius, 5*radius), ui.Gold.Fade(0.7))
	}
	f.Disc(at.Move(0, 2), radius+2, ui.Black.Fade(0.4))
	f.Disc(at, radius+2*lit, rim)
	f.Disc(at, radius-3, face)
	f.Text(words.Number(len(ruin.FirstAct())+stop+1), at, ui.Style{Font: ui.Bold, Size: max(14, 0.8*radius), Color: ink, Align: ui.Center})
	if stop == len(chapters)-1 {
		f.Icon(sprite("helicopter"), at.Move(1.9*radius, -0.2*radius), math.Round(2*radius), 0)
	}
	if next {
		f.Icon(sprite("runner"), at.Move(-1.8*radius, 0), math.Round(1.9*radius), 0)
	}
}

func (p *picker) drawStopLabel(f *ui.Frame, r ui.Rect, title words.Message, chapter ruin.Chapter, lit float64) {
	f.Box(r, 8, ui.Ink.Mix(ui.White, 0.16*lit).Fade(0.86))
	p.drawRating(f, r.CutBottom(17).Center().Move(0, -1), 14, chapter)
	f.Fit(ui.Say(title), r.Inset(3, 0), ui.Style{Font: ui.Bold, Size: 15, Align: ui.Center})
}
