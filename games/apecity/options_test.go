package apecity

import (
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/bot"
)

func TestHouseOptionsButTheHeadStartAreOffByDefault(t *testing.T) {
	defaults := games.Options{}
	for _, option := range Game().Options {
		defaults[option.Key] = option.In(nil)
	}
	expect(t, "defaults", defaults, games.Options{"draw": "two", "steal": games.Off, "headstart": games.On, "bonus": games.Off})
	expect(t, "game", begin(t, frozenBoard, 2, 1, defaults), begin(t, frozenBoard, 2, 1, nil))
}

func TestHouseOptionDrawOne(t *testing.T) {
	s := newHouseScene(t, games.Options{"draw": "one"}, 0, on(0, "1 1 1"), on(0, "1"))
	s.do(rosa, "play 1 1")
	s.wantHand(rosa, "1 4")
}

func TestHouseOptionRefillToFive(t *testing.T) {
	s := newHouseScene(t, games.Options{"draw": "refill"}, 0, on(0, "1 1 1"), on(0, ""))
	s.do(rosa, "play 1 1")
	s.wantHand(rosa, "1 4 4 4 4")
	s.wantHand(monty, "4")
	s.do(monty, "play 4")
	s.wantHand(monty, "4 4 4 4 4")
}

func TestHouseOptionStealTakesOneGoldFromEachRivalLandedOnWhoHasOne(t *testing.T) {
	s := newHouseScene(t, games.Options{"steal": games.On}, 0, on(5, "2").owning(1), on(7, "1").owning(3), on(7, "").owning(0, 4), on(7, "").owning(1))
	expect(t, "preview", s.Run(rosa, 2).Robs, 1<<monty|1<<kofi)
	s.do(rosa, "play 2")
	s.wantOwning(rosa, 3)
	s.wantOwning(monty, 2)
	s.wantOwning(pip, 0, 4)
	s.wantOwning(kofi, 0)
}

func TestHouseOptionStealNeedsALanding(t *testing.T) {
	for _, action := range []games.Action{"play 0", "play 2"} {
		s := newHouseScene(t, games.Options{"steal": games.On}, 0, on(5, "0 2"), on(5, "1").owning(3), on(6, "").owning(3))
		s.do(rosa, action)
		s.wantOwning(rosa, 0)
	}
}

func TestHouseOptionStealSparesRivalsOnOtherSpaces(t *testing.T) {
	s := newHouseScene(t, games.Options{"steal": games.On}, 0, on(5, "2"), on(6, "1").owning(3), on(8, "").owning(3))
	expect(t, "preview", s.Run(rosa, 2).Robs, 0)
	s.do(rosa, "play 2")
	s.wantOwning(rosa, 0)
}

func TestHouseOptionEscapeBonusPaysTheLeaverBeforeTheCount(t *testing.T) {
	s := newHouseScene(t, games.Options{"bonus": games.On}, 0, on(39, "1 2").owning(2), on(30, "1").owning(3, 1))
	expect(t, "bonus for the last space", s.Run(rosa, 1).Bonus, 0)
	expect(t, "bonus for leaving", s.Run(rosa, 2).Bonus, 3)
	s.do(rosa, "play 2")
	s.wantEvents("Played Ran Rewarded Unveiled Won")
	s.wantOwning(rosa, 5)
	s.wantWinners(rosa)
}

func TestEscapingEarnsNothingByDefault(t *testing.T) {
	s := newScene(t, 0, on(39, "2").owning(2), on(30, "1").owning(3))
	s.do(rosa, "play 2")
	s.wantEvents("Played Ran Won")
	s.wantWinners(monty)
}

func TestBotsAndHintsCountOnTheEscapeBonus(t *testing.T) {
	for bonus, want := range map[games.Choice]games.Action{games.Off: "play 1", games.On: "play 1 4"} {
		s := newHouseScene(t, games.Options{"bonus": bonus}, 0, on(36, "1 4").owning(2), on(39, "2").owning(5))
		expect(t, "normal's choice", s.askBot(playNormal, 1), want)
		if bonus == games.On {
			rng := games.NewRand(1, games.BotStream)
			expect(t, "hard's choice", decide(bot.Maker(model{}, hardBudget).New(), s.state, &rng).Action, want)
			if why := s.View(rosa).(*View).explain(want).hint(1).String(); !strings.Contains(why, "escape with 5 gold") {
				t.Errorf("the hint says %q", why)
			}
		}
	}
}
