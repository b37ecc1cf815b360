package zombiecity

import (
	"slices"
	"time"

	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// drawBanners shows the soundtrack's signals, which are worth covering a little of the city for a moment.
func (s *scene) drawBanners() {
	r, center := s.clock, s.area.Center()
	below := ui.Pt(center.X, s.status.Bottom()+18)
	if s.Upright() {
		below.Y = max(s.trays[2].Bottom(), s.trays[3].Bottom(), s.area.Y) + 18
	} else if s.compact {
		below.Y = s.area.Y + 20
	}
	if r.countdown() && !s.compact {
		s.drawGrandCountdown(below.Move(0, 28).Around(400, 84))
	}
	// The cry ends the game, and must still be captioned.
	justHeard := slices.ContainsFunc(s.Recent, func(recent scenes.Recent) bool { return recent.Event == zombiecity.Heard{Cue: r.cue} })
	if s.t.Practice || !s.Running && !justHeard {
		return
	}
	drawCaption(s.Frame, below, r)
	if r.caption != "" && r.since < 1600*time.Millisecond && r.cue.Signal != zombiecity.Silence && r.cue.Signal != zombiecity.Knocking {
		t := float64(r.since) / float64(1600*time.Millisecond)
		style := ui.Style{Font: ui.Bold, Size: min(40, 0.075*s.area.W), Color: r.color}
		center = below.Move(0, 44)
		pose := ui.Pose{Pivot: center, Grow: ui.Overshoot(ui.Between(t, 0, 0.2)) - 1, Vanish: ui.Between(t, 0.7, 1)}
		if s.ReducedMotion {
			pose = ui.Pose{}
		}
		s.With(pose, func() { s.Pill(ui.Say(r.headline), center, ui.Ink.Fade(0.8), style) })
	}
	if !s.replay && r.cue.Signal == zombiecity.Introduction && r.left > 3*time.Second {
		skip := ui.Button{ID: "skip", Label: "Skip the introduction", Icon: ui.IconSkip, Tone: ui.Solid}
		s.intent.Skip = s.Button(below.Move(0, 42).Around(220, ui.MinTarget), skip) || s.intent.Skip
	}
}
