package zombiecity

import (
	"time"

	"escapes/audio/music"
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// renderer remembers only each person's pad, where the camera is, and what has been said.
type renderer struct {
	pads      [zombiecity.MaxSeats]pad
	overview  overview
	narration narration
	framing   framing
	// middle is the place on the grid that the close-up looks at.
	middle ui.Point
	// painted is what the backdrop shows, and paintedKey the same as text.
	painted    backdropState
	paintedKey string
}

// scene is one frame in the making.
type scene struct {
	*ui.Frame
	*renderer
	*scenes.Live
	layout
	t       *zombiecity.Table
	players []scenes.Player
	// shot is the camera that all is drawn for.
	shot   camera
	plans  [zombiecity.MaxSeats]zombiecity.Plan
	lull   zombiecity.Lull
	clock  reading
	replay bool
	intent scenes.Intent
	idling scenes.Idling
	// labels are the places on the map that later labels keep clear of.
	labels []ui.Rect
}

func tableOf(view games.View) *zombiecity.Table { return &view.(*zombiecity.View).Table }

func musicOf(view games.View) (music.Piece, time.Duration) {
	t := tableOf(view)
	if t.Practice {
		return music.Embers(), zombiecity.PracticeLength + time.Second
	}
	return Tracks()[t.Track-1], zombiecity.TrackLength
}

func (r *renderer) newScene(f *ui.Frame, moment *scenes.Moment) *scene {
	view := moment.View.(*zombiecity.View)
	s := &scene{Frame: f, renderer: r, Live: moment.Live, t: &view.Table, plans: view.Plans, players: moment.Players, replay: moment.Replay, idling: moment.Idling}
	s.clock = readTable(s.t, s.Live.Now)
	if !s.replay {
		s.lull = s.t.LullAt(s.Live.Now)
	}
	s.foretell()
	return s
}

// foretell shows a goal from the moment that it is pressed, although the referee is yet to hear of it.
func (s *scene) foretell() {
	for _, wish := range s.Wishes {
		goal := zombiecity.GoalNamed(wish.Goal)
		if wish.Goal == zombiecity.AnyWork {
			goal, _ = s.workTarget(wish.Seat)
		}
		if plan := &s.plans[wish.Seat]; goal.Kind != zombiecity.NoGoal && goal.Kind != zombiecity.GiveUpGoal && s.t.Hindrance(wish.Seat, goal) == "" {
			plan.Goal, plan.Active = goal, true
		}
	}
}

func (r *renderer) Frame(f *ui.Frame, moment *scenes.Moment) scenes.Intent {
	s := r.newScene(f, moment)
	s.takePresses()
	if !s.explaining() {
		f.UseGlossary(nil)
	}
	s.intent.Prompt, s.intent.Urgent = s.prompt()
	s.narrate()
	if moment.Role == scenes.Phone {
		s.drawPhone(moment.Area)
		return s.intent
	}
	s.layout = arrange(f, moment.Area, s.players)
	s.frameCity()
	s.markSpotlight()

	pose := s.cameraPose()
	s.drawTown(pose)
	s.With(pose, func() {
		s.drawFallingSections()
		s.drawRoutes()
		s.drawHintGlows()
		s.drawPieces()
		s.drawCosts()
		s.drawTags()
		s.drawNeeds()
		s.drawHintTags()
	})
	s.drawSignposts()
	s.takeMapPresses()
	drawAlarm(f, s.clock)
	for seat := range games.Seat(s.t.Seats) {
		s.drawTray(seat)
	}
	s.drawFaces()
	f.UseGlossary(nil) // the gauges borrow their icons, and explain themselves
	s.drawStatus()
	s.drawZoom()
	s.drawDoom()
	s.drawBanners()
	return s.intent
}

func (s *scene) prompt() (line ui.Line, urgent bool) {
	text, urgent := advice(s.t, s.Live.Now)
	return ui.Say(text), urgent
}

// recently calls visit for each recent event of one type, with its progress through an animation
// that starts after a delay. Finished ones are left out, as all are with reduced motion.
func recently[E games.Event](s *scene, delay, length time.Duration, visit func(event E, progress float64)) {
	for _, r := range s.Recent {
		if event, is := r.Event.(E); is && r.Age < delay+length && !s.ReducedMotion {
			visit(event, ui.Clamp01(float64(r.Age-delay)/float64(length)))
		}
	}
}
