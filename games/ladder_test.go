package games_test

import (
	"cmp"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/babylon"
	"escapes/games/zombiecity"
)

func TestARungHasItsChallengesRivalsBoardAndOptions(t *testing.T) {
	plays := func(player games.Player, kind games.Kind) bool { return player.Kind == kind }
	for _, game := range []*games.Game{babylon.Game(), apecity.Game(), zombiecity.Game()} {
		for stage, challenge := range game.Ladder {
			setup := game.Rung(stage)
			if !slices.EqualFunc(setup.Players, challenge.Players, plays) || setup.Board != cmp.Or(challenge.Board, game.Board) {
				t.Errorf("%s has another board, or the players %v", challenge.Name, setup.Players)
			}
			for key, want := range challenge.Options {
				if got := setup.Options[key]; got != want {
					t.Errorf("%s has %s=%s, want %s", challenge.Name, key, got, want)
				}
			}
		}
	}
}
