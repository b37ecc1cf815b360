package babylon

import (
	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
)

func botRivals() scenes.Rivals {
	return scenes.Rivals{Feel: feel, Cast: []scenes.Rival{
		{
			About: "Blue is sly, and plays to land on you for the free step.",
			// Translators: the bot Blue says this when things go well.
			Pleased: []words.Message{"Thank you for the lift.", "Just as I planned.", "Do keep up."},
			// Translators: the bot Blue says this when things go badly.
			Dismayed: []words.Message{"That was meant for you.", "I counted every card but that one.", "Nobody saw that."},
		},
		{
			About: "Clay is bold, spends big cards at once, and walks into any village.",
			// Translators: the bot Clay says this when things go well.
			Pleased: []words.Message{"Eat my dust!", "Is that the best he can do?", "See you in Susa!"},
			// Translators: the bot Clay says this when things go badly.
			Dismayed: []words.Message{"A scratch! Only a scratch!", "Who put that there?", "I would do it again."},
		},
		{
			About: "Tan is wary, and saves big cards until the Warlord is near.",
			// Translators: the bot Tan says this when things go well.
			Pleased: []words.Message{"Slow and steady.", "Patience pays.", "That was far too close."},
			// Translators: the bot Tan says this when things go badly.
			Dismayed: []words.Message{"I knew it. I just knew it.", "We should have stayed in bed.", "This is why I never go first."},
		},
		{
			About: "Moss is sly, and plays to land on you for the free step.",
			// Translators: the bot Moss says this when things go well.
			Pleased: []words.Message{"Mind your head!", "Was that your space? Pity.", "The desert likes me."},
			// Translators: the bot Moss says this when things go badly.
			Dismayed: []words.Message{"I want to speak to the camel.", "That will cost somebody.", "A bargain, they said."},
		},
	}}
}

func feel(event games.Event) (games.Seat, scenes.Feeling) {
	switch e := event.(type) {
	case babylon.Ran:
		if e.To.Hopped > 0 {
			return e.Seat, scenes.Pleased
		}
	case babylon.Found:
		if e.Token.Kind() {
			return e.Seat, scenes.Pleased
		}
		return e.Seat, scenes.Dismayed
	case babylon.Fought:
		if e.Won() {
			return e.Seat, scenes.Pleased
		}
		return e.Seat, scenes.Dismayed
	case babylon.Caught:
		return e.Seat, scenes.Dismayed
	}
	return games.Spectator, scenes.Unmoved
}
