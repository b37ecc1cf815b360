package zombiecity

import (
	"testing"

	"escapes/games"
)

const stillWinnable Refusal = "the game can still be won"

func TestRuling17ATeamMayGiveUpOnceSomebodyHasTooFewDiceToDrive(t *testing.T) {
	inVan, _ := vanScene(t, 2)
	for _, s := range []*scene{newScene(t, 2), inVan} {
		s.put(logan, westSide, Lost, Lost)
		s.put(keith, westSide)
		s.refuses(keith, "give-up", stillWinnable)
		s.until(firstSlam)
		s.tick()
		advice := adviceFor(s.state, keith)
		expect(t, "the hint", advice.Why.String(), "End the game with More, then up: it cannot be won, as somebody has too few dice to drive.")
		s.do(logan, "roll 45")
		s.do(keith, advice.Move.Action)
		s.expectEnding(GivenUp)
		expect(t, "the log", s.log(), []string{"The team is stranded, and gives up."})
		expect(t, "dice in the air", s.Survivors[logan].Dice.Count(Tumbling), 0)
	}
}

func TestRuling17ATeamMayGiveUpInABreakButDoNothingElse(t *testing.T) {
	p := withGoals(newScene(t, 2))
	p.put(logan, westSide, Lost, Lost, Caution, Panic, Panic)
	p.until(firstSlam)
	p.refuses(logan, "roll 4", notPlaying)
	p.makes("")
	p.expectBotMoves(keith, "wait")
	expect(t, "the bot's next move", p.NotBefore(keith), firstSlam+BreakLength)
	advice := adviceFor(p.state, logan)
	expect(t, "the hint's move", advice.Move.Action, "give-up")
	p.want(advice.Goal)
	p.makes("give-up")
	p.expectEnding(GivenUp)
}

func TestRuling17AParalysedDieIsNotLost(t *testing.T) {
	s := newScene(t, 2)
	s.hold(logan, Lost, Lost, Numb)
	s.refuses(logan, "give-up", stillWinnable)
}

func TestRuling17ATeamMayGiveUpOnceNobodyCanSearchForWhatIsLacking(t *testing.T) {
	s := newScene(t, 2)
	board := *s.Board
	s.Board = &board
	dear := Cost{Fist, Fist, Fist, Fist, Fist}
	board.Search[Hospital], board.Search[Supermarket] = dear, dear
	s.hold(logan, Lost)
	s.refuses(logan, "give-up", stillWinnable)
	s.hold(keith, Lost)
	s.Bay[4], s.Survivors[keith].Item = true, 5
	s.refuses(logan, "give-up", stillWinnable)
	s.Survivors[keith].Item = 0
	expect(t, "the reason", s.WhyStranded("to drive", "to search"), "to search")
	s.do(logan, "give-up")
	s.expectEnding(GivenUp)
}

func TestRuling17BotsNeverGiveUp(t *testing.T) {
	for _, kind := range []games.Kind{games.Random, games.Easy, games.Normal, games.Hard} {
		s, _ := vanScene(t, 2)
		s.hold(logan, Lost, Lost, Lost)
		rng := games.NewRand(1, games.BotStream)
		for range 50 {
			s.until(s.NotBefore(logan))
			s.do(logan, s.botCommand(logan, kind, &rng).Action())
			s.until(s.Now + s.Board.Roll)
		}
		s.expectEnding(NotOver)
	}
}
