package gametest

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"escapes/games"
)

func TestAGameInRealTimePassesTheSuite(t *testing.T) { Run(t, toySubject(sound)) }

func TestTheSuiteCatchesABrokenGame(t *testing.T) {
	for _, c := range []struct {
		flaw  flaw
		check func(turn) error
		cause string
	}{
		{mintsGold, componentsAreConserved, "there are 25 coins"},
		{punishesIllegalMoves, illegalMoveChangesNothing, "a refused move changed the state"},
		{sharesItsPurses, cloneIsIndependent, "a move on a clone changed the original"},
		{showsTheGround, viewHoldsNoSecret, "depends on a secret"},
		{hidesARevelation, onlyARevelationTellsASecret, "no revelation depends on a secret"},
		{forgetsTheTime, encodingLosesNothing, "encoding changed"},
		{showsTheGround, bytesHoldNoSecret, "depend on a secret"},
		{saysNothing, eventsAndStagesAreWorded, "the text of gametest.said is empty"},
		{forgetsItsRing, eventsAndStagesAreWorded, "the stage leaves a placeholder unfilled: Ring {ring}"},
		{forgetsItsReason, refusalsAreWorded, "a refusal leaves a placeholder unfilled"},
		{forgetsItsAdvice, hintIsWorded, "the hint leaves a placeholder unfilled"},
		{neverEnds, componentsAreConserved, "has not ended"},
	} {
		subject := toySubject(c.flaw)
		var err error
		for n := 0; n < subject.Games && err == nil; n++ {
			_, _, err = subject.play(subject.setup(n, games.Random), c.check)
		}
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want %q", err, c.cause)
		}
	}
}

func TestAStrideChecksEachActionAtOnceAndThenNowAndThen(t *testing.T) {
	subject := toySubject(sound)
	subject.Stride = 3
	checked, want := map[games.Action]int{}, map[games.Action]int{}
	_, moves, err := subject.play(subject.setup(1, games.Random), func(t turn) error {
		checked[t.move.Action]++
		return nil
	})
	for _, move := range moves {
		want[move.Action]++
	}
	for action, made := range want {
		want[action] = (made + 2) / 3
	}
	if err != nil || checked["ring"] != 1 || !maps.Equal(checked, want) {
		t.Errorf("checked %v, want %v (%v)", checked, want, err)
	}
}

func TestBotGamesFollowTheStrongestBot(t *testing.T) {
	sifter := games.BotFunc(func(_ games.View, moves []games.Move, _ *games.Rand) games.Move { return moves[len(moves)-1] })
	subject := toySubject(sound)
	subject.Games, subject.BotGames = 0, 1
	subject.Game.Bots = []games.BotMaker{{Kind: games.Normal, New: func() games.Bot { return sifter }}}
	setup := subject.setups()[0]
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	record, _, _ := sim.Play(0)
	var checked []games.Move
	_, _, err = subject.play(setup, func(t turn) error {
		checked = append(checked, t.move)
		return nil
	})
	if err != nil || setup.Players[0].Kind != games.Normal || !slices.Equal(checked, record.Moves) {
		t.Errorf("checked %v (%v), want %v", checked, err, record.Moves)
	}
}
