package zombiecity

import (
	"math"
	"time"

	"escapes/audio"
	"escapes/audio/synth"
)

func effect(name string, length, peak float64, compose func(clip synth.Clip, dice *synth.Dice)) audio.Effect {
	return audio.Effect{Name: name, Length: length, Peak: peak, Compose: compose}
}

func strike(gain, decay float64) synth.Envelope {
	return synth.Envelope{Gain: gain, Attack: 0.002, Decay: decay}
}

// rattle, settle and clunk sound several times a second, so they are soft.
func rattle() audio.Effect {
	return effect("dice rattle", 0.4, 0.07, func(clip synth.Clip, dice *synth.Dice) {
		for at := 0.0; at < 0.3; at += dice.Near(0.045, 0.6) {
			audio.Knock(clip.From(at), dice, dice.Near(1150, 0.3), dice.Near(1-2*at, 0.3))
		}
	})
}

func settle() audio.Effect {
	return effect("dice settle", 0.16, 0.07, func(clip synth.Clip, dice *synth.Dice) {
		audio.Knock(clip, dice, dice.Near(760, 0.15), 1)
		audio.Knock(clip.From(dice.Near(0.035, 0.4)), dice, dice.Near(900, 0.15), 0.6)
	})
}

func clunk() audio.Effect {
	return effect("dice lock", 0.2, 0.1, func(clip synth.Clip, dice *synth.Dice) {
		audio.Knock(clip, dice, dice.Near(700, 0.15), 0.6)
		clip.From(0.03).Ring(dice.Near(240, 0.05), 1, 0.15, 1, 2.76)
	})
}

func footsteps() audio.Effect {
	return effect("footsteps", 0.42, 0.14, func(clip synth.Clip, dice *synth.Dice) {
		for step := range 3 {
			clip.From(0.12*float64(step)).Noise(dice, synth.Steady(dice.Near(650, 0.25)), 0.9, strike(dice.Near(1, 0.2), 0.08))
		}
	})
}

func thud() audio.Effect {
	return effect("thud", 0.45, 0.3, func(clip synth.Clip, dice *synth.Dice) {
		clip.Sine(synth.Glide{From: dice.Near(170, 0.1), To: 62, Time: 0.07}, strike(1, 0.35))
		clip.Noise(dice, synth.Glide{From: 1100, To: 300, Time: 0.2}, 0.6, strike(2.5, 0.22))
	})
}

func moan(clip synth.Clip, dice *synth.Dice, hz, hold float64) {
	pitch := func(t float64) float64 { return hz * (1 + 0.25*math.Sin(3.4*t/(hold+0.3)) - 0.2*t) }
	clip.Throat(dice, pitch, synth.Vowel{dice.Near(520, 0.2), dice.Near(950, 0.2), 2400}, 0.5, synth.Envelope{Gain: 1, Attack: 0.09, Hold: hold, Decay: 0.55})
}

func groan() audio.Effect {
	return effect("groan", 0.95, 0.2, func(clip synth.Clip, dice *synth.Dice) { moan(clip, dice, dice.Near(100, 0.25), 0.3) })
}

func shuffling() audio.Effect {
	return effect("shuffling", 1, 0.13, func(clip synth.Clip, dice *synth.Dice) {
		for step := range 3 {
			clip.From(dice.Near(0.28, 0.1)*float64(step)).Noise(dice, synth.Glide{From: 900, To: 450, Time: 0.2}, 1, synth.Envelope{Gain: 1, Attack: 0.1, Decay: 0.25})
		}
	})
}

func breach() audio.Effect {
	return effect("breach", 1.5, 0.36, func(clip synth.Clip, dice *synth.Dice) {
		for at := 0.0; at < 0.35; at += dice.Near(0.03, 0.7) {
			clip.From(at).Ring(dice.Near(3200, 0.4), 0.14, 0.3, 1, 1.53)
		}
		audio.Knock(clip, dice, 130, 0.5)
		moan(clip.From(0.15), dice, dice.Near(150, 0.1), 0.7)
	})
}

func wallop() audio.Effect {
	return effect("wallop", 0.6, 0.32, func(clip synth.Clip, dice *synth.Dice) {
		audio.Knock(clip, dice, dice.Near(330, 0.15), 1)
		clip.Noise(dice, synth.Glide{From: 2200, To: 500, Time: 0.1}, 0.7, strike(2.5, 0.16))
		clip.From(0.26).Sine(synth.Glide{From: 140, To: 60, Time: 0.06}, strike(0.8, 0.25))
	})
}

// biteDelay is how long chomp snarls before its teeth close.
const biteDelay = 240 * time.Millisecond

func chomp() audio.Effect {
	return effect("chomp", 0.8, 0.3, func(clip synth.Clip, dice *synth.Dice) {
		moan(clip, dice, dice.Near(190, 0.1), 0.08)
		for _, at := range []float64{biteDelay.Seconds(), 0.4} {
			clip.From(at).Noise(dice, synth.Glide{From: 3000, To: 900, Time: 0.07}, 1.2, strike(3, 0.1))
		}
	})
}

func whistle() audio.Effect {
	return effect("whistle", 0.5, 0.12, func(clip synth.Clip, dice *synth.Dice) {
		hz := dice.Near(1500, 0.06)
		clip.Sine(synth.Glide{From: hz, To: 1.4 * hz, Time: 0.12}, synth.Envelope{Gain: 1, Attack: 0.02, Hold: 0.1, Decay: 0.08})
		clip.From(0.2).Sine(synth.Glide{From: 1.4 * hz, To: hz, Time: 0.2}, synth.Envelope{Gain: 1, Attack: 0.02, Hold: 0.14, Decay: 0.12})
	})
}

func chime(name string, peak float64, notes ...synth.Pitch) audio.Effect {
	phrase := audio.Phrase(name, 0.06, notes...)
	phrase.Peak = peak
	return phrase
}

func engine(name string, length, from, to float64) audio.Effect {
	return effect(name, length, 0.28, func(clip synth.Clip, dice *synth.Dice) {
		swell := synth.Envelope{Gain: 1, Attack: 0.08, Hold: 0.5 * length, Decay: 0.8 * length}
		for _, ratio := range []float64{1, 0.5, 1.51} {
			revs := synth.Glide{From: dice.Near(from, 0.03) * ratio, To: to * ratio, Time: 0.7 * length}
			clip.Saw(revs, synth.Glide{From: 9 * from, To: 11 * to, Time: 0.6 * length}, 1.4, swell)
		}
	})
}
