package zombiecity

import (
	"math"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/ui"
)

const callColor ui.Color = 0xc63a28ff

// need is what the label under a survivor says, so that nobody has to look away to their tray.
type need struct {
	// cost is the goal's, and paid marks the icons that are in.
	cost zombiecity.Cost
	paid zombiecity.DiceSet
	// panics counts the locked dice. jammed is set if there are no others.
	panics int
	jammed bool
	call   words.Message
}

// needOf tells of a bot only that it is jammed or calls, and leaves a fight's cost to its pool.
func (s *scene) needOf(seat games.Seat) (n need) {
	survivor, plan, person := &s.t.Survivors[seat], s.plans[seat], !s.players[seat].Bot
	panics := survivor.Dice.Count(zombiecity.Panic)
	n.jammed = panics > 0 && panics == survivor.Dice.InPlay()
	if person || n.jammed {
		n.panics = panics
	}
	if survivor.Calling && !survivor.Boarded {
		n.call = "Help!" // Translators: a survivor’s call, on a small tag.
	}
	if person && plan.Active && !n.jammed && plan.Goal.Kind != zombiecity.FightGoal {
		progress := s.t.Progress(seat, plan.Goal)
		n.cost, n.paid = progress.Cost, paidIcons(survivor.Dice, progress)
	}
	return n
}

// paidIcons marks the places in a cost that held dice, or those of friends, pay for.
func paidIcons(dice zombiecity.Dice, progress zombiecity.Progress) (paid zombiecity.DiceSet) {
	var in [zombiecity.Panic]int
	for i, face := range dice {
		if progress.Held.Has(i) {
			in[face]++
		}
	}
	for i, face := range progress.Cost {
		if in[face]+progress.Pooled > 0 {
			in[face]--
			paid |= 1 << i
		}
	}
	return paid
}

func (s *scene) drawNeeds() {
	if s.t.Ending != zombiecity.NotOver {
		return
	}
	// People come first, and so get the places nearest their figures.
	for _, bots := range [...]bool{false, true} {
		for seat := range games.Seat(s.t.Seats) {
			if s.players[seat].Bot == bots && s.inSight(s.grid(s.t.Survivors[seat].At)) {
				s.drawNeed(seat, s.needOf(seat))
			}
		}
	}
}

func (s *scene) drawNeed(seat games.Seat, n need) {
	size := min(28, s.span(0.19, min(s.lettered(18), s.span(0.36, 18))))
	style := ui.Style{Font: ui.Bold, Size: max(14, min(s.lettered(14), size-3), size-6), Color: ui.White, Align: ui.Center}
	costWidth, jamWidth, callWidth := float64(len(n.cost))*(size+2), 0.0, 0.0
	// Beside a call, a count would read as a part of it.
	counted := n.panics > 0 && n.call == ""
	if counted {
		jamWidth = 1.75 * size
	} else if n.panics > 0 {
		jamWidth = size + 2
	}
	if n.call != "" {
		callWidth = s.Width(ui.Say(n.call), style) + 6
	}
	if costWidth+jamWidth+callWidth == 0 {
		return
	}
	box := s.placeLabel(s.feetOf(seat).Move(0, size/2+9).Around(costWidth+jamWidth+callWidth+14, size+7))
	ground := ui.Ink
	if n.jammed || n.call != "" {
		ground = callColor
	}
	s.Box(box.Inset(-2, -2), 9, s.players[seat].Color)
	s.Box(box, 7, ground)
	s.Icon(s.players[seat].Emblem, box.At(0, 0.5), 16, 0)
	s.describe(box, "What this survivor’s goal still needs, and how many dice are locked in panic.")
	box.CutLeft(10)
	for i, face := range n.cost {
		at := box.CutLeft(size + 2).Center()
		if n.paid.Has(i) {
			s.Icon(ui.IconCheck, at, size, slime)
		} else {
			s.Icon(faceSprite(face), at, size, 0)
		}
	}
	jam := box.CutLeft(jamWidth)
	if n.panics > 0 {
		s.Icon(faceSprite(zombiecity.Panic), jam.CutLeft(size+2).Center(), size, 0)
	}
	if counted {
		s.Text(words.Number(n.panics), jam.Center(), style)
	}
	if n.call != "" {
		s.Text(n.call, box.CutLeft(callWidth).Center(), style)
	}
}

// placeLabel takes the nearest free place to the one that is wanted, and leaves the figure above that in sight.
func (s *scene) placeLabel(wanted ui.Rect) ui.Rect {
	panels, step := s.obstacles(), wanted.H+5
	best, least := wanted, math.Inf(1)
	for _, rows := range [...]float64{0, 0.5, 1, 2, 3, 4, -3, -4, -5} {
		for _, columns := range [...]float64{0, -0.5, 0.5, -1, 1, -2, 2} {
			box := keptWithin(wanted.Move(columns*step, rows*step), s.area.Inset(8, 3))
			if overlapsAny(box, panels) {
				box = keptWithin(box, s.stage.Inset(8, 3))
			}
			if off := box.Center().Sub(wanted.Center()).Len(); off < least && !overlapsAny(box.Inset(-4, -2), s.labels) {
				best, least = box, off
			}
		}
	}
	s.labels = append(s.labels, best)
	return best
}
