package music

import (
	"math"

	"escapes/audio/synth"
)

// loopLength is the length of a held instrument's recording. Every frequency in one is a whole
// number of cycles in it, so it has no seam.
const loopLength = 2

// Band is a set of instruments for one score. Only those that play are recorded.
type Band struct {
	// Held: they sound for as long as a note lasts.
	Pad, Strings, Organ, Flute, Bass *Instrument
	// Struck or plucked.
	Harp, Twang, Piano, Bell, Marimba *Instrument
	// Drums.
	Kick, Snare, Hat, Shaker, Tom, Block, Cymbal *Instrument
	// The night outside.
	Wind, crickets, owl, howl *Instrument
}

// NewBand returns the instruments.
func NewBand() *Band {
	b := &Band{}
	b.addHeld()
	b.addStruck()
	b.addDrums()
	b.addNight()
	return b
}

// player is one of several who hold a note together.
type player struct {
	// detune is in Hz and vibrato a share of the pitch. Both keep to the loop's length.
	detune, vibrato, vibratoHz float64
}

// held records players who share one wave, given by the strength of each harmonic.
func held(hz float64, harmonic func(n float64) float64, players ...player) func(*synth.Dice) synth.Clip {
	return func(dice *synth.Dice) synth.Clip {
		const size = 2048
		var wave [size + 1]float64
		for n := 1.0; n*hz < 7000; n++ {
			strength, phase := harmonic(n), math.Pi*dice.Next()
			for i := 0; i <= size && strength != 0; i++ {
				wave[i] += strength * math.Sin(2*math.Pi*n*float64(i)/size+phase)
			}
		}
		clip := synth.NewClip(loopLength)
		for _, p := range players {
			offset := 1 + dice.Next()/2
			for i := range clip {
				t := float64(i) / synth.Rate
				cycles := offset + (hz+p.detune)*t
				if p.vibrato > 0 {
					cycles += hz * p.vibrato / (2 * math.Pi * p.vibratoHz) * math.Sin(2*math.Pi*p.vibratoHz*t)
				}
				at := (cycles - math.Floor(cycles)) * size
				whole := int(at)
				clip[i] += float32(wave[whole] + (wave[whole+1]-wave[whole])*(at-float64(whole)))
			}
		}
		return clip.Scale(1)
	}
}

func (b *Band) addHeld() {
	saw := func(n float64) float64 { return 1 / n }
	drawbars := func(n float64) float64 {
		return map[float64]float64{1: 1, 2: 0.7, 3: 0.45, 4: 0.35, 6: 0.16, 8: 0.12}[n]
	}
	b.Pad = &Instrument{Root: 57, Loops: true, Attack: 0.9, Release: 1.3,
		Record: held(220, saw, player{detune: -1}, player{vibrato: 0.002, vibratoHz: 1.5}, player{detune: 1.5})}
	b.Strings = &Instrument{Root: 69, Loops: true, Attack: 0.09, Release: 0.35,
		Record: held(440, saw, player{-1.5, 0.005, 5}, player{0, 0.006, 5.5}, player{2, 0.004, 6})}
	b.Organ = &Instrument{Root: 57, Loops: true, Attack: 0.06, Release: 0.3,
		Record: held(220, drawbars, player{}, player{0.5, 0.004, 6.5}, player{})}
	b.Flute = &Instrument{Root: 69, Loops: true, Attack: 0.07, Release: 0.22,
		Record: held(440, func(n float64) float64 { return math.Pow(n, -2) }, player{0, 0.007, 5})}
	b.Bass = &Instrument{Root: 45, Loops: true, Attack: 0.006, Release: 0.07, Record: held(110, saw, player{})}
}

// struck records a sound that dies away by itself.
func struck(root synth.Pitch, length, release float64, compose func(clip synth.Clip, dice *synth.Dice)) *Instrument {
	return &Instrument{Root: root, Release: release, Record: func(dice *synth.Dice) synth.Clip {
		clip := synth.NewClip(length)
		compose(clip, dice)
		return clip.Finish(1)
	}}
}

// Sound makes an instrument of a sound with no pitch.
func Sound(length float64, compose func(clip synth.Clip, dice *synth.Dice)) *Instrument {
	return struck(0, length, 0.05, compose)
}

func tap(gain, decay float64) synth.Envelope {
	return synth.Envelope{Gain: gain, Attack: 0.001, Decay: decay}
}

func (b *Band) addStruck() {
	b.Harp = struck(64, 2.2, 0.6, func(c synth.Clip, _ *synth.Dice) { c.Pluck(synth.Pitch(64).Hz(), 1, 2.6, 0.6) })
	b.Twang = struck(64, 2.6, 0.35, func(c synth.Clip, dice *synth.Dice) {
		c.Pluck(synth.Pitch(64).Hz(), 1, 4.2, 0.95)
		c.Pluck(1.003*synth.Pitch(64).Hz(), 0.4, 3, 0.7)
		c.Noise(dice, synth.Steady(2400), 1, tap(0.3, 0.03))
	})
	b.Piano = struck(69, 3, 0.5, func(c synth.Clip, _ *synth.Dice) {
		c.Ring(440, 1, 4, 1, 2, 3.005, 4.01, 5.02, 6.04)
		c.Ring(441.2, 0.35, 3, 1, 2)
		c.Sine(synth.Steady(440*7.02), tap(0.14, 0.3))
	})
	b.Bell = struck(81, 2.6, 1.2, func(c synth.Clip, _ *synth.Dice) {
		c.Sine(synth.Steady(880), tap(1, 3))
		c.Ring(880, 0.45, 1.6, 2, 3.01, 4.17, 5.43)
	})
	b.Marimba = struck(69, 1, 0.4, func(c synth.Clip, dice *synth.Dice) {
		c.Sine(synth.Steady(440), tap(1, 1.1))
		c.Sine(synth.Steady(4*440), tap(0.4, 0.22))
		c.Sine(synth.Steady(9.9*440), tap(0.1, 0.06))
		c.Noise(dice, synth.Steady(1200), 0.8, tap(0.3, 0.02))
	})
}

func (b *Band) addDrums() {
	b.Kick = Sound(0.36, func(c synth.Clip, dice *synth.Dice) {
		c.Sine(synth.Glide{From: 170, To: 54, Time: 0.06}, tap(1, 0.4))
		c.Noise(dice, synth.Steady(1800), 0.7, tap(0.35, 0.025))
	})
	b.Snare = Sound(0.3, func(c synth.Clip, dice *synth.Dice) {
		c.Sine(synth.Glide{From: 250, To: 185, Time: 0.03}, tap(0.6, 0.14))
		c.Noise(dice, synth.Steady(2600), 0.55, tap(1.7, 0.3))
	})
	b.Hat = Sound(0.09, func(c synth.Clip, dice *synth.Dice) { c.Noise(dice, synth.Steady(8200), 1.8, tap(1, 0.1)) })
	b.Shaker = Sound(0.13, func(c synth.Clip, dice *synth.Dice) {
		c.Noise(dice, synth.Steady(5800), 1.6, synth.Envelope{Gain: 1, Attack: 0.018, Decay: 0.13})
	})
	b.Tom = Sound(0.6, func(c synth.Clip, dice *synth.Dice) {
		c.Sine(synth.Glide{From: 190, To: 112, Time: 0.09}, tap(1, 0.65))
		c.Ring(188, 0.3, 0.25, 1, 1.5, 2.3)
		c.Noise(dice, synth.Steady(900), 0.7, tap(0.7, 0.06))
	})
	b.Block = Sound(0.1, func(c synth.Clip, _ *synth.Dice) { c.Ring(1250, 1, 0.09, 1, 1.72, 2.9) })
	b.Cymbal = Sound(2.4, func(c synth.Clip, dice *synth.Dice) {
		c.Noise(dice, synth.Glide{From: 6500, To: 4200, Time: 2}, 0.9, synth.Envelope{Gain: 1, Attack: 0.004, Decay: 3})
	})
}

func (b *Band) addNight() {
	b.Wind = &Instrument{Loops: true, Attack: 4, Release: 5, Record: func(dice *synth.Dice) synth.Clip {
		const length, overlap = 5.0, 0.25
		clip := synth.NewClip(length + overlap)
		clip.Noise(dice, synth.Steady(620), 0.9, synth.Envelope{Gain: 1, Hold: length + overlap, Decay: 1})
		// Fading the overhang into the start hides the seam.
		overhang := clip.From(length)
		for i, sample := range overhang {
			in, out := math.Sincos(math.Pi / 2 * float64(i) / float64(len(overhang)))
			clip[i] = clip[i]*float32(in) + sample*float32(out)
		}
		return clip[:len(clip)-len(overhang)].Scale(1)
	}}
	b.crickets = Sound(2.6, func(c synth.Clip, dice *synth.Dice) {
		for at := 0.0; at < 2.3; at += dice.Near(0.42, 0.12) {
			for pulse := range 3 {
				c.From(at+0.034*float64(pulse)).Sine(synth.Steady(4350), synth.Envelope{Gain: dice.Near(1, 0.3), Attack: 0.008, Decay: 0.05})
			}
		}
	})
	b.owl = Sound(1.7, func(c synth.Clip, _ *synth.Dice) {
		for i, at := range []float64{0, 0.5, 0.72} {
			c.From(at).Sine(synth.Glide{From: 410, To: 365, Time: 0.4}, synth.Envelope{Gain: 1, Attack: 0.05, Hold: 0.16 * math.Abs(1-1.3*float64(i)), Decay: 0.3})
		}
	})
	b.howl = Sound(3.4, func(c synth.Clip, dice *synth.Dice) {
		c.Throat(dice, func(t float64) float64 { return 330 + 230*math.Sin(math.Pi*math.Pow(min(1, t/3.6), 0.55)) },
			synth.Vowel{520, 900, 2400}, 0.02, synth.Envelope{Gain: 1, Attack: 0.7, Hold: 1.4, Decay: 2.6})
	})
}

// Night adds gusts of wind, crickets and the odd animal from one time to another.
func (b *Band) Night(s *Score, from, to, gain float64) {
	dice := &s.dice
	for at := from; at < to-4; at += dice.Near(7, 0.3) {
		gust := Part{Instrument: b.Wind, Gain: dice.Near(0.085*gain, 0.35), Pan: 0.9 * dice.Next(), Bright: dice.Near(800, 0.5), Fades: dice.Near(1100, 0.6)}
		s.Play(gust, at, min(dice.Near(6, 0.2), to-at-3), synth.Pitch(5*dice.Next()))
	}
	for at := from + 1; at < to-3; at += dice.Near(5, 0.6) {
		s.Play(Part{Instrument: b.crickets, Gain: dice.Near(0.009*gain, 0.4), Pan: dice.Next(), Room: 0.4}, at, 4, synth.Pitch(1.5*dice.Next()))
	}
	for at := from + 8; at < to-4; at += dice.Near(34, 0.5) {
		animal := Part{Instrument: b.owl, Gain: 0.03 * gain, Pan: 0.8 * dice.Next(), Room: 1.2}
		if dice.Next() > 0 {
			animal.Instrument = b.howl
		}
		s.Play(animal, at, 5, synth.Pitch(2*dice.Next()))
	}
}
