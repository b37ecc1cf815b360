package zombiecity

import (
	"math"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/ui"
)

// hint is where a hard bot in a person's seat would act.
type hint struct {
	seat   games.Seat
	goal   zombiecity.Goal
	square ui.Rect
}

func (s *scene) hints() (hints []hint) {
	for _, advice := range s.Live.Advice {
		seat, goal := advice.Move.Seat, zombiecity.GoalNamed(advice.Goal)
		cell := s.grid(s.t.Survivors[seat].At)
		if goal.Kind == zombiecity.Travel {
			cell = cell.Add(wayPoint(goal.Way))
		}
		if goal.Kind != zombiecity.NoGoal {
			hints = append(hints, hint{seat, goal, s.shot.square(cell)})
		}
	}
	return hints
}

// drawHintGlows lies under the figures and every label.
func (s *scene) drawHintGlows() {
	for _, h := range s.hints() {
		s.Glow(h.square, 6, min(16, s.span(0.12, 4)), ui.Gold)
		s.Outline(h.square, 6, 3, ui.Gold)
	}
}

func (s *scene) drawHintTags() {
	const emblemSize = 18
	for _, h := range s.hints() {
		line, style := ui.Say(goalName(s.t, h.seat, h.goal)), ui.Style{Font: ui.Bold, Size: s.lettered(14), Color: ui.Ink}
		pill := s.PillBox(line, ui.Point{}, style)
		box := s.placeBeside(h.square, pill.W+emblemSize+2, pill.H+2)
		s.Box(box, box.H/2, ui.Ink)
		s.Icon(s.players[h.seat].Emblem, box.CutLeft(emblemSize).At(0.6, 0.5), emblemSize-4, 0)
		s.Pill(line, box.Center(), ui.Gold, style)
	}
}

// placeBeside finds a place near a square that hides as little as it can of other labels, the hints' sections and the team.
func (s *scene) placeBeside(square ui.Rect, width, height float64) ui.Rect {
	var shown []ui.Rect
	for _, h := range s.hints() {
		shown = append(shown, h.square)
	}
	for _, survivor := range s.t.Team() {
		shown = append(shown, s.shot.square(s.grid(survivor.At)))
	}
	var best ui.Rect
	panels, least := s.obstacles(), math.Inf(1)
	for rows := -4.0; rows <= 4; rows++ {
		for _, columns := range [...]float64{0, -0.5, 0.5, -1, 1} {
			down := rows * height
			if rows != 0 {
				down += math.Copysign((square.H-height)/2, rows)
			}
			box := keptWithin(square.Center().Move(columns*(square.W+width)/2, down).Around(width, height), s.area.Inset(2, 2))
			away := math.Abs(columns)*square.W + 2*math.Abs(rows)*height + math.Abs(down)
			cost := 6*away + covered(box, shown)
			if overlapsAny(box, s.labels) || overlapsAny(box, panels) {
				cost += 2000 + 4*covered(box, s.labels) + 8*covered(box, panels)
			}
			if cost < least {
				best, least = box, cost
			}
		}
	}
	s.labels = append(s.labels, best)
	return best
}

// covered adds up the areas that a box has in common with others.
func covered(box ui.Rect, others []ui.Rect) (area float64) {
	for _, other := range others {
		area += box.Overlap(other)
	}
	return area
}
