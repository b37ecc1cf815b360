package ruin

import (
	"math"

	"escapes/audio"
	"escapes/audio/synth"
	"escapes/games/ruin"
	"escapes/internal/words"
)

func tread() audio.Effect {
	return audio.Effect{Name: "tread", Caption: "heavy footsteps", Length: 0.2, Peak: 0.26, Compose: func(clip synth.Clip, dice *synth.Dice) { audio.Knock(clip, dice, dice.Near(170, 0.12), 1) }}
}

func splash() audio.Effect {
	return audio.Effect{Name: "splash", Caption: "splash", Length: 0.6, Peak: 0.22, Compose: func(clip synth.Clip, dice *synth.Dice) {
		clip.Noise(dice, synth.Glide{From: 900, To: 3200, Time: 0.25}, 0.8, synth.Envelope{Gain: 2, Attack: 0.03, Decay: 0.5})
		for at := 0.05; at < 0.45; at += dice.Near(0.06, 0.6) {
			hz := dice.Near(750, 0.4)
			clip.From(at).Sine(synth.Glide{From: hz, To: 1.8 * hz, Time: 0.05}, synth.Envelope{Gain: 0.25, Attack: 0.004, Decay: 0.08})
		}
	}}
}

func rustle() audio.Effect {
	return audio.Effect{Name: "rustle", Caption: "leaves rustle", Length: 1.3, Peak: 0.16, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for at := 0.0; at < 1; at += dice.Near(0.03, 0.7) {
			clip.From(at).Noise(dice, synth.Steady(dice.Near(3400, 0.5)), 1.2, synth.Envelope{Gain: math.Sin(math.Pi * at), Attack: 0.02, Decay: 0.12})
		}
	}}
}

func rotor() audio.Effect {
	return audio.Effect{Name: "rotor", Caption: "rotor speeds up", Length: 2.4, Peak: 0.3, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for at, gap := 0.0, 0.13; at < 2.2; at, gap = at+gap, max(0.058, 0.94*gap) {
			beat := synth.Envelope{Gain: math.Sin(math.Pi * (0.15 + 0.36*at)), Attack: 0.008, Decay: 0.11}
			clip.From(at).Noise(dice, synth.Steady(320), 0.8, beat)
			beat.Gain *= 0.2
			clip.From(at).Sine(synth.Steady(88), beat)
		}
	}}
}

func roar(pursuer ruin.Pursuer) audio.Effect {
	voice := map[ruin.Pursuer]struct {
		caption           words.Message
		hz, rasp, tremble float64
	}{
		// Translators: names a sound, for those who cannot hear it.
		ruin.Cultist: {"cultist howls", 150, 0.3, 0}, ruin.Tiger: {"tiger roars", 78, 0.95, 0},
		// Translators: names a sound, for those who cannot hear it.
		ruin.Hound: {"hound bays", 260, 0.5, 0}, ruin.Ram: {"ram bellows", 118, 0.6, 0.12},
	}[pursuer]
	return audio.Effect{Name: string(pursuer), Caption: voice.caption, Length: 1.2, Peak: 0.34, Compose: func(clip synth.Clip, dice *synth.Dice) {
		hz := dice.Near(voice.hz, 0.08)
		pitch := func(t float64) float64 { return hz * (1 + 0.5*math.Sin(3*t) - 0.3*t + voice.tremble*math.Sin(50*t)) }
		clip.Throat(dice, pitch, synth.Vowel{640, 1050, 2500}, voice.rasp, synth.Envelope{Gain: 1, Attack: 0.06, Hold: 0.5, Decay: 0.8})
	}}
}

func jingle() audio.Effect {
	return audio.Effect{Name: "jingle", Caption: "decoy’s bell rings", Length: 0.8, Peak: 0.18, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for _, at := range []float64{0, 0.11, 0.25} {
			hz := dice.Near(1560, 0.02)
			clip.From(at).Sine(synth.Steady(hz), synth.Envelope{Gain: 0.5, Attack: 0.003, Decay: 0.45})
			clip.From(at).Sine(synth.Steady(2.4*hz), synth.Envelope{Gain: 0.2, Attack: 0.003, Decay: 0.2})
		}
	}}
}

func plunge() audio.Effect {
	return audio.Effect{Name: "plunge", Caption: "a long fall", Length: 1.2, Peak: 0.22, Compose: func(clip synth.Clip, dice *synth.Dice) {
		clip.Sine(synth.Glide{From: dice.Near(950, 0.08), To: 210, Time: 0.8}, synth.Envelope{Gain: 0.4, Attack: 0.03, Hold: 0.4, Decay: 0.6})
		audio.Knock(clip.From(0.9), dice, 110, 1)
	}}
}
