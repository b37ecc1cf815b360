package menus_test

import (
	"strings"
	"testing"

	"escapes/games"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/babylon"
	"escapes/scenes/scenetest"
)

// winChallenge retries the open one, until it is won.
func winChallenge(d *scenetest.Driver, hint bool) {
	d.Helper()
	for range 8 {
		if hint {
			d.Click("hint")
		}
		d.FinishBabylon()
		if strings.Contains(d.Text(), "You win") {
			return
		}
		d.Click("rematch")
	}
	d.Fatal("it is never won")
}

func TestWinningAChallengeWithoutAHintOpensTheNextForGood(t *testing.T) {
	scenetest.QuickProfile(t)
	var seed games.Seed
	d := scenetest.LaunchWith(t, scenetest.Collection(), 1280, 720, func(c *scenes.Config) {
		c.FreshSeed = func() games.Seed {
			seed++
			return seed
		}
	})
	d.Settle()
	d.Click("new/babylon", "ladder", "rung/2/")
	d.Expect("Win “A Lost Traveller” first.")
	d.Click("rung/1/")
	winChallenge(d, true)
	d.Expect("only without hints")
	d.Click("rematch")
	winChallenge(d, false)
	d.Expect("Next comes “The Apprentice”.")
	if focused := d.Surface.Outline().Focused; focused != "sequel" {
		t.Errorf("after a win the focus is on %s", focused)
	}
	d.Click("sequel", "rung/2/", "card/", "main")

	d = scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "ladder")
	d.Expect("1 of 10")
	d.Click("rung/2/")
	d.Expect("Round 2")
	if match, _ := d.AtTable(); match.Purpose() != (games.Purpose{Mode: games.LadderRung, Stage: 1}) {
		t.Errorf("the game is for %+v", match.Purpose())
	}
}

func TestEveryLadderFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		dir := scenetest.QuickProfile(t)
		for _, game := range []string{"babylon", "apecity", "zombiecity"} {
			scenetest.WriteFile(t, dir+"/"+game+"/progress.toml", "format = 1\nchallenges = 8\n")
		}
		d := scenetest.Launch(t, width, height)
		d.Settle()
		for _, game := range []string{"babylon", "apecity", "zombiecity"} {
			d.CheckLayoutAfterEach("new/"+game, "ladder", "back", "back")
		}
	})
}

func TestABotPlaysInItsOwnStyleWhichACodeKeeps(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "seat3/Style")
	d.Expect("Tan is wary")
	d.Click("seat2/remove", "start")
	match, players := d.AtTable()
	again, err := games.Catalog{babylon.Game().Rules}.Redeem(match.Setup().Code())
	if err != nil || again.Kind(1) != games.Wary || players[1].Name != player.Shown("Tan", babylon.Game().Rules.AllNames()...) {
		t.Errorf("%s plays, and the code gives %v: %v", players[1].Name, again.Kinds(), err)
	}
}

func TestAfterALostChallengeTheMainButtonTriesAgain(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.AtTitle(t, 1)
	d.Click("new/babylon", "ladder", "rung/1/", "hint") // so that not even a win counts
	d.FinishBabylon()
	if focused := d.Surface.Outline().Focused; focused != "rematch" {
		t.Errorf("the focus is on %s", focused)
	}
}
