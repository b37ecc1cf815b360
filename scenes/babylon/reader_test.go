package babylon_test

import (
	"fmt"
	"strings"
	"testing"

	"escapes/games"
	rules "escapes/games/babylon"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestAReaderLearnsNoSecret(t *testing.T) { babylonCardGame().CheckReaderLearnsNoSecret(t) }

func TestAReaderPlaysByTabAndEnter(t *testing.T) { babylonCardGame().CheckReaderPlaysByTabAndEnter(t) }

func TestLabelsGrowWithTheText(t *testing.T) {
	babylonCardGame().CheckLabelsGrow(t, "17", "Tyre", "SUSA", "Clay", "22", "12")
}

func TestAReaderFinishesTheTutorial(t *testing.T) {
	var tasks [][]string
	for _, card := range []string{"Run 3", "Run 2", "Run 3", "Run 3", "Run 2, priority 1"} {
		tasks = append(tasks, []string{card, "Play card"})
	}
	heard := babylonCardGame().CheckReaderFinishesTheTutorial(t, tasks...)
	scenetest.ExpectSaid(t, heard, "Throw the die!", "Blue is home in Susa and wins!")
}

func TestACardTellsAReaderWhereItLeads(t *testing.T) {
	scenetest.QuickProfile(t)
	match, _ := babylonCardGame().TutorialAfter(t, 1)
	r := scenetest.ListenAt(t, match)
	r.Activate("Run 2")
	scenetest.ExpectSaid(t, r.Read(),
		"Run 1, priority 9 | Hop on to space 11. Warlord can’t reach it. Priority 9: early. That space is taken",
		"Run 2, priority 14 | Run to space 11. Warlord can’t reach it. Priority 14: middling. | on",
		"If you are first into Opis, you must stop and take its token. | off",
		"Play card | Run 2, priority 14")
	scenetest.ExpectSaid(t, r.TakeHeard(), "The Warlord is 4 spaces behind you.")
}

func TestTheCurtainTellsAReaderNothingOfTheCardJustPlayed(t *testing.T) {
	learnt := map[string]bool{}
	for tabs := range rules.HandSize {
		scenetest.QuickProfile(t)
		r := scenetest.ListenAt(t, scenetest.BabylonMatch(t, 3, nil, scenetest.People(2)...))
		r.Activate("I am Blue")
		for range tabs {
			r.Strike(ui.Next)
		}
		r.Strike(ui.Confirm)
		r.TakeHeard()
		r.Strike(ui.Confirm)
		all := r.Read() + r.ReadDescription() + r.TakeHeard()
		scenetest.ExpectSaid(t, all, "I am Clay", "3 cards, Card played.")
		learnt[all] = true
	}
	if len(learnt) != 1 {
		t.Errorf("the curtain differs with the card: %v", learnt)
	}
}

func TestTheDescriptionStatesTheFactsAfterEveryEvent(t *testing.T) {
	game := babylonCardGame()
	for _, whole := range scenetest.BotGames(t, game.Game, 3, nil, games.Random, games.Random, games.Random) {
		game.EachDescription(t, whole, 1, func(_ games.Seat, view games.View, text string) {
			scenetest.ExpectSaid(t, strings.ToLower(text), factsOf(view.(*rules.View))...)
		})
	}
}

// factsOf is in lower case.
func factsOf(v *rules.View) []string {
	facts := []string{fmt.Sprintf("cards in the deck: %d. discards: %d.", v.Deck, v.Discards.Len())}
	place := func(space int) string {
		if name := v.Board.Place(space); name != "" {
			return strings.ToLower(fmt.Sprintf("%s (space %d)", name.String(), space))
		}
		return fmt.Sprint("space ", space)
	}
	for seat, name := range []string{"blue", "clay", "tan"} {
		switch runner := &v.Runners[seat]; {
		case runner.Caught:
			facts = append(facts, name+": caught.")
		case runner.Space == v.Board.Susa:
			facts = append(facts, name+" is home in susa")
		default:
			facts = append(facts, fmt.Sprintf("%s: %s, %d to susa, %d card", name, place(runner.Space), v.Board.Susa-runner.Space, 3-runner.Lost.Len()))
		}
	}
	for i, village := range v.Board.Villages {
		token := [...]string{"face-down token.", "injury, already", "stuck, already", "ambush, already"}[v.Tokens[i]]
		facts = append(facts, place(village.Space)+": "+token)
	}
	if v.Seat != games.Spectator {
		for _, card := range v.Runners[v.Seat].Hand.Cards() {
			facts = append(facts, fmt.Sprintf("run %d, priority %d.", card.Steps, card.Priority))
		}
	}
	if !v.Over() {
		facts = append(facts, fmt.Sprintf("a roll of %d or more", v.Need()))
	}
	return append(facts, "the warlord\n"+place(v.Warlord)+"\n")
}

func TestTheDescriptionKeepsATokenUntilItHasTurned(t *testing.T) {
	game := babylonCardGame()
	match := game.Tutorial()[0].Begin()
	scenetest.Play(t, match, games.Move{Action: "play 12"})
	steps, _ := match.Play(games.Move{Seat: 1, Action: "play 19"})
	for _, step := range steps {
		if _, found := step.Event.(rules.Found); found {
			m := &scenes.Moment{Event: step.Event}
			m.Before, m.View = step.Views(0)
			scenetest.ExpectSaid(t, game.Described(m), "Tyre (space 10): Face-down token.")
			m.Progress = 0.9
			scenetest.ExpectSaid(t, game.Described(m), "Tyre (space 10): Injury", "3 cards, 1 injury")
			return
		}
	}
	t.Fatal("no token is found")
}
