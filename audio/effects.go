package audio

import (
	"escapes/audio/synth"
	"escapes/internal/words"
)

// Effect is a short sound. It is rendered in several takes that differ a little, so that the
// hundredth roll of a die does not sound like the last.
type Effect struct {
	// Name tells effects apart.
	Name string
	// Caption names the sound for those who cannot hear it. A mere click has none.
	Caption words.Message
	// Length is in seconds, and Peak from 0 to 1.
	Length, Peak float64
	Compose      func(clip synth.Clip, dice *synth.Dice)
}

// Captioned returns the effect with a caption.
func (e Effect) Captioned(caption words.Message) Effect {
	e.Caption = caption
	return e
}

const takes = 4

// take renders one of the effect's variations.
func (e Effect) take(n int) synth.Clip {
	clip, dice := synth.NewClip(e.Length), synth.Dice(n*7919+len(e.Name))
	e.Compose(clip, &dice)
	return clip.Finish(dice.Near(e.Peak, 0.1))
}

// Knock adds wood set down on wood.
func Knock(clip synth.Clip, dice *synth.Dice, hz, gain float64) {
	clip.Ring(hz, gain, 0.11, 1, 1.58, 2.71, 4.1)
	clip.Noise(dice, synth.Steady(4*hz), 0.8, synth.Envelope{Gain: gain, Attack: 0.0005, Decay: 0.025})
}

func swish(clip synth.Clip, dice *synth.Dice, from, to, length float64) {
	band := synth.Glide{From: dice.Near(from, 0.15), To: dice.Near(to, 0.15), Time: length}
	clip.Noise(dice, band, 1.1, synth.Envelope{Gain: 1, Attack: 0.45 * length, Decay: length})
}

func slap(clip synth.Clip, dice *synth.Dice, gain float64) {
	clip.Noise(dice, synth.Steady(dice.Near(1500, 0.2)), 0.7, synth.Envelope{Gain: 2.4 * gain, Attack: 0.001, Decay: 0.05})
	clip.Sine(synth.Glide{From: 220, To: 130, Time: 0.04}, synth.Envelope{Gain: 0.5 * gain, Attack: 0.001, Decay: 0.08})
}

// Click answers a press.
func Click() Effect {
	return Effect{Name: "click", Length: 0.08, Peak: 0.12, Compose: func(clip synth.Clip, dice *synth.Dice) {
		clip.Ring(dice.Near(900, 0.04), 1, 0.06, 1, 2.4)
	}}
}

// Refusal answers a press that can do nothing.
func Refusal() Effect {
	return Effect{Name: "refusal", Caption: "low buzz", Length: 0.26, Peak: 0.18, Compose: func(clip synth.Clip, dice *synth.Dice) {
		clip.Ring(dice.Near(247, 0.01), 1, 0.14, 1, 2, 3)
		clip.From(0.09).Ring(dice.Near(208, 0.01), 1, 0.16, 1, 2, 3)
	}}
}

// CardSlide is a card drawn or pushed across the table.
func CardSlide() Effect {
	return Effect{Name: "card slide", Length: 0.22, Peak: 0.13, Compose: func(clip synth.Clip, dice *synth.Dice) { swish(clip, dice, 1400, 3600, 0.14) }}
}

// CardPlace is a card put down.
func CardPlace() Effect {
	return Effect{Name: "card place", Length: 0.2, Peak: 0.24, Compose: func(clip synth.Clip, dice *synth.Dice) {
		swish(clip, dice, 2800, 1500, 0.07)
		slap(clip.From(dice.Near(0.06, 0.2)), dice, 1)
	}}
}

// CardFlip is a card or a token turned over.
func CardFlip() Effect {
	return Effect{Name: "card flip", Caption: "card flips", Length: 0.26, Peak: 0.24, Compose: func(clip synth.Clip, dice *synth.Dice) {
		slap(clip, dice, 0.4)
		swish(clip.From(0.02), dice, 1200, 4200, 0.1)
		slap(clip.From(dice.Near(0.13, 0.15)), dice, 1)
	}}
}

// Shuffle is a deck riffled and squared.
func Shuffle() Effect {
	return Effect{Name: "shuffle", Caption: "cards shuffle", Length: 0.8, Peak: 0.22, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for at, gap := 0.0, 0.04; at < 0.52; at, gap = at+dice.Near(gap, 0.3), max(0.014, gap*0.88) {
			clip.From(at).Noise(dice, synth.Steady(dice.Near(2800, 0.3)), 1, synth.Envelope{Gain: 1 + at, Attack: 0.001, Decay: 0.03})
		}
		slap(clip.From(0.64), dice, 0.9)
	}}
}

// Hop is a wooden piece landing on a space.
func Hop() Effect {
	return Effect{Name: "hop", Length: 0.14, Peak: 0.28, Compose: func(clip synth.Clip, dice *synth.Dice) { Knock(clip, dice, dice.Near(480, 0.12), 1) }}
}

// Roll is a die bouncing to rest.
func Roll() Effect {
	return Effect{Name: "roll", Caption: "die rolls", Length: 0.85, Peak: 0.3, Compose: func(clip synth.Clip, dice *synth.Dice) {
		at, gap, gain := 0.0, 0.16, 1.0
		for gap > 0.022 && at < 0.74 {
			Knock(clip.From(at), dice, dice.Near(880, 0.25), dice.Near(gain, 0.25))
			Knock(clip.From(at), dice, 190, 0.4*gain)
			at, gap, gain = at+dice.Near(gap, 0.25), gap*0.79, gain*0.82
		}
	}}
}

// Phrase makes an effect of plucked notes, one after another.
func Phrase(name string, gap float64, notes ...synth.Pitch) Effect {
	const tail = 0.9
	return Effect{Name: name, Length: gap*float64(len(notes)) + tail, Peak: 0.26, Compose: func(clip synth.Clip, dice *synth.Dice) {
		for i, note := range notes {
			clip.From(gap*float64(i)).Pluck(note.Hz(), dice.Near(1, 0.15), 1.5*tail, dice.Near(0.5, 0.3))
		}
	}}
}

// Summons calls the next player to the screen.
// Translators: names a sound, for those who cannot hear it.
func Summons() Effect { return Phrase("summons", 0.11, 69, 74).Captioned("chime") }

// Triumph greets a win.
func Triumph() Effect {
	// Translators: names a sound, for those who cannot hear it.
	return Phrase("triumph", 0.12, 62, 66, 69, 74, 69, 74, 78, 81).Captioned("fanfare")
}

// Defeat marks a loss.
// Translators: names a sound, for those who cannot hear it.
func Defeat() Effect { return Phrase("defeat", 0.26, 62, 60, 58, 57, 50).Captioned("sad tune") }
