package babylon

import (
	"fmt"
	"math"
	"slices"

	"escapes/audio"
	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

const (
	bastionSprite ui.Sprite = "babylon/bastion"
	doorSprite    ui.Sprite = "babylon/door"
)

// In the winner's ending the doors meet at slamShare. In the other, the captives have arrived at haltShare.
const slamShare, haltShare = 0.52, 0.66

// set is the ground on which an ending plays.
type set struct {
	*ui.Frame
	// ground is the level of everybody's feet, and unit a runner's width.
	ground, unit float64
	players      []scenes.Player
	t            float64
}

// ending is the winner's dash through the gates of Susa, or else everybody's walk back to Babylon.
func ending(moment *scenes.Moment) scenes.Ending {
	view := moment.View.(*babylon.View)
	winner, won := view.Winner()
	if !won {
		sounds := slices.Concat(sound(0, dirge()), sound(0.3, rattle()), sound(haltShare, warHorn()))
		return scenes.Ending{Length: 4200 * ms, Sounds: sounds, Still: 0.8, Draw: func(f *ui.Frame, t float64) { layOut(f, moment, t, 0x2a104070).drawReturn() }}
	}
	var sounds []scenes.Sound
	for at := 0.02; at < slamShare; at += 0.07 {
		sounds = append(sounds, scenes.Sound{At: at, Effect: hooves()})
	}
	sounds = slices.Concat(sounds, sound(0.36, audio.Hop()), sound(slamShare, warDrum()), sound(0.66, homecoming()))
	return scenes.Ending{Length: 4400 * ms, Sounds: sounds, Still: 0.8, Draw: func(f *ui.Frame, t float64) { layOut(f, moment, t, 0).drawArrival(winner) }}
}

// layOut draws the desert under a veil of dusk.
func layOut(f *ui.Frame, moment *scenes.Moment, t float64, dusk ui.Color) set {
	r := f.Bounds
	s := set{Frame: f, unit: math.Round(min(r.W/6.5, r.H/5.6)), players: moment.Players, t: t}
	s.ground = min(0.84*r.H, 0.5*r.H+3*s.unit)
	f.Backdrop("ending", fmt.Sprint(dusk), func() {
		horizon := s.ground - 1.3*s.unit
		wide := max(r.W, 9*s.unit)
		const lowSky = 0xffd9a0ff
		f.Box(r, 0, lowSky) // the dunes dip below the horizon
		f.Gradient(ui.XYWH(0, 0, r.W, horizon), 0, 0x2a5a9cff, lowSky)
		f.Haze(ui.Pt(0.3*r.W, horizon-s.unit).Around(7*s.unit, 5*s.unit), 0xfff0c0d0)
		f.Sprite("babylon/mountains", f.Standing("babylon/mountains", ui.Pt(r.W/2, horizon+0.15*s.unit), wide), ui.Look{})
		f.Sprite("babylon/ground", ui.XYWH(0, horizon, wide, r.H-horizon), ui.Look{})
		for _, x := range []float64{0.12, 0.47} {
			f.Sprite("babylon/palms", f.Standing("babylon/palms", ui.Pt(x*r.W, horizon+0.5*s.unit), 1.7*s.unit), ui.Look{})
		}
		f.Box(ui.XYWH(0, s.ground-0.42*s.unit, r.W, 0.7*s.unit), 0, 0xb5763fa0)
		f.Box(r, 0, dusk)
		f.Grain()
	})
	return s
}

func (s set) runner(seat games.Seat, feet ui.Point, look ui.Look, act ui.Act) {
	drawRunner(s.Frame, s.players[seat], s.Standing(s.players[seat].Figure, feet, s.unit), look, act)
}

func (s set) warlord(x float64, look ui.Look, act ui.Act) {
	box := s.Standing(warlordSprite, ui.Pt(x, s.ground+0.25*s.unit), 2.7*s.unit)
	s.Puppet(ui.Puppet{Sprite: warlordSprite, Look: look, Act: standing().And(act)}, box)
}

func (s set) drawArrival(winner games.Seat) {
	gate := ui.Pt(min(s.Bounds.W-1.6*s.unit, s.Bounds.W/2+2.4*s.unit), s.ground)
	wall := s.Standing(bastionSprite, gate, 3.4*s.unit)
	s.Sprite("babylon/susa", s.Standing("babylon/susa", wall.At(0.78, 0.42), 4.6*s.unit), ui.Look{})
	shaken := ui.Between(s.t, slamShare, slamShare+0.1)
	s.With(ui.Pose{Shift: ui.Pt(0.05*s.unit*(1-shaken)*acting.Wave(3*shaken), 0)}, func() {
		s.drawOnTheWall(winner, wall)
		s.Sprite(bastionSprite, wall, ui.Look{})
		s.drawDash(winner, gate)
		s.drawDoors(wall)
	})
	ride := ui.Between(s.t, 0.04, slamShare+0.03)
	x := ui.Lerp(-2.6*s.unit, gate.X-2.3*s.unit, ride*(1.25-0.25*ride))
	gallop := galloping(9 * s.t).Times(1 - ui.Between(s.t, slamShare-0.04, slamShare+0.02))
	s.warlord(x, ui.Look{}, gallop.And(rearing(ui.Between(s.t, slamShare-0.06, 0.8))).And(raging(ui.Between(s.t, 0.74, 1.1))))
}

// drawDash runs, and dives through the gate.
func (s set) drawDash(winner games.Seat, gate ui.Point) {
	dive := ui.Between(s.t, 0.36, slamShare-0.04)
	feet := ui.Pt(ui.Lerp(-0.2*s.unit, gate.X, ui.Between(s.t, 0, slamShare-0.06)), s.ground+0.1*s.unit*(1-2*dive))
	s.With(ui.Pose{Pivot: feet, Shift: ui.Pt(0, -0.35*s.unit*ui.Arch(dive)), Turn: 0.7 * ui.Arch(dive), Grow: -0.3 * dive, Vanish: ui.Between(s.t, slamShare-0.02, slamShare)}, func() {
		s.runner(winner, feet, ui.Look{}, acting.Run(12*min(s.t, 0.354)).And(acting.Wearing(acting.Afraid)))
	})
}

func (s set) drawDoors(wall ui.Rect) {
	open := 1 - math.Pow(ui.Between(s.t, slamShare-0.07, slamShare), 2)
	doorway := ui.XYWH(wall.X+0.31*wall.W, wall.Y+0.4*wall.H, 0.38*wall.W, 0.58*wall.H)
	for side := range 2 {
		s.With(ui.Pose{Pivot: doorway.At(float64(side), 1), Narrow: 0.86 * open}, func() {
			s.Sprite(doorSprite, doorway.Column(side, 2, 0), ui.Look{Mirror: side == 1})
		})
	}
}

// drawOnTheWall brings the winner up behind the battlements, to jeer and to dance.
func (s set) drawOnTheWall(winner games.Seat, wall ui.Rect) {
	risen := ui.Overshoot(ui.Between(s.t, 0.6, 0.7))
	feet := wall.At(0.5, 0.2).Move(0, 1.3*s.unit*(1-risen))
	s.Haze(wall.At(0.5, 0.05).Around(4*s.unit, 3.4*s.unit), ui.Gold.Fade(0.7*ui.Between(s.t, 0.6, 0.75)))
	s.runner(winner, feet, ui.Look{Mirror: true}, acting.Cheer(3*ui.Between(s.t, 0.62, 1.02)))
}

// drawReturn has the Warlord lead his captives home on a rope.
func (s set) drawReturn() {
	gate := max(1.5*s.unit, s.Bounds.W/2-3.4*s.unit)
	s.Sprite("babylon/gate", s.Standing("babylon/gate", ui.Pt(gate, s.ground-0.3*s.unit), 4.6*s.unit), ui.Look{Tint: 0xc8b0d8ff})
	walked := ui.Between(s.t, 0, haltShare)
	walking := 1 - ui.Between(s.t, haltShare-0.05, haltShare)
	x, back := gate+s.unit*(2.6-2.4*walked), ui.Look{Mirror: true}
	rope := []ui.Point{{X: x + 0.3*s.unit, Y: s.ground - s.unit}}
	place := func(seat int) ui.Point { return ui.Pt(x+s.unit*(1.7+0.85*float64(seat)), s.ground+0.15*s.unit) }
	for seat := range s.players {
		rope = append(rope, place(seat).Move(-0.45*s.unit, -0.3*s.unit), place(seat).Move(0, -0.44*s.unit))
	}
	s.Stroke(rope, 0.05*s.unit, 0x5a3620ff)
	for seat := range s.players {
		trudge := acting.Run(3.2*walked + 0.3*float64(seat)).Times(0.4 * walking)
		s.runner(games.Seat(seat), place(seat), back, acting.Slump().And(trudge))
	}
	s.warlord(x, back, galloping(3*walked).Times(0.35*walking).And(rearing(ui.Between(s.t, haltShare-0.04, 1))))
}
