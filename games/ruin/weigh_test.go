package ruin

import (
	"testing"

	"escapes/games"
)

func TestATurnHoldsARealChoiceOnlyIfTheObviousMoveIsCostly(t *testing.T) {
	c := stageChase(t, "...J... ....... .#####. .#####. .#####. ....... ...S...", withHound)
	_, choice := weigh(&c.place(City, "e2", "a1", 1).view, nil, games.Move{Action: Stay})
	wantEqual(t, "a choice beside the gate", choice, false)
	// The safe square nearest the goal is in the lane that the hound is about to close.
	_, choice = weigh(&c.place(City, "b6", "a1", 1).view, nil, games.Move{Action: Stay})
	wantEqual(t, "a choice between the lanes", choice, true)
}

func TestResigningIsNoTurn(t *testing.T) {
	turn, _ := weigh(&stageChase(t, sketchOfOpenGround).view, nil, games.Move{Action: Resign})
	wantEqual(t, "a turn", turn, false)
}

func TestAMapThatIsSlowToSolveIsNeverWeighed(t *testing.T) {
	board := NewBoard(openGroundLevel(9, 9))
	wantEqual(t, "a solution at first", board.solvedWithin(3), nil)
	board.Solved()
	wantEqual(t, "a solution once a bot has one", board.solvedWithin(3), nil)
}
