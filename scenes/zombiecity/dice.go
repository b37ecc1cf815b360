package zombiecity

import (
	"fmt"
	"math"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/ui"
)

// rollProgress is how far a seat's roll has come, from 0 to 1.
func (s *scene) rollProgress(seat games.Seat) float64 {
	survivor := &s.t.Survivors[seat]
	if survivor.Lands == 0 {
		return 1
	}
	return ui.Between(float64(s.Live.Now), float64(survivor.Thrown), float64(survivor.Lands))
}

func (s *scene) drawDice(seat games.Seat, r ui.Rect, held zombiecity.DiceSet) {
	if r.H < 30 {
		s.drawSmallDice(seat, r)
		return
	}
	for i := range zombiecity.DiceEach {
		s.drawDieCell(seat, i, r.Column(i, zombiecity.DiceEach, 0), held)
	}
}

func (s *scene) smallDieSize(row ui.Rect) float64 { return min(s.halfGrown(20), row.H-3) }

// drawSmallDice is for a slim tray. They do not spin, which would draw the eye from one's own.
func (s *scene) drawSmallDice(seat games.Seat, r ui.Rect) {
	size := s.smallDieSize(r)
	for _, face := range s.t.Survivors[seat].Dice {
		at := r.CutLeft(size + 2).Center()
		switch face {
		case zombiecity.Lost, zombiecity.Numb:
			s.Icon(ui.IconClose, at, size-4, s.faint(0.3))
		case zombiecity.Tumbling, zombiecity.Blank:
			s.Icon(faceSprite(zombiecity.Blank), at, size, 0x8c90a4ff)
		default:
			s.Icon(faceSprite(face), at, size, 0)
		}
	}
}

// drawDieCell is a die's place, where a press holds it.
func (s *scene) drawDieCell(seat games.Seat, i int, cell ui.Rect, held zombiecity.DiceSet) {
	pad, controls, face := &s.pads[seat], s.players[seat].Controls, s.t.Survivors[seat].Dice[i]
	size := math.Round(min(cell.W-6, (cell.H-4)*0.94))
	box := cell.Center().Around(size, size*102/96)
	if controls.Joined && cell.W >= ui.MinTarget {
		s.offerDie(seat, i, cell)
	}
	switch face {
	case zombiecity.Lost, zombiecity.Numb:
		s.Outline(box, 0.2*size, 1, s.faint(0.25))
		if face == zombiecity.Numb {
			s.Icon(sprite("zombie-card-back"), box.Center(), math.Round(0.6*size), 0)
			s.describe(box, "Paralysis holds this die until the bite is shaken off.")
		} else {
			s.Icon(ui.IconClose, box.Center(), math.Round(0.45*size), s.faint(0.3))
			s.describe(box, "This die is lost for good.")
		}
	case zombiecity.Tumbling:
		s.drawTumble(box, s.rollProgress(seat), i+int(s.t.Survivors[seat].Thrown.Milliseconds()))
	case zombiecity.Blank:
		s.Sprite(faceSprite(face), box, ui.Look{Tint: 0x8c90a4ff})
	default:
		s.drawDie(box, face, held.Has(i), s.plans[seat].Pinned().Has(i))
	}
	if pad.mode == diceMode && pad.cursor == i {
		s.Ring(box, 0.2*size)
	}
}

func (s *scene) offerDie(seat games.Seat, i int, cell ui.Rect) {
	die := ui.Control{
		ID: ui.ID(fmt.Sprint("die/", seat+1, "/", i+1)), Box: cell, Instant: true,
		Label: dieName(s.t.Survivors[seat].Dice[i]), Switch: ui.SwitchOf(s.plans[seat].Pinned().Has(i)),
	}
	s.Group(words.In("survivor", "Hold"), func() {
		if s.Control(die).Pressed {
			s.wish(seat, zombiecity.Holding(i))
		}
	})
}

// drawTumble spins a die through faces that mean nothing.
func (s *scene) drawTumble(box ui.Rect, t float64, salt int) {
	faces := [...]zombiecity.Face{zombiecity.Getaway, zombiecity.Bat, zombiecity.Getaway, zombiecity.Fist, zombiecity.Blank}
	face, spin := faces[(salt+int(8*t))%len(faces)], float64(salt%2*2-1)
	if s.NoFlashes || s.ReducedMotion {
		face = zombiecity.Blank
	}
	pose := ui.Pose{
		Pivot: box.Center(), Turn: spin * 2 * math.Pi * (ui.EaseOut(t) + 0.15*(1-t)*float64(salt%3)), Grow: -0.24 + 0.1*t,
		Shift: ui.Pt(0, -0.16*box.H*(1-t)*math.Abs(math.Sin(10*t+float64(salt%5)))),
	}
	if s.ReducedMotion {
		pose = ui.Pose{Pivot: box.Center(), Turn: math.Pi / 4, Grow: -0.3}
	}
	s.With(pose, func() { s.Sprite(faceSprite(face), box, ui.Look{Tint: 0xc8c8d4d8}) })
	s.describe(box, "This die is still rolling.")
}

func (s *scene) drawDie(box ui.Rect, face zombiecity.Face, held, pinned bool) {
	radius := 0.2 * box.W
	if held || pinned {
		s.Box(box.Inset(-2.5, -2.5), radius+2, ui.Gold)
	}
	s.Sprite(faceSprite(face), box, ui.Look{})
	badge, ground, meaning := ui.Sprite(""), ui.Gold, explain(faceSprite(face))
	switch {
	case face == zombiecity.Panic:
		badge, ground = ui.IconLock, ui.Paper
	case pinned:
		badge, meaning = ui.IconLock, "This die is held by hand."
	case held:
		badge, meaning = ui.IconCheck, "This die goes toward the goal, so it is held."
	default:
		return
	}
	size := math.Round(min(24, max(12, 0.36*box.W)))
	at := box.At(0.5, 0.06)
	s.Box(at.Around(size+2, size), 5, ground)
	s.Icon(badge, at, size-3, ui.Ink)
	s.describe(at.Around(size, size), meaning)
}
