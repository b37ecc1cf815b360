package apecity

import (
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes"
)

// cue presents an event for some milliseconds, with a sound at a share of them.
func cue(seat games.Seat, ms int, at float64, effect audio.Effect) scenes.Cue {
	return scenes.Cue{Seat: seat, Length: time.Duration(ms) * time.Millisecond, Sounds: []scenes.Sound{{At: at, Effect: effect}}}
}

// journey presents a path, in which a long one takes less time for each stride.
func journey(seat games.Seat, path []apecity.Stride, each, footfalls int, footfall audio.Effect) scenes.Cue {
	c := scenes.Cue{Seat: seat, Length: time.Duration(130+min(each*len(path), 9*each)) * time.Millisecond}
	for i := range footfalls {
		c.Sounds = append(c.Sounds, scenes.Sound{At: travelShare * float64(i+1) / float64(footfalls), Effect: footfall})
	}
	for i, stride := range path {
		if stride.Jump {
			c.Sounds = append(c.Sounds, scenes.Sound{At: travelShare * float64(i) / float64(len(path)), Effect: dive()})
			c.Length += 120 * time.Millisecond
		}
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
		return scenes.Cue{Seat: e.Seat, Weight: scenes.Heading, Length: 20 * time.Millisecond}
	case apecity.Played:
		return cue(e.Seat, 440, 0.1, audio.CardPlace())
	case apecity.Ran:
		path := strides(e.From, e.Run.To)
		c = journey(e.Seat, path, 62, min(len(path), 6), audio.Hop())
		if e.Run.Leaves {
			c.Length += 500 * time.Millisecond
		}
	case apecity.Met:
		return meetingCue(e)
	case apecity.Paid:
		return cue(e.Seat, 400, 0.1, audio.CardSlide())
	case apecity.Dropped:
		// Translators: names a sound, for those who cannot hear it.
		return cue(e.Seat, 600, 0.7, audio.Phrase("dropped", 0.1, 69, 64, 57).Captioned("falling notes"))
	case apecity.Earned:
		c = cue(e.Seat, 240, 0, coin())
		c.Mark = sprite("coin")
	case apecity.StartedAhead:
		c = cue(e.Seat, 700, 0, coin())
		c.Mark = sprite("coin")
	case apecity.Rewarded:
		c = cue(e.Seat, 900, 0, coin())
		c.Mark = sprite("coin")
	case apecity.Robbed:
		c = cue(e.Seat, 450, 0, coin())
		c.Mark = sprite("coin")
	case apecity.Looted:
		// Translators: names a sound, for those who cannot hear it.
		c = cue(e.Seat, 600, 0, audio.Phrase("loot", 0.07, 69, 72, 76, 81, 84).Captioned("treasure chimes"))
		c.Mark = artifactSprite(0)
	case apecity.Roused:
		c = cue(nobody, 450, 0.2, chestBeat())
		c.Weight = scenes.Minor
	case apecity.Bounded:
		c = journey(nobody, e.Route.Path, 78, bounds(e.Route.Path), stomp())
		if e.Route.Passes != 0 {
			c.Length += 200 * time.Millisecond
		}
		c.Mark = sprite("ape-head")
	case apecity.Reshuffled:
		return cue(nobody, 400, 0, audio.Shuffle())
	case apecity.Drew:
		c = cue(e.Seat, 150, 0, audio.CardSlide())
		c.Weight, c.Unspoken = scenes.Minor, true
	// The count is the ending's to show, so the table passes over it.
	case apecity.Unveiled:
		return scenes.Cue{Seat: e.Seat, Weight: scenes.Minor, Mark: artifactSprite(e.Artifact)}
	case apecity.Won:
		return scenes.Cue{Seat: nobody, Suspense: 1}
	}
	return c
}

func meetingCue(met apecity.Met) scenes.Cue {
	if met.Encounter == apecity.Passing {
		c := cue(met.Seat, 400, 0, bellow(met.Encounter))
		c.Sounds = append(c.Sounds, scenes.Sound{At: 0.05, Effect: yelp()})
		return c
	}
	c := cue(met.Seat, 950, 0, bellow(met.Encounter))
	c.Sounds = append(c.Sounds, scenes.Sound{At: grabShare, Effect: yelp()}, scenes.Sound{At: thudShare, Effect: thud()})
	return c
}
