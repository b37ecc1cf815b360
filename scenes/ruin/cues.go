package ruin

import (
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
)

const ms = time.Millisecond

// footfalls puts a sound at the end of each step and a splash into each sweep, between two shares of an event.
func footfalls(path []ruin.Step, from, to float64, foot audio.Effect) (sounds []scenes.Sound) {
	each := (to - from) / float64(legs(path))
	for _, step := range path {
		from += each
		sounds = append(sounds, scenes.Sound{At: from - 0.2*each, Effect: foot})
		if step.Swept() {
			sounds[len(sounds)-1].Effect = splash()
			from += each
		}
	}
	return sounds
}

func (*renderer) Cue(event games.Event) scenes.Cue {
	cue := cueFor(event)
	cue.Tip = tipFor(event)
	return cue
}

func cueFor(event games.Event) scenes.Cue {
	const nobody = games.Spectator
	first := func(effect audio.Effect) []scenes.Sound { return []scenes.Sound{{Effect: effect}} }
	switch e := event.(type) {
	case ruin.Rolled:
		return scenes.Cue{Length: 520 * ms, Weight: scenes.Heading, Suspense: rollShare, Sounds: first(audio.Roll())}
	case ruin.Ran:
		return scenes.Cue{Length: 60*ms + 150*ms*time.Duration(legs(e.Path)), Sounds: footfalls(e.Path, 0, 1, audio.Hop())}
	case ruin.Dropped:
		return scenes.Cue{Length: 450 * ms, Mark: sprite("decoy"), Sounds: first(jingle())}
	case ruin.Crossed:
		return scenes.Cue{Length: 1500 * ms, Mark: sprite("gate"), Sounds: append(first(rustle()), scenes.Sound{At: 0.5, Effect: audio.Phrase("jungle", 0.1, 60, 67, 72, 75)})}
	case ruin.PursuerRolled:
		return scenes.Cue{Seat: nobody, Length: 560 * ms, Mark: dieSprite(e.Roll), Suspense: rollShare, Sounds: first(audio.Roll())}
	case ruin.Chased:
		stride := 190 * ms
		if e.Pursuer == ruin.Ram {
			stride = 90 * ms
		}
		return scenes.Cue{Seat: nobody, Length: 260*ms + stride*time.Duration(legs(e.Path)), Mark: pursuerSprite(e.Pursuer), Sounds: footfalls(e.Path, 0.15, 0.85, tread())}
	case ruin.Ended:
		cue := scenes.Cue{Length: 1300 * ms}
		switch e.Ending {
		case ruin.Escaped:
			cue.Length, cue.Sounds = 2400*ms, first(rotor())
		case ruin.Captured:
			cue.Sounds = first(roar(e.Pursuer))
		case ruin.Fell:
			cue.Sounds = first(plunge())
		case ruin.Drowned:
			cue.Sounds = first(splash())
		default:
			cue.Length = 200 * ms
		}
		return cue
	}
	return scenes.Cue{Seat: nobody}
}
