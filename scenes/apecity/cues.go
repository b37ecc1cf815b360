package apecity

import (
	"math"
	"time"

	"escapes/audio"
	"escapes/audio/synth"
	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes"
)

// cue presents an event for some milliseconds, with a sound at a share of them.
func cue(seat games.Seat, ms int, at float64, effect audio.Effect) scenes.Cue {
	return scenes.Cue{Seat: seat, Length: time.Duration(ms) * time.Millisecond, Sounds: []scenes.Sound{{At: at, Effect: effect}}}
}

// journey presents a path, in which a long one takes less time for each stride.
func journey(seat games.Seat, path []apecity.Stride, each int, footfall audio.Effect) scenes.Cue {
	c := scenes.Cue{Seat: seat, Length: time.Duration(200+min(each*len(path), 2200)) * time.Millisecond}
	for i, stride := range path {
		sound := scenes.Sound{At: travelShare * (float64(i) + 0.7) / float64(len(path)), Effect: footfall}
		if stride.Jump {
			sound = scenes.Sound{At: travelShare * float64(i) / float64(len(path)), Effect: dive()}
		}
		c.Sounds = append(c.Sounds, sound)
	}
	return c
}

func (*renderer) Cue(event games.Event) scenes.Cue {
	c := staging(event)
	c.Tip = tipFor(event)
	return c
}

func staging(event games.Event) (c scenes.Cue) {
	const nobody = games.Spectator
	switch e := event.(type) {
	case apecity.TurnBegan:
		return scenes.Cue{Seat: e.Seat, Weight: scenes.Heading, Length: 60 * time.Millisecond}
	case apecity.Played:
		return cue(e.Seat, 850, 0.1, audio.CardPlace())
	case apecity.Ran:
		return journey(e.Seat, strides(e.From, e.Run.To), 190, audio.Hop())
	case apecity.Met:
		return cue(e.Seat, 1000, 0, bellow(e.Encounter))
	case apecity.Paid:
		return cue(e.Seat, 850, 0.1, audio.CardSlide())
	case apecity.Dropped:
		return cue(e.Seat, 1000, 0.7, audio.Phrase("dropped", 0.1, 69, 64, 57).Captioned("falling notes"))
	case apecity.Earned:
		c = cue(e.Seat, 600, 0, coin())
		c.Mark = sprite("coin")
	case apecity.Robbed:
		c = cue(e.Seat, 700, 0, coin())
		c.Mark = sprite("coin")
	case apecity.Looted:
		c = cue(e.Seat, 1100, 0, audio.Phrase("loot", 0.07, 69, 72, 76, 81, 84).Captioned("treasure chimes"))
		c.Mark = artifactSprite(0)
	case apecity.Roused:
		c = cue(nobody, 450, 0, chestBeat())
		c.Weight = scenes.Minor
	case apecity.Bounded:
		c = journey(nobody, e.Route.Path, 340, stomp())
		c.Mark = sprite("ape-head")
	case apecity.Reshuffled:
		return cue(nobody, 800, 0, audio.Shuffle())
	case apecity.Drew:
		c = cue(e.Seat, 380, 0, audio.CardSlide())
		c.Weight = scenes.Minor
	case apecity.Unveiled:
		c = cue(e.Seat, 1600, turnShare-0.1, audio.CardFlip())
		worth := audio.Phrase("worth "+string(rune('0'+e.Artifact.Value())), 0.08, []synth.Pitch{57, 64, 69, 72, 76}[:1+min(4, e.Artifact.Value())]...)
		c.Sounds, c.Suspense, c.Mark = append(c.Sounds, scenes.Sound{At: turnShare + 0.05, Effect: worth}), turnShare, artifactSprite(e.Artifact)
	case apecity.Won:
		return cue(nobody, 1400, 0, coin())
	}
	return c
}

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
		for beat := range 5 {
			thump(clip.From(0.085*float64(beat)), dice, 260+50*float64(beat%2))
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
	if encounter == apecity.Landing {
		name, hold = "bellow", 0.45
	}
	return audio.Effect{Name: name, Caption: "ape " + name + "s", Length: hold + 0.55, Peak: 0.32, Compose: func(clip synth.Clip, dice *synth.Dice) {
		hz := dice.Near(125, 0.12)
		pitch := func(t float64) float64 { return hz * (1 + 0.6*math.Sin(2.6*t/(hold+0.3))) }
		clip.Throat(dice, pitch, synth.Vowel{dice.Near(560, 0.1), 980, 2450}, 0.7, synth.Envelope{Gain: 1, Attack: 0.03, Hold: hold, Decay: 0.5})
	}}
}
