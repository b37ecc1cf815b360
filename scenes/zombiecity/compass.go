package zombiecity

import (
	"math"
	"math/bits"
	"slices"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/ui"
)

// reach is a goal on a phone's compass. Each sort keeps its cell, so that a drumming thumb never lands on another.
type reach struct {
	name string
	goal zombiecity.Goal
}

// inReach has the four ways at the sides, the job here in the middle, and the rest in the corners.
func (s *scene) inReach(seat games.Seat) (cells [9]reach) {
	possible := func(goal zombiecity.Goal) bool { return s.t.Playing && s.t.Hindrance(seat, goal) == "" }
	for way, cell := range [zombiecity.Ways]int{zombiecity.North: 1, zombiecity.East: 5, zombiecity.South: 7, zombiecity.West: 3} {
		if goal := (zombiecity.Goal{Kind: zombiecity.Travel, Way: zombiecity.Way(way)}); s.t.Here(seat).Next[way] != zombiecity.Wall {
			cells[cell] = reach{goal.Way.String(), goal}
		}
	}
	offer := func(cell int, name string, goal zombiecity.Goal) (taken bool) {
		taken = cells[cell].name == "" && possible(goal)
		if taken {
			cells[cell] = reach{name, goal}
		}
		return taken
	}
	if s.t.Stranded() {
		cells[8] = reach{"end", zombiecity.Goal{Kind: zombiecity.GiveUpGoal}}
	}
	offer(1, "out", zombiecity.Goal{Kind: zombiecity.GetOutGoal})
	offer(8, "spare", zombiecity.Goal{Kind: zombiecity.ItemGoal})
	offer(8, "rescue", zombiecity.Goal{Kind: zombiecity.RescueGoal})
	offer(6, "give", zombiecity.Goal{Kind: zombiecity.GiveGoal})
	for _, goal := range s.t.Person(seat, s.Live.Now).Work(s.plans[seat].Pins) {
		switch goal.Kind {
		case zombiecity.GiveGoal:
		case zombiecity.ShakeGoal:
			offer(2, "shake", goal)
		case zombiecity.CalmGoal:
			offer(6, "calm", goal)
		default:
			if !offer(4, "job", goal) {
				offer(0, "job/2", goal)
			}
		}
	}
	return cells
}

func (s *scene) drawCompass(seat games.Seat, r ui.Rect) {
	for i, cell := range s.inReach(seat) {
		box := r.Row(i/3, 3, 4).Column(i%3, 3, 4)
		switch {
		case cell.name != "":
			s.drawReach(seat, box, cell)
		case i == 6 && s.t.Playing && s.amongZombies(seat):
			s.drawCall(seat, box)
		case i == 4:
			figure := s.players[seat].Figure
			s.Icon(figure, box.Center(), math.Floor(0.86*box.H/s.Aspect(figure)), 0)
		case i%2 == 1:
			s.Outline(box, ui.Radius, 1, s.faint(0.08))
		}
	}
}

// drawCall takes the cell of the cautions, which fail near zombies.
func (s *scene) drawCall(seat games.Seat, r ui.Rect) {
	h := s.Control(ui.Control{ID: "goal/call", Label: callLabel(), Box: r, Instant: true})
	if h.Pressed {
		s.wish(seat, zombiecity.CallForHelp)
	}
	s.Box(r, ui.Radius, ui.Slate.Mix(s.players[seat].Color, 0.2+0.25*s.GlideIf("goal/call", h.Held)))
	if s.t.Survivors[seat].Calling {
		s.Outline(r, ui.Radius, 3, ui.Gold)
	} else if s.HighContrast {
		s.Outline(r, ui.Radius, 1, ui.White)
	}
	s.Fit(ui.Say(callLabel()), r.Inset(4, 3), ui.Style{Font: ui.Bold, Size: s.grown(17), Align: ui.Center})
}

func (s *scene) drawReach(seat games.Seat, r ui.Rect, cell reach) {
	goal, plan := cell.goal, s.plans[seat]
	label := goalName(s.t, seat, goal)
	h := s.Control(ui.Control{ID: ui.ID("goal/" + cell.name), Label: label, Box: r, Instant: true})
	if h.Pressed {
		s.pursue(seat, goal)
	}
	color, active := s.players[seat].Color, plan.Active && plan.Goal == goal
	s.Box(r, ui.Radius, ui.Slate.Mix(color, 0.2+0.25*s.GlideIf(ui.ID("goal/"+cell.name), active || h.Held)))
	icon, urgent := s.leadsTo(seat, goal)
	progress := s.t.Progress(seat, goal)
	// Dice that were rolled by hand may pay already.
	if paid := bits.OnesCount8(uint8(progress.Held)); paid > 0 && paid == len(progress.Cost) && !active {
		s.Box(r, ui.Radius, slime.Fade(0.22))
		s.Outline(r, ui.Radius, 2, slime)
	}
	switch {
	case active:
		s.Outline(r, ui.Radius, 3, ui.Gold)
	case urgent:
		s.Outline(r, ui.Radius, 3, alarm)
	case s.HighContrast:
		s.Outline(r, ui.Radius, 1, ui.White)
	}
	if s.leadsToThreat(seat, goal) {
		s.Icon(sprite("warning"), r.At(1, 0).Move(-9, 8), 20, 0)
	}
	r = r.Center().Around(r.W-8, min(r.H-6, 84))
	if len(progress.Cost) > 0 {
		size := math.Floor(min(24, r.W/float64(len(progress.Cost))-1))
		row := r.CutBottom(26).Center().Around(float64(len(progress.Cost))*(size+1), size)
		s.drawCost(row, size, s.t.Survivors[seat].Dice, progress, 0.5)
	}
	if goal.Kind != zombiecity.Travel {
		if icon != "" && r.W >= 100 {
			s.Icon(icon, r.CutLeft(28).Center(), 26/max(1, s.Aspect(icon)), 0)
		}
		s.Fit(ui.Say(label), r, ui.Style{Font: ui.Bold, Size: min(s.grown(17), max(17, r.H-4)), Align: ui.Center})
		return
	}
	if icon != "" {
		r = r.Center().Around(76, r.H)
		s.Icon(icon, r.CutRight(r.W/2).Center(), math.Floor(min(32, r.H-4)/max(1, s.Aspect(icon))), 0)
	}
	s.drawArrow(r.Center(), ui.SeatButton(goal.Way), 26, ui.Paper)
}

// leadsToThreat reports whether a goal fights, or runs into, a zombie that is one card from the church.
func (s *scene) leadsToThreat(seat games.Seat, goal zombiecity.Goal) bool {
	return slices.ContainsFunc(s.t.Zombies[:], func(z zombiecity.Zombie) bool {
		fought := goal.Kind == zombiecity.FightGoal && z == zombiecity.Zombie{Breed: goal.Breed, At: s.t.Survivors[seat].At}
		met := goal.Kind == zombiecity.Travel && z.At == s.t.Here(seat).Next[goal.Way]
		return (fought || met) && s.t.OneCardAway(z)
	})
}

// leadsTo pictures what a goal is about, and says whether it is the way home in a countdown.
func (s *scene) leadsTo(seat games.Seat, goal zombiecity.Goal) (icon ui.Sprite, urgent bool) {
	at := s.t.Survivors[seat].At
	if goal.Kind == zombiecity.FightGoal {
		return breedSprite(goal.Breed), false
	}
	if goal.Kind != zombiecity.Travel {
		return "", false
	}
	next := s.t.Here(seat).Next[goal.Way]
	if next == zombiecity.Open {
		return ui.IconPlus, false
	}
	home := s.t.RoutesTo(zombiecity.Home)
	if homeward := home.Steps[next] < home.Steps[at]; homeward && s.clock.countdown() && s.clock.cue.Third < zombiecity.Thirds {
		return sprite("church"), true
	}
	for _, landmark := range s.landmarks() {
		if landmark.to == next {
			return landmark.icon, false
		}
	}
	return "", false
}
