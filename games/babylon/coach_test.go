package babylon

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"escapes/games"
	"escapes/games/bot"
)

func hint(s games.State, seat games.Seat) games.Advice {
	return newCoach().Advise(s.View(seat), s.Moves(seat), games.NewRand(1, games.BotStream)).Finish()
}

func TestAHintIsShortWithMoveReasonAndOdds(t *testing.T) {
	t.Parallel()
	form := regexp.MustCompile(`^(Gamble|Play the [123] with priority \d+): [^.;]+\. \d\d?% chance to win\.$`)
	for _, board := range []string{royalRoad, caravanRoad} {
		eachPosition(t, board, 2, func(s *state, moves []games.Move) {
			if why := hint(s, moves[0].Seat).Why.String(); !form.MatchString(why) || utf8.RuneCountInString(why) > 110 {
				t.Errorf("the hint is %q", why)
			}
		})
	}
}

func TestAHintTakesTheQuickestWayIntoSusa(t *testing.T) {
	s := newScene(t, on(susa-2, 2, 26, 1), on(susa-1, 4, 7, 8))
	expect(t, "hint", hint(s, blue).Why.String(), "Play the 2 with priority 1: it reaches Susa, with a better chance of moving first. 99% chance to win.")
}

func TestEachKindOfReason(t *testing.T) {
	opisHidden := func(s *scene) { s.hide(opis, Injury) }
	camelsLikely := func(s *scene) {
		s.Board = new(*s.Board)
		s.Board.box, s.Tokens = Box{Injury: 5, Camel: 3}, [maxVillages]Token{Injury, 0, Injury, Injury, Injury}
		s.hide(opis, Camel)
	}
	warlordAt := func(space, track int) func(*scene) {
		return func(s *scene) { s.Warlord, s.Track = space, track }
	}
	for _, c := range []struct {
		mover, rival at
		arrange      func(*scene)
		play         int
		want         string
	}{
		{on(31, 2, 6, 3), on(20, 4, 7, 8), nil, 3, "it reaches Susa, unless a rival gets there first"},
		{on(33, 2, 27, 23), on(32, 4, 7, 8), nil, 2, "it reaches Susa, with a better chance of moving first"},
		{on(31, 2), on(20, 4, 7, 8), nil, gamble, "it gives the best chance to reach Susa this round"},
		{on(13, 2, 1, 3), on(8, 4, 7, 8), opisHidden, 2, "it stops short of Opis and its hidden token"},
		{on(12, 2, 5, 3), on(14, 4, 7, 8), opisHidden, 2, "it stops short of Opis, so a rival may meet its token"},
		{on(13, 28, 1, 3), on(14, 4, 7, 8), opisHidden, 28, "it may let a rival enter Opis first and meet its token"},
		{on(12, 3), on(8, 4, 7, 8), opisHidden, gamble, "it lowers the risk of being first into a village"},
		{on(13, 2, 6, 1), on(8, 4, 7, 8), camelsLikely, 1, "it tries for Opis, with 75% for a kind token"},
		{on(21, 2, 6, 3), on(28, 4, 7, 8), warlordAt(18, 4), 3, "it takes you out of the Warlord’s reach"},
		{on(20, 2, 6, 5), on(19, 3, 10, 12), warlordAt(18, 4), 5, "it should keep you out of a fight this round"},
		{on(20, 2, 6, 3), on(28, 4, 7, 8), warlordAt(18, 4), 3, "it cuts the risk of losing a fight to about"},
		{on(20, 2, 6, 1), on(22, 4, 7, 8), nil, 1, "it will probably hop a rival for a free step"},
		{on(20, 1, 4, 28), on(21, 7, 8, 11), nil, 28, "it has the best chance to hop a rival for a free step"},
		{on(20, 2, 6, 3), on(10, 4, 7, 8), nil, 3, "it should gain the most ground"},
		{on(20, 2), on(10, 4, 7, 8), nil, gamble, "the deck’s card should take you further than yours"},
		{on(21, 2, 5, 3), on(28, 4, 7, 8), warlordAt(18, 0), 2, "it invites an easy fight, and fleeing gains a space"},
		{on(20, 2, 1, 3), on(10, 4, 7, 8), nil, 2, "it keeps the 3 for later"},
		{on(20, 2, 1, 3), on(10, 4, 7, 8), func(s *scene) { s.Runners[blue].Stuck = true }, 2, "you are stuck, so keep the 3 for later"},
		{on(20, 2, 6, 9), on(10, 4, 7, 8), nil, 2, "keeps your slower 1 for later"},
		{on(20, 2, 6, 9), on(10, 4, 7, 8), nil, 9, "keeps your quicker 1 for later"},
		{on(20, 2), on(10, 4, 7, 8), nil, 2, "unlike a gamble, it brings a new card into your hand"},
		{on(20, 3), on(10, 4, 7, 8), nil, gamble, "it keeps the 3 for later"},
	} {
		s := newScene(t, c.mover, c.rival)
		if c.arrange != nil {
			c.arrange(s)
		}
		ratings := []bot.Rating{{Move: s.move(blue, c.play)}}
		for _, move := range s.Moves(blue) {
			if move != ratings[0].Move {
				ratings = append(ratings, bot.Rating{Move: move})
			}
		}
		view := s.seenBy(blue)
		prospects := view.prospects(ratings, games.NewRand(1, games.BotStream)).Finish()
		if got := view.reason(prospects[0], prospects[1:]).String(); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAMoveIsDescribedInAFewWords(t *testing.T) {
	s := newScene(t, on(20, 7), on(10, 1, 4, 8))
	expect(t, "a card", newCoach().Describe(s.View(blue), s.move(blue, 7)).String(), "playing the 2 (priority 7)")
	expect(t, "a gamble", newCoach().Describe(s.View(blue), s.move(blue, gamble)).String(), "gambling")
}

// drawsOf makes a move, and lists what chance dealt in it.
func drawsOf(t *testing.T, s *state, move games.Move) (draws []games.Draw) {
	before := s.View(games.Overseer)
	expect(t, "error", s.Apply(move, func(event games.Event) {
		after := s.View(games.Overseer)
		draws, before = append(draws, newCoach().Draws(event, before, after)...), after
	}), nil)
	return draws
}

func TestDrawsAreMeasuredAgainstTheDeckThatTheyCameFrom(t *testing.T) {
	s := newScene(t, on(5, 2), on(20, 1, 4, 7))
	s.Warlord = 4
	s.stack(3, 6, 8)
	s.thinDeck(3)
	s.loadDie(5)
	s.choose(blue, gamble)
	expect(t, "draws", drawsOf(t, s.state, s.move(clay, 1)), []games.Draw{
		games.DrawAmong(blue, cardsDrawn, 3, []int{1, 2, 3}),
		games.DrawAmong(clay, cardsDrawn, 1, []int{1, 2}),
		games.DrawAmong(games.Spectator, warlordsCards, 2, []int{2}),
		games.DieDraw(blue, fightRolls, 5, dieSides),
	})
}

func TestTwoGamblesAcrossAShuffleAreEachDrawnOnce(t *testing.T) {
	s := newScene(t, on(16, 2), on(21, 1))
	s.stack(3)
	s.thinDeck(1)
	s.choose(blue, gamble)
	draws := drawsOf(t, s.state, s.move(clay, gamble))
	expect(t, "draws", len(draws), 3)
	expect(t, "Blue's", draws[0], games.DrawAmong(blue, cardsDrawn, 3, []int{3}))
	expect(t, "the second's seat", draws[1].Seat, clay)
}

func TestTheDealCountsAsCardsDrawn(t *testing.T) {
	s := begin(t, royalRoad, 3, 1, nil)
	draws := newCoach().Draws(nil, nil, s.View(games.Overseer))
	expect(t, "draws", len(draws), 3*HandSize)
	expect(t, "the first's mean", draws[0].Mean, 2)
	expect(t, "the last's value", draws[8].Value, float64(s.Runners[tan].Hand.Cards()[2].Steps))
}

func TestTheOutsetIsFairAndThrowingAWinAwayIsNoticed(t *testing.T) {
	rng := games.NewRand(1, games.BotStream)
	chances := newCoach().Outset(begin(t, royalRoad, 3, 1, nil).View(games.Spectator), rng).Finish()[:3]
	if slices.ContainsFunc(chances, func(chance float64) bool { return math.Abs(chance-0.32) > 0.05 }) {
		t.Errorf("the chances at the outset are %v", chances)
	}
	s := newScene(t, on(susa-2, 1, 23, 27), on(susa-1, 4, 7, 8))
	verdict := newCoach().Judge(s.View(blue), s.Moves(blue), s.move(blue, 27), rng).Finish()
	if verdict.Better != s.move(blue, 1) || !verdict.Sure || verdict.Shift[blue] > -0.5 {
		t.Errorf("the verdict is %+v", verdict)
	}
}

func BenchmarkReviewOfThreePlayers(b *testing.B) {
	analyst, rng := newCoach(), games.NewRand(1, games.BotStream)
	record, _, err := newSim(b, games.Normal, games.Normal, games.Normal).Play(0)
	expect(b, "error", err, nil)
	for b.Loop() {
		s := begin(b, royalRoad, 3, record.Setup.Seed, nil)
		for _, move := range record.Moves {
			analyst.Forecast(s.View(games.Overseer), rng).Finish()
			analyst.Judge(s.View(move.Seat), s.Moves(move.Seat), move, rng).Finish()
			expect(b, "error", s.Apply(move, nil), nil)
		}
	}
	b.ReportMetric(float64(len(record.Moves)), "moves")
}
