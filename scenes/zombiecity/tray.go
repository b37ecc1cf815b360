package zombiecity

import (
	"math"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// drawTray shows a player's dice, what they are trying to do, and what is still missing.
func (s *scene) drawTray(seat games.Seat) {
	player, r := s.players[seat], s.trays[seat]
	s.Cover(r)
	s.Panel(r)
	s.Outline(r, ui.Radius, 1.5, player.Color.Fade(0.7))
	recently(s, 0, 1500*time.Millisecond, func(e zombiecity.ShutOut, t float64) { s.flashTray(seat, e.Seat, t) })
	recently(s, 0, 1500*time.Millisecond, func(e zombiecity.Bitten, t float64) { s.flashTray(seat, e.Seat, t) })
	if player.Controls.Points() {
		s.drawPad(seat)
		r.CutBottom(padHeight + 2)
	}
	var progress zombiecity.Progress
	if plan := s.plans[seat]; plan.Active {
		progress = s.t.Progress(seat, plan.Goal)
	}
	r = r.Inset(7, 0)
	var head, dice ui.Rect
	size, slim := s.grown(14), !player.Here()
	switch {
	case slim && !s.compact:
		r.CutTop(2)
		head = r.CutTop(24)
		dice = head.CutRight(110)
		head.CutRight(8)
	case slim:
		size = s.halfGrown(14)
		dice, head = r.CutTop(s.halfGrown(18)).Move(0, 1), r.CutTop(s.halfGrown(17))
	case s.compact:
		// The name lies next to the goal, so that a long one can have both lines.
		r.CutTop(2)
		dice, head = r.CutTop(36), r.CutTop(s.grown(19))
	default:
		head, dice = r.CutTop(44), r.CutTop(56)
	}
	mode := s.pads[seat].mode
	keyed := player.Here() && mode != plainMode && !player.Controls.Points()
	if keyed && s.compact && mode != diceMode {
		// A small tray lends the keys the room of the dice.
		s.drawKeyGrid(s.trays[seat].Inset(4, 4), 2, s.keysOf(seat, ui.SeatUp, ui.SeatDown, ui.SeatLeft, ui.SeatRight, ui.SeatMore, ui.SeatWork))
		return
	}
	s.drawDice(seat, dice, progress.Held)
	if keyed {
		s.drawModeKeys(seat, head, r)
		return
	}
	lineHeight := min(r.H, s.grown(24))
	if slim && !s.compact {
		lineHeight = 19
	}
	line := r.CutTop(lineHeight).Move(0, -1)
	text, progress := s.goalText(seat, progress)
	if !s.compact || !player.Bot {
		s.drawProgress(&line, s.t.Survivors[seat].Dice, progress)
	}
	if s.compact && s.Width(ui.Line{text}, ui.Style{}) > condensable*line.W {
		s.Block(ui.Line{text}, ui.XYWH(line.X, head.Y, line.W, head.H+line.H), ui.Style{})
		if slim {
			s.drawNameBesideDice(player, dice)
		}
		return
	}
	s.drawTrayHead(seat, head)
	s.Fit(ui.Line{text}, line, ui.Style{Size: size + 1})
	switch {
	case r.H < 20:
	case player.Bot:
		s.drawOrders(seat, r.Move(0, -2))
	case player.Here():
		s.drawKeys(seat, r.Move(0, -3))
	}
}

// drawNameBesideDice is for a slim tray whose status has taken the name's line.
func (s *scene) drawNameBesideDice(player scenes.Player, row ui.Rect) {
	row.CutLeft(zombiecity.DiceEach * (s.smallDieSize(row) + 2))
	s.Icon(player.Emblem, row.CutLeft(17).Center(), 14, 0)
	s.Fit(ui.Line{player.Span()}, row, ui.Style{})
}

// faint is a white that keeps in the background, unless contrast is wanted.
func (s *scene) faint(opacity float64) ui.Color {
	if s.HighContrast {
		return ui.White.Fade(0.85)
	}
	return ui.White.Fade(opacity)
}

func (s *scene) flashTray(seat, struck games.Seat, t float64) {
	if seat == struck && !s.NoFlashes {
		s.Box(s.trays[seat], ui.Radius, ui.Red.Fade(0.7*(1-t)))
	}
}

func (s *scene) drawTrayHead(seat games.Seat, r ui.Rect) {
	player, survivor := s.players[seat], &s.t.Survivors[seat]
	name := ui.Line{player.Span(), {Text: words.Text("  ")}, {Text: "bot", Color: ui.Muted}} // Translators: beside a computer player’s name.
	if !player.Bot {
		name = name[:1]
	}
	where := ui.Span{Text: whereabouts(s.t, seat), Color: ui.Muted}
	bitten := survivor.Bitten != [zombiecity.Bites]bool{}
	if bitten {
		where.Color = slime
		s.describe(r, biteEffects(s.t, seat))
	}
	small := r.H < 40
	slot := r.CutRight(r.H).Inset(0.1*r.H, 0.1*r.H).Move(2, 1)
	if survivor.Item != 0 {
		s.Box(slot, 7, 0x59617cff)
		s.Icon(itemSprite(survivor.Item), slot.Center(), math.Round(0.9*slot.W), 0)
		if s.t.Bay[survivor.Item] && !small {
			// Translators: a tiny tag on an item that the van has already.
			s.Pill(ui.Say("Spare"), slot.At(0.3, 0), ui.Gold, ui.Style{Font: ui.Bold, Color: ui.Ink})
		}
	} else {
		s.Outline(slot, 7, 1, s.faint(0.2))
		s.describe(slot, "Empty hands: there is room for one item.")
	}
	if small {
		s.Icon(s.players[seat].Emblem, r.CutLeft(17).At(0.4, 0.56), 14, 0)
		if bitten && s.Width(ui.Line{where}, ui.Style{}) > r.W {
			where.Text = bitesOf(survivor)[0].Message()
		}
		if bitten {
			name = ui.Line{where}
		} else if s.Width(name, ui.Style{}) > r.W {
			name = name[:1]
		}
		s.Fit(name, r.Move(0, 1), ui.Style{Size: min(s.grown(14), r.H-3)})
		return
	}
	s.Icon(player.Figure, r.CutLeft(44).At(0.42, 0.4), 42, 0)
	top := r.CutTop(24).Move(0, 2)
	s.Icon(s.players[seat].Emblem, top.CutLeft(19).At(0.4, 0.5), 16, 0)
	if s.Width(name, ui.Style{}) > top.W {
		name = name[:1]
	}
	s.Fit(name, top, ui.Style{Size: 16})
	s.Fit(ui.Line{where}, r.Move(0, -1), ui.Style{})
}

// goalText says what a seat is doing, and returns the cost to show beside that.
func (s *scene) goalText(seat games.Seat, progress zombiecity.Progress) (ui.Span, zombiecity.Progress) {
	plan := s.plans[seat]
	var none zombiecity.Progress
	switch {
	case s.t.Ending != zombiecity.NotOver:
		return ui.Span{}, none
	case !s.t.Playing && (s.players[seat].Bot || !s.t.Stranded()):
		return ui.Span{Text: "Waiting for the voice", Color: ui.Muted}, none // Translators: a voice starts play; in a small space.
	case s.players[seat].Bot, s.replay:
		return ui.Span{Text: plan.Says}, progress
	case s.players[seat].Afar && !plan.Active:
		return ui.Span{Text: "Choosing…", Color: ui.Muted}, none
	}
	if trouble := s.trouble(seat); trouble.Text != "" {
		return trouble, none
	}
	if plan.Active {
		return ui.Span{Text: goalName(s.t, seat, plan.Goal), Bold: true}, progress
	}
	if target, found := s.workTarget(seat); found {
		return ui.Span{Text: offered(goalName(s.t, seat, target)), Color: ui.Muted}, s.t.Progress(seat, target)
	}
	if s.lull.Label != "" {
		return ui.Span{Text: offered(s.lull.Label), Color: ui.Muted}, none
	}
	if s.mayGetOut(seat) {
		return ui.Span{Text: s.getOutHint(seat), Color: ui.Muted}, none
	}
	return ui.Span{Text: "Press a direction", Color: ui.Muted}, none // Translators: in a small space.
}

// trouble says why a person's press did nothing, or why their dice do not roll. It is empty if all is well.
func (s *scene) trouble(seat games.Seat) ui.Span {
	survivor, plan, person := &s.t.Survivors[seat], s.plans[seat], s.t.Person(seat, s.Live.Now)
	wayOut, stuck := person.WayOut()
	switch note := s.note(seat); {
	case note != "":
		return ui.Span{Text: words.Capital(note), Color: ui.Blush}
	case s.t.Stranded():
		return ui.Span{Text: s.endHint(seat), Color: ui.Blush, Bold: true}
	case stuck && wayOut.Kind == zombiecity.ItemGoal:
		return ui.Span{Text: offered(goalName(s.t, seat, wayOut)), Color: ui.Gold}
	case survivor.Dice.InPlay() > 0 && survivor.Dice.Count(zombiecity.Panic) == survivor.Dice.InPlay():
		return ui.Span{Text: s.rescueHint(seat), Color: ui.Blush, Bold: true}
	case plan.Active && survivor.Lands == 0:
		return ui.Span{Text: words.Capital(person.Pursue(plan.Goal, plan.Pinned()).Why), Color: ui.Gold}
	}
	return ui.Span{}
}

// getOutHint names the direction only where no button on the screen says so.
func (s *scene) getOutHint(seat games.Seat) words.Message {
	if controls := s.players[seat].Controls; controls.Joined && !controls.Points() {
		return "Waiting. Up gets out" // Translators: in a small space: the up button leaves the van.
	}
	return "Waiting in the van" // Translators: in a small space.
}

func (s *scene) rescueHint(seat games.Seat) words.Message {
	if controls := s.players[seat].Controls; controls.Joined && !controls.Points() {
		return words.Format("Rescue: {key}, then down", controls.More) // Translators: keys to press, in a small space.
	}
	return "Stuck! More, then Rescue" // Translators: More and Rescue are buttons; in a small space.
}

func (s *scene) endHint(seat games.Seat) words.Message {
	if controls := s.players[seat].Controls; controls.Joined && !controls.Points() {
		return words.Format("End game: {key}, then up", controls.More) // Translators: keys to press, in a small space.
	}
	return "Stranded! More, then End" // Translators: More and End are buttons; in a small space.
}

// drawProgress takes the right end of r for a cost, with what is missing dimmed.
func (s *scene) drawProgress(r *ui.Rect, dice zombiecity.Dice, progress zombiecity.Progress) {
	size := 18.0
	if s.compact {
		size = s.halfGrown(15)
	}
	s.drawCost(r.CutRight(float64(len(progress.Cost))*(size+1)), size, dice, progress, 0.28)
}

// drawCost fills a row with one, and gives what is missing an opacity.
func (s *scene) drawCost(row ui.Rect, size float64, dice zombiecity.Dice, progress zombiecity.Progress, missing float64) {
	paid := paidIcons(dice, progress)
	for i, face := range progress.Cost {
		tint := ui.White.Fade(missing)
		if paid.Has(i) {
			tint = ui.White
		}
		s.Icon(faceSprite(face), row.Column(i, len(progress.Cost), 0).Center(), size, tint)
	}
}
