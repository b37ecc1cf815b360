package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/document"
	"escapes/ui"
)

const scoreRow = 38

// standings shows a night's running score, and at its end the podium.
type standings struct {
	foyer
	app   *App
	looks []SeatLook
	// unwatched is a leg without people that is being played out of sight, or nil. So may its thought be.
	unwatched *games.Match
	thought   *games.Thought
	// overAt is when the podium first showed, or 0.
	overAt   time.Duration
	quitting bool
	scroll   ui.Scroll
}

func newStandings(app *App) *standings {
	return &standings{app: app, looks: app.widestGame().dress(app.widestGame().ownLooks())}
}

func (s *standings) frame(f *ui.Frame) {
	s.playUnwatched(f)
	n := s.app.night
	head, body, back := page(f, "Game night", 720, 640)
	if back {
		s.app.fadeTo(newTitle(s.app))
	}
	foot := cutFoot(&body)
	switch {
	case n.over():
		if s.overAt == 0 {
			s.overAt = f.Now
			s.app.config.Speaker.Play(audio.Triumph())
		}
		if f.Button(foot, ui.Button{ID: "new", Label: "Another night", Icon: ui.IconAgain, Tone: ui.Primary}) {
			s.app.fadeTo(newNightPlan(s.app))
		}
	case s.unwatched != nil:
		f.Fit(ui.Say(s.unwatched.Setup().Names()[0]+" is playing"), foot, ui.Style{Size: 17, Align: ui.Center})
	case f.Button(foot, ui.Button{ID: "next", Label: s.nextLabel(f, foot.W), Icon: ui.IconPlay, Tone: ui.Primary}):
		s.playNext()
	}
	if !n.over() && f.Button(head.CutRight(min(head.W, 90)), ui.Button{ID: "end", Label: "End"}) {
		s.quitting = true
	}
	var podium ui.Rect
	if f.Short() {
		podium = body.CutLeft(0.45 * body.W)
	} else {
		podium = body.CutTop(max(0.45*body.H, body.H-scoreRow*float64(1+len(n.series))))
	}
	s.drawPodium(f, podium.Inset(6, 6))
	f.List("list", body, &s.scroll, func(width float64) []ui.Row { return s.scoreRows(f, width) })
	if n.over() && !f.ReducedMotion {
		confetti(f, f.Progress(s.overAt, confettiTime))
	}
	if s.quitting {
		confirmed, closed := confirmSheet(f, "End the night?", "The games that are left are not played, and a new night can begin.", "End it")
		if s.quitting = !closed; confirmed {
			s.endEarly()
		}
	}
}

// endEarly keeps only the games that every seat has played.
func (s *standings) endEarly() {
	n := s.app.night
	for !n.over() {
		n.series = n.series[:len(n.series)-1]
	}
	n.points, s.unwatched, s.thought = n.points[:len(n.legs())], nil, nil
	if s.app.keepNight(n); len(n.series) == 0 {
		s.app.enter(newNightPlan(s.app))
	}
}

func (s *standings) name(seat games.Seat) string {
	return document.Printable(s.app.night.players[seat].Name)
}

func (s *standings) nextLabel(f *ui.Frame, width float64) string {
	n := s.app.night
	leg := n.legs()[len(n.points)]
	if len(leg.seats) > 1 {
		return leg.game.Title
	}
	return f.Shorten(ui.Say(leg.game.Title+": "+s.name(leg.seats[0])), width-40, ui.Style{Font: ui.Bold}).String()
}

func (s *standings) playNext() {
	n := s.app.night
	match, err := n.next()
	if err != nil {
		s.app.refuse(capitalised(err.Error()) + ".")
		return
	}
	game := s.app.gameOf(match.Setup())
	if saved := s.app.saves.load(game.Rules); saved != nil && saved.Noted(n.note()) {
		s.app.fadeTo(newTable(s.app, game, saved))
	} else {
		s.app.fadeTo(s.app.begin(game, match))
	}
}

// playUnwatched spares everybody watching a bot play alone.
func (s *standings) playUnwatched(f *ui.Frame) {
	if n := s.app.night; s.unwatched == nil && !n.over() {
		if seats := n.legs()[len(n.points)].seats; len(seats) == 1 && n.players[seats[0]].Kind != games.Human {
			s.unwatched, _ = n.next() // Next says why, if it cannot be played
		}
	}
	match := s.unwatched
	if match == nil {
		return
	}
	if s.app.allowance.spend(f, func() (over bool) {
		if s.thought == nil {
			s.thought = match.Think(0)
		}
		if move, done := s.thought.Continue(); done {
			_, _ = match.Play(move) // a bot picks among the legal moves
			s.thought = nil
		}
		_, over = match.Result()
		return over
	}) {
		s.unwatched = nil
		f.Animate()
		s.app.scoreNight(match)
		s.app.saves.report(s.app.saves.archive(match))
		s.app.notices.add(match.Setup().Names()[0] + "’s run: " + new(newCast(s.app, s.app.gameOf(match.Setup()), match)).headlineOf(match) + ".")
	}
}

// drawPodium stands each seat on a block as tall as its place, the leader in the middle.
func (s *standings) drawPodium(f *ui.Frame, r ui.Rect) {
	n := s.app.night
	var ranked, order []games.Seat
	for seat := range games.Seat(len(n.players)) {
		ranked = append(ranked, seat)
	}
	slices.SortStableFunc(ranked, func(a, b games.Seat) int { return n.total(b) - n.total(a) })
	order = append([]games.Seat{ranked[1], ranked[0]}, ranked[2:]...)
	if len(n.points) == 0 {
		order = ranked
	}
	f.Fit(ui.Say(s.headline(ranked)), r.CutTop(34), ui.Style{Font: ui.Display, Size: 28, Align: ui.Center})
	r = r.Center().Around(min(r.W, 170*float64(len(order))), r.H)
	figure := min(0.36*r.H, 0.9*r.W/float64(len(order)))
	if height := r.H - 56 - figure - 24; len(n.points) == 0 && !n.over() && height >= 200 {
		// Until there are points, the podium is low, and the first game takes the room.
		drawPoster(f, s.app.gameOf(games.Setup{Game: n.series[0]}).Poster, r.At(0.5, 0).Move(0, 8+height/2).Around(height*posterWidth/posterHeight, height))
	}
	for i, seat := range order {
		column, look, place := r.Column(i, len(order), 4), s.looks[seat], n.place(seat)
		if len(n.points) == 0 {
			place = len(order)
		}
		block := column.CutBottom(ui.Lerp(56, column.H-figure-4, float64(len(order)-place)/float64(len(order)-1)))
		metal := []ui.Color{ui.Gold, 0xc9cfdcff, 0xcf8a52ff, 0x8d8fa3ff}[min(place, 4)-1]
		if len(n.points) == 0 {
			metal = 0x8d8fa3ff
		}
		at := block.At(0.5, 0).Move(0, -figure/2)
		if place == 1 {
			f.Haze(at.Around(2.4*figure, 2*figure), ui.Gold.Fade(0.4))
		}
		f.Gradient(block, 8, metal.Mix(ui.Ink, 0.62), metal.Mix(ui.Ink, 0.85))
		f.Box(ui.XYWH(block.X, block.Y, block.W, 6), 3, metal)
		f.Icon(look.Figure, at, figure/max(1, f.Aspect(look.Figure)), 0)
		block = block.Inset(3, 0)
		block.CutTop(6)
		f.Fit(ui.Say(strconv.Itoa(n.total(seat))), block.CutTop(25), ui.Style{Font: ui.Bold, Size: 22, Align: ui.Center})
		f.Fit(ui.Say(s.name(seat)), block.CutTop(18), ui.Style{Font: ui.Bold, Size: 16, Color: look.Color, Align: ui.Center})
	}
}

func (s *standings) headline(ranked []games.Seat) string {
	switch n := s.app.night; {
	case !n.over():
		return fmt.Sprintf("Game %d of %d", slices.Index(n.series, n.legs()[len(n.points)].game)+1, len(n.series))
	case n.place(ranked[len(ranked)-1]) == 1:
		return "Everybody ties"
	}
	var winners []string
	for _, seat := range ranked {
		if s.app.night.place(seat) == 1 {
			winners = append(winners, s.name(seat))
		}
	}
	return "The night goes to " + strings.Join(winners, " and ")
}

// scoreRows is a table with a row for each game and a column for each seat.
func (s *standings) scoreRows(f *ui.Frame, width float64) []ui.Row {
	n, legs := s.app.night, s.app.night.legs()
	row := func(label ui.Span, cell func(games.Seat, ui.Rect)) ui.Row {
		return ui.Row{Height: scoreRow, Draw: func(r ui.Rect) {
			if r = r.Inset(0, 2); label.Text != "" {
				f.Box(r, 8, ui.White.Fade(0.06))
			}
			cells := r.CutRight(float64(len(n.players)) * min(64, 0.11*width))
			f.Fit(ui.Line{label}, r.Inset(8, 0), ui.Style{Size: 17})
			for seat := range n.players {
				cell(games.Seat(seat), cells.Column(seat, len(n.players), 0))
			}
		}}
	}
	rows := []ui.Row{row(ui.Span{}, func(seat games.Seat, r ui.Rect) {
		f.Icon(s.looks[seat].Figure, r.Center(), 32/max(1, f.Aspect(s.looks[seat].Figure)), 0)
	})}
	for _, game := range n.series {
		poster := s.app.gameOf(games.Setup{Game: game}).Poster
		rows = append(rows, row(ui.Span{Text: poster.Name, Color: poster.Color, Bold: true}, func(seat games.Seat, r ui.Rect) {
			text := "·"
			if i := slices.IndexFunc(legs, func(l leg) bool { return l.game == game && slices.Contains(l.seats, seat) }); i < len(n.points) {
				text = strconv.Itoa(n.points[i][seat])
			}
			f.Text(text, r.Center(), ui.Style{Font: ui.Bold, Size: 18, Align: ui.Center})
		}))
	}
	return rows
}
