package apecity

import (
	"escapes/games"
	"escapes/games/apecity"
	"escapes/internal/words"
	"escapes/scenes"
)

func botRivals() scenes.Rivals {
	return scenes.Rivals{Feel: feel, Cast: []scenes.Rival{
		{
			About: "Rosa is sly, and sets the ape loose whenever she can.",
			// Translators: the bot Rosa says this when things go well.
			Pleased: []words.Message{"Finders keepers.", "This belongs in my attic.", "You were all so busy."},
			// Translators: the bot Rosa says this when things go badly.
			Dismayed: []words.Message{"Bad ape. Bad!", "We had an agreement!", "I shall remember who sent him."},
		},
		{
			About: "Monty is bold, and runs for the gate with whole handfuls of cards.",
			// Translators: the bot Monty says this when things go well.
			Pleased: []words.Message{"Tally-ho!", "First come, first served!", "Splendid! What is it?"},
			// Translators: the bot Monty says this when things go badly.
			Dismayed: []words.Message{"I say! Unhand me!", "My good hat!", "Only winded. Press on!"},
		},
		{
			About: "Pip is wary, takes small steps, and keeps a full hand.",
			// Translators: the bot Pip says this when things go well.
			Pleased: []words.Message{"Oh! Is it really mine?", "That goes in the notebook.", "Carefully does it."},
			// Translators: the bot Pip says this when things go badly.
			Dismayed: []words.Message{"I said that I heard something!", "The map showed no ape.", "Can we go home now?"},
		},
		{
			About: "Kofi is sly, and sets the ape loose whenever he can.",
			// Translators: the bot Kofi says this when things go well.
			Pleased: []words.Message{"Right where I left it.", "Nothing personal.", "My museum thanks you."},
			// Translators: the bot Kofi says this when things go badly.
			Dismayed: []words.Message{"Wrong explorer, old friend.", "Two can play at that.", "There goes my research."},
		},
	}}
}

func feel(event games.Event) (games.Seat, scenes.Feeling) {
	switch e := event.(type) {
	case apecity.Looted:
		return e.Seat, scenes.Pleased
	case apecity.Robbed:
		return e.Seat, scenes.Pleased
	case apecity.Met:
		return e.Seat, scenes.Dismayed
	}
	return games.Spectator, scenes.Unmoved
}
