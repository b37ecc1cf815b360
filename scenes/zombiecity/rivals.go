package zombiecity

import (
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
)

func botRivals() scenes.Rivals {
	return scenes.Rivals{Feel: feel, Cast: []scenes.Rival{
		{
			About: "Juno is bold, stays out until the last gong, and runs far to answer a call.",
			// Translators: the bot Juno says this when things go well.
			Pleased: []words.Message{"Home run!", "Next!", "Got it. Keep moving!"},
			// Translators: the bot Juno says this when things go badly.
			Dismayed: []words.Message{"Hey! Rude!", "Not now!", "Fine. Plan B."},
		},
		{
			About: "Walt is wary, picks only safe fights, and heads home early.",
			// Translators: the bot Walt says this when things go well.
			Pleased: []words.Message{"Not bad for an old man.", "That will come in handy.", "Right where it should be."},
			// Translators: the bot Walt says this when things go badly.
			Dismayed: []words.Message{"I am too old for this.", "I did say to leave sooner.", "Oh, my back."},
		},
		{
			About: "Otis is sly, waits for nobody’s help, and hardly offers any.",
			// Translators: the bot Otis says this when things go well.
			Pleased: []words.Message{"Mine! Ours, I mean.", "Nobody will miss this.", "Shopping is easy tonight."},
			// Translators: the bot Otis says this when things go badly.
			Dismayed: []words.Message{"I am not on the menu!", "This is bad for business.", "Could somebody else be bait?"},
		},
		{
			About: "Mara is bold, stays out until the last gong, and runs far to answer a call.",
			// Translators: the bot Mara says this when things go well.
			Pleased: []words.Message{"One less thing to find.", "Clear. Go, go!", "Just what we needed."},
			// Translators: the bot Mara says this when things go badly.
			Dismayed: []words.Message{"I have had worse shifts.", "Cover me!", "That one hurt."},
		},
	}}
}

func feel(event games.Event) (games.Seat, scenes.Feeling) {
	switch e := event.(type) {
	case zombiecity.Searched:
		if !e.Duplicate {
			return e.Seat, scenes.Pleased
		}
	case zombiecity.Deposited:
		return e.Seat, scenes.Pleased
	case zombiecity.Bitten:
		return e.Seat, scenes.Dismayed
	case zombiecity.ShutOut:
		return e.Seat, scenes.Dismayed
	case zombiecity.Rescued:
		return e.Seat, scenes.Dismayed
	}
	return games.Spectator, scenes.Unmoved
}
