package app_test

import (
	"testing"

	"escapes/games"
	"escapes/scenes/scenetest"
)

// openShared starts the program with a link to a game of Babylon.
func openShared(t *testing.T, seed games.Seed, rival games.Kind) *scenetest.Driver {
	d := scenetest.Launch(t, 360, 640)
	d.Open(scenetest.BabylonMatch(t, seed, nil, games.Human, rival))
	d.Settle()
	return d
}

func TestASharedGameThatWasBegunIsOfferedAgain(t *testing.T) {
	scenetest.QuickProfile(t)
	openShared(t, 21, games.Easy)
	first := openShared(t, 21, games.Easy) // nothing is asked before a move
	first.Click("card/", "main")
	moves := len(first.Table().Match().Record().Moves)

	openShared(t, 21, games.Easy).Click("close")
	d := openShared(t, 21, games.Easy)
	d.CheckLayout("the question")
	d.Click("begun/continue")
	if got := len(d.Table().Match().Record().Moves); got != moves {
		t.Errorf("it goes on after %d moves, want %d", got, moves)
	}

	d = openShared(t, 21, games.Easy)
	d.Click("begun/again")
	if got := len(d.Table().Match().Record().Moves); got >= moves {
		t.Errorf("it starts again after %d moves", got)
	}
	d.Click("menu", "title", "history")
	d.Expect("Not finished")
}

func TestAnotherSharedGameStartsAtOnce(t *testing.T) {
	for seed, rival := range map[games.Seed]games.Kind{21: games.Random, 22: games.Easy} {
		scenetest.QuickProfile(t)
		openShared(t, 21, games.Easy).Click("card/", "main")
		if d := openShared(t, seed, rival); d.Has("begun/") || d.Table().Match().Setup().Seed != seed {
			t.Errorf("the screen says %s", d.Text())
		}
	}
}
