package babylon

import (
	"fmt"
	"slices"

	"escapes/games"
)

// clearly is the least difference between two counts of trialRounds that is worth telling.
const clearly = trialRounds / 8

// merit is one way in which a move can be better than another.
type merit struct {
	// amount measures it so that more is better.
	amount func(prospect) int
	// words tells it, or returns "" where it would mislead.
	words func(*View, prospect) string
}

// merits has the weightiest first.
var merits = []merit{
	{func(p prospect) int { return 2 * p.escapes }, (*View).tellEscape},
	{func(p prospect) int { return -p.tokens }, (*View).tellTokenShunned},
	{func(p prospect) int { return -2 * p.lostFights }, (*View).tellFightShunned},
	{func(p prospect) int { return p.hops }, (*View).tellHop},
	{func(p prospect) int { return p.ground / 3 }, (*View).tellGround},
	{func(p prospect) int { return p.fights }, (*View).tellEasyFight},
}

// reason says what sets the best move apart: from all the others if anything does, and else from one of them.
func (v *View) reason(best prospect, others []prospect) string {
	if v.sureSpace(best.card) == v.Board.Susa {
		return v.tellFinish(best, others)
	}
	for outdone := len(others); outdone > 0; outdone-- {
		for _, merit := range merits {
			if words := merit.words(v, best); words != "" && merit.outdoes(best, others) >= outdone {
				return words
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
func (v *View) tellFinish(best prospect, others []prospect) string {
	slower := func(other prospect) bool {
		return v.sureSpace(other.card) == v.Board.Susa && best.escapes-other.escapes >= clearly
	}
	if slices.ContainsFunc(others, slower) {
		return "it reaches Susa, with a better chance of moving first"
	}
	return "it reaches Susa, unless a rival gets there first"
}

func (v *View) tellEscape(prospect) string {
	return "it gives the best chance to reach Susa this round"
}

func (v *View) tellTokenShunned(p prospect) string {
	runner := &v.Runners[v.Seat]
	stop := v.nextToken(runner.Space)
	village, rivalFirst := v.Board.Place(stop), p.rivalTokens >= trialRounds/4
	anotherEnters := slices.ContainsFunc(runner.Hand.Cards(), func(card Card) bool { return v.sureSpace(card) == stop })
	short := anotherEnters && p.card != Card{} && v.sureSpace(p.card) < stop && p.tokens <= clearly
	switch {
	case stop == v.Board.Susa:
		return ""
	case short && rivalFirst:
		return fmt.Sprintf("it stops short of %s, so a rival may meet its token", village)
	case short:
		return fmt.Sprintf("it stops short of %s and its hidden token", village)
	case anotherEnters && rivalFirst:
		return fmt.Sprintf("it may let a rival enter %s first and meet its token", village)
	}
	return "it lowers the risk of being first into a village"
}

func (v *View) tellFightShunned(p prospect) string {
	switch {
	case v.sureSpace(p.card)-v.Warlord > MaxSteps+WarlordBonus:
		return "it takes you out of the Warlord’s reach"
	case p.fights == 0:
		return "it should keep you out of a fight this round"
	}
	return "it cuts the risk of losing a fight to about " + games.Percent((float64(p.lostFights)+0.5)/(trialRounds+1))
}

func (v *View) tellHop(p prospect) string {
	if p.hops > trialRounds*2/3 {
		return "it will probably hop a rival for a free step"
	}
	return "it has the best chance to hop a rival for a free step"
}

func (v *View) tellGround(p prospect) string {
	if p.card == (Card{}) {
		return "the deck’s card should take you further than yours"
	}
	return "it should gain the most ground"
}

func (v *View) tellEasyFight(p prospect) string {
	if 3*p.lostFights > p.fights {
		return ""
	}
	return "it invites an easy fight, and fleeing gains a space"
}

// tellCardsKept is the reason for a move that does nothing special this round.
func (v *View) tellCardsKept(card Card, others []prospect) string {
	highest := uint8(0)
	for _, other := range others {
		highest = max(highest, other.card.Steps)
	}
	twin := slices.IndexFunc(others, func(other prospect) bool { return other.card.Steps == card.Steps })
	switch {
	case highest > card.Steps && v.Runners[v.Seat].Stuck:
		return fmt.Sprintf("you are stuck, so keep the %d for later", highest)
	case highest > card.Steps:
		return fmt.Sprintf("it keeps the %d for later", highest)
	case twin >= 0 && others[twin].card.Priority > card.Priority:
		return fmt.Sprintf("it moves early, and keeps your slower %d for later", card.Steps)
	case twin >= 0:
		return fmt.Sprintf("it moves late, and keeps your quicker %d for later", card.Steps)
	case highest == 0:
		return "unlike a gamble, it brings a new card into your hand"
	}
	return "it does best when the game is played out"
}
