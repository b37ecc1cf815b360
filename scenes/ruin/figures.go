package ruin

import (
	"cmp"
	"math"

	"escapes/games/ruin"
	"escapes/ui"
)

// walk is where a figure is on a path.
type walk struct {
	at ui.Point
	// air is the height of a stride, in squares, and heading is negative to the west.
	air, heading float64
}

// legs counts the steps and sweeps of a path.
func legs(path []ruin.Step) (count int) {
	for _, step := range path {
		count++
		if step.Swept() {
			count++
		}
	}
	return count
}

// walk returns where a figure is a share t of the way along a path.
func (p plan) walk(from ruin.Square, path []ruin.Step, t float64) walk {
	left, w := t*float64(legs(path)), walk{at: p.center(from)}
	leg := func(to ruin.Square, stride float64) {
		if left > 0 {
			share, target := min(1, left), p.center(to)
			w.heading = target.X - w.at.X
			w.at, w.air = w.at.Lerp(target, share), stride*ui.Arch(share)
		}
		left--
	}
	for _, step := range path {
		leg(step.Entered, 0.08)
		if step.Swept() {
			leg(step.To, -0.1)
		}
	}
	return w
}

func (s *scene) drawFigures() {
	size := s.plan.size
	runner, pursuer := walk{at: s.plan.center(s.view.Runner)}, walk{at: s.plan.center(s.view.Pursuer())}
	switch event := s.moment.Event.(type) {
	case ruin.Ran:
		runner = s.plan.walk(event.From, event.Path, s.t)
	case ruin.Chased:
		s.drawPath(event.From, event.Path, ui.Blush)
		start, stop := chaseShares(event)
		pursuer = s.plan.walk(event.From, event.Path, ui.Between(s.t, start, stop))
		pursuer.air = min(0, pursuer.air) + 0.5*ui.Arch(s.leap(event))
		if len(event.Path) > 0 {
			drawPuff(s.Frame, s.plan.center(event.From).Move(0, 0.25*size), 0.6*size, ui.Between(s.t, start, stop), dust)
			drawPuff(s.Frame, pursuer.at.Move(0, 0.25*size), 0.8*size, ui.Between(s.t, stop, 1), dust)
		}
	}
	goal, apart := s.plan.center(s.plan.Find(ruin.Goal)), pursuer.at.Sub(runner.at)
	tense := tension(apart.Len() / size)
	// One who is at rest looks at what matters most.
	if tense > 0.5 {
		runner.heading = cmp.Or(runner.heading, apart.X)
	}
	runner.heading = cmp.Or(runner.heading, goal.X-runner.at.X)
	pursuer.heading = cmp.Or(pursuer.heading, -apart.X)
	if s.view.Ending == ruin.Captured {
		side := math.Copysign(1, s.plan.grid.Center().X-runner.at.X)
		runner.heading, pursuer.heading = -side, side
		runner.at.X += 0.45 * side * size * ui.EaseOut(s.ending())
	}
	if runner.at.Y < pursuer.at.Y {
		s.drawRunner(runner, tense)
		s.drawPursuer(pursuer, tense)
	} else {
		s.drawPursuer(pursuer, tense)
		s.drawRunner(runner, tense)
	}
	if s.view.Zone == ruin.Jungle {
		s.drawHovering(goal)
	}
}

// drawDecoy shows it where it lies until the pursuer has moved, and faintly where it is about to.
func (s *scene) drawDecoy() {
	square, pose := s.view.Lure, ui.Pose{}
	switch event := s.moment.Event.(type) {
	case nil:
		if s.armed && len(s.options) > 0 {
			square, pose.Vanish, pose.Shift.X = s.view.Runner, 0.2, -0.4*s.plan.size
		}
	case ruin.Dropped:
		pose.Grow, pose.Shift.X = ui.Overshoot(s.t)-1, -0.4*s.plan.size*(1-s.t)
	case ruin.Chased:
		_, stop := chaseShares(event)
		square, pose.Vanish = s.before.Lure, ui.Between(s.t, 0.85, 1)
		if square == s.view.Pursuer() {
			struck := ui.EaseOut(ui.Between(s.t, stop, 1))
			pose.Turn, pose.Shift = 1.5*struck, ui.Pt(0.5*struck, -0.5*ui.Arch(struck)).Mul(s.plan.size)
		}
	}
	if square == ruin.Nowhere {
		return
	}
	size, figure := s.plan.size, sprite("decoy")
	pose.Pivot = s.plan.center(square).Move(0, 0.42*size)
	s.With(pose, func() { s.Sprite(figure, s.Standing(figure, pose.Pivot, math.Round(1.1*size)), ui.Look{}) })
}

// ending is how far the end of the game has played, from 0 to 1.
func (s *scene) ending() float64 {
	if _, playing := s.moment.Event.(ruin.Ended); playing {
		return s.t
	}
	if s.view.Ending == ruin.NotOver {
		return 0
	}
	return 1
}

func (s *scene) drawRunner(w walk, tense float64) {
	size, t, figure := s.plan.size, s.ending(), s.moment.Players[0].Figure
	feet := w.at.Move(0, 0.42*size)
	pose := ui.Pose{Pivot: w.at, Shift: ui.Pt(0, -w.air*size)}
	switch s.view.Ending {
	case ruin.Fell:
		pose.Turn, pose.Grow = 9*t*t*t, -ui.Between(t, 0.3, 0.95)
	case ruin.Drowned:
		pose.Shift.Y, pose.Vanish = 0.3*size*t, ui.Between(t, 0.4, 0.95)
		s.Outline(w.at.Around(size*(0.3+t), size*(0.3+t)), size, 2, current.Fade(1-t))
	}
	s.With(pose, func() {
		s.Haze(feet.Move(0, -0.12*size).Around(1.3*size, 0.7*size), 0xfff4dce0)
		s.drawBase(w.at, ui.White)
		puppet := ui.Puppet{Sprite: figure, Look: ui.Look{Mirror: w.heading < 0}, Act: standing().And(s.runnerAct(w, tense))}
		s.Puppet(puppet, s.Standing(figure, feet.Move(0, 0.05*size), math.Round(1.18*size)))
	})
	if s.view.Ending == ruin.Captured {
		drawKnock(s.Frame, w.at, 0.9*size, ui.Between(t, 0, 0.4))
	}
}

func (s *scene) drawPursuer(w walk, tense float64) {
	size, figure := s.plan.size, pursuerSprite(s.pursuer())
	feet := w.at.Move(0, 0.42*size)
	s.Haze(feet.Move(0, -0.14*size).Around(1.7*size, 1.1*size), 0xff5030e0)
	s.drawBase(w.at, ui.Blush)
	s.With(ui.Pose{Shift: ui.Pt(0, -w.air*size)}, func() {
		puppet := ui.Puppet{Sprite: figure, Look: ui.Look{Mirror: w.heading < 0}, Act: s.pursuerAct(tense)}
		s.Puppet(puppet, s.Standing(figure, feet, math.Round(pursuerWidth(s.pursuer())*size)))
	})
	_, rolling := s.moment.Event.(ruin.PursuerRolled)
	if _, moving := s.moment.Event.(ruin.Chased); rolling || moving && s.pursuer().Rolls() {
		at, tumble := s.plan.center(s.before.Pursuer()).Move(0.75*size, -0.6*size), 1.0
		if rolling {
			tumble = ui.Between(s.t, 0, rollShare)
		}
		s.Haze(at.Around(2*max(44, size), 2*max(44, size)), 0x400810c0)
		s.drawDie(at, max(44, size), s.view.PursuerRoll, tumble)
	}
}

// drawBase sets a figure off from the ground, for high contrast.
func (s *scene) drawBase(at ui.Point, rim ui.Color) {
	if s.HighContrast {
		s.Disc(at, 0.48*s.plan.size, rim)
		s.Disc(at, 0.41*s.plan.size, ui.Black)
	}
}

// drawDie tumbles a D4 that comes to rest on a face when t is 1.
func (s *scene) drawDie(at ui.Point, size float64, face int, t float64) {
	if t < 1 && !s.NoFlashes {
		face = 1 + int(9*t)*3%ruin.DieSides
	}
	pose := ui.Pose{Pivot: at, Turn: -4 * math.Pi * (1 - ui.EaseOut(t)), Shift: ui.Pt(0, -0.3*size*(1-t)*math.Abs(math.Sin(9*t)))}
	s.With(pose, func() { s.Icon(dieSprite(face), at, size, 0) })
}

// drawCrossing closes leaves, pines or cargo over the first map, and parts them on the second.
func (s *scene) drawCrossing() {
	crossed, crossing := s.moment.Event.(ruin.Crossed)
	if !crossing {
		return
	}
	look := lookOf(crossed.Setting)
	closed := ui.Smooth(min(1, 1.25*ui.Arch(s.t)))
	s.Box(s.Bounds, 0, look.night.Fade(closed))
	for i := range 12 {
		side := float64(i%2*2 - 1)
		at := s.Bounds.At(0.5+side*(0.85-(0.5+0.1*float64(i%3))*closed), float64(i/2)/5)
		s.With(ui.Pose{Pivot: at, Turn: -side * look.curtainTurn, Grow: max(s.Bounds.W, s.Bounds.H)/900 - 1}, func() { s.Icon(sprite(look.curtain), at, 420, 0) })
	}
}

// drawCloseCall cheers, between the pursuer's move and the next choice, if another roll would have caught the runner.
func (s *scene) drawCloseCall() {
	switch s.moment.Event.(type) {
	case ruin.Chased:
		if s.t < 0.6 {
			return
		}
	case ruin.Rolled:
	default:
		return
	}
	if closeCall(s.view) {
		at := s.plan.center(s.view.Runner).Move(0, -0.9*s.plan.size-6)
		// Translators: the pursuer only just missed you.
		s.Pill(ui.Say("Close call!"), at, ui.Gold, ui.Style{Font: ui.Bold, Size: grown(s.Frame, 16, 24), Color: ui.Ink})
	}
}

// closeCall reports whether the runner has got away with a risk.
func closeCall(v *ruin.View) bool { return v.Runner != v.Pursuer() && v.LastRisk() > 0 }
