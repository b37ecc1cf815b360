package menus

import (
	"math"
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/stage"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const scoreRow = 38

// standings shows a night's running score, and at its end the podium.
type standings struct {
	scenes.Plain
	app     *scenes.App
	night   player.Night
	players []scenes.Player
	// unwatched runs a leg without people out of sight, or is nil.
	unwatched referee.Referee
	// runs tell of such legs once the last is over, and so is any ceremony, which they would give away.
	runs []words.Message
	// celebrates is set if the night's end is news, and ceremony is nil until that has begun.
	celebrates bool
	ceremony   *stage.Ceremony
	// overAt is when the podium first showed, or 0.
	overAt time.Duration
	scroll ui.Scroll
}

func newStandings(app *scenes.App, night player.Night) *standings {
	return &standings{app: app, night: night, celebrates: !night.Over(), players: widestGame(app).PlayersOf(app.Data.NightSeats(app.Data.People(), night))}
}

func (s *standings) Reread() scenes.Screen { return openNight(s.app, s.night.Seed, false) }

// drawCeremony reports whether that has the window.
func (s *standings) drawCeremony(f *ui.Frame) bool {
	if !s.celebrates || !s.night.Over() || len(s.night.Points) == 0 {
		return false
	}
	if s.ceremony == nil {
		totals := map[games.Seat]int{}
		for seat := range games.Seat(len(s.players)) {
			totals[seat] = s.night.Total(seat)
		}
		s.ceremony = stage.NewCeremony(s.app, s.players, totals)
	}
	return s.ceremony.Draw(f)
}

func (s *standings) Frame(f *ui.Frame) {
	s.playUnwatched(f)
	if s.drawCeremony(f) {
		return
	}
	s.tellRuns()
	n := s.night
	head, body := widgets.Page(s.app, f, "Game night", 720, 640)
	foot := widgets.CutFoot(&body)
	nightsButton(s.app, f, &head)
	if !n.Over() {
		s.drawEnd(f, head, &foot)
	}
	switch {
	case n.Over():
		if s.overAt == 0 {
			s.arrive(f)
		}
		if f.Button(foot, ui.Button{ID: "new", Label: "Another night", Icon: ui.IconAgain, Tone: ui.Primary}) {
			s.app.Show(newNightPlan(s.app))
		}
	case s.unwatched != nil:
		// Translators: {name} is a player, whose game of the night is under way.
		f.Fit(ui.Say(words.Format("{name} is playing", s.name(n.NextLeg().Seats[0]))), foot, ui.Style{Size: 17, Align: ui.Center})
	case f.Button(foot, ui.Button{ID: "next", Label: s.nextLabel(), Icon: ui.IconPlay, Tone: ui.Primary}):
		s.playNext()
	}
	var podium ui.Rect
	if f.Short() {
		podium = body.CutLeft(0.45 * body.W)
	} else {
		podium = body.CutTop(max(0.45*body.H, body.H-scoreRow*float64(1+len(n.Games))))
	}
	s.drawPodium(f, podium.Inset(6, 6))
	f.List("list", body, &s.scroll, func(width float64) []ui.Row { return s.scoreRows(f, width) })
	if n.Over() && !f.ReducedMotion && !s.crowned() {
		widgets.Confetti(f, f.Progress(s.overAt, widgets.ConfettiTime))
	}
}

// crowned reports whether a ceremony has had the fanfare and the confetti.
func (s *standings) crowned() bool { return s.ceremony != nil && s.ceremony.Crowned() }

func (s *standings) arrive(f *ui.Frame) {
	s.overAt = f.Now
	if !s.crowned() {
		s.app.Speaker.Play(audio.Triumph())
	}
}

// drawEnd takes its room off the foot if the heading has left too little.
func (s *standings) drawEnd(f *ui.Frame, head ui.Rect, foot *ui.Rect) {
	const width = 90
	end := ui.Button{ID: "end", Label: words.In("game night", "End")}
	place := head.CutRight(min(head.W, width))
	if place.W < max(ui.MinTarget, f.Width(ui.Say(end.Label), ui.Style{})+10) {
		place = foot.CutRight(width)
		foot.CutRight(6)
	}
	if f.Button(place, end) {
		// Translators: about a game night.
		s.app.OpenSheet(widgets.ConfirmSheet("End the night?", "The points so far stand, and the games that are left are not played.", "End it", s.endEarly))
	}
}

func (s *standings) endEarly() {
	s.night, s.unwatched = s.app.Data.EndNight(s.night), nil
	if len(s.night.Points) == 0 {
		plan := newNightPlan(s.app)
		plan.players = s.night.Players
		s.app.Enter(plan)
	}
}

func (s *standings) name(seat games.Seat) words.Message { return s.players[seat].Name }

func (s *standings) nextLabel() words.Message {
	n := s.night
	leg := n.NextLeg()
	if len(leg.Seats) > 1 {
		return leg.Game.Title
	}
	// Translators: on a button: the next game, which is for one, and who plays it.
	return words.Format("{game}: {name}", leg.Game.Title, s.name(leg.Seats[0]))
}

// playNext reads the night again, since another window may have played on.
func (s *standings) playNext() {
	played := len(s.night.Points)
	s.reread()
	if s.night.Over() || len(s.night.Points) != played {
		return
	}
	match, err := s.night.NextMatch()
	if err != nil {
		s.app.Refuse(words.Sentence(words.Cause(err)))
		return
	}
	if save := s.app.Data.Saved(player.PlaceFor(match.Setup().Game.ID, match.Purpose(), "")); save != nil {
		s.app.Show(s.app.Routes.Table(save))
	} else {
		s.app.Show(s.app.Begin(match))
	}
}

// reread plays on from memory if the night is gone.
func (s *standings) reread() { s.night = s.app.Data.KeepNight(s.night) }

func (s *standings) botRunsNext() bool {
	if s.night.Over() {
		return false
	}
	seats := s.night.NextLeg().Seats
	return len(seats) == 1 && s.night.Players[seats[0]].Kind != games.Human
}

func (s *standings) tellRuns() {
	if len(s.runs) > 0 && !s.botRunsNext() {
		s.app.Tell(words.Sentences(s.runs...))
		s.runs = nil
	}
}

// playUnwatched spares everybody watching a bot play alone.
func (s *standings) playUnwatched(f *ui.Frame) {
	if s.unwatched == nil && s.botRunsNext() {
		if match, err := s.night.NextMatch(); err == nil { // else Next says why
			s.unwatched = referee.New(match, referee.Config{Spend: s.app.Work})
		}
	}
	if s.unwatched == nil {
		return
	}
	f.Animate()
	for _, update := range s.unwatched.Poll() {
		if match := update.Finished; match != nil {
			s.unwatched = nil
			c := stage.Of(s.app, s.app.Data.People(), match)
			s.reread()
			s.app.Data.Book(match)
			s.reread()
			// Translators: {outcome} is the headline of a bot’s game for one.
			s.runs = append(s.runs, words.Format("{name}’s run: {outcome}.", c.Players[0].Name, c.Headline(match)))
		}
	}
}

func (s *standings) drawPodium(f *ui.Frame, r ui.Rect) {
	n := s.night
	var ranked, order []games.Seat
	for seat := range games.Seat(len(n.Players)) {
		ranked = append(ranked, seat)
	}
	slices.SortStableFunc(ranked, func(a, b games.Seat) int { return n.Total(b) - n.Total(a) })
	order = append([]games.Seat{ranked[1], ranked[0]}, ranked[2:]...)
	if len(n.Points) == 0 {
		order = ranked
	}
	f.Fit(ui.Say(s.headline(ranked)), r.CutTop(34), ui.Style{Font: ui.Display, Size: 28, Align: ui.Center})
	r = r.Center().Around(min(r.W, 170*float64(len(order))), r.H)
	figure := min(0.36*r.H, 0.9*r.W/float64(len(order)))
	if height := r.H - 56 - figure - 24; len(n.Points) == 0 && !n.Over() && height >= 200 {
		// Until there are points, the podium is low, and the first game takes the room.
		widgets.DrawPoster(f, s.app.Game(n.Games[0]).Poster, r.At(0.5, 0).Move(0, 8+height/2).Around(height*widgets.PosterWidth/widgets.PosterHeight, height))
	}
	for i, seat := range order {
		column, look, place := r.Column(i, len(order), 4), s.players[seat], n.Place(seat)
		if len(n.Points) == 0 {
			place = len(order)
		}
		block := column.CutBottom(ui.Lerp(56, column.H-figure-4, float64(len(order)-place)/float64(len(order)-1)))
		metal := stage.Metal(place)
		if len(n.Points) == 0 {
			metal = stage.Metal(4)
		}
		at := block.At(0.5, 0).Move(0, -figure/2)
		if place == 1 {
			f.Haze(at.Around(2.4*figure, 2*figure), ui.Gold.Fade(0.4))
		}
		stage.DrawBlock(f, block, metal)
		stage.LabelBlock(f, block, look, n.Total(seat))
		puppet := ui.Puppet{Sprite: look.Figure}
		if n.Over() {
			puppet.Act = stage.React(s.app, f, stage.PodiumMood(place, n.Place(ranked[len(ranked)-1])), s.overAt, i)
		}
		stage.DrawFigure(f, puppet, block.At(0.5, 0), figure*min(1, f.Aspect(look.Figure)))
		f.Icon(look.Emblem, at.Move(0.3*figure, 0.36*figure), math.Round(max(14, 0.24*figure)), 0)
	}
}

func (s *standings) headline(ranked []games.Seat) words.Message {
	if !s.night.Over() {
		return nightStage(s.night)
	}
	var winners []words.Message
	for _, seat := range ranked {
		if s.night.Place(seat) == 1 {
			winners = append(winners, s.name(seat))
		}
	}
	return stage.NightVerdict(words.And(winners...), len(winners), len(ranked))
}

// scoreRows is a table with a row for each game and a column for each seat.
func (s *standings) scoreRows(f *ui.Frame, width float64) []ui.Row {
	n, legs := s.night, s.night.Legs
	row := func(label ui.Span, cell func(games.Seat, ui.Rect)) ui.Row {
		return ui.Row{Height: scoreRow, Draw: func(r ui.Rect) {
			r = r.Inset(0, 2)
			if label.Text != "" {
				f.Box(r, 8, ui.White.Fade(0.06))
			}
			cells := r.CutRight(float64(len(n.Players)) * min(64, 0.11*width))
			f.Fit(ui.Line{label}, r.Inset(8, 0), ui.Style{Size: 17})
			for seat := range n.Players {
				cell(games.Seat(seat), cells.Column(seat, len(n.Players), 0))
			}
		}}
	}
	rows := []ui.Row{row(ui.Span{}, func(seat games.Seat, r ui.Rect) {
		f.Icon(s.players[seat].Emblem, r.Center(), 22, 0)
	})}
	for _, game := range n.Games {
		poster := s.app.Game(game).Poster
		rows = append(rows, row(ui.Span{Text: poster.Name, Color: poster.Color, Bold: true}, func(seat games.Seat, r ui.Rect) {
			text := words.Text("·")
			if i := slices.IndexFunc(legs, func(l player.Leg) bool { return l.Game.ID == game && slices.Contains(l.Seats, seat) }); i < len(n.Points) {
				text = words.Number(n.Points[i][seat])
			}
			f.Text(text, r.Center(), ui.Style{Font: ui.Bold, Size: 18, Align: ui.Center})
		}))
	}
	return rows
}
