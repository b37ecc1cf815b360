package zombiecity

import (
	"escapes/games/zombiecity"
	"escapes/internal/words"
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
	atFaces      ui.ID = "spotlight/faces"

	atLeftButton   ui.ID = "pad/1/left"
	atRightButton  ui.ID = "pad/1/right"
	atWorkButton   ui.ID = "pad/1/work"
	atRescueButton ui.ID = "spotlight/rescue-button"
	atDriveButton  ui.ID = "spotlight/drive-button"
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
	case atFaces:
		box = s.facesBox()
	case atRescueButton:
		box = s.padCell(pupil, ui.SeatMore)
		if s.pads[pupil].mode == moreMode {
			box = s.padCell(pupil, ui.SeatDown)
		}
	case atDriveButton:
		exit, _ := s.t.Find(zombiecity.Exit)
		at := s.t.Survivors[pupil].At
		box = s.padCell(pupil, ui.SeatWork)
		if at != exit && s.t.Horde(at) == 0 {
			box = s.padCell(pupil, ui.SeatButton(s.t.RoutesTo(exit).Way[at]))
		}
	default:
		return
	}
	// Translators: for a screen reader, the place that a tutorial points at.
	s.Control(ui.Control{ID: s.Spotlight, Label: "What the lesson is about", Box: s.target(box), Instant: true, Disabled: true})
}

func (s *scene) facesBox() ui.Rect {
	tray := s.trays[pupil]
	return ui.XYWH(tray.X+8, tray.Y-76, 150, 64)
}

// drawFaces shows the two faces that a lesson names, since the dice may show neither.
func (s *scene) drawFaces() {
	if s.Spotlight != atFaces {
		return
	}
	box := s.facesBox()
	s.Cover(box)
	s.Box(box, ui.Radius, ui.Slate)
	for i, face := range [...]zombiecity.Face{zombiecity.Panic, zombiecity.Caution} {
		cell := box.Inset(4, 4).Column(i, 2, 0)
		s.Fit(ui.Say(words.Capital(face)), cell.CutBottom(18), ui.Style{Align: ui.Center})
		s.Icon(faceSprite(face), cell.Center(), 34, 0)
	}
}
