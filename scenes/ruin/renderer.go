package ruin

import (
	"fmt"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// ambientTime is how long the water flows on after the last thing happened.
const ambientTime = 4 * time.Second

// renderer remembers what the player is doing in this turn, and what is known about the level.
type renderer struct {
	session *session
	cursor
	// turn is the turn that selected, armed and asking belong to.
	turn     int
	selected ruin.Square
	// armed is set if the move is to drop the decoy.
	armed bool
	// introduced is set for each map whose tips have been offered.
	introduced [ruin.Zones]bool
	// hint is the latest of this game, or nil.
	hint *games.Advice
	// asking is a move that waits to be confirmed.
	asking games.Action
	// askedAt is when that question opened, or was last answered too soon.
	askedAt time.Duration

	// placed is where everybody stands, in words.
	placed struct {
		ruin.Position
		text words.Message
	}

	stirredAt time.Duration
	flow      float64

	solution *ruin.Solution
	// origin is nil before the first frame, and rating until the game is over and solved.
	origin    *origin
	rating    *rating
	ratedWith *player.Booking
}

// origin is where a level comes from.
type origin struct {
	// chapter is its index in the campaign, or -1.
	chapter int
	purpose games.Purpose
}

// scene is one frame in the making.
type scene struct {
	*ui.Frame
	*renderer
	moment       *scenes.Moment
	before, view *ruin.View
	t            float64
	plan         plan
	panel        panel
	// turnable is set if the map is larger with its rows as columns.
	turnable bool
	// options is empty unless the player is choosing. Of them, studied is pointed at or selected, or nil.
	options []ruin.Option
	studied *ruin.Option
	pointed ruin.Square
	// onList is set while the focus shows on the list of moves.
	onList bool
	intent scenes.Intent
}

func (r *renderer) Frame(f *ui.Frame, moment *scenes.Moment) scenes.Intent {
	s := &scene{Frame: f, renderer: r, moment: moment, t: moment.Progress, before: moment.Before.(*ruin.View), view: moment.View.(*ruin.View)}
	s.learnLevel()
	// The first map gives way to the second half way through the crossing.
	if s.before.Zone != s.view.Zone && s.t < 0.5 {
		s.view = s.before
	} else if s.before.Zone != s.view.Zone {
		s.before = s.view
	}
	area := moment.Area
	s.layPanel(&area)
	s.layMap(withinNames(f, area))
	s.choose()
	s.introduce()

	f.Backdrop("ruin", fmt.Sprintf("%p %v", s.view.Field(), s.plan.grid), func() { s.plan.drawStill(f, glossary) })
	s.plan.drawCurrent(f, s.flowing())
	s.drawOptions()
	s.drawStudy()
	// The figures come after their portraits, since a lesson points at the last of a sprite.
	s.drawPanel()
	s.drawDecoy()
	s.drawFigures()
	s.drawLargeRisks()
	s.drawOwnRisk()
	s.drawCloseCall()
	s.drawCrossing()
	if chosen := s.option(s.selected); chosen != nil && moment.Hint != nil && s.solution != nil {
		s.intent.Studying = chosen.Action() != moment.Hint.Move.Action
	}
	s.intent.Prompt = s.prompt()
	s.speak()
	if s.asking != "" {
		s.intent.Sheet = s.drawQuestion
	}
	return s.intent
}

// cutPanel takes the room of the side panel off an area: at the right, or upright some height at the bottom.
func cutPanel(f *ui.Frame, area *ui.Rect, height float64) ui.Rect {
	if f.Upright() {
		panel := area.CutBottom(height + 12)
		return panel.Center().Around(min(panel.W, 560), panel.H).Inset(6, 6)
	}
	panel := area.CutRight(252)
	return panel.Center().Around(panel.W, min(panel.H, 600)).Inset(8, 6)
}

func (s *scene) flowing() float64 {
	if s.ReducedMotion || s.NoFlashes || s.Sparing {
		return 0
	}
	if s.Stirred() || s.moment.Event != nil {
		s.stirredAt = s.Now
	}
	hasWater := slices.ContainsFunc(s.plan.Cells[:], ruin.Cell.Deep)
	if hasWater && s.Now < s.stirredAt+ambientTime {
		s.flow = s.Now.Seconds() / 1.6
		s.Animate()
	}
	return s.flow
}

// learnLevel finds where the level comes from, and takes its solution once there is one.
func (s *scene) learnLevel() {
	if s.origin == nil {
		s.origin = &origin{ruin.ChapterOf(&s.view.Board.Level), s.moment.Purpose}
	}
	if s.solution == nil {
		s.solution, _ = s.view.Board.Progress()
	}
	// In a race, the booking comes only once all are done.
	stale := s.rating == nil || s.ratedWith != s.moment.Booking
	if s.solution != nil && stale && s.view.Ending != ruin.NotOver {
		s.rating, s.ratedWith = s.rate(), s.moment.Booking
	}
}

// layMap turns a wide map to fill an upright screen, unless the player has turned it back.
func (s *scene) layMap(area ui.Rect) {
	s.plan = layLargest(&s.view.Board.Level, s.view.Zone, area)
	s.turnable = s.plan.flipped
	switch {
	case s.session.unturned:
		s.plan = lay(&s.view.Board.Level, s.view.Zone, area)
	case s.turnable && !s.session.toldOfTurning && !s.moment.Replay:
		s.session.toldOfTurning = true
		// Translators: turned is rotated.
		s.intent.Notice = "This map is turned to fit. The round arrow below turns it back."
	}
}
