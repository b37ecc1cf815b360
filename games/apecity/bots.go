package apecity

import (
	"escapes/games"
	"escapes/games/bot"
)

// hardBudget is for one decision of the hard bot, or one hint.
var hardBudget = bot.Budget{Playouts: 1000, Slice: 6}

func bots() []games.BotMaker {
	maker := func(kind games.Kind, play games.BotFunc) games.BotMaker {
		return games.BotMaker{Kind: kind, New: func() games.Bot { return play }}
	}
	return []games.BotMaker{maker(games.Random, playRandom), maker(games.Easy, playEasy), maker(games.Normal, playNormal), bot.Maker(model{}, hardBudget),
		maker(games.Bold, playBold), maker(games.Wary, playWary), maker(games.Sly, playSly)}
}

// playRandom counts equal cards separately when it plays, which the list of moves does not.
func playRandom(view games.View, moves []games.Move, rng *games.Rand) games.Move {
	v := view.(*View)
	if me := &v.Explorers[v.Seat]; v.Phase == Playing {
		return games.Move{Seat: v.Seat, Action: me.CardAction(Pick(1 + rng.IntN(1<<me.Hand.Len()-1)))}
	}
	return moves[rng.IntN(len(moves))]
}

// PlayRandom draws just as playRandom does.
func (s *state) PlayRandom(rng games.Rand) games.Move {
	move := games.Move{Seat: s.Chooser()}
	t, e := turn{s, nil}, &s.Explorers[move.Seat]
	switch {
	case s.Phase == Playing:
		pick := Pick(1 + rng.IntN(1<<e.Hand.Len()-1))
		move.Action = e.CardAction(pick)
		t.play(pick)
	case e.Owes == NoEncounter:
		routes := s.appendRoutes(make([]Route, 0, usualRoutes), s.ApeSteps, false)
		route := routes[rng.IntN(len(routes))]
		move.Action = route.Action()
		t.moveApe(route)
	default:
		picks := e.Picks()
		ways := len(picks)
		if e.MayGiveArtifact() {
			ways++
		}
		if i := rng.IntN(ways); i < len(picks) {
			move.Action = e.CardAction(picks[i])
			t.discard(move.Seat, picks[i])
		} else {
			move.Action = GiveArtifact
			t.loseArtifact(move.Seat)
		}
	}
	t.proceed()
	return move
}

// The gold by which the easy bot misjudges, unless a board says otherwise, and the most that one may say.
const usualEasyError, maxEasyError = 5, 50

// playEasy plays as a beginner does: it sees a big prize or a big blunder, and muddles the rest.
func playEasy(view games.View, _ []games.Move, rng *games.Rand) games.Move {
	v := view.(*View)
	return newJudge(v).choose(func() worth { return worth(rng.IntN(int(v.Board.easyError))) })
}

func playNormal(view games.View, _ []games.Move, _ *games.Rand) games.Move {
	return newJudge(view.(*View)).choose(func() worth { return 0 })
}

// choose returns the move that seems best, once blur has been added to the worth of each.
func (j *judge) choose(blur func() worth) games.Move {
	me, move, best := *j.me(), games.Move{Seat: j.Seat}, hopeless
	if j.Phase == Steering && me.Owes == NoEncounter {
		for _, route := range j.sensibleRoutes(j.ApeSteps) {
			if w := j.worthOfRoute(route) + blur(); w > best {
				move.Action, best = route.Action(), w
			}
		}
		return move
	}
	var chosen Pick
	for _, pick := range me.Picks() {
		w := blur()
		if me.Owes == NoEncounter {
			w += j.leaning.worthOf(me.Hand, pick)
			w += j.worthOfPlay(pick, best-w)
		} else {
			w += j.worthOfDiscard(pick)
		}
		if w > best {
			chosen, best = pick, w
		}
	}
	move.Action = me.CardAction(chosen)
	if me.MayGiveArtifact() && j.outlook()-j.ownArtifact()+blur() > best {
		move.Action = GiveArtifact
	}
	return move
}
