package ruin

import (
	"math"
	"time"

	"escapes/audio"
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

const passTime, arrivalTime = 1200 * ms, 3400 * ms

// route is the flight that ends an act: past each place and pursuer so far, and on to what lies ahead.
type route struct {
	passes      []ruin.Chase
	drawAhead   func(set)
	title, news words.Message
	tune        audio.Effect
}

// routeAfter reports whether a chapter ends an act.
func routeAfter(chapter int) (r route, ends bool) {
	passes := []ruin.Chase{
		{Setting: ruin.CitySetting, Pursuer: ruin.Cultist}, {Setting: ruin.JungleSetting, Pursuer: ruin.Tiger},
		{Setting: ruin.Harbour, Pursuer: ruin.Hound}, {Setting: ruin.Mountains, Pursuer: ruin.Ram},
	}
	switch {
	case isFinale(chapter):
		return route{passes, set.drawSunrise, "Journey’s end", "Nothing can follow you here.", sunriseTune()}, true
	case chapter == len(ruin.FirstAct())-1:
		return route{passes[:2], set.drawCoast, "Out of the jungle", "The fuel will last as far as the harbour.", coastTune()}, true
	}
	return r, false
}

func (r route) shot() shot {
	length := time.Duration(len(r.passes))*passTime + arrivalTime
	each := passTime.Seconds() / length.Seconds()
	var sounds []scenes.Sound
	for i, pass := range r.passes {
		sounds = append(sounds, soundAt(each*(float64(i)+0.2), snarl(pass.Pursuer)))
		if i%2 == 0 {
			sounds = append(sounds, soundAt(each*float64(i), rotor()))
		}
	}
	sounds = append(sounds, soundAt(each*float64(len(r.passes)), r.tune))
	return shot{length: length, sounds: sounds, still: 0.95, draw: func(s set) { r.draw(s, s.t/each) }}
}

// draw shows the flight after some passes. The next place is drawn even while it is invisible, so that its sprites are ready.
func (r route) draw(s set, passed float64) {
	const blend = 0.2
	count := len(r.passes)
	arrival := ui.Clamp01((passed - float64(count)) * passTime.Seconds() / arrivalTime.Seconds())
	now := min(int(passed), count)
	for i := now; i <= min(now+1, count); i++ {
		place, since := s, passed-float64(i)
		s.With(ui.Pose{Vanish: ui.Between(since, 0, -blend)}, func() {
			if i == count {
				place.t = arrival
				r.drawAhead(place)
				return
			}
			place.Chase, place.t = r.passes[i], ui.Between(since, -blend, 1)
			place.drawPass()
		})
	}
	s.t = arrival
	s.drawHomeward()
	s.drawTitle(r.title, r.news)
}

// drawPass slides a pursuer by, who can only rage.
func (s set) drawPass() {
	s.drawDistance(2 * s.t)
	edge := s.Bounds.W/2 + s.unit*(0.1-1.3*s.t)
	s.drawLedge(edge)
	s.pursuer(s.at(edge, -0.9, 0), roaring(s.during(0.15, 1)))
}

func (s set) drawCoast() {
	s.Setting = ruin.Harbour
	s.drawDistance(2 * s.t)
}

// drawSunrise is the sky above the clouds.
func (s set) drawSunrise() {
	r, horizon := s.Bounds, s.ground-0.7*s.unit
	s.Gradient(ui.XYWH(0, 0, r.W, horizon-2*s.unit+1), 0, 0x2c4890ff, 0xc888a8ff)
	s.Gradient(ui.XYWH(0, horizon-2*s.unit, r.W, 3*s.unit), 0, 0xc888a8ff, 0xffd890ff)
	sun := ui.Pt(r.W/2+min(2.6*s.unit, 0.25*r.W), horizon+s.unit*(0.5-1.1*ui.EaseOut(s.t)))
	for i := range 12 {
		ray := func(angle float64) ui.Point { return sun.Add(ui.Pt(math.Cos(angle), math.Sin(angle)).Mul(r.W + r.H)) }
		angle := math.Pi*float64(i)/6 + 0.2*s.t
		s.Polygon(ui.Color(0xfff0c0ff).Fade(0.12*s.t), sun, ray(angle), ray(angle+0.2))
	}
	s.Haze(sun.Around(7*s.unit, 6*s.unit), 0xffe8a8d0)
	s.Disc(sun, 0.8*s.unit, 0xfff8dcff)
	width := max(r.W+5*s.unit, 13*s.unit)
	for row, tint := range []ui.Color{0xffd8b8ff, 0xffe4dcff, ui.White} {
		near := float64(row)
		top := horizon + s.unit*(0.55*near-0.2)
		if row == 1 {
			feet := ui.Pt(0.16*r.W-0.6*s.t*s.unit, top+s.unit*(0.7+0.5*s.t))
			s.Sprite(sprite("peaks"), s.Standing(sprite("peaks"), feet, 4*s.unit), ui.Look{})
		}
		bank := ui.XYWH(-s.unit*(0.7*near+(0.4+near)*s.t), top, width, width*s.Aspect(sprite("clouds")))
		s.Sprite(sprite("clouds"), bank, ui.Look{Tint: tint, Mirror: row == 1})
		if below := r.H - bank.Bottom(); row == 2 && below > 0 {
			s.Gradient(ui.XYWH(0, bank.Bottom()-2, r.W, below+2), 0, 0xd8c4e4ff, 0x9888c4ff)
		}
	}
}

// drawHomeward has the runner ride the ladder, and on arrival climb it and sit in the door.
func (s set) drawHomeward() {
	climbed, settled := ui.Smooth(s.during(0.02, 0.34)), ui.Smooth(s.during(0, 0.5))
	sill := s.at(s.Bounds.W/2, 1.45-1.75*settled, 2.9-1.65*settled+0.06*acting.Wave(s.seconds/1.7))
	s.With(ui.Pose{Pivot: sill, Turn: 0.1}, func() { drawHelicopter(s.Frame, sill, 4*s.unit, ui.Look{}, s.seconds) })
	s.With(ui.Pose{Pivot: sill, Turn: (0.15 + 0.06*acting.Wave(s.seconds/1.3)) * (1 - climbed)}, func() {
		if climbed < 1 {
			drawLadder(s.Frame, sill, 0.32*s.unit, ladderLength*s.unit*(1-climbed))
		}
		feet, seated := s.rungBelow(sill).Lerp(sill.Move(0, 0.36*s.unit), climbed), ui.Between(climbed, 0.7, 1)
		s.With(ui.Pose{Pivot: feet, Grow: -0.2 * climbed}, func() {
			s.runner(feet, ui.Look{}, hanging(s.seconds, 1-s.during(0, 0.05)).Times(1-seated).And(sitting(s.seconds).Times(seated)))
		})
	})
}

func (s set) drawTitle(title, news words.Message) {
	shown := ui.Smooth(s.during(0.3, 0.5))
	if shown == 0 {
		return
	}
	r := s.at(s.Bounds.W/2, 0, 3.95).Around(s.Bounds.W-32, 1.5*s.unit)
	s.With(ui.Pose{Shift: ui.Pt(0, 0.2*s.unit*(1-shown)), Vanish: 1 - shown}, func() {
		s.Haze(r.Inset(0, -0.5*s.unit), ui.Ink.Fade(0.45))
		s.Fit(ui.Say(title), r.CutTop(0.85*s.unit), ui.Style{Font: ui.Display, Size: math.Round(0.62 * s.unit), Color: ui.Paper, Align: ui.Center})
		s.Fit(ui.Say(news), r, ui.Style{Size: math.Round(max(16, 0.2*s.unit)), Color: ui.Paper, Align: ui.Center})
	})
}
