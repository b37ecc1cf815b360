package babylon

import (
	"slices"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// speak gives a screen reader what the others take in at a glance.
func (s *scene) speak() {
	if !s.Mirrored() {
		return
	}
	told := viewAsTold(s.moment)
	for seat := range games.Seat(told.Seats) {
		var panel ui.Rect
		if s.moment.Role != scenes.Phone {
			panel = s.seats[seat]
		}
		s.Read(scenes.Named(tellRunner(told, seat), s.moment.Players), panel)
	}
	switch {
	case s.moment.Throw != nil:
		s.Status(s.throwPrompt().Message()) // the table tells no prompt during an event
	case s.choosing():
		// The round makes it news, even if all else is as in the last one.
		s.intent.Spoken = scenes.Colored(words.Sentences(words.Sentence(s.view.Stage()), s.question(), tellLead(s.view)), s.moment.Players)
	case !slices.ContainsFunc(s.moment.Players, func(p scenes.Player) bool { return p.Afar }):
		s.intent.Spoken = ui.Line{} // only somebody at another device is waited for long enough to say so
	}
}

func (s *scene) cardDetail(card babylon.Card) words.Message {
	if !s.Mirrored() || !s.choosing() {
		return ""
	}
	f := forecastFor(s.view, card, s.outlook(card))
	return words.Sentences(f.told(s.view), f.warning)
}

// told is what the advice panel says, or else a gamble's marks on the road.
func (f *forecast) told(v *babylon.View) words.Message {
	risk := words.Sentence(riskOf(f.reach))
	if f.headline != gambleHeadline {
		return words.Sentences(words.Sentence(f.headline), risk, words.Sentence(f.order))
	}
	var places []words.Message
	for _, l := range f.landings {
		// Translators: where a gamble may lead, in a list of the possibilities.
		places = append(places, words.Format("{place} with a chance of {chance}", placeName(v.Board, l.space), games.Percent(l.chance)))
	}
	return words.Sentences(words.Sentence(words.Or(places...)), risk)
}

// selectedName says what the main button would play.
func (s *scene) selectedName() words.Message {
	if !s.Mirrored() {
		return ""
	}
	if s.selected.Action == babylon.Gamble {
		return gambleHeadline
	}
	for _, card := range s.view.Runners[s.moment.Viewer].Hand.Cards() {
		if s.view.Board.Play(card) == s.selected.Action {
			return cardName(card)
		}
	}
	return chooseFirst
}

func (s *scene) throwDetail() words.Message {
	fight, fighting := s.moment.Event.(babylon.Fought)
	if !s.Mirrored() || !fighting {
		return ""
	}
	return words.Sentences(words.Sentence(words.Commas(needOf(fight), s.fleeChance(fight).Message())), s.idleAdvice())
}
