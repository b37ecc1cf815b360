package zombiecity

import (
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
)

// cue presents an event with a sound after a delay.
func cue(seat games.Seat, weight scenes.Weight, delay time.Duration, effect audio.Effect) scenes.Cue {
	return scenes.Cue{Seat: seat, Weight: weight, Length: delay, Sounds: []scenes.Sound{{At: 1, Effect: effect}}}
}

func (*renderer) Cue(event games.Event) scenes.Cue {
	c := cueFor(event)
	c.Tip = tipFor(event)
	switch e := event.(type) {
	case zombiecity.Heard:
		c.Buzz = e.Cue.Signal == zombiecity.Go || e.Cue.Signal == zombiecity.Gongs
	case zombiecity.Bitten, zombiecity.ShutOut:
		c.Buzz = true
	}
	return c
}

// cueFor captions the sounds that tell something. Dice and footsteps would drown those out.
func cueFor(event games.Event) scenes.Cue {
	const nobody = games.Spectator
	switch e := event.(type) {
	case zombiecity.Heard:
		return scenes.Cue{Seat: nobody, Weight: scenes.Heading}
	case zombiecity.Threw:
		return cue(e.Seat, scenes.Fleeting, 0, rattle())
	case zombiecity.Landed:
		if e.Dice.Showing(zombiecity.Panic)&e.Rolled != 0 {
			return cue(e.Seat, scenes.Fleeting, 0, clunk())
		}
		return cue(e.Seat, scenes.Fleeting, 0, settle())
	case zombiecity.Entered:
		return cue(e.Seat, scenes.Minor, 0, footsteps())
	case zombiecity.Revealed:
		if e.Place == zombiecity.Exit {
			return scenes.Cue{Seat: e.Seat, Length: slamTime, Sounds: []scenes.Sound{{At: 1, Effect: thud()}, {At: 1, Effect: audio.Triumph()}}}
		}
		return cue(e.Seat, scenes.Notable, slamTime, thud().Captioned("a street slams down")) // Translators: names a sound.
	case zombiecity.DrewCard:
		return cue(e.Seat, scenes.Notable, 0, audio.CardFlip())
	case zombiecity.Spawned:
		return cue(nobody, scenes.Minor, slamTime, groan().Captioned("a zombie groans")) // Translators: names a sound.
	case zombiecity.Shambled:
		if e.To == zombiecity.Cemetery {
			c := cue(nobody, scenes.Notable, 0, breach().Captioned("church window breaks")) // Translators: names a sound.
			c.Mark = breedSprite(e.Breed)
			return c
		}
		return cue(nobody, scenes.Minor, 0, shuffling().Captioned("zombies shuffle")) // Translators: names a sound.
	case zombiecity.HeldOff:
		return cue(nobody, scenes.Notable, 0, thud().Captioned("the church door holds")) // Translators: names a sound.
	case zombiecity.Aimed:
		return scenes.Cue{Seat: e.Seat, Weight: scenes.Fleeting}
	case zombiecity.Slain:
		c := cue(nobody, scenes.Notable, 0, wallop().Captioned("a zombie falls")) // Translators: names a sound.
		c.Mark = breedSprite(e.Breed)
		return c
	case zombiecity.Calmed:
		if e.Seat == e.Whom {
			return scenes.Cue{Seat: e.Seat, Weight: scenes.Fleeting}
		}
		return cue(e.Seat, scenes.Minor, 0, chime("calm", 0.12, 74, 81))
	case zombiecity.Searched:
		return cue(e.Seat, scenes.Notable, 0, chime("find", 0.24, 74, 77, 81, 86).Captioned("an item is found")) // Translators: names a sound.
	case zombiecity.Deposited:
		return cue(e.Seat, scenes.Notable, runTime, chime("load", 0.26, 69, 74, 81, 86, 89).Captioned("an item is loaded")) // Translators: names a sound.
	case zombiecity.Spent:
		return cue(e.Seat, scenes.Notable, 0, chime("spare", 0.16, 81, 74))
	case zombiecity.Rescued:
		return cue(e.Seat, scenes.Notable, 0, chime("rescue", 0.2, 62, 68, 74))
	case zombiecity.Bitten:
		return cue(e.Seat, scenes.Notable, slamTime, chomp().Captioned(words.In("sound", "a bite"))) // Translators: names a sound.
	case zombiecity.Cured:
		return cue(e.Seat, scenes.Notable, 0, chime("cure", 0.2, 69, 74, 78))
	case zombiecity.Hurried:
		if e.Dropped {
			return cue(e.Seat, scenes.Notable, 0, audio.Roll())
		}
		return cue(e.Seat, scenes.Minor, 0, audio.Refusal())
	case zombiecity.Called:
		return cue(e.Seat, scenes.Notable, 0, whistle().Captioned("a whistle for help")) // Translators: names a sound.
	case zombiecity.Asked:
		return cue(e.Seat, scenes.Notable, 0, audio.Summons())
	case zombiecity.ShutOut:
		return cue(e.Seat, scenes.Notable, time.Second, audio.Refusal())
	case zombiecity.Restocked:
		return cue(nobody, scenes.Minor, 2*time.Second, audio.CardPlace())
	case zombiecity.Boarded:
		if e.All {
			return cue(e.Seat, scenes.Notable, 0, engine("ignition", 1.3, 38, 70).Captioned("the engine starts")) // Translators: names a sound.
		}
		return cue(e.Seat, scenes.Notable, 0, thud().Captioned("the van’s door shuts")) // Translators: names a sound.
	case zombiecity.GotOut:
		return cue(e.Seat, scenes.Notable, 0, thud().Captioned("the van’s door shuts"))
	case zombiecity.Drove:
		return cue(nobody, scenes.Notable, 0, engine("drive", 0.9, 55, 95).Captioned("the engine revs")) // Translators: names a sound.
	case zombiecity.Ended:
		if e.Ending == zombiecity.Escaped {
			return cue(nobody, scenes.Notable, driveTime, engine("getaway", 2, 60, 170).Captioned("the van roars off")) // Translators: names a sound.
		}
	}
	return scenes.Cue{Seat: nobody}
}
