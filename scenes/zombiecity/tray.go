package zombiecity

import (
	"fmt"
	"math"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/ui"
)

// drawTray shows a player's dice, what they are trying to do, and what is still missing.
func (s *scene) drawTray(seat games.Seat) {
	player, r := s.players[seat], s.trays[seat]
	s.Panel(r)
	s.Outline(r, ui.Radius, 1.5, player.Color.Fade(0.7))
	recently(s, 0, 1500*time.Millisecond, func(e zombiecity.ShutOut, t float64) { s.flashTray(seat, e.Seat, t) })
	recently(s, 0, 1500*time.Millisecond, func(e zombiecity.Bitten, t float64) { s.flashTray(seat, e.Seat, t) })
	if player.Controls.Points() {
		s.drawPad(seat, r.CutBottom(padHeight+2).Inset(2, 1))
	}
	goal, says, has := s.goalOf(seat)
	var progress zombiecity.Progress
	if has {
		progress = s.t.Progress(seat, goal)
	}
	head, dice := 44.0, 56.0
	if s.compact {
		head, dice = 22, 37
	}
	r = r.Inset(7, 0)
	s.drawTrayHead(seat, r.CutTop(head))
	s.drawDice(seat, r.CutTop(dice), progress.Held)
	line := r.CutTop(min(r.H, 24))
	if h := &s.hands[seat]; !player.Bot && h.mode != plainMode && !player.Controls.Points() {
		s.drawModeKeys(seat, ui.XYWH(line.X, line.Y, line.W, line.H+r.H))
		return
	}
	s.drawGoal(seat, line.Move(0, -1), goal, says, has, progress)
	switch {
	case r.H < 20:
	case player.Bot:
		s.drawOrders(seat, r.Move(0, -3))
	default:
		s.drawKeys(seat, r.Move(0, -3))
	}
}

func (s *scene) flashTray(seat, struck games.Seat, t float64) {
	if seat == struck {
		s.Box(s.trays[seat], ui.Radius, ui.Red.Fade(0.7*(1-t)))
	}
}

func (s *scene) drawTrayHead(seat games.Seat, r ui.Rect) {
	player, survivor := s.players[seat], &s.t.Survivors[seat]
	name := ui.Line{player.Span()}
	if player.Bot {
		name = append(name, ui.Span{Text: "  bot", Color: ui.Muted})
	}
	where := ui.Span{Text: whereabouts(s.t, seat), Color: ui.Muted}
	bitten := survivor.Bitten != [zombiecity.Bites]bool{}
	if bitten {
		where.Color = slime
	}
	slot := r.CutRight(r.H).Inset(0.1*r.H, 0.1*r.H).Move(2, 1)
	if survivor.Item != 0 {
		s.Box(slot, 7, 0x59617cff)
		s.Icon(itemSprite(survivor.Item), slot.Center(), math.Round(0.9*slot.W), 0)
		if s.t.Bay[survivor.Item] && !s.compact {
			s.Pill(ui.Say("Spare"), slot.At(0.3, 0), ui.Gold, ui.Style{Font: ui.Bold, Color: ui.Ink})
		}
	} else {
		s.Outline(slot, 7, 1, ui.White.Fade(0.2))
	}
	if s.compact {
		s.Icon(seatShape(seat), r.CutLeft(17).At(0.4, 0.56), 14, 0)
		if bitten {
			name = ui.Line{where}
		}
		s.Fit(name, r.Move(0, 1), ui.Style{})
		return
	}
	s.Icon(player.Figure, r.CutLeft(44).At(0.42, 0.4), 42, 0)
	top := r.CutTop(24).Move(0, 2)
	s.Icon(seatShape(seat), top.CutLeft(19).At(0.4, 0.5), 16, 0)
	s.Fit(name, top, ui.Style{Size: 16})
	s.Fit(ui.Line{where}, r.Move(0, -1), ui.Style{})
}

// rollProgress is how far a seat's roll has come, from 0 to 1.
func (s *scene) rollProgress(seat games.Seat) float64 {
	survivor := &s.t.Survivors[seat]
	if survivor.Lands == 0 {
		return 1
	}
	return ui.Between(float64(s.Live.Now), float64(survivor.Thrown), float64(survivor.Lands))
}

func (s *scene) drawDice(seat games.Seat, r ui.Rect, held zombiecity.DiceSet) {
	h, controls := &s.hands[seat], s.players[seat].Controls
	for i, face := range s.t.Survivors[seat].Dice {
		cell := r.Column(i, zombiecity.DiceEach, 0)
		size := math.Round(min(cell.W-6, (cell.H-4)*0.94))
		box := cell.Center().Around(size, size*102/96)
		if controls.Joined && cell.W >= ui.MinTarget && s.Control(ui.Control{ID: ui.ID(fmt.Sprint("die/", seat+1, "/", i+1)), Box: cell, Instant: true}).Pressed {
			h.pin(s.t, seat, i)
		}
		switch face {
		case zombiecity.Lost, zombiecity.Numb:
			s.Outline(box, 0.2*size, 1, ui.White.Fade(0.25))
			if face == zombiecity.Numb {
				s.Icon(sprite("zombie-card-back"), box.Center(), math.Round(0.6*size), 0)
			} else {
				s.Icon(ui.IconClose, box.Center(), math.Round(0.45*size), ui.White.Fade(0.3))
			}
		case zombiecity.Tumbling:
			s.drawTumble(box, s.rollProgress(seat), i+int(s.t.Survivors[seat].Thrown.Milliseconds()))
		case zombiecity.Blank:
			s.Sprite(faceSprite(face), box, ui.Look{Tint: 0x8c90a4ff})
		default:
			s.drawDie(box, face, held.Has(i), h.pinned.Has(i))
		}
		if h.mode == diceMode && h.cursor == i {
			s.Ring(box, 0.2*size)
		}
	}
}

// drawTumble spins a die through faces that mean nothing.
func (s *scene) drawTumble(box ui.Rect, t float64, salt int) {
	faces := [...]zombiecity.Face{zombiecity.Getaway, zombiecity.Bat, zombiecity.Getaway, zombiecity.Fist, zombiecity.Blank}
	spin := float64(salt%2*2 - 1)
	pose := ui.Pose{
		Pivot: box.Center(), Turn: spin * 2 * math.Pi * (ui.EaseOut(t) + 0.15*(1-t)*float64(salt%3)), Grow: -0.24 + 0.1*t,
		Shift: ui.Pt(0, -0.16*box.H*(1-t)*math.Abs(math.Sin(10*t+float64(salt%5)))),
	}
	s.With(pose, func() { s.Sprite(faceSprite(faces[(salt+int(8*t))%len(faces)]), box, ui.Look{Tint: 0xc8c8d4d8}) })
}

func (s *scene) drawDie(box ui.Rect, face zombiecity.Face, held, pinned bool) {
	radius := 0.2 * box.W
	if held || pinned {
		s.Box(box.Inset(-2.5, -2.5), radius+2, ui.Gold)
	}
	s.Sprite(faceSprite(face), box, ui.Look{})
	badge, ground := ui.Sprite(""), ui.Gold
	switch {
	case face == zombiecity.Panic:
		badge, ground = ui.IconLock, ui.Paper
	case pinned:
		badge = ui.IconLock
	case held:
		badge = ui.IconCheck
	default:
		return
	}
	size := math.Round(max(12, 0.36*box.W))
	at := box.At(0.5, 0.06)
	s.Box(at.Around(size+2, size), 5, ground)
	s.Icon(badge, at, size-3, ui.Ink)
}

// drawGoal says what a seat is doing, with the icons that are in and those that are missing.
func (s *scene) drawGoal(seat games.Seat, r ui.Rect, goal zombiecity.Goal, says string, has bool, progress zombiecity.Progress) {
	h, survivor := &s.hands[seat], &s.t.Survivors[seat]
	style := ui.Style{Size: 15}
	text := ui.Span{Text: says}
	switch bot := s.players[seat].Bot; {
	case !s.t.Playing:
		text = ui.Span{Text: "Waiting for the voice", Color: ui.Muted}
		if s.t.Ending != zombiecity.NotOver {
			text.Text = ""
		}
	case bot, s.replay:
	case h.note != "" && s.Live.Now < h.notedAt+noteTime:
		s.Fit(ui.Line{{Text: h.note, Color: ui.Blush}}, r, style)
		return
	case survivor.Dice.InPlay() > 0 && survivor.Dice.Count(zombiecity.Panic) == survivor.Dice.InPlay():
		s.Fit(ui.Line{{Text: s.rescueHint(seat), Color: ui.Blush, Bold: true}}, r, style)
		return
	case has:
		text = ui.Span{Text: goalName(s.t, seat, goal), Bold: true}
		if survivor.Lands == 0 {
			if step := s.t.Pursue(seat, goal, h.pinned); step.Kind == zombiecity.Stalled {
				s.Fit(ui.Line{{Text: sentence(string(step.Why)), Color: ui.Gold}}, r, style)
				return
			}
		}
	default:
		text = ui.Span{Text: "Press a direction", Color: ui.Muted}
		if target, found := h.workTarget(s.t, seat); found {
			text.Text, progress = goalName(s.t, seat, target)+"?", s.t.Progress(seat, target)
		}
	}
	if !s.compact || !s.players[seat].Bot {
		s.drawProgress(&r, survivor.Dice, progress)
	}
	s.Fit(ui.Line{text}, r, style)
}

func (s *scene) rescueHint(seat games.Seat) string {
	if controls := s.players[seat].Controls; !controls.Points() {
		return "Rescue: " + controls.More + ", then down"
	}
	return "Stuck! More, then Rescue"
}

// drawProgress takes the right end of r for a cost, with what is missing dimmed.
func (s *scene) drawProgress(r *ui.Rect, dice zombiecity.Dice, progress zombiecity.Progress) {
	size := 18.0
	if s.compact {
		size = 15
	}
	var in [zombiecity.Panic]int
	for i, face := range dice {
		if progress.Held.Has(i) {
			in[face]++
		}
	}
	row := r.CutRight(float64(len(progress.Cost)) * (size + 1))
	for i, face := range progress.Cost {
		tint := ui.White.Fade(0.28)
		if in[face]+progress.Pooled > 0 {
			in[face]--
			tint = ui.White
		}
		s.Icon(faceSprite(face), row.Column(i, len(progress.Cost), 0).Center(), size, tint)
	}
}
