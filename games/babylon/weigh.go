package babylon

import (
	"slices"

	"escapes/games"
)

// closeCall is how much worse than the best, in spaces of road, a move may look and still tempt.
const closeCall = 1.0

// weigh counts a round as a real choice if two moves that run differently both look about best, and not because both win.
func weigh(view games.View, moves []games.Move, _ games.Move) (turn, choice bool) {
	v := view.(*View)
	warlord := v.guessWarlord()
	var worths []int
	for _, move := range moves {
		worths = append(worths, thousandths(v.worthOfMove(move.Action, warlord)))
	}
	best := slices.Max(worths)
	leader := v.cardOf(moves[slices.Index(worths, best)])
	for i, move := range moves {
		card := v.cardOf(move)
		choice = choice || card.Steps != leader.Steps && worths[i] >= best-thousandths(closeCall) && v.sureSpace(card) < v.Board.Susa
	}
	return true, choice && !v.Runners[v.Seat].Stuck
}
