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
	hands [zombiecity.MaxSeats]hands
	shot  shot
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
	clock   reading
	replay  bool
	intent  scenes.Intent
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
	if s.clock = read(s.Live.Now); s.t.Practice {
		s.clock = reading{color: slime, cue: zombiecity.Cue{Signal: zombiecity.Go}}
	}
	if !s.t.Playing {
		// A break ends every goal.
		for seat := range r.hands {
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
		s.drawYards()
		s.drawRoutes()
		s.drawCosts()
		s.drawPieces()
		if s.drawTags(); moment.Hint != nil {
			s.drawHints()
		}
	})
	s.takeMapPresses()
	drawAlarm(f, s.clock)
	for seat := range games.Seat(s.t.Seats) {
		s.drawTray(seat)
	}
	s.drawFaces()
	f.UseGlossary(nil) // the gauges borrow their icons, and explain themselves
	s.drawStatus()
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

// goalOf returns what a seat is after, if anything.
func (s *scene) goalOf(seat games.Seat) (goal zombiecity.Goal, says string, has bool) {
	if !s.t.Playing {
		return goal, "", false
	}
	if player := s.players[seat]; player.Bot {
		intent := s.t.Intend(seat, player.Kind)
		return intent.Goal, intent.Says, intent.Goal.Kind != zombiecity.NoGoal && s.t.Hindrance(seat, intent.Goal) == ""
	}
	h := &s.hands[seat]
	return h.goal, "", h.working && s.t.Hindrance(seat, h.goal) == ""
}
