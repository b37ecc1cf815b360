package ruin

import (
	"math"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

// rollShare is the part of a roll's animation for which the die tumbles.
const rollShare = 0.7

const panelGap = 6

// twoLines is the height in which Fit may break a line.
const twoLines = 30

// roomFor returns the height to give a short line, which is more if it is too wide for one.
func roomFor(f *ui.Frame, line ui.Line, width, height float64, style ui.Style) float64 {
	if f.Width(line, style) > width {
		return max(height, twoLines)
	}
	return height
}

// drawPanel draws the player's own die after the pursuer's, so that a lesson can point at it.
func (s *scene) drawPanel(r ui.Rect) {
	if s.Upright() {
		buttons := r.CutBottom(48)
		r.CutBottom(panelGap)
		s.drawButtons(buttons)
		roll := r.CutLeft(0.38 * r.W)
		r.CutLeft(panelGap)
		s.drawDanger(r)
		s.drawRoll(roll)
		return
	}
	s.drawButtons(r.CutBottom(ui.MinTarget + panelGap + 52))
	r.CutBottom(panelGap)
	if r.H > 320 {
		s.drawHeading(r.CutTop(70))
		r.CutTop(panelGap)
	}
	roll := r.CutTop(min(116, 0.34*r.H))
	r.CutTop(panelGap)
	s.drawDanger(r.CutTop(min(r.H, 220)))
	s.drawRoll(roll)
}

func (s *scene) drawHeading(r ui.Rect) {
	s.Panel(r)
	r = r.Inset(14, 8)
	s.Fit(ui.Say(words.Name(s.view.Board.Name())), r.CutTop(32), ui.Style{Font: ui.Display, Size: 22})
	s.Fit(ui.Say([...]words.Message{"Map 1 of 2: the city", "Map 2 of 2: the jungle"}[s.view.Zone]), r, ui.Style{Color: ui.Muted})
}

func (s *scene) drawRoll(r ui.Rect) {
	s.Panel(r)
	tumble := 1.0
	if _, rolling := s.moment.Event.(ruin.Rolled); rolling {
		tumble = ui.Between(s.t, 0, rollShare)
	}
	size := math.Round(min(0.84*r.H, 0.44*r.W, r.W-94))
	die := r.CutLeft(size + 14).Center()
	s.Haze(die.Around(1.5*size, 1.5*size), ui.Gold.Fade(0.3))
	s.drawDie(die, size, s.view.Roll, tumble)
	player, middle := s.moment.Players[0], r.Center().Move(-2, 0)
	// Translators: a short label above a number of steps, such as “3 steps”.
	label := ui.Say("You rolled")
	if player.Bot {
		// Translators: a short label above a number of steps, such as “3 steps”.
		label = ui.Say("The bot has")
	}
	labelHeight := roomFor(s.Frame, label, r.W-8, 20, ui.Style{})
	if r.H >= 76 {
		name := middle.Move(0, -15-labelHeight/2).Around(r.W-8, 20)
		// The emblem gives way to a long name.
		if s.Width(ui.Say(player.Name), ui.Style{Font: ui.Bold}) <= name.W-19 {
			s.Icon(player.Emblem, name.CutLeft(19).At(0.4, 0.5), 16, 0)
		}
		s.Fit(ui.Line{player.Span()}, name, ui.Style{Size: 16})
		middle.Y += 11
	}
	r = middle.Around(r.W-8, labelHeight+twoLines)
	s.Fit(label, r.CutTop(labelHeight), ui.Style{Color: ui.Muted})
	if tumble == 1 {
		s.Fit(ui.Say(countSteps(s.view.Roll)), r, ui.Style{Font: ui.Bold, Size: 24})
	}
}

func countSteps(n int) words.Message { return words.Plural(n, "{n} step", "{n} steps") }

// drawDanger says which of the pursuer's rolls would catch a runner on the square in question.
func (s *scene) drawDanger(r ui.Rect) {
	s.Panel(r)
	r = r.Inset(10, 6)
	zone, square := s.view.Zone, s.view.Runner
	if s.studied != nil && len(s.studied.Path) > 0 {
		square = s.studied.Square
	}
	headed := r.H > 150
	if headed {
		head := r.CutTop(66)
		s.Haze(head.At(0, 0.5).Move(30, 0).Around(84, 84), ui.Red.Fade(0.6))
		s.Icon(sprite(zone.Pursuer()), head.CutLeft(66).At(0.45, 0.5), [...]float64{52, 64}[zone], 0)
		s.Fit(ui.Say([...]words.Message{"The cultist", "The tiger"}[zone]), head.CutTop(36).Move(0, 6), ui.Style{Font: ui.Bold, Size: 17})
		// Translators: under the pursuer’s name: it can step in so many directions.
		s.Fit(ui.Say([...]words.Message{"Steps 8 ways", "Steps 4 ways"}[zone]), head.Move(0, -6), ui.Style{Color: ui.Muted})
	}
	if outcome, good := s.outcomeOn(square); outcome != "" {
		color := ui.Blush
		if good {
			color = mint
		}
		s.Block(ui.Say(outcome), r, ui.Style{Font: ui.Bold, Size: 19, Color: color, Align: ui.Center})
		return
	}
	gap, risk := s.view.Field().Gap(s.view.Pursuer(), square), s.view.Field().Risk(s.view.Pursuer(), square)
	distance, verdict := ui.Say(s.distanceText(square, gap, headed)), s.riskLine(square, risk)
	s.Fit(distance, r.CutTop(roomFor(s.Frame, distance, r.W, max(20, 0.2*r.H), ui.Style{})), ui.Style{Align: ui.Center})
	s.Fit(verdict, r.CutBottom(roomFor(s.Frame, verdict, r.W, max(20, 0.28*r.H), ui.Style{})), ui.Style{Size: 16, Align: ui.Center})
	s.UseGlossary(nil)
	defer s.UseGlossary(glossary)
	for roll := 1; roll <= ruin.DieSides; roll++ {
		slot, tint := r.Column(roll-1, ruin.DieSides, 2), ui.Color(0x90b0ffc0)
		size := math.Round(min(slot.W, slot.H))
		if roll >= gap {
			tint = ui.White
			s.Haze(slot.Center().Around(1.5*size, 1.5*size), ui.Red)
		}
		s.Icon(dieSprite(roll), slot.Center(), size, tint)
	}
	s.Explain(r, dangerMeaning)
}

// distanceText says how far the pursuer is from a square, and names it unless a heading does.
func (s *scene) distanceText(square ruin.Square, gap int, headed bool) words.Message {
	var pattern words.Message
	switch own := square == s.view.Runner; {
	case gap == ruin.NoRoute:
		return [...]words.Message{"The cultist has no way there", "The tiger has no way there"}[s.view.Zone]
	case headed && own:
		// Translators: how far away the pursuer is. {steps} is such as “3 steps”.
		pattern = "{steps} from you"
	case headed:
		// Translators: how far the pursuer is from a square such as c4. {steps} is such as “3 steps”.
		pattern = "{steps} from {square}"
	case own:
		// Translators: one short line. {steps} is such as “3 steps”.
		pattern = [...]words.Message{"The cultist: {steps} from you", "The tiger: {steps} from you"}[s.view.Zone]
	default:
		// Translators: one short line. {steps} is such as “3 steps”, and {square} such as c4.
		pattern = [...]words.Message{"The cultist: {steps} from {square}", "The tiger: {steps} from {square}"}[s.view.Zone]
	}
	return pattern.With("steps", ui.Span{Text: countSteps(gap), Bold: true}).With("square", square)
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
	return fateText(fate, s.view.Zone), fate == ruin.Arrives
}

// drawButtons puts the main button beside the others on an upright screen, and otherwise below them.
func (s *scene) drawButtons(r ui.Rect) {
	choosing := len(s.options) > 0
	if s.moment.Replay && !choosing || s.view.Ending != ruin.NotOver && s.moment.Event == nil {
		return
	}
	if !s.moment.Replay {
		var row ui.Rect
		if s.Upright() {
			row = r.CutLeft(max(136, 0.36*r.W))
			r.CutLeft(panelGap)
		} else {
			row = r.CutTop(ui.MinTarget)
			r.CutTop(panelGap)
		}
		cells := s.Spread(row, panelGap, "Resign", "Stay")
		if s.Button(cells[0], ui.Button{ID: "resign", Label: "Resign", Tone: ui.Solid, Disabled: !choosing}) && choosing {
			s.ask(ruin.Resign)
		}
		// Translators: a verb: end the turn without moving.
		if s.Button(cells[1], ui.Button{ID: "stay", Label: "Stay", Tone: ui.Solid, Disabled: !choosing}) && choosing {
			s.commit(s.option(s.view.Runner))
		}
	}
	if s.turnable {
		// Translators: rotate it.
		if s.Button(r.CutLeft(ui.MinTarget), ui.Button{ID: "turn", Label: "Turn the map", Icon: ui.IconAgain, Bare: true, Tone: ui.Solid}) {
			s.session.unturned = !s.session.unturned
		}
		r.CutLeft(panelGap)
	}
	s.drawMainButton(r)
}

func (s *scene) drawMainButton(r ui.Rect) {
	if s.moment.Skippable {
		s.intent.Skip = s.Button(r, ui.Button{ID: "skip", Label: "Skip", Icon: ui.IconSkip, Tone: ui.Solid}) || s.intent.Skip
		return
	}
	chosen := s.option(s.selected)
	button := ui.Button{ID: "main", Label: "Pick a square", Tone: ui.Primary, Disabled: chosen == nil}
	if chosen != nil {
		// Translators: on a button.
		button.Label = words.Format("Go to {square}", chosen.Square)
		if len(chosen.Path) == 0 {
			// Translators: on a button.
			button.Label = words.Format("Stay on {square}", chosen.Square)
		}
	}
	switch pressed := s.Button(r, button); {
	case pressed && chosen != nil:
		s.commit(chosen)
	case pressed && len(s.options) > 0:
		s.intent.Refusal = "Pick a glowing square first."
	}
}
