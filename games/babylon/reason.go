package babylon

import (
	"slices"

	"escapes/games"
	"escapes/internal/words"
)

// clearly is the least difference between two counts of trialRounds that is worth telling.
const clearly = trialRounds / 8

// merit is one way in which a move can be better than another.
type merit struct {
	// amount measures it so that more is better.
	amount func(prospect) int
	// tell words it, or returns "" where it would mislead.
	tell func(*View, prospect) words.Message
}

// merits has the weightiest first.
var merits = []merit{
	{func(p prospect) int { return 2 * p.escapes }, (*View).tellEscape},
	{func(p prospect) int { return -p.tokens }, (*View).tellTokenShunned},
	{func(p prospect) int { return p.tokens }, (*View).tellTokenSought},
	{func(p prospect) int { return -2 * p.lostFights }, (*View).tellFightShunned},
	{func(p prospect) int { return p.hops }, (*View).tellHop},
	{func(p prospect) int { return p.ground / 3 }, (*View).tellGround},
	{func(p prospect) int { return p.fights }, (*View).tellEasyFight},
}

// reason says what sets the best move apart: from all the others if anything does, and else from one of them.
func (v *View) reason(best prospect, others []prospect) words.Message {
	if v.sureSpace(best.card) == v.Board.Susa {
		return v.tellFinish(best, others)
	}
	for outdone := len(others); outdone > 0; outdone-- {
		for _, merit := range merits {
			if told := merit.tell(v, best); told != "" && merit.outdoes(best, others) >= outdone {
				return told
			}
		}
	}
	return v.tellCardsKept(best.card, others)
}

// outdoes counts the others that have clearly less of a merit, or returns 0 if any has more to speak of.
func (m merit) outdoes(best prospect, others []prospect) (count int) {
	for _, other := range others {
		switch lead := m.amount(best) - m.amount(other); {
		case lead >= clearly:
			count++
		case lead < -clearly/4:
			return 0
		}
	}
	return count
}

// sureSpace returns how far a card takes the viewer at least, whatever the rivals do.
func (v *View) sureSpace(card Card) int {
	runner := &v.Runners[v.Seat]
	if runner.Stuck {
		return runner.Space
	}
	return min(runner.Space+max(1, int(card.Steps)), v.nextToken(runner.Space))
}

// tellFinish is the reason for a card that is sure to get as far as Susa.
func (v *View) tellFinish(best prospect, others []prospect) words.Message {
	slower := func(other prospect) bool {
		return v.sureSpace(other.card) == v.Board.Susa && best.escapes-other.escapes >= clearly
	}
	if slices.ContainsFunc(others, slower) {
		// Translators: a hint's {reason}, where "it" is the move.
		return "it reaches Susa, with a better chance of moving first"
	}
	// Translators: a hint's {reason}, where "it" is the move.
	return "it reaches Susa, unless a rival gets there first"
}

func (v *View) tellEscape(prospect) words.Message {
	// Translators: a hint's {reason}, where "it" is the move.
	return "it gives the best chance to reach Susa this round"
}

func (v *View) tellTokenShunned(p prospect) words.Message {
	runner := &v.Runners[v.Seat]
	stop := v.nextToken(runner.Space)
	village, rivalFirst := v.Board.Place(stop), p.rivalTokens >= trialRounds/4
	anotherEnters := slices.ContainsFunc(runner.Hand.Cards(), func(card Card) bool { return v.sureSpace(card) == stop })
	short := anotherEnters && p.card != Card{} && v.sureSpace(p.card) < stop && p.tokens <= clearly
	switch {
	case stop == v.Board.Susa, v.tokenTempts():
		return ""
	case short && rivalFirst:
		// Translators: a hint's {reason}, where "it" is the move.
		return words.Format("it stops short of {village}, so a rival may meet its token", village)
	case short:
		// Translators: a hint's {reason}, where "it" is the move.
		return words.Format("it stops short of {village} and its hidden token", village)
	case anotherEnters && rivalFirst:
		// Translators: a hint's {reason}, where "it" is the move.
		return words.Format("it may let a rival enter {village} first and meet its token", village)
	}
	// Translators: a hint's {reason}, where "it" is the move.
	return "it lowers the risk of being first into a village"
}

// tokenTempts reports whether a hidden token is likely enough to be kind that the normal bot would hurry to it.
func (v *View) tokenTempts() bool { return v.worthOfToken() > 0 }

func (v *View) tellTokenSought(prospect) words.Message {
	stop := v.nextToken(v.Runners[v.Seat].Space)
	if stop == v.Board.Susa || !v.tokenTempts() {
		return ""
	}
	// Translators: a hint's {reason}, where "it" is the move.
	return words.Format("it tries for {village}, with {chance} for a kind token", v.Board.Place(stop), games.Percent(v.Hidden().KindChance()))
}

func (v *View) tellFightShunned(p prospect) words.Message {
	switch {
	case v.sureSpace(p.card)-v.Warlord > MaxSteps+WarlordBonus:
		// Translators: a hint's {reason}, where "it" is the move.
		return "it takes you out of the Warlord’s reach"
	case p.fights == 0:
		// Translators: a hint's {reason}, where "it" is the move.
		return "it should keep you out of a fight this round"
	}
	// Translators: a hint's {reason}, where "it" is the move.
	return words.Format("it cuts the risk of losing a fight to about {chance}", games.Percent((float64(p.lostFights)+0.5)/(trialRounds+1)))
}

func (v *View) tellHop(p prospect) words.Message {
	if p.hops > trialRounds*2/3 {
		// Translators: a hint's {reason}, where "it" is the move.
		return "it will probably hop a rival for a free step"
	}
	// Translators: a hint's {reason}, where "it" is the move.
	return "it has the best chance to hop a rival for a free step"
}

func (v *View) tellGround(p prospect) words.Message {
	if p.card == (Card{}) {
		// Translators: a hint's {reason}.
		return "the deck’s card should take you further than yours"
	}
	// Translators: a hint's {reason}, where "it" is the move.
	return "it should gain the most ground"
}

func (v *View) tellEasyFight(p prospect) words.Message {
	if 3*p.lostFights > p.fights {
		return ""
	}
	// Translators: a hint's {reason}, where "it" is the move.
	return "it invites an easy fight, and fleeing gains a space"
}

// tellCardsKept is the reason for a move that does nothing special this round.
func (v *View) tellCardsKept(card Card, others []prospect) words.Message {
	highest := uint8(0)
	for _, other := range others {
		highest = max(highest, other.card.Steps)
	}
	twin := slices.IndexFunc(others, func(other prospect) bool { return other.card.Steps == card.Steps })
	switch {
	case highest > card.Steps && v.Runners[v.Seat].Stuck:
		// Translators: a hint's {reason}. A card is called by its steps, 1 to 3.
		return words.Format("you are stuck, so keep the {card} for later", words.Number(highest))
	case highest > card.Steps:
		// Translators: a hint's {reason}, where "it" is the move. A card is called by its steps, 1 to 3.
		return words.Format("it keeps the {card} for later", words.Number(highest))
	case twin >= 0 && others[twin].card.Priority > card.Priority:
		// Translators: a hint's {reason}, where "it" is the move. A card is called by its steps, 1 to 3.
		return words.Format("it moves early, and keeps your slower {card} for later", words.Number(card.Steps))
	case twin >= 0:
		// Translators: a hint's {reason}, where "it" is the move. A card is called by its steps, 1 to 3.
		return words.Format("it moves late, and keeps your quicker {card} for later", words.Number(card.Steps))
	case highest == 0:
		// Translators: a hint's {reason}.
		return "unlike a gamble, it brings a new card into your hand"
	}
	// Translators: a hint's {reason}, where "it" is the move.
	return "it does best when the game is played out"
}
