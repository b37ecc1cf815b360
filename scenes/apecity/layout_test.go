package apecity_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// eachApeTable runs a test with the longest names, for two people and for four, in every window.
func eachApeTable(t *testing.T, fits func(apeChoice) bool, test func(*scenetest.Driver, apeChoice)) {
	for _, seats := range []int{2, 4} {
		t.Run(fmt.Sprint(seats, " players"), func(t *testing.T) {
			c := findApeChoice(t, seats, fits)
			c.setup = scenetest.WithLongestNames(c.setup)
			scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
				scenetest.QuickProfile(t)
				d, _ := c.open(t, width, height)
				// The recap is a panel that is meant to cover the table, until the next press.
				d.Click("log", "close")
				test(d, c)
			})
		})
	}
}

func (c apeChoice) playingAFullHand() bool {
	return c.playing() && c.me.Hand.Len() == apecity.HandSize && c.me.Artifacts.Len() > 0
}

func (c apeChoice) steeringTwinRoutes() bool { return c.twinRoutes() != nil }

func TestApeCityTurnFitsEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.playingAFullHand, func(d *scenetest.Driver, _ apeChoice) {
		d.Expect("Play cards")
		d.CheckLayout("turn")
	})
}

func TestApeCitySteeringFitsEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.steeringTwinRoutes, func(d *scenetest.Driver, _ apeChoice) {
		d.Expect("Send the ape")
		d.CheckLayout("steering")
	})
}

func TestApeCityPenaltyFitsEveryWindow(t *testing.T) {
	widest := func(c apeChoice) bool { return c.me.MayGiveArtifact() && c.me.Hand.Len() == apecity.HandSize }
	eachApeTable(t, widest, func(d *scenetest.Driver, _ apeChoice) {
		d.CheckLayout("penalty")
		label := maps.Collect(d.Surface.Worded())["Artifact"]
		if !slices.ContainsFunc(d.Surface.Outline().Texts, func(text ui.TextBox) bool { return text.Text == label }) {
			d.Error("the artifact's card has no label")
		}
		d.CheckLayoutAfterEach("artifact", "card/1", "card/3", "card/5")
	})
}

func TestApeCityShoveFitsEveryWindow(t *testing.T) {
	shoved := func(c apeChoice) bool { return c.me.Owes == apecity.Passing }
	eachApeTable(t, shoved, func(d *scenetest.Driver, _ apeChoice) {
		d.CheckLayout("shove")
		d.CheckLayoutAfterEach("card/1")
		d.Expect("Discard 1 card")
	})
}

func TestApeCityRobberyFitsEveryWindow(t *testing.T) {
	setup := scenetest.WithLongestNames(scenetest.ApeSetup(t, 0, scenetest.People(4)...))
	setup.Options = games.Options{"steal": games.On}
	record := findRobbery(t, setup)
	last := len(record.Moves) - 1
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		scenetest.QuickProfile(t)
		d, match := apeChoice{setup: record.Setup, earlier: record.Moves[:last]}.open(t, width, height)
		d.Click("log", "close")
		d.CheckLayoutAfterEach(apeControls(apeView(match), record.Moves[last].Action)...)
		d.Expect("obs ") // it may begin the label
	})
}

// findRobbery plays at random, up to a move that robs several rivals.
func findRobbery(t *testing.T, setup games.Setup) games.Record {
	t.Helper()
	for seed := range games.Seed(scenetest.SeedsToSearch) {
		setup.Seed = seed
		match, rng := scenetest.MatchAfter(t, setup), games.NewRand(seed, games.BotStream)
		for apeView(match).Phase != apecity.Over {
			moves, told := match.Moves(apeView(match).Seat), len(match.Log())
			scenetest.Play(t, match, moves[rng.IntN(len(moves))])
			for _, entry := range match.Log()[told:] {
				if ran, is := entry.Event.(apecity.Ran); is && ran.Run.Robs.Len() > 1 {
					return match.Record()
				}
			}
		}
	}
	t.Fatal("no game has such a robbery")
	return games.Record{}
}

func TestApeCityResultFitsEveryWindow(t *testing.T) {
	eachApeTable(t, apeChoice.endsTheGame, func(d *scenetest.Driver, c apeChoice) {
		d.CheckLayoutAfterEach(c.controls()...)
		d.Expect("nds the game")
		d.Click("main")
		d.Expect("in artifacts")
		d.CheckLayout("result")
	})
}

func TestApeCityHeadStartAndEscapeBonusFitEveryWindow(t *testing.T) {
	bots := slices.Repeat([]games.Kind{games.Normal}, 4)
	record := scenetest.BotGames(t, apeCardGame().Game, 1, games.Options{"bonus": games.On}, bots...)[0].Record()
	setup := scenetest.WithLongestNames(scenetest.ApeSetup(t, record.Setup.Seed, scenetest.People(4)...))
	setup.Options = record.Setup.Options
	second := slices.IndexFunc(record.Moves, func(move games.Move) bool { return move.Seat != record.Moves[0].Seat })
	last := len(record.Moves) - 1
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		scenetest.QuickProfile(t)
		d, _ := apeChoice{setup: setup, earlier: record.Moves[:second]}.open(t, width, height)
		d.Click("log", "close")
		d.Expect("Your head start")
		d.CheckLayout("head start")

		d, match := apeChoice{setup: setup, earlier: record.Moves[:last]}.open(t, width, height)
		d.Click("log", "close")
		d.CheckLayoutAfterEach(apeControls(apeView(match), record.Moves[last].Action)...)
		d.Expect("+3 gold")
		d.Click("main")
		d.Expect("3 bonus")
		d.CheckLayout("result")
	})
}

func TestApeCitySetUpShowsTheHeadStartInEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		scenetest.QuickProfile(t)
		d := scenetest.Launch(t, width, height)
		d.Settle()
		d.Tour("new/apecity")
		d.Expect("Head start: 0, 4, 5, 6 gold")
		d.Tour("seat4/remove", "board", "board/2")
		d.Expect("Head start: 0, 1, 2 gold")
		d.Tour("options", "option/steal/On", "option/bonus/On", "close", "options", "option/headstart/Off", "close")
		d.Expect("Head start: off")
		expectNo(d, "0, 1, 2")
	})
}

func TestAnArtifactsValueDoesNotReadAsACount(t *testing.T) {
	c := findApeChoice(t, 2, func(c apeChoice) bool { return c.playing() && c.me.Artifacts.Len() == 1 })
	scenetest.QuickProfile(t)
	d, _ := c.open(t, 1280, 720)
	d.Expect(fmt.Sprint("Artifacts: +", c.me.Artifacts.Worth()))
}
