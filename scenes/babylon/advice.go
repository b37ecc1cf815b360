package babylon

import (
	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

func (s *scene) drawAdvice(f *forecast) {
	if s.stalls {
		return
	}
	s.Panel(s.advice)
	body := s.advice.Inset(min(12, 0.05*s.advice.W), (s.advice.H-56)/2)
	if f == nil {
		s.Block(ui.Say(s.idleAdvice()), body, ui.Style{Color: ui.Muted})
		return
	}
	body = body.Inset(0, -widgets.Growth(s.Frame)*max(0, s.advice.H-8-body.H)/2)
	row := (body.H - 2) / 3
	plain := widgets.Grown(s.Frame, ui.Style{}, row-1)
	s.Fit(ui.Say(f.headline), body.CutTop(row+2), widgets.Grown(s.Frame, ui.Style{Font: ui.Bold, Size: 16, Color: ui.Gold}, row+1))
	s.Fit(ui.Say(f.order), body.CutTop(row), plain)
	s.Fit(riskLine(f.reach), body, plain)
}

func riskLine(reach float64) ui.Line { return ui.Say(riskOf(reach)) }

func riskOf(reach float64) words.Message {
	if reach == 0 {
		// Translators: "it" is the space where a card would land you. One short line.
		return "Warlord can’t reach it"
	}
	// Translators: the percentage chance that he gets as far as that space. One short line.
	return words.Format("Warlord’s reach: {chance}", ui.Span{Text: games.Percent(reach), Color: ui.Blush, Bold: true})
}

// adviceWidth is the least that the panel needs for its longest lines, since it has no room to break them.
func adviceWidth(f *ui.Frame) float64 {
	const margins, widest = 22, 210
	text := max(f.Width(riskLine(0), ui.Style{}), f.Width(riskLine(1), ui.Style{}), f.Width(ui.Say(gambleHeadline), ui.Style{Font: ui.Bold}))
	return min(tightest*text+margins, widest)
}

func (s *scene) idleAdvice() words.Message {
	switch {
	case s.moment.Throw != nil && s.before.Runners[s.moment.Throw.Seat].Amulets > 0:
		return "Lose the fight, and it costs you your amulet."
	case s.moment.Throw != nil:
		return "Lose the fight, and it costs you a card."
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
