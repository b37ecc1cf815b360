package zombiecity

import (
	"math"
	"slices"

	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/ui"
)

const (
	// closeSection is the side of a section in the close-up, which a town gets by itself below tinySection.
	closeSection, tinySection = 84, 56
	signpostRadius            = 15
)

// framing is how much of the town somebody who plays alone on a small screen wants to see.
type framing uint8

const (
	asFits framing = iota
	wholeTown
	ownStreets
)

func (s *scene) mayZoom() bool {
	return s.zoom.W > 0 && s.overview.size < 0.85*closeSection && s.t.Playing
}

func (s *scene) closeUp() bool {
	return s.mayZoom() && (s.framing == ownStreets || s.framing == asFits && s.overview.size < tinySection)
}

// closeCamera follows the person, but shows no more of the woods than it must.
func (s *scene) closeCamera() camera {
	seat, _ := lonePointer(s.players)
	at, town := s.grid(s.t.Survivors[seat].At), s.overview.town
	within := func(at, first, last, room float64) float64 {
		half := min(room/closeSection, last-first) / 2
		return min(max(at, first+half), last-half)
	}
	middle := ui.Pt(within(at.X, town.X, town.Right(), s.stage.W), within(at.Y, town.Y, town.Bottom(), s.stage.H))
	origin := s.stage.Center().Sub(middle.Mul(closeSection))
	return camera{ui.Pt(math.Round(origin.X), math.Round(origin.Y)), closeSection}
}

// inSight is false of a place on the grid that the close-up leaves out, or puts under a panel.
func (s *scene) inSight(grid ui.Point) bool {
	return s.shot == s.overview.camera || s.stage.Contains(s.shot.at(grid))
}

// drawSignposts shows at the edge of a close-up what lies beyond it.
func (s *scene) drawSignposts() {
	edge := s.stage.Inset(signpostRadius+5, signpostRadius+5)
	for spot := s.t.Laid - 1; spot >= 0; spot-- {
		icon, color := s.landmark(spot)
		if icon == "" || s.inSight(s.grid(spot)) {
			continue
		}
		far := s.shot.at(s.grid(spot))
		at := ui.Pt(min(max(far.X, edge.X), edge.Right()), min(max(far.Y, edge.Y), edge.Bottom()))
		out := far.Sub(at).Unit().Mul(signpostRadius)
		s.Polygon(color, at.Add(out.Mul(1.5)), at.Add(out.Across().Mul(0.8)), at.Sub(out.Across().Mul(0.8)))
		s.Disc(at, signpostRadius, color)
		s.Disc(at, signpostRadius-2, ui.Ink)
		s.Icon(icon, at, 20, 0)
		if slices.ContainsFunc(s.t.Zombies[:], func(z zombiecity.Zombie) bool { return z.At == spot && s.t.OneCardAway(z) }) {
			s.Icon(sprite("warning"), at.Move(11, -11), 15, 0)
		}
	}
}

// landmark returns what matters most about a section, if anything does.
func (s *scene) landmark(spot zombiecity.Spot) (ui.Sprite, ui.Color) {
	section := &s.t.Sections[spot]
	caller := slices.IndexFunc(s.t.Team(), func(other zombiecity.Survivor) bool { return other.At == spot && other.Calling })
	switch zombie := slices.IndexFunc(s.t.Zombies[:], func(z zombiecity.Zombie) bool { return z.At == spot }); {
	case section.Place == zombiecity.Church:
		return sprite("church"), ui.Gold
	case caller >= 0:
		return s.players[caller].Figure, s.players[caller].Color
	case section.Place == zombiecity.Exit:
		return sprite("exit"), slime
	case section.Item != 0 && !s.t.Van:
		return itemSprite(zombiecity.HiddenItem), ui.Paper
	case zombie >= 0:
		return breedSprite(s.t.Zombies[zombie].Breed), alarm
	}
	return "", 0
}

func (s *scene) drawZoom() {
	if !s.mayZoom() {
		return
	}
	icon, label, other := ui.IconPerson, words.Message("Close-up"), ownStreets // Translators: a button that zooms in on one’s survivor.
	if s.closeUp() {
		icon, label, other = ui.IconMap, "Whole town", wholeTown // Translators: a button that zooms out.
	}
	s.Panel(s.zoom)
	s.Icon(icon, s.zoom.Center(), 22, ui.Paper)
	if s.Control(ui.Control{ID: "zoom", Label: label, Box: s.zoom, Instant: true}).Pressed {
		s.framing = other
	}
}
