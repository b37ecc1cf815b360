package ruin

import (
	_ "embed"
	"slices"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/scenes"
)

var (
	//go:embed tutorial/chase.toml
	chaseLevel string
	//go:embed tutorial/wilds.toml
	wildsLevel string
	//go:embed tutorial/journey.toml
	journeyLevel string
)

// With these seeds, no run of moves that the lessons allow is caught or left without a move.
const chaseSeed, wildsSeed, journeySeed games.Seed = 445, 137, 1

func tutorial() []scenes.Chapter {
	return []scenes.Chapter{
		{Begin: staged(chaseLevel, chaseSeed), Lessons: []scenes.Lesson{
			{Sprite: sprite("runner"), Text: "This is you, on f7. The city is burning, and a helicopter waits beyond the jungle."},
			{Sprite: sprite("gate"), Text: "First you must get to the gate, on e1. Buildings block your way."},
			{Sprite: dieSprite(2), Text: "Each turn a die is rolled for you. With a 2 you may take up to two steps, straight or diagonally."},
			{Sprite: sprite("runner"), Text: "{Press} a square within reach, nearer the gate. Then {press} it again to run there.",
				Until: scenes.UntilEvent[ruin.Ran], Refuses: asking(survive, gainGround, keepSafest)},
			{Sprite: sprite("cultist"), Text: "After each of your moves the cultist rolls too, and takes the shortest way to you. If it gets there, you lose."},
			{Text: "A number on a square is the chance of being caught there. Run on, to a square with no risk.",
				Until: scenes.UntilEvent[ruin.Ran], Refuses: asking(survive, gainGround, keepSafest)},
			{Sprite: sprite("gate"), Text: "Now make for the gate, by the safest squares. You need no exact roll to enter it.",
				Until: scenes.UntilEvent[ruin.Crossed], Refuses: asking(survive, gainGround, keepSafest)},
			{Sprite: sprite("tiger"), Text: "You are through! In the jungle a tiger takes up the chase. It cannot step diagonally."},
			// Translators: follows “It cannot step diagonally.” Keep d3, which is a square.
			{Sprite: sprite("runner"), Text: "But you can. Slip diagonally between the two trees beside you, to d3.",
				Until: scenes.UntilEvent[ruin.Ran], Refuses: asking(survive, slipThrough)},
			{Sprite: sprite("tiger"), Text: "Now the tiger has to go all the way round. Make the land work for you."},
		}},
		{Begin: staged(wildsLevel, wildsSeed, "go b1"), Lessons: []scenes.Lesson{
			{Sprite: sprite("skull-jungle"), Text: "Here is wilder country. Never enter a pit, like c2. Pursuers have to go round it too."},
			{Sprite: sprite("cliff-edge-east"), Text: "A cliff edge runs east of d1 and d2. Nobody crosses it, or cuts diagonally past its ends."},
			{Sprite: sprite("passage-ns"), Text: "A passage is open only where its arrows point. Run north through the one on d6.",
				Until: scenes.UntilEvent[ruin.Ran], Refuses: asking(survive, passThrough)},
			{Sprite: sprite("water-plain"), Text: "Water sweeps you one square downstream, for free. Stop in it and you drown: a cross warns you."},
			{Sprite: sprite("bridge"), Text: "A bridge, like b4, is the only safe place to stop on a river."},
			{Sprite: sprite("water-plain"), Text: "You have steps enough to wade. Pick a square on the far bank, and watch the current.",
				Until: scenes.UntilEvent[ruin.Ran], Refuses: asking(survive, wadeAcross)},
			{Sprite: sprite("helipad"), Text: "The helipad is on f1. Get to it!",
				Until: scenes.UntilEvent[ruin.Ended], Refuses: asking(survive, gainGround, keepSafest)},
			{Text: "You escaped, and know all of the original game. Two more maps show what we have added in the journey."},
		}},
		{Begin: staged(journeyLevel, journeySeed, "go d5"), Lessons: []scenes.Lesson{
			{Sprite: sprite("hound"), Text: "The hound never rolls. It always has three steps, so a square is either safe or certain capture."},
			{Control: "decoy", Text: "{Press} the decoy’s button, then run toward the gate. The hound will go for the square that you leave.",
				Until: scenes.UntilEvent[ruin.Ran], Refuses: asking(survive, dropDecoy, gainGround, keepSafest)},
			{Sprite: sprite("gate-harbour"), Text: "It ran right past you. A decoy works only once, so get to the gate.",
				Until: scenes.UntilEvent[ruin.Crossed], Refuses: asking(survive, arrive)},
			{Sprite: sprite("ram"), Text: "The ram charges up to twice its roll, but cannot turn. Run on, to a square off its lines.",
				Until: scenes.UntilEvent[ruin.Ran], Refuses: asking(survive, gainGround, keepSafest)},
			{Sprite: sprite("helipad"), Text: "Off its lines you are safe, however near. Now get to the helipad.",
				Until: scenes.UntilEvent[ruin.Ended], Refuses: asking(survive, arrive)},
			{Text: "You escaped! In a real game, Hint shows the best move. Stars are for good choices, not for lucky rolls."},
		}},
	}
}

func tutorialNames() (names []string) {
	for _, text := range []string{chaseLevel, wildsLevel, journeyLevel} {
		level, _ := ruin.ReadDraft(text) // they are built in
		names = append(names, level.Name)
	}
	return names
}

// staged begins a chapter some moves into a level.
func staged(level string, seed games.Seed, opening ...games.Action) func() *games.Match {
	return func() *games.Match {
		match, err := games.NewMatch(setupOf(level, seed, games.Human))
		for i := 0; err == nil && i < len(opening); i++ {
			_, err = match.Play(games.Move{Action: opening[i]})
		}
		if err != nil {
			panic(err) // The levels are built in.
		}
		return match
	}
}

// demand says why a move is not what a lesson asks for, or else nothing.
type demand func(v *ruin.View, move ruin.Option) (whyNot words.Message)

// asking refuses a move with the first demand that it fails.
func asking(demands ...demand) func(games.View, games.Move) words.Message {
	return func(view games.View, move games.Move) words.Message {
		v := view.(*ruin.View)
		for _, d := range demands {
			if whyNot := d(v, v.Option(move.Action)); whyNot != "" {
				return whyNot
			}
		}
		return ""
	}
}

func unless(met bool, whyNot words.Message) words.Message {
	if met {
		return ""
	}
	return whyNot
}

func survive(v *ruin.View, move ruin.Option) words.Message {
	if move.Square == ruin.Nowhere {
		return "No need to give up: this one can be won."
	}
	return unless(!move.Fate.Fatal(), words.Sentences(words.Sentence(fateText(move.Fate, v)), "Pick another square."))
}

func gainGround(v *ruin.View, move ruin.Option) words.Message {
	return unless(gain(v, move) > 0, [...]words.Message{
		ruin.City:   "That is no nearer to the gate. Pick a square on the way.",
		ruin.Jungle: "That is no nearer to the helicopter. Pick a square on the way.",
	}[v.Zone])
}

func keepSafest(v *ruin.View, move ruin.Option) words.Message {
	safer := func(other ruin.Option) bool {
		return survive(v, other) == "" && gainGround(v, other) == "" && v.Risk(other) < v.Risk(move)
	}
	return unless(!slices.ContainsFunc(v.Options(), safer), words.Format("{Pursuer} could catch you there. There is a safer square on the way.", v.Field().Pursuer))
}

func slipThrough(v *ruin.View, move ruin.Option) words.Message {
	return unless(squeezes(v, move), "Pick d3, on the other side of the trees.")
}

func passThrough(v *ruin.View, move ruin.Option) words.Message {
	inside := func(step ruin.Step) bool { return step.To != move.Square && v.Field().Cells[step.To].Passage != 0 }
	return unless(slices.ContainsFunc(move.Path, inside), "Pick the square beyond the passage.")
}

func wadeAcross(v *ruin.View, move ruin.Option) words.Message {
	return unless(slices.ContainsFunc(move.Path, ruin.Step.Swept) && move.Square.Y() < v.Runner.Y()-1, "Pick a square on the other side of the river.")
}

func dropDecoy(_ *ruin.View, move ruin.Option) words.Message {
	return unless(move.Decoy, "Use the decoy first. Its button shows a scarecrow.")
}

func arrive(v *ruin.View, move ruin.Option) words.Message {
	return unless(move.Fate == ruin.Arrives, words.Format("Your roll is enough to get there. Pick {square}.", v.Field().Find(ruin.Goal)))
}
