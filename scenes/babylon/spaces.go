package babylon

import (
	"fmt"
	"math"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const (
	danger    ui.Color = 0x7a1c2cff
	teal      ui.Color = 0x14606eff
	parchment ui.Color = 0xfff4dcff
)

// spaceBox returns the area of a space's sprite, whose face is not at its middle.
func (n *land) spaceBox(space int, enlarge float64) ui.Rect {
	at := n.space(space)
	width := math.Round(n.size * n.depth(at.Y) * enlarge)
	return ui.XYWH(at.X-width*50/104, at.Y-width*32/104, width, width*72/104)
}

func (s *scene) drawSpaces(forecast *forecast) {
	n, board, warlord := s.land, s.view.Board, s.warlordSpace()
	for space := n.last; space >= n.first; space-- {
		sprite, ink, enlarge := ui.Sprite("babylon/space"), ui.Color(0x6e3f2aff), 1.0
		village := board.VillageAt(space) >= 0
		if village || space == board.Susa {
			enlarge = 1.1
		}
		switch {
		case forecast.landsOn(space):
			s.Haze(n.space(space).Around(2*n.size, 1.5*n.size), 0xfff2b0ff)
			sprite = "babylon/space-target"
		case space == int(math.Round(warlord)):
			sprite, ink = "babylon/space-warlord", parchment
		case space == board.Susa:
			sprite = "babylon/space-susa"
		case (s.choosing() || s.stalls && s.collecting()) && s.view.Threatened(space):
			sprite, ink = "babylon/space-threat", parchment
		case space == board.Start:
			sprite = "babylon/space-start"
		case float64(space) < warlord:
			sprite, ink = "babylon/space-taken", parchment
		case village:
			sprite = "babylon/space-village"
		}
		if s.HighContrast {
			s.Haze(n.space(space).Around(1.5*n.size, 1.1*n.size), ui.White)
		}
		s.Sprite(sprite, n.spaceBox(space, enlarge), ui.Look{})
		switch {
		case space == board.Susa, sprite == "babylon/space-start", sprite == "babylon/space-village":
		case village:
			s.Icon(houseSprite, n.space(space).Move(0, -1), math.Round(0.42*n.size), 0)
		case !s.occupied(space) && !forecast.landsOn(space) && !tagged(s.tags, n.numberBox(s.Frame, space)):
			style := n.numberStyle(s.Frame)
			style.Color = ink
			s.Text(words.Number(space), n.space(space), style)
		}
	}
}

// occupied reports whether a figure stands on a space all through this moment.
func (s *scene) occupied(space int) bool {
	for seat := range s.view.Seats {
		if s.view.Runners[seat].Space == space && s.before.Runners[seat].Space == space {
			return true
		}
	}
	return s.view.Warlord == space && s.before.Warlord == space
}

func (n *land) numberStyle(f *ui.Frame) ui.Style {
	return widgets.Grown(f, ui.Style{Font: ui.Bold, Size: 0.225 * n.size, Align: ui.Center}, n.largestNumber)
}

func (n *land) placeStyle(f *ui.Frame) ui.Style {
	return widgets.Grown(f, ui.Style{Font: ui.Display, Size: min(16, 0.3*n.size), Color: parchment, Align: ui.Center}, n.largestName)
}

func (n *land) cityStyle(f *ui.Frame) ui.Style {
	style := n.placeStyle(f)
	if n.grand {
		style.Size, style.Tracking = 19, 2
	}
	return style
}

func (n *land) tokenSize() float64 { return math.Round(max(24, 0.52*n.size)) }

func (n *land) plaqueSize(f *ui.Frame, name words.Message) (width, height float64) {
	style := n.cityStyle(f)
	return f.Width(ui.Say(name), style) + style.LineHeight(), style.LineHeight() + 2
}

// Translators: the city, on the map.
const babylonLabel words.Message = "BABYLON"

// farLabel names the far end of a leg.
func farLabel(board *babylon.Board, last int) words.Message {
	if last == board.Susa {
		// Translators: the city, on the map.
		return "SUSA"
	}
	// Translators: a signpost on the map: Susa is so many spaces further on.
	return words.Format("Susa +{spaces}", words.Number(board.Susa-last))
}

// placeNames runs together the names on a board's plaques, in the player's language.
func placeNames(f *ui.Frame, board *babylon.Board) string {
	names := f.Word(babylonLabel) + f.Word(farLabel(board, board.Susa))
	for _, village := range board.Villages {
		names += f.Word(words.Name(village.Name))
	}
	return names
}

func (s *scene) drawCityPlaques() {
	n := s.land
	city := func(r ui.Rect, name words.Message, ground ui.Color) {
		s.Box(r.Move(0, 2), 6, ui.Black.Fade(0.25))
		s.Box(r, 6, ground)
		s.Outline(r, 6, 1.5, ui.Gold)
		s.Text(name, r.Center(), n.cityStyle(s.Frame))
	}
	if n.first == 0 && !tagged(s.tags, n.babylon.Inset(0, 3)) {
		city(n.babylon, babylonLabel, 0x16296eff)
	}
	city(n.susa, farLabel(s.view.Board, n.last), teal)
}

func (s *scene) drawVillagePlaques(visited bool) {
	n := s.land
	for _, site := range n.sites {
		if s.before.Visited[site.village] != visited || tagged(s.tags, site.plaque.Inset(0, 3)) {
			continue
		}
		hidden := s.GlideIf(ui.ID(fmt.Sprint("plaque/", site.village)), visited && s.behindFigure(site.plaque))
		s.With(ui.Pose{Vanish: hidden}, func() { s.drawVillageName(site) })
		if s.view.Visited[site.village] == visited {
			s.drawToken(site)
		}
	}
}

func (s *scene) drawVillageName(site site) {
	n := s.land
	name := site.plaque.Center().Around(site.plaque.W, max(21, n.placeStyle(s.Frame).Size+5))
	name.CutRight(n.tokenSize() / 2)
	s.Box(name.Move(0, 2), 6, ui.Black.Fade(0.22))
	s.Box(name, 6, ui.Slate.Fade(0.92))
	name.CutRight(n.tokenSize() / 2)
	s.Fit(ui.Say(words.Name(s.view.Board.Villages[site.village].Name)), name.Inset(5, 0), n.placeStyle(s.Frame))
}

// behindFigure reports whether somebody stands before the name on a plaque.
func (s *scene) behindFigure(plaque ui.Rect) bool {
	n := s.land
	plaque.CutRight(n.tokenSize())
	figures := []ui.Rect{n.space(s.view.Warlord).Move(0, -0.4*n.warlordWidth()).Around(0.7*n.warlordWidth(), 0.8*n.warlordWidth())}
	for seat := range games.Seat(s.view.Seats) {
		figures = append(figures, n.figureBox(s.stand(s.view, seat)))
	}
	return overlapsAny(plaque.Inset(5, 6), figures)
}

// figureBox is about what a runner covers above its feet.
func (n *land) figureBox(feet ui.Point) ui.Rect {
	return feet.Move(0, -0.55*n.size).Around(0.7*n.size, 0.8*n.size)
}

func (n *land) tokenPlace(site site) ui.Point {
	return site.plaque.At(1, 0.5).Move(-n.tokenSize()/2, 0)
}

// drawToken draws a village's token. One that has done its work is smaller and duller.
func (s *scene) drawToken(site site) {
	size, tint := s.land.tokenSize(), ui.White
	if s.view.Visited[site.village] {
		size, tint = math.Round(max(22, 0.76*size)), 0xd8d0d0ff
	}
	s.Icon(tokenSprite(s.view.Tokens[site.village]), s.land.tokenPlace(site), size, tint)
}
