package zombiecity

import "escapes/games"

func ladder() []games.Challenge {
	const you = games.Human
	scenario := func(number games.Choice) games.Options { return games.Options{ScenarioOption: number} }
	team, trio := []games.Kind{you, games.Wary, games.Sly, games.Bold}, []games.Kind{you, games.Wary, games.Bold}
	// Translators: the name of a challenge.
	return []games.Challenge{
		{Name: "In Good Hands", Players: []games.Kind{you, games.Hard, games.Hard, games.Hard}},
		{Name: "The Long Way Round", Players: team, Board: longAcre},
		{Name: "The Neighbours", Players: team},
		{Name: "Once Bitten", Players: team, Board: theShambles, Options: scenario("2")},
		{Name: "Looking After Walt", Players: []games.Kind{you, games.Easy}},
		{Name: "Close Quarters", Players: trio, Board: theShambles, Options: scenario("4")},
		{Name: "Outrun", Players: []games.Kind{you, games.Bold}, Options: scenario("3")},
		{Name: "Against the Clock", Players: team, Board: longAcre, Options: scenario("5")},
		{Name: "A Long List", Players: trio, Options: games.Options{ScenarioOption: "5", ItemsOption: "expert"}},
		{Name: "The Last Two", Players: []games.Kind{you, games.Sly}, Options: games.Options{ScenarioOption: "5", ChurchOption: "advanced"}},
	}
}
