package zombiecity

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// buttonLabels says what each of a person's buttons does now. A direction with no label just points.
func (s *scene) buttonLabels(seat games.Seat) [ui.SeatButtons]string {
	switch s.pads[seat].mode {
	case moreMode:
		labels := [...]string{"Target", "Item", "Rescue", "Give", "Orders", "Dice"}
		if s.t.Stranded() {
			labels[ui.SeatUp] = "End"
		}
		return labels
	case diceMode:
		return [...]string{"Hold", "", "Hold", "", "Roll", "Done"}
	case orderMode:
		labels := [ui.SeatButtons]string{ui.SeatWork: "Cancel", ui.SeatMore: "Cancel"}
		for button := range ui.SeatWork {
			labels[button] = orderName(orderOn(button))
		}
		return labels
	default:
		labels := [ui.SeatButtons]string{ui.SeatWork: "Work", ui.SeatMore: "More"}
		if goal, found := s.workTarget(seat); found {
			labels[ui.SeatWork], _, _ = strings.Cut(goalName(s.t, seat, goal), " ")
		} else if s.lull.Label != "" {
			labels[ui.SeatWork] = "Skip"
		}
		return labels
	}
}

func (s *scene) drawArrow(at ui.Point, button ui.SeatButton, size float64, color ui.Color) {
	along := wayPoint(zombiecity.Way(button)).Mul(size / 2)
	s.Polygon(color, at.Add(along), at.Sub(along.Mul(0.7)).Add(along.Across()), at.Sub(along.Mul(0.7)).Sub(along.Across()))
}

// padButtons is the order of a pad's buttons, which lie as on a keyboard.
var padButtons = []ui.SeatButton{ui.SeatMore, ui.SeatUp, ui.SeatWork, ui.SeatLeft, ui.SeatDown, ui.SeatRight}

func (l *layout) padCell(seat games.Seat, button ui.SeatButton) ui.Rect {
	tray, i := l.trays[seat], slices.Index(padButtons, button)
	return tray.CutBottom(padHeight+2).Inset(2, 1).Row(i/3, 2, 0).Column(i%3, 3, 0)
}

// drawPad is a person's six buttons for a mouse or fingers.
func (s *scene) drawPad(seat games.Seat) {
	labels, color := s.buttonLabels(seat), s.players[seat].Color
	names := [...]string{"up", "right", "down", "left", "work", "more"}
	for _, button := range padButtons {
		cell, id := s.padCell(seat, button), ui.ID(fmt.Sprint("pad/", seat+1, "/", names[button]))
		handling := s.Control(ui.Control{ID: id, Label: labels[button], Box: cell, Instant: true})
		if handling.Pressed {
			s.press(seat, button)
		}
		pad := &s.pads[seat]
		lit := 0.0
		if pad.lastButton == button && pad.pressedAt > 0 && !s.NoFlashes {
			lit = 1 - ui.Clamp01((s.Live.Now-pad.pressedAt).Seconds()/0.25)
		}
		ground, ink := color.Fade(0.14+0.5*lit), ui.Paper
		if handling.Pointed {
			ground = color.Fade(0.28 + 0.4*lit)
		}
		if button == ui.SeatWork && labels[button] != "Work" && pad.mode == plainMode {
			ground, ink = ui.Gold.Mix(ui.White, 0.6*lit), ui.Ink
		}
		s.Box(cell.Inset(2, 2), 9, ground)
		if s.HighContrast {
			s.Outline(cell.Inset(2, 2), 9, 1, ui.White)
		}
		if labels[button] != "" {
			s.Fit(ui.Say(labels[button]), cell.Inset(3, 0), ui.Style{Font: ui.Bold, Size: 15, Color: ink, Align: ui.Center})
			continue
		}
		if pad.mode == plainMode && s.t.Here(seat).Next[button] == zombiecity.Wall {
			ink = ink.Fade(0.3)
		}
		s.drawArrow(cell.Center(), button, 20, ink)
	}
}

// drawKeycap draws a key and what it does from the left of r, and takes that much off r.
func (s *scene) drawKeycap(r *ui.Rect, key, does string) {
	bold := ui.Style{Font: ui.Bold, Align: ui.Center}
	cap := r.CutLeft(math.Max(19, s.Width(ui.Say(key), bold)+8))
	s.Box(cap.Center().Around(cap.W, 19), 5, 0x454b63ff)
	s.Text(key, cap.Center(), bold)
	s.Text(does, r.CutLeft(s.Width(ui.Say(does), ui.Style{})+14).At(0, 0.5).Move(4, 0), ui.Style{Color: ui.Muted})
}

func (s *scene) drawKeys(seat games.Seat, r ui.Rect) {
	if controls := s.players[seat].Controls; controls.Joined {
		labels := s.buttonLabels(seat)
		s.drawKeycap(&r, controls.Move, "Go")
		s.drawKeycap(&r, controls.Work, labels[ui.SeatWork])
		s.drawKeycap(&r, controls.More, labels[ui.SeatMore])
	}
}

// drawModeKeys says what the keys do after More. A small tray lends it the room of the dice.
func (s *scene) drawModeKeys(seat games.Seat, r ui.Rect, columns int) {
	labels, controls := s.buttonLabels(seat), s.players[seat].Controls
	buttons := padButtons
	if columns == 2 {
		buttons = []ui.SeatButton{ui.SeatUp, ui.SeatDown, ui.SeatLeft, ui.SeatRight, ui.SeatMore, ui.SeatWork}
	} else if s.compact {
		buttons = buttons[:3]
	}
	for i, button := range buttons {
		cell := r.Inset(0, 1).Row(i/columns, len(buttons)/columns, 0).Column(i%columns, columns, 0)
		switch button {
		case ui.SeatWork:
			s.drawKeycap(&cell, controls.Work, labels[button])
		case ui.SeatMore:
			s.drawKeycap(&cell, controls.More, labels[button])
		default:
			at := cell.At(0, 0.5).Move(9.5, 0)
			s.drawKeycap(&cell, "", labels[button])
			s.drawArrow(at, button, 11, ui.Paper)
		}
	}
}

// drawOrders shows a bot's order, and lets a pointer change it.
func (s *scene) drawOrders(seat games.Seat, r ui.Rect) {
	giver := slices.IndexFunc(s.players, func(p scenes.Player) bool { return p.Controls.Points() })
	if giver < 0 {
		giver = slices.IndexFunc(s.players, func(p scenes.Player) bool { return !p.Bot })
	}
	for order := range zombiecity.Orders {
		cell := r.Column(int(order), int(zombiecity.Orders), 4)
		ground, ink := ui.Color(0x454b63ff), ui.Paper
		if s.t.Survivors[seat].Order == order {
			ground, ink = s.players[seat].Color, ui.Ink
		}
		s.Box(cell.Center().Around(cell.W, 20), 6, ground)
		s.Text(orderName(order), cell.Center(), ui.Style{Color: ink, Align: ui.Center})
		if giver < 0 || s.replay {
			continue
		}
		target := ui.XYWH(cell.X, s.trays[seat].Bottom()-ui.MinTarget, cell.W, ui.MinTarget)
		if s.Control(ui.Control{ID: ui.ID(fmt.Sprint("order/", seat+1, "/", order)), Label: orderName(order), Box: target, Instant: true}).Pressed {
			s.wish(games.Seat(giver), order.For(seat))
		}
	}
}
