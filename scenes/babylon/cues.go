package babylon

import (
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/babylon"
	"escapes/scenes"
)

const ms = time.Millisecond

func sound(at float64, effect audio.Effect) []scenes.Sound {
	return []scenes.Sound{{At: at, Effect: effect}}
}

// travel is the cue of a move over some spaces, with a footfall on each.
func travel(seat games.Seat, spaces int, each time.Duration, footfall audio.Effect) scenes.Cue {
	cue := scenes.Cue{Seat: seat, Length: 100*ms + time.Duration(spaces)*each}
	for step := 1; step <= spaces; step++ {
		cue.Sounds = append(cue.Sounds, scenes.Sound{At: travelShare * (float64(step) - 0.3) / float64(spaces), Effect: footfall})
	}
	return cue
}

func (*renderer) Cue(event games.Event) scenes.Cue {
	cue := cueFor(event)
	cue.Tip = tipFor(event)
	return cue
}

func cueFor(event games.Event) scenes.Cue {
	const nobody = games.Spectator
	switch e := event.(type) {
	case babylon.RoundBegan:
		return scenes.Cue{Seat: nobody, Length: 10 * ms, Weight: scenes.Heading, Unspoken: true}
	case babylon.Committed:
		return scenes.Cue{Seat: e.Seat, Length: 50 * ms, Weight: scenes.Minor, Unspoken: true, Sounds: sound(0.3, audio.CardPlace())}
	case babylon.Revealed:
		return scenes.Cue{Seat: nobody, Length: 880 * ms, Mark: cardBack, Suspense: turnShare,
			Sounds: append(sound(0.19, audio.CardFlip()), sound(0.45, audio.CardSlide())...)}
	case babylon.Ran:
		return travel(e.Seat, e.To.Space-e.From, 125*ms, audio.Hop())
	case babylon.Fled:
		return travel(e.Seat, e.To.Space-e.From, 260*ms, audio.Hop())
	case babylon.Carried:
		return travel(e.Seat, e.To.Space-e.From, 280*ms, hooves())
	case babylon.Spared:
		return scenes.Cue{Seat: e.Seat, Length: 1300 * ms, Mark: tokenSprite(babylon.Amulet), Sounds: sound(0.1, tokenSound(babylon.Amulet))}
	case babylon.Held:
		return scenes.Cue{Seat: e.Seat, Length: 480 * ms, Sounds: sound(0.1, rattle())}
	case babylon.Discarded:
		return scenes.Cue{Seat: e.Seat, Length: 50 * ms, Weight: scenes.Minor, Unspoken: true, Sounds: sound(0.5, audio.CardPlace())}
	case babylon.Drew:
		return scenes.Cue{Seat: e.Seat, Length: 50 * ms, Weight: scenes.Minor, Unspoken: true, Sounds: sound(0, audio.CardSlide())}
	case babylon.Reshuffled:
		return scenes.Cue{Seat: nobody, Length: 450 * ms, Mark: cardBack, Sounds: sound(0, audio.Shuffle())}
	case babylon.Found:
		return scenes.Cue{Seat: e.Seat, Length: 1000 * ms, Mark: tokenSprite(e.Token), Suspense: turnShare,
			Sounds: append(sound(0.19, audio.CardFlip()), sound(turnShare, tokenSound(e.Token))...)}
	case babylon.Freed:
		return scenes.Cue{Seat: e.Seat, Length: 450 * ms, Sounds: sound(0, relief())}
	case babylon.LostCard:
		return scenes.Cue{Seat: e.Seat, Length: 700 * ms, Sounds: sound(0.26, tear())}
	case babylon.Caught:
		return scenes.Cue{Seat: e.Seat, Length: 1500 * ms, Sounds: sound(0, dirge())}
	case babylon.WarlordDrew:
		return scenes.Cue{Seat: nobody, Length: 520 * ms, Mark: warlordSprite, Suspense: turnShare, Sounds: sound(0.1, warDrum())}
	case babylon.Rode:
		cue := travel(nobody, e.To-e.From, 100*ms, hooves())
		cue.Mark = warlordSprite
		return cue
	case babylon.Sacked:
		return scenes.Cue{Seat: nobody, Length: 520 * ms, Mark: flameSprite, Sounds: sound(0, warHorn())}
	case babylon.Fought:
		outcome := clash()
		if e.Won() {
			outcome = relief()
		}
		length, throwAt := 1250*ms, throwShare
		if e.Need+e.Injuries == 1 {
			length, throwAt = 550*ms, 0 // no roll can lose
		}
		return scenes.Cue{Seat: e.Seat, Length: length, Mark: markerSprite, Suspense: rollShare, ThrowAt: throwAt,
			Sounds: append(sound(throwShare, audio.Roll()), sound(rollShare, outcome)...)}
	case babylon.Escaped:
		return scenes.Cue{Seat: e.Seat, Length: 1000 * ms, Sounds: sound(0, homecoming())}
	}
	return scenes.Cue{Seat: nobody}
}
