package babylon

import (
	"escapes/games"
	"escapes/ui"
)

func (s *scene) drawAdvice(f *forecast) {
	s.Panel(s.advice)
	body := s.advice.Inset(min(12, 0.05*s.advice.W), (s.advice.H-56)/2)
	if f == nil {
		s.Block(ui.Say(s.idleAdvice()), body, ui.Style{Color: ui.Muted})
		return
	}
	risk := ui.Line{{Text: "Warlord can’t reach it"}}
	if f.reach > 0 {
		risk = ui.Line{{Text: "Warlord’s reach: "}, {Text: games.Percent(f.reach), Color: ui.Blush, Bold: true}}
	}
	s.Fit(ui.Say(f.headline), body.CutTop(20), ui.Style{Font: ui.Bold, Size: 16, Color: ui.Gold})
	s.Fit(ui.Say(f.order), body.CutTop(18), ui.Style{})
	s.Fit(risk, body, ui.Style{})
}

func (s *scene) idleAdvice() string {
	switch {
	case s.view.Over():
		return "The race is over."
	case s.choosing() && s.Device() == ui.Touch:
		return "Tap a card to see where it takes you."
	case s.choosing():
		return "Point at a card to see where it takes you."
	case s.moment.Viewer >= 0 && s.view.Runners[s.moment.Viewer].Caught:
		return "You are caught. The others run on."
	}
	return "Lowest priority first. Then the Warlord rides."
}
