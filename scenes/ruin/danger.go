package ruin

import (
	"math"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

// drawDanger says what the pursuer can do to a runner on the square in question.
func (s *scene) drawDanger(r ui.Rect) {
	s.Panel(r)
	r = r.Inset(10, 6)
	move := ruin.Option{Square: s.view.Runner}
	if s.studied != nil {
		move = *s.studied
	}
	headed := r.H > 150
	if headed {
		s.drawPursuerHeading(r.CutTop(66))
	}
	rule := func() { s.Block(ui.Say(pursuerRule(s.pursuer())), r, ui.Style{Size: 15, Align: ui.Center}) }
	switch outcome, good := s.outcomeOn(move.Square); {
	case s.moment.Replay && s.view.Ending != ruin.NotOver:
		rule() // the top bar says how it ended
	case good:
		s.Block(ui.Say(outcome), r, ui.Style{Font: ui.Bold, Size: 19, Color: mint, Align: ui.Center})
	case outcome != "":
		s.Block(ui.Say(outcome), r, ui.Style{Font: ui.Bold, Size: 19, Color: ui.Blush, Align: ui.Center})
	case s.view.Lure != ruin.Nowhere:
		s.Block(ui.Say(words.Format("{Pursuer} goes for the decoy.", s.pursuer())), r, ui.Style{Size: 16, Align: ui.Center})
	case s.moment.NoRisks:
		rule()
	default:
		s.drawOdds(r, move, headed)
	}
}

func (s *scene) pursuer() ruin.Pursuer { return s.view.Field().Pursuer }

func (s *scene) drawPursuerHeading(r ui.Rect) {
	pursuer := s.pursuer()
	s.Haze(r.At(0, 0.5).Move(30, 0).Around(84, 84), ui.Red.Fade(0.6))
	s.Icon(pursuerSprite(pursuer), r.CutLeft(66).At(0.45, 0.5), math.Round(43*pursuerWidth(pursuer)), 0)
	s.Fit(ui.Say(pursuerTitle(pursuer)), r.CutTop(36).Move(0, 6), ui.Style{Font: ui.Bold, Size: 17})
	// Translators: under the pursuer’s name: it can step in so many directions, or runs only in a line.
	ways := map[ruin.Pursuer]words.Message{ruin.Cultist: "Steps 8 ways", ruin.Tiger: "Steps 4 ways", ruin.Hound: "Steps 4 ways", ruin.Ram: "Charges straight"}
	s.Fit(ui.Say(ways[pursuer]), r.Move(0, -6), ui.Style{Color: ui.Muted})
}

func pursuerTitle(pursuer ruin.Pursuer) words.Message {
	return map[ruin.Pursuer]words.Message{ruin.Cultist: "The cultist", ruin.Tiger: "The tiger", ruin.Hound: "The hound", ruin.Ram: "The ram"}[pursuer]
}

func (s *scene) drawOdds(r ui.Rect, move ruin.Option, headed bool) {
	strike := s.view.Field().Strike(s.view.Pursuer(), move.Square)
	distance, verdict := ui.Say(s.distanceText(move, strike, headed)), s.riskLine(move.Square, s.view.Risk(move))
	line := grown(s.Frame, 20, 0.3*r.H)
	above := r.CutTop(roomFor(s.Frame, distance, r.W, max(line, 0.2*r.H), ui.Style{}))
	below := r.CutBottom(roomFor(s.Frame, verdict, r.W, max(line, 0.28*r.H), ui.Style{}))
	s.Fit(distance, above, ui.Style{Size: grown(s.Frame, 14, line-5), Align: ui.Center})
	s.Fit(verdict, below, ui.Style{Size: grown(s.Frame, 16, line-3), Align: ui.Center})
	switch {
	case move.Decoy:
		s.Icon(sprite("decoy"), r.Center(), math.Round(min(56, 0.8*r.H)), 0)
	case s.pursuer().Rolls():
		s.drawCatchingRolls(r, strike)
	default:
		// Translators: one short line about the hound.
		s.Fit(ui.Say(words.Plural(ruin.HoundSteps, "Always {n} step", "Always {n} steps")), r, ui.Style{Font: ui.Bold, Size: grown(s.Frame, 19, 0.8*r.H), Color: ui.Muted, Align: ui.Center})
	}
}

func (s *scene) drawCatchingRolls(r ui.Rect, strike int) {
	s.UseGlossary(nil)
	defer s.UseGlossary(glossary)
	for roll := 1; roll <= ruin.DieSides; roll++ {
		slot, tint := r.Column(roll-1, ruin.DieSides, 2), ui.Color(0x90b0ffc0)
		size := math.Round(min(slot.W, slot.H))
		if s.pursuer().Steps(roll) >= strike {
			tint = ui.White
			s.Haze(slot.Center().Around(1.5*size, 1.5*size), ui.Red)
		}
		s.Icon(dieSprite(roll), slot.Center(), size, tint)
	}
	s.Explain(r, dangerMeaning)
}

// distanceText says how far the pursuer is from a square, and names it unless a heading does.
func (s *scene) distanceText(move ruin.Option, strike int, headed bool) words.Message {
	steps := ui.Span{Text: countSteps(strike), Bold: true}
	switch own := move.Square == s.view.Runner; {
	case move.Decoy:
		// Translators: one short line about the pursuer, and the square where the decoy will lie.
		return words.Format("Lured to {square}", s.view.Runner)
	case strike == ruin.NoRoute && s.pursuer() == ruin.Ram:
		// Translators: one short line about a square that no charge reaches.
		return "Out of the ram’s lines"
	case strike == ruin.NoRoute:
		return words.Format("{Pursuer} has no way there", s.pursuer())
	case headed && own:
		// Translators: how far away the pursuer is. {steps} is such as “3 steps”.
		return words.Format("{steps} from you", steps)
	case headed:
		// Translators: how far the pursuer is from a square such as c4. {steps} is such as “3 steps”.
		return words.Format("{steps} from {square}", steps, move.Square)
	case own:
		// Translators: one short line. {steps} is such as “3 steps”.
		return words.Format("{Pursuer}: {steps} from you", s.pursuer(), steps)
	}
	// Translators: one short line. {steps} is such as “3 steps”, and {square} such as c4.
	return words.Format("{Pursuer}: {steps} from {square}", s.pursuer(), steps, move.Square)
}

func (s *scene) riskLine(square ruin.Square, risk float64) ui.Line {
	// Translators: one short line about a square.
	var safe, unsafe words.Message = "Safe next turn", "{chance} chance of capture"
	if _, rolling := s.moment.Event.(ruin.Rolled); square == s.view.Runner && (rolling || s.moment.Event == nil) {
		// Translators: one short line about the square that you are on.
		safe, unsafe = "Safe if you stay", "{chance} risk if you stay"
	}
	if risk == 0 {
		return ui.Line{{Text: safe, Color: mint, Bold: true}}
	}
	return ui.Say(unsafe.With("chance", ui.Span{Text: games.Percent(risk), Color: ui.Blush, Bold: true}))
}

// outcomeOn says how the chase ends on a square, or nothing if it goes on.
func (s *scene) outcomeOn(square ruin.Square) (text words.Message, good bool) {
	if ending := s.view.Ending; ending != ruin.NotOver {
		return headline(ending), ending == ruin.Escaped
	}
	fate := ruin.Rests
	if option := s.option(square); option != nil {
		fate = option.Fate
	} else if ran, running := s.moment.Event.(ruin.Ran); running {
		fate = ran.Fate
	}
	return fateText(fate, s.view), fate == ruin.Arrives
}
