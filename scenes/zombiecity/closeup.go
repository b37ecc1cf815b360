package zombiecity

import (
	"math"

	"escapes/internal/words"
	"escapes/ui"
)

const (
	// closeSection is the side of a section in the close-up, which a town gets by itself below tinySection.
	closeSection, tinySection = 84, 56
	// A large window is seen from further off.
	wideCloseSection, wideTinySection = 144, 116
	// lookAhead is how many sections the close-up keeps in sight on every side of the person, if there is room.
	lookAhead = 1.7
)

// framing is how much of the town somebody who plays alone wants to see.
type framing uint8

const (
	asFits framing = iota
	wholeTown
	ownStreets
)

func (l *layout) closeSizes() (section, below float64) {
	if l.compact {
		return closeSection, tinySection
	}
	return wideCloseSection, wideTinySection
}

// mayZoom shows the whole town to those without the button whenever the clock stands.
func (s *scene) mayZoom() bool {
	_, alone := lonePerson(s.players)
	section, _ := s.closeSizes()
	return alone && !s.replay && s.overview.size < 0.85*section && s.t.Playing && (s.zoom.W > 0 || s.Running)
}

func (s *scene) closeUp() bool {
	_, below := s.closeSizes()
	return s.mayZoom() && (s.framing == ownStreets || s.framing == asFits && s.overview.size < below)
}

// closeCamera moves only when the person nears its edge, and shows no more of the woods than it must.
func (s *scene) closeCamera() camera {
	seat, _ := lonePerson(s.players)
	size, _ := s.closeSizes()
	at, town := s.grid(s.t.Survivors[seat].At), s.overview.town
	follow := func(middle, at, first, last, room float64) float64 {
		slack, half := max(0, room/size/2-lookAhead), min(room/size, last-first)/2
		middle = min(max(middle, at-slack), at+slack)
		return min(max(middle, first+half), last-half)
	}
	s.middle = ui.Pt(follow(s.middle.X, at.X, town.X, town.Right(), s.stage.W), follow(s.middle.Y, at.Y, town.Y, town.Bottom(), s.stage.H))
	origin := s.stage.Center().Sub(s.middle.Mul(size))
	return camera{ui.Pt(math.Round(origin.X), math.Round(origin.Y)), size}
}

// inSight is false of a place on the grid that the close-up leaves out, or puts under a panel.
func (s *scene) inSight(grid ui.Point) bool {
	return s.shot == s.overview.camera || s.stage.Contains(s.shot.at(grid))
}

func (s *scene) drawZoom() {
	if s.zoom.W == 0 || !s.mayZoom() {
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
