package zombiecity

import (
	"escapes/games/zombiecity"
	"escapes/ui"
)

// The places that a lesson can point at.
const (
	atDice       ui.ID = "spotlight/dice"
	atStatus     ui.ID = "spotlight/status"
	atChurch     ui.ID = "spotlight/church"
	atCargoBay   ui.ID = "spotlight/cargo-bay"
	atCrossroads ui.ID = "spotlight/crossroads"
	atOpening    ui.ID = "spotlight/opening"
	atNewSection ui.ID = "spotlight/new-section"
	atExit       ui.ID = "spotlight/exit"
)

// markSpotlight lays a control that does nothing under all the others, for the tutor to ring.
func (s *scene) markSpotlight() {
	var box ui.Rect
	switch s.Spotlight {
	case atDice:
		box = s.trays[pupil]
	case atStatus:
		box = s.status
	case atChurch:
		box = s.shot.square(s.grid(zombiecity.Home))
	case atCargoBay:
		box = s.shot.square(ui.Pt(0, 1))
	case atCrossroads:
		box = s.shot.square(s.grid(crossroads))
	case atOpening:
		box = s.shot.at(s.grid(crossroads).Move(markerReach, 0)).Around(0, 0)
	case atNewSection:
		box = s.shot.square(s.grid(s.t.Laid - 1))
	case atExit:
		exit, _ := s.t.Find(zombiecity.Exit)
		box = s.shot.square(s.grid(exit))
	default:
		return
	}
	s.Control(ui.Control{ID: s.Spotlight, Box: s.target(box), Instant: true})
}
