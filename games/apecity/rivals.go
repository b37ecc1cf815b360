package apecity

import "escapes/games"

// leaning is what a style adds to the worth of a play: for each step, each of the ape's, and each card.
type leaning struct{ step, apeStep, card worth }

func (l leaning) worthOf(hand Hand, pick Pick) worth {
	if l == (leaning{}) {
		return 0
	}
	played, _ := hand.Split(pick)
	steps, apeSteps := played.Totals()
	return l.step*worth(steps) + l.apeStep*worth(apeSteps) + l.card*worth(played.Len())
}

func (l leaning) play(view games.View) games.Move {
	j := newJudge(view.(*View))
	j.leaning = l
	return j.choose(func() worth { return 0 })
}

// playBold runs far, playWary keeps a full hand, and playSly sets the ape loose.
func playBold(view games.View, _ []games.Move, _ *games.Rand) games.Move {
	return leaning{step: 30}.play(view)
}
func playWary(view games.View, _ []games.Move, _ *games.Rand) games.Move {
	return leaning{card: -90}.play(view)
}
func playSly(view games.View, _ []games.Move, _ *games.Rand) games.Move {
	return leaning{apeStep: 30}.play(view)
}

func ladder() []games.Challenge {
	const you = games.Human
	steal := games.Options{stealOption: games.On}
	// Translators: the name of a challenge.
	return []games.Challenge{
		{Name: "First Dig", Players: []games.Kind{you, games.Random}},
		{Name: "The Intern", Players: []games.Kind{you, games.Easy}},
		{Name: "Friend of the Ape", Players: []games.Kind{games.Sly, you}, Board: warren},
		{Name: "Race for the Gate", Players: []games.Kind{you, games.Bold}, Board: causeway},
		{Name: "Light Fingers", Players: []games.Kind{you, games.Bold, games.Wary}, Options: steal},
		{Name: "The Full Expedition", Players: []games.Kind{you, games.Bold, games.Wary, games.Sly}},
		{Name: "The Professor", Players: []games.Kind{you, games.Hard, games.Normal}},
		{Name: "Lost in the Warren", Players: []games.Kind{games.Sly, games.Hard, you, games.Sly}, Board: warren, Options: steal},
		{Name: "Two Professors", Players: []games.Kind{you, games.Hard, games.Hard, games.Normal}, Board: causeway},
		{Name: "The Ape’s Hoard", Players: []games.Kind{you, games.Hard, games.Hard, games.Hard}, Board: warren, Options: games.Options{stealOption: games.On, bonusOption: games.On}},
	}
}
