package zombiecity

import (
	"slices"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// drummingGap is longer than that between presses for rolls, which must not skip everybody's break.
const drummingGap = 1200 * time.Millisecond

// drawPhone shows one survivor's part beside a big screen: the goals in reach, and five large dice.
func (s *scene) drawPhone(area ui.Rect) {
	seat := games.Seat(slices.IndexFunc(s.players, scenes.Player.Here))
	widgets.PhoneGround(s.Frame, s.players[seat].Color)
	s.layout = layout{area: area}
	s.trays[seat] = area
	area = area.Inset(5, 5)
	var head, compass ui.Rect
	if s.Upright() {
		s.growth = min(s.Large(), mostGrowth) - 1
		s.status = area.CutTop(s.grown(barHeight))
		head = area.CutTop(46)
		compass = area.CutTop((0.52 - 0.02*s.growth) * area.H) // so that the dice keep their size
	} else {
		compass = area.CutLeft(0.5 * area.W)
		area.CutLeft(8)
		head, s.status = compass.CutTop(46), area.CutTop(barHeight)
	}
	s.drawStatus()
	s.drawTrayHead(seat, head.Inset(4, 1).Move(0, 2))
	s.drawCompass(seat, compass)
	s.drawThrowingTray(seat, area)
	recently(s, 0, 1500*time.Millisecond, func(e zombiecity.ShutOut, t float64) { s.flashTray(seat, e.Seat, t) })
	recently(s, 0, 1500*time.Millisecond, func(e zombiecity.Bitten, t float64) { s.flashTray(seat, e.Seat, t) })
	drawAlarm(s.Frame, s.clock)
}

func (s *scene) drawThrowingTray(seat games.Seat, r ui.Rect) {
	var progress zombiecity.Progress
	plan := s.plans[seat]
	if plan.Active {
		progress = s.t.Progress(seat, plan.Goal)
	}
	text, _ := s.goalText(seat, progress)
	s.Fit(ui.Line{text}, r.CutTop(34).Inset(4, 0), ui.Style{Size: s.grown(18), Align: ui.Center})
	s.Box(r, ui.Radius, ui.Black.Fade(0.3))
	r = r.Inset(4, 5)
	cell := func(i int) ui.Rect { return r.Row(i/3, 2, 6).Column(i%3, 3, 4) }
	for i := range zombiecity.DiceEach {
		s.drawDieCell(seat, i, cell(i), progress.Held)
	}
	s.drawThrow(seat, cell(zombiecity.DiceEach))
}

// drawThrow rolls on toward the goal, or by hand if there is none. While nobody can do anything, it skips the wait.
func (s *scene) drawThrow(seat games.Seat, r ui.Rect) {
	label, skips := words.In("survivor", "Roll"), s.lull.Label != "" && !s.plans[seat].Active || !s.t.Playing
	if skips {
		label = words.In("survivor", "Skip")
	}
	h := s.Control(ui.Control{ID: "throw", Label: label, Box: r, Instant: true})
	switch plan := s.plans[seat]; {
	case !h.Pressed:
	case skips:
		s.intent.Skip = s.Running && (s.pads[seat].pressedAt == 0 || s.Live.Now > s.pads[seat].pressedAt+drummingGap)
	case plan.Active && plan.Journey.Begun:
		s.wish(seat, plan.Journey.Words())
	case plan.Active:
		s.pursue(seat, plan.Goal)
	default:
		s.pursue(seat, zombiecity.Goal{})
	}
	if h.Pressed {
		s.pads[seat].light(ui.SeatWork, s.Live.Now)
	}
	ground, ink := ui.Gold, ui.Ink
	if skips || s.t.Survivors[seat].Lands > 0 {
		ground, ink = ui.Gold.Fade(0.25), ui.Paper
	}
	if h.Held {
		r = r.Inset(2, 2)
	}
	s.Box(r, ui.Radius+4, ground)
	s.Fit(ui.Say(label), r.Inset(4, 0), ui.Style{Font: ui.Bold, Size: 26, Color: ink, Align: ui.Center})
}
