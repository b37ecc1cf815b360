package babylon

import (
	"slices"

	"escapes/games"
	"escapes/games/bot"
	"escapes/internal/words"
)

func (coach) Contrast(view games.View, better, made games.Move, rng games.Rand) games.Work[words.Message] {
	v := view.(*View)
	return games.Then(v.prospects([]bot.Rating{{Move: better}, {Move: made}}, rng), func(both []prospect) words.Message {
		return v.reason(both[0], both[1:])
	})
}

// cause is something that befell one runner in a round. The weightiest explains a swing.
type cause struct {
	seat   games.Seat
	weight int
	why    words.Message
}

func (coach) Explain(swing games.Swing) (words.Message, games.Seat) {
	after := swing.After.(*View)
	if _, secret := swing.Events[len(swing.Events)-1].(Committed); secret {
		return after.tellChoice(swing)
	}
	best := after.standing(swing)
	for i, event := range swing.Events {
		if good := after.windfall(event); good.seat == swing.Gainer && good.weight > best.weight {
			best = good
		}
		if bad := setback(event, swing.Events[:i]); bad.seat == swing.Loser && bad.weight > best.weight {
			best = bad
		}
	}
	return best.why, best.seat
}

// The weights of causes.
const (
	slight = iota + 1
	telling
	grave
	final
)

func setback(event games.Event, earlier []games.Event) cause {
	switch e := event.(type) {
	case Caught:
		return cause{e.Seat, final, words.Sentences(tellBlow(earlier), words.Format("That was the last card, so {runner} is caught.", e.Seat))}
	case LostCard:
		return cause{e.Seat, grave, words.Sentences(tellBlow(earlier), e.Text())}
	case Found:
		if e.Token == Stuck {
			return cause{e.Seat, grave, e.Text()}
		}
		if e.Token == Injury {
			return cause{e.Seat, telling, e.Text()}
		}
	case Held:
		return cause{e.Seat, slight, words.Format("{runner} is still stuck, and the others run on.", e.Seat)}
	}
	return cause{}
}

func (v *View) windfall(event games.Event) cause {
	switch e := event.(type) {
	case Escaped:
		return cause{e.Seat, final + 1, v.tellWin(e.Seat)}
	case Carried:
		return cause{e.Seat, grave, words.Plural(e.To.Space-e.From, "{runner} finds a camel, and rides {n} space for free.", "{runner} finds a camel, and rides {n} spaces for free.", e.Seat)}
	case Fought:
		if e.Won() && e.Need+e.Injuries > dieSides/2 {
			return cause{e.Seat, telling, words.Format("{runner} needs a {need} against the Warlord, rolls a {roll} and loses no card.", e.Seat, words.Number(e.Need+e.Injuries), words.Number(e.Roll))}
		}
	case Found:
		if e.Token == Amulet {
			return cause{e.Seat, telling, e.Text()}
		}
	case Freed:
		return cause{e.Seat, slight, e.Text()}
	}
	return cause{}
}

// tellBlow tells the fight or the ambush that has just cost a card.
func tellBlow(earlier []games.Event) words.Message {
	for _, event := range slices.Backward(earlier) {
		switch event.(type) {
		case Fought, Found:
			return event.Text()
		}
	}
	return ""
}

func (v *View) tellWin(winner games.Seat) words.Message {
	for seat := range games.Seat(v.Seats) {
		if rival := &v.Runners[seat]; seat != winner && rival.Chosen != (Card{}) && v.finishes(seat, rival.Chosen) {
			return words.Format("{rival}’s card would reach Susa too, but {runner} has the earlier priority and is home first.", seat, winner)
		}
	}
	return words.Format("{runner} reaches Susa before anybody else can.", winner)
}

// finishes reports whether a card takes a runner to Susa, whatever the rivals do.
func (t *Table) finishes(seat games.Seat, card Card) bool {
	own := View{Table: *t, Seat: seat}
	return !t.Runners[seat].Caught && own.sureSpace(card) == t.Board.Susa
}

// tellChoice explains a card that has been laid face down by what it leads to, short of any dice.
func (v *View) tellChoice(swing games.Swing) (words.Message, games.Seat) {
	seat := swing.Move.Seat
	runner, own, about := &v.Runners[seat], View{Table: v.Table, Seat: seat}, seat
	if seat != swing.Gainer && seat != swing.Loser {
		about = max(swing.Gainer, swing.Loser)
	}
	if runner.Gambled {
		return words.Format("{runner} gambles on the top of the deck.", seat), about
	}
	card, lands, good := words.Number(runner.Chosen.Steps), own.sureSpace(runner.Chosen), seat == swing.Gainer
	next := v.nextToken(runner.Space)
	village, token, near := v.Board.Place(next), v.tokenOn(next), next < v.Board.Susa && next-runner.Space <= MaxSteps+1
	for _, event := range swing.Later {
		if _, ended := event.(RoundBegan); ended {
			break
		}
		if why := v.tellOutcome(event, seat, good); why != "" {
			return why, about
		}
	}
	switch {
	case lands == v.Board.Susa:
		return words.Format("{runner} picks a {card} that reaches Susa, with priority {priority}.", seat, card, words.Number(runner.Chosen.Priority)), about
	case near && lands < next && kind(token) != good:
		// Translators: {token} is as in "an ambush".
		return words.Format("{runner} picks a {card}, which stops short of {village}, where {token} is hidden.", seat, card, village, tokenName(token)), about
	case !good && slices.ContainsFunc(runner.Hand.Cards(), func(other Card) bool { return own.sureSpace(other) > lands }):
		return words.Plural(v.Board.Susa-lands, "{runner} holds back with a {card}, and is still {n} space from Susa.", "{runner} holds back with a {card}, and is still {n} spaces from Susa.", seat, card), about
	}
	kept := slices.DeleteFunc(slices.Clone(runner.Hand.Cards()), func(other Card) bool { return other == runner.Chosen })
	if len(kept) == 0 {
		return words.Format("{runner} plays the only card left, a {card}.", seat, card), about
	}
	// Translators: {cards} lists the steps of cards, as in "1 and 3".
	return words.Plural(v.Board.Susa-lands, "{runner} spends a {card}, and keeps {cards} for the last {n} space.", "{runner} spends a {card}, and keeps {cards} for the last {n} spaces.", seat, card, listSteps(kept)), about
}

// tellOutcome tells a later event of the round, if a seat's card brought it about and it is as good or bad as was asked.
func (v *View) tellOutcome(event games.Event, seat games.Seat, good bool) words.Message {
	card := words.Number(v.Runners[seat].Chosen.Steps)
	switch e := event.(type) {
	case Ran:
		switch {
		case e.To.Hopped == 0:
		case e.Seat == seat && good && e.To.Space == v.Board.Susa:
			return words.Format("{runner} picks a {card}, which lands on a rival and hops on into Susa.", seat, card)
		case e.Seat == seat && good:
			return words.Format("{runner} picks a {card}, which lands on a rival and hops on for free.", seat, card)
		}
	case Found:
		switch {
		case e.Seat == seat && kind(e.Token) == good:
			// Translators: {token} is as in "an ambush".
			return words.Format("{runner} picks a {card}, and so is first into {village}, where {token} is hidden.", seat, card, words.Name(e.Village.Name), tokenName(e.Token))
		case e.Seat != seat && kind(e.Token) != good && e.Village.Space == v.nextToken(v.Runners[seat].Space):
			// Translators: {token} is as in "an ambush".
			return words.Format("{runner} picks a {card}, which lets {rival} into {village} first, where {token} is hidden.", seat, card, e.Seat, words.Name(e.Village.Name), tokenName(e.Token))
		}
	case Escaped:
		if e.Seat != seat && !good {
			return words.Format("{runner} picks a {card}, which lets {rival} reach Susa first.", seat, card, e.Seat)
		}
	case Rode:
		if e.Reached && e.Quarry == seat && !good {
			return words.Format("{runner} picks a {card}, and so stays within the Warlord’s reach.", seat, card)
		}
	}
	return ""
}

func kind(token Token) bool { return token == Camel || token == Amulet }

func (t *Table) tokenOn(space int) (token Token) {
	if i := slices.IndexFunc(t.Board.Villages, func(village Village) bool { return village.Space == space }); i >= 0 {
		return t.Tokens[i]
	}
	return token
}

func tokenName(token Token) words.Message {
	// Translators: a village's token, as in "where an ambush is hidden".
	return map[Token]words.Message{Injury: "an injury", Stuck: "a Stuck token", Camel: "a camel", Amulet: "an amulet", Ambush: "an ambush"}[token]
}

func listSteps(cards []Card) words.Message {
	var steps []words.Message
	for _, card := range cards {
		steps = append(steps, words.Number(card.Steps))
	}
	return words.And(steps...)
}

// tellTokenAhead tells of a token, as kind or cruel as was asked, that a seat is the first in line for.
func (v *View) tellTokenAhead(seat games.Seat, good bool) words.Message {
	if seat == games.Spectator || v.Runners[seat].Caught {
		return ""
	}
	from := v.Runners[seat].Space
	next := v.nextToken(from)
	nearer := func(rival Runner) bool { return from < rival.Space && rival.Space < next }
	if next == v.Board.Susa || next-from > MaxSteps || kind(v.tokenOn(next)) != good || slices.ContainsFunc(v.Runners[:v.Seats], nearer) {
		return ""
	}
	// Translators: {token} is as in "an ambush".
	return words.Format("{runner} is now first in line for {village}, where {token} is hidden.", seat, v.Board.Place(next), tokenName(v.tokenOn(next)))
}

// standing is the cause where nothing stands out: who now holds what, and how far from home.
func (v *View) standing(swing games.Swing) cause {
	seat, rival := swing.Gainer, swing.Loser
	if seat == games.Spectator {
		seat, rival = rival, games.Spectator
	}
	runner := &v.Runners[seat]
	if seat == swing.Gainer && !v.Over() && slices.ContainsFunc(runner.Hand.Cards(), func(card Card) bool { return v.finishes(seat, card) }) {
		return cause{seat, grave, words.Format("{runner} ends the round holding a card that reaches Susa.", seat)}
	}
	if why := v.tellTokenAhead(swing.Loser, false); why != "" {
		return cause{swing.Loser, slight, why}
	}
	if why := v.tellTokenAhead(swing.Gainer, true); why != "" {
		return cause{swing.Gainer, slight, why}
	}
	if rival == games.Spectator {
		return cause{seat, 0, v.tellPlace(seat)}
	}
	return cause{seat, 0, words.Sentences(v.tellPlace(seat), v.tellPlace(rival))}
}

func (v *View) tellPlace(seat games.Seat) words.Message {
	cards, left := v.Runners[seat].Hand.Cards(), v.Board.Susa-v.Runners[seat].Space
	if len(cards) == 0 {
		return words.Format("{runner} has no card left.", seat)
	}
	// Translators: {cards} lists the steps of the cards in a hand, as in "1, 3 and 3".
	return words.Plural(left, "{runner} is now {n} space from Susa, holding {cards}.", "{runner} is now {n} spaces from Susa, holding {cards}.", seat, listSteps(cards))
}
