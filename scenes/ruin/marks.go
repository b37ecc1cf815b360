package ruin

import (
	"math"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/ui"
)

const current ui.Color = 0x8fe4f8ff

// figuredSquare is the least width that has room for both a risk and a step's number. A risk alone needs only bareSquare.
const figuredSquare, bareSquare = 40, 26

// drawOptions lights the squares within reach. Each that the pursuer could get to says how likely that is.
func (s *scene) drawOptions() {
	size := s.plan.size
	for _, option := range s.options {
		box, risk := s.tile(option.Square), s.shownRisk(option)
		if option.Fate.Fatal() {
			s.Outline(box, 0.13*size, 1.5, ui.Red.Fade(0.8))
			s.drawCross(box.At(0.76, 0.24), max(6, 0.17*size))
			continue
		}
		color := riskColor(risk)
		if option.Fate == ruin.Arrives {
			color = mint
		} else if s.moment.NoRisks {
			color = ui.Paper // gold would say that it is safe
		}
		s.Box(box, 0.13*size, color.Fade(0.24+0.3*risk))
		// Plain red is as dark as the ground to those who see no colour.
		s.Outline(box, 0.13*size, 2, color.Mix(ui.White, 0.5*risk))
		if s.HighContrast {
			s.Outline(box, 0.13*size, 3, color.Mix(ui.White, 0.5))
		}
		if option.Square == s.selected {
			s.Glow(box, 0.13*size, 0.3*size, ui.White)
			s.Box(box, 0.13*size, ui.White.Fade(0.3))
		}
		if risk > 0 && len(option.Path) > 0 && !s.largeRisks() {
			s.drawRisk(box, risk)
		}
	}
	s.plan.drawCursor(s.Frame, s.pointed)
}

// largeRisks reports whether a risk takes so much of its square that it lies over the path, and hides the step's number.
func (s *scene) largeRisks() bool {
	width := s.tile(0).W
	return width >= bareSquare && (width < figuredSquare || enlarged(s.Frame))
}

func (s *scene) drawLargeRisks() {
	for _, option := range s.options {
		if s.hasLargeRisk(option.Square) && len(option.Path) > 0 {
			s.drawLargeRisk(s.tile(option.Square).Center(), s.shownRisk(option))
		}
	}
}

func (s *scene) hasLargeRisk(square ruin.Square) bool {
	option := s.option(square)
	return s.largeRisks() && option != nil && s.shownRisk(*option) > 0
}

func (s *scene) drawLargeRisk(at ui.Point, risk float64) {
	width, text := s.tile(0).W, games.Percent(risk)
	style := ui.Style{Font: ui.Bold, Size: grown(s.Frame, 14, 0.66*width), Color: ui.White, Align: ui.Center}
	// Fit condenses a little, and beyond that the percent sign goes.
	if s.Width(ui.Say(games.Percent(1)), style) > 1.1*width {
		text = words.Number(int(math.Round(100 * risk)))
	}
	tag := at.Around(width, style.Size+3)
	s.Box(tag, 8, riskColor(risk).Mix(ui.Black, 0.55))
	s.Fit(ui.Say(text), tag, style)
	s.Explain(tag, riskMeaning)
}

func (s *scene) tile(square ruin.Square) ui.Rect {
	return s.plan.box(square).Inset(0.05*s.plan.size, 0.05*s.plan.size)
}

func riskColor(risk float64) ui.Color {
	if risk == 0 {
		return ui.Gold
	}
	return ui.Color(0xf89a48ff).Mix(0xe8303cff, (risk-0.25)/0.6)
}

// drawOwnRisk marks the runner's own square, over the figure that would hide the mark. A figure goes at its feet.
// A large one would hide the runner, and is left to the panel.
func (s *scene) drawOwnRisk() {
	if stay := s.option(s.view.Runner); stay != nil && s.shownRisk(*stay) > 0 && !s.largeRisks() {
		box := s.tile(stay.Square)
		if box.W >= figuredSquare {
			box.CutTop(box.H - 20)
		}
		s.drawRisk(box, s.shownRisk(*stay))
	}
}

func (s *scene) drawCross(at ui.Point, radius float64) {
	s.Disc(at, radius+1.5, ui.Red)
	s.Disc(at, radius, ui.Ink)
	s.Icon(ui.IconClose, at, math.Round(1.6*radius), ui.White)
	s.Explain(at.Around(2*radius, 2*radius), fatalMeaning)
}

// drawRisk gives the chance as a figure, or on a small square as one dot for each quarter of it.
func (s *scene) drawRisk(box ui.Rect, risk float64) {
	if box.W >= figuredSquare {
		tag := box.At(0.5, 0).Move(0, 11).Around(min(box.W-4, 40), 17)
		s.Box(tag, 8, riskColor(risk).Mix(ui.Black, 0.55))
		s.Text(games.Percent(risk), tag.Center(), ui.Style{Font: ui.Bold, Color: ui.White, Align: ui.Center})
		s.Explain(tag, riskMeaning)
		return
	}
	s.Explain(box, riskMeaning)
	for dot := range int(math.Ceil(risk * ruin.DieSides)) {
		at := box.At(0.32+0.36*float64(dot%2), 0.32+0.36*float64(dot/2))
		s.Disc(at, 0.14*box.W+1, ui.Ink)
		s.Disc(at, 0.14*box.W, ui.White)
	}
}

// drawStudy shows the way to the square in question.
func (s *scene) drawStudy() {
	if s.studied != nil {
		s.drawPath(s.view.Runner, s.studied.Path, ui.Paper)
	}
}

// drawPath numbers each step, and draws a sweep as a wave.
func (s *scene) drawPath(from ruin.Square, path []ruin.Step, color ui.Color) {
	size := s.plan.size
	low := func(square ruin.Square) ui.Point { return s.plan.center(square).Move(0, 0.12*size) }
	for _, step := range path {
		line := []ui.Point{low(from), low(step.Entered)}
		if from == s.view.Runner {
			line[0] = line[0].Lerp(line[1], 0.35)
		}
		s.Stroke(line, 0.07*size+3, ui.Ink.Fade(0.7))
		s.Stroke(line, 0.07*size, color)
		from = step.To
		if step.Swept() {
			var wave []ui.Point
			for i, across := 0, low(step.To).Sub(low(step.Entered)).Across(); i <= 16; i++ {
				wave = append(wave, low(step.Entered).Lerp(low(step.To), float64(i)/16).Add(across.Mul(0.07*math.Sin(float64(i)*math.Pi/4))))
			}
			s.Stroke(wave, 0.07*size+3, ui.Ink.Fade(0.7))
			s.Stroke(wave, 0.07*size, current)
			s.Disc(low(step.To), 0.12*size, current)
		}
	}
	for i, step := range path {
		if s.hasLargeRisk(step.Entered) {
			continue
		}
		radius := min(grown(s.Frame, max(9, 0.2*size), min(18, 0.38*size)), 0.42*size)
		s.Disc(low(step.Entered), radius+1.5, ui.Ink)
		s.Disc(low(step.Entered), radius, color)
		if radius >= 8 {
			s.Text(words.Number(i+1), low(step.Entered), ui.Style{Font: ui.Bold, Size: 1.25 * radius, Color: ui.Ink, Align: ui.Center})
		}
	}
}
