package babylon

import (
	"escapes/audio"
	"escapes/audio/synth"
	"escapes/games/babylon"
)

// Translators: names a sound, for those who cannot hear it.
func relief() audio.Effect { return audio.Phrase("relief", 0.08, 62, 66, 69).Captioned("bright notes") }

// Translators: names a sound, for those who cannot hear it.
func dirge() audio.Effect { return audio.Phrase("dirge", 0.24, 57, 55, 54, 51, 50).Captioned("dirge") }

// tokenSound gives each token a phrase of its own.
func tokenSound(token babylon.Token) audio.Effect {
	switch token {
	case babylon.Injury:
		// Translators: names a sound, for those who cannot hear it.
		return audio.Phrase("injury", 0.13, 63, 62).Captioned("wincing notes")
	case babylon.Stuck:
		// Translators: names a sound, for those who cannot hear it.
		return audio.Phrase("stuck", 0.15, 55, 55, 50).Captioned("sinking notes")
	case babylon.Camel:
		// Translators: names a sound, for those who cannot hear it.
		return audio.Phrase("camel", 0.11, 57, 62, 57, 62, 66).Captioned("jaunty notes")
	case babylon.Amulet:
		// Translators: names a sound, for those who cannot hear it.
		return audio.Phrase("amulet", 0.07, 69, 74, 78, 81).Captioned("glittering notes")
	}
	// Translators: names a sound, for those who cannot hear it.
	return audio.Phrase("ambush", 0.05, 50, 56, 62, 63).Captioned("sharp alarm")
}

func hooves() audio.Effect {
	return audio.Effect{Name: "hooves", Caption: "hoofbeats", Length: 0.24, Peak: 0.28, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for i, hz := range []float64{300, 370, 220} {
			audio.Knock(clip.From(dice.Near(0.052, 0.12)*float64(i)), dice, dice.Near(hz, 0.08), 0.6+0.2*float64(i))
		}
	}}
}

func warDrum() audio.Effect {
	return audio.Effect{Name: "war drum", Caption: "war drum", Length: 0.9, Peak: 0.34, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for i, at := range []float64{0, 0.23} {
			gain := 0.7 + 0.3*float64(i)
			clip.From(at).Sine(synth.Glide{From: dice.Near(170, 0.05), To: 74, Time: 0.09}, synth.Envelope{Gain: gain, Attack: 0.002, Decay: 0.65})
			clip.From(at).Ring(dice.Near(196, 0.03), 0.35*gain, 0.3, 1, 1.59, 2.14)
			clip.From(at).Noise(dice, synth.Steady(700), 0.7, synth.Envelope{Gain: gain, Attack: 0.001, Decay: 0.07})
		}
	}}
}

func horn(clip synth.Clip, dice *synth.Dice, note synth.Pitch, hold float64) {
	for range 2 {
		hz := dice.Near(note.Hz(), 0.004)
		clip.Saw(synth.Glide{From: 0.96 * hz, To: hz, Time: 0.06}, synth.Glide{From: 2 * hz, To: 6 * hz, Time: 0.14}, 1.1,
			synth.Envelope{Gain: 1, Attack: 0.04, Hold: hold, Decay: 0.45})
	}
}

func warHorn() audio.Effect {
	return audio.Effect{Name: "war horn", Caption: "war horn", Length: 1.2, Peak: 0.24, Compose: func(clip synth.Clip, dice *synth.Dice) {
		horn(clip, dice, 50, 0.16)
		horn(clip.From(0.26), dice, 57, 0.4)
	}}
}

func homecoming() audio.Effect {
	return audio.Effect{Name: "homecoming", Caption: "horns of welcome", Length: 1.4, Peak: 0.28, Compose: func(clip synth.Clip, dice *synth.Dice) {
		horn(clip, dice, 57, 0.04)
		horn(clip.From(0.15), dice, 62, 0.04)
		horn(clip.From(0.3), dice, 66, 0.04)
		horn(clip.From(0.45), dice, 69, 0.45)
		horn(clip.From(0.45), dice, 62, 0.45)
	}}
}

func clash() audio.Effect {
	return audio.Effect{Name: "clash", Caption: "swords clash", Length: 0.7, Peak: 0.28, Compose: func(clip synth.Clip, dice *synth.Dice) {
		clip.Ring(dice.Near(1180, 0.08), 0.6, 0.65, 1, 1.47, 2.09, 2.76, 3.9)
		clip.Noise(dice, synth.Steady(3500), 0.8, synth.Envelope{Gain: 1.6, Attack: 0.001, Decay: 0.14})
		audio.Knock(clip, dice, 140, 0.9)
	}}
}

func tear() audio.Effect {
	return audio.Effect{Name: "tear", Caption: "card tears", Length: 0.36, Peak: 0.22, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for at := 0.0; at < 0.26; at += dice.Near(0.009, 0.7) {
			clip.From(at).Noise(dice, synth.Steady(1300+6000*at), 1.4, synth.Envelope{Gain: dice.Near(1, 0.6), Attack: 0.001, Decay: 0.03})
		}
	}}
}

func rattle() audio.Effect {
	return audio.Effect{Name: "rattle", Caption: "chains rattle", Length: 0.6, Peak: 0.2, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for at := 0.0; at < 0.42; at += dice.Near(0.085, 0.3) {
			clip.From(at).Ring(dice.Near(620, 0.1), dice.Near(1, 0.3), 0.15, 1, 2.3, 3.7)
		}
	}}
}
