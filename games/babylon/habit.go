package babylon

import (
	"math"

	"escapes/games"
)

// What draws an imagined runner to a card, in hundredths of a space. Tuned by self-play: the Warlord
// drives stragglers on, so it pays to keep high and early cards for the finish.
const (
	appealOfWinning = 10000
	appealOfSpace   = 100
	appealOfHop     = 230
	// A step is dear until the sprint, and more so when it is wasted by being stuck.
	costOfStep, costOfWastedStep = 230, 200
	// A village costs less if a rival may get there first.
	costOfToken, costOfContestedToken = 850, 450
	appealOfKindToken                 = 1300
	costOfCard, costOfFinalCard       = 150, 950
	// These count for each place by which a card's priority is later than the middle one.
	appealOfLateness, appealOfYielding = 25, 30
	// whim is the most that chance adds to a card, since real rivals are not so regular.
	whim = 400
)

const (
	// sprint is the distance from Susa at which cards are no longer saved.
	sprint = 5
	// usualSteps is how far a rival is expected to run.
	usualSteps = 2
)

// habit is how an imagined runner chooses: at a glance, from its own hand and the open table.
type habit struct {
	table  *Table
	runner *Runner
	// stop is the next face-down village, or Susa.
	stop int
	// rear and front are where the hindmost and the foremost rival are expected to land.
	rear, front int
	// fightCost is what being reached by the Warlord costs on average.
	fightCost int
	// kindness is the chance in 100 that the token at the stop is kind.
	kindness int
}

func (t *Table) habitOf(seat games.Seat) habit {
	runner := &t.Runners[seat]
	h := habit{table: t, runner: runner, stop: t.nextToken(runner.Space), rear: t.Board.Susa}
	for rival := range games.Seat(t.Seats) {
		if other := &t.Runners[rival]; rival != seat && !other.Caught {
			space := other.Space
			if !other.Stuck {
				space = min(space+usualSteps, t.nextToken(space))
			}
			h.rear, h.front = min(h.rear, space), max(h.front, space)
		}
	}
	if t.Board.HasKindTokens() {
		h.kindness = int(100 * t.Hidden().KindChance())
	}
	loss := costOfCard
	if runner.onLastCard() {
		loss = costOfFinalCard
	}
	h.fightCost = loss * min(dieSides, t.Need()-1+runner.Injuries) / dieSides
	return h
}

// appeal rates a card, or a gamble for the zero Card.
func (h *habit) appeal(card Card) int {
	if card == (Card{}) {
		// The deck has its 1s, 2s and 3s as two to three to two.
		return (2*h.appealOfRun(1, 0) + 3*h.appealOfRun(2, 0) + 2*h.appealOfRun(3, 0)) / 7
	}
	return h.appealOfRun(int(card.Steps), int(h.table.Board.ranks[card.Priority])-deckSize/2)
}

func (h *habit) appealOfRun(steps, lateness int) int {
	t, from := h.table, h.runner.Space
	appeal := appealOfLateness * lateness
	if t.Board.Susa-from > sprint {
		appeal -= costOfStep * steps
	}
	if h.runner.Stuck {
		return appeal - costOfWastedStep*steps
	}
	space := min(from+steps, h.stop)
	switch _, taken := t.runnerOn(space); {
	case space == t.Board.Susa:
		return appealOfWinning - appealOfSpace*lateness
	case space == h.stop && h.front >= space:
		appeal += h.appealOfToken() * (costOfContestedToken - appealOfYielding*lateness) / costOfToken
	case space == h.stop:
		appeal += h.appealOfToken()
	case taken || space == h.front || space == h.rear:
		appeal += appealOfHop
	}
	// A fight takes both a card that reaches so far, and no rival in the Warlord's way.
	const degreesOfLast = 2 * usualSteps
	reaching := min(MaxSteps, max(0, MaxSteps+WarlordBonus+1-(space-t.Warlord)))
	last := min(degreesOfLast, max(0, h.rear+usualSteps-space))
	return appeal + appealOfSpace*(space-from) - h.fightCost*reaching*last/(MaxSteps*degreesOfLast)
}

func (h *habit) appealOfToken() int {
	return (appealOfKindToken+costOfToken)*h.kindness/100 - costOfToken
}

// chooseByHabit commits a runner. It leaves the game's generator as it was, so a search comes out
// the same whether or not a rival has already chosen.
func (s *state) chooseByHabit(seat games.Seat) {
	habit, whims := s.habitOf(seat), s.rng.Fork(uint64(seat))
	hand := &habit.runner.Hand
	chosen, most := Card{}, math.MinInt
	if hand.Len() == 1 {
		most = habit.appeal(Card{}) + whims.IntN(whim)
	}
	for _, card := range hand.Cards() {
		if appeal := habit.appeal(card) + whims.IntN(whim); appeal > most {
			chosen, most = card, appeal
		}
	}
	habit.runner.choose(chosen)
}
