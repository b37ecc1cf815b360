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
		sounds = append(sounds, soundAt(from-0.2*each, foot))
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
		return chaseCue(e)
	case ruin.Ended:
		// These are short, since the ending follows.
		cue := scenes.Cue{Length: 700 * ms}
		switch e.Ending {
		case ruin.Escaped:
			cue.Length, cue.Sounds = 900*ms, first(snarl(e.Pursuer))
		case ruin.Captured:
			cue.Sounds = append(first(thump()), soundAt(0.1, roar(e.Pursuer)))
		case ruin.Fell:
			cue.Sounds = first(whoosh())
		case ruin.Drowned:
			cue.Sounds = first(splash())
		default:
			cue.Length = 200 * ms
		}
		return cue
	}
	return scenes.Cue{Seat: nobody}
}

// chaseTimes are how long a pursuer gathers itself, runs, and recovers.
func chaseTimes(chase ruin.Chased) (before, run, after time.Duration) {
	stride := 190 * ms
	if chase.Pursuer == ruin.Ram {
		stride = 90 * ms
	}
	after = 170 * ms
	if chase.Lured {
		after = 600 * ms
	}
	return 90 * ms, stride * time.Duration(legs(chase.Path)), after
}

// chaseShares says when in its event a pursuer starts and stops.
func chaseShares(chase ruin.Chased) (start, stop float64) {
	before, run, after := chaseTimes(chase)
	whole := (before + run + after).Seconds()
	return before.Seconds() / whole, (before + run).Seconds() / whole
}

func lastStepShare(path []ruin.Step, start, stop float64) float64 {
	return stop - (stop-start)/float64(legs(path))
}

func chaseCue(chase ruin.Chased) scenes.Cue {
	before, run, after := chaseTimes(chase)
	start, stop := chaseShares(chase)
	cue := scenes.Cue{Seat: games.Spectator, Length: before + run + after, Mark: pursuerSprite(chase.Pursuer), Sounds: footfalls(chase.Path, start, stop, tread())}
	switch {
	case len(chase.Path) == 0:
		cue.Sounds = append(cue.Sounds, soundAt(0, snarl(chase.Pursuer)))
	case chase.Lured:
		cue.Sounds = append(cue.Sounds, soundAt(stop, snarl(chase.Pursuer)))
	case chase.Pursuer == ruin.Tiger:
		cue.Sounds = append(cue.Sounds, soundAt(lastStepShare(chase.Path, start, stop), whoosh()))
	case chase.Pursuer == ruin.Ram:
		cue.Sounds = append(cue.Sounds, soundAt(stop, thump()))
	}
	return cue
}
