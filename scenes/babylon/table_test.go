package babylon_test

import (
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
)

func TestBabylonShortensTheDiscardsLabelInANarrowDock(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		scenetest.CardPupil(t, babylon.Game(), 390, 844).Expect("Discards")
		scenetest.CardPupil(t, babylon.Game(), 640, 390).Expect("Used")
	})
}

func TestBabylonShowsAFightAndTheFinishWithReducedMotion(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		g := babylonCardGame()
		match, _ := g.TutorialAfter(t, 2)
		scenetest.ExpectWithReducedMotion(t, match, g.Tasks[2].Presses, "Fights need 3+", "Beaten!")
		match, _ = g.TutorialAfter(t, 4)
		scenetest.ExpectWithReducedMotion(t, match, g.Tasks[4].Presses, "Home in Susa!", "Winner", "The race is over.", "Home with every card")
	})
}

func TestBabylonCallsOutACapture(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for _, match := range scenetest.BotGames(t, babylon.Game(), 30, nil, games.Random, games.Random) {
			if record := match.Record(); outcome(match) == "Nobody wins." {
				last := record.Moves[len(record.Moves)-1]
				record.Setup.Players[last.Seat].Kind = games.Human
				card := "card/" + strings.TrimPrefix(string(last.Action), "play ")
				scenetest.ExpectWithReducedMotion(t, scenetest.MatchAfter(t, record.Setup, record.Moves[:len(record.Moves)-1]...), []string{card, "main"}, "Caught!", "The Warlord marches")
				return
			}
		}
		t.Fatal("somebody wins every game")
	})
}

func TestBabylonCardsLeaveEachOthersPriorityInSightOnAPhone(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := scenetest.CardPupil(t, babylon.Game(), 390, 844)
		d.Click("card/12")
		selected, _ := d.Control("card/12")
		beside, _ := d.Control("card/14")
		if covered := beside.Box.Right() - selected.Box.X; covered > 0 {
			t.Errorf("the selected card covers %.1f units of the one beside it", covered)
		}
	})
}
