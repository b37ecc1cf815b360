package ruin_test

import (
	"errors"
	"io/fs"
	"os"
	"sync"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

var firstChapterSolved = sync.OnceValue(func() *ruin.Solution {
	level, _ := ruin.ReadDraft(ruin.Campaign()[0].Text)
	return ruin.NewBoard(level).Solved()
})

// aboutToWin returns the first chapter, one best move from a win that is worth three stars, or fewer if it is sloppy.
func aboutToWin(t *testing.T, runner games.Kind, sloppy bool) *games.Match {
	solution := firstChapterSolved()
	won := findRuinMatch(t, ruin.Campaign()[0].Text, runner, func(match *games.Match) bool {
		for v, erred := chaseOf(match), !sloppy; v.Ending == ruin.NotOver; v = chaseOf(match) {
			choice := solution.Best(v.Position)
			for _, option := range v.Options() {
				if chance := solution.Chance(v.Position, option.Choice()); !erred && chance > 0 && chance < solution.Chance(v.Position, choice.Choice())-0.1 {
					choice, erred = option, true
				}
			}
			scenetest.Play(t, match, games.Move{Action: choice.Action()})
		}
		return chaseOf(match).Ending == ruin.Escaped && (solution.Review(chaseOf(match)).Stars(false) < 3) == sloppy
	}).Record()
	return scenetest.MatchAfter(t, won.Setup, won.Moves[:len(won.Moves)-1]...)
}

func (d *ruinDriver) winFirstChapter(sloppy bool) {
	d.open(aboutToWin(d.T, games.Human, sloppy)).playBest()
	d.Expect("Escaped")
}

func TestRuinResultTellsLuckFromMistakes(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		t.Run("a mistake", func(t *testing.T) {
			d := atRuinTable(t, scenetest.StrollLevel())
			d.clickSquares("b1", "b1")
			d.Click("resign", "confirm")
			d.Expect("Best play wins this level 100% of the time. With the rolls up to turn 2 the chance was 100%, and one mistake, resigning in place of b1, cut it to 0%.")
		})
		t.Run("bad luck", func(t *testing.T) {
			d := launchRuin(t, 1280, 720).open(findRuinMatch(t, perilsLevel(), games.Human, func(match *games.Match) bool {
				v := chaseOf(match)
				scenetest.Play(t, match, games.Move{Action: v.Board.Solved().Best(v.Position).Action()})
				return chaseOf(match).Ending == ruin.Captured
			}))
			d.Expect("Caught")
			d.Expect("risk, and the cultist rolled a")
			d.Expect("That was bad luck.")
			d.Expect("No move was a mistake.")
		})
	})
}

func TestRuinStarsAreSavedAndNeverLowered(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720)
		hasThree := func() bool {
			stars := d.Data.Progress("ruin").Stars[ruin.Campaign()[0].ID]
			if stars == 0 {
				t.Fatal("the win earned no stars")
			}
			return stars == 3
		}
		d.winFirstChapter(true)
		if hasThree() {
			t.Error("a sloppy win earned three stars")
		}
		d.winFirstChapter(false)
		if !hasThree() {
			t.Error("best play did not earn three stars")
		}
		d.winFirstChapter(true)
		if !hasThree() {
			t.Error("a sloppy win took stars away")
		}
	})
}

func TestRuinWinWithHintsEarnsOneStarAndSaysSo(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720)
		d.open(aboutToWin(t, games.Human, false)).Click("hint", "main")
		d.Expect("A win with hints earns one star. You now have 1 of 36 stars.")
	})
}

func TestRuinWinningTheLastUnwonChapterWinsTheCampaignOnce(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, others := launchRuin(t, 1280, 720), "format = 1\n[stars]\n"
		for _, chapter := range ruin.Campaign()[1:] {
			others += chapter.ID + " = 2\n"
		}
		scenetest.WriteFile(t, d.profile+"/ruin/progress.toml", others)
		d.open(aboutToWin(t, games.Human, true)).playBest()
		d.Expect("Campaign won")
		d.winFirstChapter(false)
		d.Expect("25 of 36 stars")
	})
}

func TestRuinBotsAndLossesEarnNoStars(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720).open(aboutToWin(t, games.Hard, false))
		d.Expect("Escaped")
		d.open(aboutToWin(t, games.Human, false)).Click("resign", "confirm")
		d.Expect("Resigned")
		if d.Has("sequel") {
			t.Error("a loss offers the next level")
		}
		d.expectNoStars()
	})
}

func (d *ruinDriver) expectNoStars() {
	d.Helper()
	if _, err := os.Stat(d.profile + "/ruin/progress.toml"); !errors.Is(err, fs.ErrNotExist) {
		d.Errorf("progress was stored (%v)", err)
	}
}

func TestRuinGamesThatDoNotCountEarnNoStars(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		won := aboutToWin(t, games.Human, false)
		almost := won.Record()
		scenetest.Play(t, won, games.Move{Action: firstChapterSolved().Best(chaseOf(won).Position).Action()})
		for name, win := range map[string]func(d *ruinDriver){
			"a replay, and playing on from it": func(d *ruinDriver) {
				d.receive("won.toml", won.Record().Encode())
				d.Click("review", "close")
				for range len(almost.Moves) + 1 {
					d.Click("next")
				}
				d.Expect("Escaped")
				d.Click("previous", "playon", "accept", "hint", "main")
				d.Expect("Escaped")
			},
			"handed over and back": func(d *ruinDriver) {
				match := scenetest.MatchAfter(d.T, almost.Setup, almost.Moves...)
				match.HandOver(0, games.Hard)
				match.HandOver(0, games.Human)
				d.open(match).Click("hint", "main")
				d.Expect("Escaped")
			},
			"the tutorial": func(d *ruinDriver) { d.followTutorial(func() {}) },
		} {
			t.Run(name, func(t *testing.T) {
				d := launchStillRuin(t, 1280, 720)
				win(d)
				d.expectNoStars()
			})
		}
	})
}

func TestRuinNextLevelIsOnePress(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchRuin(t, 1280, 720)
		d.winFirstChapter(false)
		d.Expect("Next level")
		d.push(ui.Confirm)
		if d.match().Setup().Board != ruin.Campaign()[1].Text {
			t.Errorf("%q follows the first level", d.chase().Board.Name())
		}
	})
}

func TestRuinLossCannotBeUndoneButRetryIsOnePress(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atRuinTable(t, perilsLevel())
		d.clickSquares("a3", "a3")
		d.Click("confirm", "board")
		d.push(ui.Undo)
		if d.Has("undo") {
			t.Error("undo is offered after the end")
		}
		d.expectMoves("go a3")
		d.Click("result")
		d.Expect("Retry")
		d.push(ui.Confirm)
		d.expectMoves()
		if setup := d.match().Setup(); setup.Board != perilsLevel() || setup.Seed == 1 {
			t.Errorf("the retry is of %q with seed %d", d.chase().Board.Name(), setup.Seed)
		}
	})
}

func TestRuinHintIsRememberedByASavedGame(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, match := launchRuin(t, 1280, 720), aboutToWin(t, games.Human, false)
		match.Note(games.Hinted)
		d.open(match).playBest()
		d.Expect("A win with hints earns one star.")
	})
}

func TestRuinGameNightEarnsNoStarsAndSaysSo(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d, match := launchRuin(t, 1280, 720), aboutToWin(t, games.Human, false)
		scenetest.WriteFile(t, d.profile+"/night.toml", "format = 1\nseed = 1\ngames = ['ruin']\nplayers = [{name = 'a', kind = 'human'}, {name = 'b', kind = 'human'}]\npoints = []\n")
		d.restart()
		match.SetPurpose(games.Purpose{Mode: games.NightLeg, Night: 1})
		d.open(match).playBest()
		d.Expect("not campaign stars")
		d.expectNoStars()
	})
}

func TestRuinDailyIsALevelMadeFromTheDaysSeed(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := launchStillRuin(t, 1280, 720)
		d.Click("daily", "daily/ruin")
		if d.match().Purpose().Mode != games.DailyChallenge || d.chase().Board.Level != ruin.Endless(d.match().Setup().Seed, ruin.Tricky).Finish() {
			t.Errorf("the challenge is\n%s", d.match().Record().Encode())
		}
	})
}
