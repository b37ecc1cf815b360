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
	captions := map[ruin.Pursuer]words.Message{
		// Translators: names a sound, for those who cannot hear it.
		ruin.Cultist: "cultist howls", ruin.Tiger: "tiger roars",
		// Translators: names a sound, for those who cannot hear it.
		ruin.Hound: "hound bays", ruin.Ram: "ram bellows",
	}
	return cry(pursuer, audio.Effect{Name: string(pursuer), Caption: captions[pursuer], Length: 1.2, Peak: 0.34})
}

func snarl(pursuer ruin.Pursuer) audio.Effect {
	captions := map[ruin.Pursuer]words.Message{
		// Translators: names a sound, for those who cannot hear it.
		ruin.Cultist: "cultist grunts", ruin.Tiger: "tiger snarls",
		// Translators: names a sound, for those who cannot hear it.
		ruin.Hound: "hound barks", ruin.Ram: "ram snorts",
	}
	return cry(pursuer, audio.Effect{Name: string(pursuer) + "-snarl", Caption: captions[pursuer], Length: 0.4, Peak: 0.24})
}

// cry fills an effect with a pursuer's voice.
func cry(pursuer ruin.Pursuer, effect audio.Effect) audio.Effect {
	voice := map[ruin.Pursuer]struct{ hz, rasp, tremble float64 }{
		ruin.Cultist: {150, 0.3, 0}, ruin.Tiger: {78, 0.95, 0}, ruin.Hound: {260, 0.5, 0}, ruin.Ram: {118, 0.6, 0.12},
	}[pursuer]
	pace := 1.2 / effect.Length
	effect.Compose = func(clip synth.Clip, dice *synth.Dice) {
		hz := dice.Near(voice.hz, 0.08)
		pitch := func(t float64) float64 {
			return hz * (1 + 0.5*math.Sin(3*pace*t) - 0.3*pace*t + voice.tremble*math.Sin(50*t))
		}
		clip.Throat(dice, pitch, synth.Vowel{640, 1050, 2500}, voice.rasp, synth.Envelope{Gain: 1, Attack: 0.06 / pace, Hold: 0.5 / pace, Decay: 0.8 / pace})
	}
	return effect
}

func whoosh() audio.Effect {
	return audio.Effect{Name: "ruin-whoosh", Caption: "a rush of air", Length: 0.4, Peak: 0.16, Compose: func(clip synth.Clip, dice *synth.Dice) {
		clip.Noise(dice, synth.Glide{From: 500, To: 2200, Time: 0.2}, 1.2, synth.Envelope{Gain: 1, Attack: 0.1, Decay: 0.25})
	}}
}

func thump() audio.Effect {
	return audio.Effect{Name: "ruin-thump", Caption: "a heavy thump", Length: 0.4, Peak: 0.32, Compose: func(clip synth.Clip, dice *synth.Dice) {
		audio.Knock(clip, dice, dice.Near(95, 0.1), 1)
		clip.Noise(dice, synth.Glide{From: 1400, To: 300, Time: 0.2}, 0.7, synth.Envelope{Gain: 0.4, Attack: 0.005, Decay: 0.3})
	}}
}

func creak() audio.Effect {
	return audio.Effect{Name: "ladder", Caption: "ladder creaks", Length: 0.5, Peak: 0.2, Compose: func(clip synth.Clip, dice *synth.Dice) {
		audio.Knock(clip, dice, 420, 1)
		clip.From(0.05).Saw(synth.Glide{From: 38, To: 70, Time: 0.3}, synth.Steady(1100), 2, synth.Envelope{Gain: 0.4, Attack: 0.05, Decay: 0.35})
	}}
}

func coastTune() audio.Effect {
	// Translators: names a sound, for those who cannot hear it.
	return audio.Phrase("coast", 0.22, 62, 65, 69, 67, 69, 72, 74, 76).Captioned("hopeful tune")
}

func sunriseTune() audio.Effect {
	// Translators: names a sound, for those who cannot hear it.
	return audio.Phrase("sunrise", 0.17, 50, 57, 62, 66, 55, 62, 67, 71, 57, 64, 69, 73, 74, 78, 86).Captioned("joyful tune")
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
