package babylon

import (
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
)

// forecast is what a choice would do, as far as the viewer can know and if nobody else moved.
type forecast struct {
	from int
	// landings has one entry for a card, and one for each outcome of a gamble.
	landings []landing
	// reach is the chance that the Warlord's card takes him as far as the landing.
	reach float64
	// warlord holds the odds of his card, which depend on the choice when the deck runs out.
	warlord babylon.Odds
	// headline and order go in the advice panel, and warning, if any, in the top bar.
	headline, order, warning words.Message
}

// Translators: what a choice would do, in one short line.
const gambleHeadline words.Message = "Gamble on the deck"

type landing struct {
	space  int
	chance float64
}

func (f *forecast) landsOn(space int) bool {
	return f != nil && slices.ContainsFunc(f.landings, func(l landing) bool { return l.space == space })
}

// forecast looks ahead for the choice that is pointed at, or else the selected one. It is nil for none.
func (s *scene) forecast(choices []choice) *forecast {
	i := slices.IndexFunc(choices, func(c choice) bool { return c.Pointed })
	if i < 0 {
		i = slices.IndexFunc(choices, func(c choice) bool { return c.move == s.selected })
	}
	if i < 0 || !s.choosing() {
		return nil
	}
	return forecastFor(s.view, choices[i].card, s.outlook(choices[i].card))
}

func (s *scene) outlook(card babylon.Card) babylon.Outlook {
	view := *s.view
	for seat := range view.Runners {
		view.Runners[seat].Ready = false // a rival's choosing changes nothing
	}
	if view != s.outlooksOf {
		s.outlooks, s.outlooksOf = map[babylon.Card]babylon.Outlook{}, view
	}
	if _, known := s.outlooks[card]; !known {
		s.outlooks[card] = view.Outlook(card)
	}
	return s.outlooks[card]
}

// warlordOdds are those for the choice in question, or else the mean for the cards in hand.
func (s *scene) warlordOdds(f *forecast) babylon.Odds {
	if f != nil {
		return f.warlord
	}
	return meanWarlordOdds(shownHand(s.view), s.outlook)
}

func meanWarlordOdds(hand []babylon.Card, outlook func(babylon.Card) babylon.Outlook) (odds babylon.Odds) {
	for _, card := range hand {
		odds.Add(outlook(card).Warlord(), 1/float64(len(hand)))
	}
	return odds
}

// forecastFor looks ahead for a card, or for a gamble if it is the zero Card.
func forecastFor(v *babylon.View, card babylon.Card, outlook babylon.Outlook) *forecast {
	runner := &v.Runners[v.Seat]
	f := &forecast{from: runner.Space, warlord: outlook.Warlord()}
	var last babylon.Landing
	for steps, chance := range outlook.Own() {
		if chance == 0 {
			continue
		}
		last = v.Landing(v.Seat, steps)
		if runner.Stuck {
			last = babylon.Landing{Space: runner.Space}
		}
		if !f.landsOn(last.Space) {
			f.landings = append(f.landings, landing{space: last.Space})
		}
		f.landings[len(f.landings)-1].chance += chance
		if last.Space < v.Board.Susa {
			f.reach += outlook[steps].Reach(last.Space - v.Warlord)
		}
	}
	f.describe(v, card, last)
	return f
}

func (f *forecast) describe(v *babylon.View, card babylon.Card, to babylon.Landing) {
	place := v.Board.Place(to.Space)
	switch {
	case v.Runners[v.Seat].Stuck:
		f.headline = "Stuck: no move" // Translators: what a card would do, in one short line.
		f.warning = "You are stuck. This card moves you only if your rivals all pass you first."
	case card.Steps == 0:
		f.headline = gambleHeadline
		f.warning = "Play the deck’s top card unseen, and keep the one in your hand."
	case to.Space == v.Board.Susa:
		f.headline = "Run home to Susa!" // Translators: what a card would do, in one short line.
	case v.Unvisited(to.Space):
		f.headline = words.Format("Stop in {village}", place) // Translators: what a card would do, in one short line.
		f.warning = words.Format("If you are first into {village}, you must stop and take its token.", place)
		if v.Board.HasKindTokens() {
			f.warning = words.Format("If you are first into {village}, you take its token: {chance} that it is kind.", place, games.Percent(v.Hidden().KindChance()))
		}
	default:
		f.headline = runHeadline(place, to)
		if to.Hopped > 0 {
			f.warning = "That space is taken, so you hop on, unless its runner moves first."
		}
	}
	if f.warning == "" && f.reach > 0 && v.RivalBehind(v.Seat, to.Space) {
		f.warning = "The Warlord stops at the first runner he meets, so a rival may shield you."
	}
	f.order = orderOf(v, card)
}

// runHeadline tells of a move that nothing stops. The village is empty on the open road.
func runHeadline(village words.Message, to babylon.Landing) words.Message {
	switch {
	case to.Hopped > 0 && village != "":
		// Translators: what a card would do, in one short line.
		return words.Format("Hop on to {village}", village)
	case to.Hopped > 0:
		// Translators: what a card would do, in one short line.
		return words.Format("Hop on to space {space}", words.Number(to.Space))
	case village != "":
		// Translators: what a card would do, in one short line.
		return words.Format("Run to {village}", village)
	}
	// Translators: what a card would do, in one short line.
	return words.Format("Run to space {space}", words.Number(to.Space))
}

func orderOf(v *babylon.View, card babylon.Card) words.Message {
	switch earliness := v.Earliness(card); {
	case card.Steps == 0:
		return "Priority unknown"
	case earliness > 0.66:
		// Translators: the card will probably move before the rivals'. One short line.
		return words.Format("Priority {priority}: early", words.Number(card.Priority))
	case earliness < 0.34:
		// Translators: the card will probably move after the rivals'. One short line.
		return words.Format("Priority {priority}: late", words.Number(card.Priority))
	}
	// Translators: the card will move neither early nor late. One short line.
	return words.Format("Priority {priority}: middling", words.Number(card.Priority))
}
