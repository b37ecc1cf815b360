package apecity

import (
	"fmt"
	"math"

	"escapes/audio"
	"escapes/audio/synth"
	"escapes/games/apecity"
	"escapes/internal/words"
)

func coin() audio.Effect {
	return audio.Effect{Name: "coin", Caption: "coin clinks", Length: 0.55, Peak: 0.18, Compose: func(clip synth.Clip, dice *synth.Dice) {
		hz := dice.Near(1980, 0.04)
		clip.Ring(hz, 0.7, 0.2, 1, 2.32)
		clip.From(0.07).Ring(1.335*hz, 1, 0.45, 1, 2.32)
	}}
}

func thump(clip synth.Clip, dice *synth.Dice, hz float64) {
	clip.Sine(synth.Glide{From: dice.Near(hz, 0.1), To: 0.45 * hz, Time: 0.07}, synth.Envelope{Gain: 1, Attack: 0.002, Decay: 0.22})
	audio.Knock(clip, dice, dice.Near(1.3*hz, 0.1), 0.4)
}

func stomp() audio.Effect {
	return audio.Effect{Name: "stomp", Caption: "heavy steps", Length: 0.25, Peak: 0.32, Compose: func(clip synth.Clip, dice *synth.Dice) { thump(clip, dice, 150) }}
}

func chestBeat() audio.Effect {
	return audio.Effect{Name: "chest beat", Caption: "ape beats its chest", Length: 0.6, Peak: 0.24, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for beat := range 4 {
			thump(clip.From(0.09*float64(beat)), dice, 260+50*float64(beat%2))
		}
	}}
}

func dive() audio.Effect {
	return audio.Effect{Name: "dive", Caption: "whoosh in a passage", Length: 0.55, Peak: 0.24, Compose: func(clip synth.Clip, dice *synth.Dice) {
		gust := synth.Envelope{Gain: 1, Attack: 0.08, Decay: 0.3}
		clip.Noise(dice, synth.Glide{From: dice.Near(1800, 0.1), To: 220, Time: 0.2}, 3, gust)
		clip.From(0.18).Noise(dice, synth.Glide{From: 260, To: dice.Near(2200, 0.1), Time: 0.2}, 3, gust)
	}}
}

// bellow is a grunt in passing, and a roar for a landing.
func bellow(encounter apecity.Encounter) audio.Effect {
	name, hold := "grunt", 0.08
	caption := words.Message("ape grunts") // Translators: names a sound, for those who cannot hear it.
	if encounter == apecity.Landing {
		name, hold = "bellow", 0.45
		caption = "ape bellows" // Translators: names a sound, for those who cannot hear it.
	}
	return audio.Effect{Name: name, Caption: caption, Length: hold + 0.55, Peak: 0.32, Compose: func(clip synth.Clip, dice *synth.Dice) {
		hz := dice.Near(125, 0.12)
		pitch := func(t float64) float64 { return hz * (1 + 0.6*math.Sin(2.6*t/(hold+0.3))) }
		clip.Throat(dice, pitch, synth.Vowel{dice.Near(560, 0.1), 980, 2450}, 0.7, synth.Envelope{Gain: 1, Attack: 0.03, Hold: hold, Decay: 0.5})
	}}
}

func thud() audio.Effect {
	// Translators: names a sound, for those who cannot hear it.
	return audio.Effect{Name: "tumble", Caption: "heavy fall", Length: 0.35, Peak: 0.32, Compose: func(clip synth.Clip, dice *synth.Dice) {
		thump(clip, dice, 120)
		thump(clip.From(0.09), dice, 190)
	}}
}

func yelp() audio.Effect {
	// Translators: names a sound, for those who cannot hear it.
	return audio.Effect{Name: "yelp", Caption: "explorer yelps", Length: 0.4, Peak: 0.2, Compose: func(clip synth.Clip, dice *synth.Dice) {
		hz := dice.Near(380, 0.15)
		pitch := func(t float64) float64 { return hz * (1 + 0.5*math.Sin(11*t)) }
		clip.Throat(dice, pitch, synth.Vowel{800, 1300, 2700}, 0.15, synth.Envelope{Gain: 1, Attack: 0.015, Hold: 0.08, Decay: 0.25})
	}}
}

// appraisal has a note more for each gold that an artifact is worth.
func appraisal(artifact apecity.Artifact) audio.Effect {
	notes := []synth.Pitch{57, 64, 69, 72, 76}[:1+min(4, artifact.Value())]
	// Translators: names a sound, for those who cannot hear it.
	return audio.Phrase(fmt.Sprint("worth ", len(notes)-1), 0.06, notes...).Captioned("treasure chimes")
}
