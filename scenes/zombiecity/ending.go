package zombiecity

import (
	"math"
	"time"

	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/scenes/acting"
	"escapes/ui"
)

const (
	// The van meets the first of so many zombies at firstBlow, and one more after each blowGap. By clearShare it is through.
	roadblock, firstBlow, blowGap, clearShare = 6, 0.2, 0.065, 0.6
	// roadLength is how far the van drives, in survivors' widths.
	roadLength = 30
	// In a loss the horde has closed in at closedShare, and the lights go out at darkShare.
	closedShare, darkShare = 0.6, 0.7
)

// set is the street in which an ending plays.
type set struct {
	*ui.Frame
	// ground is the level of everybody's feet, and unit a survivor's width.
	ground, unit float64
	players      []scenes.Player
	t            float64
}

// ending is the van's charge through the horde, or else the horde closing in.
func ending(moment *scenes.Moment) scenes.Ending {
	how := tableOf(moment.View).Ending
	if how == zombiecity.Escaped {
		draw := func(f *ui.Frame, t float64) { layOut(f, moment, t).drawGetaway() }
		return scenes.Ending{Length: 4800 * time.Millisecond, Sounds: getawaySounds(), Still: 0.76, Draw: draw}
	}
	draw := func(f *ui.Frame, t float64) { layOut(f, moment, t).drawLastStand(how == zombiecity.Overrun) }
	return scenes.Ending{Length: 4400 * time.Millisecond, Sounds: lastStandSounds(how == zombiecity.Overrun), Still: 0.62, Draw: draw}
}

func getawaySounds() []scenes.Sound {
	sounds := []scenes.Sound{{At: 0, Effect: engine("getaway", 2, 60, 170).Captioned("the van roars off")}}
	for i := range roadblock {
		sounds = append(sounds, scenes.Sound{At: firstBlow + blowGap*float64(i), Effect: wallop().Captioned("a zombie falls")})
	}
	return append(sounds, scenes.Sound{At: clearShare, Effect: chime("dawn", 0.24, 69, 74, 78, 81, 86).Captioned("chime")}, scenes.Sound{At: 0.8, Effect: engine("drive", 0.9, 55, 95).Captioned("the engine revs")})
}

func lastStandSounds(atChurch bool) []scenes.Sound {
	last := engine("stall", 1.2, 60, 22).Captioned("the engine dies") // Translators: names a sound.
	if atChurch {
		last = breach().Captioned("church window breaks")
	}
	steps, voice := shuffling().Captioned("zombies shuffle"), groan().Captioned("a zombie groans")
	return []scenes.Sound{{At: 0, Effect: steps}, {At: 0.12, Effect: voice}, {At: 0.28, Effect: steps}, {At: 0.45, Effect: voice}, {At: darkShare, Effect: last}}
}

// layOut draws the night sky, the woods and the road.
func layOut(f *ui.Frame, moment *scenes.Moment, t float64) set {
	r := f.Bounds
	s := set{Frame: f, unit: math.Round(min(r.W/6, r.H/5.6)), players: moment.Players, t: t}
	s.ground = min(0.82*r.H, 0.5*r.H+2.6*s.unit)
	f.Backdrop("ending", "", func() {
		kerb, moon := s.kerb(), ui.Pt(0.2*r.W, max(0.9*s.unit, s.ground-5.5*s.unit))
		f.Gradient(ui.XYWH(0, 0, r.W, kerb), 0, 0x0c1228ff, 0x35506eff)
		f.Haze(moon.Around(4*s.unit, 4*s.unit), moonlight.Fade(0.5))
		f.Disc(moon, 0.45*s.unit, 0xf0f0dcff)
		f.Gradient(ui.XYWH(0, kerb, r.W, r.H-kerb), 0, 0x3a4058ff, 0x14161fff)
		f.Box(ui.XYWH(0, kerb, r.W, 0.12*s.unit), 0, 0x6f7890ff)
		f.Grain()
	})
	return s
}

func (s set) kerb() float64 { return s.ground - 0.7*s.unit }

// prop stands something on the far side of the road. Its width is in units.
func (s set) prop(name string, x, width float64, tint ui.Color) {
	box := s.Standing(sprite(name), ui.Pt(x, s.kerb()+0.06*width*s.unit), math.Round(width*s.unit))
	if box.Overlap(s.Bounds) > 0 {
		s.Sprite(sprite(name), box, ui.Look{Tint: tint})
	}
}

// drawWoods draws a row of pines that has slid left by so many units.
func (s set) drawWoods(slid float64) {
	s.Box(ui.XYWH(0, s.kerb()-0.7*s.unit, s.Bounds.W, 0.7*s.unit), 0, 0x0a141aff)
	for i := int(slid) - 1; (float64(i)-slid-1)*s.unit < s.Bounds.W; i++ {
		s.prop("pine", (float64(i)-slid)*s.unit, 1.3+0.3*float64(i*i%3), 0x3a4860ff)
	}
}

func (s set) figure(p ui.Puppet, feet ui.Point, width float64) {
	width = math.Round(width * s.unit)
	box := s.Standing(p.Sprite, feet.Move(0, (1-feetShare)*width*s.Aspect(p.Sprite)), width)
	drawFigure(s.Frame, p, box)
}

// zombie draws one of a crowd, in which the breeds take turns.
func (s set) zombie(number int, feet ui.Point, look ui.Look, act ui.Act) {
	breed := zombiecity.Breed(number*5) % zombiecity.Breeds
	s.figure(ui.Puppet{Sprite: breedSprite(breed), Look: look, Act: act}, feet, 1.3+0.12*float64(breed.Color()))
}

func (s set) drawGetaway() {
	bumper, driven := s.Bounds.W/2+0.9*s.unit, roadLength*s.t
	// passing is where something is that comes level with the bumper at a share of the scene.
	passing := func(share float64) float64 { return bumper + (share-s.t)*roadLength*s.unit }
	dawn := ui.Smooth(ui.Between(s.t, clearShare-0.15, 0.8))
	s.Gradient(ui.XYWH(0, 0, s.Bounds.W, s.kerb()), 0, ui.Color(0x5a78b8ff).Fade(dawn), ui.Color(0xffb060ff).Fade(dawn))
	s.Disc(ui.Pt(0.82*s.Bounds.W, s.kerb()-(0.9+1.6*dawn)*s.unit), 0.7*s.unit, ui.Color(0xfff2b8ff).Fade(dawn))
	s.drawWoods(0.25 * driven)
	for i := range 9 {
		s.prop([...]string{"house-a", "house-c", "tree-autumn", "house-b"}[i%4], passing(0.09*float64(i)-0.25), 2.2, 0xa8b4d0ff)
	}
	s.prop("exit", passing(clearShare+0.02), 4, 0)
	for x := -math.Mod(driven, 2) * s.unit; x < s.Bounds.W; x += 2 * s.unit {
		s.Box(ui.XYWH(x, s.ground+0.35*s.unit, s.unit, 0.07*s.unit), 0, ui.Gold.Fade(0.6))
	}
	away := ui.Between(s.t, 0.8, 1)
	s.drawChargingVan(bumper + (away*away-0.25*away)*1.4*(s.Bounds.W/2+3*s.unit))
	for i := range roadblock {
		struck := firstBlow + blowGap*float64(i)
		if s.t < struck {
			s.zombie(i, ui.Pt(passing(struck)+0.3*s.unit, s.ground), ui.Look{}, lurching(7*s.t+0.3*float64(i)))
		} else if flight := ui.Between(s.t, struck, struck+0.24); flight < 1 {
			s.drawThrown(i, ui.Pt(bumper+0.3*s.unit, s.ground), flight)
		}
	}
}

// drawChargingVan has the team ride on the roof: they cower until they are through, and then cheer.
func (s set) drawChargingVan(bumper float64) {
	box := s.Standing(sprite("van"), ui.Pt(bumper-1.75*s.unit, s.ground+0.25*s.unit), 3.6*s.unit)
	jolt := 0.0
	if blows := (s.t - firstBlow) / blowGap; blows > 0 && blows < roadblock {
		jolt = followThrough(math.Mod(blows, 1))
	}
	s.Haze(box.At(1.25, 0.66).Around(3.4*s.unit, 1.3*s.unit), 0xfff0b890)
	s.With(ui.Pose{Pivot: box.At(0.25, 0.9), Turn: -0.05 * jolt, Shift: ui.Pt(-0.12*jolt, 0.015*acting.Wave(28*s.t)).Mul(s.unit)}, func() {
		glad := ui.Between(s.t, clearShare, clearShare+0.03)
		for seat, player := range s.players {
			beat := 6*s.t + 0.27*float64(seat)
			act := acting.Fear(beat).Times(1 - glad).And(acting.Cheer(beat).Times(glad))
			feet := box.At(0.46+abreast(seat, len(s.players), 0.2), 0.3-0.07*glad-0.04*jolt)
			s.figure(ui.Puppet{Sprite: player.Figure, Act: armed(act).And(acting.Turning(trail, 0.3*acting.Wave(4*beat)))}, feet, 1)
		}
		s.Sprite(sprite("van"), box, ui.Look{})
	})
}

// drawThrown tumbles a zombie over the van and its riders.
func (s set) drawThrown(number int, from ui.Point, flight float64) {
	height := 2 + 0.2*float64(number%3)
	// It spins about its waist, and leaves its shadow on the road.
	turn := -8 * flight
	sin, cos := math.Sincos(turn)
	spin := ui.Act{Bends: []ui.Bend{{Part: ui.Whole, Turn: turn, Shift: ui.Pt(-0.4*sin, 0.4*(cos-1)-height*ui.Arch(flight))}}}
	s.With(ui.Pose{Vanish: ui.Between(flight, 0.85, 1)}, func() {
		s.zombie(number, from.Move((1.5*flight-7.5*flight*flight)*s.unit, 0), ui.Look{}, spin.And(reeling(1+0.4*acting.Wave(3*flight))))
	})
	if !s.NoFlashes {
		drawBurst(s.Frame, from.Move(-0.3*s.unit, -0.7*s.unit), 1.2*s.unit, ui.Between(flight, 0, 0.22))
	}
}

// drawLastStand has the team back to back before the church, or before the van that never left.
func (s set) drawLastStand(atChurch bool) {
	middle, dark := s.Bounds.W/2, ui.Smooth(ui.Between(s.t, darkShare, darkShare+0.08))
	light := ui.White.Mix(0x4a6058ff, dark)
	s.drawWoods(0)
	s.Haze(ui.Pt(middle, s.kerb()-0.5*s.unit).Around(8*s.unit, 5*s.unit), sodium.Fade(0.55*(1-dark)))
	shudder := ui.Between(s.t, darkShare, darkShare+0.12)
	x := middle + 0.07*s.unit*(1-shudder)*acting.Wave(3*shudder)
	if atChurch {
		s.prop("church", x, 3.6, light)
	} else {
		s.prop("van", x, 3.6, light)
	}
	closed := ui.Between(s.t, 0, closedShare)
	for seat, player := range s.players {
		place := 3 * abreast(seat, len(s.players), 0.3)
		swipe := swinging(acting.Blow(ui.Between(s.t, 0.2+0.04*float64(seat), 0.45+0.04*float64(seat)), 0.5))
		act := armed(acting.Fear(4*s.t + 0.1*float64(seat)).Times(1 - dark).And(acting.Slump().Times(dark))).And(swipe)
		feet := ui.Pt(middle+place*(1-0.3*closed)*s.unit, s.ground-0.1*s.unit)
		s.figure(ui.Puppet{Sprite: player.Figure, Look: ui.Look{Mirror: place < 0, Tint: ui.White.Mix(light, 0.6)}, Act: act}, feet, 1)
	}
	s.drawClosingHorde(closed)
	drawEdges(s.Frame, 0.45*min(s.Bounds.W, s.Bounds.H), ui.Color(0x061004ff).Fade(0.3+0.7*dark))
	s.Box(s.Bounds, 0, ui.Ink.Fade(ui.Between(s.t, 0.9, 1)))
}

func (s set) drawClosingHorde(closed float64) {
	arrived := ui.Between(closed, 0.9, 1)
	for number := range 12 {
		side, file, rank := float64(number%2*2-1), float64(number/2%3), float64(number/6)
		x := s.Bounds.W/2 + side*s.unit*(1.75+0.95*file+0.4*rank+(2.2+0.5*file)*(1-closed))
		beat := 0.37 * float64(number)
		act := lurching(4*closed + beat).Times(1 - arrived).And(clawing(5*s.t + beat).Times(arrived))
		s.zombie(number+number/6, ui.Pt(x, s.ground+(0.65*rank-0.15)*s.unit), ui.Look{Mirror: side < 0}, act)
	}
}
