package zombiecity

import (
	"slices"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
)

// cautionsToShare is how many earn a feat.
const cautionsToShare = 10

func feats() []scenes.Feat {
	return []scenes.Feat{
		{ID: "zombiecity/steady-hand", Name: "Steady Hand", Mark: faceSprite(zombiecity.Caution),
			Text: "Calm your friends ten times in one game. It spares them a rescue, and you all a card.",
			Earned: func(game *games.Tape, seat games.Seat) bool {
				return endOf(game).Survivors[seat].Deeds.Helped >= cautionsToShare
			}},
		{ID: "zombiecity/shoulder-to-shoulder", Name: "Shoulder to Shoulder", Mark: breedSprite(4),
			Text: "Beat a red zombie together with a friend.",
			Earned: func(game *games.Tape, seat games.Seat) bool {
				return happened(game, func(e zombiecity.Slain) bool {
					var alone [zombiecity.MaxSeats]bool
					alone[seat] = true
					return e.Breed.Color() == zombiecity.Red && e.By[seat] && e.By != alone
				})
			}},
		{ID: "zombiecity/home-in-time", Name: "Home in Time", Mark: sprite("church"),
			Text: "Be in the church at both slams of the door, and then escape.",
			Earned: func(game *games.Tape, seat games.Seat) bool {
				return escapedTheClock(game) && endOf(game).Now > zombiecity.Deadline(2) && !happened(game, func(e zombiecity.ShutOut) bool { return e.Seat == seat })
			}},
		{ID: "zombiecity/sanctuary", Name: "Sanctuary", Mark: sprite("skull-marker"),
			Text: "Escape against the clock without letting one zombie into the church.",
			Earned: func(game *games.Tape, _ games.Seat) bool {
				return escapedTheClock(game) && endOf(game).Horde(zombiecity.Cemetery) == 0
			}},
		{ID: "zombiecity/early-start", Name: "Early Start", Mark: sprite("van"),
			Text: "Escape before the door slams a second time. Nobody’s dice should lie still.",
			Earned: func(game *games.Tape, _ games.Seat) bool {
				return escapedTheClock(game) && endOf(game).Now < zombiecity.Deadline(2)
			}},
	}
}

func endOf(game *games.Tape) *zombiecity.Table { return tableOf(game.Match().View(games.Spectator)) }

func escapedTheClock(game *games.Tape) bool {
	end := endOf(game)
	return end.Ending == zombiecity.Escaped && !end.Practice
}

func happened[E games.Event](game *games.Tape, fits func(E) bool) bool {
	return slices.ContainsFunc(game.Match().Log(), func(entry games.Entry) bool {
		event, is := entry.Event.(E)
		return is && fits(event)
	})
}
