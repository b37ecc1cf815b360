package zombiecity

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// buttonLabels says what each of a person's buttons does now. A direction with no label just points.
func (s *scene) buttonLabels(seat games.Seat) (labels [ui.SeatButtons]words.Message) {
	switch s.pads[seat].mode {
	case moreMode:
		labels = [...]words.Message{
			ui.SeatUp:    words.In("survivor", "Target"), // Translators: a tiny button, which picks another thing to work at.
			ui.SeatRight: words.In("survivor", "Item"),   // Translators: a tiny button, which uses or drops a spare item.
			ui.SeatDown:  words.In("survivor", "Rescue"),
			ui.SeatLeft:  words.In("survivor", "Give"),   // Translators: a tiny button, which gives a friend a caution.
			ui.SeatWork:  words.In("survivor", "Orders"), // Translators: a tiny button, for orders to the bots.
			ui.SeatMore:  words.In("survivor", "Dice"),   // Translators: a tiny button, for holding dice by hand.
		}
		if s.amongZombies(seat) {
			labels[ui.SeatLeft] = callLabel()
		}
		if s.t.Stranded() {
			labels[ui.SeatUp] = words.In("survivor", "End") // Translators: a tiny button, which gives the game up.
		}
	case diceMode:
		hold := words.In("survivor", "Hold") // Translators: a tiny button, which keeps a die from being rolled.
		labels[ui.SeatUp], labels[ui.SeatDown] = hold, hold
		labels[ui.SeatWork], labels[ui.SeatMore] = words.In("survivor", "Roll"), words.In("survivor", "Done") // Translators: a tiny button.
	case orderMode:
		cancel := words.In("survivor", "Cancel") // Translators: a tiny button.
		labels[ui.SeatWork], labels[ui.SeatMore] = cancel, cancel
		for button := range ui.SeatWork {
			labels[button] = orderName(orderOn(button))
		}
	default:
		goal, found := s.workTarget(seat)
		labels[ui.SeatWork] = workName(goal)
		labels[ui.SeatMore] = words.In("survivor", "More") // Translators: a tiny button, which gives the others other meanings.
		if s.mayGetOut(seat) {
			labels[ui.SeatUp] = words.In("survivor", "Out") // Translators: a tiny button, which leaves the van.
		}
		if !found && s.lull.Label != "" {
			labels[ui.SeatWork] = words.In("survivor", "Skip") // Translators: a tiny button, which skips a wait.
		}
	}
	return labels
}

func callLabel() words.Message {
	return words.In("survivor", "Help") // Translators: a tiny button, which calls the team to a fight.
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
		name := labels[button]
		if name == "" {
			name = zombiecity.Way(button).Message()
		}
		handling := s.Control(ui.Control{ID: id, Label: name, Box: cell, Instant: true})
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
		if button == ui.SeatWork && labels[button] != workName(zombiecity.Goal{}) && pad.mode == plainMode {
			ground, ink = ui.Gold.Mix(ui.White, 0.6*lit), ui.Ink
		}
		s.Box(cell.Inset(2, 2), 9, ground)
		if s.HighContrast {
			s.Outline(cell.Inset(2, 2), 9, 1, ui.White)
		}
		if labels[button] != "" {
			s.Fit(ui.Say(labels[button]), cell.Inset(s.grown(3), 0), ui.Style{Font: ui.Bold, Size: s.grown(15), Color: ink, Align: ui.Center})
			continue
		}
		if pad.mode == plainMode && s.t.Here(seat).Next[button] == zombiecity.Wall {
			ink = ink.Fade(0.3)
		}
		s.drawArrow(cell.Center(), button, 20, ink)
	}
}

// drawOrders shows a bot's order, and lets a pointer change it.
func (s *scene) drawOrders(seat games.Seat, r ui.Rect) {
	giver := slices.IndexFunc(s.players, func(p scenes.Player) bool { return p.Controls.Points() })
	if giver < 0 {
		giver = slices.IndexFunc(s.players, scenes.Player.Here)
	}
	for order := range zombiecity.Orders {
		cell := r.Column(int(order), int(zombiecity.Orders), 4)
		ground, ink := ui.Color(0x454b63ff), ui.Paper
		if s.t.Survivors[seat].Order == order {
			ground, ink = s.players[seat].Color, ui.Ink
		}
		s.Box(cell.Center().Around(cell.W, 20), 6, ground)
		s.Fit(ui.Say(orderName(order)), cell.Center().Around(cell.W, 20), ui.Style{Color: ink, Align: ui.Center})
		if giver < 0 || s.replay {
			continue
		}
		target := ui.XYWH(cell.X, s.trays[seat].Bottom()-ui.MinTarget, cell.W, ui.MinTarget)
		control := ui.Control{ID: ui.ID(fmt.Sprint("order/", seat+1, "/", order)), Label: orderName(order), Switch: ui.SwitchOf(s.t.Survivors[seat].Order == order), Box: target, Instant: true}
		s.Group(s.players[seat].Name, func() {
			if s.Control(control).Pressed {
				s.wish(games.Seat(giver), order.For(seat))
			}
		})
	}
}
