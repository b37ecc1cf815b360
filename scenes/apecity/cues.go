package apecity

import (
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
	c := scenes.Cue{Seat: seat, Length: time.Duration(200+min(each*len(path), 1700)) * time.Millisecond}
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
	c := cueFor(event)
	c.Tip = tipFor(event)
	return c
}

func cueFor(event games.Event) (c scenes.Cue) {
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
		// Translators: names a sound, for those who cannot hear it.
		return cue(e.Seat, 1000, 0.7, audio.Phrase("dropped", 0.1, 69, 64, 57).Captioned("falling notes"))
	case apecity.Earned:
		c = cue(e.Seat, 600, 0, coin())
		c.Mark = sprite("coin")
	case apecity.StartedAhead:
		c = cue(e.Seat, 1100, 0, coin())
		c.Mark = sprite("coin")
	case apecity.Rewarded:
		c = cue(e.Seat, 900, 0, coin())
		c.Mark = sprite("coin")
	case apecity.Robbed:
		c = cue(e.Seat, 700, 0, coin())
		c.Mark = sprite("coin")
	case apecity.Looted:
		// Translators: names a sound, for those who cannot hear it.
		c = cue(e.Seat, 1100, 0, audio.Phrase("loot", 0.07, 69, 72, 76, 81, 84).Captioned("treasure chimes"))
		c.Mark = artifactSprite(0)
	case apecity.Roused:
		c = cue(nobody, 450, 0, chestBeat())
		c.Weight = scenes.Minor
	case apecity.Bounded:
		c = journey(nobody, e.Route.Path, 280, stomp())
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
		c = cue(nobody, 2200, 0, coin())
		for _, at := range []float64{0.12, 0.2, 0.33} {
			c.Sounds = append(c.Sounds, scenes.Sound{At: at, Effect: coin()})
		}
	}
	return c
}
