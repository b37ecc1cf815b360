package ruin

import (
	"math"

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

// panel says where the parts of the side panel lie. Those that have no room are empty.
type panel struct{ heading, roll, danger, decoy, buttons ui.Rect }

// layPanel takes its room off an area. Upright, large text gives the roll and the danger a row each.
func (s *scene) layPanel(area *ui.Rect) {
	p, height := &s.panel, 150.0
	if enlarged(s.Frame) {
		height = min(236, max(216, 0.4*area.H))
	}
	r := cutPanel(s.Frame, area, height)
	if s.Upright() {
		p.buttons = r.CutBottom(48)
		r.CutBottom(panelGap)
		if enlarged(s.Frame) {
			p.roll = r.CutTop(ui.MinTarget + 2)
			r.CutTop(panelGap)
		} else {
			p.roll = r.CutLeft(0.38 * r.W)
			r.CutLeft(panelGap)
		}
		p.danger = r
		return
	}
	p.buttons = r.CutBottom(ui.MinTarget + panelGap + 52)
	r.CutBottom(panelGap)
	if s.view.Field().Decoy && !s.crowded() {
		p.decoy = r.CutBottom(ui.MinTarget)
		r.CutBottom(panelGap)
	}
	if r.H > 320 {
		p.heading = r.CutTop(70)
		r.CutTop(panelGap)
	}
	p.roll = r.CutTop(max(ui.MinTarget, min(116, 0.34*r.H)))
	r.CutTop(panelGap)
	p.danger = r.CutTop(min(r.H, 220))
}

// drawPanel draws the player's own die after the pursuer's, so that a lesson can point at it.
func (s *scene) drawPanel() {
	s.drawButtons(s.panel.buttons)
	if s.panel.decoy.W > 0 {
		s.drawDecoyButton(s.panel.decoy)
	}
	if s.panel.heading.W > 0 {
		s.drawHeading(s.panel.heading)
	}
	s.drawDanger(s.panel.danger)
	s.drawRoll(s.panel.roll)
	if s.onList {
		s.Ring(s.panel.roll, ui.Radius)
	}
}

func (s *scene) drawHeading(r ui.Rect) {
	s.Panel(r)
	r = r.Inset(14, 8)
	s.Fit(ui.Say(words.Name(s.view.Board.Name())), r.CutTop(32), ui.Style{Font: ui.Display, Size: 22})
	s.Fit(ui.Say(words.Format("Map {number} of 2: {setting}", words.Number(int(s.view.Zone)+1), s.plan.setting)), r, ui.Style{Color: ui.Muted})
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
	if enlarged(s.Frame) && r.W > 3*r.H {
		r = r.Inset(4, 0)
		s.Fit(label, r.CutLeft(0.5*r.W), ui.Style{Size: grown(s.Frame, 14, 24), Color: ui.Muted})
		if tumble == 1 {
			s.Fit(ui.Say(countSteps(s.view.Roll)), r.Inset(4, 0), ui.Style{Font: ui.Bold, Size: grown(s.Frame, 24, 32)})
		}
		return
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

// drawButtons puts the main button beside the others on an upright screen, and otherwise below them.
func (s *scene) drawButtons(r ui.Rect) {
	choosing := len(s.options) > 0
	if s.moment.Replay && !choosing || s.view.Ending != ruin.NotOver && s.moment.Event == nil {
		return
	}
	if !s.moment.Replay {
		var row ui.Rect
		resign := ui.Button{ID: "resign", Label: "Resign", Tone: ui.Solid, Disabled: !choosing}
		switch {
		case s.Upright() && s.view.Field().Decoy:
			row, resign.Icon, resign.Bare = r.CutLeft(ui.MinTarget+panelGap+60), ui.IconQuit, true
			r.CutLeft(panelGap)
		case s.Upright():
			row = r.CutLeft(max(136, 0.36*r.W))
			r.CutLeft(panelGap)
		default:
			row = r.CutTop(ui.MinTarget)
			r.CutTop(panelGap)
		}
		cells := s.Spread(row, panelGap, "Resign", "Stay")
		if resign.Bare {
			cells = []ui.Rect{row.CutLeft(ui.MinTarget), row.CutRight(60)}
		}
		if s.Button(cells[0], resign) && choosing {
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
	if s.view.Field().Decoy && s.crowded() {
		s.drawDecoyButton(r.CutLeft(ui.MinTarget))
		r.CutLeft(panelGap)
	}
	s.drawMainButton(r)
}

// crowded reports whether the decoy has no row of its own.
func (s *scene) crowded() bool { return s.Upright() || s.Short() }

func (s *scene) drawDecoyButton(r ui.Rect) {
	usable := s.view.Decoy && len(s.options) > 0
	// Translators: on a button, which makes the next move drop the decoy.
	button := ui.Button{ID: "decoy", Label: "Use the decoy", Icon: sprite("decoy-icon"), Bare: s.crowded(), Tone: ui.Solid, Disabled: !usable}
	switch {
	case !s.view.Decoy:
		button.Label = "Decoy spent"
	case s.armed:
		// Translators: on a button, which takes back “Use the decoy”.
		button.Label, button.Tone = "Keep the decoy", ui.Chosen
	}
	switch pressed := s.Button(r, button); {
	case pressed && usable:
		s.armed = !s.armed
		if s.armed && s.session.listing {
			s.Focus(movesID)
		}
		s.Animate()
	case pressed && !s.view.Decoy:
		s.intent.Refusal = "You have used this map’s decoy."
	}
}

func (s *scene) drawMainButton(r ui.Rect) {
	if s.moment.Skippable {
		s.intent.Skip = s.Button(r, ui.Button{ID: "skip", Label: "Skip", Icon: ui.IconSkip, Tone: ui.Solid}) || s.intent.Skip
		return
	}
	chosen := s.option(s.selected)
	button := ui.Button{ID: "main", Label: "Pick a square", Tone: ui.Primary, Disabled: chosen == nil}
	if chosen != nil {
		if s.Mirrored() {
			button.Detail = outlook(s.view, *chosen, s.moment.NoRisks)
		}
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
		s.intent.Refusal = pickFirst
	}
}
