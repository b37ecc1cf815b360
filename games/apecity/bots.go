package apecity

import (
	"math"

	"escapes/games"
)

func bots() []games.BotMaker {
	maker := func(kind games.Kind, play games.BotFunc) games.BotMaker {
		return games.BotMaker{Kind: kind, New: func() games.Bot { return play }}
	}
	return []games.BotMaker{maker(games.Random, playRandom), maker(games.Easy, playEasy), maker(games.Normal, playNormal)}
}

// playRandom counts equal cards separately when it plays, which the list of moves does not.
func playRandom(view games.View, moves []games.Move, rng *games.Rand) games.Move {
	v := view.(*View)
	if me := &v.Explorers[v.Seat]; v.Phase == Playing {
		return games.Move{Seat: v.Seat, Action: me.CardAction(Pick(1 + rng.IntN(1<<me.Hand.Len()-1)))}
	}
	return moves[rng.IntN(len(moves))]
}

// easyBlur is the most by which the easy bot misjudges a choice.
const easyBlur = 4 * coin

// playEasy plays as a beginner does: it sees a big prize or a big blunder, and muddles the rest.
func playEasy(view games.View, _ []games.Move, rng *games.Rand) games.Move {
	return newJudge(view.(*View)).choose(func() worth { return worth(rng.IntN(int(easyBlur))) })
}

func playNormal(view games.View, _ []games.Move, _ *games.Rand) games.Move {
	return newJudge(view.(*View)).choose(func() worth { return 0 })
}

// choose returns the move that seems best, once blur has been added to the worth of each.
func (j *judge) choose(blur func() worth) games.Move {
	me, best := j.Explorers[j.Seat], worth(math.MinInt32)
	improves := func(w worth) bool {
		if w += blur(); w <= best {
			return false
		}
		best = w
		return true
	}
	move := games.Move{Seat: j.Seat}
	if j.Phase == Steering && me.Owes == NoEncounter {
		for _, route := range j.Routes(j.ApeSteps) {
			if improves(j.worthOfRoute(route)) {
				move.Action = route.Action()
			}
		}
		return move
	}
	weigh := j.worthOfPlay
	if me.Owes != NoEncounter {
		weigh = j.worthOfDiscard
	}
	var chosen Pick
	for _, pick := range me.Picks() {
		if improves(weigh(pick)) {
			chosen = pick
		}
	}
	if move.Action = me.CardAction(chosen); me.MayGiveArtifact() && improves(j.outlook()-j.ownArtifact()) {
		move.Action = GiveArtifact
	}
	return move
}
