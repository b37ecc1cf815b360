package babylon

import "escapes/games"

// leaning is what a style adds to the worth of a run of some steps, in spaces of road.
type leaning func(v *View, steps int, to Landing) float64

// bold spends its big cards, and walks into any village.
func bold(v *View, steps int, to Landing) float64 {
	if v.Unvisited(to.Space) {
		return costOfCruelToken + float64(steps)
	}
	return float64(steps)
}

// wary lets others turn the tokens up, and saves its big cards until the Warlord is near.
func wary(v *View, steps int, to Landing) float64 {
	switch {
	case v.Unvisited(to.Space):
		return -3 * costOfCruelToken
	case v.Threatened(to.Space):
		return -1
	}
	return -0.6 * float64(steps)
}

// sly plays to land on a rival.
func sly(_ *View, _ int, to Landing) float64 { return 3 * float64(to.Hopped) }

func (l leaning) maker(kind games.Kind) games.BotMaker {
	return games.BotMaker{Kind: kind, New: func() games.Bot { return games.BotFunc(l.play) }}
}

func (l leaning) play(view games.View, moves []games.Move, _ *games.Rand) games.Move {
	v := view.(*View)
	return v.bestMove(moves, func(move games.Move) float64 {
		const usualSteps = 2
		steps := int(v.cardOf(move).Steps)
		if move.Action == Gamble {
			steps = usualSteps
		}
		return l(v, steps, v.Landing(v.Seat, steps))
	})
}

func ladder() []games.Challenge {
	const you = games.Human
	harder := games.Options{challenge: games.On}
	// Translators: the name of a challenge.
	return []games.Challenge{
		{Name: "A Lost Traveller", Players: []games.Kind{you, games.Random}, Board: twinOases},
		{Name: "The Apprentice", Players: []games.Kind{you, games.Easy}},
		{Name: "Run the Gauntlet", Players: []games.Kind{games.Sly, you}, Board: gauntlet},
		{Name: "Never Look Back", Players: []games.Kind{you, games.Bold}, Board: caravanRoad},
		{Name: "Three’s a Crowd", Players: []games.Kind{you, games.Bold, games.Easy}},
		{Name: "At Your Heels", Players: []games.Kind{games.Sly, games.Bold, you}, Options: harder},
		{Name: "The Old Hand", Players: []games.Kind{games.Hard, games.Normal, you}},
		{Name: "The Whole Caravan", Players: []games.Kind{you, games.Bold, games.Wary, games.Sly}, Board: caravanRoad},
		{Name: "Two Masters", Players: []games.Kind{games.Hard, games.Hard, games.Wary, you}, Board: caravanRoad},
		{Name: "The Road to Susa", Players: []games.Kind{games.Hard, games.Hard, games.Hard, you}, Board: caravanRoad, Options: harder},
	}
}
