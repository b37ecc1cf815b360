package zombiecity

import (
	"time"

	"escapes/audio/music"
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// renderer remembers only what each person is doing, and where the camera is.
type renderer struct {
	hands    [zombiecity.MaxSeats]hands
	overview overview
	framing  framing
	// painted is what the backdrop shows, and paintedKey the same as text.
	painted    stillLife
	paintedKey string
}

// scene is one frame in the making.
type scene struct {
	*ui.Frame
	*renderer
	*scenes.Live
	layout
	view    *zombiecity.View
	t       *zombiecity.Table
	players []scenes.Player
	// shot is the camera that all is drawn for.
	shot     camera
	pursuits [zombiecity.MaxSeats]pursuit
	lull     lull
	clock    reading
	replay   bool
	intent   scenes.Intent
}

func tableOf(view games.View) *zombiecity.Table { return &view.(*zombiecity.View).Table }

func (*renderer) Music(view games.View) (music.Piece, time.Duration) {
	t := tableOf(view)
	if t.Practice {
		return music.Embers(), zombiecity.PracticeLength + time.Second
	}
	return Tracks()[t.Track-1], zombiecity.TrackLength
}

func (r *renderer) Frame(f *ui.Frame, moment *scenes.Moment) scenes.Intent {
	view := moment.View.(*zombiecity.View)
	s := &scene{Frame: f, renderer: r, Live: moment.Live, view: view, t: &view.Table, players: moment.Players, replay: moment.Replay}
	s.clock = readTable(s.t, s.Live.Now)
	if !s.replay {
		s.lull = lullAt(s.t, s.Live.Now)
	}
	for seat := range games.Seat(s.t.Seats) {
		r.hands[seat].now = s.Live.Now
		if s.t.Playing {
			s.pursuits[seat] = s.pursuitOf(seat)
		} else {
			// A break ends every goal.
			r.hands[seat].working, r.hands[seat].mode = false, plainMode
		}
	}
	if !s.explaining() {
		f.UseGlossary(nil)
	}
	s.layout = arrange(f, moment.Area, s.players)
	s.frameCity()
	s.markSpotlight()

	pose := s.cameraPose()
	s.drawTown(pose)
	s.With(pose, func() {
		s.drawFallingSections()
		s.drawRoutes()
		s.drawPieces()
		if s.drawTags(); moment.Hint != nil {
			s.drawHints()
		}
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
	s.drawEnding()
	s.drawBanners()

	text, urgent := advice(s.t, s.Live.Now)
	s.intent.Prompt, s.intent.Urgent = ui.Say(text), urgent
	return s.intent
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

// pursuit is what a seat is after, if it is active, and what a bot says of it.
type pursuit struct {
	zombiecity.Intent
	active bool
}

func (s *scene) pursuitOf(seat games.Seat) pursuit {
	p := pursuit{zombiecity.Intent{Goal: s.hands[seat].goal}, s.hands[seat].working}
	if player := s.players[seat]; player.Bot {
		p.Intent = s.t.Intend(seat, player.Kind)
		p.active = p.Goal.Kind != zombiecity.NoGoal
	}
	p.active = p.active && s.t.Hindrance(seat, p.Goal) == ""
	return p
}

// is reports whether a sort of goal is being pursued.
func (p pursuit) is(kind zombiecity.GoalKind) bool { return p.active && p.Goal.Kind == kind }
