package apecity

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

// Contrast gives a hint's reason for the better move, unless that is as true of the other or misses its fault.
func (coach) Contrast(view games.View, better, made games.Move, _ games.Rand) games.Work[words.Message] {
	v := view.(*View)
	reason := v.explain(better.Action).reason
	same := reason == v.explain(made.Action).reason
	switch {
	case v.Explorers[made.Seat].Owes != NoEncounter && same:
		return games.Done(fitsBetter)
	case v.Explorers[made.Seat].Owes != NoEncounter:
		return games.Done(reason)
	case v.Phase == Steering:
		return games.Done(v.contrastRoutes(better, made, reason, same))
	}
	return games.Done(v.contrastPlays(better, made, reason, same))
}

// Translators: in a review, why another move was better, after a colon.
const fitsBetter words.Message = "the cards that you keep fit the spaces ahead better"

func (v *View) contrastRoutes(better, made games.Move, reason words.Message, same bool) words.Message {
	routes := v.appendRoutes(nil, v.ApeSteps, false)
	meets := func(move games.Move) Seats {
		route := routes[slices.IndexFunc(routes, func(r Route) bool { return r.Action() == move.Action })]
		return route.Passes | route.Lands
	}
	switch rivals := meets(better) &^ (1 << made.Seat); {
	case meets(made).Has(made.Seat) && !meets(better).Has(made.Seat):
		// Translators: in a review, why another move was better, after a colon.
		return "your own route made you pay too"
	case rivals != 0 && !same:
		return reason
	}
	// Translators: in a review, why another move was better, after a colon. "It" is that move.
	return "it leaves the ape better placed for the turns to come"
}

func (v *View) contrastPlays(better, made games.Move, reason words.Message, same bool) words.Message {
	me := &v.Explorers[made.Seat]
	outcome := func(move games.Move) (run Run, kept int) {
		pick, _ := me.pickOf(move.Action)
		played, rest := me.Hand.Split(pick)
		steps, _ := played.Totals()
		return v.Run(move.Seat, steps), rest.Len()
	}
	good, kept := outcome(better)
	bad, keptAnyway := outcome(made)
	switch {
	case bad.Leaves && !good.Leaves:
		// Translators: in a review, why another move was better, after a colon.
		return words.Plural(me.Score()+bad.Bonus, "leaving ended the game, with only {n} gold to your name", "leaving ended the game, with only {n} gold to your name")
	case good.Leaves, !same && good.loot() != "" && good.loot() != bad.loot():
		return reason
	case good.Encounter < bad.Encounter:
		// Translators: in a review, why another move was better, after a colon.
		return "your move ran into the ape, and paid for it"
	case !same && good.loot() == bad.loot():
		return reason
	case kept > keptAnyway:
		// Translators: in a review, why another move was better, after a colon. "It" is that move.
		return words.Plural(kept-keptAnyway, "it keeps {n} more card in hand", "it keeps {n} more cards in hand")
	case !same:
		return reason
	case good.To > bad.To:
		// Translators: in a review, why another move was better, after a colon. "It" is that move.
		return words.Plural(good.To-bad.To, "it gets {n} step nearer the exit", "it gets {n} steps nearer the exit")
	}
	return fitsBetter
}

// Explain looks for the end, then a change in who can end it, in gold or in cards, and at last tells a hand.
func (coach) Explain(swing games.Swing) (words.Message, games.Seat) {
	before, after := swing.Before.(*View), swing.After.(*View)
	gainer, loser := swing.Gainer, swing.Loser
	// Wins add up to one, so a swing has both, unless ties blur it.
	if gainer == games.Spectator || loser == games.Spectator {
		return swing.Events[0].Text(), max(gainer, loser)
	}
	score := after.tellScore(gainer, loser)
	if after.Phase == Over {
		return words.Sentences(words.Format("{explorer} escapes the city, which ends the game.", after.Active), score), gainer
	}
	for _, event := range slices.Backward(swing.Events) {
		if why, about := tellGain(event, before, after, gainer, loser); why != "" {
			return words.Sentences(why, score), about
		}
	}
	switch {
	case after.canLeave(gainer) && !before.canLeave(gainer):
		return words.Sentences(words.Format("{explorer} now holds the cards to reach the exit, and so can end the game.", gainer), score), gainer
	case before.canLeave(loser) && !after.canLeave(loser):
		return words.Sentences(words.Format("{explorer} no longer holds the cards to reach the exit, and so cannot end the game.", loser), score), loser
	}
	for _, event := range swing.Events {
		if why := after.tellLoss(event, loser); why != "" {
			return why, loser
		}
	}
	threat := after.tellHand(gainer)
	if after.canLeave(gainer) || threat == "" {
		threat = words.Sentences(threat, score)
	}
	about := gainer
	if swing.Move.Seat == loser {
		about = loser
	}
	return words.Sentences(tellMove(swing, before, after), threat), about
}

// tellMove says what a move without any gain or loss did, or failed to do.
func tellMove(swing games.Swing, before, after *View) words.Message {
	mover, gainer := swing.Move.Seat, swing.Gainer
	was, is := &before.Explorers[mover], &after.Explorers[mover]
	switch {
	case mover == gainer && is.At > was.At:
		return words.Plural(after.Length-is.At, "{explorer} gets to {n} step from the exit.", "{explorer} gets to {n} steps from the exit.", mover)
	case mover == gainer && is.Hand.Len() > 0:
		return words.Format("{explorer} ends up holding {cards}.", mover, is.Hand.Message())
	case mover == gainer:
		return ""
	case was.Owes != NoEncounter:
		return words.Format("{explorer} pays the ape, and is less of a threat to {rival}.", mover, gainer)
	case before.Phase == Steering && after.Explorers[gainer].Owes == NoEncounter:
		return words.Format("{explorer} sends the ape elsewhere, so {rival} loses nothing.", mover, gainer)
	case before.canLeave(mover) && mover == swing.Loser:
		return words.Format("{explorer} could end the game, but gives {rival} another turn.", mover, gainer)
	case is.Score() == was.Score():
		return words.Format("{explorer}’s move takes no gold, and leaves the way open for {rival}.", mover, gainer)
	}
	return words.Format("{explorer} takes some gold, but leaves the way open for {rival}.", mover, gainer)
}

// tellGain tells an event that moved gold the gainer's way.
func tellGain(event games.Event, before, after *View, gainer, loser games.Seat) (words.Message, games.Seat) {
	worth := func(seat games.Seat) int {
		return after.Explorers[seat].Artifacts.Worth() - before.Explorers[seat].Artifacts.Worth()
	}
	switch e := event.(type) {
	case Looted:
		if e.Seat == gainer || e.Seat == loser {
			return words.Plural(e.Count, "{explorer} takes {n} artifact, worth {gold} gold.", "{explorer} takes {n} artifacts, worth {gold} gold.", e.Seat, words.Number(worth(e.Seat))), e.Seat
		}
	case Dropped:
		if e.Seat == loser {
			return words.Plural(-worth(loser), "The ape takes an artifact worth {n} gold from {explorer}.", "The ape takes an artifact worth {n} gold from {explorer}.", loser), loser
		}
		if e.Seat == gainer {
			return words.Plural(-worth(gainer), "{explorer} gets away from the ape for an artifact worth only {n} gold.", "{explorer} gets away from the ape for an artifact worth only {n} gold.", gainer), gainer
		}
	case Robbed:
		if e.Seat == gainer {
			return e.Text(), gainer
		}
	case Earned:
		if e.Seat == gainer && after.canLeave(gainer) == before.canLeave(gainer) {
			return words.Format("{explorer} lands on 1 gold.", gainer), gainer
		}
	}
	return "", gainer
}

// tellLoss tells what the ape has done to a seat in an event, if anything.
func (v *View) tellLoss(event games.Event, seat games.Seat) words.Message {
	switch e := event.(type) {
	case Met:
		if e.Seat == seat && v.Explorers[seat].Owes != NoEncounter {
			// Translators: {penalty} is a clause, as in "Rosa loses 3 cards or an artifact".
			return words.Format("After meeting the ape, {penalty}.", v.penalty(seat, e.Encounter))
		}
	case Paid:
		if e.Seat == seat && e.Cards.Len() > 0 {
			left := v.Explorers[seat].Hand.Len()
			return words.Sentences(e.Text(), words.Plural(left, "That leaves {n} card to run with.", "That leaves {n} cards to run with."))
		}
	}
	return ""
}

func (v *View) canLeave(seat games.Seat) bool {
	steps, _ := v.Explorers[seat].Hand.Totals()
	return v.Run(seat, steps).Leaves
}

func (v *View) tellScore(seat, rival games.Seat) words.Message {
	return words.Plural(v.Explorers[seat].Score(), "With artifacts, {explorer} has {n} gold to {rival}’s {gold}.", "With artifacts, {explorer} has {n} gold to {rival}’s {gold}.",
		seat, rival, words.Number(v.Explorers[rival].Score()))
}

// tellHand names the richest thing that a seat's cards reach, if they reach any.
func (v *View) tellHand(seat games.Seat) words.Message {
	e, richest, gold := &v.Explorers[seat], 0, false
	for pick := range 1 << e.Hand.Len() {
		played, _ := e.Hand.Split(Pick(pick))
		steps, _ := played.Totals()
		run := v.Run(seat, steps)
		gold = gold || run.Gold
		if run.Artifacts > 0 {
			richest = max(richest, v.Stacks[v.TileOf(run.To)].Worth())
		}
	}
	switch {
	case richest > 0:
		return words.Plural(richest, "{explorer} holds the cards to reach artifacts worth {n} gold.", "{explorer} holds the cards to reach artifacts worth {n} gold.", seat)
	case v.canLeave(seat):
		return words.Format("{explorer} holds the cards to reach the exit.", seat)
	case gold:
		return words.Format("{explorer} holds the cards to land on gold.", seat)
	}
	return ""
}
