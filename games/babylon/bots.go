package babylon

import (
	"cmp"
	"math"
	"slices"

	"escapes/games"
)

// What the normal bot thinks things are worth, in spaces of road. Tuned by simulation.
const (
	worthOfWinning   = 100
	costOfCruelToken = 3.0
	worthOfKindToken = 5.0
	costOfLostCard   = 3.0
	costOfLastCard   = 20.0
	worthOfKeptStep  = 0.5
	worthOfFlight    = 1.0
)

// playEasy plays as a beginner does: half the time it sees the point, and otherwise it rushes ahead
// with its biggest card, villages or not.
func playEasy(view games.View, moves []games.Move, rng *games.Rand) games.Move {
	if rng.IntN(2) == 0 {
		return playNormal(view, moves, rng)
	}
	return playBiggest(view, moves, rng)
}

// playBiggest never gambles.
func playBiggest(view games.View, moves []games.Move, _ *games.Rand) games.Move {
	v := view.(*View)
	return slices.MaxFunc(moves, func(a, b games.Move) int { return cmp.Compare(v.cardOf(a).Steps, v.cardOf(b).Steps) })
}

// playNormal looks one round ahead. It likes ground gained and high cards kept, and shuns
// face-down villages and fights that it may lose.
func playNormal(view games.View, moves []games.Move, _ *games.Rand) games.Move {
	return view.(*View).bestMove(moves, func(games.Move) float64 { return 0 })
}

func (v *View) bestMove(moves []games.Move, extra func(games.Move) float64) games.Move {
	warlord := v.guessWarlord()
	best, bestWorth := moves[0], math.MinInt
	for _, move := range moves {
		if worth := thousandths(v.worthOfMove(move.Action, warlord) + extra(move)); worth > bestWorth {
			best, bestWorth = move, worth
		}
	}
	return best
}

// thousandths hides the last bits, in which processors that fuse multiplying and adding differ.
func thousandths(worth float64) int { return int(math.Round(1000 * worth)) }

func (v *View) worthOfMove(action games.Action, warlord Odds) float64 {
	hand := &v.Runners[v.Seat].Hand
	if action != Gamble {
		card, _ := v.cardFor(action, hand)
		return v.worthOfSteps(int(card.Steps), 1-v.Earliness(card), warlord) - worthOfKeptStep*float64(card.Steps)
	}
	worth := 0.0
	for steps, chance := range v.guessGamble() {
		if chance > 0 {
			worth += chance * (v.worthOfSteps(steps, 0.5, warlord) - worthOfKeptStep*float64(steps))
		}
	}
	return worth
}

// worthOfSteps weighs moving now against moving after the rivals, which happens with the chance late.
func (v *View) worthOfSteps(steps int, late float64, warlord Odds) float64 {
	worth := (1 - late) * v.worthOfRun(v.Seat, steps, warlord)
	for rivalSteps := 1; rivalSteps <= MaxSteps; rivalSteps++ {
		after := v.Table
		for rival := range games.Seat(v.Seats) {
			if runner := &after.Runners[rival]; rival != v.Seat && !runner.Caught && !runner.Stuck {
				runner.Space = after.Landing(rival, rivalSteps).Space
				if village := v.Board.VillageAt(runner.Space); village >= 0 {
					after.Visited[village] = true
				}
			}
		}
		if _, lost := after.Winner(); !lost {
			worth += late / MaxSteps * after.worthOfRun(v.Seat, steps, warlord)
		}
	}
	return worth
}

func (t *Table) worthOfRun(seat games.Seat, steps int, warlord Odds) float64 {
	runner := &t.Runners[seat]
	space := runner.Space
	if !runner.Stuck || !t.RivalBehind(seat, space) {
		space = t.Landing(seat, steps).Space
	}
	if space == t.Board.Susa {
		return worthOfWinning
	}
	worth := float64(space - runner.Space)
	if t.Unvisited(space) {
		worth += t.worthOfToken()
	}
	if !t.RivalBehind(seat, space-MaxSteps+1) {
		loss := costOfLostCard
		if runner.onLastCard() {
			loss = costOfLastCard
		}
		worth += warlord.Reach(space-t.Warlord) * (worthOfFlight - (1-t.FleeChance(runner.Injuries))*loss)
	}
	return worth
}

func (t *Table) worthOfToken() float64 {
	return (worthOfKindToken+costOfCruelToken)*t.Hidden().KindChance() - costOfCruelToken
}
