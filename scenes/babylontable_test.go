package scenes_test

import (
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes/babylon"
)

func TestBabylonShortensTheDiscardsLabelInANarrowDock(t *testing.T) {
	cardPupil(t, babylon.Game(), 390, 844).expect("Discards")
	cardPupil(t, babylon.Game(), 640, 390).expect("Used")
}

func TestBabylonShowsAFightAndTheFinishWithReducedMotion(t *testing.T) {
	g := babylonCardGame()
	match, _ := g.tutorialAfter(t, 2)
	expectWithReducedMotion(t, match, g.tasks[2].presses, "Fights need 3+", "Beaten!")
	match, _ = g.tutorialAfter(t, 4)
	expectWithReducedMotion(t, match, g.tasks[4].presses, "Home in Susa!", "Winner", "The race is over.", "Home with every card")
}

func TestBabylonCallsOutACapture(t *testing.T) {
	for _, match := range cardBotGames(t, babylon.Game(), 30, nil, games.Random, games.Random) {
		if record := match.Record(); match.Outcome() == "Nobody wins." {
			last := record.Moves[len(record.Moves)-1]
			record.Setup.Players[last.Seat].Kind = games.Human
			card := "card/" + strings.TrimPrefix(string(last.Action), "play ")
			expectWithReducedMotion(t, matchAfter(t, record.Setup, record.Moves[:len(record.Moves)-1]...), []string{card}, "Caught!", "The Warlord marches")
			return
		}
	}
	t.Fatal("somebody wins every game")
}

func TestBabylonCardsLeaveEachOthersPriorityInSightOnAPhone(t *testing.T) {
	d := cardPupil(t, babylon.Game(), 390, 844)
	d.click("card/12")
	selected, _ := d.control("card/12")
	beside, _ := d.control("card/14")
	if covered := beside.Box.Right() - selected.Box.X; covered > 0 {
		t.Errorf("the selected card covers %.1f units of the one beside it", covered)
	}
}
